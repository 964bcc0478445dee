"""Measure the balance of the upgrades from simulated runs: python -m tests.benchmarks.balance --help

`play` appends each run to a file as a line of JSON, so it can be done in pieces, and `report` reads any such files.
Every seed is played several times with other picks, and a round is compared only with other plays of the same level.
"""

import argparse
import gc
import json
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from arkanoid.game import rounds
from arkanoid.game.boards import RUN_ROUNDS
from arkanoid.game.kinds.upgrades import UPGRADES, can_take
from arkanoid.game.modes import Run, Trial
from arkanoid.game.modes.codes import ALL_UNLOCKS, Code
from arkanoid.game.modes.match import Phase, Player
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.runs import Picks, simulate_run
from arkanoid.game.pilots.simulate import pilots_for, play_round_with
from arkanoid.game.pilots.skills import HUMAN
from arkanoid.game.state.effects import Family, Upgrade
from tests.benchmarks.tables import print_heading, print_row
from tests.game.cheats import CHEATS
from tests.game.scenes import check_balls

DT = 0.05
PLAYS = 6  # Each seed is played this many times with drawn picks.
# A style of picking is one of these two, or else a family to keep to.
DRAWN = "drawn"  # The picks ignore the offer, and are drawn from all the upgrades.
RANDOM = "random"  # The picks are taken from the offer at random.
# This upgrade does nothing. Without it, each upgrade could be measured only against the others.
BLANK = Upgrade("blank", amounts=(0,) * RUN_ROUNDS)
BLANK_CHANCE = 0.2
FAMILY_WEIGHT = 2  # An upgrade weighs 1 in a draw, and this much more for each of its family that the build holds.
SUITED_RELATIVES = 2  # A build suits an upgrade if it holds at least this many others of the same family.
# These are a round's figures, each with its scale. A logarithm makes an effect a percentage.
MEASURES = {"score": np.log, "game_seconds": np.log, "lives_lost": float}


def draw_upgrade(build, random):
    """Return the blank, or any upgrade that a build may take, favouring the families that it already holds."""
    upgrades = [upgrade for upgrade in UPGRADES.values() if can_take(upgrade, build)]
    families = Counter(upgrade.family for upgrade in build if upgrade is not BLANK)
    weights = [1 + FAMILY_WEIGHT * families[upgrade.family] for upgrade in upgrades]
    return BLANK if random.random() < BLANK_CHANCE else random.choices(upgrades, weights)[0]


def make_chooser(style, random):
    """Return a function that picks upgrades in this style. For a family, it redraws until that is on offer.

    No style buys extra picks with medals, or the effect of good play would be taken for that of the upgrades.
    """

    def choose(run):
        if style == DRAWN:
            run.offer = [draw_upgrade(run.build, random)]
            return run.offer[0]
        while True:
            options_on_offer = [upgrade for upgrade in run.offer if run.can_take(upgrade)]
            own = [upgrade for upgrade in options_on_offer if upgrade.family == style]
            if own or style == RANDOM or not run.can_redraw:
                return random.choice(own or options_on_offer)
            run.redraw()

    return choose


def play_runs(options):
    """Play each seed in each style, and append each run to the file."""
    styles = [DRAWN] * PLAYS if options.picks == DRAWN else [RANDOM, *Family]
    # The picks are seeded with this word. Changing it would change the figures in docs/performance.md.
    salt = DRAWN if options.picks == DRAWN else "ways"
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        for number, style in enumerate(styles):
            choose = make_chooser(style, Random(f"{salt} {seed} {number}"))
            watch = check_balls if number == 0 else None
            result = simulate_run(Code(seed, ALL_UNLOCKS), dt=DT, skill=HUMAN, picks=Picks(choose), watch=watch)
            line = {name: [getattr(played, name) for played in result.rounds] for name in (*MEASURES, "cleared")}
            line |= {"seed": seed, "style": style, "picks": [upgrade.key for upgrade in result.upgrades]}
            with options.file.open("a") as file:
                print(json.dumps(line), file=file)


class Fit(NamedTuple):
    """A fit holds the effects and their standard errors, with a row for each trait and a column for each measure."""

    effects: np.ndarray
    errors: np.ndarray


