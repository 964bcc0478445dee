"""Charms fall, are caught and run out. This also gives a paddle an upgrade, which changes it in the same way."""

from arkanoid.game.state.effects import ActiveCharm, Charm, CharmKind, Upgrade
from arkanoid.game.state.events import CharmCaught, CharmDropped
from arkanoid.game.state.field import HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import CharmTraits
from arkanoid.game.state.triggers import CharmMissed
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.paddles import nearest_paddle, paddle_at, put_paddle, release_all
from arkanoid.motion import clamp, move_towards

CHARM_RADIUS = 17.0  # px
FALL_SPEED = 190.0  # px/s
PULL_SPEED = 200.0  # px/s sideways, towards a paddle that pulls the charm


def apply_effects(world: World, paddle: Paddle) -> None:
    """Bring the traits, the paddle and its held balls up to date. Call this after changing its charms or upgrades."""
    was_sticky = paddle.traits.body.sticky
    world.update_traits()
    if was_sticky and not paddle.traits.body.sticky:
        release_all(world, paddle)
    put_paddle(world, paddle, paddle.x)  # it may have grown into a wall


def give_upgrade(world: World, paddle: Paddle, upgrade: Upgrade) -> None:
    paddle.upgrades.append(upgrade)
    apply_effects(world, paddle)


def catch(world: World, paddle: Paddle, kind: CharmKind) -> None:
    """Give a charm to a paddle. One that is already active gains time, and stacks if it can."""
    if active := paddle.active_charms.get(kind):
        active.seconds = kind.seconds + active.seconds if kind.adds_time else kind.seconds
        active.stack = min(active.stack + 1, kind.stacks)
    elif kind.seconds:
        paddle.active_charms[kind] = ActiveCharm(kind.seconds)
    world.events.append(CharmCaught(paddle.x, PADDLE_TOP, kind.points, kind, owner=paddle.index))
    apply_effects(world, paddle)
    if kind.on_catch:
        kind.on_catch(world, paddle)
        apply_effects(world, paddle)


def step_active_charms(world: World, paddle: Paddle, dt: float) -> None:
    """Run down a paddle's active charms, and end those whose time is out."""
    for kind, active in list(paddle.active_charms.items()):
        active.seconds -= dt
        if active.seconds <= 0:
            del paddle.active_charms[kind]
            apply_effects(world, paddle)


def is_allowed(world: World, kind: CharmKind) -> bool:
    """Return whether this charm may appear. A difficulty can rule out the bad ones, and a rule any."""
    if kind in world.traits.rules.banned_charms:
        return False
    return world.round.difficulty.bad_charms or world.traits.charms.allows_bad or not kind.bad


def let_fall(world: World, kind: CharmKind, x: float, y: float) -> None:
    """Start a charm falling from a point, if the difficulty allows that charm."""
    if is_allowed(world, kind):
        # The point may be that of a moving brick that is outside the field.
        x = clamp(x, CHARM_RADIUS, WIDTH - CHARM_RADIUS)
        y = clamp(y, 0.0, HEIGHT)
        world.charms.append(Charm(x, y, x, y, kind))
        world.events.append(CharmDropped(x, y, kind))


def step_falling_charms(world: World, dt: float) -> None:
    """Move the falling charms, and give the paddles those that they touch.

    The catches and the misses come last, because they can change the list of falling charms.
    """
    caught = []
    missed = []
    still_falling = []
    for charm in world.charms:
        charm.age += dt
        charm.y += FALL_SPEED * dt
        if _pulls(world.traits.charms, charm):
            pullers = [paddle for paddle in world.paddles if _pulls(paddle.traits.charms, charm)]
            charm.x, _ = move_towards(charm.x, nearest_paddle(pullers, charm.x).x, PULL_SPEED, dt)
        is_low = charm.y > PADDLE_TOP - CHARM_RADIUS
        if is_low and (catcher := paddle_at(world, charm.x, charm.y, CHARM_RADIUS, CHARM_RADIUS)):
            caught.append((catcher, charm.kind))
        elif charm.y < HEIGHT + CHARM_RADIUS:
            still_falling.append(charm)
        else:
            missed.append(charm)
    world.charms = still_falling
    for catcher, kind in caught:
        catch(world, catcher, kind)
    for charm in missed:
        run_hooks(world, CharmMissed(charm.kind, owner=nearest_paddle(world.paddles, charm.x).index))


def _pulls(traits: CharmTraits, charm: Charm) -> bool:
    """Return whether a paddle with these traits draws this charm towards itself."""
    return traits.pulls_bad if charm.kind.bad else traits.pulls_good
