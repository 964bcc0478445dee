"""Whether a window under a compositor needs more than its swap interval to wait for the display.

On Windows some drivers honour the swap interval in a window and some ignore it. Waiting for the compositor always
blocks, but on top of a swap that waits too it halves the frame rate. So both are watched.
"""

from statistics import median

from arkanoid.loop import STEP
from arkanoid.loop.beat import reported_period

SAMPLE_FRAMES = 7  # more than twice a driver's queue, which must fill before the swap waits
WAIT_SECONDS = 0.001  # a quicker swap has waited for nothing
TOO_FAST_SHARE = 0.8  # of a period
MISSED_PERIODS = 1.5


class CompositorWait:
    """Decides, in `needed`, whether each present must also wait for the compositor."""

    def __init__(self, refresh_rate: float) -> None:
        self.needed = False
        self._period = reported_period(refresh_rate) or STEP
        self._swap_seconds: list[float] = []
        self._intervals: list[float] = []

    def measure(self, swapping: float, interval: float) -> None:
        """Note a frame: the seconds spent in its swap, and those since the last frame was shown."""
        self._swap_seconds.append(swapping)
        self._intervals.append(interval)
        if len(self._intervals) == SAMPLE_FRAMES:
            self._decide()
            self._swap_seconds.clear()
            self._intervals.clear()

    def _decide(self) -> None:
        """Start to wait if the swap does not hold frames back, and stop if both waits together miss refreshes."""
        swap_waits = median(self._swap_seconds) >= WAIT_SECONDS
        # A software renderer's swap is slow too, but holds no frame back to the display's rate.
        least_periods = MISSED_PERIODS if self.needed else TOO_FAST_SHARE
        is_held_back = median(self._intervals) >= least_periods * self._period
        self.needed = not (swap_waits and is_held_back)
