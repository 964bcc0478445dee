"""The Warden. Beaten, it sheds its shutters hour by hour, its hands fly to twelve, and it shuts its eye on the sun."""

import math

from arkanoid.game.kinds.bosses.warden import EYE_RADIUS, RING_RADIUS, SHUTTERS, Warden, hands
from arkanoid.motion import clamp, ease_in_out, ease_out, lerp
from arkanoid.ui.board.bosses.easel import Easel, turned
from arkanoid.ui.gfx.shapes import WHITE, blend, faded, light, rgb
from arkanoid.ui.gfx.theme import FIELD, GOLD

TEMPERS = (rgb(70, 210, 220), rgb(255, 176, 56), rgb(255, 76, 56))  # of its iris, in each phase
GLARES = (0.2, 0.38, 0.52)  # how far its upper lid is down
GAZE_REACH = 20  # units that the iris moves to follow the mender
CORONA = 250  # units across
LID = 56  # units from the edge of a shut lid to the rim
FLIP = (0.0, 0.03, 0.06, 0.09)  # seconds ago: a shutter is drawn as open as it was on average
EDGE_ON = 0.14  # of a shutter's width


def draw(easel: Easel, boss: Warden) -> None:
    x, y, age = boss.x, boss.y, easel.age(boss)
    if dawn := ease_out(easel.during(0.5, 1)):
        for hour in range(SHUTTERS):
            tip = turned(x, y, (hour + dawn) * math.tau / SHUTTERS, 0, -(200 + hour % 2 * 100) * dawn)
            easel.ray("warden/beam", tip, (x, y), 56, light(GOLD, 0.8))
        easel.sized("warden/corona", x, y, WHITE, CORONA + 100 * dawn, CORONA + 100 * dawn)
    else:
        easel.still("warden/corona", x, y, CORONA)
    for turns, (length, angle) in enumerate(hands(age), 1):
        angle = lerp(angle % math.tau, turns * math.tau, ease_in_out(easel.during(0, 0.55)))
        easel.ray(
            "warden/hand", turned(x, y, angle, 0, -length - 4), turned(x, y, angle, 0, -EYE_RADIUS + 4), 28, WHITE
        )
    _draw_eye(easel, boss, age)
    for hour in range(SHUTTERS):
        if hour not in boss.broken:
            angle, ajar = hour * math.tau / SHUTTERS, sum(boss.is_open(hour, age - ago) for ago in FLIP) / len(FLIP)
            ajar *= 1 - easel.during(0, 0.1)
            flight = hour * 0.035, 700 * math.sin(angle), 500 + 600 * math.cos(angle), 25
            place = easel.flung(*turned(x, y, angle, 0, 15 - RING_RADIUS), angle, *flight)
            easel.part("warden/shutter", *place, faded(WHITE, 1 - ajar / 3), wide=lerp(1, EDGE_ON, ajar))


def _draw_eye(easel: Easel, boss: Warden, age: float) -> None:
    x, y = boss.x, boss.y
    firing = boss.attack is not None and boss.attack.beams
    gaze = (x, y) if firing else (x + clamp((easel.pose.gaze_x - FIELD.x - x) / 380, -1, 1) * GAZE_REACH, y + 9)
    easel.part("warden/ball", x, y)
    easel.cracks(boss, x, y, 0)
    easel.part("warden/iris", *gaze, 0, blend(TEMPERS[boss.phase], GOLD, 0.6 * firing))
    for size, (_, angle) in zip((0.75, 1), hands(age), strict=True):
        easel.part("warden/lash", *gaze, angle, tall=size)
    shut = ease_in_out(easel.during(0.3, 0.55)) if easel.death else 0.6 * easel.pose.hurt
    for side, rest in ((-1, 0.1 if firing else GLARES[boss.phase]), (1, 0.15)):
        _draw_lid(easel, x, y, side, lerp(rest, 1, shut))
    easel.part("warden/bezel", x, y)


def _draw_lid(easel: Easel, x: float, y: float, side: int, down: float) -> None:
    """It is squeezed into the slice of the ball that it covers."""
    chord = math.sqrt(1 - (1 - down) ** 2)
    easel.part("warden/lid", x, y + side * LID * (1 - down / 2), wide=chord, tall=-side * down)
