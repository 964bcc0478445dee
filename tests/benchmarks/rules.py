"""Measure the speed of the rules, or let the autopilot play many rounds: python -m tests.benchmarks.rules --help"""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

from arkanoid.game import rounds
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.medals import tally
from arkanoid.game.modes import Trial
from arkanoid.game.pilots.simulate import play_round, play_round_with, simulate
from arkanoid.game.pilots.skills import HUMAN, SKILLS
from arkanoid.packs.load import BUILTIN, builtin_pack, load_pack
from tests.game.cheats import CHEATS
from tests.game.scenes import IDLE, LBREAKOUT_SETS, check_balls, give, scene, throw

DT = 1 / 60
PILOTS = SKILLS | {"springless": replace(HUMAN, eagerness=0, rewind_chance=0)}


def step_seconds(drawing, ball_count, steps=600):
    """Return the mean CPU time of one step with so many balls.

    The bricks within reach must be unbreakable, and the net is out, so the scene stays as it is.
    """
    world = scene(drawing)
    random = Random(0)
    world.balls = []
    for _ in range(ball_count):
        throw(world, random.uniform(20, 600), 600, (random.uniform(0.2, 1), -1), alone=False)
    give(world, "net")
    start = time.process_time()
    for _ in range(steps):
        rounds.step(world, [IDLE], DT)
    seconds = (time.process_time() - start) / steps
    assert len(world.balls) == ball_count
    return seconds


def iron_wall(rows):
    """Return the drawing of a 64 x 64 grid, with this many rows of iron up from the 48th, and one brick behind them."""
    empty_row = "." * 64
    above = ["R" + "." * 63] + [empty_row] * (47 - rows)
    iron = ["=" * 64] * rows
    below = [empty_row] * 16
    return " ".join(above + iron + below)


def measure_speed():
    """Return how fast the campaign is simulated, and how a step's time grows with bricks and with balls."""
    pack = builtin_pack()
    start = time.process_time()
    played = sum(result.game_seconds for result in simulate(pack, dt=DT))
    return {
        "times_real_time": played / (time.process_time() - start),
        "step_us_65_bricks": 1e6 * min(step_seconds(iron_wall(1), 1) for _ in range(20)),
        "step_us_3009_bricks": 1e6 * min(step_seconds(iron_wall(47), 1) for _ in range(20)),
        "step_ms_100_balls": 1e3 * step_seconds(iron_wall(47), 100),
    }


def chosen_trials(options):
    """Yield a fresh round for each level and each seed that the options ask for."""
    pack = builtin_pack(options.pack)
    difficulty = DIFFICULTIES[options.difficulty]
    for number in options.rounds or range(1, len(pack.levels) + 1):
        for seed in range(options.first_seed, options.first_seed + options.seeds):
            yield Trial.start(
                pack, difficulty=difficulty, first_round=number, seed=seed, paddle_count=options.paddle_count
            )


def play_campaign(options):
    """Play a bundled pack, and print the results of each level, of each floor and of the whole."""
    by_level = defaultdict(list)
    by_floor = defaultdict(list)
    medals = Counter()
    everything = []
    ever_aided = set()

    def watch(world):
        check_balls(world)
        if world.aid.level:
            ever_aided.add((world.round.number, world.round.seed))

    for trial in chosen_trials(options):
        result = play_round(trial, options.dt, PILOTS[options.pilot], watch)
        played = trial.world.round
        by_level[f"{played.number:2} {played.level.name}"].append(result)
        by_floor["boss" if played.level.boss else f"floor {played.floor}"].append(result)
        everything.append(result)
        medals.update(str(line.medal) for line in tally(trial.world) if line.won)
    for name, results in (by_level | by_floor | {"all": everything}).items():
        print_results(name, results)
    print("medals won:", ", ".join(f"{medal} {count / len(everything):.0%}" for medal, count in sorted(medals.items())))
    print(f"rounds with aid on at any time: {len(ever_aided) / len(everything):.1%}")
    print("kinds that dropped:", len({key for result in everything for key in result.charms}), "of", len(CHARMS))


def play_cheats(options):
    """Print the results of honest play, and then of each cheat on the same rounds."""
    print_results("honest", [play_round(trial, options.dt) for trial in chosen_trials(options)])
    for name, make_cheat in CHEATS.items():
        results = []
        for trial in chosen_trials(options):
            results.append(play_round_with(trial, [make_cheat(trial.world.round.seed)], options.dt))
        print_results(name, results)


def play_lbreakout(options):
    """Play LBreakout's levels, and print the results of the ten that took longest and of the whole."""
    packs = [load_pack(path) for path in sorted(LBREAKOUT_SETS.iterdir())]
    levels = [(pack, number) for pack in packs for number in range(1, len(pack.levels) + 1)]
    results = {}
    for pack, number in levels[:: options.every]:
        trial = Trial.start(pack, first_round=number, paddle_count=options.paddle_count)
        results[f"{pack.name} {number}"] = play_round(trial, options.dt, PILOTS[options.pilot], check_balls)
    for name in sorted(results, key=lambda name: -results[name].game_seconds)[:10]:
        print_results(name, [results[name]])
    print_results("all", list(results.values()))


def print_results(name, results):
    """Print one line that sums up some rounds. Scores and lives are means for a round, and shares are of the time."""
    seconds = [result.game_seconds for result in results]
    total_seconds = sum(seconds) or 1
    cleared = len([result for result in results if result.cleared])
    aided = len([result for result in results if result.helped])
    columns = [
        f"{name:24} cleared {cleared}/{len(results)}",
        f"median {statistics.median(seconds):3.0f} s",
        f"longest {max(seconds):4.0f} s",
        f"score {statistics.fmean(result.score for result in results):6.0f}",
        f"lives {statistics.fmean(result.lives_lost for result in results):.2f}",
        f"quiet {sum(result.quiet_seconds for result in results) / total_seconds:5.1%}",
        f"tail {sum(result.tail_seconds for result in results) / total_seconds:5.1%}",
        f"aided {aided / len(results):4.1%}",
        f"charms a minute {60 * sum(len(result.charms) for result in results) / total_seconds:.1f}",
    ]
    print("  ".join(columns), flush=True)


def print_speed(_options):
    for name, figure in measure_speed().items():
        print(f"{name:22}{figure:8.2f}")


def main():
    commands = {"speed": print_speed, "campaign": play_campaign, "cheats": play_cheats, "lbreakout": play_lbreakout}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=commands, nargs="?", default="speed")
    parser.add_argument("--dt", type=float, default=DT)
    parser.add_argument("--seeds", type=int, default=20, help="for campaign")
    parser.add_argument("--pack", default=BUILTIN.name, help="a bundled one, for campaign and cheats")
    parser.add_argument("--rounds", type=int, nargs="+", metavar="N", help="for campaign and cheats: only these")
    parser.add_argument("--first-seed", type=int, default=0, metavar="N")
    parser.add_argument("--pilot", choices=PILOTS, default="perfect", help="springless is human without the spring")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default="normal", help="for campaign")
    parser.add_argument("--paddle-count", type=int, choices=(1, 2), default=1, help="for campaign and lbreakout")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="for lbreakout: play every Nth level")
    options = parser.parse_args()
    commands[options.command](options)


if __name__ == "__main__":
    main()
