import pytest

from arkanoid.game import rounds
from arkanoid.game.kinds.bosses.warden import LEAST_NOTICE_SECONDS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.state.events import (
    BeamFired,
    BossDefeated,
    BossEnraged,
    BossFired,
    BossHit,
    BossWarned,
    LifeLost,
    PaddleHit,
    RoundCleared,
)
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.world import Help
from tests.game.scenes import (
    FIRE,
    give,
    only,
    run,
    run_until,
    scene,
    step,
    throw,
)


def about_to_attack(health=18):
    """The ball is falling from the boss's depth, to land at x = 343."""
    world = scene(".", boss="warden")
    world.boss.health, world.boss.rest = health, 0.0
    throw(world, 300, 211, (1, 10))
    assert only(BossWarned, run(world, 1 / 60))
    return world


def test_the_fight_has_three_phases_and_ends_the_round():
    world, pilot, events = scene(".", boss="warden"), Autopilot(), []
    while not world.stopped:
        events += run(world, 1 / 60, pilot.controls(world, 1 / 60))
    assert [len(only(kind, events)) for kind in (BossHit, BossEnraged, BossDefeated, RoundCleared)] == [18, 2, 1, 1]
    assert only(BossFired, events) and only(BeamFired, events)
    assert all(hit.points >= 600 and hit.link for hit in only(BossHit, events))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("phase", [0, 1, 2])
def test_keys_can_dodge_every_attack_and_still_reach_a_ball_at_top_speed(difficulty, phase):
    world = scene(".", boss="warden", floor=4, difficulty=DIFFICULTIES[difficulty], seed=phase)
    pilot, boss = Autopilot(phase), world.boss
    for _ in range(180 * 60):
        boss.health, world.pace = boss.max_health * (3 - phase) // 3, 1.0
        assert not only(LifeLost, step(world, pilot.controls(world, 1 / 60), 1 / 60))
    assert boss.attacks > 20


@pytest.mark.parametrize("health", [18, 12, 6])
def test_a_paddle_that_stays_put_returns_the_ball_and_is_then_hit(health):
    world = about_to_attack(health)
    events = run_until(world, LifeLost, Controls(target_x=343))
    assert only(PaddleHit, events)
    assert LEAST_NOTICE_SECONDS <= world.time < 2


def test_an_attack_shows_before_it_comes():
    volley, beam = about_to_attack(), about_to_attack(12)
    run(volley, 0.2)
    assert 0 < volley.boss.charge < 1 and not volley.boss.shots
    run_until(volley, BossFired)
    assert len(volley.boss.shots) == 3
    assert [(beam.lit, beam.warning > 1) for beam in beam.boss.beams] == [(False, True)]


def test_an_attack_is_called_off_if_the_ball_would_land_with_it():
    world = about_to_attack(12)
    run(world, 0.6)
    throw(world, 300, 211, (1, 10))
    run(world, 1 / 60)
    assert not world.boss.beams


def test_a_frozen_paddle_is_not_attacked():
    world = about_to_attack(12)
    give(world, "rust")
    run(world, 1 / 60)
    assert not world.boss.beams


def test_damage_outlasts_a_lost_life_and_the_attack_does_not():
    world = about_to_attack(6)
    run_until(world, LifeLost, Controls(target_x=343))
    rounds.serve(world)
    assert (world.boss.health, world.boss.shots, world.boss.blow_in) == (6, [], None)


def test_a_ball_that_the_boss_glides_into_gets_away():
    world = scene(".", boss="warden")
    world.boss.health = 3
    ball = throw(world, world.boss.x + 128, 70, (-1, 9))
    run(world, 0.2)
    assert world.boss.health == 2 and (abs(ball.x - world.boss.x) > 120 or abs(ball.y - world.boss.y) > 70)


def test_a_ball_pinned_between_the_boss_and_a_brick_rebounds_only_so_often():
    world = scene(".......=..... " * 9, boss="warden")
    throw(world, 504 - world.ball_radius, 130, (1, 1))
    world.boss.x = 384
    assert 0 < len(run(world, 0.5)) < 200


def test_lent_guns_are_not_withdrawn_by_their_own_hits():
    world = scene(".", boss="warden")
    throw(world, 20, 600, (1, -0.4))
    world.help, world.dry_seconds = Help.GUNS, 30.0
    assert len(only(BossHit, run(world, 2.2))) >= 3
    assert world.help is Help.GUNS and world.dry_seconds > 32


def test_twin_rivets_wound_once():
    world = scene(".", boss="warden")
    throw(world, 20, 600, (1, -0.4))
    give(world, "rivets")
    events = step(world, FIRE, 1 / 60) + run(world, 0.55)
    assert (len(only(BossHit, events)), world.rivets) == (1, [])
