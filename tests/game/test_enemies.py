import pytest

from arkanoid.game.kinds.difficulties import HARD
from arkanoid.game.kinds.enemies import ENEMIES
from arkanoid.game.state.events import EnemyDestroyed, GateOpened, LifeLost
from arkanoid.game.state.field import GATES_X, PADDLE_TOP, WIDTH
from arkanoid.game.systems.enemies import CORE, MOST_ENEMIES, Enemy
from arkanoid.game.systems.paddles import hold
from tests.game.scenes import (
    FIRE,
    IDLE,
    enemies,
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
    world.targets.append(enemy := Enemy(x, y, x, y, ENEMIES[world.round.level.enemy], side))
    return enemy


def test_enemies_come_through_open_gates_three_at_most():
    world = scene("R............ ............. =============", enemy="drifter")
    seen, opened = 0, []
    for events in watch(world, 45):
        opened += only(GateOpened, events)
        if len(enemies(world)) > seen:
            seen += 1
            assert world.gates.gaps[GATES_X.index(opened[-1].x)] == 1
            assert enemies(world)[-1].x == opened[-1].x
    assert seen == len(opened) == MOST_ENEMIES and world.gates.gaps == [0, 0]


def test_a_bricked_up_gate_stays_shut():
    assert not any(only(GateOpened, events) for events in watch(scene("RRRRRRRRRRRRR", enemy="drifter"), 16))


@pytest.mark.parametrize("key", ENEMIES)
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
        enemy=key,
    )
    world.gates.timer.stop()
    enemy = place(world, GATES_X[0], 0, side)
    for _ in watch(world, 60):
        assert not world.grid.blocks(enemy.x, enemy.y, CORE) and 0 < enemy.x < WIDTH
    assert enemy.y > PADDLE_TOP - 20 and not enemies(world)


def test_each_kind_moves_in_its_own_manner_at_any_frame_rate():
    def place_after(key, dt):
        world = scene(OPEN, enemy=key)
        enemy = place(world, 150, 100)
        list(watch(world, 4, dt))
        return enemy.x, enemy.y

    assert len({place_after(key, 1 / 60) for key in ENEMIES}) == 4
    for key in ENEMIES:
        assert place_after(key, 1 / 240) == pytest.approx(place_after(key, 1 / 60), abs=8)


@pytest.mark.parametrize("dt", [1 / 60, 0.25])
def test_a_ball_destroys_an_enemy_and_is_deflected(dt):
    world = scene(OPEN, enemy="darter", difficulty=HARD)
    give(world, "fast")
    place(world, 310, 200)
    ball = throw(world, 300, 300, (1, -9))
    assert [event.points for event in only(EnemyDestroyed, run(world, 0.25, dt=dt))] == [100]
    assert ball.dy > 0


def test_near_the_paddle_an_enemy_never_knocks_the_ball_down():
    world = scene(OPEN, enemy="darter")
    place(world, 310, 540)
    ball = throw(world, 300, 630, (1, -9))
    run_until(world, EnemyDestroyed)
    assert ball.dy < 0


def test_the_laser_and_the_paddle_destroy_enemies_and_come_to_no_harm():
    world = scene(OPEN, enemy="darter")
    throw(world, 100, 500, (1, -9))
    give(world, "laser")
    place(world, WIDTH / 2 + 42, 400)
    place(world, WIDTH / 2, PADDLE_TOP - 20)
    events = run(world, 0.5, FIRE)
    assert len(only(EnemyDestroyed, events)) == 2 and not only(LifeLost, events)
