"""How charms drop, and what each does. Those that bend time are in `test_time_charms.py`."""

from collections import Counter

import pytest

from arkanoid.game import rounds
from arkanoid.game.boards import generate_level
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import EASY, NORMAL
from arkanoid.game.kinds.drops import MOST_FALLING, WEIGHTS, drop, first_floor
from arkanoid.game.state.effects import Charm
from arkanoid.game.state.events import (
    BallCaught,
    BallLost,
    BrickBroken,
    BrickHit,
    CharmCaught,
    Exploded,
    ExtraLife,
    PaddleHit,
    ShotsFired,
    WallHit,
)
from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY
from arkanoid.game.state.paddle import Controls
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.charms import step_active_charms
from arkanoid.game.systems.paddles import hold, paddle_goal
from arkanoid.packs.load import builtin_pack
from tests.game.scenes import FIRE, effects, give, only, points_in, run, run_until, scene, step, throw

OPEN = "R............"
FULL = " ".join(["R" * 64] * 64)


def playing(drawing=OPEN, *keys, **details):
    """Return a world whose ball has a long way to go, and whose paddle has caught these charms."""
    world = scene(drawing, **details)
    throw(world, 300, 600, (1, -0.4))
    give(world, *keys)
    return world


def let_fall(world, key, x=WIDTH / 2, y=PADDLE_TOP - 20):
    charm = Charm(x, y, x, y, CHARMS[key])
    world.charms.append(charm)
    return charm


def break_bricks(world, cells):
    """Destroy some bricks, and return the keys of the charms that are then falling."""
    for cell in cells:
        destroy(world, cell, world.grid.cells[cell], 0)
        drop(world, world.events[-1])
    return [charm.kind.key for charm in world.charms]


@pytest.mark.parametrize("key", CHARMS)
def test_every_kind_drops_from_its_cell_and_is_caught(key):
    world = playing("R.R..", charms=f"..{CHARMS[key].symbol}..")
    assert break_bricks(world, [2]) == [key]
    world.charms[0].y = PADDLE_TOP - 20
    caught = only(CharmCaught, run_until(world, CharmCaught))[0]
    assert (caught.kind.key, caught.points) == (key, CHARMS[key].points)


@pytest.mark.parametrize("floor", [1, 4])
def test_drops_follow_the_floor_s_table(floor):
    world = scene(FULL, floor=floor)
    count = Counter()
    for cell in range(4096):
        count.update(break_bricks(world, [cell]))
        world.charms = []
    weights = {kind.key: weights[floor - 1] for kind, weights in WEIGHTS.items() if weights[floor - 1]}
    assert count.keys() == weights.keys()
    assert count["pearls"] / count.total() == pytest.approx(weights["pearls"] / sum(weights.values()), abs=0.04)


def test_twenty_charms_drop_and_each_floor_adds_a_few():
    new_on_floor = Counter(first_floor(kind) for kind in CHARMS.values())
    assert new_on_floor == {1: 7, 2: 4, 3: 5, 4: 4, None: 11}
    for kind, weights in WEIGHTS.items():
        assert all(weights[first_floor(kind) - 1 :]), f"{kind.key} stops dropping"


def test_no_level_of_the_tower_or_of_a_run_places_a_charm_that_does_not_drop():
    generated = [generate_level(seed, number) for seed in range(3) for number in range(1, 13)]
    for level in (*builtin_pack().levels, *generated):
        assert set(layout(level).charms) <= {EMPTY, *(kind.symbol for kind in WEIGHTS)}, level.name


def test_several_fall_at_once_also_with_several_balls():
    assert len(break_bricks(playing(FULL, "pearls"), range(400))) == MOST_FALLING


def test_with_a_grid_they_fall_only_from_their_cells():
    assert break_bricks(playing("RRRRR", charms="C.>.R"), range(5)) == ["coin", "haste", "rivets"]


def test_easy_drops_nothing_bad():
    assert break_bricks(scene("RRR", "-+U", difficulty=EASY), range(3)) == ["reach"]


def test_a_missed_charm_is_gone_and_a_flick_of_the_mouse_catches_one():
    world = playing()
    let_fall(world, "rivets", x=850)
    assert not only(CharmCaught, run(world, 0.6))
    assert not world.charms
    let_fall(world, "rivets", x=180, y=PADDLE_TOP)
    assert only(CharmCaught, step(world, Controls(target_x=0), 1 / 60))


def test_guns_fire_twin_shots_by_themselves_and_iron_stops_them():
    world = playing("R....R.R..... .....=.......", "rivets")
    assert [event.kind.key for event in only((BrickHit, BrickBroken), run(world, 0.8))] == ["iron", "garnet"]


@pytest.mark.parametrize("dt", [1 / 240, 1 / 60, 0.25])
@pytest.mark.parametrize("stack, shots", [(1, 5), (2, 10), (5, 14)])
def test_guns_fire_at_one_rate_which_stacks(dt, stack, shots):
    assert len(only(ShotsFired, run(playing(OPEN, "net", *["rivets"] * stack), 2.75, dt=dt))) == shots


def test_a_caught_ball_rides_the_paddle_and_leaves_as_aimed():
    world = playing(OPEN, "resin")
    ball = throw(world, WIDTH / 2 - 30, PADDLE_TOP - 10, (1, 5))
    run_until(world, BallCaught)
    run(world, 1, Controls(target_x=200))
    assert ball.held
    assert ball.x == pytest.approx(170, abs=1)
    step(world, FIRE, 1 / 60)
    assert not ball.held
    assert ball.dx < 0


