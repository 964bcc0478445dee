"""The charms that play with time: Echo, Encore, Key, Slack, Standstill and Toll."""

import pytest

from arkanoid.game.state.events import BrickBroken, Encored, LifeLost, PaddleHit, PestHatched, SpringFull, Tolled
from arkanoid.game.state.field import BEAT_SECONDS, WIDTH
from arkanoid.game.state.paddle import Controls
from arkanoid.game.systems.bricks import destroy
from tests.game.scenes import give, only, pests, run, run_until, scene, throw

OPEN = "R............"


@pytest.mark.parametrize("dt", [1 / 240, 1 / 60, 0.1])
def test_an_echo_repeats_the_paddle_s_moves_a_second_later(dt):
    world = scene(OPEN)
    give(world, "echo")
    run(world, 0.2, dt=dt)
    run(world, 0.5, Controls(move=0.2), dt)
    x = world.paddles[0].x
    assert world.paddles[0].echo.x == WIDTH / 2
    run(world, 1, Controls(move=-0.2), dt)
    assert world.paddles[0].echo.x == pytest.approx(x)


def test_an_echo_bounces_a_ball_and_goes_with_its_charm():
    world = scene(OPEN)
    give(world, "echo", "resin")
    run(world, 0.1)
    throw(world, WIDTH / 2, 500, (1, 9))
    events = run(world, 0.6, Controls(target_x=0))
    assert only(PaddleHit, events)
    assert not only(LifeLost, events)
    give(world, "unwind")
    run(world, 0.1)
    assert world.paddles[0].echo is None


@pytest.mark.parametrize("drawing", ["R...2. ....o.", "R..RRR ....o."])
def test_an_encore_strikes_once_more_on_the_beat(drawing):
    world = scene(drawing, heading=(1, -8))
    give(world, "encore")
    events = run_until(world, Encored)
    assert world.time == pytest.approx(BEAT_SECONDS, abs=0.02)
    assert only(BrickBroken, events[-1:])
    assert not only(Encored, run(world, 0.8))


def test_a_key_charges_the_spring_full_and_slack_runs_it_down():
    world = scene(OPEN)
    give(world, "key")
    assert only(SpringFull, world.events)
    throw(world, 300, 600, (1, -0.4))
    give(world, "slack", "net")
    run(world, 3)
    assert 0 < world.paddles[0].spring.charge < 0.6


def test_a_standstill_stops_pests_nests_and_the_chain_but_not_the_ball():
    world = scene("NR........... =============")
    give(world, "net")
    ball = throw(world, 800, 600, (1, -0.4))
    run_until(world, PestHatched)
    destroy(world, 1, world.grid.cells[1], 0)
    give(world, "standstill", "net")
    pest = pests(world)[0]
    place = ball.x
    before = pest.x, pest.y, world.hatching.seconds_left, world.chain.warmth
    run(world, 4)
    assert (pest.x, pest.y, world.hatching.seconds_left, world.chain.warmth) == before
    assert ball.x != place


def test_a_toll_breaks_what_is_near_on_the_bar_even_behind_iron():
    world = scene("R.....3...... =============")
    give(world, "toll")
    world.time = 1.95
    throw(world, WIDTH / 2, 70, (1, 1))
    assert [event.kind.key for event in only(BrickBroken, run_until(world, Tolled))] == ["brass"]
    assert not only(Tolled, run(world, 0.8))
