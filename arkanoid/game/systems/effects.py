"""Capsules fall and are caught; effects begin, hear what their paddle does, and end."""

from collections.abc import Callable
from typing import TypeVar

from arkanoid.game.state.events import CapsuleCaught, Event
from arkanoid.game.state.field import HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.paddle import Capsule, CapsuleKind, Paddle, Upgrade
from arkanoid.game.state.traits import Hook
from arkanoid.game.state.world import World
from arkanoid.game.systems.paddles import nearest, paddle_at, put_paddle, release_all
from arkanoid.motion import clamp, move_towards

CAPSULE_WIDTH = 44.0
CAPSULE_HEIGHT = 20.0
FALL_SPEED = 160.0  # px/s
PULL_SPEED = 110.0  # px/s, towards a magnetic paddle

E = TypeVar("E", bound=Event)


def on(event: type[E], react: Callable[[World, Paddle, E], None]) -> tuple[Hook, ...]:
    """Hooks for `Traits`, to be joined by `+`. They run once everything has moved, so they may change anything."""
    return (Hook(event, react),)


def run_hooks(world: World, event: Event) -> None:
    """A paddle's hooks hear its own events, and those that have no owner."""
    for paddle in world.paddles:
        for hook in paddle.traits.hooks:
            if isinstance(event, hook.event) and event.owner in (paddle.index, None):
                hook.react(world, paddle, event)


def refit(world: World, paddle: Paddle) -> None:
    """Follows every change to what a paddle has in force."""
    was_sticky = paddle.traits.sticky
    world.refold()
    if was_sticky and not paddle.traits.sticky:
        release_all(world, paddle)
    put_paddle(world, paddle, paddle.x)  # its width may have changed


def fit(world: World, paddle: Paddle, upgrade: Upgrade) -> None:
    paddle.upgrades.append(upgrade)
    refit(world, paddle)


def catch(world: World, paddle: Paddle, kind: CapsuleKind) -> None:
    left = paddle.effects.get(kind) if kind.stacks else None
    if kind.group:
        paddle.effects = {other: time for other, time in paddle.effects.items() if other.group is not kind.group}
    if kind.seconds != 0:
        paddle.effects[kind] = None if kind.seconds is None else kind.seconds + (left or 0.0)
    world.events.append(CapsuleCaught(paddle.x, PADDLE_TOP, kind.points, kind, owner=paddle.index))
    refit(world, paddle)
    if kind.on_catch:
        kind.on_catch(world, paddle)
        refit(world, paddle)


def step_effects(world: World, paddle: Paddle, dt: float) -> None:
    for kind, left in list(paddle.effects.items()):
        if left is None:
            continue
        if left > dt:
            paddle.effects[kind] = left - dt
        else:
            del paddle.effects[kind]
            refit(world, paddle)


def allowed(world: World, kind: CapsuleKind) -> bool:
    return world.round.difficulty.bad_capsules or not kind.bad


def let_fall(world: World, kind: CapsuleKind, x: float, y: float) -> None:
    if allowed(world, kind):
        x = clamp(x, CAPSULE_WIDTH / 2, WIDTH - CAPSULE_WIDTH / 2)
        world.capsules.append(Capsule(x, y, x, y, kind))


def step_capsules(world: World, dt: float) -> None:
    caught, falling = [], []
    for capsule in world.capsules:
        capsule.age += dt
        capsule.y += FALL_SPEED * dt
        if world.traits.pulls_good or world.traits.pulls_bad:
            _pull(world, capsule, dt)
        low = capsule.y > PADDLE_TOP - CAPSULE_HEIGHT / 2
        if low and (paddle := paddle_at(world, capsule.x, capsule.y, CAPSULE_WIDTH / 2, CAPSULE_HEIGHT / 2)):
            caught.append((paddle, capsule.kind))
        elif capsule.y < HEIGHT + CAPSULE_HEIGHT / 2:
            falling.append(capsule)
    world.capsules = falling
    for paddle, kind in caught:
        catch(world, paddle, kind)


def _pull(world: World, capsule: Capsule, dt: float) -> None:
    if magnets := [p for p in world.paddles if (p.traits.pulls_bad if capsule.kind.bad else p.traits.pulls_good)]:
        capsule.x, _ = move_towards(capsule.x, nearest(magnets, capsule.x).x, PULL_SPEED, dt)
