"""The summary at the end of a run: its numbers, its code, what its upgrades earned, and what it has unlocked."""

from typing import NamedTuple

from arkanoid.game.modes import Run
from arkanoid.game.modes.feats import Feat
from arkanoid.language import _, ngettext, numeral
from arkanoid.ui.board import assisted, build_strip
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import BRASS, DIM, GOLD, GOOD, TEXT, plate
from arkanoid.ui.input.messages import Message
from arkanoid.ui.multiplayer import pair_table
from arkanoid.ui.runs.earnings import Earnings
from arkanoid.ui.runs.feats import draw_reward
from arkanoid.ui.scores.screen import HighScores
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import DEAF_SECONDS, PAGE, ROW_HEIGHT, Framed, paint_paragraph
from arkanoid.ui.sound.cues import Interface, Track
from arkanoid.ui.words.characters import character_name
from arkanoid.ui.words.feats import reward_name, unlocked_line

FIRST_FIGURE = Box(82, 110, 270, 78)
FIGURE_PITCH = 282
RECORD_LINE = Box(82, 192, 1116, 30)
BUILD = Box(82, 226, 1116, 248)
EARNINGS = Box(94, 264, 1092, 204)
NEWS = Box(82, 482, 690, 190)
UNDER_PAIR_TABLE = Box(NEWS.x, NEWS.y + pair_table.BOX.height + 2, NEWS.width, 60)
FIRST_ROW = Box(800, 497, 398, ROW_HEIGHT)
MOST_NAMED_UNLOCKS = 6


class SummaryText(NamedTuple):
    """These are the parts of a summary that differ between kinds of run."""

    table_name: str  # the tier or the day that it is ranked in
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
        super().__init__(app, _("You won the run!") if run.won else _("The run is over"), PAGE)
        self._run = run
        self._game = game
        self._text = text
        self.earnings = Earnings(EARNINGS, run)
        self._feats = tuple(app.store.runs.earned_in(game))
        items = [
            *text.replay_items,
            Item(_("Copy the code"), self._copy_code),
            # Translators: a button that leaves the summary of a run.
            Item(_("Next"), self.back),
        ]
        self.menu = Menu(app.sound, items, FIRST_ROW)
        self.deaf_seconds = DEAF_SECONDS

    @property
    def music(self) -> Track:
        return Track.ENDING if self._run.won else Track.TITLE

    @property
    def scene(self) -> str:
        return "ending" if self._run.won else "title"

    def back(self) -> None:
        self.app.go_home(HighScores.after(self.app, self._run))

    def handle(self, message: Message) -> bool:
        if self.earnings.handle(message):
            self.app.sound.play(Interface.MENU_MOVE)
        return super().handle(message)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        for index, figure in enumerate(self._figures()):
            canvas.still(FIRST_FIGURE._replace(x=FIRST_FIGURE.x + index * FIGURE_PITCH), _paint_figure, figure)
        canvas.still(RECORD_LINE, paint_paragraph, self._record_line(), 20, GOLD)
        canvas.still(BUILD, _paint_section, self.earnings.title)
        self.earnings.draw(canvas)
        if pair_table.is_shown(self._run):
            pair_table.draw_game(canvas, self._run, NEWS._replace(height=pair_table.BOX.height))
            self._draw_short_news(canvas)
        else:
            title = _("You have unlocked") if self._feats else self._text.news_title
            canvas.still(NEWS, _paint_news, title, self._feats, self._text.news)

    def _draw_short_news(self, canvas: Canvas) -> None:
        """Draw the news in words alone, for when a pair's table has taken most of its place."""
        news = self._text.news
        if self._feats:
            news += "\n" + unlocked_line(self._feats)
        canvas.still(UNDER_PAIR_TABLE, paint_paragraph, news, 16, GOOD if self._feats else DIM)

    def _figures(self) -> list[_Figure]:
        run = self._run
        score_title = _("Assisted score") if run.score_assisted else _("Score")
        return [
            _Figure(score_title, numeral(run.player.score), run.score_assisted),
            _Figure(_("Round"), str(run.world.round.number)),
            _Figure(_("Best chain"), numeral(run.best_chain)),
            # Translators: ten characters that let a friend play the same run.
            _Figure(_("Code"), str(run.code)),
        ]

    def _record_line(self) -> str:
        """Return the run's character and table, and whether it holds the record there or what the record is."""
        table = f"{character_name(self._run.character)} · {self._text.table_name}"
        scores = self.app.store.high_scores(None, self._run.table, self._run.score_assisted)
        if not scores:
            return table
        best = scores[0]
        if best.game == self._game:
            # Translators: {table} is a character, with a tier or a date.
            return _("{table} · A new record").format(table=table)
        if self._run.endless:
            return _("{table} · The record is round {round}").format(table=table, round=best.round)
        line = ngettext(
            "{table} · The record is {score:,} point", "{table} · The record is {score:,} points", best.score
        )
        return line.format(table=table, score=best.score)

    def _copy_code(self) -> None:
        self.app.window.system.copy_text(str(self._run.code))
        self.app.toasts.say(_("The code {code} is copied. You can paste it to a friend.").format(code=self._run.code))


def _paint_section(canvas: Canvas, box: Box, title: str) -> None:
    """Paint a plate with a small heading."""
    plate(canvas, box)
    room = box.width - 24
    canvas.text(title.upper(), box.centre_x, box.y + 20, 14, BRASS, "centre", bold=True, spacing=1.5, room=room)


def _paint_figure(canvas: Canvas, box: Box, figure: _Figure) -> None:
    _paint_section(canvas, box, figure.title)
    width = canvas.text(figure.value, box.centre_x, box.y + 50, 32, TEXT, "centre", bold=True, room=box.width - 56)
    if figure.is_marked:
        assisted.draw_mark(canvas, box.centre_x + width / 2 + 12, box.y + 50)


def _paint_news(canvas: Canvas, box: Box, title: str, feats: tuple[Feat, ...], news: str) -> None:
    """Paint the rewards of the feats that the run has earned, if there are any, over a sentence of news."""
    _paint_section(canvas, box, title)
    inner = box.inset(14)
    if not feats:
        paint_paragraph(canvas, inner._replace(y=box.y + 66, height=100), news, 20)
        return
    if len(feats) > MOST_NAMED_UNLOCKS:
        places = build_strip.places_in(inner._replace(y=box.y + 32, height=104), len(feats))
        for place, feat in zip(places, feats, strict=True):
            draw_reward(canvas, feat, place.centre_x, place.centre_y, place.width)
    else:
        pitch = inner.width / len(feats)
        for index, feat in enumerate(feats):
            name_box = Box(inner.x + index * pitch + 3, box.y + 94, pitch - 6, 44)
            draw_reward(canvas, feat, name_box.centre_x, box.y + 63, 56)
            paint_paragraph(canvas, name_box, reward_name(feat), 16, GOOD)
    paint_paragraph(canvas, inner._replace(y=box.y + 138, height=46), news, 16, TEXT)
