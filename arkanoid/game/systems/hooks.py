"""Hooks: how a charm or an upgrade reacts to what happens."""

from collections.abc import Callable
from typing import TypeVar

from arkanoid.game.state.events import Trigger
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import Hook
from arkanoid.game.state.triggers import BoardTrigger
from arkanoid.game.state.world import World

T = TypeVar("T", bound=Trigger)


def on(trigger: type[T], react: Callable[[World, Paddle, T], None]) -> tuple[Hook, ...]:
    """Return hooks for `Traits` that call `react` at each trigger of this type. Join several with `+`."""
    return (Hook(trigger, react),)


def run_hooks(world: World, trigger: Trigger) -> None:
    """Call every hook that waits for this trigger."""
    if isinstance(trigger, BoardTrigger):
        paddle = world.paddles[world.balls[0].owner if world.balls else 0]
        for kind, react in world.traits.hooks:
            if isinstance(trigger, kind):
                react(world, paddle, trigger)
        return
    for paddle in world.paddles:
        if trigger.owner in (paddle.index, None):
            for kind, react in paddle.traits.hooks:
                if isinstance(trigger, kind):
                    react(world, paddle, trigger)
