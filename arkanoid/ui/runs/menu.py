"""Starting a run: a new one, the day's, or a friend's."""

from functools import partial

from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import MOST_PADDLES
from arkanoid.game.state.paddle import Family, Upgrade
from arkanoid.language import _, numeral
from arkanoid.store.saves.folder import ListedSave
from arkanoid.ui.board.upgrades.icons import draw_upgrade
from arkanoid.ui.campaign.menu import difficulty_item
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.multiplayer.names import remembered
from arkanoid.ui.play.saved_games import launch, resume_latest, summary
from arkanoid.ui.runs.code_entry import CodeEntry
from arkanoid.ui.runs.play import new_code, today
from arkanoid.ui.scores.run_tables import RunScores, unlock_progress
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import TITLE_HEIGHT, MenuPage, opens, paint_frame, paint_paragraph

CASE_X, CASE_WIDTH = 736, 424
PICTURE = 36


def begin_run(app: App, paddle_count: int = 1, code: Code | None = None) -> None:
    _begin(app, Run.of(code or new_code(app), DIFFICULTIES[app.settings.difficulty], paddle_count))


def _begin(app: App, run: Run) -> None:
    run.names = remembered(app, run.person_count) if run.person_count > 1 else []
    launch(app, run)


def _continue_item(app: App, entry: ListedSave) -> Item:
    reached = _("Round {number}").format(number=entry.saved.round.number)
    return Item(_("Continue"), partial(resume_latest, app, entry), value=lambda: reached, note=summary(entry.saved))


class RunMenu(MenuPage):
    def __init__(self, app: App) -> None:
        self._menders = 1
        items = [
            *(
                _continue_item(app, entry)
                for entry in [entry for entry in app.store.saved_games() if not entry.saved.pack][:1]
            ),
            Item(
                _("New run"),
                lambda: begin_run(app, self._menders),
                value=lambda: _("Twelve rounds"),
                note=_("New boards every time. After each, take one of three complications: upgrades that last."),
            ),
            Item(_("Daily run"), self._begin_daily, value=self._best_today, note=self._about_today),
            Item(
                _("Enter a code"),
                lambda: app.push(CodeEntry(app, partial(begin_run, app, self._menders))),
                value=lambda: _("A friend's run"),
                note=_("A friend's code gives you the same boards and the same first offers."),
            ),
            difficulty_item(app),
            Item(
                _("Players"),
                value=lambda: _("One") if self._menders == 1 else _("Two together"),
                adjust=self._change_menders,
                note=_("Two menders share the board, the lives and the complications."),
            ),
            Item(_("Best runs"), opens(app, RunScores), note=_("With the best daily run of each day.")),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Run"), items)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        records, case = self.app.store.runs, self.box._replace(x=CASE_X, width=CASE_WIDTH)
        canvas.still(case, _paint_case, tuple(records.unlocked), unlock_progress(records))

    def _begin_daily(self) -> None:
        _begin(self.app, Daily.on(today(), self._menders))

    def _best_today(self) -> str:
        best = self.app.store.runs.days(self._menders).get(today())
        if not best:
            return _("Not played yet")
        wording = _("{score} with an assist") if best[0].assisted else _("Best {score}")
        return wording.format(score=numeral(best[0].score))

    def _about_today(self) -> str:
        about = _(
            "{day}: the same run for everyone, on Normal and with every complication. It changes at midnight, UTC."
        )
        return about.format(day=today().isoformat())

    def _change_menders(self, by: int) -> None:
        self._menders = (self._menders - 1 + by) % MOST_PADDLES + 1


def _paint_case(canvas: Canvas, box: Box, unlocked: tuple[Upgrade, ...], progress: str) -> None:
    """A shelf for each way."""
    paint_frame(canvas, box, _("Complications"))
    for row, family in enumerate(Family):
        shelf = sorted((kind for kind in UPGRADES.values() if kind.family is family), key=lambda kind: kind.unlock)
        for column, kind in enumerate(shelf):
            x = box.centre_x + (column - (len(shelf) - 1) / 2) * (PICTURE + 8)
            y = box.y + TITLE_HEIGHT + (row + 0.5) * (PICTURE + 3)
            draw_upgrade(canvas, kind, x, y, PICTURE, locked=kind not in unlocked)
    paint_paragraph(canvas, Box(box.x + 30, box.bottom - 84, box.width - 60, 64), progress)
