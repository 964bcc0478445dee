"""The faults that players of brick games report most, each at short and long steps."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game import rounds
from arkanoid.game.kinds import bricks
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.difficulties import HARD
from arkanoid.game.state.bodies import FLATTEST, STEEPEST
from arkanoid.game.state.events import (
    BallLost,
    BrickBroken,
    BrickHit,
    LifeLost,
    PaddleHit,
    RoundCleared,
    WallHit,
)
from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_SPEED, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Controls
from tests.game.scenes import FIRE, effects, give, only, run, run_until, scene, step, throw

steps = pytest.mark.parametrize("dt", [1 / 240, 1 / 60, 0.1, 0.25])
OPEN = "R............"


def at_top_speed(drawing, **details):
    world = scene(drawing, difficulty=HARD, **details)
    give(world, "haste")
    return world


@steps
@pytest.mark.parametrize("miss", [0, 1e-9, -1e-9, 0.5, -0.5, 6, -6])
def test_a_ball_never_passes_between_diagonal_bricks(dt, miss):
    world = at_top_speed("""
        R....=.......
        ......=......
        .............
    """)
    ball = throw(world, 6 * 72 - 60 + miss, 24 + 60, (1, -1))
    run(world, 0.25, dt=dt)
    assert ball.dx < 0 < ball.dy
    assert ball.x < 6 * 72
    assert ball.y > 24


@steps
@pytest.mark.parametrize("miss", [0, 1e-9, -1e-9, 2, -2])
def test_a_ball_never_passes_through_a_corner(dt, miss):
    world = at_top_speed("""
        R............
        ......2......
    """)
    throw(world, 6 * 72 - 9 - 80 + miss, 48 + 9 + 80, (1, -1))
    assert len(only(BrickHit, run(world, 0.25, dt=dt))) == 1


@steps
@pytest.mark.parametrize("off_seam", [0, 1e-9, 3, -3])
def test_a_seam_gives_one_rebound_and_one_hit(dt, off_seam):
    world = at_top_speed(".....RG......")
    ball = throw(world, 6 * 72 + off_seam - 20, 24 + 9 + 100, (1, -5))
    dx, dy = ball.dx, ball.dy
    (broken,) = only(BrickBroken, run(world, 0.25, dt=dt))
    assert (ball.dx, ball.dy) == (dx, -dy)
    if abs(off_seam) > 1:
        assert broken.kind is (bricks.MOSS if off_seam > 0 else bricks.GARNET)


@steps
def test_an_upright_seam_is_as_flat_as_a_brick(dt):
    world = at_top_speed("""
        R............
        .............
        .......2.....
        .......2.....
    """)
    ball = throw(world, 7 * 72 - 9 - 100, 72 + 50, (2, -1))
    assert len(only(BrickHit, run(world, 0.25, dt=dt))) == 1
    assert ball.dx < 0
    assert ball.dy < 0


@steps
def test_a_hit_counts_at_the_face_of_the_brick(dt):
    world = at_top_speed("============R")
    ball = throw(world, 100, 131, (3, -4))
    run(world, 0.25, dt=dt)
    assert ball.y == pytest.approx(24 + 9 + (world.ball_speed * world.time * 0.8 - 98))


@steps
def test_a_ball_never_sinks_into_the_paddle(dt):
    world = at_top_speed(OPEN)
    ball = throw(world, WIDTH / 2 - 10, PADDLE_TOP - 60, (1, 5))
    (hit,) = only(PaddleHit, run(world, 0.25, dt=dt))
    assert hit.y == PADDLE_TOP - world.ball_radius
    assert ball.dy < 0
    assert ball.y < hit.y


@steps
@pytest.mark.parametrize("depth", [-3, 5, 12, 22])
@pytest.mark.parametrize("wall", [0, WIDTH])
def test_the_paddle_never_squeezes_a_ball_through_a_wall(dt, depth, wall):
    world = scene(OPEN)
    ball = throw(world, abs(wall - 11), PADDLE_TOP + depth, (wall - 1, abs(wall - 1)))
    events = run(world, dt, Controls(target_x=wall), dt)
    assert not PADDLE_TOP - 9 < ball.y < PADDLE_TOP + PADDLE_HEIGHT + 9
    assert bool(only(PaddleHit, events)) == (depth <= PADDLE_HEIGHT / 2)


def test_a_flick_of_the_mouse_through_a_ball_saves_it():
    world = scene(OPEN)
    throw(world, 150, PADDLE_TOP, (1, 5))
    assert only(PaddleHit, step(world, Controls(target_x=0), 1 / 60))


def test_the_rebound_follows_the_place_on_the_paddle_and_is_never_vertical():
    angles = []
    for offset in range(-60, 61, 2):
        world = scene(OPEN)
        ball = throw(world, WIDTH / 2 + offset - 1, PADDLE_TOP - 10, (1, 1))
        run_until(world, PaddleHit)
        angles.append(math.degrees(math.atan2(ball.dx, -ball.dy)))
    assert angles == sorted(set(angles))
    assert (angles[0], min(map(abs, angles)), angles[-1]) == pytest.approx((-62, 6, 62))


def test_a_ball_is_never_left_vertical_or_nearly_horizontal():
    world = scene(
        """
        R............
        =============
        .@.@.@.@.@.@.
        ....o...o....
        """,
        pest="mouse",
    )
    for _ in range(3000):
        give(world, "net", "wobble")
        run(world, 1 / 60)
        assert all(STEEPEST - 1e-9 <= ball.angle <= FLATTEST + 1e-9 for ball in world.balls)


@steps
def test_the_last_brick_ends_the_round_once(dt):
    world = scene(
        """
        =.....R.....=
        ......o......
        """,
        heading=(1, -5),
    )
    (cleared,) = only(RoundCleared, run(world, 3, dt=dt))
    assert cleared.number == 1


@pytest.mark.parametrize("rate", [4, 10, 30, 144, 240])
def test_the_game_runs_no_faster_at_any_frame_rate(rate):
    def after_a_second(dt):
        world = scene(OPEN)
        ball = throw(world, 500, 200, (1, -1))
        world.life.ceiling_touched = True
        give(world, "net")
        run(world, 1, Controls(move=0.25), dt)
        return ball.x, ball.y, world.paddles[0].x, effects(world)["net"]

    assert after_a_second(1 / rate) == pytest.approx(after_a_second(1 / 60))


def test_keys_move_the_paddle_no_faster_than_its_speed():
    world = scene(OPEN)
    step(world, Controls(move=50), 0.1)
    assert world.paddles[0].x == pytest.approx(WIDTH / 2 + PADDLE_SPEED * 0.1)
    assert world.paddles[0].prev_x == WIDTH / 2


def test_keys_outrun_the_fastest_and_flattest_ball():
    world = at_top_speed(OPEN, floor=4)
    world.life.pace = 1.0
    assert world.ball_speed * math.sin(FLATTEST) < PADDLE_SPEED


def test_a_ball_waits_on_the_paddle_until_fire_or_three_seconds():
    fired = scene(OPEN)
    waited = scene(OPEN)
    step(fired, FIRE, 0)
    run(waited, 2.9, Controls(target_x=100))
    assert not fired.life.serving
    assert waited.life.serving
    assert abs(waited.balls[0].x - 100) < waited.paddles[0].width / 2
    run(waited, 0.2)
    assert not waited.life.serving


def test_only_the_last_ball_costs_a_life():
    world = scene(OPEN)
    throw(world, 50, 600, (1, 5))
    throw(world, 50, 300, (1, 5), alone=False)
    assert not only(LifeLost, run_until(world, BallLost))
    assert only(LifeLost, run_until(world, BallLost))


def test_the_ball_speeds_up_in_play_and_starts_slow_again():
    world = scene(OPEN)
    throw(world, 300, 50, (1, -5))
    run_until(world, WallHit)
    after_ceiling = world.ball_speed
    throw(world, 456, 600, (1, 5))
    run_until(world, PaddleHit)
    assert world.round.difficulty.serve_speed < after_ceiling < world.ball_speed < world.round.difficulty.top_speed
    rounds.serve(world)
    assert world.ball_speed == world.round.difficulty.serve_speed


@pytest.mark.parametrize("columns, rows", [(1, 1), (13, 18), (14, 18), (64, 2), (3, 64), (64, 64)])
def test_the_ball_fits_a_gap_of_one_cell(columns, rows):
    world = scene(" ".join(["R" * columns] * rows))
    assert 2 * world.ball_radius < min(world.grid.cell_width, world.grid.cell_height)
    assert world.ball_radius <= 9


@given(st.integers(1, 64), st.integers(1, 64), st.randoms(use_true_random=True), st.floats(0.004, 0.25))
def test_no_ball_is_ever_outside_the_field_or_inside_a_brick(columns, rows, random, dt):
    symbols = "".join(BRICKS.by_symbol) + "+" * 6 + "." * random.randrange(80)
    drawing = " ".join("".join(random.choices(symbols, k=columns)) for _ in range(rows))
    world = at_top_speed(
        drawing,
        pest="beetle",
        boss="warden" if random.random() < 0.3 else "",
        paddles=random.choice([1, 2]),
        seed=random.getrandbits(32),
    )
    give(world, "net", "pearls", "pearls", random.choice(["ember", "powder", "wobble", "rivets", "resin"]))
    for _ in range(20):
        run(world, 0.25, Controls(target_x=random.uniform(-50, WIDTH + 50), fire=True), dt)
    assert world.grid.remaining == sum(1 for brick in world.grid.cells if brick and brick.hits_left)
