"""This module makes the right half of a level the reflection of its left half, clockwork included."""

from collections.abc import Mapping
from dataclasses import replace

from arkanoid.game.state.levels.level import Grid, Level
from arkanoid.game.state.levels.parts import Part, reflection
from arkanoid.packs.editing.cells import group_of, hooks_of, mirrored_cell, with_hooks
from arkanoid.packs.editing.repair import free_part_name, repaired


def mirror_level(level: Level) -> Level:
    """Return the level with its left half reflected onto its right half. This may raise Refused.

    A part on the left gets a twin that moves the other way. A part across the middle stays one part, and a part on the
    right is removed.
    """
    middle = (level.columns + 1) / 2
    columns = {part.name: _columns_of(level, part) or [middle] for part in level.parts}
    kept_parts = [part for part in level.parts if min(columns[part.name]) <= middle]
    left_parts = [part for part in kept_parts if max(columns[part.name]) < middle]

    kept_names = [part.name for part in kept_parts]
    twin_names: dict[str, str] = {}
    for part in left_parts:
        twin_names[part.name] = free_part_name([*kept_names, *twin_names.values()], like=part.name)

    parts = [part if part.name in twin_names else _with_mirrored_hooks(level, part) for part in kept_parts]
    parts += [_twin(part, level.columns, twin_names) for part in left_parts]
    mirrored = replace(
        level,
        bricks=_mirror_grid(level.bricks, {}),
        charms=_mirror_grid(level.charms, {}),
        groups=_mirror_grid(level.groups, twin_names),
        parts=tuple(parts),
    )
    return repaired(level, mirrored)


def _columns_of(level: Level, part: Part) -> list[float]:
    """Return where a part is, in columns from 1. That is at its bricks, or else its hub, or else what it carries."""
    if cells := group_of(level, part.name):
        return [column + 1 for column, _row in cells]
    if part.hub:
        hub_column, _hub_row = part.hub
        return [hub_column]
    carried_parts = [other for other in level.parts if other.on == part.name]
    return [column for carried in carried_parts for column in _columns_of(level, carried)]


def _mirror_grid(grid: Grid, replacements: Mapping[str, str]) -> Grid:
    """Return a grid whose right half is its left half reversed, with some symbols replaced there."""
    rows = []
    for row in grid:
        half = len(row) // 2
        right_half = "".join(replacements.get(symbol, symbol) for symbol in reversed(row[:half]))
        rows.append(row[: len(row) - half] + right_half)  # A middle column stays as it is.
    return tuple(rows)


def _with_mirrored_hooks(level: Level, part: Part) -> Part:
    """Return a part that lies across the middle, hanging from its hooks on the left and from their reflections."""
    right_half_start = level.columns - level.columns // 2
    left_hooks = [(column, row) for column, row in hooks_of(part) if column < right_half_start]
    right_hooks = [mirrored_cell(level, cell) for cell in left_hooks]
    return with_hooks(part, dict.fromkeys(left_hooks + right_hooks))  # A hook in the middle column counts once.


def _twin(part: Part, columns: int, twin_names: Mapping[str, str]) -> Part:
    """Return the reflection of a part. If its carrier or driver has a twin too, the reflection follows that twin."""
    return replace(
        reflection(part, columns),
        name=twin_names[part.name],
        on=twin_names.get(part.on, part.on),
        driver=twin_names.get(part.driver, part.driver),
    )
