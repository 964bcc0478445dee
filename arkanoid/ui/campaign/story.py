"""The tower's story, without words. Each scene is drawn from its time alone, over the picture of the town."""

import math

from arkanoid.motion import clamp, ease_in_out, ease_out, lerp
from arkanoid.ui.board.town import BALL_Y, BELFRY, FACE_Y, HERO
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, faded, light, rgb
from arkanoid.ui.gfx.theme import BALL_GLOW, GOLD, NIGHT

SECONDS = 4.0
Point = tuple[float, float]

# Places in the pictures that assets/source/art/town.py paints.
DIAL: Point = (1000, 322)
DOOR: Point = (958, 598)
CHAIN_X, CHAIN_TOP = 812, 186
LANDINGS = {1: 620, 2: 490, 3: 370, 4: 250}
ON_THE_PARAPET: Point = (HERO.centre_x, HERO.centre_y)
ON_THE_MENDER: Point = (HERO.centre_x, BALL_Y)

FACE = (55, 34)  # its size, and the pearl's
PEARL = 50
SMALL = 0.36  # the mender's scale on the tower
LINK = 24
DAYBREAK = rgb(255, 150, 96)


def draw_opening(canvas: Canvas, time: float) -> None:
    """The clock loses its pearl and goes dark. The mender catches it, and sets off."""
    fallen, gone = _part(time, 0.9, 2.0), ease_in_out(_part(time, 2.9, 3.9))
    canvas.sprite("glow", *DIAL, faded(NIGHT, 0.85 * _part(time, 0.9, 1.6)), (420, 420))
    (x, y), scale = _between(ON_THE_PARAPET, DOOR, gone), lerp(1, SMALL, gone)
    y += 10 * math.sin(math.pi * _part(time, 2.0, 2.3)) - 14 * abs(math.sin(3 * math.pi * gone))
    _mender(canvas, x, y, scale, "calm" if time < 2 else "glad", carries=fallen == 1)
    if fallen < 1:
        x, y = _between(DIAL, ON_THE_MENDER, fallen, 150)
        _pearl(canvas, x + 2 * math.sin(40 * time) * (not fallen), y, lerp(0.5, 1, fallen))


def draw_ascent(canvas: Canvas, time: float, floor: int) -> None:
    """The mender is wound up to the next floor, a tick at a time, as the sky pales."""
    ticks, part = divmod(6 * _part(time, 0.3, 3.3), 1)
    risen = (ticks + ease_out(min(2 * part, 1))) / 6
    horizon = Box.around(330, 540, 1700, 760)
    glow = light(DAYBREAK, 0.26 * (floor - 2 + risen))
    canvas.sprite("glow", horizon.centre_x, horizon.centre_y, glow, (horizon.width, horizon.height))
    y = lerp(LANDINGS[floor - 1], LANDINGS[floor], risen)
    for link_y in range(int(y) - 2 * LINK, CHAIN_TOP, -LINK):
        canvas.sprite("clockwork/chain", CHAIN_X, link_y, angle=math.pi / 2)
    canvas.sprite("clockwork/hub", CHAIN_X + 14, CHAIN_TOP, size=(48, 48), angle=risen * math.tau)
    canvas.sprite("glow", CHAIN_X + 60, LANDINGS[floor], light(GOLD, 0.7 * _part(time, 3.2, 3.6)), (220, 220))
    _mender(canvas, CHAIN_X + 3 * math.sin(math.tau * time), y, SMALL, "glad" if risen == 1 else "calm", carries=True)


def draw_dawn(canvas: Canvas, time: float) -> None:
    """The pearl strikes the clock, the bells ring out, and the night lifts."""
    canvas.rectangle(STAGE, faded(NIGHT, 0.8 * (1 - ease_in_out(_part(time, 1.3, 3.8)))))
    out, back = _part(time, 0.4, 1.3), _part(time, 1.3, 2.4)
    for start, (x, y) in ((1.3, DIAL), (1.9, BELFRY), (2.5, BELFRY), (3.1, BELFRY)):
        if 0 < (spread := _part(time, start, start + 0.9)) < 1:
            side = 520 * ease_out(spread)
            canvas.sprite("spring/wave", x, y, light(GOLD, 1 - spread), (side, side))
    _mender(canvas, *ON_THE_PARAPET, 1, "glad" if back else "calm", carries=False)
    _pearl(canvas, *_between(ON_THE_MENDER, DIAL, out - back, 150), lerp(1, 0.5, out - back))


def _part(time: float, start: float, end: float) -> float:
    return clamp((time - start) / (end - start), 0, 1)


def _between(a: Point, b: Point, share: float, arc: float = 0.0) -> Point:
    return lerp(a[0], b[0], share), lerp(a[1], b[1], share) - 4 * arc * share * (1 - share)


def _mender(canvas: Canvas, x: float, y: float, scale: float, mood: str, carries: bool) -> None:
    canvas.sprite("large/paddle", x, y, WHITE, (HERO.width * scale, HERO.height * scale))
    canvas.sprite(f"large/{mood}", x, y + (FACE_Y - HERO.centre_y) * scale, WHITE, (FACE[0] * scale, FACE[1] * scale))
    if carries:
        _pearl(canvas, x, y + (BALL_Y - HERO.centre_y) * scale, scale)


def _pearl(canvas: Canvas, x: float, y: float, scale: float) -> None:
    canvas.sprite("glow", x, y, light(BALL_GLOW, 0.7), (120, 120))
    canvas.sprite("large/ball", x, y, WHITE, (PEARL * scale, PEARL * scale))
