"""The events that a step reports. Hooks, the mode, the sound and the drawing all learn from them what has happened."""

from dataclasses import dataclass, field

from arkanoid.game.state.effects import CharmKind, Upgrade
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.grid import BrickKind
from arkanoid.game.state.tally import Medal, TallyLine


@dataclass(frozen=True, slots=True)
class Trigger:
    """A trigger is anything that a hook can react to: an event, or one of the points of a step in `triggers.py`."""

    owner: int | None = field(default=None, kw_only=True)  # the index of the paddle that caused it, if any did


@dataclass(frozen=True, slots=True)
class Event(Trigger):
    """An event is something that happened at a point of the field. Its hooks run once everything has moved."""

    x: float
    y: float


@dataclass(frozen=True, slots=True)
class ScoreEvent(Event):
    """This event is worth points. The mode decides how many of them are added to the score."""

    points: int  # already multiplied by the chain's multiplier
    link: int = field(default=0, kw_only=True)  # its place in the chain, from 1; 0 if it is not part of the chain


class Served(Event):
    """A ball left the paddle that held it."""


@dataclass(frozen=True, slots=True)
class PaddleHit(Event):
    """A ball bounced off a paddle, or off its echo."""

    grip: float = 0.0  # where on the paddle, from -1 at the left end to 1 at the right


class Relayed(ScoreEvent):
    """A paddle bounced its partner's ball, after that ball had done damage."""


class BallCaught(Event):
    """A ball stuck to a paddle."""


class WallHit(Event):
    """A ball rebounded from a side wall or the ceiling."""


class NetHit(Event):
    """A ball rebounded from the net below the paddles."""


class BallLost(Event):
    """A ball fell out of the field. Others may remain."""


@dataclass(frozen=True, slots=True)
class BrickHit(Event):
    """A brick was hit and still stands. The event is at its centre."""

    kind: BrickKind
    cell: int


@dataclass(frozen=True, slots=True)
class BrickBroken(ScoreEvent):
    """A brick was destroyed. The event is at its centre."""

    kind: BrickKind
    cell: int


class BrickGrown(Event):
    """A new brick appeared."""


class RebuildBegan(Event):
    """The destroyed bricks began to be laid again."""


class BrickHealed(Event):
    """A damaged brick healed by one hit."""


class Exploded(Event):
    """A blast destroyed the bricks around this point."""


@dataclass(frozen=True, slots=True)
class BellRang(Event):
    """A bell rang, which breaks the glass within a radius."""

    radius: float


class WeightDropped(Event):
    """A weight began to fall, because the last brick that it hung from was destroyed here."""


class WeightLanded(Event):
    """A falling weight burst."""


class ShutterMoved(Event):
    """A shutter opened or shut, or a moving brick turned edge-on so as not to crush a ball."""


@dataclass(frozen=True, slots=True)
class CharmCaught(ScoreEvent):
    """A paddle caught a charm."""

    kind: CharmKind


@dataclass(frozen=True, slots=True)
class CharmDropped(Event):
    """A charm began to fall."""

    kind: CharmKind


class ShotsFired(Event):
    """A paddle fired shots."""


@dataclass(frozen=True, slots=True)
class PestHatched(Event):
    """A pest came out of a nest."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class PestBroken(ScoreEvent):
    """A pest was destroyed."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class ChainRaised(Event):
    """The chain's multiplier went up."""

    multiplier: int


@dataclass(frozen=True, slots=True)
class ChainEnded(Event):
    """A chain of so many links ended."""

    links: int


class SpringFull(Event):
    """A paddle's spring became fully charged."""


class AimBegan(Event):
    """A player began to aim a strike: time slows, and a clock hand appears on the ball."""


class Swung(Event):
    """A paddle swung at a ball."""


class Pinned(Event):
    """A player pinned the place where a ball is."""


@dataclass(frozen=True, slots=True)
class Jumped(Event):
    """A ball jumped from here back to its pin."""

    to: tuple[float, float]


class MoveFailed(Event):
    """A swing met no ball, or the thread of a pin snapped."""


@dataclass(frozen=True, slots=True)
class Struck(Event):
    """A ball set off on a strike, in this direction."""

    dx: float
    dy: float


class Missed(Event):
    """A life would be lost, but a full spring still allows a rewind."""


class RewindBegan(Event):
    """The last seconds began to run backwards."""


class RewindEnded(Event):
    """Play goes on from the earlier moment."""


class ChimeGrew(Event):
    """A bounce gave a ball a chime, or renewed the one that it had."""


class Chimed(Event):
    """A ball's chime destroyed a brick, or damaged the boss, at this point."""


class Encored(Event):
    """An earlier hit on a brick was repeated on the beat."""


@dataclass(frozen=True, slots=True)
class Tolled(Event):
    """A ball rang like a bell, and destroyed the bricks within a radius."""

    radius: float


@dataclass(frozen=True, slots=True)
class UpgradeActed(Event):
    """An upgrade did something that the player should see: along a line, within a circle, or else at this point."""

    upgrade: Upgrade
    to: tuple[float, float] | None = None  # the other end of the line
    radius: float = 0.0  # of the circle


class AidArrived(Event):
    """The round has dragged on, so the player was given the next level of aid."""


class BossWarned(Event):
    """The boss began to signal an attack."""


class BossFired(Event):
    """The boss launched its missiles."""


class BeamFired(Event):
    """One of the boss's beams lit."""


class MissileBurst(Event):
    """One of the boss's missiles landed, or was called off."""


class PaddleDented(Event):
    """One of the boss's attacks hit a paddle, and wore it narrower in place of taking a life."""


class BossParried(Event):
    """The boss was hit, but not damaged."""


class BossChipped(Event):
    """A piece broke off the boss."""


class BossDazed(Event):
    """The boss dropped its guard."""


class BossHit(ScoreEvent):
    """The boss was damaged."""


class BossEnraged(Event):
    """The boss entered its next phase."""


class BossDefeated(Event):
    """The boss lost the last of its health."""


class ExtraLife(Event):
    """The player gained a life."""


class LifeLost(Event):
    """The last ball was lost, or the boss hit a paddle."""


class RoundStarted(Event):
    """A round began, or a player's next turn at one."""


@dataclass(frozen=True, slots=True)
class RoundCleared(ScoreEvent):
    """A round was won. The points are the sum of the tally's."""

    number: int  # counted from 1
    seconds: float  # of real time
    tally: tuple[TallyLine, ...] = ()

    @property
    def medals(self) -> frozenset[Medal]:
        return frozenset(line.medal for line in self.tally if line.won)


class GameOver(Event):
    """A player has no life left."""


class GameWon(Event):
    """A player cleared the last round."""
