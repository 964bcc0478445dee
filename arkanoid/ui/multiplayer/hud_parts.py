"""What the case shows when several play: a pair's two springs, and the scores of those who take turns."""

from arkanoid.game.modes.match import Match
from arkanoid.game.state.world import World
from arkanoid.language import numeral
from arkanoid.ui.board import gauges
from arkanoid.ui.board.player_styles import PLAYER_STYLES, called, draw_badge
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded
from arkanoid.ui.gfx.theme import DIM, FAINT, plate

SMALL_BARREL = 76
RIVAL_ROW = 22


def draw_barrels(canvas: Canvas, box: Box, world: World) -> None:
    """In opposite corners of the place for one, like two wheels in mesh."""
    corners = (box.x - 6, box.y - 4), (box.right + 6 - SMALL_BARREL, box.bottom - SMALL_BARREL)
    for paddle, corner in zip(world.paddles, corners, strict=True):
        gauges.draw_spring_gauge(
            canvas, Box(*corner, SMALL_BARREL, SMALL_BARREL), paddle, PLAYER_STYLES[paddle.index].badge
        )


def draw_name(canvas: Canvas, box: Box, match: Match, person: int, on_plate: bool = False) -> None:
    canvas.still(box, _paint_name, person, called(match, person), on_plate)


def draw_rivals(canvas: Canvas, box: Box, match: Match) -> None:
    """Those who wait, from the top of `box`, in the order in which their turns will come."""
    count = len(match.players)
    for n in range(count - 1):
        person = (match.turn + 1 + n) % count
        player, row = match.players[person], box._replace(y=box.y + n * RIVAL_ROW, height=RIVAL_ROW)
        canvas.still(row, _paint_rival, person, player.score, player.retired)


def _paint_name(canvas: Canvas, box: Box, person: int, name: str, on_plate: bool) -> None:
    if on_plate:
        plate(canvas, box)
    left = box.x + 4 * on_plate
    draw_badge(canvas, person, left + 11, box.centre_y, 22)
    canvas.text(name, left + 26, box.centre_y, 16, PLAYER_STYLES[person].bright, bold=True, room=box.right - left - 32)


def _paint_rival(canvas: Canvas, box: Box, person: int, score: int, retired: bool) -> None:
    draw_badge(canvas, person, box.x + 11, box.centre_y, 20, faded(WHITE, 0.45 if retired else 1))
    tint = FAINT if retired else DIM
    canvas.text(numeral(score), box.right - 2, box.centre_y, 16, tint, "right", bold=True, room=box.width - 26)
