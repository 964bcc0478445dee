"""This module puts together all that a run's upgrades show, apart from what is fitted to the paddles."""

from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.state.events import Event, UpgradeActed
from arkanoid.game.state.world import World
from arkanoid.ui.board.effects.upgrades import UpgradeEffects
from arkanoid.ui.board.effects.wakes import Wakes
from arkanoid.ui.board.readability import ABOVE_STRIP
from arkanoid.ui.board.upgrades import bottom_edge, case, lasting
from arkanoid.ui.gfx.canvas import Canvas


class UpgradeView:
    """This draws the upgrades of a match, and does nothing if it has none.

    Two paddles that play together have the same upgrades, so it looks only at the first paddle's.
    """

    def __init__(self, effects: UpgradeEffects) -> None:
        self._effects = effects
        self._wakes = Wakes()

    def advance(self, world: World, happened: list[Event]) -> None:
        """Lengthen the balls' wakes, and start an effect for each upgrade that acted in the last step."""
        if not world.paddles[0].upgrades:
            return
        if self._shows_wakes:
            self._wakes.advance(world, self._effects.time)
        for event in happened:
            if isinstance(event, UpgradeActed):
                self._effects.show_upgrade_acting(event)

    def draw(self, canvas: Canvas, match: Match, alpha: float, time: float) -> None:
        """Draw the wakes, what upgrades keep in the field, their effects, and their icons beside the field."""
        paddle = match.world.paddles[0]
        if not paddle.upgrades:
            return
        effects = self._effects
        is_in_play = match.phase in (Phase.INTRO, Phase.PLAYING, Phase.MISSED, Phase.REWINDING)
        world_time = self._world_time_at(match, time)
        if is_in_play:
            bottom_edge.draw(canvas, match.world, world_time)
        with canvas.clipped(ABOVE_STRIP):
            if self._shows_wakes:
                self._wakes.draw(canvas, time)
            if is_in_play:
                lasting.draw(canvas, match.world, alpha, world_time)
            effects.draw_upgrade_effects(canvas, time)
        case.draw(
            canvas, paddle, effects.highlight_times, time, may_flash=effects.settings.flashes and not effects.plain
        )

    @property
    def _shows_wakes(self) -> bool:
        return not (self._effects.plain or self._effects.settings.high_contrast)

    def _world_time_at(self, match: Match, time: float) -> float:
        """Return the world's time in a frame that shows the effects at `time`.

        A frame comes a little before the end of the last step. That matters only while the world's time is running.
        """
        world = match.world
        if match.phase is Phase.PLAYING and not world.timing.freeze_seconds:
            return world.time - (self._effects.time - time)
        return world.time
