"""What effects do to the rules. Each brings some traits, and the systems read the fold of all that are in force."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from functools import reduce
from operator import add, mul, or_
from typing import NamedTuple, TypeVar

from arkanoid.game.state.spring import LINKS_PER_MULTIPLE

T = TypeVar("T")


class Hook(NamedTuple):
    """Made by `systems.effects.on` or `systems.moments.at`, which check that the two fit."""

    event: type
    react: Callable[..., None]


def _trait(neutral: T, fold: Callable[[T, T], T]) -> T:
    return field(default=neutral, metadata={"fold": fold})


@dataclass(frozen=True, slots=True, kw_only=True)
class Traits:
    # Of a paddle.
    width: float = _trait(1.0, mul)
    guns: int = _trait(0, add)  # each pair shortens the reload
    sticky: bool = _trait(False, or_)
    frozen: bool = _trait(False, or_)
    ghostly: bool = _trait(False, or_)  # solid only while it moves
    pulls_good: bool = _trait(False, or_)
    pulls_bad: bool = _trait(False, or_)
    echoes: bool = _trait(False, or_)
    slack: bool = _trait(False, or_)  # its spring runs down
    never_full: bool = _trait(False, or_)  # its spring
    keeps_charms: bool = _trait(False, or_)  # the good ones, from round to round
    punch: int = _trait(0, add)  # more bricks for each strike
    worth: float = _trait(1.0, mul)  # of the bricks that it breaks
    blast_worth: float = _trait(1.0, mul)
    worth_per_charm: float = _trait(0.0, add)  # that is in force
    hooks: tuple[Hook, ...] = _trait((), add)
    moments: tuple[Hook, ...] = _trait((), add)
    # Of the balls that it touched last.
    ploughs: bool = _trait(False, or_)
    blasts: bool = _trait(False, or_)
    scatters: bool = _trait(False, or_)
    encores: bool = _trait(False, or_)
    tolls: bool = _trait(False, or_)
    dud_chance: float = _trait(0.0, max)  # that a hit does no damage
    # Of the whole board, whichever paddle has them.
    speed: float = _trait(1.0, mul)  # of the balls
    cooling: float = _trait(1.0, mul)  # of the chain
    links_per_multiple: int = _trait(LINKS_PER_MULTIPLE, min)
    beat_rate: int = _trait(1, mul)  # of the beats that upgrades count
    net: bool = _trait(False, or_)
    still: bool = _trait(False, or_)  # pests, clockwork and the cooling of the chain
    foreseen: bool = _trait(False, or_)
    dark: bool = _trait(False, or_)


NO_TRAITS = Traits()


def fold(parts: Sequence[Traits]) -> Traits:
    folded = {
        trait.name: reduce(trait.metadata["fold"], [getattr(part, trait.name) for part in (NO_TRAITS, *parts)])
        for trait in fields(Traits)
    }
    return Traits(**folded)
