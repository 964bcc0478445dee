"""Pinning: a press pins the place where a ball is, and letting go sends the ball back there, on a strike.

A thread joins the pin to the ball. The longer that is, the stronger the strike. It snaps if the ball comes down to the
paddles first. Only a jump uses the spring.
"""

from math import dist, pi

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import Jumped, MoveFailed, Pinned
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import Pin
from arkanoid.game.state.world import World
from arkanoid.game.systems.collision import SKIN
from arkanoid.game.systems.moves.homing import direction_to, home_in
from arkanoid.game.systems.spring import FREEZE_SECONDS, aimed_ball, begin_strike, pay_for_strike, stop_aiming

PIN_REACH = 130.0  # px: from the pin, the ball turns to a target that is this near
KNOT_GAP = 110.0  # px of thread for each knot; it needs one knot to jump, and each adds a brick to the strike


def begin(world: World, paddle: Paddle) -> None:
    """Pin the highest of the paddle's own balls, which is the one that is among the bricks.

    A ball that has neither landed nor done damage since the last jump is left out. Otherwise jumps alone could keep it
    up for ever, as the spring charges by itself between chains.
    """
    spring = paddle.spring
    own = [ball for ball in world.balls if ball.owner == paddle.index and _is_above_paddles(world, ball)]
    allowed = [ball for ball in own if ball.idle < world.time - spring.jumped_at]
    if ball := min(allowed, key=lambda ball: ball.y, default=None):
        spring.pressed_for = None
        spring.in_move = True
        spring.pin = Pin(ball.x, ball.y)
        ball.aimed_by = paddle.index
        world.events.append(Pinned(ball.x, ball.y, owner=paddle.index))


def go_on(world: World, paddle: Paddle, down: bool, dt: float) -> None:
    """Snap the thread if the ball has come down or is gone, and otherwise jump when the player lets go."""
    pin = paddle.spring.pin
    ball = aimed_ball(world, paddle)
    if pin is None or ball is None or not _is_above_paddles(world, ball):
        _snap(world, paddle)
    elif not down and knots(pin, ball):
        _jump(world, paddle, ball, pin)
    elif not down:
        _snap(world, paddle)


def meet_ball(world: World, paddle: Paddle, ball: Ball, grip: float) -> None:
    if ball.aimed_by is not None:
        _snap(world, world.paddles[ball.aimed_by])


def knots(pin: Pin, ball: Ball) -> int:
    """Return how many knots there are in the thread from a pin to its ball."""
    return int(dist(pin, (ball.x, ball.y)) / KNOT_GAP)


def _is_above_paddles(world: World, ball: Ball) -> bool:
    return not ball.held and ball.y <= PADDLE_TOP - world.ball_radius


def _snap(world: World, paddle: Paddle) -> None:
    if pin := paddle.spring.pin:
        world.events.append(MoveFailed(*pin, owner=paddle.index))
    stop_aiming(world, paddle)


def _jump(world: World, paddle: Paddle, ball: Ball, pin: Pin) -> None:
    """Send a ball on a strike along its thread. It skips to the pin, unless a brick has since come into that place.

    It leaves upwards even if the pin is below it. Otherwise it would go back to a paddle that need never move.
    """
    stop_aiming(world, paddle)
    pay_for_strike(world, paddle)
    paddle.spring.jumped_at = world.time
    extra_power = knots(pin, ball)
    ball.dx, dy = direction_to(ball, pin)
    ball.dy = -abs(dy)
    if not world.grid.is_occupied(*pin, world.ball_radius - 2 * SKIN):
        world.events.append(Jumped(ball.x, ball.y, pin, owner=paddle.index))
        ball.place(*pin)
        home_in(world, ball, PIN_REACH, most_turn=pi)
    world.timing.freeze_seconds = FREEZE_SECONDS
    begin_strike(world, paddle, ball)
    ball.strike_power += extra_power
