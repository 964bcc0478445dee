"""This module runs a level's clockwork without a ball, to find parts that stray and bricks that cannot be reached.

A wall is any unbreakable brick. A rig is a part of the clockwork as it is played. A slot is one brick's place in it.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, dist
from typing import Self

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.bricks import BELL, preview_grid
from arkanoid.game.kinds.difficulties import NORMAL
from arkanoid.game.state.field import BEAT_SECONDS, GRID_DEPTH, PADDLE_TOP, WIDTH, Point
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.levels.rigs import Bounds, Pose, Rig, Slot
from arkanoid.game.systems.bricks import RING_RADIUS
from arkanoid.game.systems.collision import crossings
from arkanoid.game.systems.crumbling import STUCK_SECONDS
from arkanoid.language import _

_MAX_SAMPLES = 192  # The clockwork is looked at no more often than this.
_SAMPLES_PER_BEAT = 4
_LEEWAY = 2.0  # px by which a part may pass a border without a warning
_BESIDE_BOSS = 50.0  # px from a boss's middle, at which a ball would touch it
_BALL_SHRINK = 0.9  # The map takes the ball to be a little smaller, so that its coarse squares close no real gap.


def straying_part_warnings(level: Level) -> Iterator[str]:
    """Yield a warning for each part that leaves the field, and for each that comes too near the paddle."""
    grid = preview_grid(level)
    # A rig's `bounds` are generous. Only those rigs need a closer look whose bounds cross a border.
    suspects = [rig for rig in grid.rigs if _leaves_field(rig.bounds) or _nears_paddle(rig.bounds)]
    poses: dict[Rig, set[Pose]] = {rig: set() for rig in suspects}
    # Time is the outer loop, because a rig remembers only its latest poses, and the rigs that it carries need them.
    for clock in _sample_times(grid):
        for rig in suspects:
            poses[rig].add(rig.pose(clock))
    for rig in suspects:
        swept = _swept_bounds(grid, rig, poses[rig])
        if _leaves_field(swept):
            yield _("The part '{name}' leaves the field.").format(name=rig.part.name)
        if _nears_paddle(swept):
            yield _("The part '{name}' comes too close to the paddle.").format(name=rig.part.name)


def idle_part_warnings(level: Level) -> Iterator[str]:
    """Yield a warning for each weight that cannot fall, and for each shutter that is hardly ever there to be hit."""
    grid = preview_grid(level)
    for rig in grid.rigs:
        part = rig.part
        if any(cell in grid.outside or _is_iron(grid, cell) for cell in rig.hangers):
            yield _("The part '{name}' can never fall. It hangs from a brick that cannot be broken.").format(
                name=part.name
            )
        has_bricks_to_break = any(grid.breakable(slot.cell) for slot in rig.slots)
        if has_bricks_to_break and part.shutter and part.shutter.open * BEAT_SECONDS > STUCK_SECONDS:
            yield _("The shutter '{name}' stays open for more than a minute.").format(name=part.name)


class ReachSearch:
    """This search finds what no ball, bell or falling weight can reach at any time.

    It floods a map of the places where a ball can be, and lets the flood spread further as the walls move. That can
    take a second, so it may be done in steps.
    """

    def __init__(self, level: Level) -> None:
        grid = self._grid = preview_grid(level)
        _drop_weights(grid)
        self._kinds = {cell: brick.kind for cell, brick in enumerate(grid.cells) if brick}
        self._walls = [cell for cell, kind in self._kinds.items() if not kind.breakable]
        self.unreached_cells: list[int] = []
        self._places_by_boss: list[Point] = []  # This is emptied once a ball can get to one of them.
        if self._walls:
            breakable = (cell for cell, kind in self._kinds.items() if kind.breakable)
            self.unreached_cells = [cell for cell in breakable if cell not in grid.outside]
            self._places_by_boss = _places_by_boss(level)
        self.steps = self._search()

    @property
    def is_boss_unreached(self) -> bool:
        return bool(self._places_by_boss)

    def finish(self) -> Self:
        """Take all the steps that are left. Only then are the results right."""
        for _step in self.steps:
            pass
        return self

    def _search(self) -> Iterator[None]:
        """Look at the clockwork in one pose after another, and yield after each."""
        if not (self.unreached_cells or self._places_by_boss):
            return
        grid = self._grid
        kinds = self._kinds
        bells = [cell for cell, kind in kinds.items() if kind.rings]
        fixed_walls = [cell for cell in self._walls if cell < grid.fixed_cells]
        moving_walls = [cell for cell in self._walls if cell >= grid.fixed_cells]
        ball_map = _BallMap(grid)
        free_of_fixed_walls = ball_map.whole_field & ~ball_map.blocked_by(fixed_walls)

        flooded = 0
        for clock in _sample_times(grid):
            grid.clock = clock
            free = free_of_fixed_walls & ~ball_map.blocked_by([cell for cell in moving_walls if grid.is_solid(cell)])
            flooded = ball_map.spread(flooded, free)
            self.unreached_cells = [
                cell
                for cell in self.unreached_cells
                if not ball_map.contains(flooded, *grid.centre(cell))
                and not (kinds[cell].brittle and _is_near_a_bell(grid, cell, bells))
            ]
            if any(ball_map.contains(flooded, *place) for place in self._places_by_boss):
                self._places_by_boss = []
            if not (self.unreached_cells or self._places_by_boss):
                return
            yield


@lru_cache(maxsize=1)
def reach_search(level: Level) -> ReachSearch:
    """Return the search for a level. The latest is kept, so that whoever asks next goes on from where it has got to."""
    return ReachSearch(level)


def needs_reach_search(level: Level) -> bool:
    """Return whether it takes that slow search to tell what walls seal in: things move, ring, or must be beaten."""
    return bool(level.parts or level.boss or BELL.symbol in level.all_bricks)


def flood(start: int, free: int, bits_per_row: int) -> int:
    """Return `start` with all of `free` that is connected to it. Each is a set of squares, with one bit for a square.

    A shift by one bit is a step sideways, and a shift by a row is a step up or down. So the whole front moves at once.
    """
    reached = 0
    front = start
    while front:
        reached |= front
        neighbours = front << 1 | front >> 1 | front << bits_per_row | front >> bits_per_row
        front = neighbours & free & ~reached
    return reached


def _is_iron(grid: BrickGrid, cell: int) -> bool:
    """Return whether a cell has a brick that nothing destroys, not even a hot ball."""
    brick = grid.cells[cell]
    return brick is not None and not brick.kind.melts


def _places_by_boss(level: Level) -> list[Point]:
    """Return some points at which a ball would touch the level's boss as it enters. There are none without a boss."""
    if not level.boss:
        return []
    boss = BOSSES[level.boss].enter(NORMAL)
    offsets = (-_BESIDE_BOSS, 0.0, _BESIDE_BOSS)
    return [(boss.x + across, boss.y + down) for across in offsets for down in offsets]


