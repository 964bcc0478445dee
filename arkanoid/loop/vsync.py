"""A display's beat, found in the times at which presents started and finished."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, median

PLAUSIBLE_HZ = (23.0, 750.0)  # systems also report 0, 1 and 1000
SAME_PERIOD_SHARE = 0.03
TOO_FAST_SHARE = 0.8  # of the known refresh period
INSTANT_SECONDS = 0.0005  # a present this quick has waited for nothing
LONGEST_WORK_SECONDS = 0.006  # a software rasteriser works for up to 5 ms inside present
MOST_REFRESHES = 6  # that a frame usually takes
DIVISION_COST = 0.02  # in squared beats of slip: a finer beat has to fit much better to be taken
REPORTED_CREDIT = 0.003  # the same, for each frame
FEWEST_FRAMES = 24
LEAST_AGREEMENT = 0.35  # 0.6 to 1 from a display, about 0 by chance
EVENED_SHARE = 0.7  # of the unevenness with which frames are handed in, the most that a display leaves
DRIFT_FRAMES = 16  # over this many, jitter that adds up grows about fourfold
ROUNDING_SECONDS = 1e-7

Presents = Sequence[tuple[float, float]]  # when each started and finished


def reported_period(rate: float) -> float:
    """The refresh period in seconds, or 0 if the rate cannot be believed."""
    return 1 / rate if PLAUSIBLE_HZ[0] <= rate <= PLAUSIBLE_HZ[1] else 0.0


def measured_refresh_rate(presents: Presents, reported_hz: float = 0.0) -> float:
    """The rate of the beat that present waits for, under any policy; 0 if it returns at once or only works."""
    if len(presents) < FEWEST_FRAMES:
        return 0.0
    ends = [end for _, end in presents]
    presenting = median(end - start for start, end in presents)
    beat = find_beat(ends, reported_hz)
    if presenting < INSTANT_SECONDS or not is_on_beat(ends, beat):
        return 0.0
    waits = presenting > LONGEST_WORK_SECONDS or (presenting > 0.4 * beat and keeps_time(ends, beat))
    return 1 / beat if waits or evens_out(presents, beat) else 0.0


def refined_beat(beat: float, times: Sequence[float]) -> float:
    """The period near `beat` that fits the times."""
    intervals = [b - a for a, b in pairwise(times)]
    longest = (MOST_REFRESHES + 1.5) * beat
    for tolerance in (0.4, 0.25):  # a better period counts the beats better
        countable = [i for i in intervals if i < longest and abs(math.remainder(i, beat)) < tolerance * beat]
        if count := sum(round(interval / beat) for interval in countable):
            beat = sum(countable) / count
    return beat


def possible_beats(times: Sequence[float]) -> list[float]:
    """The refresh period if a frame usually takes one refresh, if it takes two, and so on."""
    shortest = 1 / PLAUSIBLE_HZ[1]
    intervals = sorted(b - a for a, b in pairwise(times))
    # The middle of the densest quarter: the median of frames that take one or two refreshes can lie between them.
    quarter = len(intervals) // 4
    densest = min(range(len(intervals) - quarter), key=lambda n: intervals[n + quarter] - intervals[n])
    usual = max(intervals[densest + quarter // 2], shortest)
    return [refined_beat(usual / n, times) for n in range(1, MOST_REFRESHES + 1) if usual / n >= shortest]


def find_beat(times: Sequence[float], reported_hz: float = 0.0) -> float:
    """The longest period on which the times fall. The reported one is preferred, as frames may skip refreshes."""
    beats = possible_beats(times)

    def doubt(beat: float) -> float:
        is_reported = math.isclose(beat * reported_hz, 1, rel_tol=SAME_PERIOD_SHARE)
        return (_slip(times, beat) + DIVISION_COST) * beats[0] / beat - REPORTED_CREDIT * len(times) * is_reported

    return min(beats, key=doubt)


def is_on_beat(times: Sequence[float], beat: float, apart: int = 1) -> bool:
    return fmean(math.cos(math.tau * offset / beat) for offset in _offsets(times, beat, apart)) > LEAST_AGREEMENT


def evens_out(presents: Presents, beat: float, share: float = EVENED_SHARE) -> bool:
    """A display shows on its beat frames that were handed in off it. Work ends as unevenly as it began."""
    starts, ends = zip(*presents, strict=True)
    return fmean(_offsets(ends, beat)) + ROUNDING_SECONDS < share * fmean(_offsets(starts, beat))


def keeps_time(times: Sequence[float], beat: float) -> bool:
    """A display's jitter never adds up, and that of work does."""
    drift = median(_offsets(times, beat, DRIFT_FRAMES))
    return drift + ROUNDING_SECONDS < min(1.6 * median(_offsets(times, beat)), beat / 8)


def _offsets(times: Sequence[float], beat: float, apart: int = 1) -> list[float]:
    """How far the times between frames are from whole numbers of beats."""
    return [abs(math.remainder(b - a, beat)) for a, b in zip(times, times[apart:], strict=False)]


def _slip(times: Sequence[float], beat: float) -> float:
    """How far the times leave the beat for good. A late wake-up is no slip: the next frame is back on it."""
    near, far = _offsets(times, beat), _offsets(times, beat, 2)
    slips = sorted(map(min, near[1:], far, far[1:]))[:-1]  # the worst may be a pause
    return (math.hypot(*slips) / beat) ** 2
