"""Choosing a piece of a level, and moving, copying and deleting it with its charms and clockwork."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from arkanoid.game.state.field import GRID_DEPTH, cell_size
from arkanoid.game.state.levels.level import EMPTY, Grid, Level
from arkanoid.game.state.levels.parts import Part
from arkanoid.packs.editing.painting import layer_grid, resize, with_charms
from arkanoid.packs.editing.repair import (
    Cell,
    free_name,
    group_of,
    has_brick,
    hooks_of,
    hung_from,
    inside,
    mended,
    name_at,
)
from arkanoid.packs.format.level_file import fit


class Content(NamedTuple):
    brick: str = EMPTY
    charm: str = EMPTY
    name: str = EMPTY


@dataclass(frozen=True, slots=True)
class Selection:
    cells: frozenset[Cell] = frozenset()
    hubs: frozenset[str] = frozenset()  # the parts in it that have no cell in the grid

    def __bool__(self) -> bool:
        return bool(self.cells or self.hubs)


@dataclass(frozen=True, slots=True)
class Clip:
    """A copy, at the places that it had in its level."""

    contents: Mapping[Cell, Content]
    parts: tuple[Part, ...]
    hooks: Mapping[Cell, str]  # the bricks that its weights hang from, laid where there is none
    corner: Cell


def in_area(level: Level, corner: Cell, opposite: Cell) -> Selection:
    (left, right), (top, bottom) = sorted((corner[0], opposite[0])), sorted((corner[1], opposite[1]))
    cells = product(range(max(left, 0), min(right + 1, level.columns)), range(max(top, 0), min(bottom + 1, level.rows)))
    hubs = (
        part.name
        for part in level.parts
        if part.hub and not group_of(level, part.name)
        if left <= part.hub[0] - 0.5 <= right + 1 and top <= part.hub[1] - 0.5 <= bottom + 1
    )
    return Selection(frozenset(cells), frozenset(hubs))


def everything(level: Level) -> Selection:
    hubs = frozenset(part.name for part in level.parts if not group_of(level, part.name))
    return Selection(in_area(level, (0, 0), (level.columns, level.rows)).cells, hubs)


def of_part(level: Level, name: str) -> Selection:
    cells = group_of(level, name)
    return Selection(cells, frozenset(() if cells else (name,)))


def whole_parts(level: Level, selection: Selection) -> list[Part]:
    return [
        part
        for part in level.parts
        if (cells <= selection.cells if (cells := group_of(level, part.name)) else part.name in selection.hubs)
    ]


def corner_of(level: Level, selection: Selection) -> Cell:
    """The top left of what it holds."""
    columns, rows = zip(*_contents(level, selection.cells) or _hub_cells(level, selection) or [(0, 0)], strict=True)
    return min(columns), min(rows)


def copy(level: Level, selection: Selection) -> Clip:
    contents = _contents(level, selection.cells)
    names = {content.name for content in contents.values()} | selection.hubs
    for part in reversed(level.parts):  # a bare carriage cannot be pointed at, so it comes with its load
        carries = any(other.on == part.name and other.name in names for other in level.parts)
        if carries and not (part.shapes or group_of(level, part.name)):
            names.add(part.name)
    parts = tuple(part for part in level.parts if part.name in names)
    hooks = {(column, row): level.bricks[row][column] for part in parts for column, row in hooks_of(part)}
    return Clip(contents, parts, hooks, corner_of(level, selection))


def delete(level: Level, selection: Selection) -> Level:
    gone = whole_parts(level, selection)
    cleared = written(level, dict.fromkeys(selection.cells, Content()))
    return mended(level, replace(cleared, parts=tuple(part for part in level.parts if part not in gone)))


def move(level: Level, selection: Selection, by: Cell) -> tuple[Level, Selection]:
    """It stops at the grid's edges. Its empty cells cover nothing. Raises Refused."""
    contents = _contents(level, selection.cells)
    field = level.columns, int(GRID_DEPTH // cell_size(level.columns, level.rows)[1])  # a hub may be below the grid
    by = _kept_inside(_size(level), contents, _kept_inside(field, _hub_cells(level, selection), by, strict=False))
    whole = whole_parts(level, selection)
    parts = tuple(
        hung_from(
            _hub_shifted(part, by) if part in whole else part,
            (_shifted(cell, by) if cell in contents else cell for cell in hooks_of(part)),
        )
        for part in level.parts
    )
    changes = dict.fromkeys(contents, Content()) | {_shifted(cell, by): content for cell, content in contents.items()}
    cells = frozenset(to for cell in selection.cells if inside(level, to := _shifted(cell, by)))
    return mended(level, replace(written(level, changes), parts=parts)), replace(selection, cells=cells)


def paste(level: Level, clip: Clip, corner: Cell) -> tuple[Level, Selection]:
    """Its parts are new ones, and a grid that is too small for it grows. Raises Refused."""
    cells = [*clip.contents, *clip.hooks]
    across, down = (max(along) - min(along) + 1 for along in zip(*cells or [(0, 0)], strict=True))
    level = resize(level, max(level.columns, across), max(level.rows, down))
    by = _kept_inside(_size(level), cells, (corner[0] - clip.corner[0], corner[1] - clip.corner[1]))
    names: dict[str, str] = {}
    for part in clip.parts:
        names[part.name] = free_name([*(other.name for other in level.parts), *names.values()], part.name)
    parts = tuple(
        replace(
            hung_from(_hub_shifted(part, by), (_shifted(cell, by) for cell in hooks_of(part))),
            name=names[part.name],
            on=names.get(part.on, ""),
            driver=names.get(part.driver, ""),
        )
        for part in clip.parts
    )
    hooks = {to: Content(brick) for cell, brick in clip.hooks.items() if not has_brick(level, to := _shifted(cell, by))}
    contents = {
        _shifted(cell, by): content._replace(name=names.get(content.name, EMPTY))
        for cell, content in clip.contents.items()
    }
    pasted = mended(level, replace(written(level, hooks | contents), parts=level.parts + parts))
    return pasted, Selection(frozenset(contents), frozenset(n for n in names.values() if not group_of(pasted, n)))


def content_at(level: Level, cell: Cell) -> Content:
    column, row = cell
    return Content(
        level.bricks[row][column], level.charms[row][column] if level.charms else EMPTY, name_at(level, cell)
    )


def written(level: Level, contents: Mapping[Cell, Content]) -> Level:
    """Not yet mended."""

    def layer(grid: Grid, index: int) -> Grid:
        rows = [list(row) for row in grid]
        for (column, row), content in contents.items():
            if inside(level, (column, row)):
                rows[row][column] = content[index]
        return tuple(map("".join, rows))

    groups = layer(fit(level.groups, level.columns, level.rows), 2)
    charmed = with_charms(level, layer(layer_grid(level, "charms"), 1))
    return replace(charmed, bricks=layer(level.bricks, 0), groups=groups)


def _contents(level: Level, cells: Collection[Cell]) -> dict[Cell, Content]:
    found = {cell: content_at(level, cell) for cell in cells if inside(level, cell)}
    return {cell: content for cell, content in found.items() if content != Content()}


def _hub_cells(level: Level, selection: Selection) -> list[Cell]:
    hubs = (part.hub for part in level.parts if part.hub and part.name in selection.hubs)
    return [(int(column - 0.5), int(row - 0.5)) for column, row in hubs]


def _size(level: Level) -> Cell:
    return level.columns, level.rows


def _kept_inside(size: Cell, cells: Collection[Cell], by: Cell, strict: bool = True) -> Cell:
    """Unless `strict`, what is outside already may stay there."""
    steps = list(by)
    for axis, along in enumerate(zip(*cells, strict=True)):
        least, most = -min(along), size[axis] - 1 - max(along)
        steps[axis] = max(min(by[axis], most if strict else max(most, 0)), least if strict else min(least, 0))
    return steps[0], steps[1]


def _shifted(cell: Cell, by: Cell) -> Cell:
    return cell[0] + by[0], cell[1] + by[1]


def _hub_shifted(part: Part, by: Cell) -> Part:
    if not (part.hub and any(by)):
        return part
    return replace(part, hub=(round(part.hub[0] + by[0], 6), round(part.hub[1] + by[1], 6)))
