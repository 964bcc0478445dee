"""What holds for every boss."""

from dataclasses import replace
from math import cos, dist, sin
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from arkanoid.game import rounds
from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.difficulties import DIFFICULTIES, EASY
from arkanoid.game.modes import Campaign, Trial
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.simulate import play_round
from arkanoid.game.pilots.skills import HUMAN, PERFECT
from arkanoid.game.state import events
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.status import Aid
from arkanoid.game.state.world import Target
from arkanoid.game.systems.enemies.attacks import LEAST_NOTICE_SECONDS
from arkanoid.game.systems.enemies.bosses import HIT_POINTS
from arkanoid.packs.load import load_pack
from arkanoid.store.plain import from_plain, to_plain
from arkanoid.store.store import Store
from tests.game.scenes import give, only, points_in, run, run_until, scene, step, throw
from tests.store.newest import newest_game

TOWER = Path(__file__).parents[2] / "levels" / "tower"
pytestmark = pytest.mark.parametrize("key", BOSSES)


def pack_with(key):
    """Return a pack of one level: the campaign's fight with this boss."""
    return load_pack(next(TOWER.glob(f"*-{key}.toml")))


def about_to_attack(key, health=18, **details):
    """Return a world whose boss has just aimed an attack at a ball that will land at x = 134."""
    world = scene(".", boss=key, **details)
    world.boss.health = health
    world.boss.rest = 0.0
    throw(world, 100, 300, (1, 10))
    assert only(events.BossWarned, run(world, 1 / 60))
    return world


@pytest.mark.parametrize("paddles", [1, 2])
def test_a_fight_has_three_phases_keeps_within_reach_and_pays_for_damage_alone(key, paddles):
    world = scene(".", boss=key, paddles=paddles)
    happened = []
    reach = BOSSES[key].reach
    pilots = [Autopilot(owner=owner) for owner in range(paddles)]
    while world.boss.health and world.time < 600:
        if world.life.stopped:
            rounds.serve(world)
        happened += run(world, 1 / 60, [pilot.controls(world, 1 / 60) for pilot in pilots])
        for x, y, radius, _ in world.boss.discs:
            assert reach.left - 1 < x - radius
            assert x + radius < reach.right + 1
            assert reach.top - 1 < y - radius
            assert y + radius < reach.bottom + 1
    endings = (events.BossEnraged, events.BossDefeated, events.RoundCleared)
    assert [len(only(kind, happened)) for kind in endings] == [2, 1, 1]
    hits = only(events.BossHit, happened)
    relays = only(events.Relayed, happened)
    assert points_in(hits) >= (18 - len(only(events.Chimed, happened))) * HIT_POINTS  # a chime scores nothing
    assert len(relays) <= len(hits) * (paddles - 1)  # each relay needs a hit before it
    assert points_in(happened) == points_in([*hits, *relays, *only(events.RoundCleared, happened)])


@pytest.mark.parametrize("dt", [1 / 60, 0.1])
def test_the_autopilot_wins_in_its_level(key, dt):
    assert play_round(Trial.start(pack_with(key), seed=1), dt).game_seconds < 180


def test_it_can_be_beaten_on_easy_without_the_spring(key):
    result = play_round(
        Trial.start(pack_with(key), seed=1, difficulty=EASY), 1 / 30, replace(HUMAN, eagerness=0, rewind_chance=0)
    )
    assert result.cleared
    assert result.lives_lost < EASY.lives


def test_it_can_be_beaten_behind_a_wall_of_iron(key):
    pack = replace(pack_with(key), levels=(scene(".......... " * 20 + "==========", boss=key).round.level,))
    assert play_round(Trial.start(pack, seed=1), 0.1).cleared


@pytest.mark.parametrize(("difficulty", "phase"), [("easy", 0), ("normal", 1), ("hard", 2), ("easy", 2)])
def test_keys_can_dodge_every_attack_and_still_reach_a_ball_at_top_speed(key, difficulty, phase):
    world = scene(".", boss=key, floor=4, difficulty=DIFFICULTIES[difficulty], seed=phase)
    pilot = Autopilot(phase, replace(PERFECT, strikes=False))
    boss = world.boss
    for _ in range(90 * 60):
        boss.health = boss.max_health * (3 - phase) // 3
        world.life.pace = 1.0
        assert not only(events.LifeLost, step(world, pilot.controls(world, 1 / 60), 1 / 60))
    assert boss.attacks_made > 7


@pytest.mark.parametrize("health", [18, 12, 6])
def test_an_attack_is_signalled_comes_after_the_bounce_and_spares_the_gap(key, health):
    for dodges in (False, True):
        world = about_to_attack(key, health)
        attack = world.boss.attack
        run_until(world, events.PaddleHit, Controls(target_x=134))
        assert attack.seconds > 0.5
        assert world.time + attack.seconds >= LEAST_NOTICE_SECONDS
        happened = run(world, 0.9, Controls(target_x=attack.gap if dodges else attack.lanes[0]))
        assert bool(only(events.LifeLost, happened)) != dodges
        assert world.boss.attack is None


