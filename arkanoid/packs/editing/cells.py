"""These functions tell what is in the cells of a level's grid, and where the parts of its clockwork are.

A part is a set of bricks that move as one. Its group is those of its bricks that are drawn in the grid. A part that
hangs from bricks, and falls when they break, is a weight. Those bricks are its hooks.
"""

from collections.abc import Iterable
from dataclasses import replace

from arkanoid.game.state.field import cell_size
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part, Place

Cell = tuple[int, int]  # a column and a row, counted from 0


def is_inside(level: Level, cell: Cell) -> bool:
    column, row = cell
    return 0 <= column < level.columns and 0 <= row < level.rows


def has_brick(level: Level, cell: Cell) -> bool:
    column, row = cell
    return is_inside(level, cell) and level.bricks[row][column] != EMPTY


def mirrored_cell(level: Level, cell: Cell) -> Cell:
    """Return the cell that is as far from the right edge as this one is from the left."""
    column, row = cell
    return level.columns - 1 - column, row


def part_name_at(level: Level, cell: Cell) -> str:
    """Return the name of the part that a cell belongs to, or EMPTY."""
    if not (level.groups and is_inside(level, cell)):
        return EMPTY
    column, row = cell
    return level.groups[row][column]


def group_of(level: Level, name: str) -> frozenset[Cell]:
    """Return the cells of the grid that belong to a part."""
    rows = [(row, names) for row, names in enumerate(level.groups) if name in names]
    return frozenset((column, row) for row, names in rows for column, found in enumerate(names) if found == name)


def hooks_of(part: Part) -> list[Cell]:
    """Return the cells that a part hangs from. The part itself counts them from 1, as level files do."""
    return [(column - 1, row - 1) for column, row in part.hangers]


def with_hooks(part: Part, cells: Iterable[Cell]) -> Part:
    """Return the part, hanging from exactly these cells."""
    return replace(part, hangers=tuple((column + 1, row + 1) for column, row in cells))


def hub_of(level: Level, name: str) -> Place:
    """Return the point that a part turns about, in columns and rows from 1, even if the level leaves it unsaid."""
    rig = next(rig for rig in layout(level).rigs if rig.part.name == name)
    if rig.part.hub:
        return rig.part.hub
    x, y = rig.hub
    width, height = cell_size(level.columns, level.rows)
    return round(x / width + 0.5, 1), round(y / height + 0.5, 1)


def parts_needed_by(level: Level, part: Part) -> list[str]:
    """Return the names of the parts that carry this one, drive it, or hold one of its hooks."""
    names = [part.on, part.driver, *(part_name_at(level, cell) for cell in hooks_of(part))]
    return [name for name in names if name not in ("", EMPTY)]
