"""Bricks that slide, turn, swing, fall and open, and how the ball fares among them. Also bells."""

import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.game import rounds
from arkanoid.game.kinds.difficulties import NORMAL
from arkanoid.game.modes import Trial
from arkanoid.game.pilots.simulate import play_round
from arkanoid.game.state import events
from arkanoid.game.state.field import GRID_DEPTH, WIDTH
from arkanoid.game.state.levels.level import Pack, Round
from arkanoid.game.state.paddle import Controls
from arkanoid.game.systems.bricks import damage_brick, destroy
from arkanoid.game.systems.foresight import predict_path
from arkanoid.game.systems.movement.clockwork import step_clockwork
from tests.game.machines import BUSY, machines
from tests.game.scenes import (
    IDLE,
    check_balls,
    count_bricks_to_break,
    give,
    only,
    pests,
    run,
    run_until,
    scene,
    step,
    throw,
)

ROW = "." * 13
SPARE = "3" + "." * 12  # so that the round goes on
STEPS = [1 / 240, 1 / 60, 0.25]


def moving(world):
    """Return the cells of the moving bricks."""
    return [slot.cell for slot in world.grid.slots if world.grid.cells[slot.cell]]


def destroy_cell(world, cell):
    destroy(world, cell, world.grid.cells[cell], 0)


def crowd(world, count, chance):
    """Throw up to so many balls from random free places, and add a net to keep them in."""
    world.balls = []
    grid = world.grid
    radius = world.ball_radius
    for _ in range(count):
        x, y = chance.uniform(radius, WIDTH - radius), chance.uniform(radius, GRID_DEPTH)
        if not (grid.blocks(x, y, radius) or any(grid.slots_at(x, y, radius))):
            throw(world, x, y, (1, 1), alone=False).head(chance.uniform(-1, 1), chance.uniform(-1, 1))
    give(world, "net")


@pytest.mark.parametrize(
    ("clockwork", "seconds", "place"),
    [
        ("a: slide right 2 down 1 every 8", 2, (612, 84, 0)),
        ("a: slide right 2 every 8", 4, (468, 60, 0)),
        ("a: slide left 2 every 8 rest 2", 1, (468, 60, 0)),
        ("a: slide left 2 every 8 late 4", 4, (324, 60, 0)),
        ("a: hub 7 5, turn right every 8", 1, (516, 108, 90)),
        ("a: hub 7 5, turn left every 4 ticking", 0.75, (420, 108, -90)),
        ("a: swing 30 every 4", 0.5, (498, 60 * math.cos(math.pi / 6), -30)),
        ("cart: slide right 1 every 4 \n a: on cart, hub 7 5, turn right every 8", 1, (588, 108, 90)),
        ("wheel: hub 7 5, turn right every 8 \n a: on wheel, upright", 1, (516, 108, 0)),
        ('big: hub 3 9, ring "." radius 4, turn right \n a: ring "." radius 2, driven by big', 1, (468, 60, -90)),
    ],
)
@pytest.mark.parametrize("dt", STEPS)
def test_a_motion_follows_from_the_time(clockwork, seconds, place, dt):
    world = scene(f"{ROW} {ROW} ......R......", groups=f"{ROW} {ROW} ......a......", clockwork=clockwork)
    give(world, "net")
    world.balls[0].idle = -10
    run(world, seconds, dt=dt)
    x, y, angle = world.grid.place(*moving(world))
    assert (x, y, math.degrees(angle)) == pytest.approx(place, abs=1e-6)


def test_rings_and_spokes_are_bricks_like_any_other():
    world = scene(ROW, clockwork='w: hub 7 8, ring "R.=" times 4 charms "+", spokes "2N" count 3 radius 4, turn right')
    assert (len(moving(world)), world.grid.remaining) == (14, 10)
    x, y = world.grid.centre(moving(world)[0])
    throw(world, x + 10, y + 25, (0.2, -1))
    assert [charm.kind.key for charm in only(events.CharmDropped, run_until(world, events.BrickBroken))] == ["reach"]
    assert world.grid.remaining == 9


def test_a_standstill_stops_the_clockwork():
    world = scene("R", groups="a", clockwork="a: slide down 9")
    give(world, "standstill")
    run(world, 1)
    assert world.grid.centre(*moving(world)) == (468, 12)


