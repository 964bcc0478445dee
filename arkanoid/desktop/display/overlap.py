"""Decides when the CPU may begin a frame while the GPU still draws the last one."""

import math
from collections import deque
from statistics import median
from typing import NamedTuple

MEMORY_FRAMES = 15
SLACK_SECONDS = 0.002  # A frame must be done about this long before its refresh,
MOST_SLACK_SHARE = 0.25  # but on a fast display no more than this share of the period.
STARTS_AT = 3.0  # Each frame that overlap would have saved adds 1 to the pressure.
MOST_PRESSURE = 6.0
RELIEF = 0.05  # Each other frame takes this much off, so overlap ends two seconds after the last need for it.
GPU_FORGETTING = 0.001  # a frame; the GPU's time cannot be measured during overlap, so it is tried again in the end
BEHIND_SHARE = 1.05


class _Times(NamedTuple):
    """The seconds that a frame took of the CPU and of the GPU, and those since the frame before."""

    cpu: float
    gpu: float
    interval: float


class Overlap:
    """Overlap costs a frame of lag. So it is on only while frames need it to be on time."""

    def __init__(self) -> None:
        self.is_on = False
        self.is_behind = False  # whether frames come too seldom in spite of it
        self.gpu_seconds = 0.0  # how long the GPU went on after the CPU, when that was last measured
        self._frames: deque[_Times] = deque(maxlen=MEMORY_FRAMES)
        self._pressure = 0.0

    def gpu_was_done(self, seconds: float) -> None:
        """Note that the GPU had drawn an overlapped frame after that long. It may need less time than it did."""
        self.gpu_seconds = min(self.gpu_seconds * (1 - GPU_FORGETTING), seconds)

    def measure(self, cpu_seconds: float, interval: float, period: float, whole_refreshes: bool) -> None:
        """Note a frame that should have taken one `period`.

        With `whole_refreshes`, a frame that is too slow takes two periods anyway. Overlap must then save a whole one.
        """
        self._frames.append(_Times(cpu_seconds, self.gpu_seconds, interval))
        slack = min(SLACK_SECONDS, MOST_SLACK_SHARE * period)
        periods_in_turn = math.ceil((cpu_seconds + self.gpu_seconds + slack) / period)
        if periods_in_turn == 1 and not (self._pressure or self.is_behind):
            return  # All is well, as it nearly always is.
        usual = _Times(*(median(times) for times in zip(*self._frames, strict=True)))
        periods_overlapped = math.ceil(max(usual.cpu, usual.gpu) / period) if whole_refreshes else 1
        if periods_in_turn > max(periods_overlapped, 1):
            self._pressure = min(self._pressure + 1, MOST_PRESSURE)
        else:
            self._pressure = max(self._pressure - RELIEF, 0.0)
        self.is_on = self._pressure > 0 if self.is_on else self._pressure >= STARTS_AT

        work = usual.cpu + usual.gpu
        if self.is_behind:
            self.is_behind = work > period - slack / 2
        else:
            is_seldom = len(self._frames) == MEMORY_FRAMES and usual.interval > BEHIND_SHARE * period
            self.is_behind = is_seldom and work > period
