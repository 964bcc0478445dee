"""A window's display on Windows."""

import ctypes
import math
import sys
import time
from ctypes import byref, c_uint32, c_uint64, sizeof
from typing import Any

from arkanoid.desktop.display.driver import Driver
from arkanoid.desktop.windows.compositor import CompositorWait
from arkanoid.desktop.windows.events import deliver_events

assert sys.platform == "win32"
kernel32 = ctypes.WinDLL("kernel32")
dwmapi = ctypes.WinDLL("dwmapi")

SAME_RATE_SHARE = 0.02
STALE_SECONDS = 1.0


class TimingInfo(ctypes.Structure):
    """DWM_TIMING_INFO, whose times are in ticks of the performance counter."""

    _pack_ = 1
    _fields_ = (
        ("size", c_uint32),
        ("refresh_rate", c_uint32 * 2),
        ("period", c_uint64),
        ("compose_rate", c_uint32 * 2),
        ("refreshed", c_uint64),
        ("rest", ctypes.c_byte * 256),
    )


class WindowsDriver(Driver):
    """A driver that also waits for the compositor where the swap does not, and asks it for refresh times."""

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self.compositor = CompositorWait(0.0)
        self._shown_at = 0.0
        self._ticks_a_second = c_uint64()
        kernel32.QueryPerformanceFrequency(byref(self._ticks_a_second))

    def _deliver(self, wait: float) -> None:
        deliver_events(wait)

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        self.window.context.set_vsync(vsync)  # in a window pyglet turns it off, and waits in no other way

    def present(self, queued: int = 0) -> None:
        started = time.perf_counter()
        super().present(queued)
        if self.waits_for_display:
            swapping = time.perf_counter() - started
            if self.compositor.needed:
                dwmapi.DwmFlush()
            before = self._shown_at
            self._shown_at = time.perf_counter()
            self.compositor.measure(swapping, self._shown_at - before)

    def since_refresh(self) -> float | None:
        """Return the seconds since the last refresh by the compositor's clock, if that fits our monitor."""
        info = TimingInfo(sizeof(TimingInfo))
        now = c_uint64()
        if not self.waits_for_display or dwmapi.DwmGetCompositionTimingInfo(None, byref(info)) or not info.period:
            return None
        kernel32.QueryPerformanceCounter(byref(now))
        age = (now.value - info.refreshed) / self._ticks_a_second.value
        period = info.period / self._ticks_a_second.value
        # The compositor keeps one monitor's time, which may not be ours. The refresh that it names may be the next.
        is_our_monitor = math.isclose(period * self.refresh_rate, 1, rel_tol=SAME_RATE_SHARE)
        return float(age % period) if is_our_monitor and abs(age) < STALE_SECONDS else None

    def read_refresh_rate(self) -> None:
        super().read_refresh_rate()
        # On another monitor, or filling this one, the swap may act otherwise.
        self.compositor = CompositorWait(self.refresh_rate)
