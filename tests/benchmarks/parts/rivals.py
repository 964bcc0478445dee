"""These parts measure the game beside its peers: LBreakoutHD, LÖVE and stock Arcade."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from tests.benchmarks.frames import (
    FROZEN,
    frame_figures,
    new_players_game,
    resident_mb,
    watch_frames,
)
from tests.benchmarks.tables import median_table
from tests.driving import Session, environment, read_frames, running, wait_for, xvfb

PEERS = Path(__file__).parent / "peers"
PLAY_SECONDS = 10
RUNS = 3
LAUNCHES = 5


@contextmanager
def running_peer(display, home, *command):
    """Run another program with a library preloaded, which logs its frames as the game logs its own."""
    log = home / "frames.csv"
    log.unlink(missing_ok=True)
    env = environment(display, home) | {"FRAME_LOG": str(log), "LD_PRELOAD": str(home / "log_frames.so")}
    env["SDL_AUDIODRIVER"] = "dummy"
    with running(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        yield Session(process, env, log, input_display=display)


def begin_lbreakout_play(program):
    """Click through LBreakoutHD's menus to its first level."""
    program.xdotool("mousemove", 100, 350, "sleep", 0.3, "click", 1, "sleep", 0.5)  # New Game
    program.xdotool("mousemove", 100, 314, "sleep", 0.3, "click", 1, "sleep", 2)  # the original levels


def first_frame_time(program):
    """Wait for a program's first frame, and return its Unix time."""
    frames = wait_for(lambda: read_frames(program.log), "a frame")
    return float(frames[0]["unix_time"])


def measure_one(start, begin_play=None):
    """Start one program, let `begin_play` get it past its menus, and return the figures of its play."""
    launched = time.time()
    with start() as program:
        time.sleep(2.5)
        launch_seconds = first_frame_time(program) - launched
        if begin_play:
            begin_play(program)
        time.sleep(1)
        figures = frame_figures(watch_frames(program.log, PLAY_SECONDS))
        return figures | {"first frame s": launch_seconds, "resident MB": resident_mb(program.process.pid)}


class Bench(NamedTuple):
    """A bench holds a function for each kind of program, which starts it with any arguments on one private display."""

    start_game: partial
    start_lbreakout: partial
    start_peer: partial


@contextmanager
def open_bench():
    """Start a display, compile the library that logs frames, and yield a `Bench`."""
    with tempfile.TemporaryDirectory() as folder, xvfb() as display:
        home = Path(folder)
        subprocess.run(["cc", "-shared", "-fPIC", "-o", home / "log_frames.so", PEERS / "log_frames.c"], check=True)
        # The installed program is setgid, and so would ignore the preloaded library. A copy is not.
        lbreakout = shutil.copyfile("/usr/games/lbreakouthd", home / "lbreakouthd")
        lbreakout.chmod(0o755)
        start_peer = partial(running_peer, display, home)
        yield Bench(partial(new_players_game, display), partial(start_peer, lbreakout), start_peer)


def measure_play():
    """Return the median figures of each program in play. They take turns, so that a busy moment falls on all alike."""
    with open_bench() as bench:

        def measure_each():
            return {
                "Hourbreak, round 17": measure_one(partial(bench.start_game, "--autopilot", "--round", 17)),
                "Hourbreak, round 21": measure_one(partial(bench.start_game, "--autopilot", "--round", 21)),
                "Hourbreak, round 1": measure_one(partial(bench.start_game, "--round", 1)),
                "Hourbreak, frozen, round 1": measure_one(partial(bench.start_game, "--round", 1, command=FROZEN)),
                "LBreakoutHD": measure_one(bench.start_lbreakout, begin_lbreakout_play),
                "LÖVE, tick loop": measure_one(partial(bench.start_peer, "love", PEERS)),
                "arcade.run()": measure_one(partial(bench.start_peer, sys.executable, PEERS / "stock_arcade.py")),
            }

        return median_table([measure_each() for _ in range(RUNS)])


def seconds_to_first_frame(start, cold=False, busy=False):
    """Return how long a launch takes. `cold` gives it an empty shader cache, and `busy` keeps every core busy."""
    with ExitStack() as stack:
        if cold:
            cache = stack.enter_context(tempfile.TemporaryDirectory())
            stack.enter_context(patch.dict(os.environ, MESA_SHADER_CACHE_DIR=cache))
        if busy:
            for _ in range(os.cpu_count()):
                stack.enter_context(running([sys.executable, "-c", "while True: pass"]))
        launched = time.time()
        program = stack.enter_context(start())
        return first_frame_time(program) - launched


def measure_launches():
    """Return each program's median seconds to its first frame, under each condition."""

    def under_each_condition(start):
        return {
            "warm": seconds_to_first_frame(start),
            "cold shaders": seconds_to_first_frame(start, cold=True),
            "busy": seconds_to_first_frame(start, busy=True),
            "cold and busy": seconds_to_first_frame(start, cold=True, busy=True),
        }

    with open_bench() as bench:
        programs = {
            "Hourbreak": bench.start_game,
            "Hourbreak, frozen": partial(bench.start_game, command=FROZEN),
            "LBreakoutHD": bench.start_lbreakout,
        }
        tables = [{name: under_each_condition(start) for name, start in programs.items()} for _ in range(LAUNCHES)]
    return median_table(tables)
