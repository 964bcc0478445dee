"""This module draws the Ringers: two figures on wheels, who ride a wire under a bell and bat the ball with mallets.

When they are beaten, they wobble off the wire, and the bell swings itself loose and falls between them.
"""

import math

from arkanoid.game.kinds.bosses.ringers import PIVOT_X, PIVOT_Y, WIRE_Y, Figure, Ringers
from arkanoid.game.state.field import WIDTH
from arkanoid.motion import clamp, lerp
from arkanoid.ui.board.bosses.painter import BossPainter, attached_point
from arkanoid.ui.board.readability import PASSABLE
from arkanoid.ui.gfx.shapes import faded
from arkanoid.ui.gfx.theme import BRASS

AXLE_DROP = 42  # units from a figure's middle down to the axle of its wheel
AXLE_Y = WIRE_Y + AXLE_DROP
WHEEL_RADIUS = 10
SWIPE_SECONDS = 0.35  # for a mallet to rise again after it has batted the ball
MALLET_RAISED_ANGLE = 2.6  # radians from hanging straight down
BELL_FALLS_AT = 0.55  # when their death has come this far, from 0 to 1


def draw(painter: BossPainter, boss: Ringers) -> None:
    """Draw the wire, the bell and both figures."""
    if boss.age:  # a portrait, whose boss has no age, leaves out the wire
        painter.sprite("warden/beam", WIDTH / 2, AXLE_Y + WHEEL_RADIUS, faded(BRASS, 0.35), 3, WIDTH, math.pi / 2)
    _draw_bell(painter, boss)
    _draw_figure(painter, boss, boss.left, "ringers/left", side=-1)
    _draw_figure(painter, boss, boss.right, "ringers/right", side=1)


def _draw_bell(painter: BossPainter, boss: Ringers) -> None:
    """Draw the bell under its pivot. In death it swings ever wider, until it falls."""
    x, y = painter.position(boss)
    angle = math.atan2(PIVOT_X - x, y - PIVOT_Y)
    loosening = painter.death_between(0, BELL_FALLS_AT)
    extra_swing = 0.45 * loosening * math.sin(loosening * 19)
    centre = attached_point(PIVOT_X, PIVOT_Y, extra_swing, x - PIVOT_X, y - PIVOT_Y)
    bell = painter.flung(*centre, angle + extra_swing, start=BELL_FALLS_AT, across=0, up=-300, spin=4)
    painter.part("ratchet/link", PIVOT_X, 9, math.pi / 2, PASSABLE)
    painter.part("ringers/bell", *bell)
    painter.cracks(boss, *bell, scale=0.8)


def _draw_figure(painter: BossPainter, boss: Ringers, figure: Figure, picture: str, side: int) -> None:
    """Draw one figure with its wheel and its mallet. `side` is -1 for the left figure and 1 for the right."""
    axle_x = lerp(figure.prev_x, figure.x, painter.alpha)
    falls_at = 0.3 + 0.07 * side  # the left one falls first
    dizziness = min(boss.dazed * 3, 1) + painter.death_between(0, falls_at) * 1.6
    lean = _lean(painter, boss, figure, side, dizziness)
    middle = attached_point(axle_x, AXLE_Y, lean, 0, -AXLE_DROP)
    body = painter.flung(*middle, lean, start=falls_at, across=side * 200, up=500, spin=side * 13)
    wheel = painter.flung(axle_x, AXLE_Y, axle_x / WHEEL_RADIUS, start=falls_at, across=-side * 300, up=300, spin=40)
    outer_hand = attached_point(*body, side * 26, 0)
    mallet_angle = 0.5 if dizziness else _mallet_angle(painter, boss, figure)
    painter.part("ringers/wheel", *wheel)
    painter.part(picture, *body)
    painter.part("ringers/mallet", *outer_hand, body.angle - side * mallet_angle)
    painter.daze_stars(boss, body.x, body.y - 46, 26)


def _lean(painter: BossPainter, boss: Ringers, figure: Figure, side: int, dizziness: float) -> float:
    """Return a figure's angle. It leans the way that it rides, and wobbles: a little always, and much when dizzy."""
    step_seconds = boss.age - boss.prev_age
    speed = (figure.x - figure.prev_x) / step_seconds if step_seconds else 0.0
    wobble_rate = 11 if dizziness else 3
    wobble = (0.04 + 0.3 * dizziness) * math.sin(painter.time * wobble_rate + side)
    return clamp(speed / 900, -0.25, 0.25) + wobble


def _mallet_angle(painter: BossPainter, boss: Ringers, figure: Figure) -> float:
    """Return how high a figure holds its mallet. It rises again after each swipe, and shakes during an attack."""
    recovery = clamp((painter.age(boss) - figure.batted_at) / SWIPE_SECONDS, 0, 1) if boss.health else 1
    angle = lerp(-0.7, MALLET_RAISED_ANGLE, recovery**2)
    if boss.attack:
        angle += 0.3 * math.sin(painter.time * 16)
    return angle
