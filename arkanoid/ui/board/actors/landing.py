"""The landing marker: where each falling pearl will meet the menders' line.

It shows nothing of a rising pearl, or of what a pearl will break. That is for the Foresight charm.
"""

import math

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.world import World
from arkanoid.game.systems.foresight import predict_path
from arkanoid.motion import lerp
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import light
from arkanoid.ui.gfx.theme import FIELD, GOOD

MOST_TRACED = 6  # pearls, the lowest first; the rest are taken to meet only the side walls
LONGEST_FALL = 4000.0  # px
FAR_RING, NEAR_RING, BEAD = 54, 32, 12  # units across


def landings(world: World) -> list[tuple[float, float]]:
    """The x in the field of each, and how near it is from 0 to 1. A pearl that will first hit something has none."""
    line = PADDLE_TOP - world.ball_radius
    falling = [ball for ball in world.balls if ball.dy > 0 and ball.y < line and not ball.held]
    falling.sort(key=lambda ball: -ball.y)
    return [
        (ball.landing(world.ball_radius)[1], ball.y / line)
        for n, ball in enumerate(falling)
        if n >= MOST_TRACED or _falls_freely(world, ball)
    ]


def draw(canvas: Canvas, world: World) -> None:
    """A ring that closes on the place, and so is never taken for a boss's arrows."""
    y = FIELD.y + PADDLE_TOP - world.ball_radius
    for n, (x, near) in enumerate(landings(world)):
        at = FIELD.x + x, y
        if n < MOST_TRACED:
            canvas.sprite("spring/wave", *at, light(GOOD, lerp(1, 2, near)), (lerp(FAR_RING, NEAR_RING, near),) * 2)
        canvas.sprite("spring/bead", *at, GOOD, (BEAD, BEAD))


def _falls_freely(world: World, ball: Ball) -> bool:
    *_, end = predict_path(world, ball.x, ball.y, ball.dx, ball.dy, LONGEST_FALL)
    return math.dist(end[:2], (ball.landing(world.ball_radius)[1], PADDLE_TOP - world.ball_radius)) < 1
