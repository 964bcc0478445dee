"""Obeying a paddle's one button, which launches held balls and otherwise makes its character's move."""

from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.character import Move
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.game.systems.moves import aim, juggle, pin, steer, swing
from arkanoid.game.systems.paddles import held_balls, release_all
from arkanoid.game.systems.spring import note_button

TAP_SECONDS = 0.16  # a shorter press is a tap, which must not cost charge


class Rules(NamedTuple):
    """These are the rules of one move."""

    # It is called in each step while the button is held on a ready spring, until it makes `spring.aiming` true.
    begin: Callable[[World, Paddle], None]
    # It is then called in each step, with whether the button is down and the real seconds, until the move has ended.
    go_on: Callable[[World, Paddle, bool, float], None]
    # It is called when a ball has bounced off a paddle or stuck to it, with where on the paddle that was.
    meet_ball: Callable[[World, Paddle, Ball, float], None] | None = None
    wait_seconds: float = 0.0  # for which the button must be held before the move begins


RULES = {
    Move.AIM: Rules(aim.begin, aim.go_on, wait_seconds=TAP_SECONDS),
    Move.SWING: Rules(swing.begin, swing.go_on, swing.meet_ball),
    Move.STEER: Rules(steer.begin, steer.go_on, wait_seconds=TAP_SECONDS),
    Move.JUGGLE: Rules(juggle.begin, juggle.go_on, juggle.meet_ball),
    Move.PIN: Rules(pin.begin, pin.go_on, pin.meet_ball),
}


def obey_button(world: World, paddle: Paddle, down: bool, dt: float) -> None:
    """Do what the button asks. A press that launches a ball never goes on to a move, however long it is held."""
    spring = paddle.spring
    rules = RULES[paddle.character.move]
    if note_button(paddle, down) and not held_balls(world, paddle):
        spring.pressed_for = 0.0
    if spring.aiming:
        rules.go_on(world, paddle, down, dt)
    elif not down:
        spring.pressed_for = None
    else:
        release_all(world, paddle)
        if spring.pressed_for is not None:
            spring.pressed_for += dt
            if spring.pressed_for >= rules.wait_seconds and spring.ready:
                rules.begin(world, paddle)


def let_move_meet_ball(world: World, paddle: Paddle, ball: Ball, grip: float) -> None:
    """Let a paddle's move act on a ball that has just bounced off the paddle, or stuck to it."""
    if meet_ball := RULES[paddle.character.move].meet_ball:
        meet_ball(world, paddle, ball, grip)
