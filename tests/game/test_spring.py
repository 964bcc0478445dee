"""The spring: how it charges, how aiming slows time, and what a strike does."""

import math

import pytest

from arkanoid.game.state.bodies import FLATTEST, STRIKE_SPEED
from arkanoid.game.state.events import AimBegan, BallLost, BrickBroken, BrickHit, Served, SpringFull, Struck, WallHit
from arkanoid.game.state.field import PADDLE_SPEED, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.spring import STRIKE_COST, hand_direction
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.foresight import predict_path
from arkanoid.game.systems.moves.aim import HAND_SPEED, HAND_START
from arkanoid.game.systems.spring import FREEZE_SECONDS, SLOW_TEMPO, STRIKE_POWER
from tests.game.scenes import FIRE, IDLE, give, only, run, run_until, scene, step, throw

OPEN = "R............"
steps = pytest.mark.parametrize("dt", [1 / 240, 1 / 60, 0.1])


def flying(drawing=OPEN, charge=1.0, **details):
    """Return a world with a ball in flight and a spring that is charged so far."""
    world = scene(drawing, **details)
    world.paddles[0].spring.charge = charge
    throw(world, 400, 560, (1, -1))
    return world


def strike(world, x, y, degrees):
    """Aim, move the ball to a point, and strike with the clock hand at this angle."""
    run_until(world, AimBegan, FIRE)
    world.balls[0].place(x, y)
    world.paddles[0].spring.hand = math.radians(degrees)
    return step(world, IDLE, 0)


@steps
def test_holding_slows_the_world_but_not_the_paddle_or_the_clock(dt):
    world = flying()
    run(world, 0.4, FIRE, dt)
    ball = world.balls[0]
    paddle = world.paddles[0]
    hand = world.paddles[0].spring.hand
    place = (ball.x, ball.y)
    x = paddle.x
    run(world, 0.2, Controls(move=1, fire=True), dt)
    assert math.dist(place, (ball.x, ball.y)) == pytest.approx(0.2 * SLOW_TEMPO * world.ball_speed)
    assert (paddle.x - x, paddle.spring.hand - hand) == pytest.approx((0.2 * PADDLE_SPEED, 0.2 * HAND_SPEED))
    assert world.timing.real_seconds == pytest.approx(0.6)
    assert paddle.spring.charge == pytest.approx(1 - STRIKE_COST)


@steps
def test_letting_go_strikes_along_the_hand_after_a_moment_s_stop(dt):
    world = flying()
    run(world, 0.7, FIRE, dt)
    ball = world.balls[0]
    hand = world.paddles[0].spring.hand
    place = ball.x, ball.y
    assert hand > HAND_START
    assert only(Struck, step(world, IDLE, FREEZE_SECONDS))
    assert ((ball.dx, ball.dy), (ball.x, ball.y)) == (hand_direction(hand), pytest.approx(place))
    run(world, 0.1, dt=dt)
    assert math.dist(place, (ball.x, ball.y)) == pytest.approx(0.1 * STRIKE_SPEED * world.ball_speed)


@pytest.mark.parametrize("charge, seconds", [(1.0, 0.1), (0.3, 1.0)])
def test_a_tap_or_a_spring_that_is_run_down_changes_nothing(charge, seconds):
    world = flying(charge=charge)
    untouched = flying(charge=charge)
    for each in (world, untouched):
        each.chain.links = 1
        each.chain.seconds = 9.0
    for _ in range(3):
        assert run(world, seconds / 3, FIRE) + run(world, 0.05) == run(untouched, seconds / 3) + run(untouched, 0.05)
    assert world == untouched


def test_a_press_that_serves_is_used_up():
    events = run(scene(OPEN), 1, FIRE)
    assert only(Served, events)
    assert not only(AimBegan, events)


def test_held_for_ever_it_strikes_once_straight_up():
    world = flying()
    (struck,) = only(Struck, run(world, 4.5, FIRE))
    assert struck.dy == pytest.approx(-1, abs=1e-3)
    assert world.timing.tempo == 1


