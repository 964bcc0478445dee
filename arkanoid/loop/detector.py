"""Whether the display sets the pace of the frames, whatever the system says."""

import math
from collections import deque
from itertools import pairwise
from statistics import median

from arkanoid.loop.policy import STEP, Host
from arkanoid.loop.vsync import (
    DRIFT_FRAMES,
    EVENED_SHARE,
    FEWEST_FRAMES,
    INSTANT_SECONDS,
    LONGEST_WORK_SECONDS,
    SAME_PERIOD_SHARE,
    TOO_FAST_SHARE,
    Presents,
    evens_out,
    is_on_beat,
    possible_beats,
    refined_beat,
    reported_period,
)

SAMPLE_FRAMES = 8
REVIEW_FRAMES = 40  # a driver's queue of frames has to fill before present waits
MOST_TRUST, FAILURE_COST = 6, 2  # in reviews passed; work that takes about a refresh passes half of them by chance
RETRY_FRAMES = 120
TRIAL_DELAY_SHARE = 0.6  # at most, of the time that frames spend in present, so that it seldom costs a refresh
PROMISING_SHARE = 0.85  # as EVENED_SHARE, for the first few frames
GOLDEN_RATIO = 0.618  # its multiples never fall into a beat of their own


def _durations(presents: Presents) -> list[float]:
    return sorted(finished - started for started, finished in presents)


def _longish(presents: Presents) -> float:
    """The longest time in present, but for the quarter that a busy system may have held up."""
    return _durations(presents)[-1 - len(presents) // 4]


class VsyncDetector:
    """Believes in vsync until frames come too fast for it, or neither wait nor keep its beat.

    Fast frames could mean a fast display or a software rasteriser. A trial settles that: frames are delayed unevenly,
    and a display still shows them on its beat.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._claim = host.vsync, host.refresh_rate
        self._presents: list[tuple[float, float]] = []  # started and finished, since the last verdict or review
        self._recent: deque[tuple[float, float]] = deque(maxlen=SAMPLE_FRAMES)
        self._timed_frames = 0  # in a row, whose present the system says to have met a refresh
        self._proven_period = 0.0
        self._trust = 0
        self._has_kept_beat = False
        self._work = 0.0  # the longest that present has usually taken without any waiting
        self._trial_wait = 0.0
        self.blocks = host.vsync

    @property
    def trial_delay(self) -> float:
        """Seconds by which the next frame must be held back; 0 outside a trial."""
        return self._trial_wait * TRIAL_DELAY_SHARE * ((len(self._presents) + 1) * GOLDEN_RATIO % 1)

    def measure(self, started: float, finished: float, met_refresh: bool = False) -> None:
        """Note a present, and whether the system says that the display refreshed during it."""
        self._presents.append((started, finished))
        self._recent.append((started, finished))
        self._timed_frames = self._timed_frames + 1 if met_refresh else 0
        claim = self._host.vsync, self._host.refresh_rate
        if claim != self._claim:
            self._claim, self._proven_period, self._has_kept_beat = claim, 0.0, False
            self._decide(blocks=self._host.vsync)
        elif self.blocks and self._timed_frames >= SAMPLE_FRAMES:  # there is nothing to guess
            self._proven_period, self._has_kept_beat = min(self._intervals()), True
            self._trial_wait = 0.0
            self._presents.clear()
        elif self._trial_wait:
            if len(self._presents) % SAMPLE_FRAMES == 0:
                self._judge_trial()
        elif len(self._recent) == SAMPLE_FRAMES and self.blocks:
            self._doubt()
        elif len(self._recent) == SAMPLE_FRAMES:
            self._watch_for_waits()

    def _intervals(self) -> list[float]:
        return [b[1] - a[1] for a, b in pairwise(self._recent)]

    def _doubt(self) -> None:
        known = self._proven_period or reported_period(self._host.refresh_rate) or STEP
        intervals = self._intervals()
        usual = sum(intervals) / len(intervals)
        presenting = _longish(self._recent)
        too_fast = usual < TOO_FAST_SHARE * known and median(intervals) < TOO_FAST_SHARE * known
        if too_fast and presenting < INSTANT_SECONDS:
            if self._distrust():  # a driver's queue lets a few frames catch up
                self._decide(blocks=False)
        elif too_fast and presenting < LONGEST_WORK_SECONDS:
            self._trial_wait = median(_durations(self._recent))
            self._presents.clear()
        elif len(self._presents) >= REVIEW_FRAMES:
            self._review(known)

    def _review(self, known: float) -> None:
        """Many drivers wait while the next frame is drawn, so keeping the beat is as good as waiting in present."""
        ends = [finished for _, finished in self._presents]
        waited = _longish(self._presents) > INSTANT_SECONDS
        self._presents.clear()
        beat = refined_beat(known, ends)
        kept = any(is_on_beat(ends, period) and is_on_beat(ends, period, DRIFT_FRAMES) for period in (beat, known))
        # Frames behind a queue wait but stray from the beat. So does work, which may have passed a trial by chance.
        if (kept or (waited and not self._proven_period)) and math.isclose(beat, known, rel_tol=SAME_PERIOD_SHARE):
            self._trust = min(self._trust + 1, MOST_TRUST)
            self._has_kept_beat = self._has_kept_beat or self._trust == MOST_TRUST
        elif self._distrust():
            self._proven_period = 0.0
            self._decide(blocks=waited)

    def _judge_trial(self) -> None:
        """A trial is given up early if it can be, because its frames are not paced."""
        ends = [finished for _, finished in self._presents]
        complete = len(ends) >= FEWEST_FRAMES
        share = EVENED_SHARE if complete else PROMISING_SHARE
        beats = possible_beats(ends)[:3]  # each frame may take several refreshes
        beat = next((b for b in beats if is_on_beat(ends, b) and evens_out(self._presents, b, share)), 0.0)
        if complete or not beat:
            self._proven_period = beat
            self._decide(blocks=beat > 0)

    def _distrust(self) -> bool:
        """Count evidence against vsync; True when no trust was left to outweigh it."""
        trust, self._trust = self._trust, max(self._trust - FAILURE_COST, 0)
        return not trust

    def _watch_for_waits(self) -> None:
        durations = _durations(self._recent)
        too_long = min(2 * self._work + 2 * INSTANT_SECONDS, LONGEST_WORK_SECONDS)
        if durations[1] > (too_long if self._host.vsync else LONGEST_WORK_SECONDS):  # all but one
            self._decide(blocks=True)
        elif len(self._presents) >= RETRY_FRAMES:
            self._presents.clear()
            # A pause shifts the beat and can fail a trial, so a display that has kept its beat gets new ones.
            if self._has_kept_beat and median(durations) > INSTANT_SECONDS:
                self._decide(blocks=True)

    def _decide(self, blocks: bool) -> None:
        if blocks != self.blocks and self._recent:  # after a false alarm, the like of it will not raise another
            usual = median(_durations(self._recent))
            self._work = max(usual, self._work) if self._trial_wait else usual
        self.blocks, self._timed_frames = blocks, 0
        self._trial_wait, self._trust = 0.0, FAILURE_COST if self._proven_period else 0
        self._presents.clear()
        self._recent.clear()
