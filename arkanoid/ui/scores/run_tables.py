"""The best runs at each difficulty, and the best daily run of each day."""

from typing import NamedTuple

from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.match import MOST_PADDLES
from arkanoid.game.modes.records import TableKey
from arkanoid.language import _, ngettext, numeral
from arkanoid.store.records.packs import TABLE_LENGTH
from arkanoid.store.records.runs import RunRecords, RunScore
from arkanoid.ui.board import assisted, build_strip
from arkanoid.ui.board.player_styles import way_to_play
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.gfx.theme import BRASS, DIM, GOLD, GOOD, TEXT
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import PAGE, ROW_HEIGHT, Framed, paint_paragraph
from arkanoid.ui.words import default_names
from arkanoid.ui.words.kinds import name_of

TABLE = Box(66, 112, 1148, 460)
LINE_HEIGHT = 42
PICTURE = 30
BUILD_X = 686  # from the table's left
FIRST_ROW = Box.around(PAGE.centre_x, 618, 640, ROW_HEIGHT)


class Sheet(NamedTuple):
    title: str
    paddle_count: int
    key: str | None  # of a difficulty, or none for the daily run
    lines: tuple[tuple[str, RunScore], ...]  # each with its place or date


def unlock_progress(records: RunRecords) -> str:
    if not (rounds := records.rounds_to_unlock):
        return _("Every complication is unlocked.")
    sentence = ngettext(
        "{open} of {all} are unlocked. Clear {count} more round in a run for the next.",
        "{open} of {all} are unlocked. Clear {count} more rounds in runs for the next.",
        rounds,
    )
    return sentence.format(open=len(records.unlocked), all=len(UPGRADES), count=rounds)


class RunScores(Framed):
    def __init__(self, app: App, like: Run | None = None) -> None:
        """It opens at the table of the run given, or else at the chosen difficulty."""
        super().__init__(app, _("Best runs"), PAGE)
        self._sheets = _sheets(app.store.runs)
        key = None if isinstance(like, Daily) else like.difficulty.key if like else app.settings.difficulty
        wanted = like.paddle_count if like else 1, key
        self._index = next((n for n, sheet in enumerate(self._sheets) if (sheet.paddle_count, sheet.key) == wanted), 0)
        # Translators: chooses which table of scores is shown.
        table = Item(_("Table"), value=lambda: self.sheet.title, adjust=self._turn)
        self.menu = Menu(app.sound, [table, Item(_("Back"), self.back)], FIRST_ROW)

    @property
    def sheet(self) -> Sheet:
        return self._sheets[self._index]

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(TABLE, _paint_sheet, self.sheet)
        if any(score.assisted for _label, score in self.sheet.lines):
            assisted.draw_legend(canvas, PAGE.centre_x, TABLE.bottom + 12)

    def _turn(self, by: int) -> None:
        self._index = (self._index + by) % len(self._sheets)


def _sheets(records: RunRecords) -> list[Sheet]:
    sheets = []
    for paddle_count in range(1, MOST_PADDLES + 1):
        for key, difficulty in DIFFICULTIES.items():
            best = records.best(TableKey(key, paddle_count))
            sheets += _pages(
                name_of(difficulty), paddle_count, key, [(str(n), score) for n, score in enumerate(best, 1)]
            )
        days = [(day.isoformat(), score) for day, scores in records.days(paddle_count).items() for score in scores]
        sheets += _pages(_("Daily run"), paddle_count, None, days)
    return sheets


def _pages(title: str, paddle_count: int, key: str | None, lines: list[tuple[str, RunScore]]) -> list[Sheet]:
    """A pair's tables appear once they have something in them."""
    title = way_to_play(title, paddle_count)
    starts = range(0, len(lines) or paddle_count == 1, TABLE_LENGTH)
    return [
        Sheet(f"{title} ({page})" if page > 1 else title, paddle_count, key, tuple(lines[start : start + TABLE_LENGTH]))
        for page, start in enumerate(starts, 1)
    ]


def _paint_sheet(canvas: Canvas, box: Box, sheet: Sheet) -> None:
    x, y = box.x, box.y + 20
    for title, right, room in ((_("Score"), 380, 110), (_("Round"), 476, 88), (_("Chain"), 560, 78)):
        canvas.text(title, x + right, y, 16, BRASS, "right", room=room)
    canvas.text(_("Code"), x + 582, y, 16, BRASS, room=96)
    canvas.text(_("Complications"), x + BUILD_X, y, 16, BRASS, room=400)
    for n in range(TABLE_LENGTH):
        row = Box(x, box.y + 38 + n * LINE_HEIGHT, box.width, LINE_HEIGHT)
        if n <= len(sheet.lines):
            canvas.rectangle(row._replace(height=1), faded(BRASS, 0.25 if n else 0.8))
        if n < len(sheet.lines):
            _paint_line(canvas, row, *sheet.lines[n], first=bool(sheet.key) and not n)
    if not sheet.lines:
        paint_paragraph(canvas, box._replace(y=box.centre_y - 14, height=60), _("No run has ended here yet."), 20)


def _paint_line(canvas: Canvas, row: Box, label: str, score: RunScore, first: bool) -> None:
    x, y, tint = row.x, row.centre_y, GOLD if first else TEXT
    canvas.text(label, x + 88, y, 16, DIM, "right")
    canvas.text(default_names.shown(score.name), x + 102, y, 20, tint, bold=True, room=156)
    canvas.text(numeral(score.score), x + 380, y, 20, tint, "right", bold=True, room=116)
    if score.assisted:
        assisted.draw_mark(canvas, x + 392, y)
    canvas.text(str(score.round), x + 476, y, 18, GOOD if score.won else DIM, "right", bold=score.won)
    canvas.text(numeral(score.chain), x + 560, y, 18, DIM, "right", room=78)
    canvas.text(score.code, x + 582, y, 18, TEXT, room=96)
    held, most = build_strip.held_in(score.complications), int((row.width - BUILD_X) // (PICTURE + 2))
    shown = held if len(held) <= most else held[: most - 1]
    for n, (kind, times) in enumerate(shown):
        build_strip.paint_held(
            canvas, Box(x + BUILD_X + n * (PICTURE + 2), y - PICTURE / 2, PICTURE, PICTURE), kind, times
        )
    if shown != held:
        canvas.text(f"+{len(held) - len(shown)}", row.right - 8, y, 16, DIM, "right")
