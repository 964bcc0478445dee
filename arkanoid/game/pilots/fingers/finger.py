"""What the fingers of all moves share: when to serve, how eager to be, and which targets a person sees."""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import Point
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World

MOST_BRICKS_SEEN = 8  # It chooses its target from this many bricks.
SERVE_SECONDS = 0.5  # It holds a ball this long, and then taps.
TAPS_PER_SECOND = 4
EAGERNESS_SECONDS = 0.067  # Its eagerness, times this, is the chance that one look begins a strike.
GIVE_UP_SECONDS = 0.4  # It lets go if its move has not begun by then,
REST_AFTER_GIVING_UP = 0.3  # and does not press again for this long.
REST_AFTER_STRIKE = 0.5


class Reflexes(NamedTuple):
    """Reflexes are the part of a pilot's skill that limits its finger."""

    delay_seconds: float  # between seeing and acting
    error_seconds: float  # the standard deviation of a timed press or release
    eagerness: float  # about how many times a second it would begin a strike, while the spring allows one


class Finger(ABC):
    """A finger serves, and makes one character's move. All times are on its pilot's clock."""

    def __init__(self, random: Random, reflexes: Reflexes) -> None:
        self._random = random
        self._reflexes = reflexes
        self._decided_at: float | None = None  # It is None unless a strike is wanted.
        self._rests_until = 0.0

    def lift(self) -> None:
        """Give up any strike."""
        self._decided_at = None

    def consider_strike(self, paddle: Paddle, now: float, is_threatened: bool) -> None:
        """Decide on a strike, by chance, if one is to be had."""
        if self._decided_at is None and paddle.spring.ready and now > self._rests_until:
            is_eager = self._random.random() < self._reflexes.eagerness * EAGERNESS_SECONDS
            if is_eager and not is_threatened:
                self._decided_at = now
                self._forget_last_strike()

    def look(self, world: World, paddle: Paddle, balls: list[Ball], now: float) -> float | None:
        """Plan the strike, given the flying balls that the pilot watches. Return the x that it needs the paddle at."""
        return None

    def is_down(self, world: World, paddle: Paddle, now: float, dt: float) -> bool:
        """Go on with any strike, and return whether the button is down for this step."""
        if self._decided_at is not None and self._holds(world, paddle, now, dt):
            return True
        must_serve = any(ball.held and ball.owner == paddle.index and ball.idle > SERVE_SECONDS for ball in world.balls)
        return must_serve and not paddle.spring.in_move and now * TAPS_PER_SECOND % 1 < 0.5

    def _rest(self, now: float, seconds: float) -> None:
        self.lift()
        self._rests_until = now + seconds

    @abstractmethod
    def _forget_last_strike(self) -> None:
        """Drop what was planned for the strike before this one."""

    @abstractmethod
    def _holds(self, world: World, paddle: Paddle, now: float, dt: float) -> bool:
        """Return whether the strike that is wanted needs the button down in this step. Rest once it is over."""


def seen_targets(world: World, random: Random) -> list[Point]:
    """Return where the boss can be damaged, or else where a few of the visible, breakable bricks are now."""
    if world.boss:
        return world.aim_points()
    cells = [cell for cell, brick in enumerate(world.grid.cells) if brick and brick.hits_left and brick.visible]
    return [world.grid.centre(cell) for cell in random.sample(cells, min(len(cells), MOST_BRICKS_SEEN))]
