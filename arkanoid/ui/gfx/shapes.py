"""This module has the plain values that drawing is described with: points, boxes and tints.

Screens are laid out on the *stage*, which is 1280 by 720 *units* in a window of any size. Its y axis runs down, and
angles are in radians, clockwise.
"""

from functools import cached_property
from typing import NamedTuple

Point = tuple[float, float]

# A tint multiplies the colours of a picture. It is red, green, blue and alpha, with the colours already multiplied by
# the alpha ("premultiplied"). So a tint whose alpha is 0 covers nothing, and adds its colour as light.
Tint = tuple[float, float, float, float]
WHITE: Tint = (1.0, 1.0, 1.0, 1.0)


class Box(NamedTuple):
    """A box is an upright rectangle, given by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        """Return the box of that size whose centre is (x, y)."""
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Box") -> bool:
        x, y, width, height = other
        return self.x - width < x < self.x + self.width and self.y - height < y < self.y + self.height

    def inset(self, margin: float) -> "Box":
        """Return the box with `margin` taken off each side. A negative margin makes it larger."""
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)

    def joined(self, other: "Box") -> "Box":
        """Return the smallest box that holds both boxes."""
        x = min(self.x, other.x)
        y = min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)


STAGE = Box(0, 0, 1280, 720)


class Piece(NamedTuple):
    """A piece is one picture in a group that moves as one. Its centre (x, y) is measured from the group's origin."""

    picture: str
    x: float
    y: float
    size: tuple[float, float]
    angle: float = 0.0


class Pieces(tuple[Piece, ...]):
    """These are the pieces of one group. They are looked up in caches in every frame, so they keep their hash."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return super().__hash__()


def rgb(red: int, green: int, blue: int) -> Tint:
    """Return an opaque tint, from colours that run from 0 to 255."""
    return (red / 255, green / 255, blue / 255, 1.0)


def opacity_of(tint: Tint) -> float:
    return tint[3]


def faded(tint: Tint, opacity: float) -> Tint:
    """Return the tint made transparent: an `opacity` of 1 leaves it as it is, and 0 hides it."""
    red, green, blue, alpha = tint
    return (red * opacity, green * opacity, blue * opacity, alpha * opacity)


def light(tint: Tint, strength: float = 1.0) -> Tint:
    """Return a tint of the same colour that brightens what is behind it, and covers nothing."""
    red, green, blue, _alpha = tint
    return (red * strength, green * strength, blue * strength, 0.0)


def blend(start: Tint, end: Tint, share: float) -> Tint:
    """Return the tint that lies `share` of the way from `start` to `end`."""
    rest = 1 - share
    return (
        start[0] * rest + end[0] * share,
        start[1] * rest + end[1] * share,
        start[2] * rest + end[2] * share,
        start[3] * rest + end[3] * share,
    )
