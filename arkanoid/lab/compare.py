"""Run policies on the simulated displays and measure what a player would see."""

import math
import threading
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, geometric_mean

from arkanoid.lab.displays import DISPLAYS, Display
from arkanoid.lab.machine import Machine, Overrun
from arkanoid.loop import Policy, PolicyError, explain
from arkanoid.loop.catalogue import STOPS_EARLY

RUN_SECONDS = 24.0
WARM_UP_SECONDS = 3.0  # left out of every figure
TRACE_FRAMES = 90
UNSEEN_MS = 0.01  # smaller errors count as this, or one perfect display would decide a policy's mean
MOST_DEAF_PASSES = 10_000  # in a row, without reading input
PATIENCE_SECONDS = 15.0  # of real time for a run, which usually takes a hundredth of a second


@dataclass(frozen=True)
class Figures:
    error_ms: float  # RMS animation error: how far each frame's game time step is from its time on screen
    speed: float  # game seconds per real second
    fps: float
    input_ms: float  # mean time from reading input to the picture
    busy: float  # the share of time not spent waiting
    trace_ms: tuple[float, ...]  # the animation errors of the frames around the worst one


Results = dict[str, dict[str, Figures]]  # by policy, then by display


def compare(policies: dict[str, type[Policy]]) -> Results:
    return {name: {d.name: _try_out(name, policy, d) for d in DISPLAYS} for name, policy in policies.items()}


def mean_error_ms(by_display: dict[str, Figures]) -> float:
    return geometric_mean(max(figures.error_ms, UNSEEN_MS) for figures in by_display.values())


def figures_of(machine: Machine, since: float = WARM_UP_SECONDS, until: float = math.inf) -> Figures:
    frames = [frame for frame in machine.frames if since < frame.shown < until]
    span = frames[-1].shown - frames[0].shown
    errors = [1e3 * ((b.game_time - a.game_time) - (b.shown - a.shown)) for a, b in pairwise(frames)]
    worst = max(range(len(errors)), key=lambda n: abs(errors[n]))
    first = max(min(worst - TRACE_FRAMES // 2, len(errors) - TRACE_FRAMES), 0)
    return Figures(
        error_ms=math.hypot(*errors) / math.sqrt(len(errors)),
        speed=(frames[-1].game_time - frames[0].game_time) / span,
        fps=len(errors) / span,
        input_ms=1e3 * fmean(frame.shown - frame.polled for frame in frames),
        busy=1 - machine.idle / machine.time,
        trace_ms=tuple(errors[first : first + TRACE_FRAMES]),
    )


def _try_out(name: str, policy: type[Policy], display: Display) -> Figures:
    machine = Machine(display, RUN_SECONDS)
    the_loop = f"On the simulated display {display.name!r}, the loop {name}"
    errors: list[BaseException] = []
    # A thread can be left behind if a user's policy hangs.
    thread = threading.Thread(target=_drive, args=(policy, machine, errors), daemon=True)
    thread.start()
    thread.join(PATIENCE_SECONDS)
    if thread.is_alive():
        raise PolicyError(f"{the_loop} hangs: it must wait with host.sleep() and tell the time with host.now().")
    if errors and isinstance(errors[0], Overrun):
        raise PolicyError(f"{the_loop} never ends: step must call host.poll(), and return False when that does.")
    if errors:
        raise PolicyError(f"{the_loop} failed: {explain(errors[0])}.") from errors[0]
    if machine.time < RUN_SECONDS:
        raise PolicyError(f"{the_loop} {STOPS_EARLY}")
    if len({frame.shown for frame in machine.frames if frame.shown > WARM_UP_SECONDS}) < 2:
        raise PolicyError(f"{the_loop} shows no frames: step must call host.draw() and host.present().")
    figures = figures_of(machine)
    if not math.isfinite(figures.error_ms):
        raise PolicyError(f"{the_loop} gives the game a dt or an alpha that is not a finite number.")
    return figures


def _drive(policy: type[Policy], machine: Machine, errors: list[BaseException]) -> None:
    try:
        loop = policy(machine)
        polled, deaf_passes = machine.polled, 0
        while loop.step():
            deaf_passes = deaf_passes + 1 if machine.polled == polled else 0
            polled = machine.polled
            if deaf_passes > MOST_DEAF_PASSES:
                raise Overrun
    except BaseException as error:
        errors.append(error)
