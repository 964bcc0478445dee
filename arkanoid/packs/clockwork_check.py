"""What can be learnt of a level's clockwork by running it with no ball."""

from collections.abc import Iterator
from math import ceil, dist

from arkanoid.game.kinds.bricks import preview_grid
from arkanoid.game.state.field import BEAT_SECONDS, GRID_DEPTH, PADDLE_TOP, WIDTH
from arkanoid.game.state.levels.grid import BrickGrid, BrickKind
from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.levels.rigs import Bounds, Pose, Rig, Slot
from arkanoid.game.systems.bricks import RING_RADIUS
from arkanoid.game.systems.collision import crossings
from arkanoid.language import _

MOST_MOMENTS = 192
LEEWAY = 2.0  # px
_SLIM = 0.9  # of the ball's radius, so that the grain of the map closes no gap


def strays(level: Level) -> Iterator[str]:
    """A warning for each part that goes where no brick should."""
    grid = preview_grid(level)
    rigs = [rig for rig in grid.rigs if _leaves_field(rig.bounds) or _nears_mender(rig.bounds)]
    # Moment by moment, so that each carrier's pose is worked out once for all that it carries.
    moments = ([rig.pose(clock) for rig in rigs] for clock in _moments(grid))
    for rig, poses in zip(rigs, zip(*moments, strict=True), strict=True):
        extent = _extent(grid, rig, set(poses))
        if _leaves_field(extent):
            yield _("The part '{name}' leaves the field.").format(name=rig.part.name)
        if _nears_mender(extent):
            yield _("The part '{name}' comes too near the mender.").format(name=rig.part.name)


def _leaves_field(box: Bounds) -> bool:
    return min(box.left, box.top, WIDTH - box.right) < -LEEWAY


def _nears_mender(box: Bounds) -> bool:
    return box.bottom > GRID_DEPTH + LEEWAY


def sealed(level: Level) -> list[int]:
    """The cells of the breakable bricks that no ball, bell or weight can reach at any moment.

    It floods a map of the places that a ball's centre can be, and lets the flood run on as the walls move.
    """
    grid = preview_grid(level)
    _drop_weights(grid)
    kinds = {cell: brick.kind for cell, brick in enumerate(grid.cells) if brick}
    walls = [cell for cell, kind in kinds.items() if not kind.breakable]
    waiting = [cell for cell, kind in kinds.items() if kind.breakable] if walls else []
    room, reached = _Map(grid), 0
    fixed = room.without(room.whole, [cell for cell in walls if cell < grid.fixed_cells] if waiting else [])
    for clock in _moments(grid) if waiting else ():
        grid.clock = clock
        free = room.without(fixed, [cell for cell in walls if cell >= grid.fixed_cells and grid.is_solid(cell)])
        reached = room.flood(reached, free)
        bells = [grid.centre(cell) for cell, kind in kinds.items() if kind.rings]
        waiting = [cell for cell in waiting if not _is_reached(grid.centre(cell), kinds[cell], room, reached, bells)]
        if not waiting:
            break
    return waiting


def _is_reached(
    place: tuple[float, float], kind: BrickKind, room: "_Map", reached: int, bells: list[tuple[float, float]]
) -> bool:
    return room.has(reached, *place) or (kind.brittle and any(dist(bell, place) <= RING_RADIUS for bell in bells))


def _moments(grid: BrickGrid) -> list[float]:
    """Twice round the slowest motion: once for a ball to board, and once for it to get off."""
    periods = [spin.every / abs(ratio) for rig in grid.rigs for spin, ratio in rig.spins]
    periods += [rig.part.slide.every for rig in grid.rigs if rig.part.slide]
    periods += [rig.part.shutter.shut + rig.part.shutter.open for rig in grid.rigs if rig.part.shutter]
    quarters = ceil(2 * 4 * max(periods, default=0)) + 1
    stride = ceil(quarters / MOST_MOMENTS) | 1  # odd, so that it does not keep step with the quicker motions
    return [quarter * BEAT_SECONDS / 4 for quarter in range(0, quarters, stride)]


