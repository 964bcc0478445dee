"""This module paints the first pages of the Help: how to play, scoring and the modes. Topics stand side by side."""

import math
from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.kinds import charms
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.run import PICK_MEDALS, REDRAW_MEDALS
from arkanoid.game.state.effects import Family
from arkanoid.game.state.tally import LINKS_PER_MULTIPLE, MOST_MULTIPLIER, Medal
from arkanoid.language import _, ngettext, pgettext
from arkanoid.ui.board.actors.aiming import DIAL_SIDE, HAND_MIDDLE
from arkanoid.ui.board.actors.chime import draw_ring
from arkanoid.ui.board.gauges import LAMPS, draw_medal, multiplier_colour, multiplier_text, paint_spring_gauge
from arkanoid.ui.board.looks import BRICK_HEIGHT, NARROW_BRICK, brick_picture, charm_picture
from arkanoid.ui.board.placing import on_dial
from arkanoid.ui.board.player_styles import PLAYER_STYLES, draw_badge
from arkanoid.ui.board.upgrades.icons import draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, faded
from arkanoid.ui.gfx.text import LEAST_SIZE, Style, wrapped
from arkanoid.ui.gfx.theme import GOLD, MOONLIGHT, TEXT

TEXT_TOP = 208  # below the top of the page
TEXT_MARGIN = 14
TEXT_SIZE = 20
LEADING = 1.25
PARAGRAPH_GAP = 10


class Topic(NamedTuple):
    """A topic is one column of a page: a picture, a title and a few short paragraphs."""

    paint_picture: Callable[[Canvas, float, float], None]  # centred on an x and a y
    title: str
    paragraphs: tuple[str, ...]


def paint_how_to_play(canvas: Canvas, box: Box, button: str, spring_toggles: bool) -> None:
    """Paint the page on the basic rules. It names the player's `button`, and says whether to hold or press it.

    This is the first text that a new player reads, so it has the shortest sentences and the commonest words.
    """
    goal = (
        _("Break all the bricks."),
        _("Move the paddle to hit the ball. Do not let it fall!"),
        _("Hit it with the edge of the paddle to aim."),
    )
    catching = (
        _("Some bricks drop a charm."),
        _("Catch the round ones. They help you."),
        _("Stay away from the ones with spikes."),
    )
    spring = (
        _("Breaking bricks charges your spring."),
        _("A full spring gives you three strikes or one rewind."),
    )
    if spring_toggles:
        aim = _("Press {button} to slow time.")
        finish = _("Press it again, and the ball flies where the clock hand points.")
    else:
        aim = _("Hold {button} to slow time.")
        finish = _("Let go, and the ball flies where the clock hand points.")
    strike = (aim.format(button=button), _("A clock hand turns."), finish, _("It can break three bricks."))
    rewind = (
        _("Did the ball fall?"),
        _("If your spring is full, press {button} quickly.").format(button=button),
        _("Time goes back, and you try again."),
    )
    topics = (
        Topic(_paint_bounces, pgettext("help topic", "The paddle"), goal),
        # Translators: the small things that fall from bricks, and give a good or a bad effect.
        Topic(_paint_charms, _("Charms"), catching),
        # Translators: the metal spring of a clock, which stores the paddle's energy. It is not the season.
        Topic(_paint_spring, pgettext("help topic", "The spring"), spring),
        # Translators: a noun: a fast ball that the player aims.
        Topic(_paint_clock_hand, pgettext("help topic", "Strike"), strike),
        # Translators: a noun: time runs backwards, as a film does.
        Topic(_paint_rewind, pgettext("help topic", "Rewind"), rewind),
    )
    _paint_topics(canvas, box, topics)


def paint_scoring(canvas: Canvas, box: Box) -> None:
    """Paint the page on chains, medals and the chime."""
    raising = ngettext(
        "A chain multiplies your points. The multiplier grows with every brick, up to {most}.",
        "A chain multiplies your points. The multiplier grows every {count} bricks, up to {most}.",
        LINKS_PER_MULTIPLE,
    )
    chain = (
        _("Break bricks quickly, one after another, to make a chain."),
        raising.format(count=LINKS_PER_MULTIPLE, most=multiplier_text(MOST_MULTIPLIER)),
        _("The bar by the paddle is the chain timer. When it is empty, the chain ends."),
    )
    medals = (
        _("Each round has three medals: for a fast time, for a long chain, and for losing no life."),
        _("The goals are on the left while you play."),
        _("In a run, you can spend your medals."),
    )
    chime = (
        _("When nothing breaks for a while, the paddle gives the ball a ring."),
        _("Each bounce makes the ring bigger."),
        _("The ring breaks the first brick that it reaches. That brick gives no points."),
    )
    topics = (
        # Translators: a chain is a series of bricks that are broken one soon after another.
        Topic(_paint_multipliers, _("Chains"), chain),
        # Translators: prizes for a round that is played well.
        Topic(_paint_medals, _("Medals"), medals),
        # Translators: a ring around the ball, like the sound that spreads from a small bell.
        Topic(_paint_chime, _("The chime"), chime),
    )
    _paint_topics(canvas, box, topics)


