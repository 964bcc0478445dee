"""A variant of the default policy that reads input as late as it can."""

import math

from arkanoid.loop.pacer import sleep_until
from arkanoid.loop.steady import Steady

CALM_FRAMES = 50  # After this many in a row that were not early, the period is known and any trial of vsync is over.
EARLY_SHARE = 0.65  # of the period; a late wake-up seldom makes the next frame this short
MOST_LOAD_SHARE = 2 / 3  # of the period; with a heavier load there is too little to gain
LEAST_MARGIN_SHARE = 1 / 8  # of a refresh; compositors want a frame some time before it, and do not say how long
BACK_OFF = 1.5
MARGIN_MEMORY_SECONDS = 300.0
LOOK_FRAMES = 60  # One frame in this many is not delayed, because only such a frame can find a faster display.


class LowLatency(Steady):
    """Works like steady, but under vsync it reads input just before the frame is due. At 60 Hz a press shows about
    10 ms sooner. Now and then it misses a refresh, and then it leaves itself more time."""

    margin = 0.0  # the seconds before its refresh by which a frame should be done
    last_refresh = -math.inf
    calm_frames = 0
    delayed = False  # whether the frame in hand was

    def wait_to_start(self) -> None:
        follows_display = self.host.vsync and not self.pacer and self.hold.refreshes == 1
        has_room = self.peak_load < MOST_LOAD_SHARE * self.frame_period()
        is_look = self.calm_frames % LOOK_FRAMES == 0
        self.delayed = follows_display and has_room and self.calm_frames > CALM_FRAMES and not is_look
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
        interval = self.last_shown - shown_before
        self.calm_frames = self.calm_frames + 1 if interval > EARLY_SHARE * period and not self.pacer else 0
        missed = interval > period + refresh_period / 2
        if missed and self.delayed and load <= peak_before + self.margin:
            self.margin = min(self.margin * BACK_OFF, period)
        self.margin = max(self.margin * (1 - dt / MARGIN_MEMORY_SECONDS), LEAST_MARGIN_SHARE * refresh_period)
