"""Traits, which are the ways in which charms and upgrades change the rules.

The traits of all that a paddle has are combined into `paddle.traits`, and those of all paddles into `world.traits`.
Systems read these, and so need not know which charm or upgrade a trait came from.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from functools import reduce
from math import inf
from operator import add, mul, or_
from typing import Any, NamedTuple, TypeVar

from arkanoid.game.state.kind import Kind
from arkanoid.game.state.tally import LINKS_PER_MULTIPLE

T = TypeVar("T")


class Hook(NamedTuple):
    """A hook is a function to call at each trigger of one type. `systems.hooks.on` makes one."""

    trigger: type
    react: Callable[..., None]


def _trait(neutral: T, combine: Callable[[T, T], T]) -> T:
    """Declare a field, given its value when no effect changes it, and how the values of two effects are combined."""
    return field(default=neutral, metadata={"combine": combine})


def _combine(so_far: Any, more: Any) -> Any:
    """Return two sets of traits of one class as one. Each field is combined in the way that it declares."""
    combined = {}
    for trait in fields(so_far):
        value = getattr(so_far, trait.name)
        other = getattr(more, trait.name)
        is_neutral = other is trait.default
        combined[trait.name] = value if is_neutral else trait.metadata["combine"](value, other)
    return type(so_far)(**combined)


@dataclass(frozen=True, slots=True, kw_only=True)
class BodyTraits:
    """These change the paddle itself."""

    width: float = _trait(1.0, mul)  # times the usual
    guns: int = _trait(0, add)  # pairs of them; more pairs fire more often
    sticky: bool = _trait(False, or_)  # it holds each ball until the player launches it
    frozen: bool = _trait(False, or_)  # it cannot move
    ghostly: bool = _trait(False, or_)  # it is solid only while it moves
    echoes: bool = _trait(False, or_)  # a second paddle repeats its moves


@dataclass(frozen=True, slots=True, kw_only=True)
class SpringTraits:
    """These change the paddle's spring."""

    drains: bool = _trait(False, or_)  # it loses charge by itself
    never_full: bool = _trait(False, or_)  # so it allows no rewind
    extra_power: int = _trait(0, add)  # each strike destroys this many more bricks
    strike_cost: float = _trait(1.0, mul)  # times the usual


@dataclass(frozen=True, slots=True, kw_only=True)
class CharmTraits:
    """These change how charms treat the paddle."""

    pulls_good: bool = _trait(False, or_)  # good charms drift towards it as they fall
    pulls_bad: bool = _trait(False, or_)
    allows_bad: bool = _trait(False, or_)  # bad charms fall even at a difficulty that has none
    kept_between_rounds: bool = _trait(False, or_)  # its good charms stay active in the next round


@dataclass(frozen=True, slots=True, kw_only=True)
class ScoreTraits:
    """These change the points for the bricks that the paddle destroys."""

    worth: float = _trait(1.0, mul)  # times the usual points


@dataclass(frozen=True, slots=True, kw_only=True)
class BallTraits:
    """These change the balls that the paddle touched last."""

    ploughs: bool = _trait(False, or_)  # they fly on through bricks, destroying them
    blasts: bool = _trait(False, or_)  # each hit sets off a blast
    scatters: bool = _trait(False, or_)  # they rebound in random directions
    encores: bool = _trait(False, or_)  # each hit is repeated on the next beat
    tolls: bool = _trait(False, or_)  # on every fourth beat, they destroy the bricks near them
    dud_chance: float = _trait(0.0, max)  # the probability that a hit does no damage


@dataclass(frozen=True, slots=True, kw_only=True)
class ChainTraits:
    """These change the chain, which all paddles share."""

    cooling: float = _trait(1.0, mul)  # how fast its time runs out, times the usual
    only_strikes: bool = _trait(False, or_)  # it grows only while a ball is on a strike
    links_per_multiple: int = _trait(LINKS_PER_MULTIPLE, min)


@dataclass(frozen=True, slots=True, kw_only=True)
class BoardTraits:
    """These change the whole field, whichever paddle has them."""

    ball_speed: float = _trait(1.0, mul)  # times the usual
    net: bool = _trait(False, or_)  # no ball can fall out
    still: bool = _trait(False, or_)  # pests, clockwork and the chain's time all stand still
    shows_path: bool = _trait(False, or_)  # the player sees where each ball will go
    dark: bool = _trait(False, or_)


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleTraits:
    """These change a whole round, and come from the rules that a run adds to it."""

    dents_per_life: int = _trait(0, add)  # so many attacks of a boss only wear the paddles
    most_speed: float = _trait(inf, min)  # px/s: nothing but a strike makes a ball faster than this
    sway: float = _trait(0.0, add)  # the most that a falling ball turns, in radians per second
    banned_charms: tuple[Kind, ...] = _trait((), add)
    run_down_seconds: float = _trait(inf, min)  # a life is lost when the controls have not changed for this long


@dataclass(frozen=True, slots=True, kw_only=True)
class Traits:
    """These are all the traits of an effect, a paddle or a world, grouped by subject."""

    body: BodyTraits = field(default=BodyTraits(), metadata={"combine": _combine})
    spring: SpringTraits = field(default=SpringTraits(), metadata={"combine": _combine})
    charms: CharmTraits = field(default=CharmTraits(), metadata={"combine": _combine})
    score: ScoreTraits = field(default=ScoreTraits(), metadata={"combine": _combine})
    balls: BallTraits = field(default=BallTraits(), metadata={"combine": _combine})
    chain: ChainTraits = field(default=ChainTraits(), metadata={"combine": _combine})
    board: BoardTraits = field(default=BoardTraits(), metadata={"combine": _combine})
    rules: RuleTraits = field(default=RuleTraits(), metadata={"combine": _combine})
    hooks: tuple[Hook, ...] = _trait((), add)


NO_TRAITS = Traits()


def combine_traits(parts: Sequence[Traits]) -> Traits:
    """Return the traits that result when all of these are in force together."""
    return reduce(_combine, parts, NO_TRAITS)
