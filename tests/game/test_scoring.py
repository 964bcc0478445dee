"""Chains, the tally, medals, restarts and lessons."""

import pytest

from arkanoid.game.kinds.medals import par_of
from arkanoid.game.modes import Campaign, Practice, Solo
from arkanoid.game.modes.lessons import Lesson, lesson_due, lessons_done
from arkanoid.game.modes.match import HURRY_SECONDS, Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.state.events import BrickBroken, ChainEnded, ChainRaised, RewindBegan, RoundCleared, Struck
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.tally import CHAIN_SECONDS, LINKS_PER_MULTIPLE, MOST_MULTIPLIER, Medal
from arkanoid.game.systems.bricks import damage_brick, destroy
from arkanoid.packs.load import builtin_pack
from arkanoid.store.store import Store
from tests.game.scenes import FIRE, IDLE, give, level, only, run, scene
from tests.game.test_match import PACK, break_first_brick, catch, clear_round, lose_life, until

WALL = "R" * 50 + " " + "R" * 50


def break_bricks(world, cells):
    world.events = []
    for cell in cells:
        destroy(world, cell, world.grid.cells[cell], 0)
    return world.events


def test_a_chain_raises_the_multiplier_step_by_step_to_its_top():
    events = break_bricks(scene(WALL), range(99))
    broken = only(BrickBroken, events)
    assert [event.link for event in broken] == list(range(1, 100))
    assert [broken[n].points for n in (0, LINKS_PER_MULTIPLE - 1, -1)] == [50, 100, 50 * MOST_MULTIPLIER]
    assert [event.multiplier for event in only(ChainRaised, events)] == list(range(2, MOST_MULTIPLIER + 1))


@pytest.mark.parametrize("symbol, kept", [("3", True), ("J", False), ("=", False)])
def test_a_chain_runs_out_unless_a_hit_does_lasting_damage(symbol, kept):
    world = scene(f"RRR{symbol}R ===== ")
    give(world, "net")
    break_bricks(world, range(3))
    run(world, CHAIN_SECONDS - 0.1)
    assert 0 < world.chain.warmth < 0.25
    damage_brick(world, 3, world.grid.cells[3], 0)
    assert [event.links for event in only(ChainEnded, run(world, 0.6))] == ([] if kept else [3])
    assert (world.chain.links, world.chain.best) == (3 if kept else 0, 3)


def cleared(late=0.0, chain=100, misses=0):
    """Clear a round so many seconds after par, and return the event with its tally."""
    world = scene(WALL)
    break_bricks(world, range(100))
    world.timing.real_seconds = par_of(world.round).seconds + late
    world.chain.best = chain
    world.progress.misses = misses
    return only(RoundCleared, run(world, 0.01, dt=0.01))[0]


def test_each_line_of_the_tally_earns_a_medal_and_points():
    best = cleared(late=-10)
    assert best.medals == set(Medal)
    assert best.points == sum(line.points for line in best.tally)
    for medal, worse in {"time": cleared(), "chain": cleared(-10, chain=9), "clean": cleared(-10, misses=1)}.items():
        assert best.medals - worse.medals == {medal}
        assert worse.points < best.points


def test_an_empty_level_pays_nothing():
    assert only(RoundCleared, run(scene("."), 1 / 60))[0].points == 0


def test_a_fresh_press_ends_the_tally_but_not_at_once():
    match = Campaign.start(Pack("test", "Test", (level("."), level("R"))))
    until(match, Phase.CLEARED)
    for controls, seconds in ((FIRE, 0.1), (FIRE, HURRY_SECONDS), (IDLE, 0.1)):
        match.step([controls], seconds)
        assert match.phase is Phase.CLEARED
    match.step([FIRE], 0.1)
    assert match.world.round.number == 2


@pytest.mark.parametrize("mode, timed, reached", [(Campaign, True, 2), (Solo, True, 1), (Practice, False, 1)])
def test_who_files_medals_and_times(tmp_path, mode, timed, reached):
    store = Store(tmp_path)
    match = mode.start(PACK)
    (first,) = only(RoundCleared, clear_round(match))
    assert match.file_round(store, first) == (timed, first.medals if timed else set(), ())
    assert match.file_round(store, first) == (False, set(), ())
    store.flush()
    store = Store(tmp_path)
    assert (bool(store.medals(PACK, "normal", 1)), store.medals(PACK, "hard", 1)) == (timed, set())
    assert store.reached(PACK) == reached


def test_medals_add_up_over_tries_and_copies_of_the_game_and_follow_their_level(tmp_path):
    stores = Store(tmp_path), Store(tmp_path)
    for store, medal in zip(stores, Medal, strict=False):
        store.record_medals(PACK, "easy", 1, frozenset({medal}))
        store.flush()
    turned = Pack(PACK.key, PACK.name, PACK.levels[::-1])
    assert [Store(tmp_path).medals(turned, "easy", n) for n in (1, 2)] == [set(), {Medal.TIME, Medal.CHAIN}]


def test_a_restart_takes_back_what_the_round_gave_and_not_what_it_took():
    match = Campaign.start(PACK)
    clear_round(match)
    score = match.player.score
    fresh = match.world.grid.cells.copy()
    break_first_brick(match)
    catch(match, "spare")
    match.restart_round()
    assert (match.player.score, match.player.lives, match.world.grid.cells) == (score, 3, fresh)
    assert score
    lose_life(match)
    match.restart_round()
    assert (match.player.lives, match.world.round.number) == (2, 2)
    assert (match.world.timing.real_seconds, match.world.progress.misses) == (0, 0)


def test_a_restart_does_not_bring_back_the_score_that_a_continue_cost():
    match = Campaign.start(PACK)
    clear_round(match)
    for _ in range(3):
        lose_life(match)
    assert not match.can_restart
    match.continue_game()
    match.restart_round()
    assert (match.player.score, match.player.lives) == (0, 3)


def test_a_round_on_its_own_can_be_tried_again_even_when_it_is_lost():
    match = Solo.start(PACK)
    for _ in range(3):
        lose_life(match)
    match.restart_round()
    assert (match.phase, match.player.lives) == (Phase.INTRO, 3)


def test_lessons_come_one_at_a_time_leave_when_done_and_are_remembered(tmp_path):
    store = Store(tmp_path)
    match = Campaign.start(builtin_pack("station"))
    pilot = Autopilot()
    shown = []
    for _ in range(120 * 30):
        shown.append(lesson_due(match, store.lessons))
        store.record_lessons(lessons_done(match.step([pilot.controls(match.world, 1 / 30)], 1 / 30), shown[-1]))
    assert list(dict.fromkeys(shown)) == [None, Lesson.AIM, Lesson.CHAIN, Lesson.CHIME, Lesson.STRIKE]
    assert shown[-1] is None
    match.phase = Phase.MISSED
    assert lesson_due(match, store.lessons) is Lesson.REWIND
    store.record_lessons(lessons_done([RewindBegan(0, 0)], Lesson.REWIND))
    store.flush()
    assert Store(tmp_path).lessons == {Lesson.AIM, Lesson.CHAIN, Lesson.CHIME, Lesson.STRIKE, Lesson.REWIND}
    assert not lessons_done([Struck(0, 0, 0, -1)], Lesson.AIM)
