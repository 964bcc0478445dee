"""Juggling: while the button is held, the paddle catches balls. Letting go throws them all, each as a strike.

The first catch pays for the whole throw, and adds a ball to it unless there are enough already.
"""

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.events import BallCaught
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.game.systems.moves.homing import home_in
from arkanoid.game.systems.paddles import held_balls, hold, new_ball, release
from arkanoid.game.systems.spring import begin_strike, pay_for_strike, stop_aiming

KEEP_SECONDS = 2.5  # after the latest catch, the balls throw themselves; any held ball is launched a little later
ENOUGH_BALLS = 3  # for one paddle; a pair may have one more
ADDED_BALL_GAP = 0.45  # between the added ball and the caught one, as a share of half the paddle


def begin(world: World, paddle: Paddle) -> None:
    """Be ready to catch. That costs nothing until a ball comes."""
    paddle.spring.pressed_for = None
    paddle.spring.in_move = True


def go_on(world: World, paddle: Paddle, down: bool, dt: float) -> None:
    """Throw whatever has been caught, once the player lets go or the time has run out."""
    caught = held_balls(world, paddle)
    if down and all(ball.idle < KEEP_SECONDS for ball in caught):
        return
    stop_aiming(world, paddle)
    for ball in caught:
        release(world, ball)
        home_in(world, ball)
        begin_strike(world, paddle, ball)


def meet_ball(world: World, paddle: Paddle, ball: Ball, grip: float) -> None:
    """Catch a ball, if the button is held."""
    if not paddle.spring.in_move:
        return
    if not ball.held:
        hold(world, ball, grip)
        world.events.append(BallCaught(ball.x, ball.y, owner=paddle.index))
    caught = held_balls(world, paddle)
    for each in caught:
        each.idle = 0.0
    if len(caught) == 1:
        pay_for_strike(world, paddle)
        if len(world.balls) < ENOUGH_BALLS + len(world.paddles) - 1:
            towards_middle = -ADDED_BALL_GAP if grip > 0 else ADDED_BALL_GAP
            hold(world, new_ball(world, paddle), grip + towards_middle)
