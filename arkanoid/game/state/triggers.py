"""The triggers that are not events. They let a hook act at an exact point in the middle of a step.

Their hooks run at once, and nobody else is told. Things are still moving then, so such a hook must not add or remove
balls or bricks, unless its trigger says that it may.
"""

from dataclasses import dataclass

from arkanoid.game.state.bodies import Ball, Shot
from arkanoid.game.state.effects import CharmKind
from arkanoid.game.state.events import Trigger


class BoardTrigger(Trigger):
    """This trigger concerns the whole field. Each of its hooks runs once, however many paddles have the upgrade."""


class BricksLaid(BoardTrigger):
    """The bricks of a new round are in place. A hook may change them."""


@dataclass(frozen=True, slots=True)
class Stepped(BoardTrigger):
    """The balls have moved for one step. A hook may change anything."""

    dt: float  # seconds of the world's time


@dataclass(frozen=True, slots=True)
class Beat(BoardTrigger):
    """A beat has come. It follows `Stepped`, and a hook may change anything."""

    number: int  # counted from the start of the round

    def is_every(self, beats: int) -> bool:
        """Return whether something that happens once in so many beats happens on this one."""
        return self.number % beats == 0


class ChainEnding(BoardTrigger):
    """The chain's time has run out. It ends now, unless a hook gives it more."""


@dataclass(frozen=True, slots=True)
class HandTurned(Trigger):
    """The clock hand that aims a strike has turned. Its angles are in radians, clockwise from twelve o'clock."""

    ball: Ball
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class BallMet(Trigger):
    """A ball is about to hit a breakable brick."""

    ball: Ball
    cell: int


@dataclass(frozen=True, slots=True)
class ShotMet(Trigger):
    """A shot has hit a breakable brick. A hook may add shots."""

    shot: Shot
    cell: int


@dataclass(frozen=True, slots=True)
class CharmEnded(Trigger):
    """An active charm has run out."""

    kind: CharmKind
