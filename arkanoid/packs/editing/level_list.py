"""These functions add, replace, move and delete the levels of a pack. Each returns a new tuple."""

from typing import TypeVar

from arkanoid.packs.format.limits import MAX_LEVELS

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
