"""A paddle's laser, and its bolts."""

from arkanoid.game.state.bodies import Bolt
from arkanoid.game.state.events import LaserFired
from arkanoid.game.state.field import PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import Help, World
from arkanoid.game.systems.bricks import strike
from arkanoid.game.systems.collision import sweep_targets
from arkanoid.game.systems.help import relieve

RELOAD_SECONDS = 0.35
BOLT_SPEED = 900.0  # px/s
MUZZLE_INSET = 6.0  # px from each end: within the outermost column of the finest grid


def shoot(world: World, paddle: Paddle, dt: float) -> None:
    if world.time < paddle.loaded_at:
        return
    # While fire is held, count from when it was ready, so that the rate does not depend on the step.
    paddle.loaded_at = max(paddle.loaded_at, world.time - dt) + RELOAD_SECONDS
    muzzle = paddle.width / 2 - MUZZLE_INSET
    for x in (paddle.x - muzzle, paddle.x + muzzle):
        if x < WIDTH:  # one end may be out through the exit
            world.bolts.append(Bolt(x, PADDLE_TOP, x, PADDLE_TOP, paddle.index))
    world.events.append(LaserFired(paddle.x, PADDLE_TOP, owner=paddle.index))


def step_bolts(world: World, dt: float) -> None:
    world.bolts = [bolt for bolt in world.bolts if _fly(world, bolt, BOLT_SPEED * dt)]


def _fly(world: World, bolt: Bolt, distance: float) -> bool:
    """Move a bolt; false once it is spent."""
    grid, row = world.grid, int(bolt.y / world.grid.cell_height)
    met = sweep_targets(world.targets, bolt.x, bolt.y, 0.0, -1.0, 0.0, distance)
    bolt.y -= met[1].distance if met else distance
    while row >= 0 and (row + 1) * grid.cell_height > bolt.y:
        if row < grid.rows:
            cell = row * grid.columns + int(bolt.x / grid.cell_width)
            brick = grid.cells[cell]
            if brick and (brick.hits_left or world.help < Help.DRILL):
                _note(world, useful=strike(world, cell, brick, bolt.owner))
                return False
        row -= 1
    if met:
        _note(world, useful=met[0].hit(world, bolt.x, bolt.y, bolt.owner))
    return not met and bolt.y > 0


def _note(world: World, useful: bool) -> None:
    if useful and world.help < Help.LASER:  # a lent laser stays until the ball is doing well again
        relieve(world)
