"""Look at, check or play the levels that runs generate: python -m tests.benchmarks.generated_levels --help"""

import argparse
import math
import tempfile
import time
from collections import defaultdict
from statistics import median

from PIL import Image, ImageDraw

from arkanoid.game.boards import generate_level
from arkanoid.game.modes import Trial
from arkanoid.game.pilots.simulate import play_round
from arkanoid.game.pilots.skills import SKILLS
from arkanoid.game.state.levels.level import Pack
from arkanoid.packs.check import check_level
from arkanoid.packs.load import builtin_pack
from arkanoid.store.store import Store
from tests.benchmarks.layouts import motif_of
from tests.benchmarks.rules import DT, print_results
from tests.game.level_faults import level_faults
from tests.game.scenes import check_balls

SIZE = (1280, 720)
SHOWN_DEPTH = 0.8  # A picture shows this share of the field, from the top.
SCENERY_FRAMES = 10  # A new backdrop takes this many frames to be painted.


def chosen_levels(options):
    """Yield (seed, round's number, level) for each generated level that the options ask for."""
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        for number in range(options.first_round, options.last_round + 1):
            level = generate_level(seed, number, options.risky)
            if not options.name or motif_of(level) in options.name:
                yield seed, number, level


def trial_of(level, seed=0):
    return Trial.start(Pack("generated", "Generated", (level,)), seed=seed)


def save_sheet(options):
    """Save one image with a small, labelled picture of each level. It needs a display."""
    shown = [(f"{seed}/{number}", level) for seed, number, level in chosen_levels(options)]
    if options.campaign:
        shown += [("Tower", level) for level in builtin_pack().levels]
    tiles = photograph([level for _, level in shown], options.width // options.across)
    width, height = tiles[0].size
    page = Image.new("RGB", (options.width, math.ceil(len(tiles) / options.across) * height))
    for index, ((label, level), tile) in enumerate(zip(shown, tiles, strict=True)):
        ImageDraw.Draw(tile).text((4, height - 14), f"{label} {level.name}")
        row, column = divmod(index, options.across)
        page.paste(tile.crop((0, 0, width - 2, height - 2)), (column * width, row * height))
    page.save(options.out)


def photograph(levels, width):
    """Return a picture of each level, so many pixels wide, as the real game draws it."""
    # The ui is imported here because the other commands have no display, and most of it must wait for the window.
    from arkanoid.ui.start.launch import open_window

    window = open_window(SIZE, vsync=False, mute=True)
    window.appear(SIZE, fit=False)
    from arkanoid.ui.gfx.theme import FIELD
    from arkanoid.ui.play.screen import Play
    from arkanoid.ui.shell.app import App
    from arkanoid.ui.sound import Sound

    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Store(folder, read_only=True), Sound(mute=True), builtin_pack(), {"shake": False})
    depth = FIELD.height * SHOWN_DEPTH
    tiles = {}
    for level in sorted(levels, key=lambda level: level.floor):  # Each backdrop is then painted only once.
        app.push(Play(app, trial_of(level), saves=False))
        for _ in range(SCENERY_FRAMES):
            app.receive([], 1.0)
            app.draw(1.0)
        field = app.canvas.screenshot().crop((FIELD.x, FIELD.y, FIELD.right, FIELD.y + depth))
        tiles[level] = field.resize((width, round(width * depth / FIELD.width)), reducing_gap=2)
    return [tiles[level].copy() for level in levels]


def check_levels(options):
    """Print the faults of each level, and then the time to generate one and the numbers of their bricks."""
    reports = []
    milliseconds = []
    faulty = 0
    for seed, number, level in chosen_levels(options):
        started = time.process_time()
        generate_level.__wrapped__(seed, number, options.risky)  # It is not taken from the cache.
        milliseconds.append(1e3 * (time.process_time() - started))
        reports.append(check_level(level))
        if faults := level_faults(level):
            faulty += 1
            print(f"{seed}/{number} {level.name}:", *faults)
    timing = f"generated in {median(milliseconds):.2f} ms, at most {max(milliseconds):.2f}"
    print(f"{len(reports)} levels, {faulty} faulty; {timing}")
    for figure in ("breakable", "moving"):
        counts = [getattr(report, figure) for report in reports]
        print(f"{figure}: {min(counts)} to {max(counts)}, median {median(counts)}")


def play_levels(options):
    """Let a pilot play each level, and print the results by the level's name, by the round, and in all."""
    by_round = defaultdict(list)
    by_name = defaultdict(list)
    for seed, number, level in chosen_levels(options):
        result = play_round(trial_of(level, 100 * seed + number), DT, SKILLS[options.pilot], check_balls)
        by_round[f"round {number}"].append(result)
        by_name[motif_of(level)].append(result)
    everything = [result for results in by_round.values() for result in results]
    for name, results in [*sorted(by_name.items()), *by_round.items(), ("all", everything)]:
        print_results(name, results)


def main():
    commands = {"sheet": save_sheet, "check": check_levels, "play": play_levels}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=commands)
    parser.add_argument("--seeds", type=int, default=9)
    parser.add_argument("--first-seed", type=int, default=0, metavar="N")
    parser.add_argument("--first-round", type=int, default=1, metavar="N")
    parser.add_argument("--last-round", type=int, default=12, metavar="N")
    parser.add_argument("--name", action="append", help="only the levels of this motif")
    parser.add_argument("--risky", action="store_true", help="the levels of the risky roads")
    parser.add_argument("--pilot", choices=SKILLS, default="human", help="for play")
    parser.add_argument("--out", default="levels.png", help="for sheet")
    parser.add_argument("--campaign", action="store_true", help="for sheet: add The Tower's levels")
    parser.add_argument("--across", type=int, default=12, help="for sheet: levels in a row")
    parser.add_argument("--width", type=int, default=3600, help="for sheet: pixels")
    options = parser.parse_args()
    if not any(chosen_levels(options)):
        parser.error("these seeds and rounds have no such level")
    commands[options.command](options)


if __name__ == "__main__":
    main()
