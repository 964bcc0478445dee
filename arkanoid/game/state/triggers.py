"""Moments in the middle of a step that upgrades can hook. They are told at once, and are never reported as events.

Their hooks run while things are moving, so unless it says otherwise they must not add or remove balls or bricks.
"""

from dataclasses import dataclass

from arkanoid.game.state.bodies import Ball, Shot
from arkanoid.game.state.events import Trigger
from arkanoid.game.state.paddle import CharmKind


class BoardTrigger(Trigger):
    __slots__ = ()


class Laid(BoardTrigger):
    """A round's bricks are in place, and may be changed."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Stepped(BoardTrigger):
    """All has moved on by so much of the board's time, and anything may be changed."""

    dt: float


@dataclass(frozen=True, slots=True)
class Beat(BoardTrigger):
    """It follows `Stepped`."""

    number: int

    def ends(self, beats: int) -> bool:
        """Whether it is the last of a count of so many."""
        return self.number % beats == 0


class ChainCold(BoardTrigger):
    """The chain ends now, unless it is warmed."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class HandTurned(Trigger):
    ball: Ball
    start: float  # radians clockwise from twelve
    end: float


@dataclass(frozen=True, slots=True)
class BallMet(Trigger):
    """A ball is about to hit a breakable brick."""

    ball: Ball
    cell: int


@dataclass(frozen=True, slots=True)
class ShotMet(Trigger):
    """A rivet has hit a breakable brick."""

    rivet: Shot
    cell: int


@dataclass(frozen=True, slots=True)
class RanOut(Trigger):
    kind: CharmKind
