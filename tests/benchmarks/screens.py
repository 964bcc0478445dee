"""Time every frame of the tests' walk through all screens, and then of some screens with very large inputs.

Run `xvfb-run -a -s "-screen 0 1280x720x24" python -m tests.benchmarks.screens`. A frame is timed from its input until
the driver has drawn it. No loop paces it, so a frame of under 16 ms would have been on time at 60 Hz.
"""

import gc
import random
import tempfile
import time
from collections import defaultdict
from contextlib import redirect_stderr
from dataclasses import replace
from io import StringIO
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from arkanoid.ui.start.launch import open_window

SIZE = 1280, 720
WINDOW = open_window(SIZE, vsync=False, mute=True)  # It sets Arcade's options, so it comes before the other imports.

# ruff: noqa: E402
from pyglet.window import key

from arkanoid import language
from arkanoid.game.boards import RUN_ROUNDS, generate_level
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.state.levels.level import Level
from arkanoid.ui.levels.browser import open_editor
from arkanoid.ui.start.loading import load_pictures
from tests.benchmarks.tables import print_table
from tests.packs.pack_files import save_pack
from tests.ui import tour
from tests.ui.player import Player
from tests.ui.reader import Overheard, Reader

MANY_PACKS = 200
LONG_PACK_LEVELS = 480
LARGEST_GRID = 64


class Timing(NamedTuple):
    """These are the milliseconds that one frame took."""

    wall: float
    main_cpu: float
    all_cpu: float


class Timer(Reader):
    """A timer walks as a reader does, but it draws real frames, and times them in place of reading them."""

    def __init__(self, home):
        super().__init__(WINDOW, home, Overheard(language.ENGLISH), on_frame=None)
        self.timings = defaultdict(list)  # by the name of the screen

    def start(self, pack=None, **overrides):
        """Start the game afresh, and do what its loading screen does."""
        self.finish()
        self.folder = self.home / str(next(self._starts))
        Player.start(self, pack, **overrides)
        list(load_pictures(self.app.canvas))
        self.app.draw()
        self.app.canvas.may_lag = True
        gc.collect()
        gc.freeze()

    def send(self, *messages):
        self._time_frame(lambda: Player.send(self, *messages))
        self._catch_up()

    def look(self):
        self._time_frame(self.app.draw)
        self._catch_up()

    def _catch_up(self):
        while self.app.canvas.lagging:
            self._time_frame(self.app.draw)

    def _time_frame(self, work):
        clocks = time.perf_counter, time.thread_time, time.process_time
        before = [clock() for clock in clocks]
        work()
        WINDOW.ctx.finish()
        timing = Timing(*(1e3 * (clock() - started) for clock, started in zip(clocks, before, strict=True)))
        self.timings[self.screen].append(timing)

    def take_table(self):
        """Return the worst of each measure on each screen so far, the slowest screen first, and start again."""
        worst = {screen: Timing(*map(max, zip(*timings, strict=True))) for screen, timings in self.timings.items()}
        self.timings.clear()
        return {
            screen: {"worst frame ms": timing.wall, "main thread ms": timing.main_cpu, "CPU ms": timing.all_cpu}
            for screen, timing in sorted(worst.items(), key=lambda item: item[1].all_cpu, reverse=True)
        }


def generated_levels(count, first_seed):
    return [generate_level(first_seed + index // RUN_ROUNDS, index % RUN_ROUNDS + 1) for index in range(count)]


def browse_many_packs(timer):
    timer.start()
    for number in range(MANY_PACKS):
        save_pack(generated_levels(3, 500 + number), timer.app.store.levels_folder / f"pack {number}")
    save_pack(generated_levels(LONG_PACK_LEVELS, 900), timer.app.store.levels_folder / "long")
    timer.choose("Level packs")
    while timer.app.screen.reading:
        timer.send()
    timer.press(*[key.PAGEDOWN] * 12)
    timer.type("pack 1")


def stamp_on_the_largest_grid(timer):
    timer.start()
    chance = random.Random(7)
    rows = tuple("".join(chance.choices("RGB2=...", k=LARGEST_GRID)) for _ in range(LARGEST_GRID))
    save_pack([Level("Large", rows)], timer.app.store.levels_folder / "large")
    open_editor(timer.app, timer.app.store.levels_folder / "large")
    timer.press(key.K, key.RIGHT, key.ENTER, *[key.RIGHT, key.DOWN] * 8, key.SPACE, key.ESCAPE, key.F, key.SPACE)


def end_a_run_with_every_upgrade(timer):
    timer.start()
    timer.choose("Run", "New run")
    run = timer.match
    run.world.paddles[0].upgrades = list(UPGRADES.values())[:-6]
    tour.serve(timer)
    tour.clear_round(timer)
    tour.take_an_upgrade(timer)
    run.world.round = replace(run.world.round, number=run.length)
    tour.clear_round(timer)
    tour.arrive(timer, "RunWon")
    timer.choose("End the run here")
    timer.wait(1)
    timer.press(key.ENTER)
    timer.wait(1)


LARGE_INPUTS = {
    f"{MANY_PACKS} packs, and one of {LONG_PACK_LEVELS} levels": browse_many_packs,
    "stamps on the largest grid": stamp_on_the_largest_grid,
    "a run with nearly every upgrade": end_a_run_with_every_upgrade,
}


def main():
    WINDOW.appear(SIZE, fit=False)
    with tempfile.TemporaryDirectory() as home, redirect_stderr(StringIO()):  # Some toasts go to the terminal too.
        timer = Timer(Path(home))
        with patch.object(language, "_spoken", timer.spoken):
            tour.walk(timer)
            print_table("the usual walk", timer.take_table(), decimals=0)
            for name, visit in LARGE_INPUTS.items():
                visit(timer)
                print_table(name, timer.take_table(), decimals=0)
        timer.finish()


if __name__ == "__main__":
    main()
