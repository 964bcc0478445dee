"""A paddle, what its player asks of it, and the effects that it can have."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from arkanoid.game.state.bodies import Body
from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_TOP
from arkanoid.game.state.kind import AnyWorld, Kind
from arkanoid.game.state.traits import NO_TRAITS, Traits

GHOST_SECONDS = 0.2  # of standing still, and a ghostly paddle is gone


class Controls(NamedTuple):
    """For one paddle and one step. Keyboard, mouse, gamepad and autopilot all make one of these."""

    move: float = 0.0  # -1 (left) to 1 (right), as a share of the paddle's top speed
    target_x: float | None = None  # where a mouse puts the paddle's centre, at once; overrides `move`
    fire: bool = False  # serve, release a caught ball, or shoot


@dataclass(frozen=True, eq=False, kw_only=True)
class Effect(Kind):
    traits: Traits = NO_TRAITS


class Upgrade(Effect):
    """It outlasts lives and rounds."""


@dataclass(frozen=True, eq=False, kw_only=True)
class CapsuleKind(Effect):
    seconds: float | None = 0.0  # that its traits are in force; None for the rest of the life
    stacks: bool = True  # catching it again adds time, rather than starting afresh
    group: Enum | None = None  # catching it ends the others of its group
    bad: bool = False
    points: int = 0
    odds: int = 0  # its weight among the drops of a level with no capsule grid
    on_catch: Callable[[AnyWorld, "Paddle"], None] | None = None


@dataclass(slots=True)
class Capsule(Body):
    kind: CapsuleKind
    age: float = 0.0


@dataclass(slots=True)
class Paddle(Body):
    index: int  # in the world's list: the `owner` of its balls, bolts and events
    upgrades: list[Upgrade] = field(default_factory=list)
    effects: dict[CapsuleKind, float | None] = field(default_factory=dict)  # with the seconds left
    width_steps: int = 0
    left: float = 0.0  # the span that it swept in its last move, so that a flick of the mouse misses nothing
    right: float = 0.0
    moved_at: float = 0.0  # world time
    loaded_at: float = 0.0
    traits: Traits = field(init=False)  # these two follow from the rest, by `World.refold`
    width: float = field(init=False)

    def solid(self, time: float) -> bool:
        return not self.traits.ghostly or time - self.moved_at < GHOST_SECONDS

    def touches(self, x: float, y: float, half_width: float, half_height: float) -> bool:
        return (
            PADDLE_TOP - half_height < y < PADDLE_TOP + PADDLE_HEIGHT + half_height
            and self.left - half_width < x < self.right + half_width
        )
