"""This module draws a boss's attack, which is either beams or missiles.

A *lane* is the x of a place that the attack will hit. Every boss warns alike, with arrows that run down each lane.
"""

import math

from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_TOP
from arkanoid.game.systems.enemies.attacks import FLIGHT_SECONDS, IMPACT_SECONDS, LEAST_NOTICE_SECONDS, ActiveAttack
from arkanoid.game.systems.enemies.bosses import Fighter
from arkanoid.motion import clamp
from arkanoid.ui.board.bosses.painter import BossPainter
from arkanoid.ui.gfx.shapes import WHITE, Box, Point, faded, light, rgb
from arkanoid.ui.gfx.theme import FIELD

WARNING_RED = rgb(255, 84, 52)
HOT_ORANGE = rgb(255, 170, 110)
IMPACT_Y = PADDLE_TOP + PADDLE_HEIGHT  # in the field
WARNING_HEIGHT = 130
ARROWS = 3  # in each lane
WIND_UP_SECONDS = 0.4  # in which a glow grows where the missiles will come from
TRAIL_SECONDS = 0.07  # of a missile's flight, that its trail covers


def draw_attack(painter: BossPainter, boss: Fighter, missile: str, missile_spin: float) -> None:
    """Draw the warning in each lane, and then whatever the attack has come to: beams, a wind-up, or flying missiles."""
    attack = boss.attack
    assert attack
    seconds_early = boss.age - painter.age(boss)  # by which this frame comes before the end of the last step
    seconds_left = attack.seconds + seconds_early  # until the attack lands
    urgency = clamp(1 - seconds_left / LEAST_NOTICE_SECONDS, 0, 1)
    for lane in attack.lanes:
        _draw_warning(painter, lane, 2 * attack.half_width, urgency)
    if attack.beams:
        _draw_beams(painter, attack, painter.position(boss), seconds_left, urgency)
    elif not attack.muzzles:  # the missiles have yet to be thrown
        _draw_wind_up(painter, {boss.muzzle(lane) for lane in attack.lanes}, seconds_left)
    elif attack.seconds > 0:
        _draw_missiles(painter, attack, seconds_early, missile, angle=seconds_left * missile_spin)


def _draw_warning(painter: BossPainter, lane: float, width: float, urgency: float) -> None:
    """Draw a red column over a lane, with arrows that fall down it. It grows stronger as `urgency` rises to 1."""
    canvas = painter.canvas
    glow = faded(WARNING_RED, 0.4 + 0.5 * urgency)
    painter.sprite("fade", lane, IMPACT_Y - WARNING_HEIGHT / 2, glow, WARNING_HEIGHT, width, -math.pi / 2)
    canvas.rectangle(Box.around(FIELD.x + lane, FIELD.y + IMPACT_Y + 2, width, 5), WARNING_RED)
    if canvas.colour_filter:  # in high contrast, a glow alone is too faint
        column = Box(FIELD.x + lane - width / 2, FIELD.y + IMPACT_Y - WARNING_HEIGHT, width, WARNING_HEIGHT + 4)
        canvas.outline(column, WARNING_RED, 3)
    for arrow in range(ARROWS):
        fallen = (arrow + painter.time * 3 % 1) / ARROWS  # from 0 at the top of the column to 1 at the bottom
        y = IMPACT_Y - 14 - WARNING_HEIGHT * (1 - fallen)
        painter.sprite("ui/arrow", lane, y, faded(HOT_ORANGE, min(fallen * 3, 1)), 18, min(width, 30), math.pi / 2)


def _draw_beams(painter: BossPainter, attack: ActiveAttack, source: Point, seconds_left: float, urgency: float) -> None:
    """Draw a beam to each lane: thin and red while it is aimed, and wide and white once it has fired."""
    for lane in attack.lanes:
        if attack.seconds > 0:
            tint = faded(WARNING_RED, 0.5 + 0.5 * urgency)
            painter.ray("warden/beam", source, (lane, IMPACT_Y), 6 + 8 * urgency, tint)
        else:
            width = attack.half_width * (3 + min(seconds_left, 0) / IMPACT_SECONDS)
            painter.ray("warden/beam", source, (lane, IMPACT_Y + 10), width, WHITE)
    side = 40 + 50 * urgency
    painter.sprite("glow", *source, light(HOT_ORANGE, 2 * urgency), side, side)


def _draw_wind_up(painter: BossPainter, muzzles: set[Point], seconds_left: float) -> None:
    """Draw a glow at each place that missiles will come from. It swells just before they are thrown."""
    seconds_until_throw = seconds_left - FLIGHT_SECONDS
    side = 20 + 50 * clamp(1 - seconds_until_throw / WIND_UP_SECONDS, 0, 1)
    for x, y in muzzles:
        painter.sprite("glow", x, max(y, side / 3), light(WARNING_RED, 2), side, side)


def _draw_missiles(
    painter: BossPainter, attack: ActiveAttack, seconds_early: float, picture: str, angle: float
) -> None:
    """Draw each missile in flight, with a short trail."""
    positions = attack.missiles(seconds_early)
    trail_ends = attack.missiles(seconds_early + TRAIL_SECONDS)
    for position, trail_end in zip(positions, trail_ends, strict=True):
        painter.ray("glow", trail_end, position, attack.half_width * 1.6, light(HOT_ORANGE, 1.2))
        painter.part(picture, *position, angle)
