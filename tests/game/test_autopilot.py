from random import Random

import pytest

from arkanoid.game.modes import Trial
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.simulate import fly, play_round, simulate
from arkanoid.game.pilots.skills import SKILLS
from arkanoid.game.state.events import RoundCleared
from arkanoid.game.state.field import PADDLE_SPEED
from arkanoid.packs.load import builtin_pack, load_pack
from tests.game.cheats import CHEATS
from tests.game.scenes import LBREAKOUT_SETS, check_balls, only, scene, step, trial


def test_it_clears_the_campaign_in_good_time():
    pack = builtin_pack()
    results = simulate(pack, seed=1)
    seconds = sorted(result.game_seconds for result in results)
    assert [result.name for result in results if result.cleared] == [level.name for level in pack.levels]
    assert seconds[len(seconds) // 2] < 150 and seconds[-1] < 360
    assert simulate(pack, only_round=5, seed=1) == [results[4]]


@pytest.mark.parametrize("dt", [1 / 240, 0.1, 0.25])
@pytest.mark.parametrize("number", [4, 21, 33])
def test_it_clears_rounds_at_any_step(dt, number):
    assert play_round(Trial.start(builtin_pack(), first_round=number), dt, watch=check_balls).cleared


def test_it_is_no_faster_than_keys():
    world, pilot, events = scene("RRRRR ..2.."), Autopilot(), []
    while not world.life.stopped:
        events += step(world, pilot.controls(world, 1 / 60), 1 / 60)
        assert abs(world.paddles[0].x - world.paddles[0].prev_x) <= PADDLE_SPEED / 60 + 1e-9
    assert only(RoundCleared, events)


def trials():
    """Luck lets a cheat win one round in four, so it takes a good many to tell."""
    return [Trial.start(builtin_pack(), first_round=number, seed=77) for number in range(1, 48, 5)]


def test_skill_pays_and_no_cheat_beats_honest_play():
    scores = {name: sum(play_round(each, 1 / 30, skill).score for each in trials()) for name, skill in SKILLS.items()}
    assert scores["perfect"] > scores["human"] > scores["aimless"]
    for name, cheat in CHEATS.items():
        assert sum(fly(each, [cheat(77)], 1 / 30).score for each in trials()) < scores["perfect"], name


def test_the_figures_of_a_round_that_drags():
    result = play_round(trial("?=R ==="), 1 / 30)
    assert result.helped and result.tail_seconds == 0 and 40 < result.quiet_seconds <= result.game_seconds
    result = play_round(trial("RRRRRRRRRRRRR RRRRRRRRRRRRR", charms="." * 13 + " " + "C" * 13), 1 / 30)
    assert not result.helped and 0 < result.tail_seconds < result.game_seconds and set(result.charms) == {"coin"}


@pytest.mark.parametrize("dt", [0, -1, 1e-9, float("nan"), float("inf")])
def test_a_step_that_would_never_end_is_refused(dt):
    with pytest.raises(ValueError, match="a step must last"):
        simulate(builtin_pack(), dt=dt)


@pytest.mark.skipif(not LBREAKOUT_SETS.is_dir(), reason="Debian's lbreakouthd-data package is not installed")
def test_it_finishes_a_sample_of_the_lbreakout_levels():
    random = Random(0)
    for path in random.sample(sorted(LBREAKOUT_SETS.iterdir()), 20):
        pack = load_pack(path)
        number = random.randint(1, len(pack.levels))
        assert play_round(Trial.start(pack, first_round=number), 1 / 60, watch=check_balls).cleared, (
            f"{pack.name} {number}"
        )