def test_a_strike_tunnels_through_tough_bricks_and_rebounds_from_the_last():
    world = flying("R.3.. " + "..3.. " * 5)
    strike(world, WIDTH / 2, 300, 0)
    assert len(only(BrickBroken, run(world, 0.5))) == STRIKE_POWER
    assert (world.balls[0].strike_power, world.balls[0].dy > 0) == (0, True)


@pytest.mark.parametrize("between, broken", [(".", 2), ("=", 1)])
def test_a_strike_leaps_to_a_brick_in_plain_sight(between, broken):
    world = flying(f"R...{between}........ ...R{between}.R...... ....{between}........ ....{between}........")
    world.grid.put(0, None)
    world.grid.put(12, world.grid.cells[16])
    strike(world, WIDTH / 2, 200, 0)
    assert len(only(BrickBroken, run(world, 0.6))) == broken


def test_iron_stops_a_strike():
    world = flying("R.R.. ..=..")
    strike(world, WIDTH / 2, 200, 0)
    assert only(BrickHit, run(world, 0.4))
    assert world.grid.remaining == 2


def test_a_level_strike_leaves_the_wall_at_an_angle_that_makes_headway():
    world = flying()
    strike(world, 400, 300, 90)
    run_until(world, WallHit)
    assert world.balls[0].angle == pytest.approx(FLATTEST)


def test_a_strike_downwards_costs_no_life():
    world = flying()
    strike(world, 50, 500, 180)
    assert not only(BallLost, run(world, 0.6))
    assert world.balls[0].dy < 0


def test_aiming_ends_with_its_ball_and_a_split_aims_only_one():
    world = flying()
    run_until(world, AimBegan, FIRE)
    give(world, "pearls")
    (aimed,) = [ball for ball in world.balls if ball.aimed_by is not None]
    aimed.place(20, 695)
    aimed.dy = abs(aimed.dy)
    assert not only(Struck, run(world, 1, FIRE) + run(world, 0.1))
    assert world.timing.tempo == 1


def test_two_paddles_aim_a_ball_each():
    world = flying(paddles=2)
    throw(world, 300, 400, (1, -1), alone=False)
    run(world, 0.3, FIRE)
    assert [ball.aimed_by for ball in world.balls] == [0, 1]


def test_breaks_charge_the_spring_and_a_chain_charges_it_faster():
    world = flying("R" * 60, charge=0.0)
    charges = [0.0]
    for cell in range(50):
        destroy(world, cell, world.grid.cells[cell], 0)
        charges.append(world.paddles[0].spring.charge)
    assert 0 < charges[1] < charges[20] - charges[19]
    assert charges[-1] == 1
    assert len(only(SpringFull, world.events)) == 1


def test_the_spring_charges_by_itself_ever_faster_as_the_bricks_run_out():
    def charge_gained(left):
        world = flying("R" * 50, charge=0.4)
        for cell in range(left, 50):
            world.grid.put(cell, None)
        run(world, 0.5)
        return world.paddles[0].spring.charge - 0.4

    assert 0 == charge_gained(40) < charge_gained(10) < charge_gained(2)


def test_waiting_gives_one_strike_and_never_a_rewind():
    world = flying("R....... ========", charge=0.0)
    give(world, "net")
    run(world, 8)
    assert world.paddles[0].spring.charge == pytest.approx(STRIKE_COST, abs=0.01)


def test_the_path_that_is_shown_is_the_one_that_is_flown():
    world = scene("R............ .........====")
    ball = throw(world, 700, 400, (1, -1))
    points = list(predict_path(world, ball.x, ball.y, ball.dx, ball.dy, 5000))
    hits = only((WallHit, BrickHit), run(world, 1.5))
    assert (points[0].x, points[0].y) == pytest.approx((hits[0].x, hits[0].y))
    assert isinstance(hits[1], BrickHit)
    assert points[-1].y == pytest.approx(PADDLE_TOP - world.ball_radius)
    assert not any(point.useful for point in points)
