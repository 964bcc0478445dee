"""The help's first page: four pictures, each with what it means."""

import math

from arkanoid.game.state.spring import LINKS_PER_MULTIPLE, MOST_MULTIPLIER
from arkanoid.game.state.tally import Medal
from arkanoid.language import _
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.looks import brick_picture
from arkanoid.ui.screens.base import paint_paragraph
from arkanoid.ui.theme import DIM, GOLD, TEXT
from arkanoid.ui.view.aiming import DIAL_SIDE, HAND_MIDDLE, MOONLIGHT
from arkanoid.ui.view.gauges import draw_medal, heat, times


def paint_primer(canvas: Canvas, box: Box, button: str, toggles: bool) -> None:
    aim = _(
        "Break every brick, and do not let the last pearl past you. It leaves the mender steeply from the middle, "
        "and flat from the ends. Pests do no harm, but they knock it aside."
    )
    chain = _(
        "Breaks with no long gap between them make a chain. Every {links} raise your multiplier, up to {most}. "
        "The bar over the mender shows it cooling."
    ).format(links=LINKS_PER_MULTIPLE, most=times(MOST_MULTIPLIER))
    toggled = _(
        "Breaks wind it. Press {button} to slow time, and again to strike along the hand. That takes a third of it. "
        "When it is full, a press just after a miss turns time back."
    )
    held = _(
        "Breaks wind it. Hold {button} to slow time, and let go to strike along the hand. That takes a third of it. "
        "When it is full, a press just after a miss turns time back."
    )
    spring = (toggled if toggles else held).format(button=button)
    medals = _(
        "Each round has three: for beating its par time, for a chain as long as its goal, and for no miss. "
        "Practice lets you go back for them."
    )
    topics = (
        (_paint_aim, _("The pearl"), aim),
        (_paint_chain, _("Chains"), chain),
        (_paint_hand, _("The mainspring"), spring),
        (_paint_medals, _("Medals"), medals),
    )
    width = box.width / len(topics)
    for n, (paint, title, text) in enumerate(topics):
        x = box.x + (n + 0.5) * width
        paint(canvas, x, box.y + 112)
        canvas.text(title, x, box.y + 222, 24, GOLD, "centre", bold=True, room=width - 20)
        paint_paragraph(canvas, Box.around(x, box.y + 354, width - 28, 212), text, 18, DIM)


def _paint_aim(canvas: Canvas, x: float, y: float) -> None:
    canvas.sprite("large/mender", x, y + 46, size=(192, 84))
    canvas.sprite("large/calm", x, y + 29, size=(39, 24))
    for across, angle in ((-70, -0.8), (0, 0), (70, 0.8)):
        for n in range(1, 6):
            at = x + across + 14 * n * math.sin(angle), y + 8 - 14 * n * math.cos(angle)
            canvas.sprite("spring/bead" if n < 5 else "pearl", *at, TEXT if n == 5 else faded(TEXT, n / 5))


def _paint_chain(canvas: Canvas, x: float, y: float) -> None:
    for n, face in enumerate(("teal", "amber", "garnet")):
        across, down, multiplier = x + (n - 1) * 70, y + 56 - 34 * n, (2, 4, MOST_MULTIPLIER)[n]
        canvas.picture(brick_picture(face, 52, 24), Box.around(across, down, 52, 24))
        canvas.text(times(multiplier), across, down - 36, 24 + 6 * n, heat(multiplier), "centre", bold=True)


def _paint_hand(canvas: Canvas, x: float, y: float) -> None:
    angle = 0.7
    canvas.sprite("spring/dial", x, y, MOONLIGHT, (DIAL_SIDE, DIAL_SIDE))
    canvas.sprite("spring/hand", x + HAND_MIDDLE * math.sin(angle), y - HAND_MIDDLE * math.cos(angle), angle=angle)
    canvas.sprite("pearl", x, y)


def _paint_medals(canvas: Canvas, x: float, y: float) -> None:
    for n, medal in enumerate(Medal):
        draw_medal(canvas, medal, x + (n - 1) * 76, y + 8, 1)
