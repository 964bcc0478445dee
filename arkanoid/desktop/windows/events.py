"""The event pump on Windows."""

from ctypes import byref, wintypes
from typing import Any

import pyglet
from pyglet.libs.win32 import _kernel32, _user32
from pyglet.libs.win32 import constants as win


def deliver_events(wait: float) -> None:
    """Deliver the news of every gamepad and all messages, after up to `wait` seconds for any to come.

    A step of pyglet's loop serves only the first gamepad that has news, and the messages only if none has. Some
    gamepads always have news, so they would shut out the other gamepads, the keys, the mouse and the close button.
    """
    loop: Any = pyglet.app.platform_event_loop
    loop.step(wait)
    for signal, read_gamepad in list(loop._wait_objects):
        if _kernel32.WaitForSingleObject(signal, 0) == win.WAIT_OBJECT_0:
            read_gamepad()
    message = wintypes.MSG()
    while _user32.PeekMessageW(byref(message), None, 0, 0, win.PM_REMOVE):
        _user32.TranslateMessage(byref(message))
        _user32.DispatchMessageW(byref(message))
    loop.dispatch_posted_events()  # the loop above has taken the messages that would announce these
