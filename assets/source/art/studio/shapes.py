"""A shape is a function that gives each point's distance from its edge, which is negative inside.

Shapes combine with `|` (either), `&` (both) and `-` (the first without the second). Angles are in radians, clockwise
from twelve o'clock. A shape is centred on the origin unless its function says otherwise.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import interpolate, ndimage

from assets.source.art.studio.fields import Field, Point, blur, polar


class Bounds(NamedTuple):
    """Bounds are a box that holds the whole of a shape."""

    left: float
    top: float
    right: float
    bottom: float


def _bounds(points: Iterable[Point], margin: float = 0) -> Bounds:
    """Return the smallest box that holds all the points, widened by `margin` on every side."""
    xs, ys = zip(*points, strict=True)
    return Bounds(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


@dataclass(frozen=True)
class Shape:
    """A shape has a signed distance for each point, and bounds, which make a small shape quick to paint."""

    distance: Callable[[Field, Field], Field]
    bounds: Bounds

    @property
    def corners(self) -> list[Point]:
        """Return the four corners of the bounds."""
        left, top, right, bottom = self.bounds
        return [(left, top), (left, bottom), (right, top), (right, bottom)]

    def __or__(self, other: "Shape") -> "Shape":
        bounds = _bounds(self.corners + other.corners)
        return Shape(lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)), bounds)

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)), self.bounds)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)), self.bounds)

    def at(self, dx: float, dy: float) -> "Shape":
        """Return the shape moved by (dx, dy)."""
        dx, dy = float(dx), float(dy)
        return Shape(lambda x, y: self.distance(x - dx, y - dy), _bounds((x + dx, y + dy) for x, y in self.corners))

    def turned(self, angle: float) -> "Shape":
        """Return the shape turned clockwise about the origin."""
        cos = math.cos(angle)
        sin = math.sin(angle)
        bounds = _bounds((x * cos - y * sin, y * cos + x * sin) for x, y in self.corners)
        return Shape(lambda x, y: self.distance(x * cos + y * sin, y * cos - x * sin), bounds)

    def scaled(self, wide: float, tall: float = 0) -> "Shape":
        """Return the shape stretched about the origin. `tall` is by default `wide`, and a negative factor flips it."""
        tall = tall or wide
        least = min(abs(wide), abs(tall))
        bounds = _bounds((x * wide, y * tall) for x, y in self.corners)
        return Shape(lambda x, y: self.distance(x / wide, y / tall) * least, bounds)

    def grown(self, margin: float) -> "Shape":
        """Return the shape with its edge moved outwards by `margin`, or inwards if that is negative."""
        return Shape(lambda x, y: self.distance(x, y) - margin, _bounds(self.corners, max(margin, 0)))

    def outline(self, width: float) -> "Shape":
        """Return a line of this width along the shape's edge."""
        return Shape(lambda x, y: np.abs(self.distance(x, y)) - width / 2, _bounds(self.corners, width / 2))

    def mirrored(self) -> "Shape":
        """Return the half of the shape that is right of x = 0, together with its mirror image."""
        _, top, right, bottom = self.bounds
        return Shape(lambda x, y: self.distance(np.abs(x), y), Bounds(-right, top, right, bottom))

    def around(self, count: int) -> "Shape":
        """Return `count` copies of what stands at twelve o'clock, spaced evenly round the origin."""
        step = math.tau / count
        reach = max(math.hypot(*corner) for corner in self.corners)

        def distance(x: Field, y: Field) -> Field:
            radius = np.hypot(x, y)
            angle = (np.arctan2(x, -y) + step / 2) % step - step / 2
            return self.distance(radius * np.sin(angle), -radius * np.cos(angle))

        return Shape(distance, Bounds(-reach, -reach, reach, reach))

    def repeated(self, count: int, dx: float, dy: float) -> "Shape":
        """Return a row of `count` copies, each moved by (dx, dy) from the one before."""
        middle_x = (self.bounds.left + self.bounds.right) / 2
        middle_y = (self.bounds.top + self.bounds.bottom) / 2

        def distance(x: Field, y: Field) -> Field:
            steps_along = ((x - middle_x) * dx + (y - middle_y) * dy) / (dx * dx + dy * dy)
            nearest_copy = np.clip(np.round(steps_along), 0, count - 1)
            return self.distance(x - nearest_copy * dx, y - nearest_copy * dy)

        last_copy = self.at((count - 1) * dx, (count - 1) * dy)
        return Shape(distance, _bounds(self.corners + last_copy.corners))


def union(shapes: Iterable[Shape]) -> Shape:
    """Return the shape that covers all of these."""
    return reduce(Shape.__or__, shapes)


def disc(radius: float, x: float = 0, y: float = 0) -> Shape:
    return Shape(lambda x, y: np.hypot(x, y) - float(radius), Bounds(-radius, -radius, radius, radius)).at(x, y)


def ring(radius: float, width: float) -> Shape:
    """Return a circle's outline. `radius` reaches to the middle of the line."""
    return disc(radius).outline(width)


def oval(half_width: float, half_height: float, x: float = 0, y: float = 0) -> Shape:
    """Return an ellipse centred at (x, y). Its distances are close to the true ones near its edge."""

    def distance(x: Field, y: Field) -> Field:
        u, v = (np.abs(x) + 1e-3) / half_width, y / half_height
        reach = np.hypot(u, v)
        near: Field = reach * (reach - 1) / np.hypot(u / half_width, v / half_height)
        return near

    return Shape(distance, Bounds(-half_width, -half_height, half_width, half_height)).at(x, y)


