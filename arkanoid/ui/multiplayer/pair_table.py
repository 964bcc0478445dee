"""The table of what each paddle of a pair has done, in a round or in a whole game. One paddle has no such table."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from arkanoid.game.modes.match import Match
from arkanoid.game.state.paddle import PaddleStats
from arkanoid.language import N_, NP_, _, numeral
from arkanoid.ui.board.player_styles import PLAYER_STYLES, draw_badge
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded
from arkanoid.ui.gfx.theme import BRASS, DIM, FIELD, GOLD, panel
from arkanoid.ui.multiplayer.names import display_name

BOX = Box.around(FIELD.centre_x, 594, 760, 134)
NAME_ROOM = 140
ROW_HEIGHT = 32
COUNTS: dict[str, Callable[[PaddleStats], int]] = {
    NP_("number broken", "Bricks"): attrgetter("bricks"),
    # Translators: heads a narrow column; the times that a player damaged a boss.
    N_("Boss hits"): attrgetter("boss_hits"),
    # Translators: heads a narrow column; the times that the ball bounced off a player's paddle.
    N_("Bounces"): attrgetter("bounces"),
    # Translators: heads a narrow column; bounces of the partner's ball, as in a relay race.
    N_("Relays"): attrgetter("relays"),
    # Translators: heads a narrow column; the times that a player aimed the ball with the spring.
    NP_("count of", "Strikes"): attrgetter("strikes"),
    NP_("number caught", "Charms"): attrgetter("charms"),
}


class _Column(NamedTuple):
    """A column holds one count for each paddle."""

    title: str
    counts: tuple[int, ...]


def is_shown(match: Match) -> bool:
    """Return whether this match has the table, for a screen that must make room for it."""
    return match.is_pair


def draw_round(canvas: Canvas, match: Match, opacity: float) -> None:
    """Draw the table for this round. It is drawn afresh on each frame, so that it covers the fireworks."""
    if is_shown(match):
        _paint(canvas, BOX, _names(match), _columns([paddle.stats for paddle in match.world.paddles]), opacity)


def draw_game(canvas: Canvas, match: Match, box: Box = BOX) -> None:
    """Draw the table for the whole game."""
    if is_shown(match):
        canvas.still(box, _paint, _names(match), _columns(match.player.stats), 1.0)


def _names(match: Match) -> tuple[str, ...]:
    return tuple(display_name(match, person) for person in range(match.paddle_count))


def _columns(stats: Sequence[PaddleStats]) -> tuple[_Column, ...]:
    """Return the columns in which either paddle has anything to show."""
    columns = [_Column(_(title), tuple(map(count, stats))) for title, count in COUNTS.items()]
    return tuple(column for column in columns if any(column.counts))


def _paint(canvas: Canvas, box: Box, names: tuple[str, ...], columns: tuple[_Column, ...], opacity: float) -> None:
    """Paint a row for each player. In each column, the higher count is gold."""
    panel(canvas, box, faded(WHITE, opacity))
    heading_y = box.y + 34
    row_ys = [heading_y + ROW_HEIGHT * (person + 1) - 3 for person in range(len(names))]
    for person, (name, y) in enumerate(zip(names, row_ys, strict=True)):
        draw_badge(canvas, person, box.x + 44, y, 28, faded(WHITE, opacity))
        canvas.text(name, box.x + 64, y, 20, faded(PLAYER_STYLES[person].bright, opacity), bold=True, room=NAME_ROOM)
    left = box.x + 64 + NAME_ROOM
    for index, column in enumerate(columns):
        width = (box.right - 24 - left) / len(columns)
        x = left + (index + 0.5) * width
        canvas.text(column.title, x, heading_y, 15, faded(BRASS, opacity), "centre", bold=True, room=width - 4)
        for count, y in zip(column.counts, row_ys, strict=True):
            tint = GOLD if count == max(column.counts) else DIM
            canvas.text(numeral(count), x, y, 22, faded(tint, opacity), "centre", bold=True, room=width - 4)
