from collections import Counter
from itertools import pairwise

import pytest

from arkanoid.game import rounds
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import EASY
from arkanoid.game.kinds.drops import drop
from arkanoid.game.state.events import (
    BallCaught,
    BallLost,
    BrickBroken,
    BrickHit,
    CharmCaught,
    Exploded,
    ExtraLife,
    RivetsFired,
    PaddleHit,
    RoundCleared,
    WallHit,
)
from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Charm, Controls
from arkanoid.game.systems.bricks import destroy
from arkanoid.game.systems.effects import step_effects
from arkanoid.game.systems.paddles import hold, paddle_goal
from tests.game.scenes import FIRE, effects, give, only, points_in, run, run_until, scene, step, throw

OPEN = "R............"
FULL = " ".join(["R" * 64] * 64)


def playing(drawing=OPEN, *keys, **details):
    """A world whose ball has a long way to go."""
    world = scene(drawing, **details)
    throw(world, 300, 600, (1, -0.4))
    give(world, *keys)
    return world


def let_fall(world, key, x=WIDTH / 2, y=PADDLE_TOP - 20):
    world.charms.append(charm := Charm(x, y, x, y, CHARMS[key]))
    return charm


def break_bricks(world, cells):
    for cell in cells:
        destroy(world, cell, world.grid.cells[cell], 0)
        drop(world, world.events[-1])
    return [charm.kind.key for charm in world.charms]


def arcade_drops(new_life):
    world, drops = scene(FULL), []
    for cell in range(4096):
        drops += break_bricks(world, [cell])
        world.charms = []
        world.drops.life_dropped &= not new_life
    return drops


@pytest.mark.parametrize("key", CHARMS)
def test_every_kind_drops_from_its_cell_and_is_caught(key):
    world = playing("R.R..", charms=f"..{CHARMS[key].symbol}..")
    assert break_bricks(world, [2]) == [key]
    world.charms[0].y = PADDLE_TOP - 20
    caught = only(CharmCaught, run_until(world, CharmCaught))[0]
    assert (caught.kind.key, caught.points) == (key, 1000 if CHARMS[key].odds else CHARMS[key].points)


def test_the_arcade_s_odds():
    drops = arcade_drops(new_life=True)
    count = Counter(drops)
    assert len(drops) / 4096 == pytest.approx(0.24, abs=0.02)
    common = sum(count[key] for key in ("laser", "enlarge", "catch", "slow")) / 4
    assert (count["break"] + count["life"]) / 2 / common == pytest.approx(0.5, abs=0.12)
    assert all(first != second or first == "disrupt" for first, second in pairwise(drops))


def test_one_extra_life_drops_in_a_life():
    assert arcade_drops(new_life=False).count("life") == 1


def test_arcade_charms_fall_one_at_a_time_and_never_from_silver_or_with_several_balls():
    assert len(break_bricks(scene(FULL), range(100))) == 1
    assert not break_bricks(scene(FULL.replace("R", "S")), range(100))
    assert not break_bricks(playing(FULL, "disrupt"), range(100))


def test_with_a_grid_any_number_fall_and_only_from_their_cells():
    assert break_bricks(playing("RRRRR", "disrupt", charms="0.>.L"), range(5)) == ["points200", "fast", "laser"]


def test_easy_drops_nothing_bad():
    assert break_bricks(scene("RRR", "-+F", difficulty=EASY), range(3)) == ["widen"]


def test_a_missed_charm_is_gone_and_a_flick_of_the_mouse_catches_one():
    world = playing()
    let_fall(world, "laser", x=550)
    assert not only(CharmCaught, run(world, 0.6)) and not world.charms
    let_fall(world, "laser", x=180, y=PADDLE_TOP)
    assert only(CharmCaught, step(world, Controls(target_x=0), 1 / 60))


@pytest.mark.parametrize("mode", ["laser", "enlarge", "catch"])
@pytest.mark.parametrize("then", ["laser", "enlarge", "catch", "slow", "break", "disrupt", "life"])
def test_an_arcade_charm_other_than_a_life_ends_the_mode(mode, then):
    world = playing(OPEN, mode, then)
    assert list(effects(world)) == ([then] if CHARMS[then].seconds is None else [mode] if then == "life" else [])


