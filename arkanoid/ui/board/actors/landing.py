"""The landing marker is an assist that shows where each falling ball will reach the height of the paddles.

It shows nothing of a rising ball, or of what a ball will hit. That is left to the Ball Path charm.
"""

import math
from typing import NamedTuple

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.world import World
from arkanoid.game.systems.foresight import predict_path
from arkanoid.motion import lerp
from arkanoid.ui.board.placing import on_stage
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import light
from arkanoid.ui.gfx.theme import GOOD

# Only so many balls, the lowest first, are checked for bricks in their way and get a ring. Tracing a path is slow.
MOST_TRACED_BALLS = 6
LONGEST_FALL = 4000.0  # units
FAR_RING_SIDE = 54
NEAR_RING_SIDE = 32
DOT_SIDE = 12


class Landing(NamedTuple):
    """This is where a falling ball will come down."""

    x: float  # in the field
    nearness: float  # from 0 while the ball is at the ceiling to 1 as it lands


def landings(world: World) -> list[Landing]:
    """Return a landing for each falling ball, the lowest first. A ball that will hit something on its way has none."""
    landing_y = _landing_y(world)
    falling = [ball for ball in world.balls if ball.dy > 0 and ball.y < landing_y and not ball.held]
    falling.sort(key=lambda ball: -ball.y)
    return [
        Landing(_landing_x(world, ball), ball.y / landing_y)
        for index, ball in enumerate(falling)
        if index >= MOST_TRACED_BALLS or _falls_freely(world, ball)
    ]


def draw(canvas: Canvas, world: World) -> None:
    """Draw a dot at each landing, in a ring that closes as the ball nears. A boss's warning looks quite different."""
    for index, landing in enumerate(landings(world)):
        position = on_stage(landing.x, _landing_y(world))
        if index < MOST_TRACED_BALLS:
            side = lerp(FAR_RING_SIDE, NEAR_RING_SIDE, landing.nearness)
            canvas.sprite("spring/wave", *position, light(GOOD, lerp(1, 2, landing.nearness)), (side, side))
        canvas.sprite("spring/bead", *position, GOOD, (DOT_SIDE, DOT_SIDE))


def _landing_x(world: World, ball: Ball) -> float:
    """Return where a ball will land if it meets nothing but the side walls."""
    _distance, x = ball.landing(world.ball_radius)
    return x


def _landing_y(world: World) -> float:
    """Return the height of a ball's centre when it touches a paddle."""
    return PADDLE_TOP - world.ball_radius


def _falls_freely(world: World, ball: Ball) -> bool:
    """Return whether a ball will reach its landing without hitting a brick or a boss first."""
    *_turns, end = predict_path(world, ball.x, ball.y, ball.dx, ball.dy, LONGEST_FALL)
    return math.dist((end.x, end.y), (_landing_x(world, ball), _landing_y(world))) < 1
