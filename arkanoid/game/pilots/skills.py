"""These are the levels of skill at which pilots play. None of them is fitted to real players."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Skill:
    """A skill says how quickly and how exactly the autopilot plays, and which moves it uses."""

    # This long passes between seeing and acting.
    delay_seconds: float
    # Its timing is off by about this much. It also misjudges a landing by as far as the ball flies in this time.
    error_seconds: float
    # It aims with this share of the paddle, around the middle. Nearer the ends, a small error would be a miss.
    aiming_share: float
    # A pilot that does not aim bounces the ball, and strikes it, in random directions.
    aims: bool = True
    # A pilot that does not strike never uses the spring, and so it does not rewind either.
    strikes: bool = True


@dataclass(frozen=True, slots=True)
class Limits:
    """Limits say how well the model of a person plays. Each error is a standard deviation."""

    delay_seconds: float  # between seeing and acting
    landing_error: float  # in px, for a ball of the usual speed
    slant_error: float  # a further error, as a share of the way that the ball has yet to fly sideways
    hand_speed: float  # px/s
    hand_error: float  # as a share of each move
    balls_watched: int
    aiming_share: float  # of the paddle, around the middle; at 0 it only tries to meet the ball
    eagerness: float  # about how many times a second it would begin a strike, while the spring allows one
    release_error_seconds: float  # in letting go of a strike
    rewind_chance: float  # that it rewinds a miss, when it can
    dodge_chance: float  # that it tries to dodge a boss's attack
    charm_chance: float  # that it bothers to catch a good charm, or to avoid a bad one


PERFECT = Skill(delay_seconds=0.0, error_seconds=0.0, aiming_share=0.85)
AIMLESS = Skill(delay_seconds=0.2, error_seconds=0.04, aiming_share=0.5, aims=False)

NOVICE = Limits(
    delay_seconds=0.25,
    landing_error=17.0,
    slant_error=0.16,
    hand_speed=1300.0,
    hand_error=0.12,
    balls_watched=1,
    aiming_share=0.0,
    eagerness=0.12,
    release_error_seconds=0.11,
    rewind_chance=0.6,
    dodge_chance=0.65,
    charm_chance=0.3,
)
HUMAN = Limits(
    delay_seconds=0.225,
    landing_error=12.0,
    slant_error=0.11,
    hand_speed=1900.0,
    hand_error=0.09,
    balls_watched=2,
    aiming_share=0.5,
    eagerness=0.5,
    release_error_seconds=0.07,
    rewind_chance=0.9,
    dodge_chance=0.87,
    charm_chance=0.6,
)
EXPERT = Limits(
    delay_seconds=0.2,
    landing_error=7.0,
    slant_error=0.07,
    hand_speed=2600.0,
    hand_error=0.06,
    balls_watched=3,
    aiming_share=0.72,
    eagerness=3.0,
    release_error_seconds=0.04,
    rewind_chance=1.0,
    dodge_chance=0.97,
    charm_chance=0.9,
)

SKILLS: dict[str, Skill | Limits] = {
    "perfect": PERFECT,
    "expert": EXPERT,
    "human": HUMAN,
    "novice": NOVICE,
    "aimless": AIMLESS,
}
