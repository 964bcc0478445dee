"""What moving bricks cost, to draw and to simulate."""

import tempfile
import time
from pathlib import Path

from arkanoid.game.pilots.simulate import simulate
from arkanoid.game.state.levels.level import Pack
from tests.benchmarks.frames import figures, game, watch
from tests.driving import xvfb
from tests.game.machines import BUSY
from tests.game.scenes import level
from tests.packs.pack_files import save_pack

SECONDS = 6
SEEDS = 10


def wall(moving_rows):
    rows = ["R" * 15 + "..."] * 10
    groups = " ".join(rows[:moving_rows]).replace("R", "a")
    groups += (" " + "." * 18) * (10 - moving_rows) * bool(moving_rows)
    return level(" ".join(rows), groups=groups, clockwork="a: slide right 3" * bool(moving_rows))


LEVELS = {f"{15 * rows} of 150 slide": wall(rows) for rows in (0, 2, 5, 10)} | {"150 on seven parts": BUSY}


def measure():
    found = {}
    with tempfile.TemporaryDirectory() as folder, xvfb() as display:
        for name, made in LEVELS.items():
            save_pack([made], Path(folder, name))
            with game(display, "--levels", Path(folder, name), "--round", 1) as running_game:
                time.sleep(3)
                frames = figures(watch(running_game.log, SECONDS))
            started = time.process_time()
            played = sum(simulate(Pack("", "", (made,)), seed=seed)[0].game_seconds for seed in range(SEEDS))
            speed = played / (time.process_time() - started)
            found[name] = {"CPU ms a frame": frames["CPU ms a frame"], "times real time": speed}
    return found
