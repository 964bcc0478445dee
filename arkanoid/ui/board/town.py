"""The logo, and the mender on its rooftop, over the town of the title and the ending."""

from arkanoid.ui.board.actors import LUSTRE
from arkanoid.ui.board.mender import blinking
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, light

LOGO = Box.around(352, 116, 680, 176)
FIGURE = Box.around(716, 606, 269, 118)  # on the parapet that assets/source/art/town.py paints
FACE_Y, PEARL_Y = FIGURE.centre_y - 23, FIGURE.centre_y - 69
BELFRY = (1000, 144)
TOSS_HEIGHT = 64
TOSS_SECONDS = 1.0


def paint_logo(canvas: Canvas, box: Box) -> None:
    canvas.sprite("logo", box.centre_x, box.centre_y)


def draw_perched(canvas: Canvas, time: float, glad: bool) -> None:
    """It tosses its pearl, and watches it."""
    part = time / TOSS_SECONDS % 1
    x, height = FIGURE.centre_x, 4 * part * (1 - part)
    canvas.still(FIGURE, _paint_figure)
    canvas.sprite(f"large/{'glad' if glad else 'blink' if blinking(time) else 'calm'}", x, FACE_Y - 1 - 3.5 * height)
    canvas.sprite("glow", x, PEARL_Y - TOSS_HEIGHT * height, light(LUSTRE, 0.7), (120, 120))
    canvas.sprite("large/pearl", x, PEARL_Y - TOSS_HEIGHT * height)


def _paint_figure(canvas: Canvas, box: Box) -> None:
    canvas.sprite("large/mender", box.centre_x, box.centre_y)


def paint_portrait(canvas: Canvas, x: float, y: float) -> None:
    for name, height in (("mender", FIGURE.centre_y), ("calm", FACE_Y), ("pearl", PEARL_Y)):
        canvas.sprite(f"large/{name}", x, y + height - FIGURE.centre_y)
