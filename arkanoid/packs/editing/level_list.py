"""These functions add, replace, move and delete the levels of a pack, each in a new tuple, and name new levels.

Names are written to disk, so they are never translated.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, count, product
from string import ascii_lowercase
from typing import TypeVar

from arkanoid.game.state.levels.level import Level
from arkanoid.packs.format.limits import MAX_LEVELS, MAX_NAME_LENGTH

_NUMBERED_NAME = re.compile(r"Level (?P<number>[0-9]{1,4})[a-z]*")
_COPY_SUFFIX = re.compile(r" copy( [0-9]+)?$")
_LONGEST_COPY_SUFFIX = len(f" copy {MAX_LEVELS}")

T = TypeVar("T")


def add_level(levels: tuple[T, ...], index: int, level: T) -> tuple[T, ...]:
    """Insert a level so that it has this index, unless the pack is full."""
    if len(levels) >= MAX_LEVELS:
        return levels
    return (*levels[:index], level, *levels[index:])


def replace_level(levels: tuple[T, ...], index: int, level: T) -> tuple[T, ...]:
    return (*levels[:index], level, *levels[index + 1 :])


def move_level(levels: tuple[T, ...], index: int, destination: int) -> tuple[T, ...]:
    """Move a level to another index. A destination past either end of the pack means that end."""
    return add_level(delete_level(levels, index), max(destination, 0), levels[index])


def delete_level(levels: tuple[T, ...], index: int) -> tuple[T, ...]:
    return levels[:index] + levels[index + 1 :]


def name_for_new_level(levels: Sequence[Level], index: int) -> str:
    """Return a name that tells where a level was inserted, such as "Level 2". No other level has to be renamed.

    If a level already has that number, the name is one that sorts between its neighbours, such as "Level 1b".
    """
    before = _NUMBERED_NAME.fullmatch(levels[index - 1].name) if index else None
    number_before = int(before["number"]) if before else index
    letters = chain(ascii_lowercase[1:], map("".join, product(ascii_lowercase, repeat=3)))
    between = (f"Level {number_before}{suffix}" for suffix in letters)
    return _first_free(chain([f"Level {number_before + 1}"], between), levels)


def name_for_copy(levels: Sequence[Level], original: Level) -> str:
    """Return a name such as "Harbour copy", or "Harbour copy 2" if that is taken."""
    stem = _COPY_SUFFIX.sub("", original.name)[: MAX_NAME_LENGTH - _LONGEST_COPY_SUFFIX]
    return _first_free(chain([f"{stem} copy"], (f"{stem} copy {number}" for number in count(2))), levels)


def _first_free(names: Iterable[str], levels: Sequence[Level]) -> str:
    taken = {level.name for level in levels}
    return next(name for name in names if name not in taken)
