"""All that could be wrong with a composed board."""

from arkanoid.game.boards.furnishing import MOST_MOVING
from arkanoid.game.kinds.bricks import preview_grid
from arkanoid.game.state.levels.layout import faults
from arkanoid.game.state.levels.rigs import Pose
from arkanoid.packs.check import check_level

MOMENTS = [0.37 * step for step in range(64)]  # seconds
GRAZE = 3.0  # px


def complaints(level):
    report = check_level(level)
    found = [cause for _, cause in faults(level)] + report.warnings + sorted(collisions(level))
    return found + [f"{report.moving} bricks move"] * (report.moving > MOST_MOVING)


def collisions(level):
    """Parts whose bricks run into those of another part, or into fixed ones."""
    grid, found = preview_grid(level), set()
    cells = [cell for cell, brick in enumerate(grid.cells) if brick]
    for grid.clock in MOMENTS:
        bricks = sorted(_box(grid, cell) for cell in cells)
        for index, one in enumerate(bricks):
            for other in bricks[index + 1 :]:
                if other[0].x - one[0].x > grid.cell_width + grid.cell_height / 2:
                    break
                if one[3] != other[3] and abs(one[0].y - other[0].y) < 60 and _meet(one, other) and _meet(other, one):
                    found.add(" meets ".join(sorted((one[3], other[3]))))
    return found


def _box(grid, cell):
    slot = grid.slot(cell) if cell >= grid.fixed_cells else None
    half_width, name = (slot.half_width, grid.rigs[slot.rig].part.name) if slot else (grid.cell_width / 2, "the wall")
    return Pose.at(*grid.place(cell)), half_width, grid.cell_height / 2, name


def _meet(one, other):
    """Whether neither of the first brick's sides keeps them apart."""
    x, y = one[0].inward(other[0].x, other[0].y)
    across, down = Pose.at(0, 0, other[0].angle - one[0].angle).spans(other[1], other[2])
    return abs(x) < one[1] + across - GRAZE and abs(y) < one[2] + down - GRAZE
