"""This part measures what moving bricks cost, to draw and to simulate."""

import tempfile
import time
from pathlib import Path

from arkanoid.game.pilots.simulate import simulate
from arkanoid.game.state.levels.level import Pack
from tests.benchmarks.frames import frame_figures, new_players_game, watch_frames
from tests.driving import xvfb
from tests.game.machines import BUSY
from tests.game.scenes import level
from tests.packs.pack_files import save_pack

SECONDS = 6
SEEDS = 10


def wall(moving_rows):
    """Return a level of ten rows of 15 bricks, of which the top so many slide."""
    row = "R" * 15 + "..."
    bricks = " ".join([row] * 10)
    if moving_rows == 0:
        return level(bricks, groups="", clockwork="")
    groups = [row.replace("R", "a")] * moving_rows + ["." * 18] * (10 - moving_rows)
    return level(bricks, groups=" ".join(groups), clockwork="a: slide right 3")


LEVELS = {f"{15 * rows} of 150 slide": wall(rows) for rows in (0, 2, 5, 10)} | {"150 on seven parts": BUSY}


def times_real_time(layout):
    """Return how many seconds of a level the autopilot plays, with no window, in one second of CPU time."""
    pack = Pack("", "", (layout,))
    started = time.process_time()
    played_seconds = sum(result.game_seconds for seed in range(SEEDS) for result in simulate(pack, seed=seed))
    return played_seconds / (time.process_time() - started)


def measure():
    """Return, for each level, the CPU time of a frame in the real game, and the speed of a simulation."""
    table = {}
    with tempfile.TemporaryDirectory() as folder, xvfb() as display:
        for name, layout in LEVELS.items():
            save_pack([layout], Path(folder, name))
            with new_players_game(display, "--levels", Path(folder, name), "--round", 1) as game:
                time.sleep(3)
                figures = frame_figures(watch_frames(game.log, SECONDS))
            table[name] = {"CPU ms a frame": figures["CPU ms a frame"], "times real time": times_real_time(layout)}
    return table
