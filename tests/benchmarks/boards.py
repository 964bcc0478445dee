"""The boards of runs, seen, checked and played: python -m tests.benchmarks.boards --help"""

import argparse
import tempfile
import time
from collections import defaultdict
from statistics import median

from arkanoid.game.boards import generate_level
from arkanoid.game.modes import Trial
from arkanoid.game.pilots.simulate import play_round
from arkanoid.game.pilots.skills import SKILLS
from arkanoid.game.state.levels.level import Pack
from arkanoid.packs.check import check_level
from arkanoid.packs.load import builtin_pack
from tests.benchmarks.level_faults import complaints
from tests.benchmarks.rules import DT, report
from tests.game.scenes import check_balls

SIZE = (1280, 720)
SHOWN_DEPTH = 0.8  # of the field
SCENERY_FRAMES = 10  # for a new backdrop to be painted


def boards(options):
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        for number in range(options.first_round, options.last_round + 1):
            level = generate_level(seed, number)
            if not options.name or level.name in options.name:
                yield seed, number, level


def trial(level, seed=0):
    return Trial.start(Pack("boards", "Boards", (level,)), seed=seed)


def sheet(options):
    """Needs a display."""
    from PIL import Image, ImageDraw

    from arkanoid.ui.start.launch import open_window

    window = open_window(SIZE, vsync=False, mute=True)
    window.appear(SIZE, fit=False)
    shown = [(f"{seed}/{number}", level) for seed, number, level in boards(options)]
    shown += [("Tower", level) for level in builtin_pack().levels if options.campaign]
    tiles = pictures(window, [level for _, level in shown], options.width // options.across)
    (width, height), rows = tiles[0].size, -(-len(tiles) // options.across)
    page = Image.new("RGB", (options.width, rows * height))
    for index, ((label, level), tile) in enumerate(zip(shown, tiles, strict=True)):
        ImageDraw.Draw(tile).text((4, height - 14), f"{label} {level.name}")
        page.paste(
            tile.crop((0, 0, width - 2, height - 2)), (index % options.across * width, index // options.across * height)
        )
    page.save(options.out)


def pictures(window, levels, width):
    from arkanoid.store.store import Store
    from arkanoid.ui.gfx.theme import FIELD
    from arkanoid.ui.play.screen import Play
    from arkanoid.ui.shell.app import App
    from arkanoid.ui.sound import Sound

    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Store(folder, read_only=True), Sound(mute=True), builtin_pack(), {"shake": False})
    depth, tiles = FIELD.height * SHOWN_DEPTH, {}
    for level in sorted(levels, key=lambda level: level.floor):
        app.push(Play(app, trial(level), saves=False))
        for _ in range(SCENERY_FRAMES):
            app.receive([], 1.0)
            app.draw(1.0)
        field = app.canvas.screenshot().crop((FIELD.x, FIELD.y, FIELD.right, FIELD.y + depth))
        tiles[level] = field.resize((width, round(width * depth / FIELD.width)), reducing_gap=2)
    return [tiles[level].copy() for level in levels]


def check(options):
    reports, spent, faulty = [], [], 0
    for seed, number, level in boards(options):
        started = time.process_time()
        generate_level(seed, number)
        spent.append(1e3 * (time.process_time() - started))
        reports.append(check_level(level))
        if found := complaints(level):
            faulty += 1
            print(f"{seed}/{number} {level.name}:", *found)
    print(f"{len(reports)} boards, {faulty} faulty; composed in {median(spent):.2f} ms, at most {max(spent):.2f}")
    for figure in ("breakable", "moving"):
        counts = [getattr(report, figure) for report in reports]
        print(f"{figure}: {min(counts)} to {max(counts)}, median {median(counts)}")


def play(options):
    rounds, names = defaultdict(list), defaultdict(list)
    for seed, number, level in boards(options):
        result = play_round(trial(level, 100 * seed + number), DT, SKILLS[options.pilot], check_balls)
        rounds[f"round {number}"].append(result)
        names[level.name].append(result)
    everything = [result for results in rounds.values() for result in results]
    for name, results in [*sorted(names.items()), *rounds.items(), ("all", everything)]:
        report(name, results)


if __name__ == "__main__":
    runs = {run.__name__: run for run in (sheet, check, play)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=runs)
    parser.add_argument("--seeds", type=int, default=9)
    parser.add_argument("--first-seed", type=int, default=0, metavar="N")
    parser.add_argument("--first-round", type=int, default=1, metavar="N")
    parser.add_argument("--last-round", type=int, default=12, metavar="N")
    parser.add_argument("--name", action="append", help="only the boards of this name")
    parser.add_argument("--pilot", choices=SKILLS, default="human", help="for play")
    parser.add_argument("--out", default="boards.png", help="for sheet")
    parser.add_argument("--campaign", action="store_true", help="for sheet: add The Tower's levels")
    parser.add_argument("--across", type=int, default=12, help="for sheet: boards in a row")
    parser.add_argument("--width", type=int, default=3600, help="for sheet: pixels")
    arguments = parser.parse_args()
    if not any(boards(arguments)):
        parser.error("these seeds and rounds have no such board")
    runs[arguments.run](arguments)
