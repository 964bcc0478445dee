"""Measures how often frames are really shown."""

from collections import deque
from itertools import accumulate

MEMORY_FRAMES = 1000  # This is long enough to average a busy desktop's jitter down to microseconds.
JITTER_MEMORY_FRAMES = 40
RECENT_FRAMES = 8
CHANGE_FRAMES = 3  # A late wake-up makes one interval long and the next short, but never three alike.
HITCH_PERIODS = 1.5  # A frame that is later than this is a hitch.


class Cadence:
    """The mean interval between frames since the display, or the load, last changed."""

    def __init__(self, period: float) -> None:
        self.period = period
        self.frames = 0  # how many the mean rests on
        self._jitter = 0.0  # It is taken from one interval to the next, so that a wrong period cannot pass for jitter.
        self._last_interval = period
        self._surprises: deque[float] = deque(maxlen=RECENT_FRAMES)  # each interval less the period, newest first

    def measure(self, interval: float) -> None:
        surprise = interval - self.period
        self._surprises.appendleft(surprise)
        if self._is_early() or self._keeps_differing():
            self.restart(interval)
        elif not self._is_lone_hitch():
            self.frames += 1
            self.period += surprise / min(self.frames, MEMORY_FRAMES)
            self._jitter += (abs(interval - self._last_interval) / 2 - self._jitter) / JITTER_MEMORY_FRAMES
        self._last_interval = interval

    def restart(self, period: float) -> None:
        self.period = period
        self.frames = 1
        self._surprises.clear()

    def _is_early(self) -> bool:
        """Return whether the newest frame is ahead of the beat of every recent frame.

        Noise only ever delays a frame, so one such frame proves that the display has become faster.
        """
        limit = -(self.period / 5 + 5 * self._jitter)
        return len(self._surprises) == RECENT_FRAMES and all(lead < limit for lead in accumulate(self._surprises))

    def _is_lone_hitch(self) -> bool:
        """Return whether the newest frame is the only long one. Several long ones are a pattern, and count."""
        limit = HITCH_PERIODS * self.period
        return self._surprises[0] > limit and sum(surprise > limit for surprise in self._surprises) == 1

    def _keeps_differing(self) -> bool:
        """Return whether the latest frames are all too long, or all too short."""
        latest = list(self._surprises)[:CHANGE_FRAMES]
        limit = self.period / 50 + 2.5 * self._jitter
        return len(latest) == CHANGE_FRAMES and (min(latest) > limit or max(latest) < -limit)
