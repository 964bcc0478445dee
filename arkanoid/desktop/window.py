"""The window, alike on every system. It turns events into messages and leaves all timing to the loop."""

import sys
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image
from pyglet.gl import Config

from arkanoid.desktop.drivers import new_driver
from arkanoid.desktop.inbox import Inbox
from arkanoid.desktop.messages import Report
from arkanoid.desktop.system import Area, Size, System
from arkanoid.desktop.thrift import late_shaders

USUAL_SIZE = (1280, 720)
SMALLEST_SIZE = (480, 270)
ICON_PIXELS = 64


class _Surface(pyglet.window.Window):  # type: ignore[misc]  # pyglet picks the class as it is imported
    """Stands between Arcade and pyglet, to set what Arcade does not pass on."""

    def __init__(self, config: Config, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0  # nothing is drawn in depth
        super().__init__(config=config, file_drops=True, **options)


class Window(arcade.Window, _Surface):
    def __init__(self, title: str, icon: Path, vsync: bool, size: Size | None) -> None:
        size = size or USUAL_SIZE
        self.inbox = Inbox()
        self.remembered: tuple[Size, bool] = size, False  # the size as a plain window, and whether it is maximised
        self._captured = self._filling = False
        kind = _system()
        kind.prepare()
        with late_shaders():
            super().__init__(*size, title, resizable=True, antialiasing=False, visible=False, enable_polling=False)
        self.driver = new_driver(self)
        self.driver.on_settled = self.note_size
        self.system = kind(self, self.inbox)
        self.system.on_moved = self._unsettle
        self.driver.set_vsync(vsync)
        self.dispatch_pending_events()  # it may have been given the focus already
        with Image.open(icon, formats=["PNG"]) as image:
            small = image.reduce(image.width // ICON_PIXELS)
        self.set_icon(pyglet.image.ImageData(small.width, small.height, "RGBA", small.tobytes("raw", "RGBA", 0, -1)))

    def appear(self, size: Size | None = None, maximised: bool = False, *, fit: bool = True) -> None:
        """In the middle of the desktop and, if it is to `fit`, no larger than there is room for."""
        width, height = size or (side * self.system.scale for side in USUAL_SIZE)
        room = self.system.room() or Area(0, 0, round(width), round(height))
        shrink = min(room.width / width, room.height / height, 1) if fit else 1
        width, height = max(round(width * shrink), 1), max(round(height * shrink), 1)
        x, y = room.x + max(room.width - width, 0) // 2, room.y + max(room.height - height, 0) // 2
        self.set_minimum_size(min(SMALLEST_SIZE[0], width), min(SMALLEST_SIZE[1], height))
        self.system.show(Area(x, y, width, height), maximised)
        self.remembered = (width, height), maximised
        self.driver.read_refresh_rate()

    def take_input(self) -> list[Report]:
        """The messages that the driver's pump has brought since the last call."""
        self.system.after_events()
        return self.inbox.take()

    def capture_mouse(self, wanted: bool) -> None:
        """Call it on every frame. The mouse is free all the same while another window has the focus."""
        if not (wanted and self.system.focused):
            self._free_mouse()
        elif not self._captured:
            self._captured = self.system.capture_mouse()

    def fill_screen(self, fullscreen: bool) -> None:
        if fullscreen != self._filling:
            if self.driver.moved_at is not None:
                self.note_size()
            self._filling = fullscreen
            self.system.fill_screen(fullscreen)

    def note_size(self) -> None:
        if not (self._filling or self.system.fullscreen or self.driver.minimised):
            maximised = self.system.maximised
            self.remembered = self.remembered[0] if maximised else self.system.size, maximised

    def close(self) -> None:
        if hasattr(self, "system") and not self.closed:  # pyglet also closes one that failed to open
            self._free_mouse()
            self.driver.close()
        super().close()

    def on_close(self) -> None:
        self.has_exit = True

    def _unsettle(self) -> None:
        self.driver.unsettle()
        self._free_mouse()  # until the next frame captures it within the new bounds

    def _free_mouse(self) -> None:
        if self._captured:
            self._captured = False
            self.system.free_mouse()


def _system() -> type[System]:
    if pyglet.options.headless:
        return System
    if sys.platform == "win32":
        from arkanoid.desktop.windows import Windows as Own
    elif sys.platform == "darwin":
        from arkanoid.desktop.macos import MacOS as Own
    else:
        from arkanoid.desktop.x11 import X11 as Own
    return Own
