"""How often frames are really shown, measured from the times at which `present` returns."""

from collections import deque
from itertools import accumulate

MEMORY_FRAMES = 1000  # long enough to average a busy desktop's jitter down to microseconds
JITTER_MEMORY_FRAMES = 40
RECENT_FRAMES = 8
CHANGE_FRAMES = 3  # a late wake-up makes one interval long and the next short, but never three alike
HITCH_PERIODS = 1.5  # late by this much


class Cadence:
    """The mean interval between frames since the display, or the load, last changed."""

    def __init__(self, period: float) -> None:
        self.period = period
        self.frames = 0  # that the period rests on
        self._jitter = 0.0  # from one interval to the next, so that a wrong period cannot pass for jitter
        self._last_interval = period
        self._surprises: deque[float] = deque(maxlen=RECENT_FRAMES)  # intervals less the period, newest first

    def measure(self, interval: float) -> None:
        surprise = interval - self.period
        self._surprises.appendleft(surprise)
        if self._is_early() or self._keeps_differing():
            self.restart(interval)
        elif not self._is_hitch():
            self.frames += 1
            self.period += surprise / min(self.frames, MEMORY_FRAMES)
            self._jitter += (abs(interval - self._last_interval) / 2 - self._jitter) / JITTER_MEMORY_FRAMES
        self._last_interval = interval

    def restart(self, period: float) -> None:
        self.period, self.frames = period, 1
        self._surprises.clear()

    def _is_early(self) -> bool:
        """Noise only ever delays a frame, so one that beats the beat of all recent frames proves a faster display."""
        limit = -(self.period / 5 + 5 * self._jitter)
        return len(self._surprises) == RECENT_FRAMES and all(lead < limit for lead in accumulate(self._surprises))

    def _is_hitch(self) -> bool:
        """A long frame on its own. Several are the pattern of this display, and count."""
        limit = HITCH_PERIODS * self.period
        return self._surprises[0] > limit and sum(surprise > limit for surprise in self._surprises) == 1

    def _keeps_differing(self) -> bool:
        latest = list(self._surprises)[:CHANGE_FRAMES]
        limit = self.period / 50 + 2.5 * self._jitter
        return len(latest) == CHANGE_FRAMES and (min(latest) > limit or max(latest) < -limit)