def _leaves_field(box: Bounds) -> bool:
    return min(box.left, box.top, WIDTH - box.right) < -_LEEWAY


def _nears_paddle(box: Bounds) -> bool:
    return box.bottom > GRID_DEPTH + _LEEWAY


def _is_near_a_bell(grid: BrickGrid, cell: int, bells: list[int]) -> bool:
    """Return whether a ringing bell would reach this cell, as the clockwork stands now."""
    centre = grid.centre(cell)
    return any(dist(grid.centre(bell), centre) <= RING_RADIUS for bell in bells)


def _sample_times(grid: BrickGrid) -> list[float]:
    """Return the times, in seconds, at which to look at the clockwork.

    They cover two cycles of the slowest motion: one for a ball to get into a moving pocket, and one for it to get out.
    """
    periods = [spin.every / abs(ratio) for rig in grid.rigs for spin, ratio in rig.spins]
    periods += [rig.part.slide.every for rig in grid.rigs if rig.part.slide]
    periods += [rig.part.shutter.shut + rig.part.shutter.open for rig in grid.rigs if rig.part.shutter]
    sample_count = ceil(2 * _SAMPLES_PER_BEAT * max(periods, default=0)) + 1
    step = ceil(sample_count / _MAX_SAMPLES)
    if step % 2 == 0:
        step += 1  # An even step could keep time with a quicker motion, and always find it in the same pose.
    return [sample * BEAT_SECONDS / _SAMPLES_PER_BEAT for sample in range(0, sample_count, step)]


