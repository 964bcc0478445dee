"""Finds a display's beat, which is its refresh period, in the times at which frames were shown."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

SLOWEST_HZ = 23.0  # Systems also report 0, 1 and 1000, which no display has.
FASTEST_HZ = 750.0
SAME_PERIOD_SHARE = 0.03  # Windows reports 59.94 Hz as 59.
MOST_REFRESHES = 6  # A usual frame is taken to last no more refreshes than this.
DIVISION_COST = 0.12  # Half of a beat always fits too, so a shorter beat must fit better by this much.
LEAST_FIT = 0.35  # A display gives 0.6 to 1, and chance gives about 0.
EVENED_SHARE = 0.7  # A display leaves at most this much of the unevenness with which frames are handed in.
ROUNDING_SECONDS = 1e-7


class Beat(NamedTuple):
    """A period, and how well some frames keep to it."""

    period: float
    fit: float  # 1 when every interval is a whole number of periods

    @property
    def is_kept(self) -> bool:
        return self.fit > LEAST_FIT

    def is_near(self, rate: float) -> bool:
        return math.isclose(self.period * rate, 1, rel_tol=SAME_PERIOD_SHARE)


def reported_period(rate: float) -> float:
    """Return the refresh period in seconds, or 0 if the rate cannot be believed."""
    return 1 / rate if SLOWEST_HZ <= rate <= FASTEST_HZ else 0.0


def find_beat(times: Sequence[float], reported_hz: float = 0.0) -> Beat:
    """Return the longest period on which the times fall.

    If the reported period fits, it is preferred, because every frame may have skipped a refresh.
    """
    intervals = sorted(later - earlier for earlier, later in pairwise(times))
    usual = max(intervals[len(intervals) // 4], 1 / FASTEST_HZ)
    beats = []
    for refreshes in range(1, min(round(usual * FASTEST_HZ), MOST_REFRESHES) + 1):
        period = _refine(usual / refreshes, intervals)
        beats.append(Beat(period, fit(intervals, period)))
    for beat in beats:
        if beat.is_kept and beat.is_near(reported_hz):
            return beat
    return max(beats, key=lambda beat: beat.fit - DIVISION_COST * usual / beat.period)


def fit(intervals: Sequence[float], period: float) -> float:
    """Return 1 if the intervals are whole numbers of periods, and about 0 if they have nothing to do with it."""
    return fmean(math.cos(math.tau * interval / period) for interval in intervals)


def keeps_time(times: Sequence[float], beat: Beat) -> bool:
    """Return whether frames that are far apart keep the beat too.

    A display's jitter never adds up. That of work does, even if each frame takes about one period.
    """
    apart = len(times) // 2
    spans = [later - earlier for earlier, later in zip(times, times[apart:], strict=False)]
    # Only the spread of the spans counts, because a small error in the period shifts them all alike.
    phases = sum(cmath.rect(1, math.tau * span / beat.period) for span in spans)
    return beat.is_kept and abs(phases) > LEAST_FIT * len(spans)


def is_evened_out(starts: Sequence[float], ends: Sequence[float], period: float) -> bool:
    """Return whether presents that started off the beat ended on it. Work would end as unevenly as it began."""
    return fmean(offsets(ends, period)) + ROUNDING_SECONDS < EVENED_SHARE * fmean(offsets(starts, period))


def offsets(times: Sequence[float], period: float, apart: int = 1) -> list[float]:
    """Return how far the time between each frame and a later one is from a whole number of periods."""
    pairs = zip(times, times[apart:], strict=False)
    return [abs(math.remainder(later - earlier, period)) for earlier, later in pairs]


def _refine(period: float, intervals: Sequence[float]) -> float:
    """Return the period near this one that the intervals average. Those that are long or off the beat are left out."""
    short = [interval for interval in intervals if interval < (MOST_REFRESHES + 1.5) * period]
    for tolerance in (0.4, 0.25):  # A better period counts the refreshes better.
        countable = [interval for interval in short if abs(math.remainder(interval, period)) < tolerance * period]
        refreshes = sum(round(interval / period) for interval in countable)
        if refreshes:
            period = sum(countable) / refreshes
    return period
