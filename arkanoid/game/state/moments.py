"""Moments in the middle of a step that upgrades can hook. They are told at once, and are never reported as events.

Their hooks run while things are moving, so unless it says otherwise they must not add or remove balls or bricks.
"""

from dataclasses import dataclass

from arkanoid.game.state.bodies import Ball, Rivet
from arkanoid.game.state.paddle import CharmKind


class Moment:
    __slots__ = ()


class Laid(Moment):
    """A round's bricks are in place, and may be changed."""

    __slots__ = ()


@dataclass(slots=True)
class Stepped(Moment):
    """All has moved on by so much of the board's time, and anything may be changed."""

    dt: float


@dataclass(slots=True)
class Beat(Moment):
    """It follows `Stepped`."""

    number: int

    def ends(self, beats: int) -> bool:
        """Whether it is the last of a count of so many."""
        return self.number % beats == 0


class ChainCold(Moment):
    """The chain ends now, unless it is warmed."""

    __slots__ = ()


@dataclass(slots=True)
class HandTurned(Moment):
    ball: Ball
    start: float  # radians clockwise from twelve
    end: float


@dataclass(slots=True)
class BallMet(Moment):
    """A ball is about to hit a breakable brick."""

    ball: Ball
    cell: int


@dataclass(slots=True)
class RivetMet(Moment):
    """A rivet has hit a breakable brick."""

    rivet: Rivet
    cell: int


@dataclass(slots=True)
class RanOut(Moment):
    kind: CharmKind
