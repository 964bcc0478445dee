"""The bricks of a round, by cell. A cell is an index, counted along the rows from the top left.

After the last row comes a cell for each slot of the clockwork, so whatever befalls a brick befalls a moving one.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from math import hypot

from arkanoid.game.state.field import cell_size
from arkanoid.game.state.kind import AnyWorld, Kind
from arkanoid.game.state.levels.clockwork import Clockwork
from arkanoid.game.state.levels.rigs import Pose, Rig

LARGEST_BALL_RADIUS = 9.0
BALL_RADIUS_IN_CELLS = 0.4  # so that a ball fits a gap of one cell


@dataclass(frozen=True, eq=False, kw_only=True)
class BrickKind(Kind):
    hits: int = 1  # 0 for a wall
    melts: bool = True  # a ball that ploughs destroys it
    scatters: bool = False  # rebounds go in a random direction
    hidden: bool = False
    heals: bool = False
    rings: bool = False  # when it is struck
    brittle: bool = False  # a ring breaks it
    pests_inside: int = 0  # the pests that it holds
    on_broken: Callable[[AnyWorld, int, int], None] | None = None  # given its cell, and the owner of the blow

    @property
    def breakable(self) -> bool:
        return self.hits > 0


@dataclass(frozen=True, slots=True)
class Brick:
    """A change makes a new one, so that copies of a world can share their bricks."""

    kind: BrickKind
    hits_left: int  # 0 for a wall
    max_hits: int
    visible: bool = True
    heals_at: float = 0.0  # world time
    pests_inside: int = 0  # the pests that it has yet to hatch


@dataclass(slots=True)
class BrickGrid(Clockwork):
    columns: int
    rows: int
    cells: list[Brick | None]
    cell_width: float = field(init=False)
    cell_height: float = field(init=False)
    remaining: int = field(init=False)  # breakable bricks
    revision: int = field(init=False, default=0, compare=False)  # grows whenever a cell's look changes

    def __post_init__(self) -> None:
        self.cell_width, self.cell_height = cell_size(self.columns, self.rows)
        self.fixed_cells, self.prev_clock = self.columns * self.rows, self.clock
        self.remaining = sum(1 for brick in self.cells if brick and brick.hits_left)

    @property
    def ball_radius(self) -> float:
        return min(LARGEST_BALL_RADIUS, BALL_RADIUS_IN_CELLS * min(self.cell_width, self.cell_height))

    def put(self, cell: int, brick: Brick | None) -> None:
        old = self.cells[cell]
        self.remaining += bool(brick and brick.hits_left) - bool(old and old.hits_left)
        self.cells[cell] = brick
        self.revision += 1
        if cell >= self.fixed_cells and not (old and brick):
            self._count_working()

    def mount(self, rigs: tuple[Rig, ...]) -> None:
        self.rigs, self.slots = rigs, tuple(slot for rig in rigs for slot in rig.slots)
        self._count_working()

    def _count_working(self) -> None:
        self.live_rigs = tuple(rig for rig in self.rigs if any(self.cells[rig.cells]))

    def reveal(self) -> None:
        for cell, brick in enumerate(self.cells):
            if brick and not brick.visible:
                self.put(cell, replace(brick, visible=True))

    def centre(self, cell: int) -> tuple[float, float]:
        if cell >= self.fixed_cells:
            return self.place(cell)[:2]
        row, column = divmod(cell, self.columns)
        return (column + 0.5) * self.cell_width, (row + 0.5) * self.cell_height

    def place(self, cell: int, clock: float | None = None) -> tuple[float, float, float]:
        """Its centre and its angle, now or at another time."""
        if cell < self.fixed_cells:
            return *self.centre(cell), 0.0
        seat, frame = self.slot(cell).pose, self.pose(self.rig_of(cell), self.clock if clock is None else clock)
        return *frame.outward(seat.x, seat.y), frame.angle + seat.angle

    def neighbours(self, cell: int) -> list[int]:
        """The cells that are around it now, fixed or moving."""
        if self.rigs:
            around = self.within(Pose.at(*self.place(cell)), 1.5 * self.cell_width, 1.5 * self.cell_height)
            return [at for at in around if at != cell]
        row, column = divmod(cell, self.columns)
        columns = range(max(column - 1, 0), min(column + 2, self.columns))
        rows = range(max(row - 1, 0), min(row + 2, self.rows))
        return [at for r in rows for c in columns if (at := r * self.columns + c) != cell]

    def near(self, x: float, y: float, radius: float) -> list[int]:
        """The cells with a breakable brick whose centre is so near."""
        cells = self._around(x, y, radius, radius, empty=False)
        return [cell for cell, at_x, at_y in cells if self.breakable(cell) and hypot(at_x - x, at_y - y) <= radius]

    def within(self, box: Pose, half_width: float, half_height: float, empty: bool = True) -> list[int]:
        """The cells whose centres are in a box, which may be turned. `empty` includes those with no brick."""
        cells = self._around(box.x, box.y, *box.spans(half_width, half_height), empty)
        inside = ((cell, *box.inward(x, y)) for cell, x, y in cells)
        return [cell for cell, x, y in inside if abs(x) <= half_width and abs(y) <= half_height]

    def _around(
        self, x: float, y: float, across: float, down: float, empty: bool
    ) -> Iterator[tuple[int, float, float]]:
        """Each cell that is so near, and some more, with its centre."""
        width, height = self.cell_width, self.cell_height
        for row in range(max(int((y - down) / height), 0), min(int((y + down) / height) + 1, self.rows)):
            for column in range(max(int((x - across) / width), 0), min(int((x + across) / width) + 1, self.columns)):
                if self.cells[cell := row * self.columns + column] or empty:
                    yield cell, (column + 0.5) * width, (row + 0.5) * height
        reach = hypot(across, down)
        for rig in self.rigs_at(x, y, reach):
            frame = self.pose(rig, self.clock)
            for slot in rig.near(*frame.inward(x, y), reach):
                if self.cells[slot.cell] or empty:
                    yield slot.cell, *frame.outward(slot.pose.x, slot.pose.y)

    def overlaps(self, cell: int, x: float, y: float, half: float) -> bool:
        """Whether a brick in this cell would touch a ball there."""
        if cell >= self.fixed_cells:
            return self.slot(cell) in self.slots_at(x, y, half)
        centre_x, centre_y = self.centre(cell)
        return abs(x - centre_x) <= self.cell_width / 2 + half and abs(y - centre_y) <= self.cell_height / 2 + half

    def breakable(self, cell: int) -> Brick | None:
        return brick if (brick := self.cells[cell]) and brick.hits_left else None

    def is_solid(self, cell: int) -> bool:
        """Whether it holds a brick that is not edge-on."""
        if not self.cells[cell] or cell in self.folded:
            return False
        return cell < self.fixed_cells or not self.is_open(self.rig_of(cell), self.clock)

    def blocks(self, x: float, y: float, half: float) -> bool:
        """Whether any fixed brick overlaps a square that lies between the side walls."""
        top = int((y - half) / self.cell_height) if y > half else 0
        if top >= self.rows:
            return False
        left, right = int((x - half) / self.cell_width), int((x + half) / self.cell_width) + 1
        while top * self.cell_height <= y + half and top < self.rows:
            start = top * self.columns
            if any(self.cells[start + left : start + right]):
                return True
            top += 1
        return False
