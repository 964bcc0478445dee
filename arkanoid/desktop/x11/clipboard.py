"""Reading the clipboard under X11, where its text must be asked for from the program that copied it."""

import time
from ctypes import byref, string_at
from typing import Any

from pyglet.libs.x11 import xlib as _xlib

xlib: Any = _xlib

ANSWER_SECONDS = 1.0
POLL_SECONDS = 0.005


def clipboard_text(window: Any) -> str:
    """Return the text on the clipboard, or "" if there is none.

    pyglet would wait for ever for a program that has stopped, and raise an error if the text is not UTF-8.
    """
    display = window._x_display
    clipboard = window._clipboard_atom
    if xlib.XGetSelectionOwner(display, clipboard) == window._window:
        return str(window._clipboard_str or "")
    xlib.XConvertSelection(display, clipboard, window._utf8_atom, clipboard, window._window, xlib.CurrentTime)
    answer = xlib.XEvent()
    deadline = time.monotonic() + ANSWER_SECONDS
    while not xlib.XCheckTypedWindowEvent(display, window._window, xlib.SelectionNotify, byref(answer)):
        if time.monotonic() > deadline:
            return ""
        time.sleep(POLL_SECONDS)
    if not answer.xselection.property:
        return ""
    data, size, kind = window.get_single_property(window._window, answer.xselection.property, window._utf8_atom)
    text = string_at(data, size).decode(errors="replace") if kind == window._utf8_atom and data else ""
    xlib.XFree(data)
    return text
