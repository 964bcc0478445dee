"""The aid that the game lends when a round drags on."""

import pytest

from arkanoid.game import rounds
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.simulate import play_round
from arkanoid.game.state.events import AidArrived, BallCaught, BrickBroken, BrickHealed, WallHit
from arkanoid.game.state.paddle import Controls
from arkanoid.game.state.status import Aid
from tests.game.scenes import (
    check_balls,
    give,
    only,
    run,
    run_until,
    scene,
    throw,
    trial,
)

# Its brick is sealed in, and is too far from any ball for a chime.
VAULT = ".....===..... .....=?=..... " + "============= " * 17


def dry_spell(world, seconds):
    """Keep the ball in play for some seconds, without strikes, and return the events."""
    pilot = Autopilot()
    events = []
    for _ in range(seconds * 30):
        events += run(world, 1 / 30, Controls(move=pilot.controls(world, 1 / 30).move), 1 / 30)
    return events


def test_aid_grows_and_outlasts_a_lost_life():
    world = scene(VAULT)
    assert not only(AidArrived, dry_spell(world, 14))
    stages = []
    for seconds in (5, 15, 10):
        assert len(only(AidArrived, dry_spell(world, seconds))) == 1
        hidden_brick = world.grid.cells[19]
        stages.append((world.aid.level, world.guns(world.paddles[0]), not hidden_brick or hidden_brick.visible))
    assert stages == [(1, 0, False), (2, 1, True), (3, 1, True)]
    rounds.serve(world)
    assert world.aid.level == Aid.DRILL


@pytest.mark.parametrize("level, turned", [(Aid.NONE, False), (Aid.NUDGE, True)])
def test_a_nudge_turns_the_ball_out_of_its_orbit(level, turned):
    world = scene("..R..")
    world.aid.level = level
    ball = throw(world, 50, 50, (1, -2))
    angle = ball.angle
    run_until(world, WallHit)
    assert (ball.angle != pytest.approx(angle)) == turned


def test_aid_ends_when_the_ball_is_doing_well_again():
    world = scene("R.R.. ..R.. ..R.. ..R.. ..o..", heading=(1, -8))
    world.aid.level = Aid.DRILL
    world.aid.dry_seconds = 30.0
    give(world, "ember")
    run_until(world, BrickBroken)
    assert world.aid.level == Aid.DRILL
    run_until(world, WallHit)
    assert (world.aid.level, world.guns(world.paddles[0])) == (Aid.NONE, False)


def test_nothing_heals_while_guns_are_on_loan():
    world = scene("..H.. =====")
    world.aid.level = Aid.GUNS
    assert not only(BrickHealed, dry_spell(world, 9))


@pytest.mark.parametrize("depth", [0, 20])
def test_a_ball_trapped_among_walls_comes_back(depth):
    world = scene("..... " * depth + "R.=== ..=o= ..===")
    run_until(world, BallCaught, seconds=13)
    assert world.balls[0].held


@pytest.mark.parametrize("wall", "=#@")
@pytest.mark.parametrize("columns", [3, 14, 64])
def test_bricks_sealed_in_the_corners_behind_any_wall_are_reached(wall, columns):
    vault = trial(f"J{wall * (columns - 2)}? {wall * columns} {wall * columns}")
    result = play_round(vault, 1 / 30, watch=check_balls)
    assert result.cleared
    assert result.game_seconds < 90