def _swept_bounds(grid: BrickGrid, rig: Rig, poses: set[Pose]) -> Bounds:
    """Return the smallest box that holds all of a rig's bricks in all of these poses."""
    corners = {corner for slot in rig.slots if grid.cells[slot.cell] for corner in slot.corners()}
    if not corners:
        return Bounds(0.0, 0.0, 0.0, 0.0)
    points = (pose.outward(*corner) for pose in poses for corner in corners)
    xs, ys = zip(*points, strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def _drop_weights(grid: BrickGrid) -> None:
    """Remove each weight that a player can make fall, and the fixed bricks that it would destroy."""
    for rig in grid.rigs:
        if rig.hangers and all(not grid.cells[cell] or grid.breakable(cell) for cell in rig.hangers):
            grid.let_go(rig, 0)
    for index in grid.dropped:
        weight = grid.rigs[index]
        _destroy_bricks_under(grid, weight)
        for slot in weight.slots:
            grid.put(slot.cell, None)


def _destroy_bricks_under(grid: BrickGrid, weight: Rig) -> None:
    """Remove the fixed bricks under a weight, layer by layer, down to the first layer with a brick that stops it."""
    columns = [_cells_from_slot_down(grid, slot) for slot in weight.slots if grid.cells[slot.cell]]
    for depth in range(1, grid.rows):
        cells = [column[depth] for column in columns if depth < len(column)]
        layer = {cell: brick for cell in cells if (brick := grid.cells[cell])}
        for cell, brick in layer.items():
            if brick.kind.melts:
                grid.put(cell, None)
        if not all(brick.kind.melts for brick in layer.values()):
            return


def _cells_from_slot_down(grid: BrickGrid, slot: Slot) -> range:
    """Return the fixed cell at a slot's centre and all those below it. There are none if it is outside the field."""
    x, y = grid.centre(slot.cell)
    if not (0 <= x < WIDTH and y >= 0):
        return range(0)
    first_cell = int(y / grid.cell_height) * grid.columns + int(x / grid.cell_width)
    return range(first_cell, grid.fixed_cells, grid.columns)


class _BallMap:
    """A ball map cuts the field into small squares, to tell where the centre of a ball can be.

    A set of squares is one integer, called a mask, with a bit for each square. The bits run row by row from the top
    left. Each row ends in one extra bit that is never set, so that a flood does not wrap round into the next row.
    """

    def __init__(self, grid: BrickGrid) -> None:
        self._grid = grid
        self._ball_radius = _BALL_SHRINK * grid.ball_radius
        self._square_size = grid.ball_radius / 2
        self._rows = int(PADDLE_TOP / self._square_size)
        columns = int(WIDTH / self._square_size)
        self._bits_per_row = columns + 1
        margin = round(
            self._ball_radius / self._square_size
        )  # The ball's centre stays this far from the field's edges.
        open_row = _bit_range(margin, columns - margin)
        self.whole_field = sum(open_row << (row * self._bits_per_row) for row in range(margin, self._rows))
        self._bottom_row = open_row << ((self._rows - 1) * self._bits_per_row)

    def contains(self, mask: int, x: float, y: float) -> bool:
        """Return whether a point of the field is in one of a mask's squares."""
        if not (0 <= x < WIDTH and y >= 0):
            return False
        bit = int(y / self._square_size) * self._bits_per_row + int(x / self._square_size)
        return bool((mask >> bit) & 1)

    def blocked_by(self, walls: list[int]) -> int:
        """Return a mask of the squares in which a ball would overlap one of these walls, as they stand now."""
        rows = [0] * self._rows
        for cell in walls:
            self._block(cell, rows)
        return sum(bits << (row * self._bits_per_row) for row, bits in enumerate(rows) if bits)

    def spread(self, flooded: int, free: int) -> int:
        """Return the free squares that a ball can get to, from the bottom of the field or from a flooded square."""
        return flood((flooded | self._bottom_row) & free, free, self._bits_per_row)

    def _block(self, cell: int, rows: list[int]) -> None:
        """Set the bits in `rows` that one wall blocks. That is its own box, grown on each side by the ball's radius."""
        grid = self._grid
        size = self._square_size
        pose = Pose.at(*grid.place(cell))
        wall_half_width = grid.cell_width / 2 if cell < grid.fixed_cells else grid.slot(cell).half_width
        half_width = self._ball_radius + wall_half_width
        half_height = self._ball_radius + grid.cell_height / 2
        _reach_across, reach_down = pose.spans(half_width, half_height)
        first_row = max(round((pose.y - reach_down) / size), 0)
        end_row = min(round((pose.y + reach_down) / size), self._rows)
        for row in range(first_row, end_row):
            # The box may be tilted. The row is inside it where it is both between its ends and between its sides.
            x, y = pose.inward(0.0, (row + 0.5) * size)
            enters_ends, leaves_ends = crossings(x, pose.cos, half_width)
            enters_sides, leaves_sides = crossings(y, -pose.sin, half_height)
            left = max(enters_ends, enters_sides, 0.0)
            right = min(leaves_ends, leaves_sides, WIDTH - size)
            if left < right:
                rows[row] |= _bit_range(round(left / size), round(right / size))


def _bit_range(start: int, stop: int) -> int:
    """Return an integer whose bits are set from `start` up to, but not including, `stop`."""
    return (1 << stop) - (1 << start)
