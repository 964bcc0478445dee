"""A window's display under X11 or XWayland."""

import time
from ctypes import byref, c_int64
from typing import Any

from pyglet.gl import glxext_arb

from arkanoid.desktop.driver import Driver

STALE_SECONDS = 1.0  # a stamp that is older than this is on some other clock


class X11Driver(Driver):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._tells = window.context.config.glx_info.have_extension("GLX_OML_sync_control")

    def since_refresh(self) -> float | None:
        context = self.window.context
        if not (self._tells and self.window.vsync and getattr(context, "glx_window", None)):
            return None
        asked, microseconds, count = time.monotonic(), c_int64(), c_int64()
        stamps = byref(microseconds), byref(count), byref(count)
        told = glxext_arb.glXGetSyncValuesOML(context.x_display, context.glx_window, *stamps)
        refreshed = microseconds.value / 1e6
        # A server with no display under the window answers with the time of the question.
        return time.monotonic() - refreshed if told and asked - STALE_SECONDS < refreshed < asked else None
