"""Frame statistics of a running game."""

import math
from collections import deque
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from arkanoid.loop.refresh_rate import measured_refresh_rate

KEPT_FRAMES = 240
RECENT_FRAMES = 160  # from which to tell whether vsync blocks


@dataclass(frozen=True)
class FrameFigures:
    """The figures that the overlay shows."""

    fps: float = 0.0
    low_fps: float = 0.0  # the rate of the slowest 1% of frames
    steps_per_frame: float = 0.0
    speed: float = 0.0  # game seconds per real second
    measured_hz: float = 0.0  # 0 unless vsync blocks
    vsync_blocks: bool = False


class MeteredFrame(NamedTuple):
    """One frame, as the meter keeps it."""

    seconds: float  # for which it was on the screen
    dt: float  # the time that the game was given
    steps: int


class FrameMeter:
    """Records each frame cheaply, and leaves the arithmetic to `figures`."""

    def __init__(self) -> None:
        self.frames: deque[MeteredFrame] = deque(maxlen=KEPT_FRAMES)
        self._presents: deque[tuple[float, float]] = deque(maxlen=RECENT_FRAMES)  # started, finished
        self._dt = 0.0
        self._steps = 0

    def updated(self, dt: float) -> None:
        self._dt += dt
        self._steps += 1

    def presented(self, started: float, finished: float) -> None:
        if self._presents:
            _, last_finished = self._presents[-1]
            self.frames.append(MeteredFrame(finished - last_finished, self._dt, self._steps))
        self._presents.append((started, finished))
        self._dt = 0.0
        self._steps = 0

    def figures(self, reported_hz: float = 0.0, vsync_blocks: bool | None = None) -> FrameFigures:
        """Return the figures of the latest frames. `vsync_blocks` is what the policy found out, if it did."""
        seconds = sorted(frame.seconds for frame in self.frames)
        total = sum(seconds)
        if total <= 0:
            return FrameFigures()
        hz = measured_refresh_rate(list(self._presents), reported_hz, vsync_blocks)
        return FrameFigures(
            fps=len(seconds) / total,
            low_fps=1 / fmean(seconds[-math.ceil(len(seconds) / 100) :]),
            steps_per_frame=fmean(frame.steps for frame in self.frames),
            speed=sum(frame.dt for frame in self.frames) / total,
            measured_hz=hz,
            vsync_blocks=hz > 0,
        )
