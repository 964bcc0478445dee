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


class Beat(BoardTrigger):
    """A beat has come. It follows `Stepped`, and a hook may change anything."""


class ChainEnding(BoardTrigger):
    """The chain's time has run out. It ends now, unless a hook gives it more."""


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


class ShotMissed(Trigger):
    """A shot has reached the ceiling without hitting anything."""


class Swung(Trigger):
    """A paddle has swung from one side of the field to the other. A hook may change anything."""


@dataclass(frozen=True, slots=True)
class CharmMissed(Trigger):
    """A charm has fallen out of the field. A hook may change anything."""

    kind: CharmKind
