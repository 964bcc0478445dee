"""What `run` takes over from a window and from Arcade. Each is given back as it was found."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pyglet
from arcade.clock import GLOBAL_FIXED_CLOCK

from arkanoid.desktop.display.driver import Driver
from arkanoid.desktop.drivers import new_driver
from arkanoid.desktop.window import Window

ROUNDING_SECONDS = 1e-9


@contextmanager
def driver_of(window: Any) -> Iterator[Driver]:
    """Take the window's timing from Arcade. This project's own window has a driver already."""
    window.switch_to()
    if isinstance(window, Window):
        yield window.driver
        return
    driver = new_driver(window)
    try:
        driver.read_refresh_rate()
        yield driver
    finally:
        driver.hand_back()


@contextmanager
def vsync_set(driver: Driver, vsync: bool) -> Iterator[None]:
    """Set vsync for the run. If the game changes it meanwhile, the game's choice stays."""
    window = driver.window
    before = window.vsync
    driver.set_vsync(vsync)
    during = window.vsync
    try:
        yield
    finally:
        if not window.closed:
            window.switch_to()
            driver.suspend_vsync(False)
            window.set_vsync(before if window.vsync == during else window.vsync)


@contextmanager
def fixed_rate_set(window: Any, step: float | None) -> Iterator[None]:
    """Set the length of `on_fixed_update`'s step, if one is given."""
    window_rate = window._fixed_rate
    clock_rate = GLOBAL_FIXED_CLOCK._fixed_rate
    if step:
        window._fixed_rate = GLOBAL_FIXED_CLOCK._fixed_rate = step
    GLOBAL_FIXED_CLOCK._elapsed_time -= ROUNDING_SECONDS  # Otherwise a whole step may fall just short of one.
    try:
        yield
    finally:
        GLOBAL_FIXED_CLOCK._elapsed_time += ROUNDING_SECONDS
        if step:
            window._fixed_rate = window_rate
            GLOBAL_FIXED_CLOCK._fixed_rate = clock_rate


@contextmanager
def event_loop_running() -> Iterator[None]:
    """Do what pyglet's own loop does around a run. A window closes itself only while that loop `is_running`."""
    events = pyglet.app.event_loop
    events.has_exit = False
    events.is_running = True
    try:
        pyglet.window.Window._enable_event_queue = False  # This is for any other windows.
        for window in list(pyglet.app.windows):
            window.dispatch_pending_events()
        events.dispatch_event("on_enter")
        yield
        events.dispatch_event("on_exit")
    finally:
        events.is_running = False
