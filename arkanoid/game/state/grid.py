"""The bricks of a round, by cell. A cell is an index, counted along the rows from the top left."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import dist

from arkanoid.game.state.field import cell_size
from arkanoid.game.state.kind import AnyWorld, Kind


@dataclass(frozen=True, eq=False, kw_only=True)
class BrickKind(Kind):
    hits: int = 1  # 0 for a wall
    melts: bool = True  # a ball that ploughs destroys it
    scatters: bool = False  # rebounds go in a random direction
    hidden: bool = False
    heals: bool = False
    brood: int = 0  # the pests that it holds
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
    brood: int = 0  # the pests that it has yet to hatch


@dataclass(slots=True)
class BrickGrid:
    columns: int
    rows: int
    cells: list[Brick | None]
    fuses: list[tuple[float, int, int]] = field(default_factory=list)  # a heap of (world time, cell, owner)
    wounds: list[tuple[float, int]] = field(default_factory=list)  # a heap of (world time, cell)
    cell_width: float = field(init=False)
    cell_height: float = field(init=False)
    remaining: int = field(init=False)  # breakable bricks
    revision: int = field(init=False, default=0, compare=False)  # grows whenever a cell's look changes

    def __post_init__(self) -> None:
        self.cell_width, self.cell_height = cell_size(self.columns, self.rows)
        self.remaining = sum(1 for brick in self.cells if brick and brick.hits_left)

    def put(self, cell: int, brick: Brick | None) -> None:
        old = self.cells[cell]
        self.remaining += bool(brick and brick.hits_left) - bool(old and old.hits_left)
        self.cells[cell] = brick
        self.revision += 1

    def reveal(self) -> None:
        for cell, brick in enumerate(self.cells):
            if brick and not brick.visible:
                self.put(cell, replace(brick, visible=True))

    def centre(self, cell: int) -> tuple[float, float]:
        row, column = divmod(cell, self.columns)
        return (column + 0.5) * self.cell_width, (row + 0.5) * self.cell_height

    def neighbours(self, cell: int) -> list[int]:
        row, column = divmod(cell, self.columns)
        columns = range(max(column - 1, 0), min(column + 2, self.columns))
        rows = range(max(row - 1, 0), min(row + 2, self.rows))
        return [at for r in rows for c in columns if (at := r * self.columns + c) != cell]

    def near(self, x: float, y: float, radius: float) -> list[int]:
        """The cells with a breakable brick whose centre is so near."""
        width, height = self.cell_width, self.cell_height
        columns = range(max(int((x - radius) / width), 0), min(int((x + radius) / width) + 1, self.columns))
        rows = range(max(int((y - radius) / height), 0), min(int((y + radius) / height) + 1, self.rows))
        cells = (row * self.columns + column for row in rows for column in columns)
        return [at for at in cells if self.breakable(at) and dist(self.centre(at), (x, y)) <= radius]

    def breakable(self, cell: int) -> Brick | None:
        return brick if (brick := self.cells[cell]) and brick.hits_left else None

    def blocks(self, x: float, y: float, half: float) -> bool:
        """Whether any brick overlaps a square that lies between the side walls."""
        top = int((y - half) / self.cell_height) if y > half else 0
        if top >= self.rows:
            return False
        left, right = int((x - half) / self.cell_width), int((x + half) / self.cell_width) + 1
        while top * self.cell_height <= y + half:
            start = top * self.columns
            if any(self.cells[start + left : start + right]):
                return True
            top += 1
        return False