def test_the_laser_shoots_twin_rivets_that_gold_stops():
    world = playing("R....R.R..... .....X.......", "laser")
    events = step(world, FIRE, 1 / 60) + run(world, 0.8)
    assert [event.kind.key for event in only((BrickHit, BrickBroken), events)] == ["gold", "red"]


@pytest.mark.parametrize("dt", [1 / 240, 1 / 60, 0.25])
def test_held_fire_repeats_at_one_rate(dt):
    assert len(only(RivetsFired, run(playing(OPEN, "gun"), 3, FIRE, dt))) == 9


@pytest.mark.parametrize("key", ["catch", "sticky"])
def test_a_caught_ball_rides_the_paddle_and_leaves_as_aimed(key):
    world = playing(OPEN, key)
    ball = throw(world, WIDTH / 2 - 30, PADDLE_TOP - 10, (1, 5))
    run_until(world, BallCaught)
    run(world, 1, Controls(target_x=200))
    assert ball.held and ball.x == pytest.approx(170, abs=1)
    step(world, FIRE, 1 / 60)
    assert not ball.held and ball.dx < 0


def test_another_charm_frees_a_caught_ball():
    world = playing(OPEN, "catch")
    hold(world, world.balls[0])
    give(world, "slow")
    assert not world.balls[0].held


@pytest.mark.parametrize("ending", [lambda world: give(world, "purge"), lambda world: run(world, 0.6)])
def test_a_caught_ball_is_freed_however_sticky_ends(ending):
    world = playing(OPEN, "sticky")
    step_effects(world, world.paddles[0], 19.5)
    hold(world, world.balls[0])
    ending(world)
    assert not world.balls[0].held


def test_a_caught_ball_stays_while_another_effect_holds_it():
    world = playing(OPEN, "catch", "sticky")
    hold(world, world.balls[0])
    give(world, "purge")
    assert world.balls[0].held


def test_width_is_derived_within_limits_and_stays_in_the_field():
    world = playing()
    step(world, Controls(target_x=0), 0)
    give(world, "enlarge")
    assert (world.paddles[0].width, world.paddles[0].x) == (144, 72)
    give(world, "slow", *["widen"] * 20)
    assert world.paddles[0].width == 204
    give(world, *["narrow"] * 20)
    assert world.paddles[0].width == 60


def test_speed_is_derived():
    world = playing()
    serve = world.ball_speed
    give(world, "fast")
    assert world.ball_speed == world.round.difficulty.top_speed
    give(world, "crawl")
    assert world.ball_speed < serve and "fast" not in effects(world)
    give(world, "purge")
    assert world.ball_speed == serve
    give(world, "slow")
    assert world.ball_speed < serve


def test_the_exit_outlasts_other_charms_and_pays_ten_thousand():
    world = playing(OPEN, "break", "laser")
    by_the_wall = Controls(target_x=WIDTH - world.paddles[0].width / 2)
    step(world, by_the_wall, 0)
    give(world, "enlarge", "widen")
    assert not run(world, 0.1, by_the_wall)
    events = run_until(world, RoundCleared, Controls(move=1))
    assert points_in(events) == 10_000 and not events[-1].earned


def test_a_new_life_has_no_effects_and_no_exit():
    world = playing(OPEN, "break", "enlarge", "widen", "fast")
    rounds.serve(world)
    assert (effects(world), world.exit_open, world.paddles[0].width) == ({}, False, 96)


@pytest.mark.parametrize("heading", [(1, -9.5), (1, 1), (-2.7, -1)])
def test_disrupt_makes_three_balls_that_part(heading):
    world = scene(OPEN)
    throw(world, 300, 300, heading)
    give(world, "disrupt")
    assert len({round(ball.dx, 2) for ball in world.balls}) == 3


