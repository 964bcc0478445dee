"""The screen on which a run is played, and what a run adds to the HUD and to the pause menu."""

from math import ceil

from arkanoid.game.modes import Run
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.events import Event, PaddleDented, RebuildBegan
from arkanoid.language import N_, _
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DANGER, FIELD, plate
from arkanoid.ui.play.screen import Play
from arkanoid.ui.runs.pick import Pick
from arkanoid.ui.runs.replaced import Replaced
from arkanoid.ui.runs.road import RoadChoice
from arkanoid.ui.runs.rules_page import RulesPage
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog

WARNING_SECONDS = 4  # before an idle paddle runs down
WARNING = Box.around(FIELD.centre_x, FIELD.y + 480, 560, 44)
# Each of these is explained the first time that it happens in a run.
EXPLANATIONS: dict[type[Event], str] = {
    RebuildBegan: N_("The bricks are coming back. Break them again!"),
    PaddleDented: N_("The boss hit you! The next hit costs a life."),
}


def medals_line(run: Run) -> tuple[str, str]:
    """Return the HUD's line for the medals that are left to spend. A run has no best times to show there."""
    return _("Medals"), str(run.medals)


def code_of(run: Run) -> str:
    return str(run.code)


class RunPlay(Play):
    """This screen plays a run. It opens the choices between rounds, and lets the player give the run up."""

    logged_as = Play.__name__  # in the frame log

    def __init__(self, app: App, run: Run, saves: bool, slot: SaveSlot | None = None) -> None:
        super().__init__(app, run, saves, slot)
        self.run = run
        self._unexplained = dict(EXPLANATIONS)

    def interrupt(self) -> None:
        if self.run.replaced:
            self.app.push(Replaced(self.app, self.run, then=self.interrupt))
        elif self.run.is_choosing:  # Nothing moves during a choice, so it is as good as a pause.
            self._open_choice()
        else:
            super().interrupt()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.run.is_choosing:
            self._open_choice()

    def report(self, happened: list[Event], dt: float = 0.0) -> None:
        super().report(happened, dt)
        for event in happened:
            if explanation := self._unexplained.pop(type(event), None):
                self.app.toasts.say(_(explanation))

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        world = self.run.world
        seconds_left = world.traits.rules.run_down_seconds - world.idleness.seconds
        is_in_play = self.run.phase is Phase.PLAYING and self.app.screen is self
        if seconds_left < WARNING_SECONDS and is_in_play:
            _draw_warning(canvas, ceil(max(seconds_left, 0)))

    def shut_down(self) -> None:
        """Save the run, even at its win, since it may yet go on from there."""
        self.stop()
        self.save()

    def pause_items(self) -> list[Item]:
        return [
            Item(_("Rules of this round"), lambda: self.app.push(RulesPage(self.app, self.run))),
            Item(_("End the run here"), self._ask_to_give_up),
        ]

    def _ask_to_give_up(self) -> None:
        text = _("You keep your score, but you cannot continue this run later.")
        items = [Item(_("Back"), self.app.pop), Item(_("End the run here"), self._give_up)]
        self.app.push(Dialog(self.app, _("End this run?"), text, items))

    def _give_up(self) -> None:
        self.run.give_up()
        self.end()

    def _open_choice(self) -> None:
        """Save the run, and open the pick, or else the choice of road that follows it."""
        self.save()
        if self.run.offer:
            self.app.push(Pick(self.app, self.run, self.save, self.pause, self._leave_pick))
        else:
            self.app.push(self._road_choice())

    def _leave_pick(self) -> None:
        """Go straight on to the roads, if there are any, so that the cleared round is not shown in between."""
        if self.run.roads:
            self.app.swap(self._road_choice())
        else:
            self.app.pop()

    def _road_choice(self) -> RoadChoice:
        return RoadChoice(self.app, self.run, self.save, self.pause)


def _draw_warning(canvas: Canvas, seconds_left: int) -> None:
    text = _("Move the paddle, or lose a life: {seconds}").format(seconds=seconds_left)
    plate(canvas, WARNING)
    canvas.text(text, WARNING.centre_x, WARNING.centre_y, 22, DANGER, "centre", bold=True, room=WARNING.width - 24)
