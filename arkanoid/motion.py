"""Delta-time helpers. However an interval is cut into steps, each of them ends up in the same place."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, overload

_ROUNDING = 1e-9  # Sixty steps of 1/60 must count as a whole second.

Point = TypeVar("Point", bound=Sequence[float])


def clamp(value: float, low: float, high: float) -> float:
    """Return the number between `low` and `high` that is nearest to `value`."""
    if value < low:
        return low
    if value > high:
        return high
    return value


def lerp(a: float, b: float, t: float) -> float:
    """Return the number that is the share `t` of the way from `a` to `b`."""
    return a + (b - a) * t


def ease_out(t: float) -> float:
    """Turn a share of time, from 0 to 1, into a share of a movement that starts fast and ends slowly."""
    return 1.0 - (1.0 - t) ** 3


def ease_in_out(t: float) -> float:
    """Turn a share of time, from 0 to 1, into a share of a movement that starts and ends slowly."""
    return t * t * (3.0 - 2.0 * t)


@overload
def move_towards(position: float, destination: float, speed: float, dt: float) -> tuple[float, bool]: ...
@overload
def move_towards(position: Point, destination: Sequence[float], speed: float, dt: float) -> tuple[Point, bool]: ...
def move_towards(position: Any, destination: Any, speed: float, dt: float) -> tuple[Any, bool]:
    """Return the new position, which is never past the destination, and whether it has arrived.

    Both are numbers, or points such as tuples or `Vec2`s. A point moves in a straight line, and keeps its type.
    """
    if not hasattr(position, "__len__"):
        gap = destination - position
        if abs(gap) <= speed * dt + _ROUNDING:
            return destination, True
        return position + math.copysign(speed * dt, gap), False
    distance = math.dist(position, destination)
    travelled, arrived = move_towards(0.0, distance, speed, dt)
    moved = [b if arrived else lerp(a, b, travelled / distance) for a, b in zip(position, destination, strict=True)]
    same_type = getattr(position, "_make", list if isinstance(position, list) else tuple)
    return same_type(moved), arrived


def damp(value: float, target: float, half_life: float, dt: float) -> float:
    """Close half of the gap to the target every `half_life` seconds."""
    return lerp(target, value, math.exp2(-dt / half_life)) if half_life > 0 else target


@dataclass(slots=True)
class Tween:
    """A value that goes from `start` to `end` in a number of seconds, along an easing curve."""

    start: float
    end: float
    seconds: float
    ease: Callable[[float], float] = ease_in_out
    elapsed: float = 0.0

    def advance(self, dt: float) -> None:
        self.elapsed += dt

    @property
    def done(self) -> bool:
        return self.elapsed >= self.seconds - _ROUNDING

    @property
    def value(self) -> float:
        return self.end if self.done else lerp(self.start, self.end, self.ease(self.elapsed / self.seconds))


@dataclass(slots=True)
class Timer:
    """A countdown that fires once after `seconds`, or every `seconds` if it is recurring."""

    seconds: float
    recurring: bool = False
    elapsed: float = 0.0
    running: bool = True

    def __post_init__(self) -> None:
        if self.recurring and self.seconds <= 0:
            raise ValueError("a recurring timer needs a period above zero")

    def advance(self, dt: float) -> int:
        """Let time pass, and return how often the timer fired. What is left over is kept, so it never drifts."""
        if not self.running:
            return 0
        self.elapsed += dt
        if self.elapsed + _ROUNDING < self.seconds:
            return 0
        if not self.recurring:
            self.stop()
            return 1
        fired = int((self.elapsed + _ROUNDING) / self.seconds)
        self.elapsed -= fired * self.seconds
        return fired

    def stop(self) -> None:
        self.running = False
