"""The landing marker: where each falling pearl will meet the menders' line.

It shows nothing of a rising pearl, or of what a pearl will break. That is for the Foresight charm.
"""

import math

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.world import World
from arkanoid.game.systems.foresight import path
from arkanoid.motion import lerp
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.theme import FIELD, GOOD, NIGHT

MOST_TRACED = 6  # pearls, the lowest first; the rest are taken to meet only the side walls
LONGEST_FALL = 4000.0  # px
FAR_SIZE, NEAR_SIZE = 0.65, 1.0
ARROW = 28, 40  # along and across its way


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
    line = FIELD.y + PADDLE_TOP
    for n, (x, near) in enumerate(landings(world)):
        scale = lerp(FAR_SIZE, NEAR_SIZE, near) if n < MOST_TRACED else FAR_SIZE
        length, width = ARROW[0] * scale, ARROW[1] * scale
        at = FIELD.x + x, line - length / 2
        if n < MOST_TRACED:
            canvas.sprite("ui/arrow", *at, NIGHT, (length + 6, width + 6), math.pi / 2)
        canvas.sprite("ui/arrow", *at, GOOD, (length, width), math.pi / 2)


def _falls_freely(world: World, ball: Ball) -> bool:
    *_, end = path(world, ball.x, ball.y, ball.dx, ball.dy, LONGEST_FALL)
    return math.dist(end[:2], (ball.landing(world.ball_radius)[1], PADDLE_TOP - world.ball_radius)) < 1
