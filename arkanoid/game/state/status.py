"""How a round stands. The world has one of these small records for each subject."""

from dataclasses import dataclass, field
from enum import IntEnum

from arkanoid.game.state.effects import Upgrade


@dataclass(slots=True)
class Timing:
    """This relates the world's time to real time, which is time as the player feels it."""

    real_seconds: float = 0.0  # since the round began; slowed time and rewinds count in full
    tempo: float = 1.0  # how fast the world's time runs, as a share of real time
    freeze_seconds: float = 0.0  # the real seconds for which the world is still to stand still, as a strike begins
    # No spring can fill before the world's time reaches this. Otherwise one miss could be rewound for ever.
    no_rewind_until: float = 0.0


@dataclass(slots=True)
class Life:
    """This is the state of the life in play. It starts afresh at each serve."""

    stopped: bool = False  # the life was lost, or the round was won
    serving: bool = True  # no ball has been launched yet
    pace: float = 0.0  # the balls' speed, from 0 for that of a serve to 1 for the top speed
    ceiling_touched: bool = False


@dataclass(slots=True)
class Progress:
    """These are the counts that a round is measured by."""

    starting_bricks: int = 0  # the breakable bricks that it began with
    misses: int = 0  # the lives lost in it


@dataclass(slots=True)
class Hatching:
    """This says when a nest will next hatch a pest."""

    seconds_left: float = 0.0
    disabled: bool = field(init=False, default=False, compare=False)  # the player has turned pests off


class Aid(IntEnum):
    """Aid is what the game lends, unasked, when a round drags on. Each level includes those before it.

    It is not an assist: an assist is an option that the player chooses, and that marks the records.
    """

    NONE = 0
    NUDGE = 1  # rebounds turn a little, which frees a ball that is going round in a loop
    GUNS = 2  # the paddles shoot, hidden bricks show, and bricks stop healing
    DRILL = 3  # shots pass through unbreakable bricks
    CRUMBLE = 4  # the bricks break by themselves, or the boss loses health


@dataclass(slots=True)
class AidMeter:
    """This holds the aid that is in force, and how near the next level of it is."""

    level: Aid = Aid.NONE
    dry_seconds: float = 0.0  # time in play, less an allowance for each useful hit
    stuck_seconds: float = 0.0  # for which shots have drilled, and yet the round has come no nearer to its end
    stuck_at_share: float = 0.0  # the share of the round that has been left for all that time


@dataclass(slots=True)
class UpgradeState:
    """This is what upgrades remember during a round. All paddles share it."""

    counts: dict[Upgrade, float] = field(default_factory=dict)  # how far each has counted towards its next action
    damage_to_boss: int = 0  # damage from upgrades that is still too little to cost the boss any health
    # The amount of each upgrade that any paddle has. `World.update_traits` works it out.
    amounts: dict[Upgrade, int] = field(init=False, default_factory=dict)
