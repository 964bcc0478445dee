"""Figures from a frame log, and from Linux's account of a process."""

import os
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import pstdev

from tests.driving import COMMAND, read_frames, session

FROZEN = [str(Path(__file__).parents[2] / "dist" / "hourbreak")]


def figures(frames):
    times = [float(frame["unix_time"]) for frame in frames]
    gaps = [1e3 * (b - a) for a, b in pairwise(times)]
    spent = {clock: 1e3 * (float(frames[-1][clock]) - float(frames[0][clock])) for clock in ("cpu", "main_cpu")}
    return {
        "FPS": len(gaps) / (times[-1] - times[0]),
        "interval SD ms": pstdev(gaps),
        "worst frame ms": max(gaps),
        "CPU ms a frame": spent["cpu"] / len(gaps),
        "main thread ms": spent["main_cpu"] / len(gaps),
    }


def watch(log, seconds):
    """The frames of the next while. It only sleeps meanwhile, so as not to disturb them."""
    started = time.time()
    time.sleep(seconds)
    return since(log, started)


def since(log, started):
    return [frame for frame in read_frames(log) if float(frame["unix_time"]) > started]


def resident_mb(pid):
    """With its children, since the frozen build's first process only unpacks the second."""
    own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    return own + sum(map(resident_mb, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))


def core_percent(pid, seconds):
    def busy():
        return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat"))

    before = busy()
    time.sleep(seconds)
    return (busy() - before) / 1e7 / seconds


@contextmanager
def game(display, *arguments, command=COMMAND):
    """A new player's game, which shares only the driver's shader cache with the other runs."""
    with tempfile.TemporaryDirectory() as home, session(display, home, *arguments, command=command) as running:
        yield running