def test_the_first_attack_is_aimed_where_the_ball_will_land(key):
    world = about_to_attack(key)
    _distance, x = world.balls[0].landing(world.ball_radius)
    assert world.boss.attack.lanes[0] == pytest.approx(x)


def test_an_attack_is_called_off_if_a_ball_would_land_with_it(key):
    world = about_to_attack(key)
    run(world, 0.5)
    throw(world, 100, 300, (1, 10))
    run(world, 1 / 60)
    assert world.boss.attack is None


def test_an_attack_is_called_off_if_a_later_ball_would_land_too_far_from_the_gap(key):
    for x, goes_on in ((160, True), (860, False)):
        world = about_to_attack(key)
        world.boss.attack.seconds = 0.05
        throw(world, x, 310, (1, 100))
        run(world, 1 / 60)
        assert bool(world.boss.attack) == goes_on


@pytest.mark.parametrize("charms", [["rust"], ["standstill"], ["reach"] * 3])
def test_an_attack_is_called_off_by_charms_that_would_make_it_unfair(key, charms):
    world = about_to_attack(key)
    give(world, *charms)
    run(world, 1 / 60)
    assert world.boss.attack is None


def test_damage_outlasts_a_lost_life_and_the_attack_does_not(key):
    world = about_to_attack(key, 6)
    run_until(world, events.LifeLost, Controls(target_x=800))
    rounds.serve(world)
    assert (world.boss.health, world.boss.attack) == (6, None)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.floats(0, 12), st.integers(0, 5), st.floats(0, 0.9), st.floats(0.1, 6.2), st.sampled_from([1 / 240, 0.05]))
def test_a_ball_that_is_put_inside_it_gets_out(key, age, which, depth, angle, dt):
    world = scene(".", boss=key)
    world.grid.clock = age
    run(world, 1 / 60)
    disc = world.boss.discs[which % len(world.boss.discs)]
    ball = throw(world, disc.x + depth * disc.radius, disc.y, (sin(angle), cos(angle)))
    run(world, 0.25, dt=dt)
    assert all(dist((ball.x, ball.y), (disc.x, disc.y)) > disc.radius for disc in world.boss.discs)


def test_a_ball_pinned_against_iron_stays_out_of_it_and_rebounds_only_so_often(key):
    world = scene(".........=........ " * 18, boss=key)
    y = world.boss.discs[0].y
    throw(world, 468 - world.ball_radius, y, (1, 1))
    assert 0 < len(run(world, 0.5)) < 200


def test_a_copy_and_a_saved_boss_fight_on_alike(key):
    world = about_to_attack(key, 6)
    run(world, 0.55, Controls(target_x=134))
    copy = world.copy()
    loaded = world.copy()
    loaded.targets = [from_plain(json.decode(json.encode(to_plain(world.boss))), Target)]
    loaded.boss = loaded.targets[0]
    played = [run(each, 3, Controls(target_x=250)) for each in (world, copy, loaded)]
    assert played[0]
    assert played[0] == played[1] == played[2]
    assert world == copy == loaded


def test_a_fight_goes_on_alike_from_a_file_and_an_attack_can_be_rewound(key, tmp_path):
    match = Campaign.start(pack_with(key), seed=2)
    pilot = Autopilot(2, replace(PERFECT, strikes=False))
    while not (match.world.time > 6 and (attack := match.world.boss.attack) and 0 < attack.seconds < 0.1):
        match.step([pilot.controls(match.world, 1 / 60)], 1 / 60)
        match.world.paddles[0].spring.charge = 1.0
    store = Store(tmp_path)
    store.save_game(match)
    store.flush()
    loaded = newest_game(Store(tmp_path))
    hit_at = match.world.boss.age
    for each in (match, loaded):
        while each.phase is Phase.PLAYING:
            each.step([Controls(target_x=attack.lanes[0])], 1 / 60)
        assert each.phase is Phase.MISSED
        while each.phase is not Phase.PLAYING:
            each.step([Controls(fire=each.phase_time > 0.1)], 1 / 60)
    assert match.world == loaded.world
    assert match.world.boss.age < hit_at - 1
    assert match.player.lives == match.difficulty.lives


def test_a_press_does_not_skip_its_death(key):
    match = Campaign.start(replace(pack_with(key), levels=pack_with(key).levels * 2))
    match.world.boss.health = 0
    while match.phase is not Phase.CLEARED:
        match.step([Controls()], 0.1)
    for n in range(28):
        match.step([Controls(fire=bool(n % 2))], 0.1)
    assert match.phase is Phase.CLEARED


def test_twin_shots_damage_once_and_lent_guns_stay(key):
    world = scene(".", boss=key)
    give(world, "net", "standstill")
    throw(world, 20, 600, (1, -0.4))
    world.aid.level = Aid.GUNS
    world.aid.dry_seconds = 31.0
    world.paddles[0].width = 40
    happened = run_until(world, events.BossHit, Controls(target_x=world.boss.x)) + run(world, 0.3)
    assert (len(only(events.BossHit, happened)), world.aid.level) == (1, Aid.GUNS)
