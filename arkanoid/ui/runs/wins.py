"""The Wins page, which is a grid of the runs that have been won, by character and tier."""

from typing import NamedTuple

from arkanoid.game.kinds.characters import CHARACTERS
from arkanoid.game.kinds.tiers import TIERS
from arkanoid.game.modes.records import Win
from arkanoid.game.state.character import Character
from arkanoid.language import _
from arkanoid.ui.board import assisted
from arkanoid.ui.board.portraits import draw_portrait
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded
from arkanoid.ui.gfx.theme import BRASS, FAINT, GOLD, TEXT, highlight, plate
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import PAGE, Framed, paint_paragraph
from arkanoid.ui.words.characters import character_name

HEADINGS = Box(70, 118, 1140, 40)
FIRST_ROW = Box(70, 160, 1140, 82)
NAMES_WIDTH = 252
CELL_SIDE = 66
NOTE = Box(70, 578, 1140, 24)
LEGEND_Y = 616


class _Row(NamedTuple):
    """A row holds one character's wins."""

    character: Character
    is_unlocked: bool
    wins: tuple[Win, ...]


class Wins(Framed):
    """This page has a row for each character and a column for each tier. A cell counts the wins there."""

    def __init__(self, app: App) -> None:
        super().__init__(app, _("Wins"), PAGE)
        progress = app.store.runs
        self._open_tiers = progress.open_tiers
        self._has_assisted = any(win.assisted for win in progress.wins)
        self.rows = [
            _Row(each, progress.is_unlocked(each), tuple(win for win in progress.wins if win.character == each.key))
            for each in CHARACTERS.values()
        ]
        self.add_back_button()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(HEADINGS, _paint_headings, self._open_tiers)
        for index, row in enumerate(self.rows):
            canvas.still(
                FIRST_ROW._replace(y=FIRST_ROW.y + index * FIRST_ROW.height), _paint_row, row, self._open_tiers
            )
        canvas.still(
            NOTE,
            paint_paragraph,
            _("Each box counts your wins. A win opens the next tier. Daily runs are not counted."),
        )
        if self._has_assisted:
            assisted.draw_legend(canvas, PAGE.centre_x, LEGEND_Y)


def _cell(row: Box, tier: int) -> Box:
    pitch = (row.width - NAMES_WIDTH) / len(TIERS)
    return Box.around(row.x + NAMES_WIDTH + (tier - 0.5) * pitch, row.centre_y, CELL_SIDE, CELL_SIDE)


def _paint_headings(canvas: Canvas, box: Box, open_tiers: int) -> None:
    canvas.text(_("Tier"), box.x + NAMES_WIDTH - 12, box.centre_y, 20, BRASS, "right", bold=True, room=200)
    for tier in TIERS:
        tint = BRASS if tier <= open_tiers else FAINT
        canvas.text(str(tier), _cell(box, tier).centre_x, box.centre_y, 20, tint, "centre", bold=True)


def _paint_row(canvas: Canvas, box: Box, row: _Row, open_tiers: int) -> None:
    """Paint a character and its cells. A cell bears the mark if all of its wins were assisted."""
    draw_portrait(canvas, row.character, box.x + 36, box.centre_y, 72, locked=not row.is_unlocked)
    tint = TEXT if row.is_unlocked else FAINT
    canvas.text(character_name(row.character), box.x + 84, box.centre_y, 20, tint, bold=True, room=NAMES_WIDTH - 92)
    for tier in TIERS:
        cell = _cell(box, tier)
        wins = [win for win in row.wins if win.tier == tier]
        plate(canvas, cell, WHITE if row.is_unlocked and tier <= open_tiers else faded(WHITE, 0.3))
        if wins:
            highlight(canvas, cell)
            canvas.text(
                str(len(wins)), cell.centre_x, cell.centre_y, 28, GOLD, "centre", bold=True, room=CELL_SIDE - 12
            )
            if all(win.assisted for win in wins):
                assisted.draw_mark(canvas, cell.right - 13, cell.y + 13)
