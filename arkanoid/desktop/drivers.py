"""The driver for this system."""

import sys

import arcade
import pyglet

from arkanoid.desktop.display.driver import Driver


def new_driver(window: arcade.Window) -> Driver:
    if pyglet.options.headless:
        return Driver(window)
    if sys.platform == "win32":
        from arkanoid.desktop.windows.driver import WindowsDriver as Own
    elif sys.platform == "darwin":
        from arkanoid.desktop.macos.driver import MacDriver as Own
    else:
        from arkanoid.desktop.x11.driver import X11Driver as Own
    return Own(window)
