"""This module draws what stands over the picture of the town, at the title and the ending: the logo and the hero.

The hero is the Mender, which is the paddle drawn large.
"""

from arkanoid.ui.board.actors.paddles import is_blinking
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, light
from arkanoid.ui.gfx.theme import BALL_GLOW

LOGO = Box.around(352, 116, 680, 176)
HERO = Box.around(716, 606, 269, 118)  # on the parapet that assets/source/art/town.py paints
FACE_Y = HERO.centre_y - 23
BALL_Y = HERO.centre_y - 69  # while it rests on the hero
BELFRY = (1000, 144)  # the top of the tower
TOSS_HEIGHT = 64
TOSS_SECONDS = 1.0


def paint_logo(canvas: Canvas, box: Box) -> None:
    canvas.sprite("logo", box.centre_x, box.centre_y)


def draw_hero(canvas: Canvas, time: float, glad: bool) -> None:
    """Draw the hero on its rooftop, tossing a ball and following it with its eyes."""
    share_of_toss = time / TOSS_SECONDS % 1
    height = 4 * share_of_toss * (1 - share_of_toss)  # rises from 0 to 1 and falls again
    x = HERO.centre_x
    ball_y = BALL_Y - TOSS_HEIGHT * height
    canvas.still(HERO, _paint_body)
    canvas.sprite(_face_picture(time, glad), x, FACE_Y - 1 - 3.5 * height)
    canvas.sprite("glow", x, ball_y, light(BALL_GLOW, 0.7), (120, 120))
    canvas.sprite("large/ball", x, ball_y)


def paint_portrait(canvas: Canvas, x: float, y: float) -> None:
    """Paint the hero at rest with its ball, centred on (x, y)."""
    canvas.sprite("large/paddle", x, y)
    canvas.sprite("large/calm", x, y + FACE_Y - HERO.centre_y)
    canvas.sprite("large/ball", x, y + BALL_Y - HERO.centre_y)


def _face_picture(time: float, glad: bool) -> str:
    if glad:
        return "large/glad"
    return "large/blink" if is_blinking(time) else "large/calm"


def _paint_body(canvas: Canvas, box: Box) -> None:
    canvas.sprite("large/paddle", box.centre_x, box.centre_y)
