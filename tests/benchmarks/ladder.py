"""Measure runs against their targets, with real lives: python -m tests.benchmarks.ladder --help

Each run is kept in a cache, under a digest of the game's rules. So asking for more seeds or rows plays only the runs
that are new, and any change to `arkanoid/game` plays them all again.
"""

import argparse
import json
import tempfile
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import arkanoid.game
from arkanoid.game.boards import RUN_ROUNDS, has_boss
from arkanoid.game.kinds.characters import CHARACTERS
from arkanoid.game.kinds.tiers import TIERS, TOP_TIER
from arkanoid.game.modes.codes import Code
from arkanoid.game.pilots.plans import choose_planned
from arkanoid.game.pilots.runs import PICKS, PLANNED, simulate_run
from arkanoid.game.pilots.skills import SKILLS
from arkanoid.game.state.effects import Family
from tests.benchmarks.layouts import EARLIER_RUNS, repeat_shares
from tests.benchmarks.tables import print_heading, print_row

MIDDLE_TIER = 5
LATE_ROUNDS = (9, 10, 11)
Z_95 = 1.96  # standard deviations to either side, which hold 95% of a normal distribution


class Setup(NamedTuple):
    """A setup says who plays a run, and how."""

    pilot: str = "human"
    tier: int = MIDDLE_TIER
    picks: str = "planned"  # or "random", or a family to plan for
    character: str = "mender"
    paddles: int = 1


@cache
def rules_digest():
    files = sorted(Path(arkanoid.game.__file__).parent.rglob("*.py"))
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]


def play(setup, seed, dt):
    """Play one run, and return whether it was won, and the seconds and the lost lives of each round."""
    picks = PICKS.get(setup.picks) or PLANNED._replace(upgrade=partial(choose_planned, family=Family(setup.picks)))
    run = simulate_run(
        Code.of(seed),
        tier=setup.tier,
        character=CHARACTERS[setup.character],
        picks=picks,
        dt=dt,
        skill=SKILLS[setup.pilot],
        paddle_count=setup.paddles,
        limit_lives=True,
    )
    return {
        "won": run.won,
        "seconds": [result.game_seconds for result in run.rounds],
        "lives": [result.lives_lost for result in run.rounds],
    }


def runs_of(options, setup):
    """Return the run of each seed, from the cache if it is there."""
    folder = options.cache / rules_digest()
    folder.mkdir(parents=True, exist_ok=True)
    runs = []
    for seed in options.seed_range:
        file = folder / f"{'-'.join(map(str, setup))}-{options.steps}-{seed}.json"
        if not file.exists():
            unfinished = file.with_suffix(".new")
            unfinished.write_text(json.dumps(play(setup, seed, 1 / options.steps)))
            unfinished.replace(file)
        runs.append(json.loads(file.read_text()))
    return runs


def wins(options, name, setup, target):
    """Print a row for the share of runs that a setup wins, and return that share, in percent.

    The row also has the lives lost in a round, which settles on far fewer seeds than the wins do.
    """
    runs = runs_of(options, setup)
    share = mean(run["won"] for run in runs)
    low, high = wilson_interval(share, len(runs))
    lives = mean(lost for run in runs for lost in run["lives"])
    print_row(name, f"wins {share:.0%} of {len(runs)} ({low:.0%} to {high:.0%}); {lives:.2f} lives a round", target)
    return 100 * share


def wilson_interval(share, count):
    """Return the 95% confidence interval of a share. Unlike a standard error, it also holds near 0 and 1."""
    widening = Z_95**2 / count
    middle = (share + widening / 2) / (1 + widening)
    margin = (widening * share * (1 - share) + widening**2 / 4) ** 0.5 / (1 + widening)
    return max(middle - margin, 0.0), middle + margin


def print_spread(name, percents):
    spread = max(abs(percent - mean(percents)) for percent in percents)
    print_row(name, f"within {spread:.0f} points of {mean(percents):.0f}%", "within 15 points")


def novice_row(options):
    wins(options, "novice, tier 1", Setup("novice", 1), "at least 50%")


def human_row(options):
    wins(options, "human, tier 5", Setup(), "40 to 60%")


def random_row(options):
    wins(options, "human, tier 5, random picks", Setup(picks="random"), "at most half of planned")


def expert_row(options):
    wins(options, "expert, tier 12", Setup("expert", TOP_TIER), "3 to 15%")


def tiers_row(options):
    for tier in options.tiers:
        wins(options, f"expert, tier {tier}", Setup("expert", tier), "no more than the tier before")


def characters_row(options):
    print_spread("Characters", [wins(options, key, Setup(character=key), "") for key in CHARACTERS])


def families_row(options):
    print_spread("Families", [wins(options, family, Setup(picks=family), "") for family in Family])


def length_row(options):
    runs = runs_of(options, Setup())
    by_round = {}
    for number in range(1, RUN_ROUNDS + 1):
        # A round in which the run was lost is cut short, so it is left out.
        cleared = [run["seconds"][number - 1] for run in runs if run["won"] or len(run["seconds"]) > number]
        by_round[number] = f"{mean(cleared):.0f}" if cleared else "-"
    print_row("Each round, s", " ".join(by_round.values()), "")
    print_row("Rounds 9 to 11, s", " ".join(by_round[number] for number in LATE_ROUNDS), "at least 35 each")
    minutes = [sum(run["seconds"]) / 60 for run in runs if run["won"]]
    result = f"{mean(minutes):.1f}, from {min(minutes):.1f} to {max(minutes):.1f}" if minutes else "-"
    print_row("A won run, minutes", result, "14 to 20")


def bosses_row(options):
    losses = [(number, lost) for run in runs_of(options, Setup()) for number, lost in enumerate(run["lives"], 1)]
    to_bosses = sum(lost for number, lost in losses if has_boss(number))
    print_row("Lives lost to bosses", f"{to_bosses} of {sum(lost for _, lost in losses)}", "at most half")


def pair_row(options):
    wins(options, "two humans, tier 5", Setup(paddles=2), "within 15 points of one")


def layouts_row(options):
    seeds = range(options.first_seed, options.first_seed + EARLIER_RUNS + options.seeds)
    for measure, share in repeat_shares(seeds).items():
        print_row(f"Repeats after five runs, by {measure}", f"{share:.0%}", "under 40%, by name or shape")


ROWS = {
    "novice": novice_row,
    "human": human_row,
    "random": random_row,
    "expert": expert_row,
    "tiers": tiers_row,
    "characters": characters_row,
    "families": families_row,
    "length": length_row,
    "bosses": bosses_row,
    "pair": pair_row,
    "layouts": layouts_row,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--tiers", nargs="+", type=int, choices=TIERS, default=list(TIERS), help="for the row tiers")
    parser.add_argument("--seeds", type=int, default=24)
    parser.add_argument("--first-seed", type=int, default=0, metavar="N")
    parser.add_argument("--steps", type=int, default=60, help="in a second; 30 is nearly twice as quick")
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir()) / "arkanoid-ladder")
    options = parser.parse_args()
    options.seed_range = range(options.first_seed, options.first_seed + options.seeds)
    if not options.seed_range:
        parser.error("there must be at least one seed")
    print_heading("Measure", "Result", "Target")
    for row in options.rows:
        ROWS[row](options)


if __name__ == "__main__":
    main()
