"""This module works out what a player would see and feel of one policy's run on one display."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, geometric_mean, median
from typing import NamedTuple

from arkanoid.lab.machine import Frame, Machine

WARM_UP_SECONDS = 3.0  # left out of every figure
UNSEEN_MS = 0.01  # smaller errors count as this, or one perfect display would decide a policy's mean
TRUE_SPEED_SHARE = 0.01
VISIBLE_SECONDS = 0.001  # of a press's effect: a pixel at 1,000 pixels a second
WORST_SECONDS = 0.8
CHARTED_FRAMES = 60
SPIRAL_SECONDS = 0.25  # in a spiral, the last frame is at least this long,
SPIRAL_GROWTH = 1.5  # and this many times as long as any in the first half of the run


class Moment(NamedTuple):
    """A moment is the real time at which a frame appeared, with the game time that it showed."""

    shown: float
    game_time: float


class FrameTime(NamedTuple):
    """A frame time says when a frame appeared, and how many seconds after the one before."""

    shown: float
    seconds: float


@dataclass(frozen=True)
class Figures:
    """The figures describe one policy's run on one display."""

    error_ms: float  # RMS animation error: how far each frame's game time step is from its time on screen
    chance_ms: float  # the standard error of that, which is large when a few late frames make up most of it
    speed: float  # game seconds per real second
    fps: float
    refresh_hz: float  # the display's
    input_ms: float  # mean time from a press to the first picture that shows its effect
    busy: float  # the share of time not spent waiting
    longest_ms: float  # that one picture stayed on screen
    spirals: bool  # frames grow ever longer
    worst: tuple[Moment, ...]  # the frames around the largest error, counted from the first of them
    frame_times: tuple[FrameTime, ...]  # of a few frames from all through the run

    @property
    def true_speed(self) -> bool:
        return abs(self.speed - 1) <= TRUE_SPEED_SHARE

    @property
    def useful_fps(self) -> float:
        """Return the frame rate, less any frames beyond what the display can show."""
        return min(self.fps, self.refresh_hz)


Runs = dict[str, Figures]  # one policy's, by display
Results = dict[str, Runs]  # by policy


def displays_of(results: Results) -> list[str]:
    return list(next(iter(results.values())))


def rms_ms(seconds: Sequence[float]) -> float:
    return 1e3 * math.hypot(*seconds) / math.sqrt(len(seconds))


def mean_error_ms(runs: Runs) -> float:
    return geometric_mean(max(run.error_ms, UNSEEN_MS) for run in runs.values())


def median_input_ms(runs: Runs) -> float:
    """Return the usual time from press to picture. One spiral would decide a mean."""
    return median(run.input_ms for run in runs.values())


def count_true_speeds(runs: Runs) -> int:
    return sum(run.true_speed for run in runs.values())


def figures_of(machine: Machine, since: float = WARM_UP_SECONDS, until: float = math.inf) -> Figures:
    """Measure the frames that the machine showed between two times."""
    frames = [frame for frame in machine.frames if since < frame.shown < until]
    if len(frames) < 2:  # a steep spiral
        frames = machine.frames[-2:]
    seconds = frames[-1].shown - frames[0].shown
    errors = [(frame.game_time - last.game_time) - (frame.shown - last.shown) for last, frame in pairwise(frames)]
    worst = max(range(len(errors)), key=lambda index: abs(errors[index]))
    frame_times = [FrameTime(frame.shown, frame.shown - last.shown) for last, frame in pairwise(machine.frames)]
    return Figures(
        error_ms=rms_ms(errors),
        chance_ms=_standard_error_ms(errors),
        speed=(frames[-1].game_time - frames[0].game_time) / seconds,
        fps=len(errors) / seconds,
        refresh_hz=machine.display.hz,
        input_ms=1e3 * _press_to_picture(machine, frames),
        busy=1 - machine.idle / machine.time,
        longest_ms=1e3 * max(frame.shown - last.shown for last, frame in pairwise(frames)),
        spirals=_spirals(frame_times, machine.time),
        worst=_moments_around(frames, worst),
        frame_times=tuple(frame_times[:: max(len(frame_times) // CHARTED_FRAMES, 1)]),
    )


def _standard_error_ms(errors: list[float]) -> float:
    """Estimate how far the RMS of these errors would differ in another run like this one."""
    rms = rms_ms(errors)
    if not 0 < rms < math.inf:
        return 0.0
    relative_squares = [(1e3 * error / rms) ** 2 for error in errors]  # their mean is 1
    variance = fmean((square - 1) ** 2 for square in relative_squares)
    return rms * math.sqrt(variance / len(errors)) / 2  # a root varies by half as large a share as its square


def _spirals(frame_times: list[FrameTime], run_seconds: float) -> bool:
    first_half = [frame.seconds for frame in frame_times if frame.shown < run_seconds / 2]
    return frame_times[-1].seconds > max(SPIRAL_SECONDS, SPIRAL_GROWTH * max(first_half, default=0.0))


def _press_to_picture(machine: Machine, frames: list[Frame]) -> float:
    """Return the mean seconds from a press, at any moment, to the first frame that shows its effect.

    A press waits to be read, then for an update, then for a frame that shows it.
    """
    weighted_delays = 0.0
    seconds_covered = 0.0
    later_frames = iter(frames)
    frame = next(later_frames, None)
    for (last_polled, _), (polled, game_time) in pairwise(machine.inputs):
        if polled < frames[0].polled:
            continue
        while frame and (frame.polled < polled or frame.game_time < game_time + VISIBLE_SECONDS):
            frame = next(later_frames, None)
        if frame is None:
            break
        mean_press_time = (last_polled + polled) / 2
        weighted_delays += (polled - last_polled) * (frame.shown - mean_press_time)
        seconds_covered += polled - last_polled
    return weighted_delays / seconds_covered if seconds_covered else math.inf


def _moments_around(frames: list[Frame], index: int) -> tuple[Moment, ...]:
    """Return about WORST_SECONDS of frames, among them the one at `index` and the next."""
    times = [frame.shown for frame in frames]
    start_time = min(times[index] - WORST_SECONDS / 2, times[-1] - WORST_SECONDS)
    start = min(bisect_left(times, start_time), index)
    end = max(bisect_right(times, times[start] + WORST_SECONDS), index + 2)
    first = frames[start]
    return tuple(Moment(frame.shown - first.shown, frame.game_time - first.game_time) for frame in frames[start:end])
