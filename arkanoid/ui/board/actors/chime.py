"""This module draws a ball's chime, as a thin, dim ring that shows how far the chime reaches."""

import math
from itertools import pairwise

from arkanoid.game.state.world import World
from arkanoid.game.systems.chime import chiming_ball
from arkanoid.motion import clamp, ease_out
from arkanoid.ui.board.placing import draw_ray, on_dial, stage_position
from arkanoid.ui.board.readability import ABOVE_STRIP, line_tint
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Point
from arkanoid.ui.gfx.theme import MOONLIGHT

SIDES = 48  # The ring is made of straight lines, because one picture of its size would be blurred and slow to blend.
LINE_WIDTH = 6
TINT = line_tint(MOONLIGHT)
SPREAD_SECONDS = 0.2  # in which the ring spreads out from the ball after a bounce


def draw(canvas: Canvas, world: World, alpha: float) -> None:
    """Draw the ring around the ball that has a chime, if one has."""
    if ball := chiming_ball(world):
        spread = ease_out(clamp(ball.idle / SPREAD_SECONDS, 0, 1))
        draw_ring(canvas, stage_position(ball, alpha), spread * ball.chime, ABOVE_STRIP)


def draw_ring(canvas: Canvas, centre: Point, radius: float, area: Box) -> None:
    """Draw those sides of a chime's ring that are inside an area."""
    corners = [on_dial(centre, radius, math.tau * corner / SIDES) for corner in range(SIDES + 1)]
    for start, end in pairwise(corners):
        if area.contains(*start) and area.contains(*end):
            draw_ray(canvas, start, end, TINT, LINE_WIDTH)
