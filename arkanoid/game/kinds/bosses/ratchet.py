"""The Ratchet, a train of cogs that crawls round a figure of eight. It is beaten by pursuit, from the tail.

The other cogs throw a ball along their teeth. A strike on one of them is driven down the train to the tail.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, copysign, cos, sin, tau
from typing import Self

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import BossChipped
from arkanoid.game.state.field import BEAT_SECONDS, WIDTH
from arkanoid.game.state.levels.level import Difficulty
from arkanoid.game.state.world import Touch, World
from arkanoid.game.systems.enemies.attacks import Attack
from arkanoid.game.systems.enemies.bosses import Disc, Fighter, Reach, Stage, is_strike
from arkanoid.motion import ease_in_out

COGS = 6  # with the head
RADIUS = 42.0
PITCH = 78.0  # px of track between cogs, so that their teeth mesh
LOOP = 132.0  # the radius of each half of the track
CROSSING_X, CROSSING_Y = WIDTH / 2, 204.0
STRIDES = (20.0, 28.0, 40.0)  # px a beat, in each phase
STRIDE_SHARE = 0.6  # of a beat; it stands for the rest
THROW = 0.45  # of a ball's speed, along the teeth
REACH = Reach(
    CROSSING_X - 2 * LOOP - RADIUS,
    CROSSING_Y - LOOP - RADIUS,
    CROSSING_X + 2 * LOOP + RADIUS,
    CROSSING_Y + LOOP + RADIUS,
)


def track(distance: float) -> tuple[float, float]:
    laps, angle = divmod(distance / LOOP, tau)
    return CROSSING_X + (-1 if laps % 2 else 1) * LOOP * (1 - cos(angle)), CROSSING_Y - LOOP * sin(angle)


def strides(age: float) -> float:
    beats, rest = divmod(age / BEAT_SECONDS, 1)
    return beats + ease_in_out(min(rest / STRIDE_SHARE, 1.0))


def spin(cog: int) -> int:
    """1 for clockwise. Each drives the next the other way."""
    return -1 if cog % 2 else 1


def _burrs(count: int) -> Attack:
    return Attack(tuple(range(0, 56 * count, 56)), half_width=14.0)


@dataclass
class Ratchet(Fighter):
    crawled: float = 2.5 * PITCH  # px of track, by the head

    stages = (Stage(4.0, (_burrs(2),)), Stage(2.5, (_burrs(4),)), Stage(1.5, (_burrs(16), _burrs(4))))

    @classmethod
    def enter(cls, difficulty: Difficulty) -> Self:
        x, y = track(cls.crawled)
        return cls(x, y, x, y, difficulty.boss_health, difficulty.boss_health)

    @property
    def cogs(self) -> int:
        return max(ceil(COGS * self.health / self.max_health), 1)

    def shape(self) -> Sequence[Disc]:
        cogs = self.cogs
        return [Disc(*track(self.crawled - n * PITCH), RADIUS, n == cogs - 1 or self.dazed > 0) for n in range(cogs)]

    def move(self, world: World, since: float) -> None:
        self.crawled += STRIDES[self.phase] * (strides(self.age) - strides(since))
        self.x, self.y = track(self.crawled)

    def parry(self, world: World, x: float, y: float, owner: int) -> bool:
        tail = self.discs[-1]
        if is_strike(world, x, y):
            return self.hurt(world, tail.x, tail.y, owner, 1)
        return super().parry(world, x, y, owner)

    def hurt(self, world: World, x: float, y: float, owner: int, wounds: int) -> bool:
        before, wounded = self.discs, super().hurt(world, x, y, owner, wounds)
        world.events += [BossChipped(cog.x, cog.y, owner=owner) for cog in before[self.cogs :]]
        return wounded

    def deflect(self, world: World, ball: Ball, touch: Touch) -> None:
        super().deflect(world, ball, touch)
        if not touch.soft and (cog := self.disc_at(world, ball.x, ball.y)):
            throw = copysign(THROW, spin(self.discs.index(cog)))
            ball.head(ball.dx - throw * touch.ny, ball.dy + throw * touch.nx)
