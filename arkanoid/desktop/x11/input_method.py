"""The player's input method under X11, such as IBus, Fcitx or uim."""

from ctypes import byref, c_int, c_void_p
from typing import Any

from pyglet.libs.x11 import xlib as _xlib

xlib: Any = _xlib

OWN_WINDOWS_STYLE = xlib.XIMPreeditNothing | xlib.XIMStatusNothing  # it shows unfinished text in a window of its own


class InputMethod:
    """Connects the window to the input method that XMODIFIERS names, for as long as text is being entered.

    pyglet asks for `@im=none`, which composes accents and no more. That stays in place the rest of the time, so that
    no key of play waits for another program or is taken by it.
    """

    def __init__(self, window: Any) -> None:
        self._window = window
        self._plain_context = window._x_ic
        self._method: Any = None
        self._when_lost = xlib.XIMCallback(callback=xlib.XIMProc(self._on_lost))

    @property
    def is_on(self) -> bool:
        return self._method is not None

    def turn_on(self) -> None:
        """Connect to the input method. Nothing changes if it is not running."""
        if not self._plain_context:  # the locale is not UTF-8
            return
        xlib.XSetLocaleModifiers(b"")  # which stands for XMODIFIERS
        method = xlib.XOpenIM(self._window._x_display, None, None, None)
        if not method:
            return
        window = self._window._window
        style = b"inputStyle", c_int(OWN_WINDOWS_STYLE)
        context = xlib.XCreateIC(method, *style, b"clientWindow", window, b"focusWindow", window, None)
        if not context:
            xlib.XCloseIM(method)
            return
        xlib.XSetIMValues(method, b"destroyCallback", byref(self._when_lost), c_void_p())
        self._method = method
        xlib.XUnsetICFocus(self._plain_context)
        self._use(context)

    def turn_off(self) -> None:
        if not self.is_on:
            return
        method = self._method
        self._method = None
        xlib.XDestroyIC(self._window._x_ic)
        xlib.XCloseIM(method)
        self._use(self._plain_context)

    def _on_lost(self, method: Any, client_data: Any, call_data: Any) -> None:
        """Go back to pyglet's context, because the input method has ended and Xlib is freeing ours."""
        self._method = None
        self._use(self._plain_context)

    def _use(self, context: Any) -> None:
        self._window._x_ic = context  # pyglet tells this one when the focus comes and goes
        xlib.XSetICFocus(context)
