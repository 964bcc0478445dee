"""This module keeps a level's clockwork valid. Every edit ends in `repaired`, so the level can always be opened."""

from collections.abc import Collection
from dataclasses import replace

from arkanoid.game.state.levels.layout import faults
from arkanoid.game.state.levels.level import EMPTY, Grid, Level
from arkanoid.game.state.levels.parts import Part
from arkanoid.language import _
from arkanoid.packs.editing.cells import has_brick, hooks_of, hub_of, part_name_at, parts_needed_by, with_hooks
from arkanoid.packs.format.clockwork_text import part_line, read_parts
from arkanoid.packs.format.level_file import GROUP_NAMES, is_blank

_MAX_NAME_STEM = 37  # With a number after it, a name must stay within the 40 characters that the format allows.


class Refused(Exception):
    """An edit cannot be made. The message is a sentence that tells the user why."""


def repaired(before: Level, edited: Level) -> Level:
    """Return the edited level without any clockwork that refers to a brick or a part which the edit removed.

    Raise Refused if the level would still not be valid.
    """
    if not (edited.parts or edited.groups):
        return edited
    parts = _surviving_parts(before, edited)
    names = {part.name for part in parts}
    level = replace(edited, groups=_groups_of_only(edited.groups, names))
    parts = [_without_broken_links(level, part, names) for part in parts]
    level = replace(level, parts=_needed_parts_first(level, parts))
    if cause := _why_invalid(before, level):
        raise Refused(_("That cannot be done: {cause}.").format(cause=cause))
    return level


def free_part_name(taken: Collection[str], like: str = "") -> str:
    """Return a name for a new part, or raise Refused if none is left.

    It is one character, which can stand in the grid `groups`. Only if it is to be `like` a longer name is it longer.
    """
    candidates = list(GROUP_NAMES)
    if len(like) > 1:
        candidates = [like, *(f"{like[:_MAX_NAME_STEM]}{number}" for number in range(2, 100))]
    for name in candidates:
        if name not in taken:
            return name
    raise Refused(_("This level has no room for another part."))


def _surviving_parts(before: Level, edited: Level) -> list[Part]:
    """Return the parts that stay. One that lost its last cell goes, unless it has rings or spokes or moves another."""
    emptied = set("".join(before.groups)) - set("".join(edited.groups))
    needed = {name for part in edited.parts for name in (part.on, part.driver)}
    parts = []
    for part in edited.parts:
        if part.name not in emptied:
            parts.append(part)
        elif part.shapes or part.name in needed:
            # Its hub may have been the middle of its cells, and must now be written down.
            parts.append(replace(part, hub=part.hub or hub_of(before, part.name)))
    return parts


def _groups_of_only(groups: Grid, names: set[str]) -> Grid:
    """Return the grid of groups with every other name erased, or no grid if that leaves it blank."""
    kept = {EMPTY, *names}
    rows = []
    for row in groups:
        if not kept.issuperset(row):
            row = "".join(name if name in kept else EMPTY for name in row)
        rows.append(row)
    return () if is_blank(rows) else tuple(rows)


def _without_broken_links(level: Level, part: Part, names: Collection[str]) -> Part:
    """Return the part without any hook, carrier or driver that has gone. It cannot hang from its own bricks either."""
    hooks = [cell for cell in hooks_of(part) if has_brick(level, cell) and part_name_at(level, cell) != part.name]
    return replace(
        with_hooks(part, hooks),
        on=part.on if part.on in names else "",
        driver=part.driver if part.driver in names else "",
    )


def _needed_parts_first(level: Level, parts: list[Part]) -> tuple[Part, ...]:
    """Return the parts with each after those that it needs, as the format demands. Raise Refused for a circle."""
    by_name = {part.name: part for part in parts}
    ordered: dict[str, Part] = {}

    def add(part: Part, waiting_for_it: tuple[str, ...]) -> None:
        if part.name in waiting_for_it:
            raise Refused(_("Two parts cannot carry, turn or hold each other."))
        for name in parts_needed_by(level, part):
            if name not in ordered:
                add(by_name[name], (*waiting_for_it, part.name))
        ordered.setdefault(part.name, part)

    for part in parts:
        add(part, ())
    return tuple(ordered.values())


def _why_invalid(before: Level, level: Level) -> str:
    """Return the first reason why the level would not open again, or "". Each changed part is written and read back."""
    if found := faults(level):
        _part_index, cause = found[0]
        return cause
    for part in level.parts:
        if part not in before.parts and (errors := read_parts(part_line(part)).errors):
            return errors[0].cause
    return ""
