"""Shapes as signed distances, negative inside. Each knows its bounds, so that a small one is quick to paint."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import interpolate, ndimage

from assets.source.art.studio.fields import Field, Point, blur, polar

Bounds = tuple[float, float, float, float]  # left, top, right, bottom


def _bounds(points: Iterable[Point], margin: float = 0) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


@dataclass(frozen=True)
class Shape:
    distance: Callable[[Field, Field], Field]
    bounds: Bounds

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in self.bounds[::2] for y in self.bounds[1::2]]

    def __or__(self, other: "Shape") -> "Shape":
        bounds = _bounds(self.corners + other.corners)
        return Shape(lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)), bounds)

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)), self.bounds)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)), self.bounds)

    def at(self, dx: float, dy: float) -> "Shape":
        dx, dy = float(dx), float(dy)
        return Shape(lambda x, y: self.distance(x - dx, y - dy), _bounds((x + dx, y + dy) for x, y in self.corners))

    def turned(self, angle: float) -> "Shape":
        """Clockwise about the origin."""
        cos, sin = math.cos(angle), math.sin(angle)
        bounds = _bounds((x * cos - y * sin, y * cos + x * sin) for x, y in self.corners)
        return Shape(lambda x, y: self.distance(x * cos + y * sin, y * cos - x * sin), bounds)

    def scaled(self, wide: float, tall: float = 0) -> "Shape":
        tall = tall or wide
        least, bounds = min(abs(wide), abs(tall)), _bounds((x * wide, y * tall) for x, y in self.corners)
        return Shape(lambda x, y: self.distance(x / wide, y / tall) * least, bounds)

    def grown(self, margin: float) -> "Shape":
        return Shape(lambda x, y: self.distance(x, y) - margin, _bounds(self.corners, max(margin, 0)))

    def outline(self, width: float) -> "Shape":
        return Shape(lambda x, y: np.abs(self.distance(x, y)) - width / 2, _bounds(self.corners, width / 2))

    def mirrored(self) -> "Shape":
        """Its right half, on both sides."""
        _, top, right, bottom = self.bounds
        return Shape(lambda x, y: self.distance(np.abs(x), y), (-right, top, right, bottom))

    def around(self, count: int) -> "Shape":
        """What stands at twelve o'clock, repeated round the origin."""
        step, reach = math.tau / count, max(math.hypot(*corner) for corner in self.corners)

        def distance(x: Field, y: Field) -> Field:
            radius, angle = np.hypot(x, y), (np.arctan2(x, -y) + step / 2) % step - step / 2
            return self.distance(radius * np.sin(angle), -radius * np.cos(angle))

        return Shape(distance, (-reach, -reach, reach, reach))

    def repeated(self, count: int, dx: float, dy: float) -> "Shape":
        def distance(x: Field, y: Field) -> Field:
            n = np.clip(np.round(((x - left) * dx + (y - top) * dy) / (dx * dx + dy * dy)), 0, count - 1)
            return self.distance(x - n * dx, y - n * dy)

        left, top = (self.bounds[0] + self.bounds[2]) / 2, (self.bounds[1] + self.bounds[3]) / 2
        return Shape(distance, _bounds(self.corners + self.at((count - 1) * dx, (count - 1) * dy).corners))


def union(shapes: Iterable[Shape]) -> Shape:
    return reduce(Shape.__or__, shapes)


def disc(radius: float, x: float = 0, y: float = 0) -> Shape:
    return Shape(lambda x, y: np.hypot(x, y) - float(radius), (-radius, -radius, radius, radius)).at(x, y)


def ring(radius: float, width: float) -> Shape:
    return disc(radius).outline(width)


def oval(half_width: float, half_height: float, x: float = 0, y: float = 0) -> Shape:
    def distance(x: Field, y: Field) -> Field:
        u, v = (np.abs(x) + 1e-3) / half_width, y / half_height
        reach = np.hypot(u, v)
        near: Field = reach * (reach - 1) / np.hypot(u / half_width, v / half_height)
        return near

    return Shape(distance, (-half_width, -half_height, half_width, half_height)).at(x, y)


def box(width: float, height: float, x: float = 0, y: float = 0, radius: float = 0) -> Shape:
    def distance(x: Field, y: Field) -> Field:
        u, v = np.abs(x) - float(width / 2 - radius), np.abs(y) - float(height / 2 - radius)
        near: Field = np.hypot(np.maximum(u, 0), np.maximum(v, 0)) + np.minimum(np.maximum(u, v), 0) - radius
        return near

    return Shape(distance, (-width / 2, -height / 2, width / 2, height / 2)).at(x, y)


