"""These tests cover the autopilot, and the figures that a simulated round gives."""

from random import Random
from statistics import median_high

import pytest

from arkanoid.game.modes import Trial
from arkanoid.game.modes.codes import Code
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.runs import simulate_run
from arkanoid.game.pilots.simulate import play_round, play_round_with, simulate
from arkanoid.game.pilots.skills import EXPERT, NOVICE, SKILLS
from arkanoid.game.state.events import RoundCleared
from arkanoid.game.state.field import PADDLE_SPEED
from arkanoid.packs.load import builtin_pack, load_pack
from tests.game.cheats import CHEATS
from tests.game.scenes import LBREAKOUT_SETS, check_balls, only, scene, step, trial


def test_keys_alone_clear_every_round_of_the_campaign_in_good_time():
    pack = builtin_pack()
    results = simulate(pack, seed=1)
    seconds = sorted(result.game_seconds for result in results)
    assert [result.name for result in results if result.cleared] == [level.name for level in pack.levels]
    assert median_high(seconds) < 150
    assert max(seconds) < 360
    assert simulate(pack, only_round=5, seed=1) == [results[4]]


@pytest.mark.parametrize("dt", [1 / 240, 0.1, 0.25])
@pytest.mark.parametrize("number", [4, 21, 33])
def test_it_clears_rounds_at_any_step(dt, number):
    assert play_round(Trial.start(builtin_pack(), first_round=number), dt, watch=check_balls).cleared


def test_it_is_no_faster_than_keys():
    world = scene("RRRRR ..2..")
    pilot = Autopilot()
    events = []
    while not world.life.stopped:
        events += step(world, pilot.controls(world, 1 / 60), 1 / 60)
        assert abs(world.paddles[0].x - world.paddles[0].prev_x) <= PADDLE_SPEED / 60 + 1e-9
    assert only(RoundCleared, events)


def ten_trials():
    """Return ten fresh rounds. Luck lets a cheat win one round in four, so it takes many to tell."""
    return [Trial.start(builtin_pack(), first_round=number, seed=77) for number in range(1, 48, 5)]


def test_skill_pays_and_no_cheat_beats_honest_play():
    scores = {}
    for name, skill in SKILLS.items():
        scores[name] = sum(play_round(match, 1 / 30, skill).score for match in ten_trials())
    assert scores["perfect"] > scores["human"] > scores["aimless"]
    assert scores["expert"] > scores["human"] > scores["novice"]
    for name, make_cheat in CHEATS.items():
        score = sum(play_round_with(match, [make_cheat(77)], 1 / 30).score for match in ten_trials())
        assert score < scores["perfect"], name


@pytest.mark.parametrize("paddle_count", [1, 2])
def test_a_person_plays_alike_from_the_same_seed(paddle_count):
    manner = {"only_round": 14, "dt": 1 / 30, "skill": NOVICE, "paddle_count": paddle_count}
    [result] = simulate(builtin_pack(), seed=3, **manner)
    assert result.cleared
    assert simulate(builtin_pack(), seed=3, **manner) == [result]
    assert simulate(builtin_pack(), seed=4, **manner) != [result]


def test_with_limited_lives_a_game_ends_at_its_last_life():
    *earlier, last = results = simulate(builtin_pack(), dt=1 / 30, skill=NOVICE, limit_lives=True)
    assert all(result.cleared for result in earlier)
    assert not last.cleared
    spares = sum(result.charms.count("spare") for result in results)
    assert 3 <= sum(result.lives_lost for result in results) <= 3 + spares


def test_with_limited_lives_a_run_is_won_or_lost():
    lost = simulate_run(Code.of(1), tier=12, dt=1 / 30, skill=NOVICE, limit_lives=True)
    assert not lost.won
    assert not lost.rounds[-1].cleared
    assert simulate_run(Code.of(1), dt=1 / 30, skill=EXPERT, limit_lives=True).won


def test_a_result_tells_whether_its_round_dragged():
    result = play_round(trial("?=R" + " ===" * 17), 1 / 30)
    assert result.helped
    assert result.tail_seconds == 0
    assert 40 < result.quiet_seconds <= result.game_seconds

    result = play_round(trial("RRRRRRRRRRRRR RRRRRRRRRRRRR", charms="." * 13 + " " + "C" * 13), 1 / 30)
    assert not result.helped
    assert 0 < result.tail_seconds < result.game_seconds
    assert set(result.charms) == {"coin"}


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
        result = play_round(Trial.start(pack, first_round=number), 1 / 60, watch=check_balls)
        assert result.cleared, f"{pack.name} {number}"
