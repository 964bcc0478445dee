"""The high scores of a pack."""

from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.state.level import Pack
from arkanoid.language import _
from arkanoid.store.scores import Score
from arkanoid.ui.app import App
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.menu import Item, Menu
from arkanoid.ui.screens.base import PAGE, Framed, paint_paragraph
from arkanoid.ui.theme import BRASS, DIM, FAINT, GOLD, TEXT
from arkanoid.ui.view import assisted
from arkanoid.ui.words import name_of

PLACES = 10
HEAD_HEIGHT = 52
TABLE = Box(72, 150, 360, 452)
FILTER = Box.around(PAGE.centre_x, 620, 520, 36)
LEGEND_Y = 584


class HighScores(Framed):
    def __init__(self, app: App, pack: Pack | None = None) -> None:
        super().__init__(app, _("High scores"), PAGE)
        self._pack = pack or app.pack
        self._with_help = True
        self._marked = any(entry.assisted for key in DIFFICULTIES for entry in self._scores(key))
        if self._marked:
            shown = Item(
                _("Scores with help"), value=lambda: _("Shown") if self._with_help else _("Hidden"), adjust=self._filter
            )
            self.menu = Menu(app.sound, [shown, Item(_("Back"), self.back)], FILTER, 22)
            self.menu.index = 1
        else:
            self.add_back_button()

    def _scores(self, table: str) -> tuple[Score, ...]:
        return tuple(self.app.store.high_scores(self._pack, table, self._with_help))

    def _filter(self, by: int) -> None:
        self._with_help = not self._with_help

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(Box(200, 116, 880, 28), paint_paragraph, self._pack.name, 20)
        table = TABLE._replace(height=TABLE.height - 40 * self._marked)
        for n, (key, difficulty) in enumerate(DIFFICULTIES.items()):
            canvas.still(table._replace(x=table.x + n * 388), _paint_table, name_of(difficulty), self._scores(key))
        if self._marked and self._with_help:
            assisted.legend(canvas, PAGE.centre_x, LEGEND_Y)


def _paint_table(canvas: Canvas, box: Box, title: str, scores: tuple[Score, ...]) -> None:
    canvas.text(title, box.x + 10, box.y + 22, 24, BRASS, bold=True)
    canvas.text(_("Round"), box.right - 128, box.y + 25, 16, DIM, "right")
    canvas.text(_("Score"), box.right - 10, box.y + 25, 16, DIM, "right")
    line = (box.height - HEAD_HEIGHT) / PLACES
    for n in range(PLACES):
        row = Box(box.x, box.y + HEAD_HEIGHT + n * line, box.width, line - 4)
        canvas.rectangle(row._replace(y=row.y - 2, height=1), faded(BRASS, 0.25 if n else 0.8))
        canvas.text(str(n + 1), row.x + 30, row.centre_y, 16, DIM if n < len(scores) else FAINT, "right")
        if n < len(scores):
            entry, tint = scores[n], TEXT if n else GOLD
            canvas.text(entry.name, row.x + 42, row.centre_y, 20, tint, bold=True, room=156)
            canvas.text(str(entry.round), row.right - 128, row.centre_y, 16, DIM, "right")
            room = 112 - assisted.MARK_ROOM * entry.assisted
            width = canvas.text(
                f"{entry.score:,}", row.right - 10, row.centre_y, 20, tint, "right", bold=True, room=room
            )
            if entry.assisted:
                assisted.mark(canvas, row.right - 12 - width - assisted.MARK_ROOM / 2, row.centre_y)
