"""Delta-time helpers. However an interval is cut into steps, each of them ends up in the same place."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, overload

_ROUNDING = 1e-9  # sixty steps of 1/60 must count as a whole second

Point = TypeVar("Point", bound=Sequence[float])


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def lerp(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def ease_out(t: float) -> float:
    return 1.0 - (1.0 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3.0 - 2.0 * t)


@overload
def move_towards(position: float, destination: float, speed: float, dt: float) -> tuple[float, bool]: ...
@overload
def move_towards(position: Point, destination: Sequence[float], speed: float, dt: float) -> tuple[Point, bool]: ...
def move_towards(position: Any, destination: Any, speed: float, dt: float) -> tuple[Any, bool]:
    """The new position, never past the destination, and whether it has arrived.

    Both are numbers, or points such as tuples or `Vec2`s. A point moves in a straight line, and keeps its type.
    """
    if not hasattr(position, "__len__"):
        gap = destination - position
        if abs(gap) <= speed * dt + _ROUNDING:
            return destination, True
        return position + math.copysign(speed * dt, gap), False
    distance = math.dist(position, destination)
    gone, arrived = move_towards(0.0, distance, speed, dt)
    moved = [b if arrived else lerp(a, b, gone / distance) for a, b in zip(position, destination, strict=True)]
    make = getattr(position, "_make", list if isinstance(position, list) else tuple)
    return make(moved), arrived


def damp(value: float, target: float, half_life: float, dt: float) -> float:
    """Close half of the gap to the target every `half_life` seconds."""
    return lerp(target, value, math.exp2(-dt / half_life)) if half_life > 0 else target


@dataclass(slots=True)
class Tween:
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
    seconds: float
    recurring: bool = False
    elapsed: float = 0.0
    running: bool = True

    def __post_init__(self) -> None:
        if self.recurring and self.seconds <= 0:
            raise ValueError("a recurring timer needs a period above zero")

    def advance(self, dt: float) -> int:
        """How many times it fired. A recurring timer carries the rest over, so it never drifts."""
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
