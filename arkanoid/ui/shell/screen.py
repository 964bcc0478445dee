"""The base class of the game's screens."""

from arkanoid.ui.board.scenery import paint_scene
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.stack import Stacked


class Screen(Stacked):
    """An Arcade view that knows the app, and draws on the game's canvas. A subclass overrides `draw`."""

    def __init__(self, app: App) -> None:
        super().__init__(app.window)
        self.app = app

    def on_draw(self) -> None:
        self.app.render(self._describe)

    def _describe(self, canvas: Canvas, alpha: float) -> None:
        """Put the whole screen on the canvas: first its scenery, and then what it draws itself."""
        canvas.scenery(paint_scene, self.scene)
        self.draw(canvas, alpha)
