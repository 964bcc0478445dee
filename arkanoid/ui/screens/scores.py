"""The high scores of a pack."""

from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.state.level import Pack
from arkanoid.language import _
from arkanoid.store.scores import Score
from arkanoid.ui.app import App
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.screens.base import PAGE, Framed, paint_paragraph
from arkanoid.ui.theme import BRASS, DIM, FAINT, GOLD, TEXT
from arkanoid.ui.words import name_of

PLACES = 10
LINE_HEIGHT = 40


class HighScores(Framed):
    def __init__(self, app: App, pack: Pack | None = None) -> None:
        super().__init__(app, _("High scores"), PAGE)
        self._pack = pack or app.pack
        self.add_back_button()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(Box(200, 116, 880, 28), paint_paragraph, self._pack.name, 20)
        for n, (key, difficulty) in enumerate(DIFFICULTIES.items()):
            scores = tuple(self.app.store.high_scores(self._pack, key))
            canvas.still(Box(72 + n * 388, 150, 360, 460), _paint_table, name_of(difficulty), scores)


def _paint_table(canvas: Canvas, box: Box, title: str, scores: tuple[Score, ...]) -> None:
    canvas.text(title, box.x + 10, box.y + 22, 24, BRASS, bold=True)
    canvas.text(_("Round"), box.right - 128, box.y + 25, 16, DIM, "right")
    canvas.text(_("Score"), box.right - 10, box.y + 25, 16, DIM, "right")
    for n in range(PLACES):
        row = Box(box.x, box.y + 52 + n * LINE_HEIGHT, box.width, LINE_HEIGHT - 4)
        canvas.rectangle(row._replace(y=row.y - 2, height=1), faded(BRASS, 0.25 if n else 0.8))
        canvas.text(str(n + 1), row.x + 30, row.centre_y, 16, DIM if n < len(scores) else FAINT, "right")
        if n < len(scores):
            entry, tint = scores[n], TEXT if n else GOLD
            canvas.text(entry.name, row.x + 42, row.centre_y, 20, tint, bold=True, room=156)
            canvas.text(str(entry.round), row.right - 128, row.centre_y, 16, DIM, "right")
            canvas.text(f"{entry.score:,}", row.right - 10, row.centre_y, 20, tint, "right", bold=True, room=112)
