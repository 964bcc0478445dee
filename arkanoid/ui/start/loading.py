"""The loading screen. It loads pictures and sounds a little in each frame, and checks the frame rate meanwhile."""

import gc
import time
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from arkanoid.language import _
from arkanoid.loop.fps_check import FpsCheck
from arkanoid.motion import Timer
from arkanoid.ui.board.effects.basic import Effects
from arkanoid.ui.board.town import LOGO, draw_hero, paint_logo
from arkanoid.ui.gfx.atlas import ON_DEMAND_FOLDER, PICTURES, natural_size
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, GOLD, gauge
from arkanoid.ui.input.messages import Message
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import ROW_HEIGHT, paint_paragraph
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.shell.toasts import tell_terminal
from arkanoid.ui.start.plan import Launch

if TYPE_CHECKING:
    from arkanoid.ui.start.demo import Demo

WORK_SECONDS = 0.008  # of loading in each frame, which leaves the rest of a sixtieth of a second for the scene
BAR = Box.around(LOGO.centre_x, 300, 420, 6)
SPARK_SECONDS = 0.1  # between two bursts of sparks at the tip of the bar
AUTOPILOT_WAIT_SECONDS = 0.5  # the longest that the autopilot waits for the check, as nobody is there to answer


class Loading(Screen):
    """Shows a progress bar, and goes on when all is loaded and frames come fast enough.

    If they do not, it shows a warning and a menu in place of the bar.
    """

    def __init__(self, app: App, launch: Launch) -> None:
        super().__init__(app)
        self.check = FpsCheck(launch.min_fps)
        self.check.allow_for_cap(app.settings.max_fps)
        self._launch = launch
        self._demo: Demo | None = None  # until the first step of loading
        self._effects = Effects(app.settings, in_field=False)
        self._spark_timer = Timer(SPARK_SECONDS, recurring=True)
        self._loading = self._load()
        self._progress = 0.0
        self._frame_shown = False
        self._started = time.monotonic()
        self.menu: Menu | None = None

    def handle(self, message: Message) -> bool:
        if self.menu:
            self.menu.handle(message)
        return False

    def on_update(self, delta_time: float) -> None:
        if self._demo:
            self._demo.update(delta_time, self.app.settings)  # unseen, so that a frame costs about what it does in play
        self._effects.advance(delta_time)
        # These also have the driver compile the particles' shader before play needs it.
        if not self.menu and self._spark_timer.advance(delta_time):
            self._effects.sparks(BAR.x + BAR.width * self._progress, BAR.centre_y)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        canvas.still(LOGO, paint_logo)
        draw_hero(canvas, self._effects.time, glad=False)
        self._effects.draw(canvas, self._effects.time)
        if self.menu:
            canvas.still(Box(BAR.x - 60, 240, BAR.width + 120, 68), paint_paragraph, self.check.message, 24, GOLD)
            self.menu.draw(canvas)
        else:
            gauge(canvas, BAR, self._progress)
            doing = _("Loading") if self._progress < 1 else _("Checking the frame rate")
            canvas.text(doing, BAR.centre_x, BAR.y + 34, 20, DIM, "centre")

    def presented(self, now: float, work: float) -> None:
        self.check.refresh_rate = self.app.window.driver.refresh_rate
        self.check.presented(now, work)
        self._frame_shown = True

    def on_real_time(self, seconds: float) -> None:
        """Load a little after each frame. Then go on if all is ready, or warn if the frame rate is too low."""
        if self.menu:
            self.menu.update(seconds)
        if not self._frame_shown:  # a policy may read input many times a frame, and the first frame must not wait
            return
        self._frame_shown = False
        until = time.perf_counter() + WORK_SECONDS
        while self._progress < 1 and time.perf_counter() < until:
            self._progress = next(self._loading)
        skips_check = self._launch.autopilot and time.monotonic() - self._started > AUTOPILOT_WAIT_SECONDS
        if self._progress == 1 and (self.check.passed or skips_check):
            self._go_on()
        elif self.check.warning and not self.menu:
            self._warn()

    def _warn(self) -> None:
        """Tell of the low frame rate, and offer the choices. Low effects are offered only where they could help."""
        tell_terminal(self.check.message)
        items = [Item(_("Play anyway"), self._go_on)]
        if not (self.app.settings.low_effects or self.check.display_limited):
            items.append(Item(_("Play with low effects"), self._go_on_with_low_effects))
        # Translators: a button that closes the program.
        items.append(Item(_("Quit"), self.app.quit))
        self.menu = Menu(self.app.sound, items, Box(BAR.x, 330, BAR.width, ROW_HEIGHT))

    def _load(self) -> Iterator[float]:
        """Load everything in small pieces, and yield the progress from 0 to 1 after each."""
        # These import every other screen. At the top of the file they would delay the first frame by over a tenth.
        from arkanoid.ui.start.demo import Demo
        from arkanoid.ui.start.entrance import enter

        self._demo = Demo(self.app.pack, self.app.settings)
        self._enter = partial(enter, self.app, self._launch, self._demo)
        yield 0.0
        yield from (0.6 * share for share in load_pictures(self.app.canvas))
        yield from (0.6 + 0.39 * share for share in self.app.sound.load())
        self.app.gamepads.start()
        gc.freeze()  # what is loaded by now stays, so the collector need never walk it again
        yield 1.0

    def _go_on_with_low_effects(self) -> None:
        self.app.change(low_effects=True)
        self._go_on()

    def _go_on(self) -> None:
        """Finish any loading that is left, and open the first screen."""
        for _share in self._loading:
            pass
        self._enter()


def _height(picture: str) -> float:
    _width, height = natural_size(picture)
    return height


def load_pictures(canvas: Canvas) -> Iterator[float]:
    """Put the pictures into the canvas's atlas one at a time, and yield the share that is done."""
    names = [path.relative_to(PICTURES).with_suffix("").as_posix() for path in sorted(PICTURES.rglob("*.png"))]
    loaded_later = "brick/", ON_DEMAND_FOLDER  # each level sizes its own bricks
    names = [name for name in names if name != "icon" and not name.startswith(loaded_later)]
    names.sort(key=_height, reverse=True)  # they pack best with the tallest first
    for done, name in enumerate(names):
        canvas.prepare(name)
        yield done / len(names)
