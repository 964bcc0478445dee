"""What effects do to the rules. Each brings some traits, and the systems read the fold of all that are in force."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from functools import reduce
from operator import add, mul, or_
from typing import Any, NamedTuple, TypeVar

from arkanoid.game.state.spring import LINKS_PER_MULTIPLE

T = TypeVar("T")


class Hook(NamedTuple):
    """Made by `systems.effects.on` or `systems.moments.at`, which check that the two fit."""

    event: type
    react: Callable[..., None]


def _trait(neutral: T, fold: Callable[[T, T], T]) -> T:
    return field(default=neutral, metadata={"fold": fold})


@dataclass(frozen=True, slots=True, kw_only=True)
class BodyTraits:
    width: float = _trait(1.0, mul)
    guns: int = _trait(0, add)  # each pair shortens the reload
    sticky: bool = _trait(False, or_)
    frozen: bool = _trait(False, or_)
    ghostly: bool = _trait(False, or_)  # solid only while it moves
    echoes: bool = _trait(False, or_)


@dataclass(frozen=True, slots=True, kw_only=True)
class SpringTraits:
    drains: bool = _trait(False, or_)  # its spring runs down
    never_full: bool = _trait(False, or_)  # its spring
    extra_power: int = _trait(0, add)  # more bricks for each strike


@dataclass(frozen=True, slots=True, kw_only=True)
class CharmTraits:
    pulls_good: bool = _trait(False, or_)
    pulls_bad: bool = _trait(False, or_)
    kept_between_rounds: bool = _trait(False, or_)  # the good ones, from round to round


@dataclass(frozen=True, slots=True, kw_only=True)
class ScoreTraits:
    worth: float = _trait(1.0, mul)  # of the bricks that it breaks
    blast_worth: float = _trait(1.0, mul)
    worth_per_charm: float = _trait(0.0, add)  # that is in force


@dataclass(frozen=True, slots=True, kw_only=True)
class BallTraits:
    ploughs: bool = _trait(False, or_)
    blasts: bool = _trait(False, or_)
    scatters: bool = _trait(False, or_)
    encores: bool = _trait(False, or_)
    tolls: bool = _trait(False, or_)
    dud_chance: float = _trait(0.0, max)  # that a hit does no damage


@dataclass(frozen=True, slots=True, kw_only=True)
class ChainTraits:
    cooling: float = _trait(1.0, mul)  # of the chain
    links_per_multiple: int = _trait(LINKS_PER_MULTIPLE, min)


@dataclass(frozen=True, slots=True, kw_only=True)
class BoardTraits:
    ball_speed: float = _trait(1.0, mul)  # of the balls
    beat_rate: int = _trait(1, mul)  # of the beats that upgrades count
    net: bool = _trait(False, or_)
    still: bool = _trait(False, or_)  # pests, clockwork and the cooling of the chain
    shows_path: bool = _trait(False, or_)
    dark: bool = _trait(False, or_)


def _combine(first: Any, second: Any) -> Any:
    values = {
        trait.name: trait.metadata["fold"](getattr(first, trait.name), getattr(second, trait.name))
        for trait in fields(first)
    }
    return type(first)(**values)


@dataclass(frozen=True, slots=True, kw_only=True)
class Traits:
    body: BodyTraits = _trait(BodyTraits(), _combine)  # noqa: RUF009
    spring: SpringTraits = _trait(SpringTraits(), _combine)  # noqa: RUF009
    charms: CharmTraits = _trait(CharmTraits(), _combine)  # noqa: RUF009
    score: ScoreTraits = _trait(ScoreTraits(), _combine)  # noqa: RUF009
    balls: BallTraits = _trait(BallTraits(), _combine)  # noqa: RUF009
    chain: ChainTraits = _trait(ChainTraits(), _combine)  # noqa: RUF009
    board: BoardTraits = _trait(BoardTraits(), _combine)  # noqa: RUF009
    hooks: tuple[Hook, ...] = _trait((), add)


NO_TRAITS = Traits()


def fold(parts: Sequence[Traits]) -> Traits:
    return reduce(_combine, parts, NO_TRAITS)
