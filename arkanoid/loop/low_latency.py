"""A variant of the default policy that reads input as late as it can."""

import math

from arkanoid.loop.pacer import sleep_until
from arkanoid.loop.steady import Steady

SETTLED_FRAMES = 50  # By then the period is known, and any trial of vsync is over.
LEAST_MARGIN_SHARE = 1 / 8  # of a refresh; compositors want a frame some time before it, and do not say how long
BACK_OFF = 1.5
MARGIN_MEMORY_SECONDS = 60.0
LOOK_FRAMES = 60  # One frame in this many is not delayed, because only such a frame can find a faster display.


class LowLatency(Steady):
    """steady, but under vsync it sleeps first and reads input just before the frame is due. About 10 ms less lag at
    60 Hz, for a rare missed refresh, after which it backs off."""

    margin = 0.0  # the seconds before its refresh by which a frame should be done
    last_refresh = -math.inf
    delayed = False  # whether the frame in hand was

    def wait_to_start(self) -> None:
        follows_display = self.host.vsync and not self.pacer
        self.delayed = follows_display and self.cadence.frames >= SETTLED_FRAMES and self.frames % LOOK_FRAMES > 0
        if self.delayed:
            sleep_until(self.host, self.last_refresh + self.frame_period() - self.peak_load - self.margin)
        else:
            super().wait_to_start()

    def frame_period(self) -> float:
        """Return the time from one frame's refresh to the next one's, when neither is late."""
        return min(self.cadence.period, self.refreshes * self.detector.refresh_period)

    def measure(self, dt: float, load: float, submitted: float) -> None:
        period = self.frame_period()
        refresh_period = self.detector.refresh_period
        shown_before = self.last_shown
        peak_before = self.peak_load
        super().measure(dt, load, submitted)
        if self.last_shown is None or shown_before is None:
            return
        # This thread may wake late from a refresh, but seldom twice in a row.
        self.last_refresh = min(self.last_shown, shown_before + period)
        missed = self.last_shown - shown_before > period + refresh_period / 2
        if missed and self.delayed and load <= peak_before + self.margin:
            self.margin = min(self.margin * BACK_OFF, period)
        self.margin = max(self.margin * (1 - dt / MARGIN_MEMORY_SECONDS), LEAST_MARGIN_SHARE * refresh_period)
