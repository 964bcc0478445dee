"""The table of what each mender of a pair has done, in a round or in a whole game."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from arkanoid.game.modes.match import Match
from arkanoid.game.state.paddle import PaddleStats
from arkanoid.language import N_, NP_, _, numeral
from arkanoid.ui.board.player_styles import PLAYER_STYLES, called, draw_badge
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded
from arkanoid.ui.gfx.theme import BRASS, DIM, FIELD, GOLD, panel

BOX = Box.around(FIELD.centre_x, 594, 760, 134)
NAME_ROOM = 140
ROW = 32
COLUMNS: dict[str, Callable[[PaddleStats], int]] = {
    N_("Bricks"): attrgetter("bricks"),
    # Translators: heads a narrow column; the blows with which a player hurt a boss.
    N_("Boss hits"): attrgetter("boss_hits"),
    # Translators: heads a narrow column; the times that a player sent the pearl back up.
    N_("Returns"): attrgetter("bounces"),
    # Translators: heads a narrow column; returns of the partner's pearl, as in a relay race.
    N_("Relays"): attrgetter("relays"),
    # Translators: heads a narrow column; aimed shots with the mainspring.
    NP_("count of", "Strikes"): attrgetter("strikes"),
    N_("Charms"): attrgetter("charms"),
}

Columns = tuple[tuple[str, tuple[int, ...]], ...]


def draw_round(canvas: Canvas, match: Match, shown: float) -> None:
    """Among what moves, so as to cover the fireworks, and faded in by `shown`."""
    if match.paddle_count > 1:
        _paint(canvas, BOX, _names(match), _columns([paddle.stats for paddle in match.world.paddles]), shown)


def draw_game(canvas: Canvas, match: Match, box: Box = BOX) -> None:
    """Nothing, for one mender."""
    if match.paddle_count > 1:
        canvas.still(box, _paint, _names(match), _columns(match.player.deeds), 1.0)


def _names(match: Match) -> tuple[str, ...]:
    return tuple(called(match, person) for person in range(match.paddle_count))


def _columns(deeds: Sequence[PaddleStats]) -> Columns:
    """Those in which either has anything to show."""
    return tuple((_(title), counts) for title, count in COLUMNS.items() if any(counts := tuple(map(count, deeds))))


def _paint(canvas: Canvas, box: Box, names: tuple[str, ...], columns: Columns, shown: float) -> None:
    panel(canvas, box, faded(WHITE, shown))
    top, left = box.y + 34, box.x + 64 + NAME_ROOM
    for person, name in enumerate(names):
        y = top + ROW * (person + 1) - 3
        draw_badge(canvas, person, box.x + 44, y, 28, faded(WHITE, shown))
        canvas.text(name, box.x + 64, y, 20, faded(PLAYER_STYLES[person].bright, shown), bold=True, room=NAME_ROOM)
    for n, (title, counts) in enumerate(columns):
        width = (box.right - 24 - left) / len(columns)
        x = left + (n + 0.5) * width
        canvas.text(title, x, top, 15, faded(BRASS, shown), "centre", bold=True, room=width - 4)
        for person, count in enumerate(counts):
            tint = faded(GOLD if count == max(counts) else DIM, shown)
            canvas.text(numeral(count), x, top + ROW * (person + 1) - 3, 22, tint, "centre", bold=True, room=width - 4)
