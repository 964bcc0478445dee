"""This module paints a level's bricks and charms, and changes its size. Cells outside the grid are ignored."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from typing import Literal

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.state.levels.level import EMPTY, Grid, Level
from arkanoid.packs.editing.cells import Cell, is_inside, mirrored_cell
from arkanoid.packs.editing.repair import repaired
from arkanoid.packs.format.level_file import fit_grid, is_blank
from arkanoid.packs.format.limits import MAX_COLUMNS, MAX_ROWS
from arkanoid.packs.format.table import USUAL_COLUMNS

USUAL_ROWS = 18

Layer = Literal["bricks", "charms"]  # the two grids that can be painted


def blank_level(name: str = "Untitled", columns: int = USUAL_COLUMNS, rows: int = USUAL_ROWS) -> Level:
    return resize(Level(name, (EMPTY,)), columns, rows)


def layer_grid(level: Level, layer: Layer) -> Grid:
    """Return the grid of a layer. A level without a grid of charms gives a blank one."""
    if layer == "bricks":
        return level.bricks
    return level.charms or fit_grid((), level.columns, level.rows)


def line_cells(start: Cell, end: Cell) -> list[Cell]:
    """Return the cells on a straight line. Each touches the one before, so that a fast drag leaves no gap."""
    column, row = start
    end_column, end_row = end
    across = end_column - column
    down = end_row - row
    steps = max(abs(across), abs(down), 1)
    return [(column + round(across * step / steps), row + round(down * step / steps)) for step in range(steps + 1)]


def rectangle_cells(corner: Cell, opposite: Cell) -> list[Cell]:
    """Return the cells of the rectangle that has these two opposite corners."""
    column, row = corner
    opposite_column, opposite_row = opposite
    left, right = sorted((column, opposite_column))
    top, bottom = sorted((row, opposite_row))
    return list(product(range(left, right + 1), range(top, bottom + 1)))


def paint(level: Level, cells: Iterable[Cell], symbol: str, layer: Layer = "bricks", *, mirror: bool = False) -> Level:
    """Put a symbol in these cells. EMPTY erases them. With `mirror`, the same is done in the level's other half."""
    symbols = BRICKS.by_symbol if layer == "bricks" else CHARMS.by_symbol
    if symbol != EMPTY and symbol not in symbols:
        raise ValueError(f"{symbol!r} is not a symbol of the {layer} layer")
    cells = [cell for cell in cells if is_inside(level, cell)]
    if mirror:
        cells += [mirrored_cell(level, cell) for cell in cells]
    old_grid = layer_grid(level, layer)
    grid = _filled(old_grid, cells, symbol)
    if grid == old_grid:
        return level
    if layer == "charms":
        return with_charms(level, grid)
    groups = level.groups
    if groups and symbol == EMPTY:  # An erased brick leaves its part.
        groups = _filled(groups, cells, EMPTY)
    return repaired(level, replace(level, bricks=grid, groups=groups))


def paint_line(
    level: Level, start: Cell, end: Cell, symbol: str, layer: Layer = "bricks", *, mirror: bool = False
) -> Level:
    return paint(level, line_cells(start, end), symbol, layer, mirror=mirror)


def paint_rectangle(
    level: Level, corner: Cell, opposite: Cell, symbol: str, layer: Layer = "bricks", *, mirror: bool = False
) -> Level:
    return paint(level, rectangle_cells(corner, opposite), symbol, layer, mirror=mirror)


def flood_fill(level: Level, start: Cell, symbol: str, layer: Layer = "bricks", *, mirror: bool = False) -> Level:
    """Paint the patch of like cells around `start`. A patch of charms also ends where the bricks under it change."""
    grid = layer_grid(level, layer)

    def symbols_at(cell: Cell) -> tuple[str, str]:
        column, row = cell
        return grid[row][column], level.bricks[row][column]

    patch = {start}
    frontier = [start] if is_inside(level, start) else []
    while frontier:
        column, row = frontier.pop()
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if cell not in patch and is_inside(level, cell) and symbols_at(cell) == symbols_at(start):
                patch.add(cell)
                frontier.append(cell)
    return paint(level, patch, symbol, layer, mirror=mirror)


def with_charms(level: Level, grid: Grid) -> Level:
    """Return the level with this grid of charms. Erasing the last charm removes the grid, so random ones drop again."""
    if grid == layer_grid(level, "charms"):
        return level
    return replace(level, charms=() if is_blank(grid) else grid)


def resize(level: Level, columns: int, rows: int) -> Level:
    """Grow or cut the level on the right and below, within the format's limits. This may raise Refused."""
    columns = min(max(columns, 1), MAX_COLUMNS)
    rows = min(max(rows, 1), MAX_ROWS)
    bricks = fit_grid(level.bricks, columns, rows)
    charms = fit_grid(level.charms, columns, rows) if level.charms else ()
    groups = fit_grid(level.groups, columns, rows) if level.groups else ()
    return repaired(level, replace(level, bricks=bricks, charms=charms, groups=groups))


def _filled(grid: Grid, cells: Iterable[Cell], symbol: str) -> Grid:
    """Return a grid with a symbol in these cells. Unchanged rows are shared, which keeps the history small."""
    rows = list(grid)
    for column, row in cells:
        old_row = rows[row]
        if old_row[column] != symbol:
            rows[row] = old_row[:column] + symbol + old_row[column + 1 :]
    return tuple(rows)
