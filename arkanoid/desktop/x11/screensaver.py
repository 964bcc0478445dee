"""Holds off the screensaver of a Linux desktop."""

import threading
import time
from contextlib import suppress
from typing import Any

from pyglet.libs.x11 import xlib as _xlib

xlib: Any = _xlib

SERVICE = "org.freedesktop.ScreenSaver"
RESET_SECONDS = 1.0
REASON = "A gamepad is in use"


class Screensaver:
    """Keeps the screen on, by resetting the X server's timer and by asking the desktop over D-Bus.

    Under Wayland only the request over D-Bus counts.
    """

    def __init__(self, display: Any, program: str) -> None:
        self._display = display
        self._program = program
        self._released: threading.Event | None = None  # while it is held off
        self._next_reset = 0.0

    def hold_off(self) -> None:
        self._released = threading.Event()
        arguments = self._program, self._released
        threading.Thread(target=_inhibit, args=arguments, name="screensaver", daemon=True).start()

    def release(self) -> None:
        if self._released:
            self._released.set()
            self._released = None

    def advance(self) -> None:
        """Reset the X server's timer once a second while the screen is kept on. Call this on every frame."""
        if self._released and time.monotonic() >= self._next_reset:
            self._next_reset = time.monotonic() + RESET_SECONDS
            xlib.XResetScreenSaver(self._display)


def _inhibit(program: str, released: threading.Event) -> None:
    """Ask the desktop to keep the screen on until `released` is set. It runs on a thread, as a desktop may be slow."""
    # jeepney is installed only on Linux, and other systems with X11 must still be able to start.
    from jeepney import DBusAddress, MessageType, new_method_call
    from jeepney.io.blocking import open_dbus_connection

    desktop = DBusAddress("/org/freedesktop/ScreenSaver", bus_name=SERVICE, interface=SERVICE)
    # jeepney raises each of these where there is no session bus that it can use.
    with suppress(KeyError, OSError, RuntimeError, ValueError), open_dbus_connection("SESSION") as bus:
        reply = bus.send_and_get_reply(new_method_call(desktop, "Inhibit", "ss", (program, REASON)))
        if reply.header.message_type is MessageType.method_return:
            released.wait()
            bus.send_and_get_reply(new_method_call(desktop, "UnInhibit", "u", reply.body))
