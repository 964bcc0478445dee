"""What each kind of brick does when it is hit."""

import pytest

from arkanoid.game.state.events import (
    BrickBroken,
    BrickGrown,
    BrickHealed,
    BrickHit,
    Exploded,
    RoundCleared,
)
from arkanoid.game.state.field import GRID_DEPTH
from arkanoid.game.systems.paddles import hold
from tests.game.scenes import give, only, run, run_until, scene, throw


def hit(world, cell):
    """Send a ball into a cell from below, and put it out of harm's way afterwards."""
    x, y = world.grid.centre(cell)
    throw(world, x, y + world.grid.cell_height / 2 + world.ball_radius + 1, (1, -8))
    events = run(world, 1 / 60)
    hold(world, world.balls[0])
    return events


def wait(world, seconds):
    """Let time pass with the ball kept on the paddle, and return the events."""
    world.life.serving = True
    events = []
    for _ in range(round(seconds * 10)):
        hold(world, world.balls[0])
        events += run(world, 0.1, dt=0.1)
    return events


def picture(world):
    """Return the grid as rows of symbols."""
    symbols = "".join(brick.kind.symbol if brick else "." for brick in world.grid.cells)
    return [symbols[start : start + world.grid.columns] for start in range(0, len(symbols), world.grid.columns)]


@pytest.mark.parametrize("number", [1, 200])
@pytest.mark.parametrize(
    "symbol, hits",
    [(symbol, hits) for hits, symbols in enumerate(("WATGRBPYK1H*+", "2I", "3J", "?"), 1) for symbol in symbols],
)
def test_every_brick_is_worth_the_same_for_each_hit_in_any_round(symbol, hits, number):
    world = scene(f"R.{symbol}..", number=number)
    for _ in range(hits - 1):
        revision = world.grid.revision
        assert only(BrickHit, hit(world, 2))
        assert world.grid.revision > revision
    assert [event.points for event in only(BrickBroken, hit(world, 2))] == [50 * hits]


@pytest.mark.parametrize("symbol, melts", [("=", False), ("#", True), ("@", True)])
def test_walls_stand_except_to_a_hot_ball(symbol, melts):
    world = scene(f"R.{symbol}..")
    give(world, "powder")
    assert not only(BrickBroken, [event for _ in range(8) for event in hit(world, 2)])
    give(world, "ember")
    assert bool(only(BrickBroken, hit(world, 2))) == melts
    assert world.grid.remaining == 1


def test_a_coil_scatters_the_ball():
    directions = set()
    for seed in range(8):
        world = scene("R.@.. ..o..", heading=(1, -8), seed=seed)
        run_until(world, BrickHit)
        assert world.balls[0].dy > 0
        directions.add(world.balls[0].dx)
    assert len(directions) == 8
    assert min(directions) < 0 < max(directions)


def test_a_hidden_brick_shows_once_hit():
    world = scene("R.?..")
    assert not world.grid.cells[2].visible
    hit(world, 2)
    assert world.grid.cells[2].visible


def test_healing_starts_with_the_round_and_stops_at_three():
    world = scene("..H..")
    assert len(only(BrickHealed, wait(world, 4.1))) == 1
    assert len(only(BrickHealed, wait(world, 9))) == 1
    assert world.grid.cells[2].hits_left == 3


def test_a_hit_restarts_the_healing():
    world = scene("..J..")
    hit(world, 2)
    wait(world, 3)
    hit(world, 2)
    assert not only(BrickHealed, wait(world, 3.9))
    assert only(BrickHealed, wait(world, 0.2))


def test_explosions_chain_diagonally_and_spare_walls():
    world = scene("""
        3?3.R
        =*J.R
        #=*3R
        .@3*.
    """)
    hit(world, 18)
    assert picture(world)[2] == "#=*3R"
    assert len(only(Exploded, wait(world, 1))) == 3
    assert picture(world)[:4] == ["....R", "=...R", "#=...", ".@..."]


def test_growth_fills_the_gaps_but_not_the_ball_s_and_spills_below_the_level():
    world = scene("""
        .=...
        ..+..
    """)
    assert len(only(BrickGrown, hit(world, 7))) == world.grid.remaining == 6
    assert [[symbol != "." for symbol in row] for row in picture(world)] == [
        [False, True, True, True, False],
        [False, True, False, True, False],
        [False, True, False, True, False],
    ]


def test_growth_stays_out_of_the_paddle_s_room():
    world = scene(" ".join(["....."] * 22 + ["..+.."]))
    hit(world, 22 * 5 + 2)
    assert world.grid.remaining == 5
    assert world.grid.rows * world.grid.cell_height <= GRID_DEPTH


@pytest.mark.parametrize("drawing", [".", "=#@"])
def test_a_level_with_nothing_to_break_is_won_at_once(drawing):
    assert only(RoundCleared, run(scene(drawing), 1 / 60))
