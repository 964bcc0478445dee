"""This module shares the balls out between two pilots who play together.

Each pilot works the same answer out from the world, so they need not tell each other anything.
"""

from functools import partial
from typing import NamedTuple

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import PADDLE_SPEED, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World

REST_SECONDS = 0.3  # A pilot wants this long between two bounces, besides the time to travel.
FROZEN_SECONDS = 1.0  # A frozen paddle counts as this much later at any place that it would have to move to.
CLEARANCE = 30.0  # A pilot keeps its paddle this many pixels from where its partner will meet a ball.


class Duties(NamedTuple):
    """Duties are the balls that one paddle must meet, and the x of its partner's next bounce, if it has one."""

    balls: list[Ball]
    partner_x: float | None


class _Falling(NamedTuple):
    """This is a falling ball, with the distance that it has left to fly and the x at which it will land."""

    distance: float
    x: float
    ball: Ball


class _Free(NamedTuple):
    """This says in how many seconds a paddle will be done with the balls that it has so far, and where it will be."""

    seconds: float
    x: float


def share_balls(world: World, paddle: Paddle) -> Duties:
    """Return this paddle's duties. A paddle that plays alone has every ball.

    A ball goes to the paddle that did not send it, because that makes a relay. It goes back to its sender only if the
    sender would be less late for it.
    """
    if len(world.paddles) == 1:
        return Duties(world.balls, None)
    flying = [ball for ball in world.balls if not ball.held and ball.y <= PADDLE_TOP]
    own_balls = [ball for ball in flying if ball.dy < 0 and ball.owner != paddle.index]
    falling = [_Falling(*ball.landing(world.ball_radius), ball) for ball in flying if ball.dy > 0]
    free = [_Free(0.0, each.x) for each in world.paddles]
    partner_x = None
    for distance, x, ball in sorted(falling, key=lambda each: each.distance):
        seconds = distance / world.ball_speed
        sender = world.paddles[ball.owner]
        receiver = world.paddles[1 - ball.owner]
        taker = min(receiver, sender, key=partial(_lateness, free, seconds, x))
        free[taker.index] = _Free(seconds + REST_SECONDS, x)
        if taker is paddle:
            own_balls.append(ball)
        elif partner_x is None:
            partner_x = x
    return Duties(own_balls, partner_x)


def _lateness(free: list[_Free], seconds: float, x: float, paddle: Paddle) -> float:
    """Return by how many seconds a paddle would be late for a ball that lands at `x` in `seconds`, or 0 if in time."""
    start = free[paddle.index]
    travel = max(abs(x - start.x) - paddle.width / 2, 0)
    arrival = start.seconds + travel / PADDLE_SPEED
    if travel and paddle.traits.body.frozen:
        arrival += FROZEN_SECONDS
    return max(arrival - seconds, 0)


def stand_aside(paddle: Paddle, goal: float, partner_x: float) -> float:
    """Return where to wait so that the partner can meet a ball at `partner_x`.

    That is `goal` if it is clear of the ball, and otherwise the side of the ball that is nearer to this paddle.
    """
    half_width = paddle.width / 2
    room = half_width + CLEARANCE
    if abs(goal - partner_x) >= room:
        return goal
    sides = [x for x in (partner_x - room, partner_x + room) if half_width <= x <= WIDTH - half_width]
    return min(sides, key=lambda x: abs(x - paddle.x))
