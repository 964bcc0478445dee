"""The swing: a press just as a ball lands turns its bounce into a strike. Only a badly timed one uses the spring."""

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import MoveFailed, Swung
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.game.systems.moves.homing import home_in
from arkanoid.game.systems.paddles import release
from arkanoid.game.systems.spring import begin_strike, pay_for_strike, stop_aiming

EARLY_SECONDS = 0.1  # a press may come this long before the bounce,
LATE_SECONDS = 0.06  # or this long after it


def begin(world: World, paddle: Paddle) -> None:
    """Swing at a ball that has just bounced, or else at one that is about to."""
    spring = paddle.spring
    is_old_press = (spring.pressed_for or 0.0) > EARLY_SECONDS  # It was held while the spring was still charging.
    spring.pressed_for = None
    if is_old_press:
        return
    world.events.append(Swung(paddle.x, PADDLE_TOP, owner=paddle.index))
    if ball := _ball_just_bounced(world, paddle):
        _hit(world, paddle, ball)
    else:
        spring.in_move = True
        spring.move_seconds = 0.0


def go_on(world: World, paddle: Paddle, down: bool, dt: float) -> None:
    """End a swing that has met no ball in time, and pay for it.

    It is free if a ball has just fallen past. Its timing was right, and paying could take away the rewind.
    """
    paddle.spring.move_seconds += dt
    if paddle.spring.move_seconds < EARLY_SECONDS:
        return
    stop_aiming(world, paddle)
    if not any(ball.y > PADDLE_TOP - world.ball_radius for ball in world.balls):
        pay_for_strike(world, paddle)
        world.events.append(MoveFailed(paddle.x, PADDLE_TOP, owner=paddle.index))


def meet_ball(world: World, paddle: Paddle, ball: Ball, grip: float) -> None:
    if paddle.spring.in_move:
        stop_aiming(world, paddle)
        _hit(world, paddle, ball)


def _ball_just_bounced(world: World, paddle: Paddle) -> Ball | None:
    highest = PADDLE_TOP - world.ball_radius - world.ball_speed * LATE_SECONDS
    for ball in world.balls:
        is_leaving = ball.dy < 0 and ball.y >= highest and ball.idle <= LATE_SECONDS
        if is_leaving and ball.owner == paddle.index and not ball.strike_power:
            return ball
    return None


def _hit(world: World, paddle: Paddle, ball: Ball) -> None:
    release(world, ball)  # It has stuck, if the paddle is sticky.
    home_in(world, ball)
    begin_strike(world, paddle, ball)
