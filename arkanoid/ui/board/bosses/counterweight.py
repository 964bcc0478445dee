"""The Counterweight. Beaten, it sheds its shell, and its heart slips from the rod and drops down the shaft."""

import math

from arkanoid.game.kinds.bosses.counterweight import LENGTH, PIVOT_X, PIVOT_Y, RADIUS, Counterweight
from arkanoid.motion import ease_in_out, lerp
from arkanoid.ui.board.bosses.easel import Easel, turned
from arkanoid.ui.gfx.shapes import WHITE, blend, rgb

GAPE = 0.95  # radians that each half of the shell lifts
HOT = rgb(255, 170, 150)
SHED, DROP = 0.2, 0.5  # shares of its death


def draw(easel: Easel, boss: Counterweight) -> None:
    x, y = easel.place(boss)
    angle = math.atan2(PIVOT_X - x, y - PIVOT_Y)
    freed = max(easel.death - DROP, 0)
    sway = angle * math.cos(freed * 20) * math.exp(-4 * freed)
    easel.ray(
        "counterweight/rod", (PIVOT_X, PIVOT_Y), turned(PIVOT_X, PIVOT_Y, sway, 0, LENGTH - RADIUS + 8), 42, WHITE
    )
    easel.part("ratchet/heart", PIVOT_X, PIVOT_Y, sway, rgb(150, 150, 150))
    ajar = ease_in_out(lerp(boss.ajar, 1, easel.during(0, SHED)))
    if ajar:
        easel.part("counterweight/core", *easel.flung(x, y, angle, DROP, 0, 200, 5))
    for side in (-1, 1):
        lift = angle - side * GAPE * ajar
        place = turned(*turned(x, y, angle, 0, -RADIUS), lift, side * RADIUS / 2, RADIUS)
        place_and_angle = easel.flung(*place, lift, SHED, side * 420, 700, side * 14)
        easel.part("counterweight/shell", *place_and_angle, blend(WHITE, HOT, boss.phase / 2), wide=side)
    if not ajar:
        easel.cracks(boss, x, y, angle)
    easel.stars(boss, x, y - RADIUS, 60)
