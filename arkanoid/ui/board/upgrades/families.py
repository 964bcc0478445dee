"""Which ways a build leans to, and what each way is drawn with."""

import math
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from arkanoid.game.state.paddle import Family, Paddle, Upgrade
from arkanoid.motion import clamp, lerp
from arkanoid.ui.gfx.atlas import ON_DEMAND_FOLDER
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Tint
from arkanoid.ui.gfx.theme import FIELD

Point = tuple[float, float]

LEAST_PICKS = 2  # in a way, before it shows
STRAND_LENGTH, STRAND_WIDTH = 96, 16
MUTED: Tint = (0.92, 0.92, 0.92, 1.0)  # so that nothing outshines the pearl


class Leaning(NamedTuple):
    family: Family
    picks: int


class Look(NamedTuple):
    mote: str  # for wakes and sparks
    strand: str  # for lines
    fitting: str  # on the mender


LOOKS = {family: Look(*(f"{ON_DEMAND_FOLDER}{kind}/{family}" for kind in Look._fields)) for family in Family}


def leanings(paddle: Paddle) -> tuple[Leaning, ...]:
    """Its two strongest ways, or fewer."""
    return _leanings(tuple(paddle.upgrades)) if paddle.upgrades else ()


@lru_cache(maxsize=2)
def _leanings(build: tuple[Upgrade, ...]) -> tuple[Leaning, ...]:
    counts = Counter(upgrade.family for upgrade in build).most_common(2)
    return tuple(Leaning(family, picks) for family, picks in counts if picks >= LEAST_PICKS)


def part(name: str) -> str:
    return f"{ON_DEMAND_FOLDER}part/{name}"


def on_stage(point: Point) -> Point:
    return FIELD.x + point[0], FIELD.y + point[1]


def within_field(start: Point, end: Point) -> Point:
    """Where a line from inside the field ends, or leaves it."""
    share = 1.0
    for near, far, low, high in zip(start, end, (FIELD.x, FIELD.y), (FIELD.right, FIELD.bottom), strict=True):
        if far != near:
            share = min(share, (clamp(far, low, high) - near) / (far - near))
    return between(start, end, max(share, 0))


def between(start: Point, end: Point, share: float) -> Point:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share)


def draw_strand(canvas: Canvas, family: Family, start: Point, end: Point, tint: Tint, scale: float = 1.0) -> None:
    """In whole lengths, a little stretched or squeezed to fit."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length, angle = math.hypot(dx, dy), math.atan2(dy, dx)
    count = max(round(length / (STRAND_LENGTH * scale)), 1)
    size = length / count, STRAND_WIDTH * scale
    for n in range(count):
        share = (n + 0.5) / count
        canvas.sprite(LOOKS[family].strand, start[0] + dx * share, start[1] + dy * share, tint, size, angle)