def test_a_moving_brick_pushes_a_ball_no_farther_than_it_must():
    column = " ".join(["..=.........."] * 8)
    world = scene(f"{SPARE} {column}", groups=f"{ROW} {column.replace('=', 'a')}", clockwork="a: slide right 4 every 8")
    world.grid.clock = 1.0  # when it moves fastest
    face = world.grid.centre(moving(world)[0])[0] + world.grid.cell_width / 2
    ball = throw(world, face + world.ball_radius + 0.1, 100, (0.11, 1))
    run(world, 1 / 60)
    face = world.grid.centre(moving(world)[0])[0] + world.grid.cell_width / 2
    assert ball.x == pytest.approx(face + world.ball_radius, abs=1e-3)


def test_a_slanted_brick_pushes_a_ball_straight_out_of_its_face():
    world = scene(SPARE, clockwork='a: hub 7 8, ring "=" radius 4 angle 135, slide right 4 every 8')
    world.grid.clock = 1.0  # when it moves fastest
    x, y, angle = world.grid.place(*moving(world))
    nx, ny = math.sin(angle), -math.cos(angle)
    clear = world.grid.cell_height / 2 + world.ball_radius + 0.1
    ball = throw(world, x + nx * clear, y + ny * clear, (nx, ny))
    start = ball.x, ball.y
    step_clockwork(world, 1 / 60)
    pushed = math.dist(start, (ball.x, ball.y))
    assert pushed > 1
    assert (ball.x, ball.y) == pytest.approx((start[0] + nx * pushed, start[1] + ny * pushed))


def test_a_turned_brick_turns_the_rebound():
    world = scene(ROW, clockwork='a: hub 7 10, ring "3" radius 4 angle 200')
    x, y = world.grid.centre(*moving(world))
    ball = throw(world, x - 10, y + 100, (math.sin(0.11), -math.cos(0.11)))
    run_until(world, events.BrickHit)
    assert math.degrees(math.atan2(-ball.dx, ball.dy)) == pytest.approx(40 - math.degrees(0.11))


@pytest.mark.parametrize("dt", STEPS)
def test_a_brick_bats_the_ball_and_takes_one_hit_for_it(dt):
    column = " ".join(["..3.........."] * 8)
    world = scene(column, groups=column.replace("3", "a"), clockwork="a: slide right 4 every 8 late -2")
    ball = throw(world, 144 + 216 + 15, 40, (0.11, 1))
    assert len(only(events.BrickHit, run(world, 0.5, dt=dt))) == 1
    assert ball.dx > 0.5


@pytest.mark.parametrize("dt", STEPS)
def test_a_ball_squirts_out_of_a_closing_gap(dt):
    column = " ".join([ROW] * 4 + ["..=.........."] * 6)
    world = scene(f"{SPARE} {column}", groups=f"{ROW} {column.replace('=', 'a')}", clockwork="a: slide left 2 every 4")
    run(world, 0.7, dt=0.1)
    ball = throw(world, 12, 220, (1, 0.4))
    assert not only(events.ShutterMoved, run(world, 0.5, dt=dt))
    assert ball.y > 264 or ball.y < 120


@pytest.mark.parametrize("dt", STEPS)
@pytest.mark.parametrize(("piston", "left"), [("=", 1), ("J", 0)])
def test_with_no_way_out_the_brick_gives_way(dt, piston, left):
    world = scene(f"=====3....... o.{piston}.......... =====........", groups=f"{ROW} ..a.......... {ROW}",
                  clockwork="a: slide left 2 every 4")  # fmt: skip
    give(world, "dull")
    happened = run(world, 2, dt=dt)
    assert len(moving(world)) == left
    assert bool(only(events.ShutterMoved, happened)) == bool(left)
    assert all(24 < ball.y < 48 for ball in world.balls if ball.x < 360)
    assert not world.grid.folded


@pytest.mark.parametrize(("late", "through"), [(0, False), (2, True)])
def test_a_shutter_lets_a_ball_through_while_it_is_open(late, through):
    world = scene(f"{SPARE} {ROW} {ROW} {'=' * 13} {ROW} ......o......", groups=f"{ROW} {ROW} {ROW} {'a' * 13}",
                  clockwork=f"a: shutter late {late}")  # fmt: skip
    run(world, 0.3)
    assert (world.balls[0].y < 72) == through
    assert len(only(events.ShutterMoved, run(world, 0.8))) == 1


