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
    wear: float = 0.0  # the share of their width that the paddles have lost
    dents: int = 0  # how many of a boss's attacks the paddles have survived


@dataclass(slots=True)
class Progress:
    """These are the counts that a round is measured by."""

    starting_bricks: int = 0  # the breakable bricks that it began with, counting the spare ones
    spare_bricks: int = 0  # those that are still to be laid, where others have been destroyed
    misses: int = 0  # the lives lost in it
    advanced_at: float = 0.0  # the world's time when a brick was last destroyed, or the boss damaged
    rewinds: int = 0
    most_balls: int = 0  # that were in play at once


@dataclass(slots=True)
class Idleness:
    """This says for how long the players have done nothing. It is kept only where a rule punishes that."""

    seconds: float = 0.0
    controls: list[tuple[float, float | None, bool]] = field(default_factory=list)  # of each paddle, in that time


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


@dataclass(frozen=True, slots=True)
class Earned:
    """This is what one upgrade has done for the player."""

    points: int = 0
    bricks: int = 0  # that it destroyed
    saves: int = 0  # balls that would have fallen out without it
    times: int = 0  # how often it acted

    def __add__(self, other: "Earned") -> "Earned":
        return Earned(
            self.points + other.points, self.bricks + other.bricks, self.saves + other.saves, self.times + other.times
        )


@dataclass(slots=True)
class Stance:
    """A stance says how one paddle has been moving, for the upgrades that reward standing still or swinging."""

    resting_x: float  # it has stayed near this place
    resting_since: float  # since this time of the world
    side: int = 0  # the side of the field that it last visited: -1 for the left, 1 for the right, 0 for neither yet
    swung_at: float | None = None  # the world's time at its last swing
    widths: dict[str, float] = field(default_factory=dict)  # by which each upgrade multiplies its width just now


@dataclass(slots=True)
class UpgradeState:
    """This is what upgrades remember during a round. All paddles share it. An upgrade is named here by its key."""

    counts: dict[str, float] = field(default_factory=dict)  # the one number that each may remember
    earned: dict[str, Earned] = field(default_factory=dict)
    stances: dict[int, Stance] = field(default_factory=dict)  # by the index of the paddle
    ball_speeds: dict[str, float] = field(default_factory=dict)  # by which each multiplies the balls' speed just now
    kegs: dict[int, str] = field(default_factory=dict)  # the upgrade that laid the powder keg in a cell
    damage_to_boss: int = 0  # damage from upgrades that is still too little to cost the boss any health
    # The amount of each upgrade and combo that any paddle has. `World.update_traits` works it out.
    amounts: dict[Upgrade, int] = field(init=False, default_factory=dict)
