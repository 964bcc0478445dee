"""What two paddles share in co-op, and what each has alone. They start at x = 312 and x = 624."""

from collections import Counter

import pytest

from arkanoid.game.kinds.charms import COIN
from arkanoid.game.modes import Campaign, Trial
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.simulate import play_round
from arkanoid.game.state.effects import Charm
from arkanoid.game.state.events import AimBegan, BrickHit, CharmCaught, PaddleHit, Relayed, Struck
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.paddle import Controls, PaddleStats
from arkanoid.game.systems.spring import SLOW_TEMPO
from arkanoid.packs.load import builtin_pack
from arkanoid.store.saves.saved_game import SavedGame
from tests.game.scenes import FIRE, IDLE, give, level, only, run, run_until, scene, step, throw
from tests.store.games import BUSY

WALL = "RRRRRRRRRRRRR"
DT = 1 / 60


def drop_on(world, ball, owner):
    """Drop a ball onto a paddle, and return the events."""
    ball.place(world.paddles[owner].x, PADDLE_TOP - 20)
    ball.head(1, 9)
    return run(world, 0.1)


def until(match, phase, controls=(IDLE, IDLE)):
    for _ in range(600):
        if match.phase is phase:
            return
        match.step(controls, DT)
    raise AssertionError(f"stuck in {match.phase}")


@pytest.mark.parametrize("charms", [(), ("resin",)])
def test_a_relay_pays_once_for_damage_done_and_charges_both_springs(charms):
    world = scene(WALL, paddles=2)
    give(world, *charms, owner=1)
    ball = throw(world, 300, 40, (1, -9))
    run(world, 0.1)
    before = [paddle.spring.charge for paddle in world.paddles]
    [relay] = only(Relayed, drop_on(world, ball, 1))
    assert (relay.owner, relay.points, relay.link) == (1, 100, 2)
    assert all(paddle.spring.charge > was + 0.07 for paddle, was in zip(world.paddles, before, strict=True))
    assert [paddle.stats for paddle in world.paddles] == [PaddleStats(bricks=1), PaddleStats(bounces=1, relays=1)]
    step(world, [IDLE, FIRE], DT)
    assert not only(Relayed, drop_on(world, ball, 0) + drop_on(world, ball, 1))


def test_no_relay_comes_of_ones_own_ball_or_of_a_brick_that_cannot_break():
    world = scene("R############ #############", paddles=2)
    ball = throw(world, 300, 70, (1, -9))
    run_until(world, BrickHit)
    assert not only(Relayed, drop_on(world, ball, 1))
    world = scene(WALL, paddles=2)
    ball = throw(world, 300, 40, (1, -9))
    assert not only(Relayed, run(world, 0.1) + drop_on(world, ball, 0))


def test_a_tie_favours_neither():
    world = scene(WALL, paddles=2)
    takers = Counter()
    for _ in range(200):
        throw(world, 50, PADDLE_TOP - 10, (1, 9))
        world.charms.append(Charm(50, PADDLE_TOP, 50, PADDLE_TOP, COIN))
        takers.update((type(event), event.owner) for event in step(world, Controls(target_x=0), DT))
    assert all(75 < takers[kind, owner] < 125 for kind in (PaddleHit, CharmCaught) for owner in (0, 1))


@pytest.mark.parametrize("owner", [0, 1])
def test_a_lone_ball_is_aimed_by_its_owner_if_both_ask_and_else_by_either(owner):
    for asking, aimer in (((0, 1), owner), ((1 - owner,), 1 - owner)):
        world = scene(WALL, paddles=2)
        throw(world, 300, 500, (1, -1), owner=owner)
        events = run(world, 0.3, [FIRE if each in asking else IDLE for each in (0, 1)])
        assert [event.owner for event in only(AimBegan, events)] == [aimer]


def test_both_aim_their_own_at_once_and_a_strike_does_not_jolt_the_other():
    world = scene(WALL, paddles=2)
    balls = [throw(world, 300, 400, (1, -1)), throw(world, 600, 500, (1, -1), alone=False, owner=1)]
    run(world, 0.4, FIRE)
    assert [ball.aimed_by for ball in balls] == [0, 1]
    assert only(Struck, step(world, [IDLE, FIRE], DT))
    assert (world.timing.tempo, balls[1].aimed_by) == (SLOW_TEMPO, 1)


@pytest.mark.parametrize(
    ("charges", "presser", "left"), [((1, 0.5), 1, (0, 0.5)), ((0.5, 1), 0, (0.5, 0)), ((1, 1), 1, (0.9, 0))]
)
def test_either_rewinds_a_miss_and_one_spring_pays_even_across_a_save(charges, presser, left):
    match = Campaign.start(Pack("test", "Test", (level(WALL),)), paddle_count=2)
    until(match, Phase.PLAYING)
    for paddle, charge in zip(match.world.paddles, charges, strict=True):
        paddle.spring.charge = charge
    throw(match.world, 20, 600, (1, 9))
    until(match, Phase.MISSED)
    until(match, Phase.REWINDING, [FIRE if each == presser else IDLE for each in (0, 1)])
    match = SavedGame.read(SavedGame.of(match, "a", 1.0).content).load()
    until(match, Phase.PLAYING)
    assert tuple(paddle.spring.charge for paddle in match.world.paddles) == left
    assert match.player.lives == 3


def test_stats_add_up_over_rounds_and_a_restart_takes_its_own_back():
    match = Campaign.start(Pack("test", "Test", (level(WALL),) * 2), paddle_count=2)
    for ending in (match.skip_round, match.restart_round, lambda: None):
        until(match, Phase.PLAYING)
        throw(match.world, 300, 34, (1, -9), owner=1)
        match.step([IDLE, IDLE], DT)
        ending()
    assert match.player.stats == [PaddleStats(), PaddleStats(bricks=2)]


def test_a_pairs_game_resumes_exactly_and_has_its_own_save_and_table():
    match = Campaign.start(BUSY, paddle_count=2)
    pilots = [Autopilot(owner, owner=owner) for owner in (0, 1)]
    match.names = ["Ada", "Бен"]
    copy = None
    for tick in range(600):
        if tick == 400:
            saved = SavedGame.read(SavedGame.of(match, "a", 1.0).content)
            copy = saved.load()
        controls = [pilot.controls(match.world, DT) for pilot in pilots]
        events = match.step(controls, DT)
        assert not copy or copy.step(controls, DT) == events
    assert copy.players == match.players
    assert copy.names == match.names
    assert any(stats.relays for stats in match.player.stats)
    alone = Campaign.start(BUSY)
    assert saved.is_same_mode(match)
    assert not saved.is_same_mode(alone)
    assert match.table != alone.table


def test_pilots_mostly_bounce_each_others_balls():
    trial = Trial.start(builtin_pack(), first_round=2, paddle_count=2)
    assert play_round(trial, 1 / 30).cleared
    assert all(2 * stats.relays > stats.bounces > 0 for stats in trial.player.stats)
