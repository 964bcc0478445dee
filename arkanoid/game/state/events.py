"""What a step reports, to hooks, the mode, sound and effects."""

from dataclasses import dataclass, field

from arkanoid.game.state.grid import BrickKind
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.paddle import CharmKind


@dataclass(frozen=True, slots=True)
class Event:
    x: float  # where in the field it happened
    y: float
    owner: int | None = field(default=None, kw_only=True)  # the index of the paddle whose doing it was, if any


@dataclass(frozen=True, slots=True)
class Feat(Event):
    """Something that is worth points. The mode decides what they add to the score."""

    points: int


class Served(Event):
    """A ball left the paddle that held it."""


class PaddleHit(Event):
    """A ball rebounded from the paddle."""


class BallCaught(Event):
    """A ball stuck to the paddle."""


class WallHit(Event):
    """A ball rebounded from a wall or the ceiling."""


class NetHit(Event):
    """A ball rebounded from the net."""


class BallLost(Event):
    """A ball left the field; others may remain."""


@dataclass(frozen=True, slots=True)
class BrickHit(Event):
    """A brick was struck and still stands. The place is its centre."""

    kind: BrickKind


@dataclass(frozen=True, slots=True)
class BrickBroken(Feat):
    kind: BrickKind
    cell: int


class BrickGrown(Event):
    """A new brick appeared."""


class BrickHealed(Event):
    """A brick won back a hit."""


class Exploded(Event):
    """A blast took the bricks around this place."""


@dataclass(frozen=True, slots=True)
class CharmCaught(Feat):
    kind: CharmKind


@dataclass(frozen=True, slots=True)
class CharmDropped(Event):
    kind: CharmKind


class RivetsFired(Event):
    """The paddle's guns fired."""


@dataclass(frozen=True, slots=True)
class PestHatched(Event):
    kind: Kind


@dataclass(frozen=True, slots=True)
class PestBroken(Feat):
    kind: Kind


class HelpArrived(Event):
    """A dry spell earned the player more help."""


class BossWarned(Event):
    """The boss began to signal an attack."""


class BossFired(Event):
    """The boss let go a volley."""


class BeamFired(Event):
    """One of the boss's beams lit."""


class BossHit(Feat):
    """The boss was hurt."""


class BossEnraged(Event):
    """The boss entered its next phase."""


class BossDefeated(Event):
    """The boss took its last hit."""


class ExtraLife(Event):
    """The player gained a life."""


class LifeLost(Event):
    """The last ball went, or the boss hit a paddle."""


class RoundStarted(Event):
    """A round, or a player's next turn at one, begins."""


@dataclass(frozen=True, slots=True)
class RoundCleared(Feat):
    number: int  # counted from 1
    seconds: float


class GameOver(Event):
    """A player has no life left."""


class GameWon(Event):
    """A player cleared the pack's last round."""
