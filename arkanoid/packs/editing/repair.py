"""Keeping a level's clockwork sound through an edit. Every edit ends in `mended`, so none gives an unreadable level."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from arkanoid.game.state.field import cell_size
from arkanoid.game.state.levels.layout import faults, layout
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part, Place
from arkanoid.language import _
from arkanoid.packs.format.clockwork_text import part_line, read_parts
from arkanoid.packs.format.level_file import GROUP_NAMES

Cell = tuple[int, int]  # column and row, from 0


class Refused(Exception):
    """An edit that cannot be made, with a sentence that says why."""

    @classmethod
    def because(cls, cause: str) -> "Refused":
        return cls(_("That cannot be done: {cause}.").format(cause=cause))


def mended(before: Level, level: Level) -> Level:
    """`level`, less whatever in its clockwork refers to something that has gone since `before`. Raises Refused."""
    if not (level.parts or level.groups):
        return level
    emptied = set("".join(before.groups)) - set("".join(level.groups))
    needed = {name for part in level.parts for name in (part.on, part.driver)}
    parts = [
        replace(part, hub=hub_of(before, part.name)) if part.name in emptied and not part.hub else part
        for part in level.parts
        if part.name not in emptied or part.shapes or part.name in needed
    ]
    names = {part.name for part in parts}
    groups = tuple(row if names >= set(row) - {EMPTY} else _only(row, names) for row in level.groups)
    level = replace(level, groups=groups if "".join(groups).strip(EMPTY) else ())
    level = replace(level, parts=_in_order(level, [_linked(level, part, names) for part in parts]))
    causes = faults(level) or [
        fault for part in level.parts if part not in before.parts for fault in read_parts(part_line(part))[1]
    ]
    if causes:
        raise Refused.because(causes[0][1])
    return level


def inside(level: Level, cell: Cell) -> bool:
    return 0 <= cell[0] < level.columns and 0 <= cell[1] < level.rows


def has_brick(level: Level, cell: Cell) -> bool:
    return inside(level, cell) and level.bricks[cell[1]][cell[0]] != EMPTY


def name_at(level: Level, cell: Cell) -> str:
    return level.groups[cell[1]][cell[0]] if level.groups and inside(level, cell) else EMPTY


def group_of(level: Level, name: str) -> frozenset[Cell]:
    rows = [(row, names) for row, names in enumerate(level.groups) if name in names]
    return frozenset((column, row) for row, names in rows for column, found in enumerate(names) if found == name)


def hooks_of(part: Part) -> list[Cell]:
    """The cells of its hangers."""
    return [(column - 1, row - 1) for column, row in part.hangers]


def hung_from(part: Part, cells: Iterable[Cell]) -> Part:
    return replace(part, hangers=tuple((column + 1, row + 1) for column, row in cells))


def hub_of(level: Level, name: str) -> Place:
    """Whether it is given or left to the default."""
    rig = next(rig for rig in layout(level).rigs if rig.part.name == name)
    width, height = cell_size(level.columns, level.rows)
    return rig.part.hub or (round(rig.hub[0] / width + 0.5, 1), round(rig.hub[1] / height + 0.5, 1))


def free_name(taken: Collection[str], like: str = "") -> str:
    """One that can stand in `groups`, unless it is to be `like` a longer one. Raises Refused."""
    names = [like, *(f"{like[:37]}{n}" for n in range(2, 100))] if len(like) > 1 else GROUP_NAMES
    for name in names:
        if name not in taken:
            return name
    raise Refused(_("The level has no letter left for another part."))


def needs(level: Level, part: Part) -> list[str]:
    """The parts that carry, drive or hold this one."""
    names = part.on, part.driver, *(name_at(level, cell) for cell in hooks_of(part))
    return [name for name in names if name not in ("", EMPTY)]


def _only(row: str, names: Collection[str]) -> str:
    return "".join(name if name in names else EMPTY for name in row)


def _linked(level: Level, part: Part, names: Collection[str]) -> Part:
    hooks = [cell for cell in hooks_of(part) if has_brick(level, cell) and name_at(level, cell) != part.name]
    on, driver = (name if name in names else "" for name in (part.on, part.driver))
    return replace(hung_from(part, hooks), on=on, driver=driver)


def _in_order(level: Level, parts: list[Part]) -> tuple[Part, ...]:
    """Each after those that it needs, and otherwise as they were."""
    by_name = {part.name: part for part in parts}
    placed: dict[str, Part] = {}

    def place(part: Part, waiting: tuple[str, ...]) -> None:
        if part.name in waiting:
            raise Refused(_("Two parts cannot each carry, drive or hold the other."))
        for name in needs(level, part):
            if name not in placed:
                place(by_name[name], (*waiting, part.name))
        placed.setdefault(part.name, part)

    for part in parts:
        place(part, ())
    return tuple(placed.values())
