"""The complications' balance, from simulated runs: python -m tests.benchmarks.balance --help

`play` appends each run to a file as a line of JSON, so it can be done in pieces, and `report` reads any such files.
Every seed is played several times with other picks, and a round is compared only with other plays of the same board.
"""

import argparse
import gc
import json
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import numpy as np

from arkanoid.game import rounds
from arkanoid.game.boards import RUN_ROUNDS
from arkanoid.game.kinds.upgrades import UPGRADES, can_take
from arkanoid.game.modes import Run, Trial
from arkanoid.game.modes.codes import ALL_UNLOCKS, Code
from arkanoid.game.modes.match import Phase, Player
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.runs import FAMILY_WEIGHT, simulate_run
from arkanoid.game.pilots.simulate import play_round_with
from arkanoid.game.pilots.skills import HUMAN
from arkanoid.game.state.paddle import Family, Upgrade
from tests.game.cheats import CHEATS
from tests.game.scenes import check_balls

DT = 0.05
PLAYS = 6  # of each seed, with drawn picks
DRAWN, RANDOM = "drawn", "random"
BLANK = Upgrade("blank", amounts=(0,) * RUN_ROUNDS)  # without it, each could be measured only against the others
BLANK_CHANCE = 0.2
KIN = 2  # others of its way, in a build that suits a complication
MEASURES = {"score": np.log, "game_seconds": np.log, "lives_lost": float}


def drawn(build, random):
    """From the whole table, leaning to the ways that the build has begun."""
    kinds = [kind for kind in UPGRADES.values() if can_take(kind, build)]
    ways = Counter(kind.family for kind in build if kind is not BLANK)
    weights = [1 + FAMILY_WEIGHT * ways[kind.family] for kind in kinds]
    return BLANK if random.random() < BLANK_CHANCE else random.choices(kinds, weights)[0]


def picker(style, random):
    """None buys more picks, or good play would seem their effect. A way's redraws until it finds its own."""

    def choose(run):
        if style == DRAWN:
            run.offer = [drawn(run.build, random)]
            return run.offer[0]
        while True:
            cards = [kind for kind in run.offer if run.can_take(kind)]
            own = [kind for kind in cards if kind.family == style]
            if own or style == RANDOM or not run.can_redraw:
                return random.choice(own or cards)
            run.redraw()

    return choose


def play(options):
    styles = [DRAWN] * PLAYS if options.picks == DRAWN else [RANDOM, *Family]
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        for number, style in enumerate(styles):
            choose = picker(style, Random(f"{options.picks} {seed} {number}"))
            watch = check_balls if number == 0 else None
            result = simulate_run(Code(seed, ALL_UNLOCKS), dt=DT, skill=HUMAN, choose=choose, watch=watch)
            line = {name: [getattr(round, name) for round in result.rounds] for name in (*MEASURES, "cleared")}
            line |= {"seed": seed, "style": style, "picks": [kind.key for kind in result.upgrades]}
            with options.file.open("a") as file:
                print(json.dumps(line), file=file)


def fit(runs, columns):
    """Least squares within each board: effects and their errors, by column and measure. `columns` takes a build."""
    rows = [(at, run, index) for at, run in enumerate(runs) for index in range(1, RUN_ROUNDS)]
    x = np.array([columns([key for key in run["picks"][:index] if key in UPGRADES]) for _, run, index in rows], float)
    y = np.array([[scale(run[name][index]) for name, scale in MEASURES.items()] for _, run, index in rows])
    boards = np.unique([run["seed"] * RUN_ROUNDS + index for _, run, index in rows], return_inverse=True)[1]
    for table in (x, y):
        table -= (_sums(table, boards) / np.bincount(boards)[:, None])[boards]
    inverse = np.linalg.pinv(x.T @ x)
    effects = inverse @ x.T @ y
    # The plays of one seed share their means, and the rounds of one run their build, so errors are clustered by seed.
    seeds = np.unique([run["seed"] for _, run, _ in rows], return_inverse=True)[1]
    errors = [np.linalg.norm(_sums(x * left[:, None], seeds) @ inverse, axis=0) for left in (y - x @ effects).T]
    return effects, np.transpose(errors)


def _sums(table, groups):
    sums = np.zeros((groups.max() + 1, table.shape[1]))
    np.add.at(sums, groups, table)
    return sums


def held(build):
    return [key in build for key in UPGRADES] + [len(build) - len(set(build))]


def held_by_company(build):
    ways = [UPGRADES[key].family for key in build]
    suited = [key in build and ways.count(kind.family) - build.count(key) >= KIN for key, kind in UPGRADES.items()]
    return [*suited, *(key in build and not kin for key, kin in zip(UPGRADES, suited, strict=True)), held(build)[-1]]


def report(options):
    runs = [json.loads(line) for file in options.files for line in file.read_text().splitlines()]
    unfinished = sum(not cleared for run in runs for cleared in run["cleared"])
    print(f"{len(runs)} runs of {len({run['seed'] for run in runs})} seeds; {unfinished} rounds were not cleared\n")
    if drawn_runs := [run for run in runs if run["style"] == DRAWN]:
        _report_each(drawn_runs)
    _report_ways(runs)


