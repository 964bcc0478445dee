"""This module selects a piece of a level, and moves, copies and deletes it together with its charms and clockwork."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from arkanoid.game.state.field import GRID_DEPTH, cell_size
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part
from arkanoid.packs.editing.cells import Cell, group_of, has_brick, hooks_of, is_inside, part_name_at, with_hooks
from arkanoid.packs.editing.painting import layer_grid, rectangle_cells, resize, with_charms
from arkanoid.packs.editing.repair import free_part_name, repaired
from arkanoid.packs.format.level_file import fit_grid

Offset = tuple[int, int]  # columns to the right, and rows down


class CellContent(NamedTuple):
    """This is what one cell holds in each of a level's three grids."""

    brick: str = EMPTY
    charm: str = EMPTY
    part_name: str = EMPTY


@dataclass(frozen=True, slots=True)
class Selection:
    """A selection is a set of cells, together with parts that have no cells, such as wheels."""

    cells: frozenset[Cell] = frozenset()
    parts_without_cells: frozenset[str] = frozenset()  # their names

    def __bool__(self) -> bool:
        return bool(self.cells or self.parts_without_cells)


class LevelWithSelection(NamedTuple):
    """This is a level after an edit, with what is to be selected in it."""

    level: Level
    selection: Selection


@dataclass(frozen=True, slots=True)
class Clip:
    """A clip is a copied selection. Its cells are where they were in the level that it was copied from."""

    contents: Mapping[Cell, CellContent]
    parts: tuple[Part, ...]
    hook_bricks: Mapping[Cell, str]  # Its weights hang from these. They are pasted only where there is no brick.
    corner: Cell  # its top left, which is put at the cursor


def in_area(level: Level, corner: Cell, opposite: Cell) -> Selection:
    """Select a rectangle of cells, and each part without cells whose hub is in it. It may reach past the grid."""
    cells = frozenset(cell for cell in rectangle_cells(corner, opposite) if is_inside(level, cell))
    names = frozenset(part.name for part in _parts_without_cells(level) if _has_hub_between(part, corner, opposite))
    return Selection(cells, names)


def everything(level: Level) -> Selection:
    cells = rectangle_cells((0, 0), (level.columns - 1, level.rows - 1))
    return Selection(frozenset(cells), frozenset(part.name for part in _parts_without_cells(level)))


def of_part(level: Level, name: str) -> Selection:
    """Select one whole part."""
    if cells := group_of(level, name):
        return Selection(cells)
    return Selection(parts_without_cells=frozenset([name]))


def whole_parts(level: Level, selection: Selection) -> list[Part]:
    """Return the parts that lie wholly inside a selection."""
    parts = []
    for part in level.parts:
        cells = group_of(level, part.name)
        is_whole = cells <= selection.cells if cells else part.name in selection.parts_without_cells
        if is_whole:
            parts.append(part)
    return parts


def corner_of(level: Level, selection: Selection) -> Cell:
    """Return the top left corner of a selection's filled cells, or else of its hubs."""
    cells = list(_filled_cells(level, selection.cells)) or _hub_cells(level, selection) or [(0, 0)]
    columns, rows = zip(*cells, strict=True)
    return min(columns), min(rows)


def copy(level: Level, selection: Selection) -> Clip:
    """Return a clip of the selection, with every part that has a selected cell."""
    contents = _filled_cells(level, selection.cells)
    names = {content.part_name for content in contents.values()} | selection.parts_without_cells
    # A carrier without bricks cannot be pointed at, so it comes along with what it carries. Carriers are listed before
    # what they carry, so going backwards also finds the carrier of a carrier.
    for part in reversed(level.parts):
        carries_a_copied_part = any(other.on == part.name and other.name in names for other in level.parts)
        if carries_a_copied_part and not (part.shapes or group_of(level, part.name)):
            names.add(part.name)
    parts = tuple(part for part in level.parts if part.name in names)
    hook_bricks = {(column, row): level.bricks[row][column] for part in parts for column, row in hooks_of(part)}
    return Clip(contents, parts, hook_bricks, corner_of(level, selection))


