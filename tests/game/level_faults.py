"""This module finds all that could be wrong with a generated level."""

from typing import NamedTuple

from arkanoid.game.boards.furnishing import MOST_MOVING_BRICKS
from arkanoid.game.kinds.bricks import preview_grid
from arkanoid.game.state.levels.layout import faults
from arkanoid.game.state.levels.rigs import Pose
from arkanoid.packs.check import check_level

MOMENTS = [0.37 * step for step in range(64)]  # The moving parts are looked at after each of these times, in seconds.
ALLOWED_OVERLAP = 3.0  # Two bricks may graze each other by this many pixels.
NEAR_HEIGHT = 60  # Two bricks whose middles differ by this many pixels in height cannot touch.


class Box(NamedTuple):
    """A box is where one brick is at some moment, with its size and the name of the part that moves it."""

    pose: Pose
    half_width: float
    half_height: float
    part: str


def level_faults(level):
    """Return a sentence for each fault or warning that a level has."""
    report = check_level(level)
    found = [cause for _, cause in faults(level)] + report.warnings + sorted(collisions(level))
    if report.moving > MOST_MOVING_BRICKS:
        found.append(f"{report.moving} bricks move")
    return found


def collisions(level):
    """Return a sentence for each part whose bricks run into those of another part, or into fixed ones."""
    grid = preview_grid(level)
    cells = [cell for cell, brick in enumerate(grid.cells) if brick]
    near_width = grid.cell_width + grid.cell_height / 2
    found = set()
    for moment in MOMENTS:
        grid.clock = moment
        boxes = sorted(_box_of(grid, cell) for cell in cells)  # from left to right
        for index, one in enumerate(boxes):
            for other in boxes[index + 1 :]:
                if other.pose.x - one.pose.x > near_width:
                    break
                is_near = abs(one.pose.y - other.pose.y) < NEAR_HEIGHT
                if one.part != other.part and is_near and _reaches(one, other) and _reaches(other, one):
                    found.add(" meets ".join(sorted((one.part, other.part))))
    return found


def _box_of(grid, cell):
    pose = Pose.at(*grid.place(cell))
    if cell < grid.fixed_cells:
        return Box(pose, grid.cell_width / 2, grid.cell_height / 2, "the wall")
    slot = grid.slot(cell)
    return Box(pose, slot.half_width, grid.cell_height / 2, grid.rigs[slot.rig].part.name)


def _reaches(one, other):
    """Return whether two boxes overlap along both axes of the first. They touch if that holds both ways round."""
    x, y = one.pose.inward(other.pose.x, other.pose.y)
    across, down = Pose.at(0, 0, other.pose.angle - one.pose.angle).spans(other.half_width, other.half_height)
    return abs(x) < one.half_width + across - ALLOWED_OVERLAP and abs(y) < one.half_height + down - ALLOWED_OVERLAP