def line(points: Sequence[Point], width: float, end_width: float | None = None) -> Shape:
    radii = (np.linspace(width, width if end_width is None else end_width, len(points)) / 2).tolist()
    places = [(float(x), float(y)) for x, y in points]

    def distance(x: Field, y: Field) -> Field:
        nearest: Field = np.array(np.inf, np.float32)
        for ((ax, ay), (bx, by)), (start, end) in zip(pairwise(places), pairwise(radii), strict=True):
            u, v, dx, dy = x - ax, y - ay, bx - ax, by - ay
            along = np.clip((u * dx + v * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
            reach = np.sqrt((u - dx * along) ** 2 + (v - dy * along) ** 2)
            nearest = np.minimum(nearest, reach - start - (end - start) * along)
        return nearest

    return Shape(distance, _bounds(places, max(radii)))


def polygon(points: Sequence[Point]) -> Shape:
    edge = line([*points, points[0]], 0)

    def distance(x: Field, y: Field) -> Field:
        near = edge.distance(x, y)
        inside = np.zeros(near.shape, bool)
        for (ax, ay), (bx, by) in pairwise([*points, points[0]]):
            if ay != by:
                inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
        return np.where(inside, -near, near)

    return Shape(distance, edge.bounds)


def symmetric(right_half: Sequence[Point]) -> Shape:
    return polygon([*right_half, *((-x, y) for x, y in reversed(right_half))])


def curve(*points: Point) -> list[Point]:
    """A smooth path through the points."""
    spline = interpolate.make_interp_spline(range(len(points)), points, k=min(len(points) - 1, 3))
    return [(x, y) for x, y in spline(np.linspace(0, len(points) - 1, len(points) * 5)).tolist()]


def spiral(start_radius: float, end_radius: float, start: float, end: float) -> list[Point]:
    """From one angle to another; with equal radii, an arc."""
    steps = np.linspace(0, 1, int(abs(end - start) * 6) + 4)
    return [polar(start_radius + (end_radius - start_radius) * t, start + (end - start) * t) for t in steps]


def star(points: int, outer: float, inner: float) -> Shape:
    return polygon([polar(inner if n % 2 else outer, n * math.pi / points) for n in range(2 * points)])


def leaf(length: float, width: float) -> Shape:
    """Pointed at its top and its foot."""
    radius = (length**2 + width**2) / (4 * width)
    both = disc(radius, radius - width / 2) & disc(radius, width / 2 - radius)
    return Shape(both.distance, (-width / 2, -length / 2, width / 2, length / 2))


def arch(width: float, height: float, point: float = 0.3) -> Shape:
    """Its foot is at the origin. `point` runs from 0, for a round head, to 1, for a sharp one."""
    radius = width / 2 * (1 + point)
    spring = math.sqrt(radius**2 - (radius - width / 2) ** 2) - height

    def distance(x: Field, y: Field) -> Field:
        near: Field = np.maximum(np.hypot(np.abs(x) + radius - width / 2, np.minimum(y - spring, 0)) - radius, y)
        return near

    return Shape(distance, (-width / 2, -height, width / 2, 0))


def lettering(text: str, font: ImageFont.FreeTypeFont, size: float) -> Shape:
    """Starts at the origin, on the baseline. The larger `font` is, the cleaner the edges."""
    margin, scale = font.size // 6, font.size / size
    left, top, right, bottom = font.getbbox(text, anchor="ls")
    sheet = Image.new("L", (int(right - left + 2 * margin), int(bottom - top + 2 * margin)))
    ImageDraw.Draw(sheet).text((margin - left, margin - top), text, 255, font, "ls")
    ink = np.asarray(sheet) > 127
    outside, inside = (np.asarray(ndimage.distance_transform_edt(side), np.float32) for side in (~ink, ink))
    table = blur(outside - inside, 2)

    def distance(x: Field, y: Field) -> Field:
        places = np.broadcast_arrays(y * scale - top + margin, x * scale - left + margin)
        return (ndimage.map_coordinates(table, places, order=1, mode="nearest") / scale).astype(np.float32)

    return Shape(distance, (left / scale, top / scale, right / scale, bottom / scale))
