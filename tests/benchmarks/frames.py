"""This module takes figures from a frame log, and from Linux's account of a process."""

import os
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import pstdev, quantiles

from tests.driving import COMMAND, read_frames, session

FROZEN = [str(Path(__file__).parents[2] / "dist" / "hourbreak")]


def frame_figures(frames):
    """Return the rate, the evenness and the CPU time of some consecutive rows of a frame log."""
    times = [float(frame["unix_time"]) for frame in frames]
    intervals_ms = [1e3 * (later - earlier) for earlier, later in pairwise(times)]
    cpu_ms = {clock: 1e3 * (float(frames[-1][clock]) - float(frames[0][clock])) for clock in ("cpu", "main_cpu")}
    main_ms = [1e3 * (float(later["main_cpu"]) - float(earlier["main_cpu"])) for earlier, later in pairwise(frames)]
    return {
        "FPS": len(intervals_ms) / (times[-1] - times[0]),
        "interval SD ms": pstdev(intervals_ms),
        "worst frame ms": max(intervals_ms),
        "CPU ms a frame": cpu_ms["cpu"] / len(intervals_ms),
        "main thread ms": cpu_ms["main_cpu"] / len(intervals_ms),
        "its 99th percentile": quantiles(main_ms, n=100, method="inclusive")[-1],
        "its worst": max(main_ms),
    }


def watch_frames(log, seconds):
    """Return the frames that are logged in the next so many seconds. It sleeps, so as not to disturb them."""
    started = time.time()
    time.sleep(seconds)
    return frames_since(log, started)


def frames_since(log, started):
    """Return the frames that were logged after this Unix time."""
    return [frame for frame in read_frames(log) if float(frame["unix_time"]) > started]


def resident_mb(pid):
    """Return the memory that a process and its children hold.

    The children count because the frozen build's first process only unpacks the game, and then starts it as a second.
    """
    _, resident_pages, *_ = Path(f"/proc/{pid}/statm").read_text().split()
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return int(resident_pages) * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(resident_mb, children))


def core_percent(pid, seconds):
    """Return the percentage of one core that all of a process's threads use in the next so many seconds."""

    def busy_nanoseconds():
        return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat"))

    before = busy_nanoseconds()
    time.sleep(seconds)
    return (busy_nanoseconds() - before) / 1e7 / seconds


@contextmanager
def new_players_game(display, *arguments, command=COMMAND):
    """Run the game in an empty home folder. Only the driver's shader cache is shared with other starts."""
    with tempfile.TemporaryDirectory() as home, session(display, home, *arguments, command=command) as running:
        yield running
