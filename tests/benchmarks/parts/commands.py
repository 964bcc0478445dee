"""These parts time the commands that open no window, and show how costs grow with the size of users' files."""

import os
import random
import shutil
import subprocess
import tempfile
import time
import tracemalloc
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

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
from arkanoid.store.records.tables import Score
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.store.store import Store
from tests.driving import COMMAND
from tests.lab.test_captures import V1, text
from tests.packs.pack_files import save_pack
from tests.store.games import play
from tests.store.newest import newest_game

FRAMES_A_MINUTE = 3600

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
    """Return the CPU time so far of this process, and of its children that have ended."""
    return time.process_time() + os.times().children_user + os.times().children_system


def median_cpu_seconds(work, runs=5):
    """Call `work` several times, and return the median of the CPU time that it takes."""
    durations = []
    for _ in range(runs):
        started = cpu_seconds()
        work()
        durations.append(cpu_seconds() - started)
    return median(durations)


def write_capture(path, frames):
    """Write a made-up PresentMon capture of so many frames at about 60 a second."""
    chance = random.Random(1)
    rows = (["game.exe", 7, 0, chance.gauss(16.67, 0.3), 16.67, 12, chance.gauss(14, 0.3)] for _ in range(frames))
    path.write_text(text(V1, rows))


def measure_commands():
    """Return the CPU time of each command, from its start to its end."""
    table = {}
    with tempfile.TemporaryDirectory() as folder:
        shutil.make_archive(Path(folder, "pack"), "zip", BUILTIN)
        write_capture(Path(folder, "capture.csv"), 10 * FRAMES_A_MINUTE)
        for name, arguments in COMMANDS.items():
            run = partial(subprocess.run, [*COMMAND, *arguments], cwd=folder, stdout=subprocess.DEVNULL, check=True)
            table[name] = {"CPU seconds": median_cpu_seconds(run)}
    return table


def open_check_and_save(folder, levels):
    """Write a pack, and return work that checks it, starts a game of it, saves that and loads it."""
    save_pack(levels, folder / "pack")
    store = Store(folder)
    slot = SaveSlot()

    def work():
        check_paths([folder / "pack"])
        store.save_game(Campaign.start(load_pack(folder / "pack")), slot.for_new_game())
        newest_game(store)

    return work


def long_pack(folder, scale):
    """Prepare a pack that holds the campaign's levels `scale` times over, and return the work to measure."""
    return open_check_and_save(folder, builtin_pack().levels * scale)


def large_grid(folder, scale):
    """Prepare one level with `scale` times the usual number of cells, and return the work to measure."""
    chance = random.Random(1)
    columns = round(13 * scale**0.5)
    rows = round(18 * scale**0.5)
    bricks = tuple("".join(chance.choices("RGB.2=", k=columns)) for _ in range(rows))
    return open_check_and_save(folder, [Level("Grid", bricks)])


def many_scores(folder, scale):
    """Prepare ten scores for each of many packs, and return work that opens the store and adds one more."""
    packs = [
        Pack(f"pack:{index}", "Pack", (Level("One", (f"{index:b}".replace("0", "R"),)),)) for index in range(30 * scale)
    ]
    store = Store(folder)
    for index in range(300 * scale):
        store.add_score(packs[index // 10], "normal", Score("Name", index + 1, 1))
    store.flush()

    def work():
        opened = Store(folder)
        opened.add_score(packs[0], "normal", Score("Name", opened.best_score(packs[0]) + 1, 1))
        opened.flush()

    return work


def zipped_clockwork(folder, scale):
    """Prepare a zipped pack of generated levels, and return work that checks it."""
    levels = [generate_level(seed, number) for seed in range(2 * scale) for number in range(1, RUN_ROUNDS + 1)]
    save_pack(levels, folder / "pack")
    archive = shutil.make_archive(folder / "pack", "zip", folder / "pack")
    return lambda: check_paths([archive])


def long_capture(folder, scale):
    """Prepare a capture of three minutes for each step of `scale`, and return work that replays it."""
    write_capture(folder / "capture.csv", 3 * FRAMES_A_MINUTE * scale)
    return lambda: replay(load(folder / "capture.csv"), POLICIES)


def long_run(folder, scale):
    """Prepare a run that is `scale` times the usual length, and return work that saves it and resumes it."""
    run = Run.of(Code.of(1))
    slot = SaveSlot()
    while run.world.round.number < RUN_ROUNDS * scale:
        skip_round(run)
    play(run, 8)

    def work():
        store = Store(folder)
        store.save_game(run, slot.for_new_game())
        store.flush()
        skip_round(newest_game(Store(folder)))

    return work


def many_daily_runs(folder, scale):
    """Prepare `scale` years of daily runs, and return work that opens the store and adds one more."""
    store = Store(folder)
    daily = Daily.on(date(2027, 1, 1))
    while not daily.in_last_round:
        skip_round(daily)
    daily.player.score = 1
    for _ in range(365 * scale):
        daily.day += timedelta(1)
        daily.file_score(store, "Name", str(daily.day))
    store.flush()

    def work():
        opened = Store(folder)
        daily.player.score += 1
        daily.file_score(opened, "Name", "another")
        opened.days_played(1)
        opened.flush()

    return work


class Cost(NamedTuple):
    """A cost is the CPU time that some work takes, and the most memory that it needs."""

    seconds: float
    peak_bytes: int


def cost_of(prepare, scale):
    """Return the cost of the work that `prepare` sets up at this scale. Memory is traced apart, as that is slow."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        work = prepare(Path(folder), scale)
        seconds = median_cpu_seconds(work)
        tracemalloc.start()
        work()
        _, peak_bytes = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return Cost(seconds, peak_bytes)


def measure_growth():
    """Return what each kind of work costs at its usual size, and how that grows at ten times the size."""
    table = {}
    for prepare in (long_pack, large_grid, zipped_clockwork, long_capture, long_run, many_scores, many_daily_runs):
        usual = cost_of(prepare, 1)
        tenfold = cost_of(prepare, 10)
        table[prepare.__name__.replace("_", " ")] = {
            "usual ms": 1e3 * usual.seconds,
            "tenfold ms": 1e3 * tenfold.seconds,
            "time ratio": tenfold.seconds / usual.seconds,
            "memory ratio": tenfold.peak_bytes / usual.peak_bytes,
        }
    return table