def test_a_shutter_waits_for_a_ball_that_is_in_it():
    world = scene(f"{ROW} {ROW} {ROW} {'R' * 13}", groups=f"{ROW} {ROW} {ROW} {'a' * 13}", clockwork="a: shutter")
    world.grid.clock = 1.99
    ball = throw(world, 468, 90, (0.2, -1))
    run(world, 0.15)
    assert ball.y < 60
    assert world.grid.remaining == 13


def weight(below, hangs="hangs from 2 1"):
    """Return a world with a weight of two iron bricks, above the rows given."""
    return scene(f"3RR.......... .==.......... {ROW} {below}", groups=f"{ROW} .aa..........", clockwork=f"a: {hangs}")


@pytest.mark.parametrize("dt", STEPS)
def test_a_weight_destroys_what_is_under_it_and_spares_the_paddle(dt):
    world = weight("R3#R......... R2RR.........")
    world.paddles[0].place(140, world.paddles[0].y)
    destroy_cell(world, 1)
    happened = run(world, 2, dt=dt)
    assert [brick.kind.key for brick in world.grid.cells if brick] == ["brass"] + ["garnet"] * 5
    assert [GRID_DEPTH < event.y < GRID_DEPTH + 20 for event in only(events.WeightLanded, happened)] == [True]
    assert world.chain.best == 4
    assert not only(events.LifeLost, happened)


def test_a_weight_waits_for_its_last_hanger_and_bursts_on_iron():
    world = weight("..=.......... .RR..........", "hangs from 2 1, hangs from 3 1")
    destroy_cell(world, 1)
    assert not only(events.WeightLanded, run(world, 1))
    destroy_cell(world, 2)
    run_until(world, events.WeightLanded)
    assert not moving(world)
    assert world.grid.remaining == 3


def test_a_weight_never_drives_a_ball_down():
    world = weight(ROW)
    destroy_cell(world, 1)
    ball = throw(world, 100, 300, (0.11, -1))
    run_until(world, events.BrickBroken)
    assert ball.dy < 0


def test_a_weight_rides_on_its_hanger_and_falls_from_where_it_is():
    world = scene("3R........... .=...........", groups=".a........... .b...........",
                  clockwork="a: slide right 5 every 4 \n b: hangs from 2 1")  # fmt: skip
    run(world, 1)
    destroy_cell(world, moving(world)[0])
    assert only(events.WeightLanded, run(world, 1.6))[0].x == pytest.approx(108 + 360)


def test_each_ring_of_a_bell_breaks_glass_farther_off():
    world = scene("R1.=U1111.... 3...........1", groups=f".....aaaa.... {ROW}", clockwork="a: slide down 0.1")
    left = []
    for _ in range(3):
        damage_brick(world, 4, world.grid.cells[4], 0)
        run(world, 0.5)
        left.append(len(moving(world)))
    assert left == [3, 2, 2]
    assert world.grid.remaining == 6


def test_powder_takes_what_is_beside_it_now():
    world = scene("R.....RRR...3 *R........... ......R.R....", groups=f"{ROW} aa...........",
                  clockwork="a: slide right 7 every 16 rest 6")  # fmt: skip
    world.grid.clock = 5
    destroy_cell(world, moving(world)[0])
    run(world, 0.3)
    assert [cell for cell, brick in enumerate(world.grid.cells) if brick] == [0, 12]


def test_ivy_grows_into_the_gaps_of_its_own_ring_and_wax_heals():
    world = scene(ROW, clockwork='a: hub 7 8, ring "+.....H....." radius 5, turn right')
    destroy_cell(world, moving(world)[0])
    world.balls[0].idle = -10
    run(world, 4.1)
    assert [world.grid.cells[cell].hits_left for cell in moving(world)] == [1, 2, 1]
    assert not any(world.grid.cells[: world.grid.fixed_cells])


