"""Two paddles on one field. They start at x = 312 and x = 624."""

import pytest

from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import NORMAL
from arkanoid.game.modes import Trial
from arkanoid.game.pilots.simulate import play_round
from arkanoid.game.state.effects import Charm
from arkanoid.game.state.events import BrickBroken, BrickHit, CharmCaught, LifeLost, PaddleHit, Served, ShotsFired
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Controls
from arkanoid.packs.load import builtin_pack
from tests.game.scenes import FIRE, IDLE, check_balls, effects, give, only, run, run_until, scene, step, throw

OPEN = "R............"


def owners(kind, events):
    return [event.owner for event in only(kind, events)]


def test_each_has_its_own_controls_and_ball_and_they_pass_through_each_other():
    world = scene(OPEN, paddles=2)
    events = step(world, [Controls(target_x=500), Controls(target_x=100, fire=True)], 1 / 60)
    assert [paddle.x for paddle in world.paddles] == [500, 100]
    assert owners(Served, events) == [1]
    assert [(ball.held, ball.x > 300) for ball in world.balls] == [(True, True), (False, False)]


def test_a_charm_is_for_the_paddle_that_caught_it():
    world = scene(OPEN, paddles=2)
    throw(world, 300, 600, (1, -0.4))
    for x, key in ((312, "reach"), (624, "rivets"), (624, "rust")):
        world.charms.append(Charm(x, PADDLE_TOP, x, PADDLE_TOP, CHARMS[key]))
    assert owners(CharmCaught, run(world, 1 / 60)) == [0, 1, 1]
    assert owners(ShotsFired, step(world, Controls(target_x=100, fire=True), 1 / 60)) == [1]
    assert [(paddle.x, paddle.width) for paddle in world.paddles] == [
        (100, NORMAL.paddle_width * 1.3),
        (624, NORMAL.paddle_width),
    ]
    give(world, "unwind", owner=0)
    assert "rust" in effects(world, owner=1)


def test_a_ball_belongs_to_the_paddle_that_bounced_it_and_takes_on_its_traits():
    world = scene("RRRRRRRRRRRRR 3333333333333", paddles=2)
    give(world, "ember", owner=1)
    throw(world, 624, 70, (1, -9), owner=0)
    assert owners(BrickHit, run_until(world, BrickHit)) == [0]
    throw(world, 624, 600, (1, 9), owner=0)
    events = run_until(world, BrickBroken)
    assert owners(PaddleHit, events) == owners(BrickBroken, events) == [1]
    assert not only(BrickHit, events)


def test_shots_and_blasts_are_credited_to_whoever_set_them_off():
    world = scene("R......R.R... .......*.....", paddles=2)
    throw(world, 20, 600, (1, -0.4))
    give(world, "rivets", owner=1)
    events = step(world, [IDLE, FIRE], 1 / 60) + run(world, 1)
    assert owners(BrickBroken, events) == [1, 1, 1]


def test_where_they_overlap_the_nearer_one_bounces_the_ball():
    world = scene(OPEN, paddles=2)
    throw(world, 322, 630, (1, 9))
    assert owners(PaddleHit, run_until(world, PaddleHit, [Controls(target_x=300), Controls(target_x=330)])) == [1]


def test_what_acts_on_the_field_serves_both():
    world = scene(OPEN, paddles=2)
    give(world, "net", "haste", owner=1)
    ball = throw(world, 50, 600, (1, 5), owner=0)
    run(world, 0.4)
    assert ball.dy < 0
    assert world.ball_speed > NORMAL.serve_speed


def test_the_boss_can_hit_either():
    world = scene(".", boss="warden", paddles=2)
    world.boss.rest = 0.0
    throw(world, 300, 211, (1, 10))
    run_until(world, LifeLost, [Controls(target_x=50), Controls(target_x=343)], seconds=2)


@pytest.mark.parametrize("number", [4, 33])
def test_two_pilots_clear_a_round_together(number):
    events = []

    def watch(world):
        check_balls(world)
        events.extend(world.events)

    assert play_round(Trial.start(builtin_pack(), first_round=number, paddle_count=2), 1 / 30, watch=watch).cleared
    assert set(owners(PaddleHit, events)) == {0, 1}
