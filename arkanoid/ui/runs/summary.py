"""The end of a run: its figures, its code, its build and what it has unlocked."""

from collections.abc import Callable

from arkanoid.game.modes import Daily, Run
from arkanoid.game.state.paddle import Upgrade
from arkanoid.language import _, ngettext, numeral
from arkanoid.ui.board import assisted, build_strip
from arkanoid.ui.board.upgrades.icons import draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import BRASS, DIM, GOLD, GOOD, TEXT, plate
from arkanoid.ui.input.messages import Message
from arkanoid.ui.multiplayer import pair_table
from arkanoid.ui.scores.run_tables import RunScores, unlock_progress
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import DEAF_SECONDS, PAGE, ROW_HEIGHT, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface, Track
from arkanoid.ui.words import upgrades
from arkanoid.ui.words.kinds import name_of

FIGURE = Box(82, 122, 270, 100)
FIGURE_PITCH = 282
STANDING = Box(82, 232, 1116, 30)
BUILD = Box(82, 272, 1116, 166)
NEWS = Box(82, 452, 690, 208)
UNDER_DEEDS = Box(NEWS.x, NEWS.y + pair_table.BOX.height + 12, NEWS.width, 62)
FIRST_ROW = Box(800, 476, 398, ROW_HEIGHT)
MOST_NAMED = 5


class RunOver(Framed):
    def __init__(self, app: App, run: Run, game: str, again: Callable[[bool], None]) -> None:
        """`again` is told whether the same code is wanted."""
        super().__init__(app, _("The run is won") if run.won else _("The run is over"), PAGE)
        self._run, self._game = run, game
        self._strip = build_strip.BuildStrip(BUILD.inset(16)._replace(y=BUILD.y + 40), run.build, 0)
        self._unlocked: tuple[Upgrade, ...] = ()
        replays = [Item(_("New run"), lambda: again(False)), Item(_("The same code again"), lambda: again(True))]
        items = [
            *([Item(_("Try the daily run again"), lambda: again(True))] if isinstance(run, Daily) else replays),
            Item(_("Copy the code"), self._copy),
            # Translators: a button that leaves the summary of a run.
            Item(_("Onward"), self.back),
        ]
        self.menu = Menu(app.sound, items, FIRST_ROW)
        self.deaf_seconds = DEAF_SECONDS

    @property
    def music(self) -> Track:
        return Track.ENDING if self._run.won else Track.TITLE

    @property
    def scene(self) -> str:
        return "ending" if self._run.won else "title"

    def on_show_view(self) -> None:
        if not isinstance(self._run, Daily):
            self._unlocked += tuple(self.app.store.runs.announce())

    def back(self) -> None:
        self.app.go_home(RunScores(self.app, self._run))

    def handle(self, message: Message) -> bool:
        if self._strip.handle(message):
            self.app.sound.play(Interface.MENU_MOVE)
        return super().handle(message)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        run = self._run
        figures = (
            (_("Score with help") if run.assisted else _("Score"), numeral(run.player.score), run.assisted),
            (_("Round"), str(run.world.round.number), False),
            (_("Best chain"), numeral(run.best_chain), False),
            # Translators: six characters that let a friend play the same run.
            (_("Code"), str(run.code), False),
        )
        for n, figure in enumerate(figures):
            canvas.still(FIGURE._replace(x=FIGURE.x + n * FIGURE_PITCH), _paint_figure, *figure)
        canvas.still(STANDING, paint_paragraph, self._standing, 20, GOLD)
        canvas.still(BUILD, _paint_section, _("Your complications"))
        self._strip.draw(canvas)
        title, advice = _("Unlocked") if self._unlocked else _("Complications"), unlock_progress(self.app.store.runs)
        if isinstance(run, Daily):
            title, advice = _("Daily run"), _("Everyone has the same run today. The next begins at midnight, UTC.")
        if run.paddle_count == 1:
            canvas.still(NEWS, _paint_news, title, self._unlocked, advice)
            return
        pair_table.draw_game(canvas, run, NEWS._replace(height=pair_table.BOX.height))
        if self._unlocked:
            advice = _("Unlocked: {names}").format(names=", ".join(map(upgrades.name_of, self._unlocked)))
        canvas.still(UNDER_DEEDS, paint_paragraph, advice, 18, GOOD if self._unlocked else DIM)

    @property
    def _standing(self) -> str:
        run = self._run
        rivals = [rival for rival in self.app.store.runs.rivals(run) if run.assisted or not rival.assisted]
        table = run.day.isoformat() if isinstance(run, Daily) else name_of(run.difficulty)
        if not rivals:
            return table
        # Translators: {table} is a difficulty or a date.
        if rivals[0].game == self._game:
            return _("{table} · A new record").format(table=table)
        best = rivals[0].score
        record = ngettext("{table} · The record is {score:,} point", "{table} · The record is {score:,} points", best)
        return record.format(table=table, score=best)

    def _copy(self) -> None:
        self.app.window.set_clipboard_text(str(self._run.code))
        self.app.toasts.say(_("The code {code} is on the clipboard.").format(code=self._run.code))


def _paint_section(canvas: Canvas, box: Box, title: str) -> None:
    plate(canvas, box)
    canvas.text(
        title.upper(), box.centre_x, box.y + 24, 14, BRASS, "centre", bold=True, spacing=1.5, room=box.width - 24
    )


def _paint_figure(canvas: Canvas, box: Box, title: str, value: str, marked: bool) -> None:
    _paint_section(canvas, box, title)
    width = canvas.text(value, box.centre_x, box.y + 63, 38, TEXT, "centre", bold=True, room=box.width - 56)
    if marked:
        assisted.draw_mark(canvas, box.centre_x + width / 2 + 12, box.y + 63)


def _paint_news(canvas: Canvas, box: Box, title: str, unlocked: tuple[Upgrade, ...], advice: str) -> None:
    _paint_section(canvas, box, title)
    inner = box.inset(14)
    if len(unlocked) > MOST_NAMED:
        places = build_strip.places_in(inner._replace(y=box.y + 42, height=110), len(unlocked))
        for place, kind in zip(places, unlocked, strict=True):
            build_strip.paint_held(canvas, place, kind, 1)
    elif unlocked:
        pitch = inner.width / len(unlocked)
        for n, kind in enumerate(unlocked):
            column = Box(inner.x + n * pitch + 3, box.y + 114, pitch - 6, 46)
            draw_upgrade(canvas, kind, column.centre_x, box.y + 76, 64)
            paint_paragraph(canvas, column, upgrades.name_of(kind), 16, GOOD)
    words = inner._replace(y=box.y + 160, height=44) if unlocked else inner._replace(y=box.y + 80, height=90)
    paint_paragraph(canvas, words, advice, 16 if unlocked else 20)
