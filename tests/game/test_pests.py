import pytest

from arkanoid.game.kinds.difficulties import HARD
from arkanoid.game.kinds.pests import PESTS
from arkanoid.game.state.events import PestBroken, GateOpened, LifeLost
from arkanoid.game.state.field import GATES_X, PADDLE_TOP, WIDTH
from arkanoid.game.systems.pests import CORE, MOST_PESTS, Pest
from arkanoid.game.systems.paddles import hold
from tests.game.scenes import (
    FIRE,
    IDLE,
    pests,
    give,
    only,
    run,
    run_until,
    scene,
    step,
    throw,
)

OPEN = "R............"


def watch(world, seconds, dt=1 / 30):
    """Step with the ball kept on the paddle, yielding each step's events."""
    world.serving = False
    for _ in range(round(seconds / dt)):
        hold(world, world.balls[0])
        yield step(world, IDLE, dt)


def place(world, x, y, side=1.0):
    world.targets.append(pest := Pest(x, y, x, y, PESTS[world.round.level.pest], side))
    return pest


def test_pests_come_through_open_gates_three_at_most():
    world = scene("R............ ............. =============", pest="drifter")
    seen, opened = 0, []
    for events in watch(world, 45):
        opened += only(GateOpened, events)
        if len(pests(world)) > seen:
            seen += 1
            assert world.gates.gaps[GATES_X.index(opened[-1].x)] == 1
            assert pests(world)[-1].x == opened[-1].x
    assert seen == len(opened) == MOST_PESTS and world.gates.gaps == [0, 0]


def test_a_bricked_up_gate_stays_shut():
    assert not any(only(GateOpened, events) for events in watch(scene("RRRRRRRRRRRRR", pest="drifter"), 16))


@pytest.mark.parametrize("key", PESTS)
@pytest.mark.parametrize("side", [-1.0, 1.0])
def test_every_kind_finds_its_way_out_of_a_cup_and_along_a_corridor(key, side):
    world = scene(
        """
        .............
        .............
        .X...X.......
        .XXXXX.......
        .............
        XXXXXXXXX.XXR
        """,
        pest=key,
    )
    world.gates.timer.stop()
    pest = place(world, GATES_X[0], 0, side)
    for _ in watch(world, 60):
        assert not world.grid.blocks(pest.x, pest.y, CORE) and 0 < pest.x < WIDTH
    assert pest.y > PADDLE_TOP - 20 and not pests(world)


def test_each_kind_moves_in_its_own_manner_at_any_frame_rate():
    def place_after(key, dt):
        world = scene(OPEN, pest=key)
        pest = place(world, 150, 100)
        list(watch(world, 4, dt))
        return pest.x, pest.y

    assert len({place_after(key, 1 / 60) for key in PESTS}) == 4
    for key in PESTS:
        assert place_after(key, 1 / 240) == pytest.approx(place_after(key, 1 / 60), abs=8)


@pytest.mark.parametrize("dt", [1 / 60, 0.25])
def test_a_ball_destroys_an_pest_and_is_deflected(dt):
    world = scene(OPEN, pest="darter", difficulty=HARD)
    give(world, "fast")
    place(world, 310, 200)
    ball = throw(world, 300, 300, (1, -9))
    assert [event.points for event in only(PestBroken, run(world, 0.25, dt=dt))] == [100]
    assert ball.dy > 0


def test_near_the_paddle_an_pest_never_knocks_the_ball_down():
    world = scene(OPEN, pest="darter")
    place(world, 310, 540)
    ball = throw(world, 300, 630, (1, -9))
    run_until(world, PestBroken)
    assert ball.dy < 0


def test_the_laser_and_the_paddle_destroy_pests_and_come_to_no_harm():
    world = scene(OPEN, pest="darter")
    throw(world, 100, 500, (1, -9))
    give(world, "laser")
    place(world, WIDTH / 2 + 42, 400)
    place(world, WIDTH / 2, PADDLE_TOP - 20)
    events = run(world, 0.5, FIRE)
    assert len(only(PestBroken, events)) == 2 and not only(LifeLost, events)
