"""Measures a display's rate by looking on at any policy's frames, for the overlay and the probe."""

import math
from collections.abc import Sequence
from statistics import fmean, median

from arkanoid.loop.beat import find_beat
from arkanoid.loop.detector import LONGEST_WORK_SECONDS, NO_WAIT_SECONDS, SAMPLE_FRAMES

EVENED_SHARE = 0.7  # A display leaves at most this much of the unevenness with which frames are handed in.
LONG_WAIT_SHARE = 0.4  # of a period
DRIFT_FRAMES = 16  # Over this many frames, jitter that adds up grows about fourfold.
ROUNDING_SECONDS = 1e-7


def measured_refresh_rate(
    presents: Sequence[tuple[float, float]], reported_hz: float = 0.0, vsync_blocks: bool | None = None
) -> float:
    """Return the rate of the display that present waits for, or 0 if present returns at once or only works.

    Each of `presents` is when one started and when it finished. `vsync_blocks` is what the policy found out, if it did.
    """
    if len(presents) < SAMPLE_FRAMES or vsync_blocks is False:
        return 0.0
    starts = [start for start, _ in presents]
    ends = [end for _, end in presents]
    wait = median(end - start for start, end in presents)
    beat = find_beat(ends, reported_hz)
    if wait < NO_WAIT_SECONDS or not beat.is_kept:
        return 0.0
    is_too_long_for_work = wait > LONGEST_WORK_SECONDS
    seems_to_wait = vsync_blocks or wait > LONG_WAIT_SHARE * beat.period
    if is_too_long_for_work or _is_evened_out(starts, ends, beat.period):
        return 1 / beat.period
    return 1 / beat.period if seems_to_wait and _never_drifts(ends, beat.period) else 0.0


def _is_evened_out(starts: Sequence[float], ends: Sequence[float], period: float) -> bool:
    """Return whether frames that were handed in off the beat were shown on it. Work ends as unevenly as it began."""
    return fmean(_offsets(ends, period)) + ROUNDING_SECONDS < EVENED_SHARE * fmean(_offsets(starts, period))


def _never_drifts(times: Sequence[float], period: float) -> bool:
    """Return whether frames that are far apart keep the beat as closely as neighbours do."""
    drift = median(_offsets(times, period, DRIFT_FRAMES))
    return drift + ROUNDING_SECONDS < min(1.6 * median(_offsets(times, period)), period / 8)


def _offsets(times: Sequence[float], period: float, apart: int = 1) -> list[float]:
    """Return how far the time between each frame and a later one is from a whole number of periods."""
    pairs = zip(times, times[apart:], strict=False)
    return [abs(math.remainder(later - earlier, period)) for earlier, later in pairs]
