"""The game beside LBreakoutHD, LÖVE and stock Arcade."""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tests.benchmarks.frames import figures, game, resident_mb, watch
from tests.driving import Session, environment, read_frames, running, wait_for, xvfb

PEERS = Path(__file__).parent / "peers"
PLAY_SECONDS = 10
RUNS = 3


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


def measure_one(start, begin_play):
    launched = time.time()
    with start() as program:
        time.sleep(2.5)
        first = float(wait_for(lambda: read_frames(program.log), "a frame")[0]["unix_time"])
        begin_play(program)
        time.sleep(1)
        found = figures(watch(program.log, PLAY_SECONDS))
        return found | {"first frame s": first - launched, "resident MB": resident_mb(program.process.pid)}


def measure():
    """Medians of runs that take turns, so that a busy moment falls on all alike."""
    with tempfile.TemporaryDirectory() as folder, xvfb() as display:
        home = Path(folder)
        subprocess.run(["cc", "-shared", "-fPIC", "-o", home / "log_frames.so", PEERS / "log_frames.c"], check=True)
        lbreakout = shutil.copyfile("/usr/games/lbreakouthd", home / "lbreakouthd")  # setgid would drop the preload
        lbreakout.chmod(0o755)
        programs = {
            "Hourbreak, round 17": (lambda: game(display, "--autopilot", "--round", 17), lambda _: None),
            "Hourbreak, round 1": (lambda: game(display, "--round", 1), lambda _: None),
            "LBreakoutHD": (lambda: peer(display, home, lbreakout), into_lbreakout),
            "LÖVE, tick loop": (lambda: peer(display, home, "love", PEERS), lambda _: None),
            "arcade.run()": (lambda: peer(display, home, sys.executable, PEERS / "stock_arcade.py"), lambda _: None),
        }
        runs = [{name: measure_one(*how) for name, how in programs.items()} for _ in range(RUNS)]
    return {name: {what: median(run[name][what] for run in runs) for what in runs[0][name]} for name in programs}
