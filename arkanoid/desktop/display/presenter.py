"""Takes each drawn frame to the display, with as little lag as the frame rate allows."""

import time

from arkanoid.desktop.display.driver import Driver
from arkanoid.desktop.display.overlap import SLACK_SECONDS, Overlap
from arkanoid.desktop.display.waiting import Fence
from arkanoid.loop import STEP
from arkanoid.loop.beat import reported_period
from arkanoid.loop.frame_cap import refreshes_per_frame


class Presenter:
    """Waits for the GPU and then for the display, so that no frame is queued while the next one reads input.

    When a frame does not fit that way, one frame is left in the queue, and the CPU and the GPU work at the same time.
    """

    def __init__(self, driver: Driver, may_tear: bool) -> None:
        """With `may_tear`, vsync is suspended while frames are behind even so."""
        self.is_paced = False  # whether a cap, at a rate that the display does not have, sets the pace
        self._driver = driver
        self._may_tear = may_tear
        self._overlap = Overlap()
        self._drawing: Fence | None = None  # It stands after the drawing of an overlapped frame.
        self._presented_at = time.perf_counter()

    @property
    def gpu_seconds(self) -> float:
        """How long the GPU goes on with a frame after the CPU has finished it."""
        return self._overlap.gpu_seconds

    def finish_drawing(self) -> None:
        """Wait for the GPU unless frames overlap, so that a policy times all of the drawing."""
        self._forget_drawing()
        self._drawing = Fence()
        if not self._overlap.is_on:
            started = time.perf_counter()
            self._driver.fences.wait(self._drawing, expected_at=started + self.gpu_seconds)
            self._overlap.gpu_seconds = time.perf_counter() - started
            self._forget_drawing()

    def present(self, cpu_seconds: float, cap_period: float, halve_rate: bool) -> None:
        """Show a frame that took the CPU that long."""
        driver = self._driver
        started = time.perf_counter()
        refresh_period = reported_period(driver.refresh_rate)
        # Frames that a cap paces by the clock never fill the queue, so they need not wait if time is short.
        self.is_paced = bool(refresh_period) and not refreshes_per_frame(cap_period, refresh_period)
        is_short_of_time = cpu_seconds + self.gpu_seconds + refresh_period + SLACK_SECONDS > cap_period
        driver.present(queued=1 if self._overlap.is_on or (self.is_paced and is_short_of_time) else 0)
        if self._drawing and self._drawing.is_passed():
            self._overlap.gpu_was_done(time.perf_counter() - started)
        self._forget_drawing()

        now = time.perf_counter()
        period = max(cap_period, refresh_period) or STEP
        whole_refreshes = halve_rate and driver.waits_for_display and not self.is_paced
        self._overlap.measure(cpu_seconds, now - self._presented_at, period, whole_refreshes)
        self._presented_at = now
        driver.suspend_vsync(self._may_tear and self._overlap.is_behind)

    def _forget_drawing(self) -> None:
        if self._drawing:
            self._drawing.delete()
        self._drawing = None
