"""The commands that open no window, and how costs grow with the size of what users bring."""

import os
import random
import shutil
import subprocess
import tempfile
import time
import tracemalloc
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from arkanoid.game.boards import RUN_ROUNDS, generate_level
from arkanoid.game.modes import Campaign, Daily, Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.pilots.runs import skip_round
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.lab.captures.capture import load
from arkanoid.lab.captures.replay import replay
from arkanoid.loop import POLICIES
from arkanoid.packs.check import check_paths
from arkanoid.packs.load import BUILTIN, builtin_pack, load_pack
from arkanoid.store.records.packs import Score
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.store.store import Store
from tests.driving import COMMAND
from tests.lab.test_captures import V1, text
from tests.packs.pack_files import save_pack
from tests.store.games import play
from tests.store.newest import newest_game

MINUTE = 3600  # frames

COMMANDS = {
    "--help": ["--help"],
    "loops": ["loops"],
    "check, the campaign": ["check", BUILTIN],
    "check, the campaign as a zip": ["check", "pack.zip"],
    "check, 135 LBreakout sets": ["check", "/usr/share/games/lbreakouthd/levels"],
    "simulate": ["simulate"],
    "simulate --coop": ["simulate", "--coop"],
    "simulate --mode run": ["simulate", "--mode", "run"],
    "simulate --mode run --coop": ["simulate", "--mode", "run", "--coop"],
    "lab": ["lab"],
    "lab --capture, 10 minutes": ["lab", "--capture", "capture.csv"],
}


def cpu_seconds():
    """Of this process, and of its children that have ended."""
    return time.process_time() + os.times().children_user + os.times().children_system


def seconds(work, runs=5):
    times = []
    for _ in range(runs):
        started = cpu_seconds()
        work()
        times.append(cpu_seconds() - started)
    return median(times)


def write_capture(path, frames):
    chance = random.Random(1)
    rows = (["game.exe", 7, 0, chance.gauss(16.67, 0.3), 16.67, 12, chance.gauss(14, 0.3)] for _ in range(frames))
    path.write_text(text(V1, rows))


def commands():
    def run(words):
        return seconds(lambda: subprocess.run([*COMMAND, *words], cwd=folder, stdout=subprocess.DEVNULL, check=True))

    with tempfile.TemporaryDirectory() as folder:
        shutil.make_archive(Path(folder, "pack"), "zip", BUILTIN)
        write_capture(Path(folder, "capture.csv"), 10 * MINUTE)
        return {name: {"CPU seconds": run(words)} for name, words in COMMANDS.items()}


def open_check_and_save(folder, levels):
    save_pack(levels, folder / "pack")
    store, slot = Store(folder), SaveSlot()

    def work():
        check_paths([folder / "pack"])
        store.save_game(Campaign.start(load_pack(folder / "pack")), slot.for_new_game())
        newest_game(store)

    return work


def long_pack(folder, times):
    return open_check_and_save(folder, builtin_pack().levels * times)


def large_grid(folder, times):
    chance, columns, rows = random.Random(1), round(13 * times**0.5), round(18 * times**0.5)
    return open_check_and_save(
        folder, [Level("Grid", tuple("".join(chance.choices("RGB.2=", k=columns)) for _ in range(rows)))]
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


def zipped_clockwork(folder, times):
    boards = [generate_level(seed, number) for seed in range(2 * times) for number in range(1, RUN_ROUNDS + 1)]
    save_pack(boards, folder / "pack")
    archive = shutil.make_archive(folder / "pack", "zip", folder / "pack")
    return lambda: check_paths([archive])


def long_capture(folder, times):
    write_capture(folder / "capture.csv", 3 * MINUTE * times)
    return lambda: replay(load(folder / "capture.csv"), POLICIES)


def long_run(folder, times):
    run, slot = Run.of(Code.of(1)), SaveSlot()
    while run.world.round.number < RUN_ROUNDS * times:
        skip_round(run)
    play(run, 8)

    def work():
        store = Store(folder)
        store.save_game(run, slot.for_new_game())
        store.flush()
        skip_round(newest_game(Store(folder)))

    return work


def many_daily_runs(folder, times):
    store, daily = Store(folder), Daily.on(date(2027, 1, 1))
    while not daily.in_last_round:
        skip_round(daily)
    daily.player.score = 1
    for _ in range(365 * times):
        daily.day += timedelta(1)
        store.runs.file(daily, str(daily.day), "Name")
    store.flush()

    def work():
        opened = Store(folder)
        daily.player.score += 1
        opened.runs.file(daily, "another", "Name")
        opened.runs.days(1)
        opened.flush()

    return work


def growth():
    found = {}
    for prepare in (long_pack, large_grid, zipped_clockwork, long_capture, long_run, many_scores, many_daily_runs):
        costs = []
        for times in (1, 10):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                work = prepare(Path(folder), times)
                took = seconds(work)
                tracemalloc.start()
                work()
                costs.append((took, tracemalloc.get_traced_memory()[1]))
                tracemalloc.stop()
        (time_1, memory_1), (time_10, memory_10) = costs
        ratios = {"time ratio": time_10 / time_1, "memory ratio": memory_10 / memory_1}
        found[prepare.__name__.replace("_", " ")] = {"usual ms": 1e3 * time_1, "tenfold ms": 1e3 * time_10} | ratios
    return found
