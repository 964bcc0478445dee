"""What a loop needs of any Arcade window: its events pumped, its frames presented, and facts about its display.

It takes over Arcade's timing and nothing else. As it stands this is pyglet's own way; each system has a subclass.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import arcade
import pyglet
from pyglet.display.base import Screen

from arkanoid.desktop.display.waiting import Fence, FenceWaiter
from arkanoid.loop.beat import reported_period

SETTLE_SECONDS = 0.3  # after a move or a resize, until the window is taken to be where it will stay
CATCH_UP_SECONDS = 0.05  # pyglet too drops scheduled calls that are later than this


class Driver:
    def __init__(self, window: Any) -> None:
        self.window = window
        self.minimised = False
        self.refresh_rate = 0.0
        self.moved_at: float | None = None  # or resized, until it has settled
        self.on_settled: Callable[[], object] = lambda: None
        self.swap_seconds = 0.0  # the CPU time of the last swap, in which a software renderer copies the picture
        self.fences = FenceWaiter()
        self._vsync_suspended = False
        self._last_swap: Fence | None = None
        self._presented_at = 0.0
        # Events are otherwise put off until later, and Windows sends an unanswered WM_PAINT for ever.
        window._enable_event_queue = False
        # Arcade's own timing, which goes on ticking its clocks even for a window that has been closed.
        for item in list(pyglet.clock.get_default()._schedule_interval_items):
            owner = getattr(item.func, "__self__", None)
            if isinstance(owner, arcade.Window) and (owner is window or owner.closed):
                pyglet.clock.unschedule(owner._dispatch_frame)
        window._dispatch_frame = _no_frame  # which `set_update_rate` would start again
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
        """Seconds since the display last refreshed, where the system tells."""
        return None

    def read_refresh_rate(self) -> None:
        """Of the monitor under the window's centre; 0 when the system does not say. It can be slow."""
        self.refresh_rate = 0.0
        with suppress(NotImplementedError, ValueError):  # pyglet follows a null pointer if the monitor has just gone
            self.refresh_rate = float(getattr(self.monitor().get_mode(), "rate", 0) or 0)

    def monitor(self) -> Screen:
        (left, top), (width, height) = self.window.get_location() or (0, 0), self.window.get_size()
        x, y = left + width // 2, top + height // 2
        under = (s for s in self.window.display.get_screens() if 0 <= x - s.x < s.width and 0 <= y - s.y < s.height)
        monitor: Screen = next(under, self.window.screen)
        return monitor

    def unsettle(self) -> None:
        self.moved_at = time.monotonic()

    def on_hide(self) -> None:
        self.minimised = True

    def on_show(self) -> None:
        self.minimised = False

    def on_resize(self, width: int, height: int) -> None:
        self.unsettle()

    def on_move(self, x: int, y: int) -> None:
        self.unsettle()


def _no_frame(dt: float) -> None:
    pass


def _call_scheduled() -> None:
    """pyglet counts each interval from the last call. Made only once a frame, calls would come up to twice as far
    apart as was asked, so each is made as of the time at which it fell due."""
    clock: Any = pyglet.clock.get_default()
    real_time, waiting = clock.time, clock._schedule_interval_items
    now = real_time()
    done = now - CATCH_UP_SECONDS if clock.last_ts is None else max(clock.last_ts, now - CATCH_UP_SECONDS)
    try:
        while waiting and done < waiting[0].next_ts < now:
            done = waiting[0].next_ts
            clock.time = lambda due=done: due
            clock.tick(poll=True)
    finally:
        clock.time = real_time
    clock.tick(poll=True)
