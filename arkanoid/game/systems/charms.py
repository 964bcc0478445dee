"""Charms fall and are caught; effects begin, hear what their paddle does, and end."""

from arkanoid.game.state.events import CharmCaught, CharmDropped
from arkanoid.game.state.field import HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import ActiveCharm, Charm, CharmKind, Paddle, Upgrade
from arkanoid.game.state.triggers import RanOut
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.paddles import nearest, paddle_at, put_paddle, release_all
from arkanoid.motion import clamp, move_towards

CHARM_RADIUS = 17.0
FALL_SPEED = 190.0  # px/s
PULL_SPEED = 200.0  # px/s, towards a paddle that draws it


def refit(world: World, paddle: Paddle) -> None:
    """Follows every change to what a paddle has in force."""
    was_sticky = paddle.traits.body.sticky
    world.update_traits()
    if was_sticky and not paddle.traits.body.sticky:
        release_all(world, paddle)
    put_paddle(world, paddle, paddle.x)  # its width may have changed


def give_upgrade(world: World, paddle: Paddle, upgrade: Upgrade) -> None:
    paddle.upgrades.append(upgrade)
    refit(world, paddle)


def catch(world: World, paddle: Paddle, kind: CharmKind) -> None:
    if running := paddle.active_charms.get(kind):
        running.seconds = kind.seconds + running.seconds * kind.adds_time
        running.stack = min(running.stack + 1, kind.stacks)
    elif kind.seconds:
        paddle.active_charms[kind] = ActiveCharm(kind.seconds)
    world.events.append(CharmCaught(paddle.x, PADDLE_TOP, kind.points, kind, owner=paddle.index))
    refit(world, paddle)
    if kind.on_catch:
        kind.on_catch(world, paddle)
        refit(world, paddle)


def step_effects(world: World, paddle: Paddle, dt: float) -> None:
    for kind, running in list(paddle.active_charms.items()):
        running.seconds -= dt
        if running.seconds <= 0:
            del paddle.active_charms[kind]
            refit(world, paddle)
            run_hooks(world, RanOut(kind, owner=paddle.index))


def allowed(world: World, kind: CharmKind) -> bool:
    return world.round.difficulty.bad_charms or not kind.bad


def let_fall(world: World, kind: CharmKind, x: float, y: float) -> None:
    if allowed(world, kind):
        x, y = clamp(x, CHARM_RADIUS, WIDTH - CHARM_RADIUS), clamp(y, 0.0, HEIGHT)  # a part may have left the field
        world.charms.append(Charm(x, y, x, y, kind))
        world.events.append(CharmDropped(x, y, kind))


def step_charms(world: World, dt: float) -> None:
    caught, falling = [], []
    for charm in world.charms:
        charm.age += dt
        charm.y += FALL_SPEED * dt
        if world.traits.charms.pulls_good or world.traits.charms.pulls_bad:
            _pull(world, charm, dt)
        low = charm.y > PADDLE_TOP - CHARM_RADIUS
        if low and (paddle := paddle_at(world, charm.x, charm.y, CHARM_RADIUS, CHARM_RADIUS)):
            caught.append((paddle, charm.kind))
        elif charm.y < HEIGHT + CHARM_RADIUS:
            falling.append(charm)
    world.charms = falling
    for paddle, kind in caught:
        catch(world, paddle, kind)


def _pull(world: World, charm: Charm, dt: float) -> None:
    if magnets := [
        p for p in world.paddles if (p.traits.charms.pulls_bad if charm.kind.bad else p.traits.charms.pulls_good)
    ]:
        charm.x, _ = move_towards(charm.x, nearest(magnets, charm.x).x, PULL_SPEED, dt)
