"""How a round stands, in a small record for each subject."""

from dataclasses import dataclass, field
from enum import IntEnum

from arkanoid.game.state.paddle import Upgrade


class Aid(IntEnum):
    NONE = 0
    NUDGE = 1  # rebounds turn a little, which breaks an orbit
    GUNS = 2  # the paddles shoot, hidden bricks show and healing stops
    DRILL = 3  # shots pass through every kind of wall


@dataclass(slots=True)
class AidMeter:
    level: Aid = Aid.NONE
    dry_seconds: float = 0.0


@dataclass(slots=True)
class Timing:
    real_seconds: float = 0.0  # as the player feels them: slow time and rewinds count in full
    tempo: float = 1.0  # of the world's time against real time
    freeze_seconds: float = 0.0  # real seconds for which time is yet to stand
    no_rewind_until: float = 0.0  # world time: no spring winds full until then


@dataclass(slots=True)
class Life:
    stopped: bool = False  # by a lost life, until the next serve, or by the end of the round
    serving: bool = True
    pace: float = 0.0  # 0 at the speed of a serve, 1 at top speed
    ceiling_touched: bool = False


@dataclass(slots=True)
class Progress:
    starting_bricks: int = 0  # breakable, as the round began
    misses: int = 0


@dataclass(slots=True)
class Hatching:
    seconds_left: float = 0.0  # until a nest next stirs
    disabled: bool = field(init=False, default=False, compare=False)  # by the player's choice


@dataclass(slots=True)
class UpgradeState:
    counts: dict[Upgrade, float] = field(default_factory=dict)  # towards each one's next act; all paddles share them
    strain: int = 0  # of the boss
    amounts: dict[Upgrade, int] = field(init=False, default_factory=dict)  # of each upgrade that any paddle has
