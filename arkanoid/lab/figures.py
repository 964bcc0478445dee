"""What a player would see and feel of a run."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import geometric_mean

from arkanoid.lab.machine import Frame, Machine

WARM_UP_SECONDS = 3.0  # left out of every figure
UNSEEN_MS = 0.01  # smaller errors count as this, or one perfect display would decide a policy's mean
TRUE_SPEED_SHARE = 0.01
VISIBLE_SECONDS = 0.001  # of a press's effect: a pixel at 1,000 pixels a second
WORST_SECONDS = 0.8
PACE_FRAMES = 60
SPIRAL_SECONDS, SPIRAL_GROWTH = 0.25, 1.5  # the last frame is this long, and this much longer than those half-way

Points = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Figures:
    error_ms: float  # RMS animation error: how far each frame's game time step is from its time on screen
    speed: float  # game seconds per real second
    fps: float
    refresh_hz: float  # the display's
    input_ms: float  # mean time from a press to the first picture that shows its effect
    busy: float  # the share of time not spent waiting
    longest_ms: float  # that one picture stayed on screen
    spirals: bool  # frames grow ever longer
    worst: Points  # real and game seconds of the frames around the largest error, counted from the first of them
    pace: Points  # when a frame came and how long it took, for a few from all through the run

    @property
    def true_speed(self) -> bool:
        return abs(self.speed - 1) <= TRUE_SPEED_SHARE


Results = dict[str, dict[str, Figures]]  # by policy, then by display


def rms_ms(seconds: Sequence[float]) -> float:
    return 1e3 * math.hypot(*seconds) / math.sqrt(len(seconds))


def mean_error_ms(by_display: dict[str, Figures]) -> float:
    return geometric_mean(max(figures.error_ms, UNSEEN_MS) for figures in by_display.values())


def figures_of(machine: Machine, since: float = WARM_UP_SECONDS, until: float = math.inf) -> Figures:
    frames = [frame for frame in machine.frames if since < frame.shown < until]
    if len(frames) < 2:  # a steep spiral
        frames = machine.frames[-2:]
    span = frames[-1].shown - frames[0].shown
    errors = [(b.game_time - a.game_time) - (b.shown - a.shown) for a, b in pairwise(frames)]
    intervals = [(b.shown, b.shown - a.shown) for a, b in pairwise(machine.frames)]
    half_way = max((seconds for shown, seconds in intervals if shown < machine.time / 2), default=0.0)
    return Figures(
        error_ms=rms_ms(errors),
        speed=(frames[-1].game_time - frames[0].game_time) / span,
        fps=len(errors) / span,
        refresh_hz=machine.display.hz,
        input_ms=1e3 * _press_to_picture(machine, frames),
        busy=1 - machine.idle / machine.time,
        longest_ms=1e3 * max(b.shown - a.shown for a, b in pairwise(frames)),
        spirals=intervals[-1][1] > max(SPIRAL_SECONDS, SPIRAL_GROWTH * half_way),
        worst=_around(frames, max(range(len(errors)), key=lambda n: abs(errors[n]))),
        pace=tuple(intervals[:: len(intervals) // PACE_FRAMES or 1]),
    )


def _press_to_picture(machine: Machine, frames: list[Frame]) -> float:
    """The mean over all moments. A press waits to be read, then for an update, then for a frame that shows it."""
    total = weight = 0.0
    n = 0
    for (earlier, _), (polled, game_time) in pairwise(machine.inputs):
        if polled < frames[0].polled:
            continue
        while n < len(frames) and (frames[n].polled < polled or frames[n].game_time < game_time + VISIBLE_SECONDS):
            n += 1
        if n == len(frames):
            break
        total += (polled - earlier) * (frames[n].shown - (earlier + polled) / 2)
        weight += polled - earlier
    return total / weight if weight else math.inf


def _around(frames: list[Frame], n: int) -> Points:
    times = [frame.shown for frame in frames]
    start = min(times[n] - WORST_SECONDS / 2, times[-1] - WORST_SECONDS)
    first = min(bisect_left(times, start), n)
    last = max(bisect_right(times, times[first] + WORST_SECONDS), n + 2)
    return tuple((f.shown - times[first], f.game_time - frames[first].game_time) for f in frames[first:last])