def paint_modes(canvas: Canvas, box: Box) -> None:
    """Paint the page on the ways to play."""
    campaign = (
        # Translators: "New game" is an item of the first menu.
        _("Choose New game to climb the tower."),
        _("It has four floors of twelve levels. Each floor ends with a boss."),
        _("The game saves by itself."),
    )
    prices = _("Spend {redraw} medals for new choices, or {pick} to take one more.")
    run = (
        _("Play twelve levels that are new every time."),
        _("After each level, choose an upgrade."),
        prices.format(redraw=REDRAW_MEDALS, pick=PICK_MEDALS),
    )
    together = (
        # Translators: "Players", "New game" and "Run" are items of menus.
        _("Set Players in New game or Run. You share your lives."),
        _("Bounce your partner's ball while its sign spins. This relay gives points and charges both springs."),
    )
    turns = (
        # Translators: "Players" and "New game" are items of menus.
        _("Set Players in New game. Up to four can play."),
        _("Your turn ends when you clear a round or lose a life."),
        _("The highest score wins."),
    )
    topics = (
        # Translators: the main game, in which the player climbs the tower.
        Topic(_paint_brick_tower, _("Campaign"), campaign),
        Topic(_paint_upgrade_icons, _("Run"), run),
        # Translators: two people play at the same time.
        Topic(_paint_two_paddles, _("Two together"), together),
        # Translators: people play one after another.
        Topic(_paint_badges, _("Taking turns"), turns),
    )
    _paint_topics(canvas, box, topics)


def paint_brick(canvas: Canvas, key: str, x: float, y: float) -> None:
    """Paint an undamaged brick of the kind with this key, centred on (x, y)."""
    canvas.picture(brick_picture(key, NARROW_BRICK, BRICK_HEIGHT), Box.around(x, y, NARROW_BRICK, BRICK_HEIGHT))


def _paint_topics(canvas: Canvas, box: Box, topics: tuple[Topic, ...]) -> None:
    """Paint the topics as columns. They all use one size of text: the largest at which each of them fits."""
    width = box.width / len(topics)
    room = width - 2 * TEXT_MARGIN
    size = TEXT_SIZE
    while size > LEAST_SIZE and any(_text_height(topic, size, room) > box.height - TEXT_TOP for topic in topics):
        size -= 1
    for column, topic in enumerate(topics):
        x = box.x + (column + 0.5) * width
        topic.paint_picture(canvas, x, box.y + 88)
        canvas.text(topic.title, x, box.y + 186, 24, GOLD, "centre", bold=True, room=width - 20)
        y = box.y + TEXT_TOP
        for paragraph in topic.paragraphs:
            height = _paragraph_height(paragraph, size, room)
            canvas.paragraph(paragraph, Box(x - room / 2, y, room, height), size, TEXT, leading=LEADING)
            y += height + PARAGRAPH_GAP


def _paragraph_height(paragraph: str, size: float, width: float) -> float:
    return len(wrapped(paragraph, Style(size), width)) * size * LEADING


def _text_height(topic: Topic, size: float, width: float) -> float:
    return sum(_paragraph_height(paragraph, size, width) + PARAGRAPH_GAP for paragraph in topic.paragraphs)


def _paint_bounces(canvas: Canvas, x: float, y: float) -> None:
    """Paint a paddle with three balls leaving it along dotted lines: from each end and from its middle."""
    canvas.sprite("large/paddle", x, y + 46, size=(192, 84))
    canvas.sprite("large/calm", x, y + 29, size=(39, 24))
    for offset, angle in ((-56, -0.6), (0, 0), (56, 0.6)):
        start = x + offset, y + 8
        for dot in range(1, 5):
            canvas.sprite("spring/bead", *on_dial(start, 14 * dot, angle), faded(TEXT, dot / 5))
        canvas.sprite("ball", *on_dial(start, 14 * 5, angle), TEXT)


def _paint_charms(canvas: Canvas, x: float, y: float) -> None:
    """Paint a good charm beside a bad one."""
    canvas.sprite(charm_picture(charms.REACH), x - 40, y + 8, size=(64, 64))
    canvas.sprite(charm_picture(charms.PINCH), x + 40, y + 8, size=(64, 64))


def _paint_spring(canvas: Canvas, x: float, y: float) -> None:
    """Paint the gauge of a full spring, as it stands beside the field."""
    paint_spring_gauge(canvas, Box.around(x, y, 116, 116), LAMPS, MOONLIGHT, badge="")


def _paint_rewind(canvas: Canvas, x: float, y: float) -> None:
    """Paint a ball that has missed the paddle, going back up along its path."""
    canvas.sprite("large/paddle", x - 30, y + 52, size=(128, 56))
    canvas.sprite("large/calm", x - 30, y + 41, size=(26, 16))
    missed_at = x + 62, y + 66
    angle = -0.45
    for dot in range(7):
        canvas.sprite("spring/bead", *on_dial(missed_at, 14 * dot, angle), faded(MOONLIGHT, (dot + 2) / 8))
    canvas.sprite("ball", *on_dial(missed_at, 104, angle))
    canvas.sprite("ui/arrow", *on_dial(missed_at, 128, angle), MOONLIGHT, angle=angle - math.pi / 2)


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
