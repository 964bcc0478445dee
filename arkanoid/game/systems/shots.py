"""A paddle's guns, which fire by themselves, and the flight of shots."""

from arkanoid.game.state.bodies import Shot
from arkanoid.game.state.events import ShotsFired
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.levels.grid import Brick
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.status import Aid
from arkanoid.game.state.triggers import ShotMet, ShotMissed
from arkanoid.game.state.world import World
from arkanoid.game.systems.aid import note_useful_hit
from arkanoid.game.systems.bricks import damage_brick
from arkanoid.game.systems.collision import Contact, sweep_moving, sweep_targets
from arkanoid.game.systems.earnings import credit_events
from arkanoid.game.systems.hooks import run_hooks

RELOAD_SECONDS = 0.6  # with one pair of guns
SHOT_SPEED = 900.0  # px/s
SHOT_RADIUS = 2.0  # px, against moving bricks; against all else, a shot is a point
MUZZLE_INSET = 6.0  # px from each end of the paddle, so that shots can reach the outer columns of the finest grid


def fire_guns(world: World, paddle: Paddle, dt: float) -> None:
    """Fire a pair of shots from a paddle that has guns, if they are loaded."""
    if world.time < paddle.loaded_at:
        return
    # Reloading counts from when the guns were ready within this step, so that the rate of fire does not depend on dt.
    paddle.loaded_at = max(paddle.loaded_at, world.time - dt) + RELOAD_SECONDS / world.guns(paddle)
    for x in muzzles(paddle):
        world.shots.append(Shot(x, PADDLE_TOP, x, PADDLE_TOP, paddle.index))
    world.events.append(ShotsFired(paddle.x, PADDLE_TOP, owner=paddle.index))


def muzzles(paddle: Paddle) -> tuple[float, float]:
    """Return the x of a paddle's left gun and of its right gun."""
    offset = paddle.width / 2 - MUZZLE_INSET
    return paddle.x - offset, paddle.x + offset


def step_shots(world: World, dt: float) -> None:
    """Move every shot, and remove those that are spent. A shot that a hook adds meanwhile waits for the next step."""
    flying = world.shots
    world.shots = []
    for shot in flying:
        first_event = len(world.events)
        if _fly(world, shot, SHOT_SPEED * dt):
            world.shots.append(shot)
        else:
            credit_events(world, shot.cause, first_event)


def _fly(world: World, shot: Shot, distance: float) -> bool:
    """Move a shot up and let it hit the first thing in its way. Return whether it is still flying."""
    grid = world.grid
    row = int(shot.y / grid.cell_height)
    met = sweep_targets(world.targets, shot.x, shot.y, 0.0, -1.0, 0.0, distance)
    if met:
        distance = met.touch.distance
    moving = _first_moving_brick(world, shot, distance) if grid.live_rigs else None
    shot.y -= moving.distance if moving else distance

    # A fixed brick in any of the rows that it has passed was met before the moving brick or the target.
    while row >= 0 and (row + 1) * grid.cell_height > shot.y:
        if row < grid.rows:
            cell = row * grid.columns + int(shot.x / grid.cell_width)
            brick = grid.cells[cell]
            if brick and (brick.hits_left or world.aid.level < Aid.DRILL):
                _hit_brick(world, shot, cell, brick)
                return False
        row -= 1
    if moving and (brick := grid.cells[moving.cell]):
        _hit_brick(world, shot, moving.cell, brick)
        return False
    if met:
        if met.target.hit(world, shot.x, shot.y, shot.owner):
            _note_useful_shot(world)
        return False
    if shot.y <= 0 and not shot.drilled:
        run_hooks(world, ShotMissed(owner=shot.owner))
    return shot.y > 0


def _first_moving_brick(world: World, shot: Shot, distance: float) -> Contact | None:
    """Return the first moving brick that stops a shot. At the highest level of aid, unbreakable ones do not."""
    flown = 0.0
    while flown <= distance:
        contact = sweep_moving(world.grid, shot.x, shot.y - flown, 0.0, -1.0, SHOT_RADIUS, distance - flown)
        if not contact:
            break
        flown += contact.distance
        if world.aid.level < Aid.DRILL or world.grid.breakable(contact.cell):
            return contact._replace(distance=flown)
        flown += SHOT_RADIUS
    return None


def _hit_brick(world: World, shot: Shot, cell: int, brick: Brick) -> None:
    if damage_brick(world, cell, brick, shot.owner):
        _note_useful_shot(world)
    if brick.hits_left:
        run_hooks(world, ShotMet(shot, cell, owner=shot.owner))


def _note_useful_shot(world: World) -> None:
    """Count a shot as a useful hit, unless aid has lent the guns. Those stay until the ball is doing well again."""
    if world.aid.level < Aid.GUNS:
        note_useful_hit(world)
