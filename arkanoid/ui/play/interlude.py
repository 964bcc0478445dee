"""A few wordless seconds of a tower's story. Any press ends them."""

from collections.abc import Callable

from arkanoid.ui.campaign import story
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.input.messages import ButtonDown, Message, Pressed
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.sound.cues import Track

DEAF_SECONDS = 0.4  # the press that hurried the tally on must not end this unseen


class Interlude(Screen):
    holds_work = True  # a game waits beneath it

    def __init__(self, app: App, draw: Callable[[Canvas, float], None], then: Screen | None = None) -> None:
        """With no screen to go on to, it goes back to the one beneath."""
        super().__init__(app)
        self._draw, self._then = draw, then
        self._time = 0.0
        self._away = False

    @property
    def music(self) -> Track | None:
        return (self._then or self.beneath).music

    @property
    def scene(self) -> str | None:
        return self._then.scene if self._then else "title"

    def handle(self, message: Message) -> bool:
        if isinstance(message, ButtonDown | Pressed):
            self._away = False
            if self._time > DEAF_SECONDS:
                self._end()
        return True

    def interrupt(self) -> None:
        self._away = True

    def on_real_time(self, seconds: float) -> None:
        self._time += seconds
        if self._time >= story.SECONDS:
            self._end()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        self._draw(canvas, self._time)

    def _end(self) -> None:
        self.app.swap(self._then) if self._then else self.app.pop()
        if self._away:
            self.app.interrupt()
