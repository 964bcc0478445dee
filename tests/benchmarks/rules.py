"""The speed of the rules, and the autopilot's long runs: python -m tests.benchmarks.rules --help"""

import argparse
import statistics
import time
from collections import Counter
from dataclasses import replace
from random import Random

from arkanoid.game import rounds
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.medals import tally
from arkanoid.game.modes import Trial
from arkanoid.game.pilots.simulate import play_round_with, play_round, simulate
from arkanoid.game.pilots.skills import HUMAN, SKILLS
from arkanoid.packs.load import BUILTIN, builtin_pack, load_pack
from tests.game.cheats import CHEATS
from tests.game.scenes import IDLE, LBREAKOUT_SETS, check_balls, give, scene, throw

DT = 1 / 60
PILOTS = SKILLS | {"springless": replace(HUMAN, strikes=False)}


def step_seconds(drawing, balls, steps=600):
    """CPU time of one step. The bricks are walls and the net is out, so the scene stays as it is."""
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
    """A 64 x 64 grid with this many rows of iron, counted up from the 48th, and one brick behind them."""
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


def trials(options):
    pack, difficulty = builtin_pack(options.pack), DIFFICULTIES[options.difficulty]
    for number in options.rounds or range(1, len(pack.levels) + 1):
        for seed in range(options.first_seed, options.first_seed + options.seeds):
            yield Trial.start(
                pack, difficulty=difficulty, first_round=number, seed=seed, paddle_count=options.paddle_count
            )


def campaign(options):
    levels, floors, medals = {}, {}, Counter()
    for trial in trials(options):
        result, round = play_round(trial, options.dt, PILOTS[options.pilot], check_balls), trial.world.round
        levels.setdefault(f"{round.number:2} {round.level.name}", []).append(result)
        floors.setdefault("boss" if round.level.boss else f"floor {round.floor}", []).append(result)
        medals.update(str(line.medal) for line in tally(trial.world) if line.won)
    everything = [result for results in levels.values() for result in results]
    for name, results in (levels | floors | {"all": everything}).items():
        report(name, results)
    print("medals won:", ", ".join(f"{medal} {count / len(everything):.0%}" for medal, count in sorted(medals.items())))
    print("kinds that dropped:", len({key for result in everything for key in result.charms}), "of", len(CHARMS))


def cheats(options):
    report("honest", [play_round(trial, options.dt) for trial in trials(options)])
    for name, cheat in CHEATS.items():
        report(name, [play_round_with(trial, [cheat(trial.world.round.seed)], options.dt) for trial in trials(options)])


def lbreakout(options):
    packs = [load_pack(path) for path in sorted(LBREAKOUT_SETS.iterdir())]
    levels = [(pack, number) for pack in packs for number in range(1, len(pack.levels) + 1)][:: options.every]
    results = {
        f"{pack.name} {number}": play_round(
            Trial.start(pack, first_round=number, paddle_count=options.paddle_count),
            options.dt,
            PILOTS[options.pilot],
            check_balls,
        )
        for pack, number in levels
    }
    for name in sorted(results, key=lambda name: -results[name].game_seconds)[:10]:
        report(name, [results[name]])
    report("all", list(results.values()))


def report(name, results):
    seconds = [result.game_seconds for result in results]

    def each(figure, per=None):
        return sum(getattr(result, figure) for result in results) / (per or len(results))

    print(
        f"{name:24} cleared {sum(result.cleared for result in results)}/{len(results)}"
        f"  median {statistics.median(seconds):3.0f} s  longest {max(seconds):4.0f} s  score {each('score'):6.0f}"
        f"  lives {each('lives_lost'):.2f}  quiet {each('quiet_seconds', sum(seconds)):5.1%}"
        f"  tail {each('tail_seconds', sum(seconds)):5.1%}  helped {each('helped'):4.1%}"
        f"  charms a minute {60 * sum(len(result.charms) for result in results) / (sum(seconds) or 1):.1f}",
        flush=True,
    )


def speed(_options):
    for name, figure in measure().items():
        print(f"{name:22}{figure:8.2f}")


if __name__ == "__main__":
    runs = {run.__name__: run for run in (speed, campaign, cheats, lbreakout)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=runs, nargs="?", default="speed")
    parser.add_argument("--dt", type=float, default=DT)
    parser.add_argument("--seeds", type=int, default=20, help="for campaign")
    parser.add_argument("--pack", default=BUILTIN.name, help="a bundled one, for campaign and cheats")
    parser.add_argument("--rounds", type=int, nargs="+", metavar="N", help="for campaign and cheats: only these")
    parser.add_argument("--first-seed", type=int, default=0, metavar="N")
    parser.add_argument("--pilot", choices=PILOTS, default="perfect", help="springless is human without the mainspring")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default="normal", help="for campaign")
    parser.add_argument("--paddle-count", type=int, choices=(1, 2), default=1, help="for campaign and lbreakout")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="for lbreakout: play every Nth level")
    arguments = parser.parse_args()
    runs[arguments.run](arguments)
