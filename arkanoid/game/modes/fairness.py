"""What makes a game count as assisted: an assist that the player chose, a gain from pausing, or running too slowly.

A record that is set in an assisted game bears a mark, and never pushes an unmarked record out.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_TOP
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World


class Assists(NamedTuple):
    """An assist is an option that makes play easier."""

    slower: bool = False
    landing_marker: bool = False
    no_pests: bool = False


UNASSISTED = Assists()

FREE_PAUSES = 3.0  # so that a slip of the finger after a real pause brings no warning
PAUSE_REFILL_SECONDS = 15.0  # The slow starts after pauses then take 1.5% of the time at most.
FREE_LATE_PAUSES = 2.0  # so that a doorbell at a bad moment brings no warning
LATE_PAUSE_REFILL_SECONDS = 300.0
LATE_SECONDS = 0.5  # A pause is late if a miss is this near. After an earlier one, the slow start ends in time.
LOWEST_CATCH = PADDLE_TOP + PADDLE_HEIGHT / 2  # Down to here, the end of a paddle can still scoop a ball up.


@dataclass(slots=True)
class FreePauses:
    """This counts how often a player may still pause without a mark. A count is below zero after one pause too many.

    A pause gives time to think and a slow start. That is worth little now and then, but much when it is done all the
    time or just before a miss.
    """

    total: float = FREE_PAUSES
    late: float = FREE_LATE_PAUSES  # those that may come just before a miss
    catch_marks: bool = False  # whether the ball that is falling now was about to be missed when play was paused

    @property
    def overdrawn(self) -> bool:
        return self.total < 0 or self.late < 0

    def use(self, world: World) -> None:
        """Count one pause, and one late pause too if a miss is near."""
        self.total -= 1
        if miss_is_near(world):
            self.late -= 1

    def refill(self, seconds_of_play: float) -> None:
        """Give back a part of each kind of pause for this much play, up to the full allowance."""
        if self.total < FREE_PAUSES:
            self.total = min(self.total + seconds_of_play / PAUSE_REFILL_SECONDS, FREE_PAUSES)
        if self.late < FREE_LATE_PAUSES:
            self.late = min(self.late + seconds_of_play / LATE_PAUSE_REFILL_SECONDS, FREE_LATE_PAUSES)


def miss_is_near(world: World) -> bool:
    """Return whether every ball that could still be saved is about to come down where no paddle is."""
    balls = _balls_in_reach(world)
    return bool(balls) and all(_comes_down_beside_paddles(world, ball) for ball in balls)


def miss_is_coming(world: World) -> bool:
    """Return whether a miss is near, and no paddle is moving fast enough to prevent it."""
    if not miss_is_near(world):
        return False
    return not any(_arrives_in_time(world, paddle, ball) for paddle in world.paddles for ball in _balls_in_reach(world))


def _balls_in_reach(world: World) -> list[Ball]:
    """Return the balls that have not yet fallen past the paddles."""
    return [ball for ball in world.balls if ball.dy < 0 or ball.y <= LOWEST_CATCH]


def _comes_down_beside_paddles(world: World, ball: Ball) -> bool:
    """Return whether a ball will be level with the paddles within `LATE_SECONDS`, where none of them is now."""
    if ball.held or ball.dy < 0:
        return False
    distance, x = ball.landing(world.ball_radius)
    if distance > LATE_SECONDS * world.ball_speed:
        return False
    return all(abs(x - paddle.x) > paddle.width / 2 + world.ball_radius for paddle in world.paddles)


def _arrives_in_time(world: World, paddle: Paddle, ball: Ball) -> bool:
    """Return whether a paddle gets under a falling ball, if both go on as they did in the last step."""
    distance, x = ball.landing(world.ball_radius)
    ball_step = math.dist((ball.prev_x, ball.prev_y), (ball.x, ball.y))
    if distance <= 0 or not ball_step:
        return False
    towards_ball = math.copysign(1, x - paddle.x)
    paddle_step = (paddle.x - paddle.prev_x) * towards_ball
    gap = abs(x - paddle.x) - paddle.width / 2 - world.ball_radius
    return paddle_step * distance / ball_step >= gap


LEAST_SPEED = 0.95  # of real time. A display that is a little slower than it says stays above this.
LAG_WARNING_SECONDS = 0.5  # A loop that makes up for its hitches is never this far behind.
MOST_LAG_SECONDS = 1.5


class Lag:
    """This counts the seconds that a game has lost by running below `LEAST_SPEED`. Running faster wins them back.

    It is needed because a slow game is an easy one, whatever the cause.
    """

    def __init__(self) -> None:
        self._seconds = 0.0
        self._warned = False

    def add_real_time(self, seconds: float) -> None:
        """Count time that has really passed, in which the game should have moved on."""
        self._seconds += seconds * LEAST_SPEED

    def add_game_time(self, seconds: float) -> None:
        """Count the time that the loop gave to the game. Running fast saves up nothing for later."""
        self._seconds = max(self._seconds - seconds, 0.0)

    def take_warning(self) -> bool:
        """Return whether to warn the player now. That is once, until the game has caught up again."""
        if self._seconds == 0:
            self._warned = False
        if self._warned or self._seconds < LAG_WARNING_SECONDS:
            return False
        self._warned = True
        return True

    def take_excess(self) -> bool:
        """Return whether the game has fallen too far behind. The count then starts again from the warning."""
        if self._seconds < MOST_LAG_SECONDS:
            return False
        self._seconds = LAG_WARNING_SECONDS
        return True
