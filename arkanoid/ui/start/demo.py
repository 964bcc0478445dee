"""The demo is a silent game that plays itself. It runs while the program loads, and shows when the title is idle."""

from arkanoid.game.modes import Attract
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.state.levels.level import Pack
from arkanoid.store.settings.values import Settings
from arkanoid.ui.board.board import Board
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.play import hud

# The demo takes these steps at once, so that the ball is already in play in its first frame.
HEAD_START_STEPS = 40
HEAD_START_STEP_SECONDS = 0.1


class Demo:
    """A demo has the autopilot play a pack, and draws it."""

    def __init__(self, pack: Pack, settings: Settings) -> None:
        self.pack = pack
        self._pilot = Autopilot()
        self.board = Board(Attract.start(pack), settings)
        for _ in range(HEAD_START_STEPS):
            self.update(HEAD_START_STEP_SECONDS, settings)

    def update(self, dt: float, settings: Settings) -> None:
        """Let the autopilot play one step."""
        match = self.board.match
        controls = self._pilot.controls(match.world, dt)
        happened = match.step([controls], dt)
        self.board.advance(happened, dt, settings)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        hud.draw(canvas, self.board, alpha)
        self.board.draw(canvas, alpha)
