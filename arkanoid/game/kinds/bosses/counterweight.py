"""The Counterweight: a pendulum whose shell opens only at the ends of its swing, so the player must time each hit.

A falling weight damages it wherever it is, and jams its shell open.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, tau
from typing import Self

from arkanoid.game.state.field import BEAT_SECONDS, WIDTH, Point
from arkanoid.game.state.levels.level import Difficulty
from arkanoid.game.state.world import World
from arkanoid.game.systems.enemies.attacks import Attack
from arkanoid.game.systems.enemies.bosses import Disc, Fighter, Reach, Stage
from arkanoid.motion import move_towards

PIVOT_X, PIVOT_Y = WIDTH / 2, 24.0
LENGTH = 276.0  # px
RADIUS = 62.0
SWING_SECONDS = 12 * BEAT_SECONDS  # there and back
SWINGS = (0.55, 0.75, 1.0)  # radians to each side, in each phase
WIDENING = 0.15  # radians per second, at which the swing grows to that of a new phase
OPEN_BEYOND = (0.45, 0.55, 0.62)  # in each phase, the shell opens beyond this share of the swing
SHELL_SPEED = 6.0  # whole openings per second
SOFT_BEYOND = 0.3  # a hit does damage once the shell is this far open
CRUSH_DAMAGE = 2
JAM_SECONDS = 4.0
_HALF_WIDTH = LENGTH * sin(SWINGS[-1]) + RADIUS
REACH = Reach(PIVOT_X - _HALF_WIDTH, 0.0, PIVOT_X + _HALF_WIDTH, PIVOT_Y + LENGTH + RADIUS)


def _missiles(*lanes: float) -> Attack:
    return Attack(lanes, half_width=18.0)


@dataclass
class Counterweight(Fighter):
    """This is the Counterweight in play. Its body is one disc, at the end of the pendulum."""

    swing: float = SWINGS[0]  # radians to each side
    ajar: float = 0.0  # how far its shell is open, from 0 to 1

    stages = (
        Stage(6.0, (_missiles(0),)),
        Stage(4.5, (_missiles(0, 110),)),
        Stage(3.0, (_missiles(0, 110, 220), _missiles(0, 110, -330))),
    )

    @classmethod
    def enter(cls, difficulty: Difficulty) -> Self:
        """Make the boss for a new round, hanging straight down."""
        y = PIVOT_Y + LENGTH
        return cls(PIVOT_X, y, PIVOT_X, y, difficulty.boss_health, difficulty.boss_health)

    def shape(self) -> Sequence[Disc]:
        return [Disc(self.x, self.y, RADIUS, soft=self.ajar > SOFT_BEYOND)]

    def move(self, world: World, since: float) -> None:
        """Swing on, and open the shell near either end. While the boss is dazed, the shell stays wide open."""
        dt = self.age - since
        share_of_swing = sin(tau * self.age / SWING_SECONDS)
        self.swing, _ = move_towards(self.swing, SWINGS[self.phase], WIDENING, dt)
        angle = self.swing * share_of_swing
        self.x, self.y = PIVOT_X + LENGTH * sin(angle), PIVOT_Y + LENGTH * cos(angle)
        is_near_end = abs(share_of_swing) > OPEN_BEYOND[self.phase]
        self.ajar, _ = move_towards(self.ajar, 1.0 if is_near_end else 0.0, SHELL_SPEED, dt)
        if self.dazed:
            self.ajar = 1.0

    def muzzle(self, lane: float) -> Point:
        """Return the top of the lane, because this boss shakes its missiles from the ceiling."""
        return lane, 0.0

    def crush(self, world: World, x: float, y: float, owner: int) -> bool:
        """Take damage from a falling weight, and jam open. A fresh jam ignores the same weight's other bricks."""
        if self.dazed > JAM_SECONDS / 2:
            return False
        self.daze(world, JAM_SECONDS)
        return self.take_damage(world, x, y, owner, CRUSH_DAMAGE)
