"""What an upgrade's rule can do besides sending damage: count, keep time, be seen, and add balls, shots or blasts."""

from math import cos, sin

from arkanoid.game.state.bodies import Ball, Shot, bounce_direction
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.effects import ActiveCharm, CharmKind, Upgrade
from arkanoid.game.state.events import BallLost, Event, UpgradeActed
from arkanoid.game.state.field import BEAT_SECONDS, HEIGHT, PADDLE_TOP, WIDTH, Point
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.triggers import Beat, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import light_fuse
from arkanoid.game.systems.charms import apply_effects
from arkanoid.game.systems.earnings import ONE_SAVE, earn
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.upgrades.damage import DESTROYING_DAMAGE, deliver_damage, send_damage
from arkanoid.game.systems.upgrades.stances import step_stance
from arkanoid.motion import clamp

MOST_UPGRADE_BALLS = 12  # with this many balls in play, no upgrade adds another: a player could not follow more
MOST_SHOTS = 80  # the same, for shots
NEW_BALL_GRIP = 0.7  # a new ball sets off as if from a random place within this share of a paddle


def step_upgrades(world: World, since: float) -> None:
    """Deliver the damage that is due, and run the hooks for the step, and for any beat since the time `since`."""
    if world.timers.waiting:
        deliver_damage(world)
    if len(world.balls) == 1:
        world.balls[0].cause = ""  # or else one upgrade would earn all the rest of the round
    if not world.life.serving:
        for paddle in world.paddles:
            step_stance(world, paddle)
        run_hooks(world, Stepped(world.time - since))
        if int(world.time / BEAT_SECONDS) > int(since / BEAT_SECONDS):
            run_hooks(world, Beat())


def holders(world: World, upgrade: Upgrade) -> list[Paddle]:
    """Return the paddles that have an upgrade."""
    return [paddle for paddle in world.paddles if upgrade in paddle.upgrades]


def amount(world: World, upgrade: Upgrade) -> int:
    """Return the present amount of an upgrade that a paddle has, which depends on how often it has been taken."""
    return world.upgrades.amounts[upgrade]


def share(world: World, upgrade: Upgrade) -> float:
    """Return an upgrade's amount, which is a percentage, as a share of 1."""
    return amount(world, upgrade) / 100


def is_lucky(world: World, upgrade: Upgrade) -> bool:
    """Draw whether an upgrade acts this time. Its amount is the percentage of times that it should."""
    return world.chance(Purpose.EFFECTS).happens(share(world, upgrade))


def count_up(world: World, upgrade: Upgrade) -> bool:
    """Add one to an upgrade's count, and return whether that has reached its amount. The count then starts again."""
    counts = world.upgrades.counts
    times_reached, counts[upgrade.key] = divmod(counts.get(upgrade.key, 0.0) + 1, amount(world, upgrade))
    return times_reached > 0


def show(
    world: World, paddle: Paddle, upgrade: Upgrade, point: Point, to: Point | None = None, radius: float = 0.0
) -> None:
    """Report that an upgrade has acted, so that it is seen and heard: at a point, along a line, or in a circle."""
    world.events.append(UpgradeActed(*point, upgrade, to, radius, owner=paddle.index))


def top_of(paddle: Paddle) -> Point:
    return paddle.x, PADDLE_TOP


def point_towards(start: Point, angle: float, distance: float) -> Point:
    """Return the point at a distance from `start`. The angle is in radians, clockwise from twelve o'clock."""
    x, y = start
    return x + distance * sin(angle), y - distance * cos(angle)


def ball_of(world: World, event: Event) -> Ball | None:
    """Return the ball that caused an event in this step.

    Events do not name their ball, and it may have flown on a little, so this is the owner's nearest ball.
    """
    own = (ball for ball in world.balls if ball.owner == event.owner)
    return min(own, key=lambda ball: abs(ball.x - event.x) + abs(ball.y - event.y), default=None)


def add_ball(world: World, paddle: Paddle, upgrade: Upgrade, point: Point) -> Ball | None:
    """Add a ball that flies upwards from a point, or from the paddle if a brick is in the way there.

    Return None if there are too many balls already.
    """
    if len(world.balls) >= MOST_UPGRADE_BALLS:
        return None
    grid = world.grid
    radius = world.ball_radius
    x, y = point
    x = clamp(x, radius, WIDTH - radius)
    y = clamp(y, radius, HEIGHT - radius)
    inner = radius - 1e-5  # the point may be that of a ball that just touches a brick
    if grid.blocks(x, y, inner) or any(grid.cells[slot.cell] for slot in grid.slots_at(x, y, inner)):
        x, y = paddle.x, PADDLE_TOP - radius
    grip = world.chance(Purpose.EFFECTS).between(-NEW_BALL_GRIP, NEW_BALL_GRIP)
    ball = Ball(x, y, x, y, *bounce_direction(grip), owner=paddle.index, cause=upgrade.key)
    world.balls.append(ball)
    show(world, paddle, upgrade, (x, y))
    return ball


def save_ball(world: World, paddle: Paddle, upgrade: Upgrade, lost: BallLost) -> Ball | None:
    """Send a ball that has fallen out back up, and return it, unless there are too many balls."""
    ball = add_ball(world, paddle, upgrade, (lost.x, lost.y))
    if ball:
        earn(world, upgrade.key, ONE_SAVE)
    return ball


def throw_up(world: World, upgrade: Upgrade, ball: Ball) -> None:
    """Turn a falling ball upwards where it is."""
    ball.dy = -ball.dy
    show(world, world.paddles[ball.owner], upgrade, (ball.x, ball.y))


def falling_balls(world: World) -> list[Ball]:
    """Return the balls that are on their way down to the paddles, and not on a strike."""
    return [ball for ball in world.balls if ball.dy > 0 and ball.y < PADDLE_TOP and not ball.strike_power]


def set_ball_speed(world: World, upgrade: Upgrade, factor: float) -> None:
    """Have an upgrade multiply the balls' speed by a factor, until it sets another."""
    world.upgrades.ball_speeds[upgrade.key] = factor


def add_shot(world: World, paddle: Paddle, upgrade: Upgrade, point: Point) -> None:
    """Add a shot that flies up from a point, unless that is above the ceiling or there are too many shots already."""
    x, y = point
    x = clamp(x, 1.0, WIDTH - 1.0)
    if y > 0 and len(world.shots) < MOST_SHOTS:
        world.shots.append(Shot(x, y, x, y, paddle.index, cause=upgrade.key))


def explode(world: World, paddle: Paddle, upgrade: Upgrade, cell: int) -> None:
    """Destroy a cell's brick, if it still has one, and set off a blast there."""
    if world.grid.breakable(cell):
        send_damage(world, paddle, upgrade, cell, damage=DESTROYING_DAMAGE)
    light_fuse(world, cell, paddle.index, upgrade.key)
    show(world, paddle, upgrade, world.grid.centre(cell))


def lend_charm(world: World, paddle: Paddle, upgrade: Upgrade, kind: CharmKind, seconds: float) -> None:
    """Make a charm active for at least so long. This is not a catch, so it sets off no hooks and does not stack."""
    if active := paddle.active_charms.get(kind):
        active.seconds = max(active.seconds, seconds)
    else:
        paddle.active_charms[kind] = ActiveCharm(seconds, cause=upgrade.key)
        apply_effects(world, paddle)
    if not kind.bad:
        show(world, paddle, upgrade, top_of(paddle))