def _extent(grid: BrickGrid, rig: Rig, poses: set[Pose]) -> Bounds:
    corners = {corner for slot in rig.slots if grid.cells[slot.cell] for corner in slot.corners()}
    places = (pose.outward(*corner) for pose in poses for corner in corners)
    across, down = zip(*places, strict=True) if corners else ((0.0,), (0.0,))
    return Bounds(min(across), min(down), max(across), max(down))


def _drop_weights(grid: BrickGrid) -> None:
    """Take away each weight that can fall, and the fixed bricks that it would smash."""
    for rig in grid.rigs:
        if rig.hangers and all(not grid.cells[cell] or grid.breakable(cell) for cell in rig.hangers):
            grid.let_go(rig, 0)
    for rig in (grid.rigs[index] for index in grid.dropped):
        columns = [_cells_under(grid, slot) for slot in rig.slots if grid.cells[slot.cell]]
        for depth in range(1, grid.rows):
            layer = [(cell, brick) for under in columns for cell in under[depth:][:1] if (brick := grid.cells[cell])]
            for cell, brick in layer:
                grid.put(cell, None if brick.kind.melts else brick)
            if not all(brick.kind.melts for _cell, brick in layer):
                break
        for slot in rig.slots:
            grid.put(slot.cell, None)


def _cells_under(grid: BrickGrid, slot: Slot) -> range:
    x, y = grid.centre(slot.cell)
    if not (0 <= x < WIDTH and y >= 0):
        return range(0)
    return range(int(y / grid.cell_height) * grid.columns + int(x / grid.cell_width), grid.fixed_cells, grid.columns)


class _Map:
    """Sets of places, each as one integer with a bit for every place. A closed bit ends each row."""

    def __init__(self, grid: BrickGrid) -> None:
        self._grid, self._radius, self._grain = grid, _SLIM * grid.ball_radius, grid.ball_radius / 2
        self._columns, self._rows = int(WIDTH / self._grain), int(PADDLE_TOP / self._grain)
        self._stride, edge = self._columns + 1, round(self._radius / self._grain)
        row = (1 << self._columns - 2 * edge) - 1 << edge
        self.whole = sum(row << number * self._stride for number in range(edge, self._rows))
        self._bottom = row << (self._rows - 1) * self._stride

    def has(self, places: int, x: float, y: float) -> bool:
        inside = 0 <= x < WIDTH and y >= 0
        return inside and bool(places >> int(y / self._grain) * self._stride + int(x / self._grain) & 1)

    def without(self, places: int, walls: list[int]) -> int:
        grid, grain, rows = self._grid, self._grain, [0] * self._rows
        for cell in walls:
            pose = Pose.at(*grid.place(cell))
            along = self._radius + (grid.cell_width / 2 if cell < grid.fixed_cells else grid.slot(cell).half_width)
            aside = self._radius + grid.cell_height / 2
            reach = pose.spans(along, aside)[1]
            for row in range(max(round((pose.y - reach) / grain), 0), min(round((pose.y + reach) / grain), self._rows)):
                x, y = pose.inward(0.0, (row + 0.5) * grain)
                (enter, leave), (also_enter, also_leave) = crossings(x, pose.cos, along), crossings(y, -pose.sin, aside)
                if (left := max(enter, also_enter, 0.0)) < (right := min(leave, also_leave, WIDTH - grain)):
                    rows[row] |= (1 << round(right / grain)) - (1 << round(left / grain))
        return places & ~sum(bits << row * self._stride for row, bits in enumerate(rows) if bits)

    def flood(self, reached: int, free: int) -> int:
        front, reached = (reached | self._bottom) & free, 0
        while front:
            reached |= front
            front = (front << 1 | front >> 1 | front << self._stride | front >> self._stride) & free & ~reached
        return reached
