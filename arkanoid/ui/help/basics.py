"""The help's first pages: four pictures on each, with what they mean."""

import math
from collections.abc import Callable

from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.run import PICK_MEDALS, REDRAW_MEDALS
from arkanoid.game.state.paddle import Family
from arkanoid.game.state.spring import LINKS_PER_MULTIPLE, MOST_MULTIPLIER
from arkanoid.game.state.tally import Medal
from arkanoid.language import _, ngettext
from arkanoid.ui.board.actors.aiming import DIAL_SIDE, HAND_MIDDLE
from arkanoid.ui.board.gauges import draw_medal, heat, times
from arkanoid.ui.board.looks import brick_picture
from arkanoid.ui.board.player_styles import PLAYER_STYLES, draw_badge
from arkanoid.ui.board.upgrades.icons import draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.gfx.theme import DIM, GOLD, MOONLIGHT, TEXT
from arkanoid.ui.shell.pages import paint_paragraph

Topic = tuple[Callable[[Canvas, float, float], None], str, str]  # its picture, its title and its words


def paint_primer(canvas: Canvas, box: Box, button: str, toggles: bool) -> None:
    aim = _(
        "Break every brick, and do not let the last pearl past you. It leaves the mender steeply from the middle, "
        "and flat from the ends. Pests do no harm, but they knock it aside."
    )
    chain = ngettext(
        "Breaks with no long gap between them are the links of a chain. Every link raises your multiplier, "
        "up to {most}. The bar over the mender shows the chain cooling.",
        "Breaks with no long gap between them are the links of a chain. Every {count} links raise your multiplier, "
        "up to {most}. The bar over the mender shows the chain cooling.",
        LINKS_PER_MULTIPLE,
    ).format(count=LINKS_PER_MULTIPLE, most=times(MOST_MULTIPLIER))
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
        "Go back for them under Levels. In a run you spend them."
    )
    topics = (
        (_paint_aim, _("The pearl"), aim),
        (_paint_chain, _("Chains"), chain),
        (_paint_hand, _("The mainspring"), spring),
        (_paint_medals, _("Medals"), medals),
    )
    _paint_topics(canvas, box, topics)


def paint_modes(canvas: Canvas, box: Box) -> None:
    # Translators: "New game", "Levels", "Run" and "Players" are items of menus.
    tower = _(
        "New game climbs four floors of twelve rounds, each with a boss at its end. It saves by itself. "
        "Levels has the map, other packs and the editor."
    )
    run = _(
        "Twelve new boards. After each, take a complication: an upgrade that lasts. Medals buy a redraw ({redraw}) "
        "or another pick ({pick}). Friends can play yours by its code."
    ).format(redraw=REDRAW_MEDALS, pick=PICK_MEDALS)
    together = _(
        "Set Players in New game or Run. You share a board and lives. Return your partner's pearl while its emblem "
        "spins: that relay scores and winds both springs."
    )
    turns = _(
        "Set Players in New game. Up to four have a board each. The turn passes at every round and every lost life, "
        "and the highest score wins."
    )
    topics = (
        (_paint_climb, _("Campaign"), tower),
        (_paint_plaques, _("Run"), run),
        (_paint_pair, _("Two together"), together),
        (_paint_badges, _("Taking turns"), turns),
    )
    _paint_topics(canvas, box, topics)


def _paint_topics(canvas: Canvas, box: Box, topics: tuple[Topic, ...]) -> None:
    width = box.width / len(topics)
    for n, (paint, title, text) in enumerate(topics):
        x = box.x + (n + 0.5) * width
        paint(canvas, x, box.y + 112)
        canvas.text(title, x, box.y + 222, 24, GOLD, "centre", bold=True, room=width - 20)
        paint_paragraph(canvas, Box.around(x, box.y + 354, width - 28, 212), text, 18, DIM)


def _paint_aim(canvas: Canvas, x: float, y: float) -> None:
    canvas.sprite("large/paddle", x, y + 46, size=(192, 84))
    canvas.sprite("large/calm", x, y + 29, size=(39, 24))
    for across, angle in ((-70, -0.8), (0, 0), (70, 0.8)):
        for n in range(1, 6):
            at = x + across + 14 * n * math.sin(angle), y + 8 - 14 * n * math.cos(angle)
            canvas.sprite("spring/bead" if n < 5 else "ball", *at, TEXT if n == 5 else faded(TEXT, n / 5))


def _paint_chain(canvas: Canvas, x: float, y: float) -> None:
    for n, face in enumerate(("teal", "amber", "garnet")):
        across, down, multiplier = x + (n - 1) * 70, y + 56 - 34 * n, (2, 4, MOST_MULTIPLIER)[n]
        canvas.picture(brick_picture(face, 52, 24), Box.around(across, down, 52, 24))
        canvas.text(times(multiplier), across, down - 36, 24 + 6 * n, heat(multiplier), "centre", bold=True)


def _paint_hand(canvas: Canvas, x: float, y: float) -> None:
    angle = 0.7
    canvas.sprite("spring/dial", x, y, MOONLIGHT, (DIAL_SIDE, DIAL_SIDE))
    canvas.sprite("spring/hand", x + HAND_MIDDLE * math.sin(angle), y - HAND_MIDDLE * math.cos(angle), angle=angle)
    canvas.sprite("ball", x, y)


def _paint_climb(canvas: Canvas, x: float, y: float) -> None:
    for row, face in enumerate(("plum", "teal", "garnet", "cobalt")):
        for column in range(row + 1):
            place = Box.around(x + (column - row / 2) * 54, y - 22 + 26 * row, 52, 24)
            canvas.picture(brick_picture(face, 52, 24), place)
    canvas.sprite("ball", x, y - 50)


def _paint_plaques(canvas: Canvas, x: float, y: float) -> None:
    for n, kind in enumerate(
        [next(kind for kind in UPGRADES.values() if kind.family is family) for family in Family][:3]
    ):
        draw_upgrade(canvas, kind, x + (n - 1) * 80, y + 8, 74)


def _paint_pair(canvas: Canvas, x: float, y: float) -> None:
    for person, side in enumerate((-1, 1)):
        canvas.sprite("large/paddle", x + side * 68, y + 52, size=(128, 56))
        canvas.sprite("large/calm", x + side * 68, y + 41, size=(26, 16))
        draw_badge(canvas, person, x + side * 68, y - 16, 44)


def _paint_badges(canvas: Canvas, x: float, y: float) -> None:
    for person in range(len(PLAYER_STYLES)):
        draw_badge(canvas, person, x + (person - 1.5) * 60, y + 8, 54)


def _paint_medals(canvas: Canvas, x: float, y: float) -> None:
    for n, medal in enumerate(Medal):
        draw_medal(canvas, medal, x + (n - 1) * 76, y + 8, 1)
