"""A stall is a moment when the picture stands still for much longer than it does in the frames around."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from math import isfinite
from statistics import median
from typing import NamedTuple

from arkanoid.lab.captures.present import Present
from arkanoid.lab.captures.recurrence import find_series

STALL_TIMES = 1.75  # a stalled frame takes this many times as long as usual, so a missed refresh counts at 60 Hz,
STALL_EXTRA_SECONDS = 0.01  # and this much longer, so it does not at 144 Hz
USUAL_SHARE = 0.8  # a frame's usual time is the time within which this share of the frames around it came
BLOCK_FRAMES = 60  # the frames around are those of the frame's own block and of the block on each side
LONGEST_STALL_SECONDS = 2.0  # a longer gap is taken for a loading screen, or for a player who has switched away
RESOLUTION_FRAMES = 1.5  # a stall can begin only when a frame does, so its time is no more exact than this


class Stall(NamedTuple):
    """A stall is one long frame, or several in a row."""

    started: float  # seconds since the first frame, with pauses counted
    seconds: float


class Recurrence(NamedTuple):
    """A recurrence is a set of stalls that come at a regular period, in seconds."""

    period: float
    stalls: list[Stall]


@dataclass(frozen=True)
class Stalls:
    """This record holds all of a capture's stalls, in order, and says which of them recur."""

    each: list[Stall]
    recurring: list[Recurrence]
    long_gaps: list[Stall]  # too long to be called stalls
    timeline_seconds: float  # the capture's length, with pauses counted


class Timeline:
    """A timeline collects how long each picture of a capture stayed on screen, and then finds the stalls."""

    def __init__(self) -> None:
        self._starts = array("d")
        self._lengths = array("d")
        self._now = 0.0
        self._was_resting = False

    def add(self, present: Present) -> None:
        if present.dropped:  # its time is part of the next gap
            return
        seconds = present.gap if present.gap >= 0 else present.interval
        if not isfinite(seconds):
            return
        # A game that rests waits on purpose, and its last wait ends in the frame after the rest.
        if not (present.resting or self._was_resting):
            self._starts.append(self._now)
            self._lengths.append(seconds)
        self._was_resting = present.resting
        self._now += seconds

    def stalls(self) -> Stalls:
        gaps = self._joined_long_frames()
        stalls = [gap for gap in gaps if gap.seconds <= LONGEST_STALL_SECONDS]
        long_gaps = [gap for gap in gaps if gap.seconds > LONGEST_STALL_SECONDS]
        return Stalls(stalls, self._recurrences(stalls), long_gaps, self._now)

    def _recurrences(self, stalls: list[Stall]) -> list[Recurrence]:
        if not stalls:
            return []
        by_start = {stall.started: stall for stall in stalls}
        found = find_series(list(by_start), RESOLUTION_FRAMES * median(self._lengths))
        return [Recurrence(series.period, [by_start[time] for time in series.times]) for series in found]

    def _joined_long_frames(self) -> list[Stall]:
        """Return a stall for each unbroken run of long frames."""
        stalls: list[Stall] = []
        last_index = None
        for index in self._long_frames():
            if last_index == index - 1:
                stalls[-1] = Stall(stalls[-1].started, stalls[-1].seconds + self._lengths[index])
            else:
                stalls.append(Stall(self._starts[index], self._lengths[index]))
            last_index = index
        return stalls

    def _long_frames(self) -> Iterator[int]:
        """Yield the index of each frame that is much longer than those around it. A heavier scene is no stall."""
        lengths = self._lengths
        for start in range(0, len(lengths), BLOCK_FRAMES):
            end = start + BLOCK_FRAMES
            around = sorted(lengths[max(start - BLOCK_FRAMES, 0) : end + BLOCK_FRAMES])
            usual = around[int(USUAL_SHARE * (len(around) - 1))]
            limit = max(STALL_TIMES * usual, usual + STALL_EXTRA_SECONDS)
            for index, seconds in enumerate(lengths[start:end], start):
                if seconds >= limit:
                    yield index