def test_extra_balls_fly_at_once_up_to_a_limit():
    world = playing(OPEN, *["ball"] * 120, "disrupt")
    assert len(world.balls) == 100 and not any(ball.held for ball in world.balls)


def test_timed_effects_add_up_run_together_and_end():
    world = playing(OPEN, "laser", "floor", "floor", "freeze", "freeze", "darkness", "weak", "blast", "energy")
    assert effects(world) == {"laser": None, "floor": 20, "freeze": 1, "darkness": 20, "energy": 5}
    run(world, 1.5)
    give(world, "time")
    assert effects(world) == pytest.approx({"laser": None, "floor": 25.5, "darkness": 25.5, "energy": 10.5})
    give(world, "purge")
    assert effects(world) == {"laser": None}


def test_the_floor_returns_a_missed_ball():
    world = playing(OPEN, "floor")
    ball = throw(world, 50, 600, (1, 5))
    assert not only(BallLost, run(world, 0.5)) and ball.dy < 0


def test_a_frozen_paddle_stays_put():
    world = playing(OPEN, "freeze")
    run(world, 0.9, Controls(target_x=100))
    assert world.paddles[0].x == paddle_goal(world, world.paddles[0], 100) == WIDTH / 2
    run(world, 0.2, Controls(target_x=100))
    assert world.paddles[0].x == 100


@pytest.mark.parametrize("move, returned", [(0, False), (0.05, True)])
def test_a_ghost_paddle_is_solid_only_while_it_moves(move, returned):
    world = playing(OPEN, "ghost")
    throw(world, 300, 500, (1, 8))
    assert bool(only(PaddleHit, run(world, 0.6, Controls(move=move)))) == returned


def test_an_energy_ball_ploughs_on():
    world = scene("R.3.. ..J.. ..#.. ..o..", heading=(1, -8))
    give(world, "energy")
    assert len(only(BrickBroken, run_until(world, WallHit))) == 3


def test_a_blast_ball_explodes_what_it_hits():
    world = scene("R333. .333. ..o..", heading=(1, -8))
    give(world, "blast")
    assert len(only(BrickBroken, run_until(world, Exploded))) == 6


def test_a_weak_ball_fails_four_times_in_ten():
    def fails(seed):
        world = scene("R.R.. ..o..", heading=(1, -8), seed=seed)
        give(world, "weak")
        return bool(only(BrickHit, run(world, 0.1)))

    assert sum(map(fails, range(400))) == pytest.approx(160, abs=25)


def test_chaos_scatters_rebounds():
    world = playing(OPEN, "chaos")
    before = world.balls[0].angle
    run_until(world, WallHit)
    assert world.balls[0].angle != pytest.approx(before)


def test_a_shower_fills_the_bricks_that_held_nothing():
    world = scene("RRR oo.", ".+. ...", heading=(1, -8))
    give(world, "shower")
    run(world, 0.1)
    assert [charm.kind.key for charm in world.charms] == ["points1000", "widen"]


def test_a_joker_takes_the_good_twice_and_removes_the_rest():
    world = playing()
    for key in ("life", "narrow", "random", "joker", "points500"):
        let_fall(world, key, y=100)
    let_fall(world, "joker")
    events = run_until(world, CharmCaught)
    assert (len(only(ExtraLife, events)), points_in(events), world.charms) == (2, 3000, [])
    assert world.paddles[0].width == 96


def test_a_surprise_is_any_other_bonus():
    surprises = {only(CharmCaught, playing(OPEN, "random", seed=seed).events)[1].kind.key for seed in range(300)}
    assert surprises == {key for key, kind in CHARMS.items() if not kind.odds} - {"random"} | {"life"}


@pytest.mark.parametrize("key, pulled", [("magnet", [True, False]), ("jinx", [False, True])])
def test_magnets_pull_their_own_sort(key, pulled):
    world = playing(OPEN, key)
    charms = [let_fall(world, kind, x=50, y=100) for kind in ("widen", "narrow")]
    run(world, 0.5)
    assert [charm.x > 50 for charm in charms] == pulled
