"""A paddle's guns, which fire by themselves, and their rivets."""

from arkanoid.game.state.bodies import Shot
from arkanoid.game.state.events import ShotsFired
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.levels.grid import Brick
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.status import Aid
from arkanoid.game.state.triggers import ShotMet
from arkanoid.game.state.world import World
from arkanoid.game.systems.aid import relieve
from arkanoid.game.systems.bricks import strike
from arkanoid.game.systems.collision import Contact, sweep_moving, sweep_targets
from arkanoid.game.systems.hooks import run_hooks

RELOAD_SECONDS = 0.6
SHOT_SPEED = 900.0  # px/s
RIVET_RADIUS = 2.0  # px, against moving bricks
MUZZLE_INSET = 6.0  # px from each end: within the outermost column of the finest grid


def shoot(world: World, paddle: Paddle, dt: float) -> None:
    if world.time < paddle.loaded_at:
        return
    # Count from when it was ready, so that the rate does not depend on the step.
    paddle.loaded_at = max(paddle.loaded_at, world.time - dt) + RELOAD_SECONDS / world.guns(paddle)
    for x in muzzles(paddle):
        world.shots.append(Shot(x, PADDLE_TOP, x, PADDLE_TOP, paddle.index))
    world.events.append(ShotsFired(paddle.x, PADDLE_TOP, owner=paddle.index))


def muzzles(paddle: Paddle) -> tuple[float, float]:
    reach = paddle.width / 2 - MUZZLE_INSET
    return paddle.x - reach, paddle.x + reach


def step_rivets(world: World, dt: float) -> None:
    flying, world.shots = world.shots, []  # a hook may add more
    for rivet in flying:
        if _fly(world, rivet, SHOT_SPEED * dt):
            world.shots.append(rivet)


def _fly(world: World, rivet: Shot, distance: float) -> bool:
    """Move a rivet; false once it is spent."""
    grid, row = world.grid, int(rivet.y / world.grid.cell_height)
    met = sweep_targets(world.targets, rivet.x, rivet.y, 0.0, -1.0, 0.0, distance)
    distance = met[1].distance if met else distance
    moving = _moving_brick(world, rivet, distance) if grid.live_rigs else None
    rivet.y -= moving.distance if moving else distance
    while row >= 0 and (row + 1) * grid.cell_height > rivet.y:
        if row < grid.rows:
            cell = row * grid.columns + int(rivet.x / grid.cell_width)
            brick = grid.cells[cell]
            if brick and (brick.hits_left or world.aid.level < Aid.DRILL):
                _hit(world, rivet, cell, brick)
                return False
        row -= 1
    if moving and (brick := grid.cells[moving.cell]):
        _hit(world, rivet, moving.cell, brick)
        return False
    if met:
        _note(world, useful=met[0].hit(world, rivet.x, rivet.y, rivet.owner))
    return not met and rivet.y > 0


def _moving_brick(world: World, rivet: Shot, distance: float) -> Contact | None:
    gone = 0.0
    while gone <= distance and (
        met := sweep_moving(world.grid, rivet.x, rivet.y - gone, 0.0, -1.0, RIVET_RADIUS, distance - gone)
    ):
        gone += met.distance
        if world.aid.level < Aid.DRILL or world.grid.breakable(met.cell):
            return met._replace(distance=gone)
        gone += RIVET_RADIUS
    return None


def _hit(world: World, rivet: Shot, cell: int, brick: Brick) -> None:
    _note(world, useful=strike(world, cell, brick, rivet.owner))
    if brick.hits_left:
        run_hooks(world, ShotMet(rivet, cell, owner=rivet.owner))


def _note(world: World, useful: bool) -> None:
    if useful and world.aid.level < Aid.GUNS:  # lent guns stay until the ball is doing well again
        relieve(world)
