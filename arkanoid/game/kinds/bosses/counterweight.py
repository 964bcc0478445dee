"""The Counterweight, a pendulum whose shell opens only at the ends of its swing. It is beaten by timing.

A falling weight cracks it wherever it is, and jams it open.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, tau
from typing import Self

from arkanoid.game.state.field import BEAT_SECONDS, WIDTH
from arkanoid.game.state.levels.level import Difficulty
from arkanoid.game.state.world import World
from arkanoid.game.systems.enemies.attacks import Attack
from arkanoid.game.systems.enemies.bosses import Disc, Fighter, Reach, Stage
from arkanoid.motion import move_towards

PIVOT_X, PIVOT_Y = WIDTH / 2, 24.0
LENGTH = 276.0
RADIUS = 62.0
SWING_SECONDS = 12 * BEAT_SECONDS  # there and back
SWINGS = (0.55, 0.75, 1.0)  # radians to each side, in each phase
OPEN_BEYOND = (0.45, 0.55, 0.62)  # of the swing
WIDENING = 0.15  # radians a second
SHELL_SPEED = 6.0  # of its travel, a second
CRUSH_WOUNDS = 2
JAM_SECONDS = 4.0
_SIDEWAYS = LENGTH * sin(SWINGS[-1]) + RADIUS
REACH = Reach(PIVOT_X - _SIDEWAYS, 0.0, PIVOT_X + _SIDEWAYS, PIVOT_Y + LENGTH + RADIUS)


def _plummets(*lanes: float) -> Attack:
    return Attack(lanes, half_width=18.0)


@dataclass
class Counterweight(Fighter):
    swing: float = SWINGS[0]
    ajar: float = 0.0  # its shell, from 0 to 1

    stages = (
        Stage(6.0, (_plummets(0),)),
        Stage(4.5, (_plummets(0, 110),)),
        Stage(3.0, (_plummets(0, 110, 220), _plummets(0, 110, -330))),
    )

    @classmethod
    def enter(cls, difficulty: Difficulty) -> Self:
        y = PIVOT_Y + LENGTH
        return cls(PIVOT_X, y, PIVOT_X, y, difficulty.boss_health, difficulty.boss_health)

    def shape(self) -> Sequence[Disc]:
        return [Disc(self.x, self.y, RADIUS, soft=self.ajar > 0.3)]

    def move(self, world: World, since: float) -> None:
        dt, out = self.age - since, sin(tau * self.age / SWING_SECONDS)
        self.swing, _ = move_towards(self.swing, SWINGS[self.phase], WIDENING, dt)
        self.x, self.y = PIVOT_X + LENGTH * sin(self.swing * out), PIVOT_Y + LENGTH * cos(self.swing * out)
        self.ajar, _ = move_towards(self.ajar, float(abs(out) > OPEN_BEYOND[self.phase]), SHELL_SPEED, dt)
        if self.dazed:
            self.ajar = 1.0

    def muzzle(self, lane: float) -> tuple[float, float]:
        return lane, 0.0  # it shakes them from the ceiling

    def crush(self, world: World, x: float, y: float, owner: int) -> bool:
        """Once for each jam, however many bricks the weight has."""
        if self.dazed > JAM_SECONDS / 2:
            return False
        self.daze(world, JAM_SECONDS)
        return self.hurt(world, x, y, owner, CRUSH_WOUNDS)