def box(width: float, height: float, x: float = 0, y: float = 0, radius: float = 0) -> Shape:
    """Return a rectangle centred at (x, y), whose corners are rounded to `radius`."""

    def distance(x: Field, y: Field) -> Field:
        u, v = np.abs(x) - float(width / 2 - radius), np.abs(y) - float(height / 2 - radius)
        near: Field = np.hypot(np.maximum(u, 0), np.maximum(v, 0)) + np.minimum(np.maximum(u, v), 0) - radius
        return near

    return Shape(distance, Bounds(-width / 2, -height / 2, width / 2, height / 2)).at(x, y)


def line(points: Sequence[Point], width: float, end_width: float | None = None) -> Shape:
    """Return a stroke with round ends through the points. It tapers from `width` to `end_width`, if that is given."""
    radii = (np.linspace(width, width if end_width is None else end_width, len(points)) / 2).tolist()
    places = [(float(x), float(y)) for x, y in points]

    def distance(x: Field, y: Field) -> Field:
        nearest: Field = np.array(np.inf, np.float32)
        for ((from_x, from_y), (to_x, to_y)), (from_radius, to_radius) in zip(
            pairwise(places), pairwise(radii), strict=True
        ):
            u = x - from_x
            v = y - from_y
            dx = to_x - from_x
            dy = to_y - from_y
            along = np.clip((u * dx + v * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
            reach = np.sqrt((u - dx * along) ** 2 + (v - dy * along) ** 2)
            nearest = np.minimum(nearest, reach - from_radius - (to_radius - from_radius) * along)
        return nearest

    return Shape(distance, _bounds(places, max(radii)))


def polygon(points: Sequence[Point]) -> Shape:
    """Return the area inside these corners.

    A point is inside if a ray from it to the right crosses the edge an odd number of times.
    """
    edge = line([*points, points[0]], 0)

    def distance(x: Field, y: Field) -> Field:
        near = edge.distance(x, y)
        inside = np.zeros(near.shape, bool)
        for (from_x, from_y), (to_x, to_y) in pairwise([*points, points[0]]):
            if from_y != to_y:
                is_level = (from_y > y) != (to_y > y)
                crossing_x = from_x + (y - from_y) * (to_x - from_x) / (to_y - from_y)
                inside ^= is_level & (x < crossing_x)
        return np.where(inside, -near, near)

    return Shape(distance, edge.bounds)


def symmetric(right_half: Sequence[Point]) -> Shape:
    """Return the polygon that has these corners on its right side, and their mirror images on its left."""
    return polygon([*right_half, *((-x, y) for x, y in reversed(right_half))])


def curve(*points: Point) -> list[Point]:
    """Return many points along a smooth path through the given ones."""
    spline = interpolate.make_interp_spline(range(len(points)), points, k=min(len(points) - 1, 3))
    return [(x, y) for x, y in spline(np.linspace(0, len(points) - 1, len(points) * 5)).tolist()]


def spiral(start_radius: float, end_radius: float, start: float, end: float) -> list[Point]:
    """Return points along a spiral from the angle `start` to the angle `end`. With equal radii it is an arc."""
    steps = np.linspace(0, 1, int(abs(end - start) * 6) + 4)
    return [polar(start_radius + (end_radius - start_radius) * share, start + (end - start) * share) for share in steps]


def star(points: int, outer: float, inner: float) -> Shape:
    """Return a star with so many points, whose tips lie at the radius `outer` and whose notches lie at `inner`."""
    return polygon([polar(inner if corner % 2 else outer, corner * math.pi / points) for corner in range(2 * points)])


def leaf(length: float, width: float) -> Shape:
    """Return an upright leaf, which is pointed at its top and its foot."""
    radius = (length**2 + width**2) / (4 * width)
    both = disc(radius, radius - width / 2) & disc(radius, width / 2 - radius)
    return Shape(both.distance, Bounds(-width / 2, -length / 2, width / 2, length / 2))


def arch(width: float, height: float, point: float = 0.3) -> Shape:
    """Return an arched opening whose foot is at the origin.

    `point` runs from 0, for a round head, to 1, for a sharp one.
    """
    radius = width / 2 * (1 + point)
    curve_start_y = math.sqrt(radius**2 - (radius - width / 2) ** 2) - height

    def distance(x: Field, y: Field) -> Field:
        near: Field = np.maximum(np.hypot(np.abs(x) + radius - width / 2, np.minimum(y - curve_start_y, 0)) - radius, y)
        return near

    return Shape(distance, Bounds(-width / 2, -height, width / 2, 0))


def lettering(text: str, font: ImageFont.FreeTypeFont, size: float) -> Shape:
    """Return the shape of a text, which starts at the origin and stands on y = 0.

    The text is drawn as pixels, from which the distances are measured. So the larger `font` is, the cleaner the edges
    are.
    """
    margin = font.size // 6
    scale = font.size / size
    left, top, right, bottom = font.getbbox(text, anchor="ls")
    canvas = Image.new("L", (int(right - left + 2 * margin), int(bottom - top + 2 * margin)))
    ImageDraw.Draw(canvas).text((margin - left, margin - top), text, 255, font, "ls")
    ink = np.asarray(canvas) > 127
    outside, inside = (np.asarray(ndimage.distance_transform_edt(side), np.float32) for side in (~ink, ink))
    table = blur(outside - inside, 2)

    def distance(x: Field, y: Field) -> Field:
        places = np.broadcast_arrays(y * scale - top + margin, x * scale - left + margin)
        return (ndimage.map_coordinates(table, places, order=1, mode="nearest") / scale).astype(np.float32)

    return Shape(distance, Bounds(left / scale, top / scale, right / scale, bottom / scale))
