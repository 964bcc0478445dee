"""This module finds where the things of the world are on the stage, and draws lines between such places.

The rules measure from the field's top left corner, and drawing from the stage's. An `alpha` says when the frame is,
from 0 at the start of the world's last step to 1 at its end.
"""

import math
from collections.abc import Iterator

from arkanoid.game.state.bodies import Body
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.world import World
from arkanoid.motion import clamp, lerp
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Point, Tint
from arkanoid.ui.gfx.theme import FIELD

PADDLE_TOP_Y = FIELD.y + PADDLE_TOP  # on the stage


def on_stage(x: float, y: float) -> Point:
    """Return where a point of the field is on the stage."""
    return FIELD.x + x, FIELD.y + y


def stage_position(body: Body, alpha: float) -> Point:
    """Return where a moving thing is on the stage, `alpha` of the way through its last step."""
    x, y = body.prev_x, body.prev_y
    return FIELD.x + x + (body.x - x) * alpha, FIELD.y + y + (body.y - y) * alpha


def aiming_hands(world: World, alpha: float) -> Iterator[tuple[Point, float]]:
    """Yield the position of each ball that a player is aiming a strike with, and the angle of the clock hand on it."""
    if world.timing.tempo >= 1:  # aiming slows time, so nobody is aiming
        return
    for ball in world.balls:
        if ball.aimed_by is None:
            continue
        spring = world.paddles[ball.aimed_by].spring
        if spring.hand is not None and spring.prev_hand is not None:
            yield stage_position(ball, alpha), lerp(spring.prev_hand, spring.hand, alpha)


def between(start: Point, end: Point, share: float) -> Point:
    """Return the point that lies `share` of the way from `start` to `end`."""
    start_x, start_y = start
    end_x, end_y = end
    return lerp(start_x, end_x, share), lerp(start_y, end_y, share)


def on_dial(centre: Point, radius: float, angle: float) -> Point:
    """Return the point that is `radius` from the centre, at `angle` radians clockwise from twelve o'clock."""
    x, y = centre
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def end_within_field(start: Point, end: Point) -> Point:
    """Return the end of a line that starts inside the field, cut short at the field's edge if it would leave."""
    share = 1.0
    for near, far, low, high in zip(start, end, (FIELD.x, FIELD.y), (FIELD.right, FIELD.bottom), strict=True):
        if far != near:
            share = min(share, (clamp(far, low, high) - near) / (far - near))
    return between(start, end, max(share, 0))


def draw_ray(canvas: Canvas, start: Point, end: Point, tint: Tint, width: float, picture: str = "spring/ray") -> None:
    """Draw a line by stretching a picture, from its left edge to its right, between two points."""
    start_x, start_y = start
    end_x, end_y = end
    dx, dy = end_x - start_x, end_y - start_y
    canvas.sprite(picture, start_x + dx / 2, start_y + dy / 2, tint, (math.hypot(dx, dy), width), math.atan2(dy, dx))
