"""What effects do to the rules. Each brings some traits, and the systems read the fold of all that are in force."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from functools import reduce
from operator import add, mul, or_
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Hook(NamedTuple):
    """Made by `systems.effects.on`, which checks that the two fit."""

    event: type
    react: Callable[..., None]


def _trait(neutral: T, fold: Callable[[T, T], T]) -> T:
    return field(default=neutral, metadata={"fold": fold})


def _latest(old: T | None, new: T | None) -> T | None:
    return old if new is None else new


@dataclass(frozen=True, slots=True, kw_only=True)
class Traits:
    # Of a paddle.
    width: float = _trait(1.0, mul)
    armed: bool = _trait(False, or_)
    sticky: bool = _trait(False, or_)
    frozen: bool = _trait(False, or_)
    ghostly: bool = _trait(False, or_)  # solid only while it moves
    pulls_good: bool = _trait(False, or_)
    pulls_bad: bool = _trait(False, or_)
    hooks: tuple[Hook, ...] = _trait((), add)
    # Of the balls that it touched last.
    ploughs: bool = _trait(False, or_)
    blasts: bool = _trait(False, or_)
    scatters: bool = _trait(False, or_)
    dud_chance: float = _trait(0.0, max)  # that a hit does no damage
    # Of the whole board, whichever paddle has them.
    pace: float | None = _trait(None, _latest)  # in place of the world's own
    floor: bool = _trait(False, or_)
    dark: bool = _trait(False, or_)


NO_TRAITS = Traits()


def fold(parts: Sequence[Traits]) -> Traits:
    folded = {
        trait.name: reduce(trait.metadata["fold"], [getattr(part, trait.name) for part in (NO_TRAITS, *parts)])
        for trait in fields(Traits)
    }
    return Traits(**folded)
