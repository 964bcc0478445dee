"""What a loop needs of any Arcade window: its events pumped, its frames presented, and facts about its display."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import arcade
import pyglet
from pyglet.display.base import Screen

from arkanoid.desktop.display.waiting import Fence, FenceWaiter
from arkanoid.loop.beat import reported_period

SETTLE_SECONDS = 0.3  # A window that has not been moved or resized for this long is taken to have settled.
CATCH_UP_SECONDS = 0.05  # pyglet too drops scheduled calls that are later than this


class Driver:
    """Takes the timing of a window over from Arcade, and nothing else.

    This base class uses only what pyglet and OpenGL offer everywhere. Each system has a subclass.
    """

    def __init__(self, window: Any) -> None:
        self.window = window
        self.minimised = False
        self.refresh_rate = 0.0
        self.moved_at: float | None = None  # This is the time of the last move or resize, until the window settles.
        self.on_settled: Callable[[], object] = lambda: None
        self.swap_seconds = 0.0  # the CPU time of the last swap, in which a software renderer copies the picture
        self.fences = FenceWaiter()
        self._vsync_suspended = False
        self._last_swap: Fence | None = None
        self._presented_at = 0.0
        # Events are otherwise put off until later, and Windows sends an unanswered WM_PAINT for ever.
        window._enable_event_queue = False
        _stop_arcades_timing(window)
        window.push_handlers(self)
        pyglet.app.platform_event_loop.start()

    def close(self) -> None:
        pyglet.app.platform_event_loop.stop()

    def hand_back(self) -> None:
        """Leave the window to Arcade's timing again."""
        self.close()
        self.window.remove_handlers(self)
        pyglet.clock.unschedule(_no_frame)
        del self.window._dispatch_frame
        del self.window._enable_event_queue
        if not self.window.closed:
            self.window.switch_to()
            self._replace_last_swap(None)
            self.window.set_update_rate(self.window._update_rate)

    def pump(self, wait: float) -> None:
        """Make the scheduled calls and deliver the events, after up to `wait` seconds for one to come."""
        _call_scheduled()
        self._deliver(wait)
        settled = self.moved_at is not None and time.monotonic() - self.moved_at > SETTLE_SECONDS
        if settled and not self.window.closed:
            self.moved_at = None
            self.read_refresh_rate()
            self.on_settled()

    def _deliver(self, wait: float) -> None:
        """Deliver the window's events, after up to `wait` seconds for one to come."""
        pyglet.app.platform_event_loop.step(wait)

    def set_vsync(self, vsync: bool) -> None:
        self.window.set_vsync(vsync)

    def suspend_vsync(self, suspended: bool) -> None:
        """Stop or resume waiting for the display. The window's own setting stays as it is."""
        if suspended != self._vsync_suspended:
            self._vsync_suspended = suspended
            self.window.context.set_vsync(self.waits_for_display)

    @property
    def waits_for_display(self) -> bool:
        return bool(self.window.vsync) and not self._vsync_suspended

    def present(self, queued: int = 0) -> None:
        """Swap, and return when at most `queued` frames, 0 or 1, have yet to be shown.

        Most drivers return from a swap at once and queue up to two frames, and each of those adds a refresh of lag.
        """
        started = time.perf_counter()
        cpu_before = time.process_time()
        self.window.flip()
        self.swap_seconds = min(time.process_time() - cpu_before, time.perf_counter() - started)
        self._wait_for_display(queued)
        self._presented_at = time.perf_counter()

    def _wait_for_display(self, queued: int) -> None:
        """Wait for a fence that stands after the swap. On many drivers it is passed only when the frame is shown."""
        this_swap = Fence()
        awaited = self._last_swap if queued else this_swap
        if awaited:
            self.fences.wait(awaited, self._next_refresh())
        self._replace_last_swap(this_swap)

    def _next_refresh(self) -> float:
        """Return when the refresh that a frame waits for is expected, or 0 if that is not known."""
        period = reported_period(self.refresh_rate)
        if not (period and self.waits_for_display):
            return 0.0
        now = time.perf_counter()
        return now + (self._presented_at - now) % period

    def _replace_last_swap(self, fence: Fence | None) -> None:
        if self._last_swap:
            self._last_swap.delete()
        self._last_swap = fence

    def since_refresh(self) -> float | None:
        """Return the seconds since the display last refreshed, or None where the system does not tell."""
        return None

    def read_refresh_rate(self) -> None:
        """Set `refresh_rate` to that of the window's monitor, or to 0 if it is unknown. This can be slow."""
        self.refresh_rate = 0.0
        with suppress(NotImplementedError, ValueError):  # pyglet follows a null pointer if the monitor has just gone
            self.refresh_rate = float(getattr(self.monitor().get_mode(), "rate", 0) or 0)

    def monitor(self) -> Screen:
        """Return the monitor under the window's centre."""
        (left, top) = self.window.get_location() or (0, 0)
        (width, height) = self.window.get_size()
        x, y = left + width // 2, top + height // 2
        screens: list[Screen] = self.window.display.get_screens()
        for screen in screens:
            if 0 <= x - screen.x < screen.width and 0 <= y - screen.y < screen.height:
                return screen
        opened_on: Screen = self.window.screen
        return opened_on

    def unsettle(self) -> None:
        """Note that the window has moved, so that its refresh rate is read again once it has settled."""
        self.moved_at = time.monotonic()

    def on_hide(self) -> None:
        self.minimised = True

    def on_show(self) -> None:
        self.minimised = False

    def on_resize(self, width: int, height: int) -> None:
        self.unsettle()

    def on_move(self, x: int, y: int) -> None:
        self.unsettle()


def _stop_arcades_timing(window: Any) -> None:
    """Stop Arcade's own frames for this window, and for closed windows, whose frames would go on ticking its clocks."""
    for item in list(pyglet.clock.get_default()._schedule_interval_items):
        owner = getattr(item.func, "__self__", None)
        if isinstance(owner, arcade.Window) and (owner is window or owner.closed):
            pyglet.clock.unschedule(owner._dispatch_frame)
    window._dispatch_frame = _no_frame  # `set_update_rate` schedules this method again.


def _no_frame(dt: float) -> None:
    """Do nothing, in place of Arcade's own frame."""


def _call_scheduled() -> None:
    """Make the calls that are due on pyglet's clock, each as of the time at which it fell due.

    pyglet counts each interval from the last call. If calls were made only as of each frame, they would come up to
    twice as far apart as was asked.
    """
    clock: Any = pyglet.clock.get_default()
    real_time = clock.time
    waiting = clock._schedule_interval_items
    now = real_time()
    reached = now - CATCH_UP_SECONDS
    if clock.last_ts is not None:
        reached = max(clock.last_ts, reached)
    try:
        while waiting and reached < waiting[0].next_ts < now:
            reached = waiting[0].next_ts
            clock.time = lambda due=reached: due
            clock.tick(poll=True)
    finally:
        clock.time = real_time
    clock.tick(poll=True)
