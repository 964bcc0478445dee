"""What a step reports, to hooks, the mode, sound and effects."""

from dataclasses import dataclass, field

from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.grid import BrickKind
from arkanoid.game.state.paddle import CharmKind, Upgrade
from arkanoid.game.state.tally import Medal, TallyLine


@dataclass(frozen=True, slots=True)
class Trigger:
    """Anything that a hook can react to."""

    owner: int | None = field(default=None, kw_only=True)  # the index of the paddle whose doing it was, if any


@dataclass(frozen=True, slots=True)
class Event(Trigger):
    x: float  # where in the field it happened
    y: float


@dataclass(frozen=True, slots=True)
class ScoreEvent(Event):
    """Something that is worth points. The mode decides what they add to the score."""

    points: int  # with the chain's multiplier
    link: int = field(default=0, kw_only=True)  # its place in the chain, from 1; 0 if it is no link


class Served(Event):
    """A ball left the paddle that held it."""


@dataclass(frozen=True, slots=True)
class PaddleHit(Event):
    """A ball rebounded from the paddle, or from its echo."""

    grip: float = 0.0  # where on it, -1 to 1


class Relayed(ScoreEvent):
    """A paddle met its partner's ball, which had done damage."""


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
    cell: int


@dataclass(frozen=True, slots=True)
class BrickBroken(ScoreEvent):
    kind: BrickKind
    cell: int


class BrickGrown(Event):
    """A new brick appeared."""


class BrickHealed(Event):
    """A brick won back a hit."""


class Exploded(Event):
    """A blast took the bricks around this place."""


@dataclass(frozen=True, slots=True)
class BellRang(Event):
    radius: float


class WeightDropped(Event):
    """A weight lost its last hanger, which was here."""


class WeightLanded(Event):
    """A falling weight burst."""


class ShutterMoved(Event):
    """A shutter opened or shut, or a brick turned edge-on rather than crush a ball."""


@dataclass(frozen=True, slots=True)
class CharmCaught(ScoreEvent):
    kind: CharmKind


@dataclass(frozen=True, slots=True)
class CharmDropped(Event):
    kind: CharmKind


class ShotsFired(Event):
    """The paddle's guns fired."""


@dataclass(frozen=True, slots=True)
class PestHatched(Event):
    kind: Kind


@dataclass(frozen=True, slots=True)
class PestBroken(ScoreEvent):
    kind: Kind


@dataclass(frozen=True, slots=True)
class ChainRaised(Event):
    multiplier: int


@dataclass(frozen=True, slots=True)
class ChainEnded(Event):
    links: int


class SpringFull(Event):
    """The mainspring has just been wound full."""


class AimBegan(Event):
    """Time slows, and the hand appears on the ball at this place."""


@dataclass(frozen=True, slots=True)
class Struck(Event):
    dx: float
    dy: float


class Missed(Event):
    """A life would be lost, but a full spring can still turn it back."""


class RewindBegan(Event):
    """The last seconds begin to run backwards."""


class RewindEnded(Event):
    """Play goes on from the earlier moment."""


class Encored(Event):
    """A hit struck again, on the beat."""


@dataclass(frozen=True, slots=True)
class Tolled(Event):
    """A ball rang."""

    radius: float


@dataclass(frozen=True, slots=True)
class UpgradeActed(Event):
    """An upgrade did something: along a line, within a ring, or else at this point."""

    upgrade: Upgrade
    to: tuple[float, float] | None = None
    radius: float = 0.0


class AidArrived(Event):
    """A dry spell earned the player more help."""


class BossWarned(Event):
    """The boss began to signal an attack."""


class BossFired(Event):
    """The boss let go a volley."""


class BeamFired(Event):
    """One of the boss's beams lit."""


class MissileBurst(Event):
    """One of the boss's shots landed, or was called off."""


class BossParried(Event):
    """A blow met the boss's armour."""


class BossChipped(Event):
    """A piece broke off the boss."""


class BossDazed(Event):
    """The boss dropped its guard."""


class BossHit(ScoreEvent):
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
class RoundCleared(ScoreEvent):
    """Its points are the sum of the tally."""

    number: int  # counted from 1
    seconds: float  # by the world's clock
    tally: tuple[TallyLine, ...] = ()

    @property
    def medals(self) -> frozenset[Medal]:
        return frozenset(line.medal for line in self.tally if line.won)


class GameOver(Event):
    """A player has no life left."""


class GameWon(Event):
    """A player cleared the pack's last round."""
