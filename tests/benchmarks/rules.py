"""The speed of the rules, and the autopilot's long runs: python -m tests.benchmarks.rules --help"""

import argparse
import statistics
import time
from random import Random

from arkanoid.game import rounds
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes import Trial
from arkanoid.game.pilots.autopilot import HUMAN, PERFECT
from arkanoid.game.pilots.simulate import play_round, simulate
from arkanoid.packs.load import builtin_pack, load_pack
from tests.game.scenes import IDLE, LBREAKOUT_SETS, check_balls, give, scene, throw

DT = 1 / 60


def step_seconds(drawing, balls, steps=600):
    """CPU time of one step. The bricks are walls and the floor is shut, so the scene stays as it is."""
    world, random = scene(drawing), Random(0)
    world.balls = []
    for _ in range(balls):
        throw(world, random.uniform(20, 600), 600, (random.uniform(0.2, 1), -1), alone=False)
    give(world, "net")
    start = time.process_time()
    for _ in range(steps):
        rounds.step(world, [IDLE], DT)
    seconds = (time.process_time() - start) / steps
    assert len(world.balls) == balls
    return seconds


def wall(rows):
    """A 64 x 64 grid with this many rows of steel, counted up from the 48th, and one brick behind them."""
    return " ".join(["R" + "." * 63, *["." * 64] * (47 - rows), *["=" * 64] * rows, *["." * 64] * 16])


def measure():
    pack = builtin_pack()
    start = time.process_time()
    played = sum(result.game_seconds for result in simulate(pack, dt=DT))
    return {
        "times_real_time": played / (time.process_time() - start),
        "step_us_65_bricks": 1e6 * min(step_seconds(wall(1), 1) for _ in range(20)),
        "step_us_3009_bricks": 1e6 * min(step_seconds(wall(47), 1) for _ in range(20)),
        "step_ms_100_balls": 1e3 * step_seconds(wall(47), 100),
    }


def campaign(options):
    pack, skill = builtin_pack(), HUMAN if options.human else PERFECT
    difficulty, floors, everything = DIFFICULTIES[options.difficulty], {}, []
    for number, level in enumerate(pack.levels, 1):
        trials = [Trial.start(pack, difficulty=difficulty, first_round=number, seed=s) for s in range(options.seeds)]
        results = [play_round(trial, options.dt, skill, check_balls) for trial in trials]
        floors.setdefault("boss" if level.boss else f"floor {trials[0].world.round.floor}", []).extend(results)
        everything += results
        report(f"{number:2} {level.name}", results)
    for floor, results in floors.items():
        report(floor, results)
    report("all", everything)


def lbreakout(options):
    packs = [load_pack(path) for path in sorted(LBREAKOUT_SETS.iterdir())]
    levels = [(pack, number) for pack in packs for number in range(1, len(pack.levels) + 1)][:: options.every]
    results = {
        f"{pack.name} {number}": play_round(Trial.start(pack, first_round=number), options.dt, watch=check_balls)
        for pack, number in levels
    }
    for name in sorted(results, key=lambda name: -results[name].game_seconds)[:10]:
        report(name, [results[name]])
    report("all", list(results.values()))


def report(name, results):
    seconds, lost = [result.game_seconds for result in results], sum(result.lives_lost for result in results)
    print(
        f"{name:28} cleared {sum(result.cleared for result in results)}/{len(results)}"
        f"  median {statistics.median(seconds):4.0f} s  longest {max(seconds):4.0f} s"
        f"  lives lost {lost / len(results):.2f} a round, {60 * lost / (sum(seconds) or 1):.2f} a minute",
        flush=True,
    )


def speed(_options):
    for name, figure in measure().items():
        print(f"{name:22}{figure:8.2f}")


if __name__ == "__main__":
    runs = {run.__name__: run for run in (speed, campaign, lbreakout)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=runs, nargs="?", default="speed")
    parser.add_argument("--dt", type=float, default=DT)
    parser.add_argument("--seeds", type=int, default=20, help="for campaign")
    parser.add_argument("--human", action="store_true", help="for campaign: play with a human's delay and error")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default="normal", help="for campaign")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="for lbreakout: play every Nth level")
    arguments = parser.parse_args()
    runs[arguments.run](arguments)
