"""The screen on which a run is played, and what a run adds to the HUD and to the pause menu."""

from arkanoid.game.modes import Run
from arkanoid.language import _
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.ui.play.screen import Play
from arkanoid.ui.runs.pick import Pick
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog


def medals_line(run: Run) -> tuple[str, str]:
    """Return the HUD's line for the medals that are left to spend. A run has no best times to show there."""
    return _("Medals"), str(run.medals)


def code_of(run: Run) -> str:
    return str(run.code)


class RunPlay(Play):
    """This screen plays a run. It opens the pick between rounds, and lets the player give the run up."""

    logged_as = Play.__name__  # in the frame log

    def __init__(self, app: App, run: Run, saves: bool, slot: SaveSlot | None = None) -> None:
        super().__init__(app, run, saves, slot)
        self.run = run

    def interrupt(self) -> None:
        if self.run.offer:  # Nothing moves during a pick, so it is as good as a pause.
            self._open_pick()
        else:
            super().interrupt()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.run.offer:
            self._open_pick()

    def shut_down(self) -> None:
        """Save the run, even at its win, since it may yet go on from there."""
        self.stop()
        self.save()

    def pause_items(self) -> list[Item]:
        return [Item(_("End the run here"), self._ask_to_give_up)]

    def _ask_to_give_up(self) -> None:
        text = _("Its score counts as it stands, and it cannot be continued.")
        items = [Item(_("Back"), self.app.pop), Item(_("End the run here"), self._give_up)]
        self.app.push(Dialog(self.app, _("End this run?"), text, items))

    def _give_up(self) -> None:
        self.run.give_up()
        self.end()

    def _open_pick(self) -> None:
        self.save()
        self.app.push(Pick(self.app, self.run, self.save, self.pause))
