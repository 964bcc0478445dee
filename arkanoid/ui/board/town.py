"""The logo, and the mender on its rooftop, over the town of the title and the ending."""

from arkanoid.ui.board.actors.paddles import blinking
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, light
from arkanoid.ui.gfx.theme import BALL_GLOW

LOGO = Box.around(352, 116, 680, 176)
HERO = Box.around(716, 606, 269, 118)  # on the parapet that assets/source/art/town.py paints
FACE_Y, BALL_Y = HERO.centre_y - 23, HERO.centre_y - 69
BELFRY = (1000, 144)
TOSS_HEIGHT = 64
TOSS_SECONDS = 1.0


def paint_logo(canvas: Canvas, box: Box) -> None:
    canvas.sprite("logo", box.centre_x, box.centre_y)


def draw_hero(canvas: Canvas, time: float, glad: bool) -> None:
    """It tosses its pearl, and watches it."""
    part = time / TOSS_SECONDS % 1
    x, height = HERO.centre_x, 4 * part * (1 - part)
    canvas.still(HERO, _paint_figure)
    canvas.sprite(f"large/{'glad' if glad else 'blink' if blinking(time) else 'calm'}", x, FACE_Y - 1 - 3.5 * height)
    canvas.sprite("glow", x, BALL_Y - TOSS_HEIGHT * height, light(BALL_GLOW, 0.7), (120, 120))
    canvas.sprite("large/ball", x, BALL_Y - TOSS_HEIGHT * height)


def _paint_figure(canvas: Canvas, box: Box) -> None:
    canvas.sprite("large/paddle", box.centre_x, box.centre_y)


def paint_portrait(canvas: Canvas, x: float, y: float) -> None:
    for name, height in (("paddle", HERO.centre_y), ("calm", FACE_Y), ("ball", BALL_Y)):
        canvas.sprite(f"large/{name}", x, y + height - HERO.centre_y)
