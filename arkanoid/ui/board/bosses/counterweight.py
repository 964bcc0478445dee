"""This module draws the Counterweight: a pendulum whose core is guarded by a shell of two halves.

When it is beaten, it sheds its shell, and then the core slips off the rod and drops.
"""

import math

from arkanoid.game.kinds.bosses.counterweight import LENGTH, PIVOT_X, PIVOT_Y, RADIUS, Counterweight
from arkanoid.motion import ease_in_out, lerp
from arkanoid.ui.board.bosses.painter import BossPainter, attached_point
from arkanoid.ui.board.readability import PASSABLE
from arkanoid.ui.gfx.shapes import WHITE, blend, rgb

OPEN_ANGLE = 0.95  # radians by which each half of the shell lifts
LAST_PHASE_TINT = rgb(255, 170, 150)  # of the shell
# These things happen when its death has come this far, from 0 to 1.
SHELL_FALLS_AT = 0.2
CORE_FALLS_AT = 0.5


def draw(painter: BossPainter, boss: Counterweight) -> None:
    """Draw the whole boss, from back to front."""
    x, y = painter.position(boss)
    angle = math.atan2(PIVOT_X - x, y - PIVOT_Y)
    openness = ease_in_out(lerp(boss.ajar, 1, painter.death_between(0, SHELL_FALLS_AT)))
    _draw_rod(painter, angle)
    if openness:
        painter.part("counterweight/core", *painter.flung(x, y, angle, start=CORE_FALLS_AT, across=0, up=200, spin=5))
    _draw_shell(painter, boss, x, y, angle, openness)
    if not openness:
        painter.cracks(boss, x, y, angle)
    painter.daze_stars(boss, x, y - RADIUS, 60)


def _draw_rod(painter: BossPainter, angle: float) -> None:
    """Draw the rod and its pivot. Once the core has dropped off, the rod swings to and fro until it settles."""
    since_core_fell = max(painter.death - CORE_FALLS_AT, 0)
    angle = angle * math.cos(since_core_fell * 20) * math.exp(-4 * since_core_fell)
    tip = attached_point(PIVOT_X, PIVOT_Y, angle, 0, LENGTH - RADIUS + 8)
    painter.ray("counterweight/rod", (PIVOT_X, PIVOT_Y), tip, 42, PASSABLE)
    painter.part("ratchet/heart", PIVOT_X, PIVOT_Y, angle, PASSABLE)


def _draw_shell(painter: BossPainter, boss: Counterweight, x: float, y: float, angle: float, openness: float) -> None:
    """Draw the two halves of the shell, which hinge at its top. They redden with each phase of the fight.

    They grow dim as they lift, because the ball then passes through them.
    """
    hinge = attached_point(x, y, angle, 0, -RADIUS)
    shut_tint = blend(WHITE, LAST_PHASE_TINT, boss.phase / 2)
    tint = blend(shut_tint, PASSABLE, openness)
    for side in (-1, 1):
        half_angle = angle - side * OPEN_ANGLE * openness
        centre = attached_point(*hinge, half_angle, side * RADIUS / 2, RADIUS)
        placement = painter.flung(*centre, half_angle, start=SHELL_FALLS_AT, across=side * 420, up=700, spin=side * 14)
        painter.part("counterweight/shell", *placement, tint, scale_x=side)
