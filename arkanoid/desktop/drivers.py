"""Chooses the subclass of `Driver` for this system."""

import sys

import arcade
import pyglet

from arkanoid.desktop.display.driver import Driver


def new_driver(window: arcade.Window) -> Driver:
    """Return a driver for a window. Each system's module is imported here, as it cannot be on another system."""
    if pyglet.options.headless:
        return Driver(window)
    if sys.platform == "win32":
        from arkanoid.desktop.windows.driver import WindowsDriver as SystemDriver
    elif sys.platform == "darwin":
        from arkanoid.desktop.macos.driver import MacDriver as SystemDriver
    else:
        from arkanoid.desktop.x11.driver import X11Driver as SystemDriver
    return SystemDriver(window)
