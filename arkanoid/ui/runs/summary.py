"""The summary at the end of a run: its numbers, its code, its build and what it has unlocked."""

from typing import NamedTuple

from arkanoid.game.modes import Run
from arkanoid.game.modes.records import Keeps
from arkanoid.game.state.effects import Upgrade
from arkanoid.language import _, ngettext, numeral
from arkanoid.ui.board import assisted, build_strip
from arkanoid.ui.board.upgrades.icons import draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import BRASS, DIM, GOLD, GOOD, TEXT, plate
from arkanoid.ui.input.messages import Message
from arkanoid.ui.multiplayer import pair_table
from arkanoid.ui.scores.screen import HighScores
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import DEAF_SECONDS, PAGE, ROW_HEIGHT, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface, Track
from arkanoid.ui.words import upgrades

FIRST_FIGURE = Box(82, 122, 270, 100)
FIGURE_PITCH = 282
RECORD_LINE = Box(82, 232, 1116, 30)
BUILD = Box(82, 272, 1116, 166)
NEWS = Box(82, 452, 690, 208)
UNDER_PAIR_TABLE = Box(NEWS.x, NEWS.y + pair_table.BOX.height + 12, NEWS.width, 62)
FIRST_ROW = Box(800, 476, 398, ROW_HEIGHT)
MOST_NAMED_UNLOCKS = 5


class SummaryText(NamedTuple):
    """These are the parts of a summary that differ between kinds of run."""

    table_name: str  # the difficulty or the day that it is ranked in
    news_title: str
    news: str
    replay_items: list[Item]


class _Figure(NamedTuple):
    """A figure is one large number or code, under its title."""

    title: str
    value: str
    is_marked: bool = False  # as assisted


class RunOver(Framed):
    """This page sums up a run. `game` names its saved game, by which it is found among the records."""

    def __init__(self, app: App, run: Run, game: str, text: SummaryText) -> None:
        super().__init__(app, _("The run is won") if run.won else _("The run is over"), PAGE)
        self._run = run
        self._game = game
        self._text = text
        self._strip = build_strip.BuildStrip(BUILD.inset(16)._replace(y=BUILD.y + 40), run.build, 0)
        self._unlocked: tuple[Upgrade, ...] = ()  # those that the player is told of here
        items = [
            *text.replay_items,
            Item(_("Copy the code"), self._copy_code),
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
        if Keeps.UNLOCKS in self._run.keeps:
            self._unlocked += tuple(self.app.store.runs.announce())

    def back(self) -> None:
        self.app.go_home(HighScores.after(self.app, self._run))

    def handle(self, message: Message) -> bool:
        if self._strip.handle(message):
            self.app.sound.play(Interface.MENU_MOVE)
        return super().handle(message)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        for index, figure in enumerate(self._figures()):
            canvas.still(FIRST_FIGURE._replace(x=FIRST_FIGURE.x + index * FIGURE_PITCH), _paint_figure, figure)
        canvas.still(RECORD_LINE, paint_paragraph, self._record_line(), 20, GOLD)
        canvas.still(BUILD, _paint_section, _("Your upgrades"))
        self._strip.draw(canvas)
        if pair_table.is_shown(self._run):
            pair_table.draw_game(canvas, self._run, NEWS._replace(height=pair_table.BOX.height))
            self._draw_short_news(canvas)
        else:
            title = _("Unlocked") if self._unlocked else self._text.news_title
            canvas.still(NEWS, _paint_news, title, self._unlocked, self._text.news)

    def _draw_short_news(self, canvas: Canvas) -> None:
        """Draw the news in words alone, for when a pair's table has taken most of its place."""
        if self._unlocked:
            names = ", ".join(map(upgrades.name_of, self._unlocked))
            canvas.still(UNDER_PAIR_TABLE, paint_paragraph, _("Unlocked: {names}").format(names=names), 18, GOOD)
        else:
            canvas.still(UNDER_PAIR_TABLE, paint_paragraph, self._text.news, 18, DIM)

    def _figures(self) -> list[_Figure]:
        run = self._run
        score_title = _("Assisted score") if run.score_assisted else _("Score")
        return [
            _Figure(score_title, numeral(run.player.score), run.score_assisted),
            _Figure(_("Round"), str(run.world.round.number)),
            _Figure(_("Best chain"), numeral(run.best_chain)),
            # Translators: six characters that let a friend play the same run.
            _Figure(_("Code"), str(run.code)),
        ]

    def _record_line(self) -> str:
        """Return which table the run is ranked in, and whether it holds the record there or what the record is."""
        table = self._text.table_name
        scores = self.app.store.high_scores(None, self._run.table, self._run.score_assisted)
        if not scores:
            return table
        best = scores[0]
        if best.game == self._game:
            # Translators: {table} is a difficulty or a date.
            return _("{table} · A new record").format(table=table)
        line = ngettext(
            "{table} · The record is {score:,} point", "{table} · The record is {score:,} points", best.score
        )
        return line.format(table=table, score=best.score)

    def _copy_code(self) -> None:
        self.app.window.system.copy_text(str(self._run.code))
        self.app.toasts.say(_("The code {code} is on the clipboard.").format(code=self._run.code))


def _paint_section(canvas: Canvas, box: Box, title: str) -> None:
    """Paint a plate with a small heading."""
    plate(canvas, box)
    room = box.width - 24
    canvas.text(title.upper(), box.centre_x, box.y + 24, 14, BRASS, "centre", bold=True, spacing=1.5, room=room)


def _paint_figure(canvas: Canvas, box: Box, figure: _Figure) -> None:
    _paint_section(canvas, box, figure.title)
    width = canvas.text(figure.value, box.centre_x, box.y + 63, 38, TEXT, "centre", bold=True, room=box.width - 56)
    if figure.is_marked:
        assisted.draw_mark(canvas, box.centre_x + width / 2 + 12, box.y + 63)


def _paint_news(canvas: Canvas, box: Box, title: str, unlocked: tuple[Upgrade, ...], news: str) -> None:
    """Paint the upgrades that have just been unlocked, if there are any, over a sentence of news."""
    _paint_section(canvas, box, title)
    inner = box.inset(14)
    if not unlocked:
        paint_paragraph(canvas, inner._replace(y=box.y + 80, height=90), news, 20)
        return
    if len(unlocked) > MOST_NAMED_UNLOCKS:
        places = build_strip.places_in(inner._replace(y=box.y + 42, height=110), len(unlocked))
        for place, upgrade in zip(places, unlocked, strict=True):
            build_strip.paint_held(canvas, place, upgrade, 1)
    else:
        pitch = inner.width / len(unlocked)
        for index, upgrade in enumerate(unlocked):
            name_box = Box(inner.x + index * pitch + 3, box.y + 114, pitch - 6, 46)
            draw_upgrade(canvas, upgrade, name_box.centre_x, box.y + 76, 64)
            paint_paragraph(canvas, name_box, upgrades.name_of(upgrade), 16, GOOD)
    paint_paragraph(canvas, inner._replace(y=box.y + 160, height=44), news, 16)
