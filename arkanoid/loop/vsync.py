"""Whether `present` really waits for the display, whatever the system says."""

import math
from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from arkanoid.loop.policy import STEP, Host

PLAUSIBLE_HZ = (23.0, 750.0)  # systems also report 0, 1 and 1000
INSTANT_SECONDS = 0.0005  # a present this quick has waited for nothing
LONGEST_WORK_SECONDS = 0.006  # a software rasteriser works for up to 5 ms inside present
SAMPLE_FRAMES = 8
PATIENCE_FRAMES = 40  # a driver's queue of frames has to fill before present waits
RETRY_FRAMES = 120  # a pause shifts the beat and can fail a trial, so a display that has waited gets new ones
SAME_PERIOD_SHARE = 0.03
TOO_FAST_SHARE = 0.8  # of the known refresh period
TRIAL_DELAY_SHARE = 1 / 3  # of the supposed period: well off the beat, yet seldom enough to cost a refresh
TRIAL_PAR = 0.35  # agreement with the beat: 0.6 to 1 from a display, 0 or less from work
TRIAL_PASS, TRIAL_FAIL = 10.0, -3.0  # sums of the agreement above par
SHORTEST_RETRIAL_SECONDS = 1 / 400  # a finer beat fits even work by chance
FEWEST_FRAMES = 30  # from which to tell, by looking on, whether vsync blocks
DRIFT_FRAMES = 16  # over this many, jitter that adds up grows about fourfold
ROUNDING_SECONDS = 1e-7


def reported_period(rate: float) -> float:
    """The refresh period in seconds, or 0 if the rate cannot be believed."""
    return 1 / rate if PLAUSIBLE_HZ[0] <= rate <= PLAUSIBLE_HZ[1] else 0.0


def agreement(interval: float, period: float) -> float:
    """1 for an interval of whole periods, down to -1 for one half a period off."""
    return math.cos(math.tau * interval / period)


def find_beat(intervals: Sequence[float]) -> float:
    """The period of which the intervals are most nearly multiples; of equally good ones, the longest."""
    shortest = 1 / PLAUSIBLE_HZ[1]
    latest = intervals[-SAMPLE_FRAMES:]
    guesses = {max(interval / n, shortest) for interval in latest for n in (1, 2, 3)}
    # The logarithm favours a period over its half, which fits the same intervals.
    best = max(guesses, key=lambda guess: sum(agreement(i, guess) + math.log(guess) / 10 for i in latest))
    for _ in range(2):  # a better period counts the beats better
        short = [interval for interval in intervals if interval < 4.5 * best]
        best = max(sum(short) / max(sum(round(interval / best) for interval in short), 1), shortest)
    return best


def measured_refresh_rate(presents: Sequence[tuple[float, float]], reported_hz: float = 0.0) -> float:
    """The rate of the beat that present waits for, or 0 if it returns at once or only works.

    `presents` holds the times at which each of the last few seconds' presents started and finished, under any policy.
    """
    if len(presents) < FEWEST_FRAMES:
        return 0.0
    starts, ends = zip(*presents, strict=True)
    presenting = median(end - start for start, end in presents)
    beat = find_beat([b - a for a, b in pairwise(ends)])
    offsets = _offsets(ends, beat)
    jitter = median(offsets)
    if presenting < INSTANT_SECONDS or jitter > beat / 8:
        return 0.0
    # A display evens out the times at which frames are handed in, and its jitter never adds up. Work does neither.
    drift = median(_offsets(ends, beat, DRIFT_FRAMES))
    evens_out = math.hypot(*offsets) + ROUNDING_SECONDS < 0.75 * math.hypot(*_offsets(starts, beat))
    keeps_time = drift + ROUNDING_SECONDS < min(1.6 * jitter, beat / 8) and presenting > 0.4 * beat
    return 1 / beat if presenting > LONGEST_WORK_SECONDS or evens_out or keeps_time else 0.0


def _offsets(times: Sequence[float], beat: float, apart: int = 1) -> list[float]:
    """How far the times between frames are from whole numbers of beats."""
    return [abs(math.remainder(b - a, beat)) for a, b in zip(times, times[apart:], strict=False)]


