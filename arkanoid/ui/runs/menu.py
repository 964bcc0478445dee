"""The Run page, which starts a new run, the day's or a friend's, and shows which upgrades are unlocked."""

from functools import partial

from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.language import _, numeral
from arkanoid.ui.board.upgrades.icons import draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.multiplayer.choices import ALONE_OR_TOGETHER, next_choice
from arkanoid.ui.play.saved_games import resume_latest, summary
from arkanoid.ui.play.starting import difficulty_item
from arkanoid.ui.runs.code_entry import CodeEntry
from arkanoid.ui.runs.starting import begin_daily_run, begin_run, today, unlock_progress
from arkanoid.ui.scores.screen import HighScores
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import TITLE_HEIGHT, MenuPage, paint_frame, paint_paragraph

UPGRADES_X = 736
UPGRADES_WIDTH = 424
PICTURE_SIZE = 36


class RunMenu(MenuPage):
    """This page holds the choices before a run."""

    def __init__(self, app: App) -> None:
        self._players = ALONE_OR_TOGETHER[0]
        items = [
            *_continue_items(app),
            Item(
                _("New run"),
                self._begin,
                value=lambda: _("Twelve rounds"),
                note=_("New levels every time. After each, take one of three upgrades that last."),
            ),
            Item(_("Daily run"), self._begin_daily, value=self._best_today, note=_about_today),
            Item(
                _("Enter a code"),
                lambda: app.push(CodeEntry(app, self._begin)),
                value=lambda: _("A friend's run"),
                note=_("A friend's code gives you the same levels and the same first offers."),
            ),
            difficulty_item(app),
            Item(
                _("Players"),
                value=lambda: _(self._players.name),
                adjust=self._change_players,
                note=_("Two paddles share the level, the lives and the upgrades."),
            ),
            Item(_("Best runs"), self._show_scores, note=_("With the best daily run of each day.")),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Run"), items)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        progress = self.app.store.runs
        box = self.box._replace(x=UPGRADES_X, width=UPGRADES_WIDTH)
        canvas.still(box, _paint_upgrades, tuple(progress.unlocked), unlock_progress(progress))

    def _begin(self, code: Code | None = None) -> None:
        begin_run(self.app, self._players.paddle_count, code)

    def _begin_daily(self) -> None:
        begin_daily_run(self.app, self._players.paddle_count)

    def _show_scores(self) -> None:
        self.app.push(HighScores(self.app, Run, self._players.paddle_count))

    def _best_today(self) -> str:
        scores = self.app.store.high_scores(None, Daily.table_on(today(), self._players.paddle_count))
        if not scores:
            return _("Not played yet")
        best = scores[0]
        wording = _("{score} with an assist") if best.assisted else _("Best {score}")
        return wording.format(score=numeral(best.score))

    def _change_players(self, by: int) -> None:
        self._players = next_choice(ALONE_OR_TOGETHER, self._players, by)


def _continue_items(app: App) -> list[Item]:
    """Return an item that continues the run that was saved last, if there is one. Runs are the games with no pack."""
    entry = next((entry for entry in app.store.saved_games() if not entry.saved.pack), None)
    if not entry:
        return []
    reached = _("Round {number}").format(number=entry.saved.round.number)
    note = summary(app, entry.saved)
    return [Item(_("Continue"), partial(resume_latest, app, entry), value=lambda: reached, note=note)]


def _about_today() -> str:
    about = _("{day}: the same run for everyone, on Normal and with every upgrade. It changes at midnight, UTC.")
    return about.format(day=today().isoformat())


def _paint_upgrades(canvas: Canvas, box: Box, unlocked: tuple[Upgrade, ...], progress: str) -> None:
    """Paint every upgrade, with a row for each family in the order of unlocking, and the progress beneath."""
    paint_frame(canvas, box, _("Upgrades"))
    for row, family in enumerate(Family):
        members = [upgrade for upgrade in UPGRADES.values() if upgrade.family is family]
        y = box.y + TITLE_HEIGHT + (row + 0.5) * (PICTURE_SIZE + 3)
        for column, upgrade in enumerate(members):
            x = box.centre_x + (column - (len(members) - 1) / 2) * (PICTURE_SIZE + 8)
            draw_upgrade(canvas, upgrade, x, y, PICTURE_SIZE, locked=upgrade not in unlocked)
    paint_paragraph(canvas, Box(box.x + 30, box.bottom - 84, box.width - 60, 64), progress)
