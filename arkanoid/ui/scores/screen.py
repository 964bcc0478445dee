"""The high scores of a pack."""

from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes.match import MOST_PADDLES
from arkanoid.game.modes.records import TableKey
from arkanoid.game.state.levels.level import Pack
from arkanoid.language import _, numeral
from arkanoid.packs.library import shown_name
from arkanoid.store.records.packs import Score
from arkanoid.ui.board import assisted
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint, faded
from arkanoid.ui.gfx.text import Style, shaped
from arkanoid.ui.gfx.theme import BRASS, DIM, FAINT, GOLD, TEXT
from arkanoid.ui.scores.run_tables import RunScores
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import PAGE, Framed, opens, paint_paragraph
from arkanoid.ui.words import default_names
from arkanoid.ui.words.kinds import name_of

PLACES = 10
NAME_ROOM = 156
HEAD_HEIGHT = 52
TABLE = Box(72, 150, 360, 452)
FILTER = Box.around(PAGE.centre_x, 620, 520, 36)
LEGEND_Y = 584


class HighScores(Framed):
    def __init__(self, app: App, pack: Pack | None = None, paddle_count: int = 1) -> None:
        super().__init__(app, _("High scores"), PAGE)
        self._pack = pack or app.pack
        self._with_help, self._menders = True, paddle_count
        alone, together = ([entry for key in DIFFICULTIES for entry in self._scores(key, count)] for count in (1, 2))
        self._marked = any(entry.assisted for entry in alone + together)
        shown = Item(
            _("Scores with help"), value=lambda: _("Shown") if self._with_help else _("Hidden"), adjust=self._filter
        )
        players = Item(
            _("Players"), value=lambda: _("One") if self._menders == 1 else _("Two together"), adjust=self._turn_page
        )
        choices = [players] * bool(together or paddle_count > 1) + [shown] * self._marked
        choices.append(Item(_("Best runs"), opens(app, RunScores)))
        self._rise = FILTER.height * (len(choices) - 1)
        first_row = FILTER._replace(y=FILTER.y - self._rise)
        self.menu = Menu(app.sound, [*choices, Item(_("Back"), self.back)], first_row, 22)
        self.menu.index = len(choices)

    def _scores(self, difficulty: str, paddle_count: int) -> tuple[Score, ...]:
        return tuple(self.app.store.high_scores(self._pack, TableKey(difficulty, paddle_count), self._with_help))

    def _turn_page(self, by: int) -> None:
        self._menders = self._menders % MOST_PADDLES + 1

    def _filter(self, by: int) -> None:
        self._with_help = not self._with_help

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(Box(200, 116, 880, 28), paint_paragraph, shown_name(self._pack), 20)
        table = TABLE._replace(height=TABLE.height - self._rise - 40 * self._marked)
        for n, (key, difficulty) in enumerate(DIFFICULTIES.items()):
            scores = self._scores(key, self._menders)
            canvas.still(table._replace(x=table.x + n * 388), _paint_table, name_of(difficulty), scores)
        if self._marked and self._with_help:
            assisted.draw_legend(canvas, PAGE.centre_x, LEGEND_Y - self._rise)


def _paint_name(canvas: Canvas, name: str, x: float, y: float, tint: Tint) -> None:
    """A pair's may need two lines."""
    if shaped(name, Style(20, bold=True)).width <= NAME_ROOM:
        canvas.text(name, x, y, 20, tint, bold=True, room=NAME_ROOM)
        return
    first, *rest = canvas.wrapped(name, 14, NAME_ROOM - 12) or [""]
    canvas.text(first, x, y - 7 * bool(rest), 14, tint, bold=True, room=NAME_ROOM)
    canvas.text(" ".join(rest), x, y + 8, 14, tint, bold=True, room=NAME_ROOM)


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
            _paint_name(canvas, default_names.shown(entry.name), row.x + 42, row.centre_y, tint)
            canvas.text(str(entry.round), row.right - 128, row.centre_y, 16, DIM, "right")
            room = 112 - assisted.MARK_ROOM * entry.assisted
            width = canvas.text(
                numeral(entry.score), row.right - 10, row.centre_y, 20, tint, "right", bold=True, room=room
            )
            if entry.assisted:
                assisted.draw_mark(canvas, row.right - 12 - width - assisted.MARK_ROOM / 2, row.centre_y)
