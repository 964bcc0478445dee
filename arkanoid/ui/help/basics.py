"""This module paints the first two pages of the Help: how to play, and the modes. Each has its topics side by side."""

from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.run import PICK_MEDALS, REDRAW_MEDALS
from arkanoid.game.state.effects import Family
from arkanoid.game.state.tally import LINKS_PER_MULTIPLE, MOST_MULTIPLIER, Medal
from arkanoid.language import _, ngettext
from arkanoid.ui.board.actors.aiming import DIAL_SIDE, HAND_MIDDLE
from arkanoid.ui.board.actors.chime import draw_ring
from arkanoid.ui.board.gauges import draw_medal, multiplier_colour, multiplier_text
from arkanoid.ui.board.looks import BRICK_HEIGHT, NARROW_BRICK, brick_picture
from arkanoid.ui.board.placing import on_dial
from arkanoid.ui.board.player_styles import PLAYER_STYLES, draw_badge
from arkanoid.ui.board.upgrades.icons import draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.gfx.theme import DIM, GOLD, MOONLIGHT, STAGE, TEXT
from arkanoid.ui.shell.pages import paint_paragraph


class Topic(NamedTuple):
    """A topic is one column of a page: a picture, a title and a paragraph."""

    paint_picture: Callable[[Canvas, float, float], None]  # centred on an x and a y
    title: str
    text: str


def paint_how_to_play(canvas: Canvas, box: Box, button: str, spring_toggles: bool) -> None:
    """Paint the page on the basic rules. It names the player's `button`, and says whether to hold or press it."""
    ball = _(
        "Break every brick, and do not let the last ball past you. It leaves the paddle steeply from the middle, "
        "and flat from the ends. Pests do no harm, but they knock it aside."
    )
    chain = ngettext(
        "Breaks with no long gap between them are the links of a chain. Every link raises your multiplier, "
        "up to {most}. The bar over the paddle shows the chain cooling.",
        "Breaks with no long gap between them are the links of a chain. Every {count} links raise your multiplier, "
        "up to {most}. The bar over the paddle shows the chain cooling.",
        LINKS_PER_MULTIPLE,
    ).format(count=LINKS_PER_MULTIPLE, most=multiplier_text(MOST_MULTIPLIER))
    if spring_toggles:
        spring = _(
            "Breaks wind it. Press {button} to slow time, and again to strike along the hand. "
            "That takes a third of it. When it is full, a press just after a miss rewinds time."
        )
    else:
        spring = _(
            "Breaks wind it. Hold {button} to slow time, and let go to strike along the hand. "
            "That takes a third of it. When it is full, a press just after a miss rewinds time."
        )
    chime = _(
        "When nothing breaks, a bounce puts a ring around the ball, and more bounces widen it. "
        "It breaks the first brick that it reaches, but scores nothing."
    )
    medals = _(
        "Each round has three: for beating its par time, for a chain as long as its goal, and for no miss. "
        "Go back for them under Levels. In a run you spend them."
    )
    topics = (
        Topic(_paint_bounces, _("The ball"), ball),
        Topic(_paint_multipliers, _("Chains"), chain),
        Topic(_paint_clock_hand, _("The spring"), spring.format(button=button)),
        Topic(_paint_chime, _("The chime"), chime),
        Topic(_paint_medals, _("Medals"), medals),
    )
    _paint_topics(canvas, box, topics)


def paint_modes(canvas: Canvas, box: Box) -> None:
    """Paint the page on the ways to play."""
    # Translators: "New game", "Levels", "Run" and "Players" are items of menus.
    campaign = _(
        "New game climbs four floors of twelve rounds, each with a boss at its end. It saves by itself. "
        "Levels has the map, other packs and the editor."
    )
    run = _(
        "Twelve new levels. After each, take an upgrade that lasts. Medals buy a redraw ({redraw}) "
        "or another pick ({pick}). Friends can play yours by its code."
    ).format(redraw=REDRAW_MEDALS, pick=PICK_MEDALS)
    together = _(
        "Set Players in New game or Run. You share a level and lives. Bounce your partner's ball while its emblem "
        "spins: that relay scores and winds both springs."
    )
    turns = _(
        "Set Players in New game. Up to four have a level each. The turn passes at every round and every lost life, "
        "and the highest score wins."
    )
    topics = (
        Topic(_paint_brick_tower, _("Campaign"), campaign),
        Topic(_paint_upgrade_icons, _("Run"), run),
        Topic(_paint_two_paddles, _("Two together"), together),
        Topic(_paint_badges, _("Taking turns"), turns),
    )
    _paint_topics(canvas, box, topics)