def test_a_moving_nest_hatches_where_it_is():
    world = scene("N............", groups="a............", clockwork="a: slide right 12 every 4")
    throw(world, 400, 600, (1, -1))
    world.hatching.seconds_left = 0.5
    run_until(world, events.PestHatched)
    assert pests(world)[0].x == pytest.approx(world.grid.centre(*moving(world))[0], abs=3)
    assert pests(world)[0].x > 400


@pytest.mark.parametrize("dt", STEPS)
def test_shots_hit_moving_bricks_and_an_ember_ploughs_them(dt):
    world = scene(SPARE, clockwork='a: hub 7 8, ring "3" times 16 radius 6, turn right')
    give(world, "rivets", "net")
    throw(world, 20, 600, (0.11, 1))
    assert len(only(events.BrickHit, run(world, 0.5, dt=dt))) == 2
    give(world, "ember")
    ball = throw(world, 468, 180, (0.11, 1))
    run(world, 0.5, dt=dt)
    assert ball.y > 340
    assert len(moving(world)) < 16


def test_foresight_leads_a_moving_brick():
    world = scene(f"{ROW} R............", groups=f"{ROW} a............", clockwork="a: slide right 12 every 16")
    world.grid.clock = 1
    aims = [(dx / 20, -math.sqrt(1 - (dx / 20) ** 2)) for dx in range(-15, 16) if dx]
    good = [aim for aim in aims if next(predict_path(world, 468, 600, *aim, 900)).useful]
    assert good
    assert all(dx > -0.3 for dx, _ in good)
    throw(world, 468, 600, good[len(good) // 2])
    assert only(events.RoundCleared, run(world, 2))


@pytest.mark.parametrize("dt", [1 / 60, 0.1])
def test_the_pilot_clears_a_busy_round(dt):
    result = play_round(Trial.start(Pack("busy", "Busy", (BUSY,))), dt)
    assert result.cleared
    assert result.game_seconds < 240


@settings(max_examples=60)
@given(machines(), st.floats(0.004, 0.25), st.integers(0, 99))
def test_no_ball_is_ever_inside_a_brick_or_lost_in_the_clockwork(level, dt, seed):
    world = rounds.start(Round(level, 1, 4, NORMAL, seed), rounds.new_paddles(1))
    crowd(world, 10, random.Random(seed))
    for _ in range(min(round(4 / dt), 100)):
        before = len(world.balls)
        happened = step(world, Controls(fire=True), dt)
        check_balls(world)
        assert world.life.stopped or len(world.balls) + len(only(events.BallLost, happened)) >= before
        assert all(math.isclose(math.hypot(ball.dx, ball.dy), 1) and ball.dx and ball.dy for ball in world.balls)
    assert world.grid.remaining == count_bricks_to_break(world)


@settings(max_examples=30)
@given(st.floats(0.004, 0.25), st.integers(1, 16), st.integers(0, 99))
def test_no_ball_is_carried_through_a_wall(dt, beats, seed):
    """Iron beats against an iron floor, which has a stone ring turning under it."""
    rows = [SPARE, *[ROW] * 3, "..=====......", *[ROW] * 4, "=" * 13]
    clockwork = f"""
        a: slide down 6 right 3 every {beats}
        b: hub 10 8, spokes "==" count 3, turn left every {2 * beats} ticking
        c: hub 4 17, ring "#" times 14 radius 5, turn right every {beats}
    """
    world = scene(" ".join(rows), groups=" ".join([ROW] * 4 + ["..aaaaa......"]), clockwork=clockwork)
    crowd(world, 14, random.Random(seed))

    def rooms():
        return [(ball.y < 216, math.dist((ball.x, ball.y), (252, 396)) < 120) for ball in world.balls]

    first = rooms()
    for _ in range(min(round(3 / dt), 100)):
        step(world, IDLE, dt)
        check_balls(world)
        assert world.life.stopped or rooms() == first


@settings(max_examples=10)
@given(machines(), st.integers(0, 99))
def test_a_copy_goes_on_exactly_as_the_world_does(level, seed):
    world = rounds.start(Round(level, 1, 1, NORMAL, seed), rounds.new_paddles(1))
    crowd(world, 6, random.Random(seed))
    run(world, 1, dt=0.1)
    twin = world.copy()
    assert run(world, 2, dt=0.1) == run(twin, 2, dt=0.1)
    assert twin == world
