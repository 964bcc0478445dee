"""The window, alike on every system. It turns events into messages and leaves all timing to the loop."""

import sys
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image
from pyglet.gl import Config

from arkanoid.desktop import placing
from arkanoid.desktop.drivers import new_driver
from arkanoid.desktop.input.inbox import Inbox
from arkanoid.desktop.input.messages import Report
from arkanoid.desktop.late_shaders import late_shaders
from arkanoid.desktop.placing import Area, Monitor, Placement, Position, Size
from arkanoid.desktop.system import System

USUAL_SIZE = (1280, 720)
SMALLEST_SIZE = (480, 270)
ICON_PIXELS = 64


class _PygletOptions(pyglet.window.Window):  # type: ignore[misc]  # pyglet picks the class as it is imported
    """A base class between Arcade's window and pyglet's, which sets the options that Arcade does not pass on."""

    def __init__(self, config: Config, **options: Any) -> None:
        config.depth_size = 0  # The game is flat, so it needs neither of these buffers.
        config.stencil_size = 0
        super().__init__(config=config, file_drops=True, **options)


class Window(arcade.Window, _PygletOptions):
    """The game's own window. `driver` presents its frames, and `system` does what differs between systems."""

    def __init__(self, title: str, icon: Path, vsync: bool, size: Size | None) -> None:
        size = size or USUAL_SIZE
        self.inbox = Inbox()
        self.placement = Placement(size, maximised=False, position=None)
        self._captured = False
        self._fullscreen_wanted = False
        self._screen_kept_on = False
        self._input_method_allowed = False
        system_class = _system_class()
        system_class.prepare()
        with late_shaders():
            super().__init__(*size, title, resizable=True, antialiasing=False, visible=False, enable_polling=False)
        self.driver = new_driver(self)
        self.driver.on_settled = self.note_placement
        self.system = system_class(self, self.inbox)
        self.system.on_moved = self._on_moved
        self.driver.set_vsync(vsync)
        self.dispatch_pending_events()  # The window may have been given the focus already.
        self._load_icon(icon)

    def _load_icon(self, icon: Path) -> None:
        with Image.open(icon, formats=["PNG"]) as image:
            small = image.reduce(image.width // ICON_PIXELS)
        bottom_row_first = small.tobytes("raw", "RGBA", 0, -1)
        self.set_icon(pyglet.image.ImageData(small.width, small.height, "RGBA", bottom_row_first))

    def appear(
        self, size: Size | None = None, maximised: bool = False, position: Position | None = None, *, fit: bool = True
    ) -> None:
        """Show the window at its position or, if it has none or that monitor is gone, in the primary one's middle.

        If it is to `fit`, it is made no larger than there is room for.
        """
        monitors = self.system.monitors() or [Monitor("", Area(0, 0, *(size or USUAL_SIZE)))]
        monitor = monitors[0]
        corner = None
        if position and (found := placing.find_again(position.monitor, monitors)):
            monitor = found
            corner = found.area.x + position.x, found.area.y + position.y
        if size is None:
            scale = self.system.scale(monitor)
            size = round(USUAL_SIZE[0] * scale), round(USUAL_SIZE[1] * scale)
        room = self.system.room(monitor)
        if fit:
            size = placing.shrunk_to_fit(size, room)
        area = placing.put_inside(room, size, corner)
        self.set_minimum_size(min(SMALLEST_SIZE[0], area.width), min(SMALLEST_SIZE[1], area.height))
        self.system.show(area, maximised)
        self.placement = Placement(size, maximised, _position(area, monitor))
        self.driver.read_refresh_rate()

    def take_input(self) -> list[Report]:
        """Return the messages that have come since the last call."""
        self.system.after_events()
        return self.inbox.take()

    def capture_mouse(self, wanted: bool) -> None:
        """Capture or free the mouse. Call this on every frame, because a capture can fail or be lost.

        The mouse is always free while another window has the focus.
        """
        if not (wanted and self.system.focused) or self.system.pointer_out_of_reach:
            self._free_mouse()
        elif not self._captured:
            self._captured = self.system.capture_mouse()

    def keep_screen_on(self, wanted: bool) -> None:
        """Hold off the screensaver and the lock for as long as this is wanted."""
        if wanted != self._screen_kept_on:
            self._screen_kept_on = wanted
            self.system.keep_screen_on(wanted)

    def allow_input_method(self, allowed: bool) -> None:
        """Turn the player's input method on or off.

        Allow it only while text is being entered, because it takes the letters and the arrow keys for itself.
        """
        if allowed != self._input_method_allowed:
            self._input_method_allowed = allowed
            self.system.allow_input_method(allowed)

    def fill_screen(self, fullscreen: bool) -> None:
        """Enter or leave fullscreen. If the window has only just been moved, its new place is noted first."""
        if fullscreen != self._fullscreen_wanted:
            if self.driver.moved_at is not None:
                self.note_placement()
            self._fullscreen_wanted = fullscreen
            self.system.fill_screen(fullscreen)

    def note_placement(self) -> None:
        """Bring `placement` up to date. Of a window that covers a monitor, only the monitor is noted."""
        if self.driver.minimised:
            return
        area = self.system.area
        monitor = placing.monitor_under(area, self.system.monitors())
        size, maximised, position = self.placement
        fullscreen = self._fullscreen_wanted or self.system.fullscreen
        if not fullscreen:
            maximised = self.system.maximised
        if not (fullscreen or maximised):
            size = area.width, area.height
            position = _position(area, monitor) if monitor else None
        elif position and monitor:
            position = position._replace(monitor=monitor)
        self.placement = Placement(size, maximised, position)

    def close(self) -> None:
        """Give back the mouse, the screensaver and the input method, and close the window."""
        if hasattr(self, "system") and not self.closed:  # pyglet also closes a window that failed to open.
            self._free_mouse()
            self.keep_screen_on(False)
            self.allow_input_method(False)
            self.driver.close()
        super().close()

    def on_close(self) -> None:
        """Ask the loop to end. The window stays open until the game has been saved."""
        self.has_exit = True

    def _on_moved(self) -> None:
        self.driver.unsettle()
        self._free_mouse()  # The next frame captures it again, within the new bounds.

    def _free_mouse(self) -> None:
        if self._captured:
            self._captured = False
            self.system.free_mouse()


def _position(area: Area, monitor: Monitor) -> Position:
    return Position(monitor, area.x - monitor.area.x, area.y - monitor.area.y)


def _system_class() -> type[System]:
    """Return this system's class. Its module is imported here, because it cannot be on another system."""
    if pyglet.options.headless:
        return System
    if sys.platform == "win32":
        from arkanoid.desktop.windows.system import Windows as ThisSystem
    elif sys.platform == "darwin":
        from arkanoid.desktop.macos.system import MacOS as ThisSystem
    else:
        from arkanoid.desktop.x11.system import X11 as ThisSystem
    return ThisSystem