@pytest.mark.parametrize("ending", [lambda world: give(world, "unwind"), lambda world: run(world, 0.6)])
def test_a_caught_ball_is_freed_however_resin_ends(ending):
    world = playing(OPEN, "resin")
    step_active_charms(world, world.paddles[0], CHARMS["resin"].seconds - 0.5)
    hold(world, world.balls[0])
    ending(world)
    assert not world.balls[0].held


def test_width_stacks_within_limits_and_stays_in_the_field():
    world = playing()
    usual = NORMAL.paddle_width
    step(world, Controls(target_x=0), 0)
    give(world, "reach")
    assert (world.paddles[0].width, world.paddles[0].x) == (usual * 1.3, usual * 0.65)
    give(world, "pinch")
    assert world.paddles[0].width == pytest.approx(usual)
    assert usual * 2 < playing(OPEN, *["reach"] * 20).paddles[0].width <= 280
    assert 70 <= playing(OPEN, *["pinch"] * 20).paddles[0].width < usual * 0.6


def test_speed_is_derived():
    world = playing()
    serve = world.ball_speed
    give(world, "haste")
    assert world.ball_speed > serve
    give(world, "lull", "lull")
    assert world.ball_speed < serve
    give(world, "unwind")
    assert world.ball_speed == serve


def test_a_new_life_has_no_charms():
    world = playing(OPEN, "reach", "haste")
    rounds.serve(world)
    assert (effects(world), world.paddles[0].width) == ({}, NORMAL.paddle_width)


@pytest.mark.parametrize("heading", [(1, -9.5), (1, 1), (-2.7, -1)])
def test_the_pearls_charm_makes_three_balls_that_part(heading):
    world = scene(OPEN)
    throw(world, 300, 300, heading)
    give(world, "pearls")
    assert len({round(ball.dx, 2) for ball in world.balls}) == 3


def test_extra_balls_fly_at_once_up_to_a_limit():
    world = playing(OPEN, *["pearls"] * 60)
    assert len(world.balls) == 100
    assert not any(ball.held for ball in world.balls)


def test_timed_charms_add_up_run_together_and_end():
    world = playing(OPEN, "net", "net", "rust", "rust", "snuff", "powder", "ember")
    assert effects(world) == {"net": 20, "rust": 1, "snuff": 8, "powder": 8, "ember": 5}
    run(world, 1.5)
    give(world, "hourglass")
    assert effects(world) == pytest.approx({"net": 26.5, "snuff": 6.5, "powder": 14.5, "ember": 11.5})
    give(world, "unwind")
    assert effects(world) == {}


def test_the_net_bounces_a_missed_ball():
    world = playing(OPEN, "net")
    ball = throw(world, 50, 600, (1, 5))
    assert not only(BallLost, run(world, 0.5))
    assert ball.dy < 0


def test_a_frozen_paddle_stays_put():
    world = playing(OPEN, "rust")
    run(world, 0.9, Controls(target_x=100))
    assert world.paddles[0].x == paddle_goal(world, world.paddles[0], 100) == WIDTH / 2
    run(world, 0.2, Controls(target_x=100))
    assert world.paddles[0].x == 100


@pytest.mark.parametrize("move, bounces", [(0, False), (0.05, True)])
def test_a_ghost_paddle_is_solid_only_while_it_moves(move, bounces):
    world = playing(OPEN, "fade")
    throw(world, 456, 500, (1, 8))
    assert bool(only(PaddleHit, run(world, 0.6, Controls(move=move)))) == bounces


def test_a_hot_ball_ploughs_on():
    world = scene("R.3.. ..J.. ..#.. ..o..", heading=(1, -8))
    give(world, "ember")
    assert len(only(BrickBroken, run_until(world, WallHit))) == 3


def test_a_powder_ball_explodes_what_it_hits():
    world = scene("R333. .333. ..o..", heading=(1, -8))
    give(world, "powder")
    assert len(only(BrickBroken, run_until(world, Exploded))) == 6


def test_a_dull_ball_fails_four_times_in_ten():
    def fails(seed):
        world = scene("R.R.. ..o..", heading=(1, -8), seed=seed)
        give(world, "dull")
        return bool(only(BrickHit, run(world, 0.1)))

    assert sum(map(fails, range(400))) == pytest.approx(160, abs=25)


def test_wobble_scatters_rebounds():
    world = playing(OPEN, "wobble")
    before = world.balls[0].angle
    run_until(world, WallHit)
    assert world.balls[0].angle != pytest.approx(before)


def test_a_windfall_shakes_coins_out_of_bricks():
    world = scene("RRRRR " * 20 + "..o..", "..... " * 21, heading=(1, -8))
    give(world, "windfall", "ember")
    run_until(world, WallHit)
    assert {charm.kind.key for charm in world.charms} == {"coin"}


def test_gather_takes_the_good_and_leaves_the_bad():
    world = playing()
    for key in ("spare", "pinch", "gather", "coin"):
        let_fall(world, key, y=100)
    let_fall(world, "gather")
    events = run_until(world, CharmCaught)
    assert (len(only(ExtraLife, events)), points_in(events)) == (1, CHARMS["coin"].points)
    assert [charm.kind.key for charm in world.charms] == ["pinch"]


def test_a_riddle_is_any_other_charm():
    answers = {only(CharmCaught, playing(OPEN, "riddle", seed=seed).events)[1].kind.key for seed in range(300)}
    assert answers == set(CHARMS) - {"riddle"}


@pytest.mark.parametrize("key, pulled", [("lodestone", [True, False]), ("jinx", [False, True])])
def test_lodestone_and_jinx_pull_their_own_sort(key, pulled):
    world = playing(OPEN, key)
    charms = [let_fall(world, kind, x=50, y=100) for kind in ("reach", "pinch")]
    run(world, 0.5)
    assert [charm.x > 50 for charm in charms] == pulled