def paint_brick(canvas: Canvas, key: str, x: float, y: float) -> None:
    """Paint an undamaged brick of the kind with this key, centred on (x, y)."""
    canvas.picture(brick_picture(key, NARROW_BRICK, BRICK_HEIGHT), Box.around(x, y, NARROW_BRICK, BRICK_HEIGHT))


def _paint_topics(canvas: Canvas, box: Box, topics: tuple[Topic, ...]) -> None:
    width = box.width / len(topics)
    for column, topic in enumerate(topics):
        x = box.x + (column + 0.5) * width
        topic.paint_picture(canvas, x, box.y + 88)
        canvas.text(topic.title, x, box.y + 190, 24, GOLD, "centre", bold=True, room=width - 20)
        paint_paragraph(canvas, Box.around(x, box.y + 334, width - 22, 244), topic.text, 18, DIM)


def _paint_bounces(canvas: Canvas, x: float, y: float) -> None:
    """Paint a paddle with three balls leaving it along dotted lines: from each end and from its middle."""
    canvas.sprite("large/paddle", x, y + 46, size=(192, 84))
    canvas.sprite("large/calm", x, y + 29, size=(39, 24))
    for offset, angle in ((-56, -0.6), (0, 0), (56, 0.6)):
        start = x + offset, y + 8
        for dot in range(1, 5):
            canvas.sprite("spring/bead", *on_dial(start, 14 * dot, angle), faded(TEXT, dot / 5))
        canvas.sprite("ball", *on_dial(start, 14 * 5, angle), TEXT)


def _paint_multipliers(canvas: Canvas, x: float, y: float) -> None:
    """Paint three bricks like rising stairs, with a larger multiplier over each."""
    for step, (key, multiplier) in enumerate((("teal", 2), ("amber", 4), ("garnet", MOST_MULTIPLIER))):
        brick_x, brick_y = x + (step - 1) * 70, y + 56 - 34 * step
        paint_brick(canvas, key, brick_x, brick_y)
        tint = multiplier_colour(multiplier)
        canvas.text(multiplier_text(multiplier), brick_x, brick_y - 36, 24 + 6 * step, tint, "centre", bold=True)


def _paint_clock_hand(canvas: Canvas, x: float, y: float) -> None:
    """Paint a ball with the dial and the clock hand that aim a strike."""
    angle = 0.7
    canvas.sprite("spring/dial", x, y, MOONLIGHT, (DIAL_SIDE, DIAL_SIDE))
    canvas.sprite("spring/hand", *on_dial((x, y), HAND_MIDDLE, angle), angle=angle)
    canvas.sprite("ball", x, y)


def _paint_chime(canvas: Canvas, x: float, y: float) -> None:
    """Paint a ball whose chime has just reached a brick."""
    radius = 68
    paint_brick(canvas, "teal", *on_dial((x, y), radius, 0.8))
    draw_ring(canvas, (x, y), radius, STAGE)
    canvas.sprite("ball", x, y)


def _paint_medals(canvas: Canvas, x: float, y: float) -> None:
    for index, medal in enumerate(Medal):
        draw_medal(canvas, medal, x + (index - 1) * 76, y + 8, 1)


def _paint_brick_tower(canvas: Canvas, x: float, y: float) -> None:
    """Paint a pyramid of bricks with a ball on top. It has four rows, for the campaign's four floors."""
    for row, key in enumerate(("plum", "teal", "garnet", "cobalt")):
        for column in range(row + 1):
            paint_brick(canvas, key, x + (column - row / 2) * 54, y - 22 + 26 * row)
    canvas.sprite("ball", x, y - 50)


def _paint_upgrade_icons(canvas: Canvas, x: float, y: float) -> None:
    """Paint the icon of one upgrade from each of the first three families."""
    for index, family in enumerate(list(Family)[:3]):
        upgrade = next(upgrade for upgrade in UPGRADES.values() if upgrade.family is family)
        draw_upgrade(canvas, upgrade, x + (index - 1) * 80, y + 8, 74)


def _paint_two_paddles(canvas: Canvas, x: float, y: float) -> None:
    for person, paddle_x in enumerate((x - 68, x + 68)):
        canvas.sprite("large/paddle", paddle_x, y + 52, size=(128, 56))
        canvas.sprite("large/calm", paddle_x, y + 41, size=(26, 16))
        draw_badge(canvas, person, paddle_x, y - 16, 44)


def _paint_badges(canvas: Canvas, x: float, y: float) -> None:
    """Paint the four players' badges in a row."""
    for person in range(len(PLAYER_STYLES)):
        draw_badge(canvas, person, x + (person - 1.5) * 60, y + 8, 54)
