"""Holding every second, or nth, refresh while frames make theirs only some of the time."""

from collections import deque
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from arkanoid.loop.policy import Host
from arkanoid.loop.vsync import FEWEST_FRAMES, find_beat, is_on_beat

MEMORY_FRAMES = 120
LEAST_JUMP_SHARE = 0.15  # from one interval to the next, as from six refreshes to seven
LEAST_JUMP_SECONDS = 0.0015
LEAST_LOAD_SHARE = 1 / 3  # of its time; a frame that was drawn quicker was late for some other reason
BEARABLE_STUTTERS = 1 / 30  # a frame
MOST_STUTTERS, MOST_STUTTER_SECONDS = 3, 0.025  # over and above those; it takes more of a fast display's short ones
CLEARANCE_SHARE = 0.1  # of a refresh, by which a held frame misses the one before its own
SPARE_SHARE = 0.1  # of the budget, so that a load on the very edge does not switch to and fro
EASED_FRAMES = 60
RETRY_SECONDS = 60.0


class Frame(NamedTuple):
    shown: float
    load: float


@dataclass
class Hold:
    """A frame rate that was given up, and what it takes to return to it."""

    period: float
    refresh: float
    budget: float  # about the load at which frames began to miss it
    eased: int = 0  # frames in a row whose load has fitted the budget
    possible: float = 0.0  # seconds for which every load has fitted the period, in case the budget is wrong

    def measure(self, interval: float, load: float) -> None:
        self.eased = self.eased + 1 if load < self.budget * (1 - SPARE_SHARE) else 0
        self.possible = self.possible + interval if load < self.period else 0.0

    @property
    def over(self) -> bool:
        return self.eased >= EASED_FRAMES or self.possible > RETRY_SECONDS


class Stride:
    """How many refreshes each frame takes. Even frames at half the rate look better than uneven ones at two thirds."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._holds: list[Hold] = []  # fastest rate first
        self._frames: deque[Frame] = deque(maxlen=MEMORY_FRAMES)

    @property
    def least_wait(self) -> float:
        """Seconds from one frame's showing until the next may be handed in."""
        return self._holds[-1].period + CLEARANCE_SHARE * self._holds[-1].refresh if self._holds else 0.0

    def reset(self, holds: int = 0) -> None:
        del self._holds[holds:]
        self._frames.clear()

    def measure(self, shown: float, load: float, presenting: float) -> float | None:
        """Note a frame. Returns the new period of the frames when it changes."""
        frames = self._frames
        frames.append(Frame(shown, load))
        if len(frames) < 3:
            return None
        interval, last_interval = shown - frames[-2].shown, frames[-2].shown - frames[-3].shown
        lone_hitch = frames[-2].load < last_interval < load  # which no stride would have saved
        for n, hold in enumerate(self._holds):
            hold.measure(interval, frames[-2].load if lone_hitch else load)
            if hold.over:
                self.reset(n)
                return hold.period
        jump = interval - last_interval
        missed = jump > max(LEAST_JUMP_SHARE * last_interval, LEAST_JUMP_SECONDS) and presenting > jump / 4
        heavy = load > max(frames[-2].load, LEAST_LOAD_SHARE * last_interval)
        if missed and heavy and (needed := self._review()):
            self._holds.append(needed)
            frames.clear()
            return needed.period + needed.refresh
        return None

    def _review(self) -> Hold | None:
        """The last frame seems to have missed its refresh. Give up the rate if the load keeps causing that."""
        times, loads = zip(*self._frames, strict=True)
        refresh = find_beat(times, self._host.refresh_rate)
        counts = [round((b - a) / refresh) for a, b in pairwise(times)]
        stride = counts[-2]
        if not stride or not is_on_beat(times, refresh):
            self._frames.clear()
            return None
        # A frame that is short only because the one before it woke late says nothing of the load.
        if not stride + 1 == counts[-1] == max(counts[-3:]):
            return None
        made = [load for load, count in zip(loads[1:], counts, strict=True) if count <= stride]
        late = [load for load, count in zip(loads[1:], counts, strict=True) if count == stride + 1]
        usual = median(made)
        stutters = 0.0
        for (before, count), load in zip(pairwise(counts), loads[2:], strict=True):
            stutter = before <= stride and count == stride + 1 and load > usual  # a run of late frames is one
            stutters = max(stutters + stutter - BEARABLE_STUTTERS, 0.0)
        mostly_late = len(late) > max(3 * len(made), FEWEST_FRAMES)  # so that few frames are lost by holding
        if stutters > max(MOST_STUTTERS, MOST_STUTTER_SECONDS / refresh) or mostly_late:
            period = stride * refresh
            return Hold(period, refresh, budget=max(period / 2, min(median(late), period)))
        return None