def delete(level: Level, selection: Selection) -> Level:
    """Empty the selected cells, and remove the parts that lie wholly inside the selection."""
    deleted_parts = whole_parts(level, selection)
    cleared = with_contents(level, dict.fromkeys(selection.cells, CellContent()))
    parts = tuple(part for part in level.parts if part not in deleted_parts)
    return repaired(level, replace(cleared, parts=parts))


def move(level: Level, selection: Selection, offset: Offset) -> LevelWithSelection:
    """Move what is selected, but not past the grid's edges. Its empty cells erase nothing. This may raise Refused."""
    contents = _filled_cells(level, selection.cells)
    _cell_width, cell_height = cell_size(level.columns, level.rows)
    field_rows = int(GRID_DEPTH // cell_height)  # A hub may be below the grid's last row.
    offset = _limit_offset(offset, _hub_cells(level, selection), level.columns, field_rows, may_stay_outside=True)
    offset = _limit_offset(offset, contents, level.columns, level.rows)

    moved_parts = whole_parts(level, selection)
    parts = []
    for part in level.parts:
        hooks = [_shifted(cell, offset) if cell in contents else cell for cell in hooks_of(part)]
        if part in moved_parts:
            part = _with_shifted_hub(part, offset)
        parts.append(with_hooks(part, hooks))

    vacated = dict.fromkeys(contents, CellContent())
    arrived = {_shifted(cell, offset): content for cell, content in contents.items()}
    moved = replace(with_contents(level, vacated | arrived), parts=tuple(parts))
    shifted_cells = (_shifted(cell, offset) for cell in selection.cells)
    selected_cells = frozenset(cell for cell in shifted_cells if is_inside(level, cell))
    return LevelWithSelection(repaired(level, moved), replace(selection, cells=selected_cells))


def paste(level: Level, clip: Clip, corner: Cell) -> LevelWithSelection:
    """Paste a clip with its top left at `corner`, or as near to that as it fits. This may raise Refused.

    The clip's parts become new parts. A grid that is too small for the clip grows.
    """
    cells = [*clip.contents, *clip.hook_bricks]
    level = _grown_to_hold(level, cells)
    offset = _limit_offset(offset_between(clip.corner, corner), cells, level.columns, level.rows)

    taken_names = [part.name for part in level.parts]
    new_names: dict[str, str] = {}
    for part in clip.parts:
        new_names[part.name] = free_part_name([*taken_names, *new_names.values()], like=part.name)
    new_parts = tuple(_pasted_part(part, offset, new_names) for part in clip.parts)

    hooks = {_shifted(cell, offset): CellContent(brick) for cell, brick in clip.hook_bricks.items()}
    missing_hooks = {cell: content for cell, content in hooks.items() if not has_brick(level, cell)}
    contents = {
        _shifted(cell, offset): content._replace(part_name=new_names.get(content.part_name, EMPTY))
        for cell, content in clip.contents.items()
    }
    pasted = repaired(level, replace(with_contents(level, missing_hooks | contents), parts=level.parts + new_parts))
    parts_without_cells = frozenset(name for name in new_names.values() if not group_of(pasted, name))
    return LevelWithSelection(pasted, Selection(frozenset(contents), parts_without_cells))


def offset_between(start: Cell, end: Cell) -> Offset:
    start_column, start_row = start
    end_column, end_row = end
    return end_column - start_column, end_row - start_row


def content_at(level: Level, cell: Cell) -> CellContent:
    column, row = cell
    charm = level.charms[row][column] if level.charms else EMPTY
    return CellContent(level.bricks[row][column], charm, part_name_at(level, cell))


def with_contents(level: Level, contents: Mapping[Cell, CellContent]) -> Level:
    """Return the level with these cells overwritten. The caller must still repair its clockwork."""
    bricks = [list(row) for row in level.bricks]
    charms = [list(row) for row in layer_grid(level, "charms")]
    groups = [list(row) for row in fit_grid(level.groups, level.columns, level.rows)]
    for (column, row), content in contents.items():
        if is_inside(level, (column, row)):
            bricks[row][column] = content.brick
            charms[row][column] = content.charm
            groups[row][column] = content.part_name
    level = with_charms(level, tuple(map("".join, charms)))
    return replace(level, bricks=tuple(map("".join, bricks)), groups=tuple(map("".join, groups)))


def _parts_without_cells(level: Level) -> list[Part]:
    return [part for part in level.parts if not group_of(level, part.name)]


def _has_hub_between(part: Part, corner: Cell, opposite: Cell) -> bool:
    """Return whether a part's hub is in, or on the border of, the rectangle of cells with these corners."""
    if not part.hub:
        return False
    # This checks the column and then the row. A hub counts from 1, and its whole numbers are the middles of cells.
    return all(
        min(first, second) <= hub - 0.5 <= max(first, second) + 1
        for hub, first, second in zip(part.hub, corner, opposite, strict=True)
    )


def _filled_cells(level: Level, cells: Iterable[Cell]) -> dict[Cell, CellContent]:
    """Return the content of those of the cells that hold anything."""
    contents = {cell: content_at(level, cell) for cell in cells if is_inside(level, cell)}
    return {cell: content for cell, content in contents.items() if content != CellContent()}


def _hub_cells(level: Level, selection: Selection) -> list[Cell]:
    """Return the cell in which the hub lies, for each selected part that has no cells of its own."""
    hubs = [part.hub for part in level.parts if part.hub and part.name in selection.parts_without_cells]
    return [(int(column - 0.5), int(row - 0.5)) for column, row in hubs]


def _grown_to_hold(level: Level, cells: Collection[Cell]) -> Level:
    """Return the level, made at least as wide and as tall as the box around these cells."""
    columns, rows = zip(*(cells or [(0, 0)]), strict=True)
    width = max(columns) - min(columns) + 1
    height = max(rows) - min(rows) + 1
    return resize(level, max(level.columns, width), max(level.rows, height))


def _limit_offset(
    offset: Offset, cells: Collection[Cell], width: int, height: int, *, may_stay_outside: bool = False
) -> Offset:
    """Return the nearest offset that leaves all the cells inside a grid of this size.

    With `may_stay_outside`, cells that are outside already are not pulled in, but they cannot move further out.
    """
    if not cells:
        return offset

    def limit(step: int, positions: tuple[int, ...], size: int) -> int:
        least = -min(positions)
        most = size - 1 - max(positions)
        if may_stay_outside:
            least = min(least, 0)
            most = max(most, 0)
        return max(min(step, most), least)

    across, down = offset
    columns, rows = zip(*cells, strict=True)
    return limit(across, columns, width), limit(down, rows, height)


def _pasted_part(part: Part, offset: Offset, new_names: Mapping[str, str]) -> Part:
    """Return a clip's part at its new place and under its new name. Links to parts outside the clip are dropped."""
    hooks = [_shifted(cell, offset) for cell in hooks_of(part)]
    return replace(
        with_hooks(_with_shifted_hub(part, offset), hooks),
        name=new_names[part.name],
        on=new_names.get(part.on, ""),
        driver=new_names.get(part.driver, ""),
    )


def _shifted(cell: Cell, offset: Offset) -> Cell:
    column, row = cell
    across, down = offset
    return column + across, row + down


def _with_shifted_hub(part: Part, offset: Offset) -> Part:
    """Return the part with its hub moved. The result is rounded, so that no file shows a number such as 8.1000001."""
    if not part.hub or offset == (0, 0):
        return part
    column, row = part.hub
    across, down = offset
    return replace(part, hub=(round(column + across, 6), round(row + down, 6)))
