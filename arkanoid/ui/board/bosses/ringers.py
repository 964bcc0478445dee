"""The Ringers. Beaten, they wobble off their wire, and the bell swings itself loose and falls between them."""

import math

from arkanoid.game.kinds.bosses.ringers import PIVOT_X, PIVOT_Y, WIRE_Y, Figure, Ringers
from arkanoid.game.state.field import WIDTH
from arkanoid.motion import clamp, lerp
from arkanoid.ui.board.bosses.easel import Easel, turned
from arkanoid.ui.gfx.shapes import faded
from arkanoid.ui.gfx.theme import BRASS

AXLE, WHEEL_RADIUS = 42, 10  # units below a figure's middle, and of its wheel
SWIPE_SECONDS = 0.35
RAISED = 2.6  # radians of a mallet, from hanging down
FALL = 0.55  # the share of their death at which the bell does


def draw(easel: Easel, boss: Ringers) -> None:
    wire = WIRE_Y + AXLE + WHEEL_RADIUS
    if boss.age:  # a portrait has none
        easel.sized("warden/beam", WIDTH / 2, wire, faded(BRASS, 0.35), 3, WIDTH, math.pi / 2)
    x, y = easel.place(boss)
    angle = math.atan2(PIVOT_X - x, y - PIVOT_Y)
    peal = 0.45 * easel.during(0, FALL) * math.sin(easel.during(0, FALL) * 19)
    easel.part("ratchet/link", PIVOT_X, 9, math.pi / 2)
    bell = easel.flung(*turned(PIVOT_X, PIVOT_Y, peal, x - PIVOT_X, y - PIVOT_Y), angle + peal, FALL, 0, -300, 4)
    easel.part("ringers/bell", *bell)
    easel.cracks(boss, *bell, size=0.8)
    _draw_figure(easel, boss, boss.left, "left", -1)
    _draw_figure(easel, boss, boss.right, "right", 1)


def _draw_figure(easel: Easel, boss: Ringers, figure: Figure, name: str, side: int) -> None:
    """`side` is the way out from the middle, which is the hand that it holds its mallet in."""
    foot, falls = lerp(figure.prev_x, figure.x, easel.alpha), 0.3 + 0.07 * side
    speed = (figure.x - figure.prev_x) / (boss.age - boss.prev_age or math.inf)
    reel = min(boss.dazed * 3, 1) + easel.during(0, falls) * 1.6
    lean = clamp(speed / 900, -0.25, 0.25) + (0.04 + 0.3 * reel) * math.sin(easel.time * (11 if reel else 3) + side)
    x, y, lean = easel.flung(*turned(foot, WIRE_Y + AXLE, lean, 0, -AXLE), lean, falls, side * 200, 500, side * 13)
    easel.part("ringers/wheel", *easel.flung(foot, WIRE_Y + AXLE, foot / WHEEL_RADIUS, falls, -side * 300, 300, 40))
    swipe = clamp((easel.age(boss) - figure.batted_at) / SWIPE_SECONDS, 0, 1) if boss.health else 1
    lift = 0.5 if reel else lerp(-0.7, RAISED, swipe**2) + 0.3 * math.sin(easel.time * 16) * bool(boss.attack)
    easel.part(f"ringers/{name}", x, y, lean)
    easel.part("ringers/mallet", *turned(x, y, lean, side * 26, 0), lean - side * lift)
    easel.stars(boss, x, y - 46, 26)