def fit(runs, traits_of):
    """Return how much each trait of a build changes each measure of a round, by least squares.

    `traits_of` turns the keys of a build into a list of numbers. Each level's own mean is taken off first, so that only
    plays of the same level are compared.
    """
    traits = []
    measures = []
    levels = []
    seeds = []
    for run in runs:
        for index in range(1, RUN_ROUNDS):  # The first round comes before any pick.
            traits.append(traits_of([key for key in run["picks"][:index] if key in UPGRADES]))
            measures.append([scale(run[name][index]) for name, scale in MEASURES.items()])
            levels.append(run["seed"] * RUN_ROUNDS + index)
            seeds.append(run["seed"])
    x = _less_group_means(np.array(traits, float), levels)
    y = _less_group_means(np.array(measures), levels)
    inverse = np.linalg.pinv(x.T @ x)
    effects = inverse @ x.T @ y
    # The plays of one seed share their means, and the rounds of one run their build, so errors are clustered by seed.
    _, seed_groups = np.unique(seeds, return_inverse=True)
    errors = [
        np.linalg.norm(_sums_by_group(x * residuals[:, None], seed_groups) @ inverse, axis=0)
        for residuals in (y - x @ effects).T
    ]
    return Fit(effects, np.transpose(errors))


def _less_group_means(table, labels):
    """Return a table in which each row has lost the mean of all the rows that have its label."""
    _, groups = np.unique(labels, return_inverse=True)
    means = _sums_by_group(table, groups) / np.bincount(groups)[:, None]
    return table - means[groups]


def _sums_by_group(table, groups):
    """Return the sum of a table's rows for each group. `groups` numbers each row's group, from 0."""
    sums = np.zeros((groups.max() + 1, table.shape[1]))
    np.add.at(sums, groups, table)
    return sums


def held_traits(build):
    """Return whether a build holds each upgrade, and then how many of its picks were repeats."""
    repeats = len(build) - len(set(build))
    return [*(key in build for key in UPGRADES), repeats]


def suited_traits(build):
    """Return whether a build holds each upgrade among its family, then whether without them, and then its repeats."""
    families = [UPGRADES[key].family for key in build]
    among_family = []
    apart = []
    for key, upgrade in UPGRADES.items():
        is_suited = families.count(upgrade.family) - build.count(key) >= SUITED_RELATIVES
        among_family.append(key in build and is_suited)
        apart.append(key in build and not is_suited)
    repeats = len(build) - len(set(build))
    return [*among_family, *apart, repeats]


def print_report(options):
    """Print the effect of each upgrade, and the results of each family, from the runs in the files."""
    runs = [json.loads(line) for file in options.files for line in file.read_text().splitlines()]
    unfinished = sum(run["cleared"].count(False) for run in runs)
    print(f"{len(runs)} runs of {len({run['seed'] for run in runs})} seeds; {unfinished} rounds were not cleared\n")
    if drawn_runs := [run for run in runs if run["style"] == DRAWN]:
        _print_upgrades(drawn_runs)
    _print_families(runs)


def _print_upgrades(runs):
    """Print how holding each upgrade changes a round's score, time and lives lost."""
    effects, errors = fit(runs, held_traits)
    score_percents = 100 * np.expm1(fit(runs, suited_traits).effects[:, 0])
    print_heading(
        f"Of {len(runs)} runs", "Score, %", "Time, %", "Lives a round", "Score among its family, %", "And apart, %"
    )
    for row, key in enumerate([*UPGRADES, "(any, again)"]):
        score, seconds, lives = effects[row]
        score_error, seconds_error, lives_error = errors[row]
        is_upgrade = key in UPGRADES
        print_row(
            key,
            f"{100 * np.expm1(score):+.1f} ± {100 * score_error:.1f}",
            f"{100 * np.expm1(seconds):+.1f} ± {100 * seconds_error:.1f}",
            f"{lives:+.3f} ± {lives_error:.3f}",
            f"{score_percents[row]:+.0f}" if is_upgrade else "",
            f"{score_percents[row + len(UPGRADES)]:+.0f}" if is_upgrade else "",
        )


