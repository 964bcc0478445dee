"""How pests hatch, move and are destroyed."""

import pytest

from arkanoid.game.kinds.bricks import NEST
from arkanoid.game.kinds.difficulties import HARD
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.state.events import BrickBroken, LifeLost, PestBroken, PestHatched
from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.enemies.pests import Pest
from arkanoid.game.systems.paddles import hold
from tests.game.scenes import IDLE, give, only, pests, points_in, run, run_until, scene, step, throw

OPEN = "R............"


def watch(world, seconds, dt=1 / 30):
    """Step with the ball kept on the paddle, and no aid."""
    world.life.serving = False
    events = []
    for _ in range(round(seconds / dt)):
        hold(world, world.balls[0])
        world.aid.dry_seconds = 0.0
        events += step(world, IDLE, dt)
    return events


def add_pest(world, key, x, y, side=1.0):
    pest = Pest(x, y, x, y, PESTS[key], side)
    world.targets.append(pest)
    return pest


def nests(world):
    return [cell for cell, brick in enumerate(world.grid.cells) if brick and brick.kind is NEST]


@pytest.mark.parametrize("key", PESTS)
def test_each_nest_hatches_three_which_get_past_any_wall_and_leave(key):
    world = scene("N=.=N =====", pest=key)
    hatched = only(PestHatched, watch(world, 75))
    assert sorted((event.x, event.y) for event in hatched) == [world.grid.centre(cell) for cell in (0, 0, 0, 4, 4, 4)]
    assert {event.kind.key for event in hatched} == {key}
    assert not pests(world)


def test_a_nest_in_a_level_that_names_no_pest_hatches_the_floor_s_own():
    assert [only(PestHatched, watch(scene("N", floor=n), 6))[0].kind.key for n in (1, 2, 3, 4)] == list(PESTS)


@pytest.mark.parametrize(
    "drawing, cells", [("R" * 30, [5, 15, 25]), ("3RR*R=", [2]), ("*2=", [1]), ("*=?", []), ("NRRRRRRRRRRR", [0])]
)
def test_a_level_that_names_a_pest_and_has_no_nest_is_given_some(drawing, cells):
    assert [nests(scene(drawing, pest="moth", seed=seed)) for seed in (1, 2)] == [cells, cells]
    assert len(nests(scene(drawing))) == drawing.count("N")


def test_a_nest_and_its_pests_are_worth_the_same_whenever_it_is_broken():
    def worth(seconds):
        world = scene("N....")
        watch(world, seconds)
        destroy(world, 0, world.grid.cells[0], 0)
        for pest in pests(world):
            pest.hit(world, 0, 0, 0)
        assert len(only(BrickBroken, world.events)) == 1
        return points_in(world.events), len(only(PestBroken, world.events))

    assert (worth(1), worth(11)) == ((250, 0), (250, 2))


def test_each_kind_moves_in_its_own_manner_at_any_frame_rate():
    def place_after(key, dt):
        world = scene(OPEN)
        pest = add_pest(world, key, 150, 100)
        watch(world, 4, dt)
        return pest.x, pest.y

    assert len({place_after(key, 1 / 60) for key in PESTS}) == 4
    for key in PESTS:
        assert place_after(key, 1 / 240) == pytest.approx(place_after(key, 1 / 60), abs=8)


@pytest.mark.parametrize("dt", [1 / 60, 0.25])
def test_a_ball_breaks_a_pest_and_is_deflected(dt):
    world = scene(OPEN, difficulty=HARD)
    add_pest(world, "mouse", 310, 200)
    ball = throw(world, 300, 300, (1, -9))
    assert only(PestBroken, run(world, 0.25, dt=dt))
    assert ball.dy > 0


def test_near_the_paddle_a_pest_never_knocks_the_ball_down():
    world = scene(OPEN)
    add_pest(world, "mouse", 310, 540)
    ball = throw(world, 300, 630, (1, -9))
    run_until(world, PestBroken)
    assert ball.dy < 0


def test_shots_and_the_paddle_break_pests_and_come_to_no_harm():
    world = scene(OPEN)
    throw(world, 100, 500, (1, -9))
    give(world, "rivets")
    add_pest(world, "mouse", WIDTH / 2 + 56, 400)
    add_pest(world, "mouse", WIDTH / 2, PADDLE_TOP - 10)
    events = run(world, 0.5)
    assert len(only(PestBroken, events)) == 2
    assert not only(LifeLost, events)
