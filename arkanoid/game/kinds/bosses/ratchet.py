"""The Ratchet: a train of cogs that crawls round a figure of eight. Only its tail is soft, so the player must chase it.

The other cogs throw a ball sideways with their teeth. But a strike on any of them damages the tail.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, copysign, cos, sin, tau
from typing import Self

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import BossChipped
from arkanoid.game.state.field import BEAT_SECONDS, WIDTH, Point
from arkanoid.game.state.levels.level import Difficulty
from arkanoid.game.state.world import Touch, World
from arkanoid.game.systems.enemies.attacks import Attack
from arkanoid.game.systems.enemies.bosses import Disc, Fighter, Reach, Stage, is_strike
from arkanoid.motion import ease_in_out

COGS = 6  # at full health, counting the head
RADIUS = 42.0  # px
PITCH = 78.0  # px of track from one cog to the next, so that their teeth mesh
LOOP_RADIUS = 132.0  # of each half of the track
CROSSING_X, CROSSING_Y = WIDTH / 2, 204.0  # where the two halves meet
STEP_LENGTHS = (20.0, 28.0, 40.0)  # the px that it crawls on each beat, in each phase
STEP_SHARE = 0.6  # it moves for this share of each beat, and stands for the rest
THROW = 0.45  # the sideways push that a cog's teeth give a ball, as a share of the ball's speed
MISSILE_SPACING = 56  # px
REACH = Reach(
    CROSSING_X - 2 * LOOP_RADIUS - RADIUS,
    CROSSING_Y - LOOP_RADIUS - RADIUS,
    CROSSING_X + 2 * LOOP_RADIUS + RADIUS,
    CROSSING_Y + LOOP_RADIUS + RADIUS,
)


def track(distance: float) -> Point:
    """Return the point that lies so far along the figure of eight, which starts at its crossing."""
    loops, angle = divmod(distance / LOOP_RADIUS, tau)
    side = -1 if loops % 2 else 1
    return CROSSING_X + side * LOOP_RADIUS * (1 - cos(angle)), CROSSING_Y - LOOP_RADIUS * sin(angle)


def steps_taken(age: float) -> float:
    """Return how many steps the boss has crawled at an age, with a fraction for the step that is under way."""
    beats, share_of_beat = divmod(age / BEAT_SECONDS, 1)
    return beats + ease_in_out(min(share_of_beat / STEP_SHARE, 1.0))


def spin(cog: int) -> int:
    """Return 1 if a cog turns clockwise, and -1 if not. The head is cog 0, and each turns the next the other way."""
    return -1 if cog % 2 else 1


def _missiles(count: int) -> Attack:
    return Attack(tuple(range(0, MISSILE_SPACING * count, MISSILE_SPACING)), half_width=14.0)


@dataclass
class Ratchet(Fighter):
    """This is the Ratchet in play. Its position is that of its head."""

    crawled: float = 2.5 * PITCH  # how far along the track its head is, in px

    stages = (
        Stage(4.0, (_missiles(2),)),
        Stage(2.5, (_missiles(4),)),
        Stage(1.5, (_missiles(16), _missiles(4))),
    )

    @classmethod
    def enter(cls, difficulty: Difficulty) -> Self:
        """Make the boss for a new round."""
        x, y = track(cls.crawled)
        return cls(x, y, x, y, difficulty.boss_health, difficulty.boss_health)

    @property
    def cogs(self) -> int:
        """How many cogs are left. They break off the tail as its health falls."""
        return max(ceil(COGS * self.health / self.max_health), 1)

    def shape(self) -> Sequence[Disc]:
        """Return a disc for each cog, from the head to the tail. While the boss is dazed, all of them are soft."""
        tail = self.cogs - 1
        return [
            Disc(*track(self.crawled - cog * PITCH), RADIUS, soft=cog == tail or self.dazed > 0)
            for cog in range(tail + 1)
        ]

    def move(self, world: World, since: float) -> None:
        self.crawled += STEP_LENGTHS[self.phase] * (steps_taken(self.age) - steps_taken(since))
        self.x, self.y = track(self.crawled)

    def parry(self, world: World, x: float, y: float, owner: int) -> bool:
        """Take a hit on an armoured cog. A strike is passed down the train, and damages the tail."""
        if is_strike(world, x, y):
            tail = self.discs[-1]
            return self.take_damage(world, tail.x, tail.y, owner, 1)
        return super().parry(world, x, y, owner)

    def take_damage(self, world: World, x: float, y: float, owner: int, damage: int) -> bool:
        """Lose health as any fighter does, and report each cog that breaks off."""
        old_cogs = self.discs
        was_damaged = super().take_damage(world, x, y, owner, damage)
        world.events += [BossChipped(cog.x, cog.y, owner=owner) for cog in old_cogs[self.cogs :]]
        return was_damaged

    def deflect(self, world: World, ball: Ball, touch: Touch) -> None:
        """Rebound a ball. An armoured cog also throws it the way that its teeth are moving."""
        super().deflect(world, ball, touch)
        if not touch.soft and (cog := self.disc_at(world, ball.x, ball.y)):
            throw = copysign(THROW, spin(self.discs.index(cog)))
            ball.head(ball.dx - throw * touch.ny, ball.dy + throw * touch.nx)
