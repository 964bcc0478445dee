"""Steering: while the button is held, a rising ball strikes in slowed time, and bends to stay above the paddle.

It does not leap from brick to brick as other strikes do. It cuts through only those that the player steers it into.
"""

from math import atan2

from arkanoid.game.state.bodies import FLATTEST, Ball
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.world import World
from arkanoid.game.systems.paddles import release_all
from arkanoid.game.systems.spring import aimed_ball, begin_strike, pay_for_strike, stop_aiming
from arkanoid.motion import clamp, move_towards

TURN_SPEED = 5.0  # radians per real second
LOOK_AHEAD = 70.0  # px: the ball heads for the point over the paddle's middle that is this much higher than itself


def begin(world: World, paddle: Paddle) -> None:
    """Begin to wait for a rising ball. That costs nothing until one comes."""
    paddle.spring.pressed_for = None
    paddle.spring.in_move = True


def go_on(world: World, paddle: Paddle, down: bool, dt: float) -> None:
    """Steer the ball until its strike ends or the player lets go. With no ball yet, take one if there is any."""
    ball = aimed_ball(world, paddle)
    if not paddle.spring.steering:
        _wait_for_ball(world, paddle, down)
    elif ball is None or not ball.strike_power:
        stop_aiming(world, paddle)
    elif not down:
        ball.strike_power = 1  # The rest of its power is only for a ball that is steered.
        stop_aiming(world, paddle)
    else:
        _turn(ball, paddle, dt)


def _wait_for_ball(world: World, paddle: Paddle, down: bool) -> None:
    """Begin a strike with the lowest of the paddle's own balls that is rising."""
    if not (down and paddle.spring.ready):
        stop_aiming(world, paddle)
        return
    release_all(world, paddle)
    rising = [ball for ball in world.balls if ball.owner == paddle.index and ball.dy < 0 and ball.aimed_by is None]
    if ball := max(rising, key=lambda ball: ball.y, default=None):
        pay_for_strike(world, paddle)
        paddle.spring.steering = True
        ball.aimed_by = paddle.index
        begin_strike(world, paddle, ball)


def _turn(ball: Ball, paddle: Paddle, dt: float) -> None:
    """Turn a ball towards the line that rises from the paddle's middle. It never stops rising."""
    wanted = clamp(atan2(paddle.x - ball.x, LOOK_AHEAD), -FLATTEST, FLATTEST)
    angle, _arrived = move_towards(atan2(ball.dx, -ball.dy), wanted, TURN_SPEED, dt)
    ball.dx, ball.dy = hand_direction(angle)
