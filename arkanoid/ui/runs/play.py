"""A run being played: the picks between its rounds, and the way from its win or its end."""

import secrets
from datetime import UTC, date, datetime
from functools import partial

from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import Phase
from arkanoid.game.state import events
from arkanoid.language import _
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.ui.multiplayer.names import team_name
from arkanoid.ui.play.results import Outcome, ask_for_name
from arkanoid.ui.play.screen import Play
from arkanoid.ui.runs.pick import Pick
from arkanoid.ui.runs.summary import RunOver
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import DEAF_SECONDS, Dialog
from arkanoid.ui.sound.cues import Interface, Track
from arkanoid.ui.words import default_names


def today() -> date:
    return datetime.now(UTC).date()


def new_code(app: App) -> Code:
    """A seed from the command line is the same run as in `simulate`, whatever has been unlocked."""
    return Code.of(secrets.randbits(32), app.store.runs.unlocks) if app.seed is None else Code.of(app.seed)


def usual_name(app: App, run: Run) -> str:
    """For its score, until the player gives another."""
    return (team_name(app, run) if run.paddle_count > 1 else app.settings.player_name) or default_names.stand_in(run)


class RunPlay(Play):
    logged_as = Play.__name__  # in the frame log

    def __init__(self, app: App, run: Run, saves: bool, slot: SaveSlot | None = None) -> None:
        super().__init__(app, run, saves, slot)
        self.run = run

    def interrupt(self) -> None:
        if self.run.offer:  # nothing moves there, so it is as good as a pause
            self._pick()
        else:
            super().interrupt()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.run.offer:
            self._pick()

    def report(self, happened: list[events.Event], dt: float = 0.0) -> None:
        super().report(happened, dt)
        if any(isinstance(event, events.RoundCleared) for event in happened):
            self.app.store.runs.count_round(self.run, self._slot.game)

    def shut_down(self) -> None:
        self.stop()
        self.save()  # even at the win, from which it may yet go on

    def pause_items(self) -> list[Item]:
        return [Item(_("End the run here"), self._ask_to_give_up)]

    def _ask_to_give_up(self) -> None:
        app, text = self.app, _("Its score counts as it stands, and it cannot be continued.")
        items = [Item(_("Back"), app.pop), Item(_("End the run here"), self._give_up)]
        app.push(Dialog(app, _("End this run?"), text, items))

    def _give_up(self) -> None:
        self.run.give_up()
        self._end()

    def _pick(self) -> None:
        self.save()
        self.app.push(Pick(self.app, self.run, self.save, self.pause))

    def _end(self) -> None:
        """The result is filed at once, and again if it is given a name."""
        app, run = self.app, self.run
        self.file_score(usual_name(app, run))
        if run.phase is Phase.WON:
            self.save()
            app.push(RunWon(app, self))
        else:
            self.finish()

    def file_score(self, name: str) -> None:
        self.app.store.runs.file(self.run, self._slot.game, name)

    def go_on(self) -> None:
        self.run.go_on()
        self.app.return_to(self)

    def finish(self) -> None:
        app, game = self.app, self._slot.game
        over = RunOver(app, self.run, game, partial(self._again, self.saves))
        self.retire()
        self.saves = False
        if any(score.game == game for score in app.store.runs.rivals(self.run)):
            app.sound.play(Interface.HIGH_SCORE)
            app.return_to(self, ask_for_name(app, self, lambda: over))
        else:
            app.return_to(self, over)

    def _again(self, saves: bool, same: bool) -> None:
        app, run = self.app, self.run
        if isinstance(run, Daily):
            next_run: Run = Daily.on(today(), run.paddle_count)
        else:
            next_run = Run.of(run.code if same else new_code(app), run.difficulty, run.paddle_count)
        next_run.names = run.names
        app.go_home(RunPlay(app, next_run, saves))


class RunWon(Outcome):
    def __init__(self, app: App, play: RunPlay) -> None:
        text = _(
            "All twelve rounds are clear. Go on, and each round is faster than the last, until your lives run out."
        )
        items = [Item(_("Go on"), play.go_on), Item(_("End the run here"), play.finish)]
        super().__init__(app, play, _("The run is won"), text, items)
        self.deaf_seconds = 2 * DEAF_SECONDS

    @property
    def music(self) -> Track:
        return Track.ENDING

    def back(self) -> None:
        if self.menu:
            self.menu.index = 1
