"""A silent game that plays itself while the program loads, and is shown when the title is left alone."""

from arkanoid.game.modes import Attract
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.state.levels.level import Pack
from arkanoid.store.settings.values import Settings
from arkanoid.ui.board.board import Board
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.play import hud

HEAD_START_STEPS, HEAD_START_STEP_SECONDS = 40, 0.1  # so that the first frame is already of play


class Demo:
    def __init__(self, pack: Pack, settings: Settings) -> None:
        self.pack = pack
        self._pilot = Autopilot()
        self.board = Board(Attract.start(pack), settings)
        for _ in range(HEAD_START_STEPS):
            self.update(HEAD_START_STEP_SECONDS, settings)

    def update(self, dt: float, settings: Settings) -> None:
        match = self.board.match
        self.board.advance(match.step([self._pilot.controls(match.world, dt)], dt), dt, settings)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        hud.draw(canvas, self.board, alpha)
        self.board.draw(canvas, alpha)
