"""The parts of the HUD that depend on who plays: a pair's two springs and two sets of charms, and others' scores."""

from typing import NamedTuple

from arkanoid.game.modes.match import Match
from arkanoid.game.state.paddle import Paddle
from arkanoid.language import numeral
from arkanoid.ui.board import gauges
from arkanoid.ui.board.player_styles import PLAYER_STYLES, draw_badge
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded
from arkanoid.ui.gfx.theme import DIM, FAINT, plate
from arkanoid.ui.multiplayer.names import display_name

SMALL_GAUGE = 76
RIVAL_HEIGHT = 22
NAME_HEIGHT = 24
CHARM_ROWS_ALONE = 7
CHARM_ROWS_IN_PAIR = 3


class ScorePanel(NamedTuple):
    """This says where the score and the lives stand in the HUD's left panel."""

    score_y: float
    score_size: int
    lives_y: float
    has_labels: bool  # whether there is room for the heading and the difficulty


_USUAL_PANEL = ScorePanel(score_y=332, score_size=32, lives_y=374, has_labels=True)
_PANEL_FOR_TURNS = ScorePanel(score_y=320, score_size=26, lives_y=353, has_labels=False)


class CharmBay(NamedTuple):
    """A bay is the place where one paddle's active charms are listed."""

    paddle: Paddle
    box: Box
    rows: int
    name_box: Box | None = None  # for its player's name, if there is a pair


def score_layout(match: Match) -> ScorePanel:
    """Return the layout of the left panel, which is tighter when it must also show the others who take turns."""
    return _PANEL_FOR_TURNS if match.takes_turns else _USUAL_PANEL


def draw_turns(canvas: Canvas, panel: Box, match: Match) -> None:
    """If players take turns, draw whose turn it is, and the others' scores in the order of their coming turns."""
    if not match.takes_turns:
        return
    draw_name(canvas, panel._replace(y=280, height=NAME_HEIGHT), match, match.turn)
    for index in range(len(match.players) - 1):
        person = (match.turn + 1 + index) % len(match.players)
        rival = match.players[person]
        row = panel._replace(y=372 + index * RIVAL_HEIGHT, height=RIVAL_HEIGHT)
        canvas.still(row, _paint_rival, person, rival.score, rival.retired)


def draw_springs(canvas: Canvas, box: Box, match: Match) -> None:
    """Draw each paddle's spring. A pair's are smaller, and stand in opposite corners like two wheels in mesh."""
    paddles = match.world.paddles
    if not match.is_pair:
        gauges.draw_spring_gauge(canvas, box, paddles[0])
        return
    upper_left = Box(box.x - 6, box.y - 4, SMALL_GAUGE, SMALL_GAUGE)
    lower_right = Box(box.right + 6 - SMALL_GAUGE, box.bottom - SMALL_GAUGE, SMALL_GAUGE, SMALL_GAUGE)
    for paddle, corner in zip(paddles, (upper_left, lower_right), strict=True):
        gauges.draw_spring_gauge(canvas, corner, paddle, PLAYER_STYLES[paddle.index].badge)


def charm_bays(box: Box, match: Match) -> list[CharmBay]:
    """Share out the place for charms. Each paddle of a pair gets half, under its player's name."""
    paddles = match.world.paddles
    if not match.is_pair:
        return [CharmBay(paddles[0], box, CHARM_ROWS_ALONE)]
    half = box.height / 2
    bays = []
    for paddle in paddles:
        name_box = box._replace(y=box.y + half * paddle.index, height=NAME_HEIGHT)
        charms_box = name_box._replace(y=name_box.bottom, height=half - NAME_HEIGHT)
        bays.append(CharmBay(paddle, charms_box, CHARM_ROWS_IN_PAIR, name_box))
    return bays


def draw_name(canvas: Canvas, box: Box, match: Match, person: int, on_plate: bool = False) -> None:
    """Draw a person's badge and name."""
    canvas.still(box, _paint_name, person, display_name(match, person), on_plate)


def _paint_name(canvas: Canvas, box: Box, person: int, name: str, on_plate: bool) -> None:
    left = box.x
    if on_plate:
        plate(canvas, box)
        left += 4
    draw_badge(canvas, person, left + 11, box.centre_y, 22)
    canvas.text(name, left + 26, box.centre_y, 16, PLAYER_STYLES[person].bright, bold=True, room=box.right - left - 32)


def _paint_rival(canvas: Canvas, box: Box, person: int, score: int, retired: bool) -> None:
    """Paint the badge and score of a player who is waiting, or faintly of one who has dropped out."""
    draw_badge(canvas, person, box.x + 11, box.centre_y, 20, faded(WHITE, 0.45 if retired else 1))
    tint = FAINT if retired else DIM
    canvas.text(numeral(score), box.right - 2, box.centre_y, 16, tint, "right", bold=True, room=box.width - 26)