def _print_families(runs):
    """Print the mean results of whole runs, for each style of picking from the offers."""
    by_style = defaultdict(list)
    for run in runs:
        if run["style"] != DRAWN:
            by_style[run["style"]].append(run)
    print()
    print_heading("Family", "Runs", "Picks of it", "Score, thousands", "Minutes", "Lives lost", "Median minutes")
    for style, played in by_style.items():
        own_picks = [len([key for key in run["picks"] if UPGRADES[key].family == style]) for run in played]
        totals = {name: np.array([sum(run[name]) for run in played]) for name in MEASURES}
        minutes = totals["game_seconds"] / 60
        print_row(
            style,
            len(played),
            f"{statistics.mean(own_picks):.1f}",
            _mean_and_error(totals["score"] / 1000),
            _mean_and_error(minutes),
            _mean_and_error(totals["lives_lost"]),
            f"{np.median(minutes):.1f}",
        )


def _mean_and_error(values):
    return f"{values.mean():.1f} ± {values.std() / len(values) ** 0.5:.1f}"


def full_builds():
    """Return, by name, the fullest build of each family, and then a build of every upgrade."""
    everything = [upgrade for upgrade in UPGRADES.values() for _ in range(upgrade.most_times)]
    builds = {family: [upgrade for upgrade in everything if upgrade.family is family] for family in Family}
    return builds | {"everything": everything}


def trials_with(options, build, paddle_count=1):
    """Yield every round of a run for each seed, each played afresh with this build."""
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        run = Run.of(Code(seed, ALL_UNLOCKS), paddle_count=paddle_count)
        for upgrade in build:
            run.give(upgrade)
        for number in range(1, RUN_ROUNDS + 1):
            world = rounds.start(run.make_round(number, seed), run.world.paddles)
            yield Trial(run.pack, run.difficulty, [Player(world, run.player.lives, 1)])


def print_cheats(options):
    """Print, for each full build, the mean score of a round when played honestly, and when stalled or missed."""
    pilot_makers = {"honest": Autopilot} | {name: CHEATS[name] for name in ("stall", "farm", "rewind")}
    print_heading("Build", *pilot_makers)
    for name, build in full_builds().items():
        means = []
        for make_pilot in pilot_makers.values():
            scores = [
                play_round_with(trial, [make_pilot(trial.world.round.seed)], DT).score
                for trial in trials_with(options, build)
            ]
            means.append(f"{statistics.mean(scores):,.0f}")
        print_row(name, *means)


def print_step_times(options):
    """Print, for each full build, the CPU time of the steps of 1/60 s in which two paddles play."""
    gc.disable()  # Otherwise one step would pay for collecting this benchmark's own lists.
    print_heading("Build", "Steps", "Mean, ms", "Worst, ms", "Most balls", "Most events in a step")
    for name, build in full_builds().items():
        steps = [step for trial in trials_with(options, build, paddle_count=2) for step in _time_steps(trial)]
        seconds, balls, events = np.transpose(steps)
        mean_ms = 1000 * seconds.mean()
        worst_ms = 1000 * seconds.max()
        print_row(name, len(steps), f"{mean_ms:.2f}", f"{worst_ms:.1f}", f"{balls.max():.0f}", f"{events.max():.0f}")


def _time_steps(trial):
    """Play a round with two pilots, and yield each step's CPU time, number of balls and number of events."""
    pilots = pilots_for(trial, HUMAN)
    while trial.phase is not Phase.CLEARED:
        controls = [pilot.controls(trial.world, 1 / 60) for pilot in pilots]
        start = time.process_time()
        events = trial.step(controls, 1 / 60)
        yield time.process_time() - start, len(trial.world.balls), len(events)
        check_balls(trial.world)


def main():
    seeds = argparse.ArgumentParser(add_help=False)
    seeds.add_argument("--first-seed", type=int, default=0)
    seeds.add_argument("--seeds", type=int, default=3)

    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    play = commands.add_parser("play", parents=[seeds])
    play.add_argument("picks", choices=(DRAWN, "families"))
    play.add_argument("file", type=Path)
    play.set_defaults(command=play_runs)
    report = commands.add_parser("report")
    report.add_argument("files", type=Path, nargs="+")
    report.set_defaults(command=print_report)
    commands.add_parser("cheats", parents=[seeds]).set_defaults(command=print_cheats)
    commands.add_parser("steps", parents=[seeds]).set_defaults(command=print_step_times)

    options = parser.parse_args()
    options.command(options)


if __name__ == "__main__":
    main()
