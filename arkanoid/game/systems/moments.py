"""Telling upgrades of the moments that they have hooked."""

from collections.abc import Callable
from typing import TypeVar

from arkanoid.game.state.moments import Moment
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import Hook
from arkanoid.game.state.world import World

M = TypeVar("M", bound=Moment)


def at(moment: type[M], react: Callable[[World, Paddle, M], None]) -> tuple[Hook, ...]:
    """Hooks for the `moments` of `Traits`, to be joined by `+`."""
    return (Hook(moment, react),)


def tell(world: World, moment: Moment, owner: int | None = None) -> None:
    """A moment with no owner is heard once for the whole board, in the name of whoever has the first ball."""
    paddle = world.paddles[(world.balls[0].owner if world.balls else 0) if owner is None else owner]
    for kind, react in (world if owner is None else paddle).traits.moments:
        if kind is type(moment):
            react(world, paddle, moment)
