"""The model players. None is fitted to real ones."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Skill:
    delay_seconds: float  # from seeing to acting
    error_seconds: float  # of its timing; and its guess at a landing is off by what the ball covers in this time
    aiming_share: float  # the share of the paddle that it will aim with
    aims: bool = True  # or else it meets the ball, and lets the mainspring go, at random
    strikes: bool = True  # or else it leaves the mainspring alone


PERFECT = Skill(0.0, 0.0, 0.85)
HUMAN = Skill(0.2, 0.04, 0.5)
AIMLESS = Skill(0.2, 0.04, 0.5, aims=False)

SKILLS = {"perfect": PERFECT, "human": HUMAN, "aimless": AIMLESS}
