"""What the rules of upgrades are made of, besides blows: counting, keeping time, and new balls and rivets."""

from math import cos, sin

from arkanoid.game.state.bodies import Ball, Shot, bounce_direction
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import Event, UpgradeActed
from arkanoid.game.state.field import BEAT_SECONDS, HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import ActiveCharm, CharmKind, Paddle, Upgrade
from arkanoid.game.state.triggers import Beat, Stepped
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import light_fuse
from arkanoid.game.systems.charms import refit
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.upgrades.damage import SMASH, Place, send, step_blows
from arkanoid.motion import clamp

MOST_UPGRADE_BALLS = 12  # balls in play, beyond which no upgrade adds one: a player could not follow more
MOST_SHOTS = 80


def step_works(world: World, since: float) -> None:
    """`since` is the world's time before this step."""
    step_blows(world)
    if not world.life.serving:
        run_hooks(world, Stepped(world.time - since))
        if (number := int(beats(world, world.time))) > int(beats(world, since)):
            run_hooks(world, Beat(number))


def beats(world: World, time: float) -> float:
    """As upgrades count them, at a world time."""
    return time * world.traits.board.beat_rate / BEAT_SECONDS


def holders(world: World, upgrade: Upgrade) -> list[Paddle]:
    return [paddle for paddle in world.paddles if upgrade in paddle.upgrades]


def share(world: World, upgrade: Upgrade) -> float:
    """For an amount that is a percentage."""
    return world.upgrades.amounts[upgrade] / 100


def lucky(world: World, upgrade: Upgrade) -> bool:
    return world.chance(Purpose.EFFECTS).happens(share(world, upgrade))


def counts_up(world: World, upgrade: Upgrade, step: float = 1.0) -> bool:
    """True each time that its count reaches its amount."""
    counts = world.upgrades.counts
    laps, counts[upgrade] = divmod(counts.get(upgrade, 0.0) + step, world.upgrades.amounts[upgrade])
    return laps > 0


def show(
    world: World, paddle: Paddle, upgrade: Upgrade, place: Place, to: Place | None = None, radius: float = 0.0
) -> None:
    world.events.append(UpgradeActed(*place, upgrade, to, radius, owner=paddle.index))


def top_of(paddle: Paddle) -> Place:
    return paddle.x, PADDLE_TOP


def ahead(start: Place, hand: float, length: float) -> Place:
    """`hand` is in radians clockwise from twelve."""
    return start[0] + length * sin(hand), start[1] - length * cos(hand)


def ball_of(world: World, event: Event) -> Ball | None:
    """The ball in flight that an event of this step is about. It may have flown on a little."""
    flying = (ball for ball in world.balls if not ball.held and ball.owner == event.owner)
    return min(flying, key=lambda ball: abs(ball.x - event.x) + abs(ball.y - event.y), default=None)


def add_ball(world: World, paddle: Paddle, upgrade: Upgrade, place: Place) -> Ball | None:
    """It sets off upwards, from the paddle if there is no room for it here."""
    if len(world.balls) >= MOST_UPGRADE_BALLS:
        return None
    grid, radius, (x, y) = world.grid, world.ball_radius, place
    x, y = clamp(x, radius, WIDTH - radius), clamp(y, radius, HEIGHT - radius)
    inner = radius - 1e-5  # a ball may be split as it touches a brick
    if grid.blocks(x, y, inner) or any(grid.cells[slot.cell] for slot in grid.slots_at(x, y, inner)):
        x, y = paddle.x, PADDLE_TOP - radius
    ball = Ball(x, y, x, y, *bounce_direction(world.chance(Purpose.EFFECTS).between(-0.7, 0.7)), owner=paddle.index)
    world.balls.append(ball)
    show(world, paddle, upgrade, (x, y))
    return ball


def add_rivet(world: World, paddle: Paddle, place: Place) -> None:
    x, y = clamp(place[0], 1.0, WIDTH - 1.0), place[1]
    if y > 0 and len(world.shots) < MOST_SHOTS:
        world.shots.append(Shot(x, y, x, y, paddle.index))


def explode(world: World, paddle: Paddle, upgrade: Upgrade, cell: int) -> None:
    """Take a cell's brick, if it still has one, and those around it."""
    if world.grid.breakable(cell):
        send(world, paddle, cell, hits=SMASH)
    light_fuse(world, cell, paddle.index)
    show(world, paddle, upgrade, world.grid.centre(cell))


def lend(world: World, paddle: Paddle, kind: CharmKind, seconds: float) -> None:
    """Put a charm in force for at least so long, with no catch."""
    running = paddle.active_charms.setdefault(kind, ActiveCharm(seconds))
    running.seconds = max(running.seconds, seconds)
    refit(world, paddle)
