"""Let a pilot play run after run from a new player's start, and print in which run it earns each feat.

Run `python -m tests.benchmarks.feats PILOT [RUNS] [FIRST_SEED]`. The pilot has real lives. It takes the highest tier
after a win, and steps down after a loss. It prefers a character with which it has not won. It goes on after a win while
the feat for endless rounds is open. From its third run on, it tries for a feat that asks for a special way to play.
"""

import sys
from tempfile import TemporaryDirectory

from arkanoid.game.kinds.characters import CHARACTERS
from arkanoid.game.modes import Run, feats
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.feats import FEATS
from arkanoid.game.pilots.habits import habits_for
from arkanoid.game.pilots.plans import choose_planned
from arkanoid.game.pilots.runs import PLANNED, Picks, skip_round
from arkanoid.game.pilots.simulate import pilots_for, play_round_with
from arkanoid.game.pilots.skills import SKILLS
from arkanoid.game.state.events import RoundCleared
from arkanoid.store.store import Store

DT = 1 / 60


def choose_without_spending(run):
    return next(filter(run.can_take, run.offer))


def choose_drawbacks(run):
    planned = choose_planned(run)
    new = (upgrade for upgrade in run.offer if upgrade.price and upgrade not in run.build)
    return next(filter(run.can_take, new), planned)


AIMS = {
    feats.NO_STRIKE: PLANNED,
    feats.SAVINGS: Picks(choose_without_spending),
    feats.RISKS: Picks(choose_planned, lambda run: run.roads[-1]),
    feats.DRAWBACKS: Picks(choose_drawbacks),
}


class NeverStrikes:
    """This pilot steers as another does, but presses the button only to serve."""

    def __init__(self, pilot):
        self._pilot = pilot

    def controls(self, world, dt):
        controls = self._pilot.controls(world, dt)
        return controls._replace(fire=controls.fire and any(ball.held for ball in world.balls))


def play(store, run, skill, game, aim):
    """Play a run to its end, and file each cleared round as the play screen does."""
    while True:
        number = run.world.round.number
        pilots = pilots_for(run, skill, habits_for(run.build))
        if aim is feats.NO_STRIKE and number >= aim.goal and not store.runs.is_earned(aim):
            pilots = [NeverStrikes(pilot) for pilot in pilots]
        if not play_round_with(run, pilots, DT).cleared:
            return
        run.file_round(store, RoundCleared(0, 0, 0, number=number, seconds=0.0), game)
        if number >= run.length and store.runs.is_earned(feats.ENDLESS):
            return
        skip_round(run, AIMS.get(aim, PLANNED))


def career(store, skill, run_count, first_seed):
    progress = store.runs
    tier = 1
    for number in range(1, run_count + 1):
        winners = {win.character for win in progress.wins}
        character = min(filter(progress.is_unlocked, CHARACTERS.values()), key=lambda each: each.key in winners)
        aims = [aim for aim in AIMS if number >= 3 and not progress.is_earned(aim)]
        run = Run.of(Code(first_seed + number, progress.unlocks), tier, character)
        play(store, run, skill, str(number), aims[number % len(aims)] if aims else None)
        has_won = any(win.game == str(number) for win in progress.wins)
        earned = " ".join(feat.key for feat in progress.earned_in(str(number)))
        print(f"Run {number}: {character.key}, tier {tier}, round {run.world.round.number}. {earned}", flush=True)
        tier = progress.open_tiers if has_won else max(tier - 1, 1)
    for feat in FEATS.values():
        if not progress.is_earned(feat):
            print(f"Not earned: {feat.key}, {progress.best_result(feat)} of {feat.goal}")


def main(pilot, run_count=10, first_seed=0):
    with TemporaryDirectory() as folder:
        career(Store(folder, read_only=True), SKILLS[pilot], int(run_count), int(first_seed))


if __name__ == "__main__":
    main(*sys.argv[1:])
