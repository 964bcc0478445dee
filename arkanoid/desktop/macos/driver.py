"""A window's events and display on macOS. This follows pyglet's source and has never run on a Mac."""

from typing import Any

import pyglet

from arkanoid.desktop.display.driver import Driver


class MacDriver(Driver):
    """A driver that pumps Cocoa's events, under either of the two event loops that pyglet has for macOS."""

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._loop: Any = pyglet.app.platform_event_loop
        # On M1 chips Cocoa loses events unless it fetches them itself, and pyglet has another loop for that.
        self._cocoa_fetches = type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop"
        if self._cocoa_fetches:
            pyglet.app.event_loop.idle = self._leave_cocoa_loop  # type: ignore[method-assign]

    def close(self) -> None:
        vars(pyglet.app.event_loop).pop("idle", None)
        super().close()

    def _deliver(self, wait: float) -> None:
        if self._cocoa_fetches:
            self._loop.nsapp_start(wait)  # until its timer calls `idle`, which comes after the events that are waiting
        else:
            while not self._loop.step(wait):  # one event each, and true when there was none
                wait = 0.0

    def _leave_cocoa_loop(self) -> None:
        self._loop.nsapp_stop()
        self._loop.notify()  # Cocoa stops only after an event

    def monitor(self) -> Any:
        """Return the monitor that Cocoa says the window is on.

        It is found by its corner in Cocoa's own terms, because pyglet's monitors count y in the other direction.
        """
        corner = _corner_of(self.window._nswindow.screen())
        for screen in self.window.display.get_screens():
            if corner and _corner_of(screen.get_nsscreen()) == corner:
                return screen
        return self.window.screen


def _corner_of(cocoa_screen: Any) -> tuple[float, float] | None:
    """Return the bottom left corner of one of Cocoa's screens, or None where Cocoa gave no screen."""
    if not cocoa_screen:
        return None
    origin = cocoa_screen.frame().origin
    return origin.x, origin.y
