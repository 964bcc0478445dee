"""The game beside LBreakoutHD, LÖVE and stock Arcade."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

from tests.benchmarks.frames import FROZEN, figures, game, resident_mb, watch
from tests.driving import Session, environment, read_frames, running, wait_for, xvfb

PEERS = Path(__file__).parent / "peers"
PLAY_SECONDS = 10
RUNS = 3
LAUNCHES = 5


@contextmanager
def peer(display, home, *command):
    log = home / "frames.csv"
    log.unlink(missing_ok=True)
    env = environment(display, home) | {"FRAME_LOG": str(log), "LD_PRELOAD": str(home / "log_frames.so")}
    env["SDL_AUDIODRIVER"] = "dummy"
    with running(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        yield Session(process, env, log)


def into_lbreakout(program):
    program.xdotool("mousemove", 100, 350, "sleep", 0.3, "click", 1, "sleep", 0.5)  # New Game
    program.xdotool("mousemove", 100, 314, "sleep", 0.3, "click", 1, "sleep", 2)  # the original levels


def measure_one(start, begin_play=lambda _: None):
    launched = time.time()
    with start() as program:
        time.sleep(2.5)
        first = float(wait_for(lambda: read_frames(program.log), "a frame")[0]["unix_time"])
        begin_play(program)
        time.sleep(1)
        found = figures(watch(program.log, PLAY_SECONDS))
        return found | {"first frame s": first - launched, "resident MB": resident_mb(program.process.pid)}


@contextmanager
def bench():
    """A display, and how to start LBreakoutHD or any other peer on it."""
    with tempfile.TemporaryDirectory() as folder, xvfb() as display:
        home = Path(folder)
        subprocess.run(["cc", "-shared", "-fPIC", "-o", home / "log_frames.so", PEERS / "log_frames.c"], check=True)
        lbreakout = shutil.copyfile("/usr/games/lbreakouthd", home / "lbreakouthd")  # setgid would drop the preload
        lbreakout.chmod(0o755)
        yield display, partial(peer, display, home, lbreakout), partial(peer, display, home)


def medians(runs):
    return {name: {what: median(run[name][what] for run in runs) for what in row} for name, row in runs[0].items()}


def measure():
    """Medians of runs that take turns, so that a busy moment falls on all alike."""
    with bench() as (display, lbreakout, other):
        programs = {
            "Hourbreak, round 17": [partial(game, display, "--autopilot", "--round", 17)],
            "Hourbreak, round 21": [partial(game, display, "--autopilot", "--round", 21)],
            "Hourbreak, round 1": [partial(game, display, "--round", 1)],
            "Hourbreak, frozen, round 1": [partial(game, display, "--round", 1, command=FROZEN)],
            "LBreakoutHD": [lbreakout, into_lbreakout],
            "LÖVE, tick loop": [partial(other, "love", PEERS)],
            "arcade.run()": [partial(other, sys.executable, PEERS / "stock_arcade.py")],
        }
        return medians([{name: measure_one(*how) for name, how in programs.items()} for _ in range(RUNS)])


def first_frame(start, cold, busy):
    with ExitStack() as stack:
        if cold:
            cache = stack.enter_context(tempfile.TemporaryDirectory())
            stack.enter_context(patch.dict(os.environ, MESA_SHADER_CACHE_DIR=cache))
        for _ in range(os.cpu_count() * busy):
            stack.enter_context(running([sys.executable, "-c", "while True: pass"]))
        launched = time.time()
        program = stack.enter_context(start())
        return float(wait_for(lambda: read_frames(program.log), "a frame")[0]["unix_time"]) - launched


def launches():
    """Seconds to the first frame. A busy machine has a process spinning on each core."""
    cases = {"warm": (0, 0), "cold shaders": (1, 0), "busy": (0, 1), "cold and busy": (1, 1)}
    with bench() as (display, lbreakout, _):
        programs = {
            "Hourbreak": partial(game, display),
            "Hourbreak, frozen": partial(game, display, command=FROZEN),
            "LBreakoutHD": lbreakout,
        }
        runs = [
            {name: {case: first_frame(start, *how) for case, how in cases.items()} for name, start in programs.items()}
            for _ in range(LAUNCHES)
        ]
    return medians(runs)