def _report_each(runs):
    effects, errors = fit(runs, held)
    by_company = 100 * np.expm1(fit(runs, held_by_company)[0][:, 0])
    print(f"| Of {len(runs)} runs | Score, % | Time, % | Lives a round | Score among its way, % | And apart, % |")
    print("|---" * 6 + "|")
    for at, key in enumerate([*UPGRADES, "(any, again)"]):
        cells = [f"{100 * np.expm1(effects[at, n]):+.1f} ± {100 * errors[at, n]:.1f}" for n in (0, 1)]
        cells.append(f"{effects[at, 2]:+.3f} ± {errors[at, 2]:.3f}")
        cells += [f"{by_company[at + n]:+.0f}" if key in UPGRADES else "" for n in (0, len(UPGRADES))]
        print(f"| {key} | {' | '.join(cells)} |")


def _report_ways(runs):
    styles = defaultdict(list)
    for run in runs:
        if run["style"] != DRAWN:
            styles[run["style"]].append(run)
    print(
        "\n| Way | Runs | Picks of it | Score, thousands | Minutes | Lives lost | Median minutes |\n" + "|---" * 7 + "|"
    )
    for style, played in styles.items():
        own = statistics.mean(sum(UPGRADES[key].family == style for key in run["picks"]) for run in played)
        totals = (
            np.array([sum(run[name]) for run in played]) / unit
            for name, unit in zip(MEASURES, (1000, 60, 1), strict=True)
        )
        cells = [f"{total.mean():.1f} ± {total.std() / len(total) ** 0.5:.1f}" for total in totals]
        cells.append(f"{statistics.median(sum(run['game_seconds']) for run in played) / 60:.1f}")
        print(f"| {style} | {len(played)} | {own:.1f} | {' | '.join(cells)} |")


def full_builds():
    """Each way at its fullest, and then everything."""
    for name, ways in [*((family, [family]) for family in Family), ("everything", Family)]:
        yield name, [kind for kind in UPGRADES.values() if kind.family in ways for _ in range(kind.most_times)]


def trials(options, build, paddle_count=1):
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        run = Run.of(Code(seed, ALL_UNLOCKS), paddle_count=paddle_count)
        for kind in build:
            run.give(kind)
        for number in range(1, RUN_ROUNDS + 1):
            world = rounds.start(run.make_round(number, seed), run.world.paddles)
            yield Trial(run.pack, run.difficulty, [Player(world, run.player.lives, 1)])


def cheats(options):
    """The mean score of a round for the perfect pilot, and for those that wait or miss on purpose."""
    pilots = {"honest": Autopilot} | {name: CHEATS[name] for name in ("stall", "farm", "rewind")}
    print(f"| Build | {' | '.join(pilots)} |\n" + "|---" * (1 + len(pilots)) + "|")
    for name, build in full_builds():
        means = (
            statistics.mean(play_round_with(trial, [pilot(trial.world.round.seed)], DT).score for trial in trials(options, build))
            for pilot in pilots.values()
        )
        print(f"| {name} | {' | '.join(f'{mean:,.0f}' for mean in means)} |")


def steps(options):
    """The CPU time of steps of 1/60 s, for a pair of menders."""
    gc.disable()  # or one step pays for this benchmark's own lists
    print("| Build | Steps | Mean, ms | Worst, ms | Most pearls | Most events in a step |\n" + "|---" * 6 + "|")
    for name, build in full_builds():
        timed = [step for trial in trials(options, build, paddle_count=2) for step in _steps(trial)]
        seconds, balls, events = np.transpose(timed)
        times = f"{1000 * seconds.mean():.2f} | {1000 * seconds.max():.1f}"
        print(f"| {name} | {len(timed)} | {times} | {balls.max():.0f} | {events.max():.0f} |")


def _steps(trial):
    pilots = [Autopilot(trial.world.round.seed + owner, HUMAN, owner) for owner in range(2)]
    while trial.phase is not Phase.CLEARED:
        controls, start = [pilot.controls(trial.world, 1 / 60) for pilot in pilots], time.process_time()
        events = trial.step(controls, 1 / 60)
        yield time.process_time() - start, len(trial.world.balls), len(events)
        check_balls(trial.world)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    parsers = {command: commands.add_parser(command.__name__) for command in (play, report, cheats, steps)}
    for command, each in parsers.items():
        each.set_defaults(command=command)
    parsers[play].add_argument("picks", choices=(DRAWN, "ways"))
    parsers[play].add_argument("file", type=Path)
    parsers[report].add_argument("files", type=Path, nargs="+")
    for command in (play, cheats, steps):
        parsers[command].add_argument("--first-seed", type=int, default=0)
        parsers[command].add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    options.command(options)


if __name__ == "__main__":
    main()
