"""The commands that open no window, and how costs grow with the size of what users bring."""

import random
import subprocess
import tempfile
import time
import tracemalloc
from pathlib import Path
from statistics import median

from arkanoid.game.modes import Campaign
from arkanoid.game.state.level import Level, Pack
from arkanoid.packs.check import check_paths
from arkanoid.packs.load import BUILTIN, builtin_pack, load_pack
from arkanoid.packs.save import save_pack
from arkanoid.store.saves import Slot
from arkanoid.store.scores import Score
from arkanoid.store.store import Store
from tests.driving import COMMAND

COMMANDS = {
    "--help": ["--help"],
    "loops": ["loops"],
    "check, the campaign": ["check", BUILTIN],
    "check, 135 LBreakout sets": ["check", "/usr/share/games/lbreakouthd/levels"],
    "simulate": ["simulate"],
    "lab": ["lab"],
}


def seconds(work, runs=5):
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return median(times)


def commands():
    def run(words):
        return seconds(lambda: subprocess.run([*COMMAND, *words], stdout=subprocess.DEVNULL, check=True))

    return {name: {"seconds": run(words)} for name, words in COMMANDS.items()}


def open_check_and_save(folder, levels):
    save_pack(levels, folder / "pack")
    store, slot = Store(folder), Slot()

    def work():
        check_paths([folder / "pack"])
        store.save_game(Campaign.start(load_pack(folder / "pack")), slot.for_new_game())
        store.load_game()

    return work


def long_pack(folder, times):
    return open_check_and_save(folder, builtin_pack().levels * times)


def large_grid(folder, times):
    chance, columns, rows = random.Random(1), round(13 * times**0.5), round(18 * times**0.5)
    return open_check_and_save(
        folder, [Level("Grid", tuple("".join(chance.choices("RGB.SX", k=columns)) for _ in range(rows)))]
    )


def many_scores(folder, times):
    packs = [Pack(f"pack:{n}", "Pack", (Level("One", (f"{n:b}".replace("0", "R"),)),)) for n in range(30 * times)]
    store = Store(folder)
    for n in range(300 * times):
        store.add_score(packs[n // 10], "normal", Score("Name", n + 1, 1))
    store.flush()

    def work():
        opened = Store(folder)
        opened.add_score(packs[0], "normal", Score("Name", opened.best_score(packs[0]) + 1, 1))
        opened.flush()

    return work


def growth():
    found = {}
    for prepare in (long_pack, large_grid, many_scores):
        costs = []
        for times in (1, 10):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                work = prepare(Path(folder), times)
                took = seconds(work, 15)
                tracemalloc.start()
                work()
                costs.append((took, tracemalloc.get_traced_memory()[1]))
                tracemalloc.stop()
        (time_1, memory_1), (time_10, memory_10) = costs
        ratios = {"time ratio": time_10 / time_1, "memory ratio": memory_10 / memory_1}
        found[prepare.__name__.replace("_", " ")] = {"usual ms": 1e3 * time_1, "tenfold ms": 1e3 * time_10} | ratios
    return found
