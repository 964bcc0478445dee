"""The real window against X Present's clock, beside the lab's figures for the same rates."""

import tempfile
import time
from itertools import pairwise

from arkanoid.lab.displays import Display
from arkanoid.lab.figures import figures_of, rms_ms
from arkanoid.lab.machine import Machine
from arkanoid.loop import POLICIES
from tests import present_clock
from tests.benchmarks.frames import watch
from tests.driving import session

SETTLE_SECONDS, SECONDS = 3, 5


def measure():
    return {
        f"`{policy}`, {hertz} Hz": _real(policy, hertz) | _simulated(policy, hertz)
        for hertz in (60, 75, 144)
        for policy in ("steady", "variable", "tick")
    }


def _real(policy, hertz):
    words = "--autopilot", "--mute", "--min-fps", 0, "--size", "640x360", "--loop", policy
    with (
        tempfile.TemporaryDirectory() as home,
        present_clock.display_at(hertz) as display,
        session(display, home, *words, command=present_clock.COMMAND) as game,
    ):
        game.reach("Autoplay")
        time.sleep(SETTLE_SECONDS)
        frames = watch(game.log, SECONDS)
    intervals, moves = ([float(b[n]) - float(a[n]) for a, b in pairwise(frames)] for n in ("time", "shown"))
    # A picture stays for whole refreshes, however late the server wakes us after each.
    refreshes = [max(round(interval * hertz), 1) for interval in intervals]
    period = sum(intervals) / sum(refreshes)
    return {
        "FPS": len(intervals) / sum(intervals),
        "speed": sum(moves) / sum(intervals),
        "error ms": rms_ms([move - count * period for move, count in zip(moves, refreshes, strict=True)]),
    }


def _simulated(policy, hertz):
    machine = Machine(Display("", hertz, reported_hz=0), SETTLE_SECONDS + SECONDS)
    POLICIES[policy](machine).run()
    figures = figures_of(machine)
    return {"lab's FPS": figures.fps, "lab's error ms": figures.error_ms}
