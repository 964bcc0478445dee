"""Measures a display's rate by looking on at any policy's frames, for the overlay and the probe."""

from collections.abc import Sequence
from statistics import median

from arkanoid.loop.beat import ROUNDING_SECONDS, find_beat, is_evened_out, offsets
from arkanoid.loop.detector import LONGEST_WORK_SECONDS, NO_WAIT_SECONDS, SAMPLE_FRAMES

LONG_WAIT_SHARE = 1 / 3  # of a period; a software renderer that a policy paces works for less
DRIFT_FRAMES = 16  # Over this many frames, jitter that adds up grows about fourfold.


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
    if is_too_long_for_work or is_evened_out(starts, ends, beat.period):
        return 1 / beat.period
    return 1 / beat.period if seems_to_wait and _never_drifts(ends, beat.period) else 0.0


def _never_drifts(times: Sequence[float], period: float) -> bool:
    """Return whether frames that are far apart keep the beat as closely as neighbours do."""
    drift = median(offsets(times, period, DRIFT_FRAMES))
    return drift + ROUNDING_SECONDS < min(1.6 * median(offsets(times, period)), period / 8)
