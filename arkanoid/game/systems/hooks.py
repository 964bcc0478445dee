"""Hooks, which let a charm or an upgrade react to what happens."""

from collections.abc import Callable
from typing import TypeVar

from arkanoid.game.state.events import Trigger
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import Hook
from arkanoid.game.state.triggers import BoardTrigger
from arkanoid.game.state.world import World

T = TypeVar("T", bound=Trigger)


def on(trigger: type[T], react: Callable[[World, Paddle, T], None]) -> tuple[Hook, ...]:
    """Return a value for `Traits.hooks` that calls `react` at each trigger of this type. Join several with `+`."""
    return (Hook(trigger, react),)


def run_hooks(world: World, trigger: Trigger) -> None:
    """Call the hooks that wait for a trigger.

    A paddle's hooks hear the triggers that it owns, and those that nobody owns. A `BoardTrigger` is heard only once,
    however many paddles there are, and its hooks are given the owner of the first ball.
    """
    if isinstance(trigger, BoardTrigger):
        first_owner = world.balls[0].owner if world.balls else 0
        _call(world.traits.hooks, world, world.paddles[first_owner], trigger)
        return
    for paddle in world.paddles:
        if paddle.traits.hooks and trigger.owner in (paddle.index, None):
            _call(paddle.traits.hooks, world, paddle, trigger)


def _call(hooks: tuple[Hook, ...], world: World, paddle: Paddle, trigger: Trigger) -> None:
    for hook in hooks:
        if isinstance(trigger, hook.trigger):
            hook.react(world, paddle, trigger)
