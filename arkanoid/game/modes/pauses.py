"""How often a player may pause without a mark.

A pause gives time to think and a slow start. That is worth little now and then, but much when it is done all the time
or just before a miss.
"""

from dataclasses import dataclass

from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.world import World

FREE_PAUSES = 3.0  # so that a slip of the finger after a real pause brings no warning
PAUSE_REFILL_SECONDS = 15.0  # the slow starts then take 1.5% of the time at most
FREE_LATE_PAUSES = 2.0  # so that a doorbell at a bad moment brings no warning
LATE_PAUSE_REFILL_SECONDS = 300.0
LATE_SECONDS = 0.5  # before a miss; the slow start after any earlier pause is over before the ball arrives


@dataclass(slots=True)
class FreePauses:
    """The pauses that a player has in hand. A count is below zero after one pause too many."""

    total: float = FREE_PAUSES
    late: float = FREE_LATE_PAUSES  # those that may come just before a miss

    @property
    def overdrawn(self) -> bool:
        return self.total < 0 or self.late < 0

    def use(self, world: World) -> None:
        self.total -= 1
        if miss_is_near(world):
            self.late -= 1

    def refill(self, seconds_of_play: float) -> None:
        if self.total < FREE_PAUSES:
            self.total = min(self.total + seconds_of_play / PAUSE_REFILL_SECONDS, FREE_PAUSES)
        if self.late < FREE_LATE_PAUSES:
            self.late = min(self.late + seconds_of_play / LATE_PAUSE_REFILL_SECONDS, FREE_LATE_PAUSES)


def miss_is_near(world: World) -> bool:
    """Return whether the last ball is about to come down where no paddle is."""
    if len(world.balls) != 1:
        return False
    ball = world.balls[0]
    if ball.held or ball.dy < 0 or ball.y > PADDLE_TOP:
        return False
    distance, x = ball.landing(world.ball_radius)
    if distance > LATE_SECONDS * world.ball_speed:
        return False
    return all(abs(x - paddle.x) > paddle.width / 2 + world.ball_radius for paddle in world.paddles)
