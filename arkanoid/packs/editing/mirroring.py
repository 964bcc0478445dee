"""Making the right half of a level the reflection of the left, with its clockwork."""

from collections.abc import Mapping
from dataclasses import replace

from arkanoid.game.state.levels.level import Grid, Level
from arkanoid.game.state.levels.parts import Part, reflection
from arkanoid.packs.editing.repair import free_name, group_of, hooks_of, hung_from, mended


def mirror_level(level: Level) -> Level:
    """A part on the left gets a twin that moves the other way. One across the middle stays one. Raises Refused."""
    half, middle = level.columns // 2, (level.columns + 1) / 2
    spans = {part.name: _span(level, part) or [middle] for part in level.parts}
    kept = [part for part in level.parts if min(spans[part.name]) <= middle]
    twins: dict[str, str] = {}
    for part in kept:
        if max(spans[part.name]) < middle:
            twins[part.name] = free_name([*(other.name for other in kept), *twins.values()], part.name)

    def reflected(grid: Grid, names: Mapping[str, str]) -> Grid:
        return tuple(row[: level.columns - half] + "".join(names.get(s, s) for s in row[:half][::-1]) for row in grid)

    def rehung(part: Part) -> Part:
        left = [(column, row) for column, row in hooks_of(part) if column < level.columns - half]
        return hung_from(part, dict.fromkeys(left + [(level.columns - 1 - column, row) for column, row in left]))

    parts = [part if part.name in twins else rehung(part) for part in kept]
    parts += [_twin(part, level.columns, twins) for part in kept if part.name in twins]
    grids = reflected(level.bricks, {}), reflected(level.charms, {}), reflected(level.groups, twins)
    return mended(level, replace(level, bricks=grids[0], charms=grids[1], groups=grids[2], parts=tuple(parts)))


def _span(level: Level, part: Part) -> list[float]:
    """The columns, from 1, of its bricks, or else of its hub, or else of what it carries."""
    own: list[float] = [column + 1 for column, _row in group_of(level, part.name)]
    if own or part.hub:
        return own or list((part.hub or ())[:1])
    return [column for load in level.parts if load.on == part.name for column in _span(level, load)]


def _twin(part: Part, columns: int, twins: Mapping[str, str]) -> Part:
    return replace(
        reflection(part, columns),
        name=twins[part.name],
        on=twins.get(part.on, part.on),
        driver=twins.get(part.driver, part.driver),
    )
