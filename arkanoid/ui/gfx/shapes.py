"""Boxes and tints. Units are pixels of a 1280x720 window, with y running down."""

from typing import NamedTuple

# Red, green, blue and alpha, premultiplied: with no alpha a tint adds light instead of covering.
Tint = tuple[float, float, float, float]
WHITE: Tint = (1.0, 1.0, 1.0, 1.0)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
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
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)


STAGE = Box(0, 0, 1280, 720)


def rgb(red: int, green: int, blue: int) -> Tint:
    return (red / 255, green / 255, blue / 255, 1.0)


def faded(tint: Tint, opacity: float) -> Tint:
    return (tint[0] * opacity, tint[1] * opacity, tint[2] * opacity, tint[3] * opacity)


def light(tint: Tint, strength: float = 1.0) -> Tint:
    return (tint[0] * strength, tint[1] * strength, tint[2] * strength, 0.0)


def blend(a: Tint, b: Tint, share: float) -> Tint:
    keep = 1 - share
    return (
        a[0] * keep + b[0] * share,
        a[1] * keep + b[1] * share,
        a[2] * keep + b[2] * share,
        a[3] * keep + b[3] * share,
    )


class Piece(NamedTuple):
    """A picture, placed within a group that moves as one."""

    picture: str
    x: float
    y: float
    size: tuple[float, float]
    angle: float = 0.0