class VsyncDetector:
    """Tells a present that waits from one that returns at once, or that only works.

    Frames that come faster than expected could mean a fast display or a software rasteriser. A trial settles that:
    a few frames are delayed, and a display still shows them on its beat, whereas work ends that much later.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._intervals: deque[float] = deque(maxlen=SAMPLE_FRAMES)
        self._presents: deque[float] = deque(maxlen=SAMPLE_FRAMES)
        self._claim = host.vsync, host.refresh_rate
        self._proven_period = 0.0
        self._work = 0.0  # the longest that present has usually taken without any waiting
        self._instant_frames = 0  # in a row
        self._waiting_frames = 0  # in a row
        self._has_waited = False
        self._paced_frames = 0
        self._trial_period = 0.0
        self._score = 0.0
        self.blocks = host.vsync

    @property
    def trial_delay(self) -> float:
        """Seconds by which the next frame must be held back; 0 outside a trial."""
        return self._trial_period * TRIAL_DELAY_SHARE

    def measure(self, interval: float, presenting: float) -> None:
        """Note a frame: the time since the last one was shown, and the part of that spent inside present."""
        claim = self._host.vsync, self._host.refresh_rate
        if claim != self._claim:
            self._claim, self._proven_period, self._has_waited = claim, 0.0, False
            self._decide(blocks=self._host.vsync)
        elif self._trial_period:
            self._score_trial(interval, presenting)
        else:
            self._intervals.append(interval)
            self._presents.append(presenting)
            if len(self._presents) < SAMPLE_FRAMES:
                return
            if self.blocks:
                self._doubt()
            else:
                self._watch_for_waits()

    def _doubt(self) -> None:
        """While present is taken to block: stop believing it, or start a trial, if the frames give cause."""
        if self._proven_period:  # a proof lapses when frames leave its beat
            self._add_score(agreement(self._intervals[-1], self._proven_period))
            if self._score <= TRIAL_FAIL:
                self._proven_period = 0.0
        known = self._proven_period or reported_period(self._host.refresh_rate) or STEP
        interval = sum(self._intervals) / SAMPLE_FRAMES
        on_time = math.isclose(interval, known, rel_tol=SAME_PERIOD_SHARE)
        waited = self._presents[-1] > (2 * INSTANT_SECONDS if on_time else LONGEST_WORK_SECONDS)
        self._waiting_frames = self._waiting_frames + 1 if waited else 0
        self._has_waited = self._has_waited or self._waiting_frames >= PATIENCE_FRAMES
        instant = sorted(self._presents)[-3] < INSTANT_SECONDS  # a busy system holds up one or two
        self._instant_frames = self._instant_frames + 1 if instant else 0
        if instant and (interval < TOO_FAST_SHARE * known or self._instant_frames >= PATIENCE_FRAMES):
            self._work = median(self._presents)
            self._decide(blocks=False)
        elif interval < TOO_FAST_SHARE * known and median(self._intervals) < TOO_FAST_SHARE * known:
            long_waits = sum(seconds > LONGEST_WORK_SECONDS for seconds in self._presents)
            if not instant and long_waits < SAMPLE_FRAMES / 3:
                self._trial_period, self._score = find_beat(list(self._intervals)), 0.0

    def _score_trial(self, interval: float, presenting: float) -> None:
        vanished = presenting < median(self._presents) / 8  # as a wait can, behind a queue, and work cannot
        self._add_score(1 if vanished else agreement(interval, self._trial_period))
        if self._score >= TRIAL_PASS:
            self._proven_period = self._trial_period
            self._decide(blocks=True)
        elif self._score <= TRIAL_FAIL and self._trial_period / 2 > SHORTEST_RETRIAL_SECONDS:
            self._trial_period, self._score = self._trial_period / 2, 0.0  # each frame may have taken two refreshes
        elif self._score <= TRIAL_FAIL:
            self._proven_period = 0.0
            self._work = max(self._work, median(self._presents))
            self._decide(blocks=False)

    def _add_score(self, on_beat: float) -> None:
        self._score = min(self._score + on_beat - TRIAL_PAR, TRIAL_PASS)

    def _watch_for_waits(self) -> None:
        self._paced_frames += 1
        too_long = min(2 * self._work + 2 * INSTANT_SECONDS, LONGEST_WORK_SECONDS)
        if sorted(self._presents)[1] > too_long:  # all but one
            self._work = median(self._presents)  # if this is a false alarm, the like of it will not raise another
            self._decide(blocks=True)
        elif self._has_waited and self._paced_frames >= RETRY_FRAMES and median(self._presents) > INSTANT_SECONDS:
            self._decide(blocks=True)

    def _decide(self, blocks: bool) -> None:
        self.blocks = blocks
        self._trial_period = 0.0
        self._instant_frames = self._waiting_frames = self._paced_frames = 0
        self._intervals.clear()
        self._presents.clear()
