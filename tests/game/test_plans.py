"""How pilots choose upgrades, and how they adapt their play to a build."""

from collections import Counter
from functools import partial

import pytest

from arkanoid.game import rounds
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes import Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.pilots.habits import NO_HABITS, habits_for
from arkanoid.game.pilots.plans import choose_planned, choose_random
from arkanoid.game.pilots.runs import Picks, skip_round
from arkanoid.game.pilots.simulate import pilots_for
from arkanoid.game.pilots.skills import HUMAN
from arkanoid.game.state.effects import Family, Habit
from arkanoid.game.state.events import PaddleHit, Struck, UpgradeActed
from arkanoid.game.systems.upgrades.stances import is_middle
from tests.game.scenes import only


def offering(offer, held="", medals=0, seed=1):
    run = Run.of(Code(seed))
    for key in held.split():
        run.give(UPGRADES[key])
    run.offer = [UPGRADES[key] for key in offer.split()]
    run.picks = 1
    run.medals = medals
    return run


@pytest.mark.parametrize(
    ("offer", "held", "choice"),
    [
        ("repeater tightrope sentry", "fusee", "tightrope"),
        ("sentry repeater matchbox", "fusee", "repeater"),
        ("matchbox long_stroke recoil", "bullseye nest_egg", "recoil"),
    ],
)
def test_a_plan_completes_combos_keeps_to_its_family_and_avoids_clashes(offer, held, choice):
    assert choose_planned(offering(offer, held)).key == choice


def test_a_plan_pays_for_a_redraw_only_when_nothing_suits_it():
    run = offering("sentry repeater matchbox", "fusee", medals=2)
    choose_planned(run)
    assert run.medals == 2
    run = offering("sentry recoil matchbox", "fusee", medals=2)
    assert choose_planned(run).family is Family.CHAINS
    assert run.medals == 0


@pytest.mark.parametrize("family", Family)
def test_a_plan_follows_the_family_that_it_is_told(family):
    run = Run.of(Code(3))
    for _ in range(8):
        skip_round(run, Picks(partial(choose_planned, family=family)))
    assert Counter(upgrade.family for upgrade in run.build).most_common(1)[0][0] is family


def test_a_random_choice_is_even_among_the_usable_upgrades():
    chosen = Counter(choose_random(offering("fusee sunburst sentry", seed=seed)).key for seed in range(60))
    assert chosen.keys() == {"fusee", "sentry"}
    assert min(chosen.values()) >= 20


def test_of_two_habits_that_clash_the_better_rewarded_is_kept():
    assert habits_for([UPGRADES[key] for key in ("matchbox", "bullseye", "parachute")]) == {Habit.MIDDLE}
    assert habits_for([UPGRADES[key] for key in ("matchbox", "bullseye", "fusee")]) == {Habit.CHAIN}


def middle_share(events):
    bounces = only(PaddleHit, events)
    return sum(map(is_middle, bounces)) / len(bounces)


def acts(events):
    return len(only(UpgradeActed, events))


@pytest.mark.parametrize(
    ("key", "measure"),
    [
        ("parachute", middle_share),
        ("matchbox", lambda events: -middle_share(events)),
        ("second_wind", lambda events: -len(only(Struck, events))),
        ("rotor", acts),
        ("sentry", acts),
    ],
)
def test_a_person_does_more_of_what_the_build_rewards(key, measure):
    def events_with(habits):
        events = []
        for seed in range(3):
            run = Run.of(Code(seed))
            run.give(UPGRADES[key])
            run.player.world = rounds.start(run.world.round, run.world.paddles)
            (person,) = pilots_for(run, HUMAN, habits)
            for _ in range(30 * 30):
                events += run.step([person.controls(run.world, 1 / 30)], 1 / 30)
        return events

    assert measure(events_with(habits_for([UPGRADES[key]]))) > measure(events_with(NO_HABITS))
