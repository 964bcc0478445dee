"""All of a build but what is on the menders, in the order of drawing."""

from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.state.events import Event, UpgradeActed
from arkanoid.game.state.world import World
from arkanoid.ui.board.effects.upgrades import BuildEffects
from arkanoid.ui.board.effects.wakes import Wakes
from arkanoid.ui.board.upgrades import case, lasting
from arkanoid.ui.gfx.canvas import Canvas


class BuildView:
    """Menders on one board hold the same build, so the first stands for all."""

    def __init__(self, effects: BuildEffects) -> None:
        self._effects, self._wakes = effects, Wakes()

    @property
    def _decorated(self) -> bool:
        return not (self._effects.plain or self._effects.settings.high_contrast)

    def advance(self, world: World, happened: list[Event]) -> None:
        if not world.paddles[0].upgrades:
            return
        effects = self._effects
        if self._decorated:
            self._wakes.advance(world, effects.time)
        for event in happened:
            if isinstance(event, UpgradeActed):
                effects.act(event)

    def draw(self, canvas: Canvas, match: Match, alpha: float, time: float) -> None:
        paddle, effects = match.world.paddles[0], self._effects
        if not paddle.upgrades:
            return
        if self._decorated:
            self._wakes.draw(canvas, time)
        if match.phase in (Phase.INTRO, Phase.PLAYING, Phase.MISSED, Phase.REWINDING):
            early = effects.time - time if match.phase is Phase.PLAYING and not match.world.timing.freeze_seconds else 0
            lasting.draw(canvas, match.world, alpha, match.world.time - early)
        effects.draw_acts(canvas, time)
        case.draw(canvas, paddle, effects.answered, time, effects.settings.flashes and not effects.plain)
