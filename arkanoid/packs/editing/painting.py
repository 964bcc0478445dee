"""What the editor does, as functions from levels to levels. Cells outside the grid are ignored."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby, product
from typing import Generic, Literal, TypeVar

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state.levels.level import EMPTY, Grid, Level
from arkanoid.packs.editing.repair import Cell, inside, mended
from arkanoid.packs.format.level_file import USUAL_COLUMNS, fit
from arkanoid.packs.format.limits import MAX_COLUMNS, MAX_LEVELS, MAX_ROWS

Layer = Literal["bricks", "charms"]
T = TypeVar("T")
State = TypeVar("State")

USUAL_ROWS = 18


def blank_level(name: str = "Untitled", columns: int = USUAL_COLUMNS, rows: int = USUAL_ROWS) -> Level:
    return resize(Level(name, (EMPTY,)), columns, rows)


def layer_grid(level: Level, layer: Layer) -> Grid:
    """A layer at the level's full size, even where the level has no charm grid."""
    return level.bricks if layer == "bricks" else level.charms or fit((), level.columns, level.rows)


def line_cells(start: Cell, end: Cell) -> list[Cell]:
    """Every cell from one to the other, each touching the last, however fast the mouse moved."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [(start[0] + round(across * i / steps), start[1] + round(down * i / steps)) for i in range(steps + 1)]


def paint(level: Level, cells: Iterable[Cell], symbol: str, layer: Layer = "bricks", *, mirror: bool = False) -> Level:
    """Put `symbol` (EMPTY erases) in these cells, and with `mirror` in their twins across the middle."""
    if symbol != EMPTY and symbol not in (BRICKS.by_symbol if layer == "bricks" else CHARMS.by_symbol):
        raise ValueError(f"{symbol!r} is not a symbol of the {layer} layer")
    cells = [cell for cell in cells if inside(level, cell)]
    cells += [(level.columns - 1 - column, row) for column, row in cells if mirror]
    before = layer_grid(level, layer)
    grid = _filled(before, cells, symbol)
    if grid == before:
        return level
    if layer == "charms":
        return with_charms(level, grid)
    groups = _filled(level.groups, cells, EMPTY) if level.groups and symbol == EMPTY else level.groups
    return mended(level, replace(level, bricks=grid, groups=groups))


def with_charms(level: Level, grid: Grid) -> Level:
    """Erasing the last charm gives the level back its floor's drops, as it was before the first was painted."""
    if grid == layer_grid(level, "charms"):
        return level
    return replace(level, charms=grid if any(row.strip(EMPTY) for row in grid) else ())


def _filled(grid: Grid, cells: Iterable[Cell], symbol: str) -> Grid:
    rows = [list(row) for row in grid]
    for column, row in cells:
        rows[row][column] = symbol
    # Untouched rows are shared with the old level, which keeps a long history small.
    return tuple(old if (new := "".join(row)) == old else new for old, row in zip(grid, rows, strict=True))


def paint_line(
    level: Level, start: Cell, end: Cell, symbol: str, layer: Layer = "bricks", *, mirror: bool = False
) -> Level:
    return paint(level, line_cells(start, end), symbol, layer, mirror=mirror)


def paint_rectangle(
    level: Level, corner: Cell, opposite: Cell, symbol: str, layer: Layer = "bricks", *, mirror: bool = False
) -> Level:
    (left, right), (top, bottom) = sorted((corner[0], opposite[0])), sorted((corner[1], opposite[1]))
    return paint(level, product(range(left, right + 1), range(top, bottom + 1)), symbol, layer, mirror=mirror)


def flood_fill(level: Level, start: Cell, symbol: str, layer: Layer = "bricks", *, mirror: bool = False) -> Level:
    """Paint the patch of like cells around `start`. Charms also stop where the bricks under them change."""
    grid = layer_grid(level, layer)

    def look(cell: Cell) -> tuple[str, str] | None:
        return (grid[cell[1]][cell[0]], level.bricks[cell[1]][cell[0]]) if inside(level, cell) else None

    wanted = look(start)
    patch, frontier = {start}, [start] if wanted else []
    while frontier:
        column, row = frontier.pop()
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if cell not in patch and look(cell) == wanted:
                patch.add(cell)
                frontier.append(cell)
    return paint(level, patch, symbol, layer, mirror=mirror)


def resize(level: Level, columns: int, rows: int) -> Level:
    """Grow or cut the level on the right and below, within the format's limits. Raises Refused."""
    columns, rows = min(max(columns, 1), MAX_COLUMNS), min(max(rows, 1), MAX_ROWS)
    charms = fit(level.charms, columns, rows) if level.charms else ()
    groups = fit(level.groups, columns, rows) if level.groups else ()
    return mended(level, replace(level, bricks=fit(level.bricks, columns, rows), charms=charms, groups=groups))


def add_level(levels: tuple[T, ...], index: int, level: T) -> tuple[T, ...]:
    """Insert `level` so that it has this index, unless the pack is full."""
    return levels if len(levels) >= MAX_LEVELS else (*levels[:index], level, *levels[index:])


def replace_level(levels: tuple[T, ...], index: int, level: T) -> tuple[T, ...]:
    return (*levels[:index], level, *levels[index + 1 :])


def move_level(levels: tuple[T, ...], index: int, destination: int) -> tuple[T, ...]:
    return add_level(delete_level(levels, index), max(destination, 0), levels[index])


def delete_level(levels: tuple[T, ...], index: int) -> tuple[T, ...]:
    return levels[:index] + levels[index + 1 :]


class History(Generic[State]):
    """Unlimited undo and redo over immutable states."""

    def __init__(self, present: State) -> None:
        self.present = present
        self._past: list[State] = []
        self._future: list[State] = []
        self._gesture: object = None

    def record(self, state: State, gesture: object = None) -> None:
        """Make `state` the present. Changes in a row with the same `gesture`, such as one drag, undo as one."""
        if state == self.present:
            return
        if gesture is None or gesture != self._gesture:
            self._past.append(self.present)
        self.present, self._gesture = state, gesture
        self._future.clear()

    def undo(self) -> State:
        return self._travel(self._past, self._future)

    def redo(self) -> State:
        return self._travel(self._future, self._past)

    def rewrite(self, change: Callable[[State], State]) -> None:
        """Make a change to every state, as if it had always been so."""
        self.present, self._gesture = change(self.present), None
        for states in (self._past, self._future):
            states[:] = [state for state, _ in groupby([*map(change, states), self.present])][:-1]

    def _travel(self, towards: list[State], away_from: list[State]) -> State:
        if towards:
            away_from.append(self.present)
            self.present, self._gesture = towards.pop(), None
        return self.present
