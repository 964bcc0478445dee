"""These are the levels of skill at which the autopilot can play. None of them is fitted to real players."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Skill:
    """A skill says how quickly and how exactly a pilot plays, and which moves it uses."""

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


PERFECT = Skill(delay_seconds=0.0, error_seconds=0.0, aiming_share=0.85)
HUMAN = Skill(delay_seconds=0.2, error_seconds=0.04, aiming_share=0.5)
AIMLESS = Skill(delay_seconds=0.2, error_seconds=0.04, aiming_share=0.5, aims=False)

SKILLS = {"perfect": PERFECT, "human": HUMAN, "aimless": AIMLESS}
