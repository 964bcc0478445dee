"""Aiming: while the button is held, time slows and a clock hand sweeps round a ball. Letting go strikes along it."""

from math import pi, tau

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import AimBegan
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.world import World
from arkanoid.game.systems.spring import FREEZE_SECONDS, aimed_ball, begin_strike, pay_for_strike, stop_aiming

HAND_START = -pi / 2  # nine o'clock, so that the upward directions come first
HAND_END = tau  # when the hand reaches twelve o'clock for the second time, the ball strikes by itself
HAND_SPEED = tau / 1.8  # radians per second


def begin(world: World, paddle: Paddle) -> None:
    """Pay for a strike, and put the clock hand on a ball, if there is one to aim."""
    ball = ball_to_aim(world, paddle)
    if ball is None:
        return
    pay_for_strike(world, paddle)
    spring = paddle.spring
    spring.pressed_for = None
    spring.hand = HAND_START
    spring.prev_hand = HAND_START
    ball.aimed_by = paddle.index
    ball.idle = 0.0
    world.events.append(AimBegan(ball.x, ball.y, owner=paddle.index))


def go_on(world: World, paddle: Paddle, down: bool, dt: float) -> None:
    """Turn the clock hand, or strike if the button is up or the hand has run out. Give up if the ball is gone."""
    ball = aimed_ball(world, paddle)
    hand = paddle.spring.hand
    if hand is None or ball is None or ball.held:
        stop_aiming(world, paddle)
    elif not down or hand >= HAND_END:
        _strike_along_hand(world, paddle, ball, hand)
    else:
        paddle.spring.hand = min(hand + HAND_SPEED * dt, HAND_END)


def ball_to_aim(world: World, paddle: Paddle) -> Ball | None:
    """Return the ball that a paddle's strike would use: its lowest in flight, which is the one that a player watches.

    A paddle with no ball of its own may use its partner's, unless the partner is about to aim too.
    """
    flying = [ball for ball in world.balls if not ball.held and ball.aimed_by is None and ball.y < PADDLE_TOP]
    own = [ball for ball in flying if ball.owner == paddle.index]
    borrowed = (ball for ball in flying if not _is_about_to_aim(world.paddles[ball.owner]))
    return max(own or borrowed, key=lambda ball: ball.y, default=None)


def _is_about_to_aim(paddle: Paddle) -> bool:
    return paddle.spring.pressed_for is not None and paddle.spring.ready


def _strike_along_hand(world: World, paddle: Paddle, ball: Ball, hand: float) -> None:
    stop_aiming(world, paddle)
    ball.dx, ball.dy = hand_direction(hand)
    is_partner_aiming = any(each.spring.hand is not None for each in world.paddles)
    if not is_partner_aiming:  # a change of tempo would spoil the partner's aim
        world.timing.freeze_seconds = FREEZE_SECONDS
        world.timing.tempo = 1.0
    begin_strike(world, paddle, ball)
