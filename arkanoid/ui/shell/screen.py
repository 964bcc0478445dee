"""What every screen is: an Arcade view that describes itself to the game's canvas."""

from arkanoid.ui.board.scenery import paint_scene
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.stack import Stacked


class Screen(Stacked):
    def __init__(self, app: App) -> None:
        super().__init__(app.window)
        self.app = app

    def on_draw(self) -> None:
        self.app.render(self._describe)

    def _describe(self, canvas: Canvas, alpha: float) -> None:
        canvas.scenery(paint_scene, self.scene)
        self.draw(canvas, alpha)
