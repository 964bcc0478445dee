"""A window's display under X11 or XWayland."""

import time
from ctypes import byref, c_int64
from typing import Any

from pyglet.gl import glxext_arb

from arkanoid.desktop.display.driver import Driver
from arkanoid.desktop.display.waiting import wait_until

STALE_SECONDS = 1.0  # A time that is older than this is on some other clock.
LONGEST_QUEUE = 4  # No driver keeps more swaps waiting.


class X11Driver(Driver):
    """A driver that waits for a frame by asking how many swaps have been shown.

    Mesa's swap returns at once, and its fences wait only for the GPU. `glXWaitForSbcOML` would wait for the count, but
    it has no time limit, and a hidden window shows nothing.
    """

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._can_ask = window.context.config.glx_info.have_extension("GLX_OML_sync_control")
        self._swaps_sent = 0
        self._swaps_shown = 0
        self._count_moves = False  # Nothing is waited for until it does, and again after a wait in vain.
        self._refreshed_at: float | None = None
        self._ask()
        self._swaps_sent = self._swaps_shown
        self._count_moves = False

    def _wait_for_display(self, queued: int) -> None:
        """Wait for the fence, and then until all but `queued` of the swaps have been shown."""
        super()._wait_for_display(queued)
        self._swaps_sent = min(self._swaps_sent + 1, self._swaps_shown + LONGEST_QUEUE)
        if not (self._ask() and self._count_moves and self.waits_for_display):
            return
        shown_before = self._swaps_shown
        if not wait_until(lambda: self._has_shown_all_but(queued), self._next_refresh()):
            if self._swaps_shown > shown_before:  # The display is at work, so the swaps that are missing were lost.
                self._swaps_sent = self._swaps_shown
            self._count_moves = False

    def _has_shown_all_but(self, queued: int) -> bool:
        if self._swaps_shown < self._swaps_sent - queued and not self._ask():
            return True  # The driver has stopped answering, so there is nothing to wait for.
        return self._swaps_shown >= self._swaps_sent - queued

    def _ask(self) -> bool:
        """Read the count of shown swaps and the time of the last refresh. Return whether the driver told them."""
        context = self.window.context
        self._refreshed_at = None
        if not (self._can_ask and getattr(context, "glx_window", None)):
            return False
        microseconds = c_int64()
        refreshes = c_int64()
        swaps = c_int64()
        asked_at = time.monotonic()
        answers = (byref(microseconds), byref(refreshes), byref(swaps))
        if not glxext_arb.glXGetSyncValuesOML(context.x_display, context.glx_window, *answers):
            return False
        self._count_moves |= swaps.value > self._swaps_shown
        # The count starts again when pyglet makes the window anew, and a game may also flip by itself.
        if not self._swaps_shown <= swaps.value <= self._swaps_sent:
            self._swaps_sent = swaps.value + 1
        self._swaps_shown = swaps.value
        # A server with no display under the window answers with the time of the question.
        if asked_at - STALE_SECONDS < microseconds.value / 1e6 < asked_at:
            self._refreshed_at = microseconds.value / 1e6
        return True

    def since_refresh(self) -> float | None:
        if self._refreshed_at is None or not self.waits_for_display:
            return None
        return time.monotonic() - self._refreshed_at
