"""The bricks of a round.

Each brick is in a cell. A cell is an index, counted along the rows from the top left. After the last row come the cells
of the moving bricks, one for each slot, so that whatever can happen to a fixed brick can happen to a moving one.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from math import hypot

from arkanoid.game.state.field import Point, cell_size
from arkanoid.game.state.kind import AnyWorld, Kind
from arkanoid.game.state.levels.clockwork import Clockwork
from arkanoid.game.state.levels.outside import cells_outside
from arkanoid.game.state.levels.rigs import Pose, Rig

LARGEST_BALL_RADIUS = 9.0  # px
BALL_RADIUS_IN_CELLS = 0.4  # so that a ball fits through a gap of one cell


@dataclass(frozen=True, eq=False, kw_only=True)
class BrickKind(Kind):
    """This says what all bricks of one kind are like."""

    hits: int = 1  # how many it takes to destroy one; 0 if it is unbreakable
    melts: bool = True  # a ploughing ball or a falling weight destroys it, even if it is unbreakable
    scatters: bool = False  # a ball rebounds from it in a random direction
    hidden: bool = False  # it is invisible until it is hit
    heals: bool = False
    rings: bool = False  # it is a bell, which rings when it is hit
    brittle: bool = False  # the ring of a bell destroys it
    pests_inside: int = 0  # how many pests it can hatch
    on_broken: Callable[[AnyWorld, int, int], None] | None = None  # is given the world, the cell and the owner

    @property
    def breakable(self) -> bool:
        return self.hits > 0


@dataclass(frozen=True, slots=True)
class Brick:
    """This is one brick. It never changes, but is replaced, so that copies of a world can share their bricks."""

    kind: BrickKind
    hits_left: int  # 0 if it is unbreakable
    max_hits: int
    visible: bool = True
    heals_at: float = 0.0  # the world's time when it next heals
    pests_inside: int = 0  # how many it has yet to hatch


@dataclass(slots=True)
class BrickGrid(Clockwork):
    """The grid holds all the bricks of a round, fixed and moving, and finds those that are near a point."""

    columns: int
    rows: int
    cells: list[Brick | None]
    cell_width: float = field(init=False)
    cell_height: float = field(init=False)
    remaining: int = field(init=False)  # how many bricks must still be broken
    outside: frozenset[int] = field(init=False, default=frozenset(), compare=False)  # cells that stay out of the field
    revision: int = field(init=False, default=0, compare=False)  # grows at each change, so drawing knows to repaint

    def __post_init__(self) -> None:
        self.cell_width, self.cell_height = cell_size(self.columns, self.rows)
        self.fixed_cells = self.columns * self.rows
        self.prev_clock = self.clock
        self._count_remaining()

    @property
    def ball_radius(self) -> float:
        """The radius of a ball on this grid. Small cells call for a small ball."""
        return min(LARGEST_BALL_RADIUS, BALL_RADIUS_IN_CELLS * min(self.cell_width, self.cell_height))

    def put(self, cell: int, brick: Brick | None) -> None:
        """Put a brick in a cell, or empty it. Every change goes through here, which keeps the counts right."""
        old = self.cells[cell]
        if old and self.must_break(cell, old):
            self.remaining -= 1
        if brick and self.must_break(cell, brick):
            self.remaining += 1
        self.cells[cell] = brick
        self.revision += 1
        if cell >= self.fixed_cells and not (old and brick):
            self._find_live_rigs()

    def must_break(self, cell: int, brick: Brick) -> bool:
        """Return whether the round cannot be cleared while this brick is in this cell."""
        return brick.hits_left > 0 and cell not in self.outside

    def mount(self, rigs: tuple[Rig, ...]) -> None:
        """Attach the rigs that carry the moving bricks. They follow from the level, so they are not saved."""
        self.rigs = rigs
        self.slots = tuple(slot for rig in rigs for slot in rig.slots)
        self.outside = cells_outside(rigs)
        self._count_remaining()
        self._find_live_rigs()

    def _count_remaining(self) -> None:
        self.remaining = sum(1 for cell, brick in enumerate(self.cells) if brick and self.must_break(cell, brick))

    def _find_live_rigs(self) -> None:
        self.live_rigs = tuple(rig for rig in self.rigs if any(self.cells[rig.cells]))

    def reveal(self) -> None:
        """Make every hidden brick visible."""
        for cell, brick in enumerate(self.cells):
            if brick and not brick.visible:
                self.put(cell, replace(brick, visible=True))

    def centre(self, cell: int) -> Point:
        """Return where a cell's centre is now."""
        if cell >= self.fixed_cells:
            x, y, _angle = self.place(cell)
            return x, y
        row, column = divmod(cell, self.columns)
        return (column + 0.5) * self.cell_width, (row + 0.5) * self.cell_height

    def place(self, cell: int, clock: float | None = None) -> tuple[float, float, float]:
        """Return the x and y of a cell's centre, and its angle. These are for now, unless a clock is given."""
        if cell < self.fixed_cells:
            return *self.centre(cell), 0.0
        in_rig = self.slot(cell).pose
        rig_pose = self.pose(self.rig_of(cell), self.clock if clock is None else clock)
        return *rig_pose.outward(in_rig.x, in_rig.y), rig_pose.angle + in_rig.angle

    def neighbours(self, cell: int) -> list[int]:
        """Return the cells that are around a cell now, whether they are fixed or moving, full or empty."""
        if self.rigs:
            block = self.within(Pose.at(*self.place(cell)), 1.5 * self.cell_width, 1.5 * self.cell_height)
        else:
            row, column = divmod(cell, self.columns)
            columns = range(max(column - 1, 0), min(column + 2, self.columns))
            rows = range(max(row - 1, 0), min(row + 2, self.rows))
            block = [near_row * self.columns + near_column for near_row in rows for near_column in columns]
        return [other for other in block if other != cell]

    def near(self, x: float, y: float, radius: float) -> list[int]:
        """Return the cells of the breakable bricks whose centres are in a circle."""
        return [
            cell
            for cell, centre_x, centre_y in self._candidates(x, y, radius, radius, empty=False)
            if self.breakable(cell) and hypot(centre_x - x, centre_y - y) <= radius
        ]

    def within(self, box: Pose, half_width: float, half_height: float, empty: bool = True) -> list[int]:
        """Return the cells whose centres are in a box, which may be turned. `empty` includes those with no brick."""
        cells = []
        for cell, x, y in self._candidates(box.x, box.y, *box.spans(half_width, half_height), empty):
            box_x, box_y = box.inward(x, y)
            if abs(box_x) <= half_width and abs(box_y) <= half_height:
                cells.append(cell)
        return cells

    def _candidates(
        self, x: float, y: float, across: float, down: float, empty: bool
    ) -> Iterator[tuple[int, float, float]]:
        """Yield each cell that may be within these distances of a point, with the x and y of its centre.

        This is a quick first cut, so the caller must still test each one.
        """
        width, height = self.cell_width, self.cell_height
        rows = range(max(int((y - down) / height), 0), min(int((y + down) / height) + 1, self.rows))
        columns = range(max(int((x - across) / width), 0), min(int((x + across) / width) + 1, self.columns))
        for row in rows:
            for column in columns:
                cell = row * self.columns + column
                if self.cells[cell] or empty:
                    yield cell, (column + 0.5) * width, (row + 0.5) * height
        reach = hypot(across, down)
        for rig in self.rigs_at(x, y, reach):
            pose = self.pose(rig, self.clock)
            for slot in rig.near(*pose.inward(x, y), reach):
                if self.cells[slot.cell] or empty:
                    yield slot.cell, *pose.outward(slot.pose.x, slot.pose.y)

    def overlaps(self, cell: int, x: float, y: float, radius: float) -> bool:
        """Return whether a brick in this cell would touch a ball at (x, y)."""
        if cell >= self.fixed_cells:
            return self.slot(cell) in self.slots_at(x, y, radius)
        centre_x, centre_y = self.centre(cell)
        return abs(x - centre_x) <= self.cell_width / 2 + radius and abs(y - centre_y) <= self.cell_height / 2 + radius

    def breakable(self, cell: int) -> Brick | None:
        """Return the brick in a cell, if there is one and it is breakable."""
        brick = self.cells[cell]
        return brick if brick and brick.hits_left else None

    def is_solid(self, cell: int) -> bool:
        """Return whether a cell would stop a ball: it has a brick, which is neither edge-on nor in an open shutter."""
        if not self.cells[cell] or cell in self.folded:
            return False
        return cell < self.fixed_cells or not self.is_open(self.rig_of(cell), self.clock)

    def is_occupied(self, x: float, y: float, radius: float) -> bool:
        """Return whether any brick, fixed or moving, overlaps a ball at (x, y)."""
        return self.blocks(x, y, radius) or any(self.cells[slot.cell] for slot in self.slots_at(x, y, radius))

    def blocks(self, x: float, y: float, radius: float) -> bool:
        """Return whether any fixed brick overlaps a ball at (x, y). The ball must be between the side walls."""
        row = int((y - radius) / self.cell_height) if y > radius else 0
        first_column = int((x - radius) / self.cell_width)
        last_column = int((x + radius) / self.cell_width)
        while row < self.rows and row * self.cell_height <= y + radius:
            row_start = row * self.columns
            if any(self.cells[row_start + first_column : row_start + last_column + 1]):
                return True
            row += 1
        return False
