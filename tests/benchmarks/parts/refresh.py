"""This part measures the real window against X Present's clock, beside the lab's figures for the same refresh rates."""

import tempfile
import time
from itertools import pairwise

from arkanoid.lab.displays import Display
from arkanoid.lab.figures import figures_of, rms_ms
from arkanoid.lab.machine import Machine
from arkanoid.loop import POLICIES
from tests import present_clock
from tests.benchmarks.frames import (
    watch_frames,
)
from tests.driving import session

SETTLE_SECONDS = 3
SECONDS = 5


def measure():
    """Return the real and the simulated figures for each policy at each refresh rate."""
    return {
        f"`{policy}`, {hertz} Hz": _measure_window(policy, hertz) | _measure_in_lab(policy, hertz)
        for hertz in (60, 75, 144)
        for policy in ("steady", "variable", "tick")
    }


def _differences(frames, column):
    """Return by how much one column of a frame log grows from each frame to the next."""
    return [float(later[column]) - float(earlier[column]) for earlier, later in pairwise(frames)]


def _measure_window(policy, hertz):
    """Return the real game's frame rate, its speed, and how unevenly it moves, on a display of this rate."""
    arguments = "--autopilot", "--mute", "--min-fps", 0, "--size", "640x360", "--loop", policy
    with (
        tempfile.TemporaryDirectory() as home,
        present_clock.display_at(hertz) as display,
        session(display, home, *arguments, command=present_clock.COMMAND) as game,
    ):
        game.reach("Autoplay")
        time.sleep(SETTLE_SECONDS)
        frames = watch_frames(game.log, SECONDS)
    intervals = _differences(frames, "time")
    moves = _differences(frames, "shown")  # These are in seconds of the game's time.
    # A picture stays for whole refreshes, however late the server wakes us after each.
    refreshes = [max(round(interval * hertz), 1) for interval in intervals]
    period = sum(intervals) / sum(refreshes)
    return {
        "FPS": len(intervals) / sum(intervals),
        "speed": sum(moves) / sum(intervals),
        "error ms": rms_ms([move - count * period for move, count in zip(moves, refreshes, strict=True)]),
    }


def _measure_in_lab(policy, hertz):
    """Return what the lab predicts for a display of this rate that does not report its rate."""
    machine = Machine(Display("", hertz, reported_hz=0), SETTLE_SECONDS + SECONDS)
    POLICIES[policy](machine).run()
    figures = figures_of(machine)
    return {"lab's FPS": figures.fps, "lab's error ms": figures.error_ms}
