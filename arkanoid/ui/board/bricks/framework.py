"""The rods, rims, rails and chains that show why bricks move, worked out once for a level's rigs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import atan2, ceil, cos, dist, hypot, pi, sin, tau
from typing import NamedTuple

from arkanoid.game.state.levels.parts import Ring
from arkanoid.game.state.levels.rigs import Rig, Slot
from arkanoid.ui.gfx.shapes import Piece

Point = tuple[float, float]

ROD, RIM, CORD, RAIL, CHAIN = 6.5, 4.0, 3.0, 10.0, 9.0  # units thick
HUB, PIVOT = 34.0, 20.0
LINKS = 24.0  # units of chain in one picture
RIM_PIECE = 30.0  # units
TEETH_PER_ROW = 4  # of radius
MESHING = 40.0  # units: cogs that are farther apart are joined by a belt


class Frame(NamedTuple):
    mounting: tuple[Piece, ...]  # stays with its carrier, or on the wall; from the hub as the level draws it
    rims: tuple[Piece, ...]  # go where the hub goes, and look the same however it turns
    body: tuple[Piece, ...]  # under its bricks
    chains: tuple[tuple[int, tuple[Piece, ...]], ...]  # for each hanger


@lru_cache(maxsize=4)
def frames(rigs: tuple[Rig, ...], hangers: tuple[tuple[Point, ...], ...], row: float) -> list[Frame]:
    """`hangers` has the place of each rig's as the level draws them, and `row` is a brick's height."""
    phases: dict[Rig, float] = {}
    named, drives = {rig.part.name: rig for rig in rigs}, {}
    for rig in rigs:
        if driver := named.get(rig.part.driver):
            if _gap(rig, driver, row) < MESHING:
                towards = atan2(rig.hub[1] - driver.hub[1], rig.hub[0] - driver.hub[0])
                turned = (towards - phases.setdefault(driver, towards)) * _teeth(driver)
                phases[rig] = towards + pi + (turned - pi) / _teeth(rig)  # so that a tooth meets a gap
            else:
                drives[rig] = driver
    return [
        Frame(
            tuple(_mounting(rig, drives.get(rig))),
            tuple(piece for ring in rig.part.rings for piece in _rim(ring.radius * row))
            + tuple(_rim(_outer(rig) * row + row / 2) if rig in phases else ()),
            (*(_cog(rig, phases[rig], row) if rig in phases else ()), *_body(rig, row)),
            tuple((cell, tuple(_chain(rig, place, row))) for cell, place in zip(rig.hangers, places, strict=True)),
        )
        for rig, places in zip(rigs, hangers, strict=True)
    ]


def _bar(picture: str, start: Point, end: Point, thick: float) -> Piece:
    (x, y), (to_x, to_y) = start, end
    return Piece(
        f"clockwork/{picture}", (x + to_x) / 2, (y + to_y) / 2, (dist(start, end), thick), atan2(to_y - y, to_x - x)
    )


def _out(radius: float, angle: float) -> Point:
    return radius * cos(angle), radius * sin(angle)


def _mounting(rig: Rig, belt_from: Rig | None) -> Iterator[Piece]:
    if length := hypot(*rig.travel):
        way = atan2(rig.travel[1], rig.travel[0])
        along = [x * cos(way) + y * sin(way) for slot in rig.slots if not rig.spins for x, y in slot.corners()]
        ends = _out(min(along, default=-HUB / 2) + 6, way), _out(max(along, default=HUB / 2) + length - 6, way)
        yield _bar("rail", *ends, RAIL)
        yield from (Piece("clockwork/stop", *end, (12, 20), way) for end in ends)
    if (carrier := rig.carrier) and not rig.hangers:
        yield _bar("rod", (0, 0), (carrier.hub[0] - rig.hub[0], carrier.hub[1] - rig.hub[1]), ROD)
    if belt_from and belt_from.carrier is rig.carrier and not (length or any(belt_from.travel)):
        x, y = belt_from.hub[0] - rig.hub[0], belt_from.hub[1] - rig.hub[1]
        for side in (-1, 1):  # crossed, since the two turn opposite ways
            off_x, off_y = _out(HUB / 3, atan2(y, x) + side * pi / 2)
            yield _bar("rod", (off_x, off_y), (x - off_x, y - off_y), CORD)


def _rim(radius: float) -> Iterator[Piece]:
    count = max(ceil(tau * radius / RIM_PIECE), 16)
    for step in range(count):
        angle = tau * step / count
        yield Piece("clockwork/rod", *_out(radius, angle), (tau * radius / count + 1.5, RIM), angle + pi / 2)


def _outer(rig: Rig) -> float:
    return max((ring.radius for ring in rig.part.rings), default=0.0)


def _teeth(rig: Rig) -> int:
    return round(TEETH_PER_ROW * _outer(rig))


def _gap(rig: Rig, other: Rig, row: float) -> float:
    if not (rig.part.rings and other.part.rings):
        return MESHING
    return dist(rig.hub, other.hub) - (_outer(rig) + _outer(other) + 1) * row


def _cog(rig: Rig, phase: float, row: float) -> Iterator[Piece]:
    for tooth in range(_teeth(rig)):
        angle = phase + tau * tooth / _teeth(rig)
        yield Piece("clockwork/tooth", *_out(_outer(rig) * row + row / 2 + 9, angle), (16, 14), angle)


def _body(rig: Rig, row: float) -> Iterator[Piece]:
    part = rig.part
    shaped = sum(len(ring.bricks) for ring in part.rings) + sum(len(arm.bricks) * arm.count for arm in part.spokes)
    if (group := rig.slots[: len(rig.slots) - shaped]) and not (part.shutter and not rig.travels):
        yield from _lattice(group, to_hub=bool(rig.spins or any(rig.travel)))
    if part.rings:
        yield from _ring_spokes(max(part.rings, key=lambda ring: ring.radius), row)
    arms = (slot for slot in rig.slots[len(rig.slots) - sum(len(arm.bricks) * arm.count for arm in part.spokes) :])
    for _angle, arm in groupby(arms, key=lambda slot: slot.pose.angle):
        *_inner, tip = arm
        yield _bar("rod", (0, 0), tip.pose.outward(tip.half_width - 2, 0), ROD)
    if part.turn or part.driver:
        yield Piece("clockwork/hub", 0, 0, (HUB, HUB))
    elif part.swing or part.shapes or not rig.slots:
        yield Piece("clockwork/pivot", 0, 0, (PIVOT, PIVOT))


def _ring_spokes(ring: Ring, row: float) -> Iterator[Piece]:
    """Each is one bar right across."""
    bars = 2 if ring.radius < 4 else 3
    for bar in range(bars):
        angle = pi * (ring.angle / 180 + 0.5 + bar / bars)
        yield _bar("rod", _out(-ring.radius * row, angle), _out(ring.radius * row, angle), ROD)


def _lattice(group: Sequence[Slot], to_hub: bool) -> Iterator[Piece]:
    """A bar behind each row, a spine that joins them, and a rod from that to the hub."""
    across = [slot.pose.x for slot in group]
    middle, top, bottom = (min(across) + max(across)) / 2, group[0].pose.y, group[-1].pose.y
    for y, slots in groupby(group, key=lambda slot: slot.pose.y):
        places = [middle, *(slot.pose.x for slot in slots)]
        if max(places) > min(places):
            yield _bar("rod", (min(places), y), (max(places), y), ROD)
    nearest = middle, min(max(0.0, top), bottom)
    for start, end in (((middle, top), (middle, bottom)), ((0, 0), nearest if to_hub else (0, 0))):
        if dist(start, end) > 1:
            yield _bar("rod", start, end, ROD)


def _chain(rig: Rig, hanger: Point, row: float) -> Iterator[Piece]:
    x, y = start = hanger[0] - rig.hub[0], hanger[1] - rig.hub[1] + row / 2 - 3
    to_x, to_y = end = min((slot.pose[:2] for slot in rig.slots), key=lambda at: dist(at, start), default=(0.0, 0.0))
    count = max(round(dist(start, end) / LINKS), 1)
    points = [(x + (to_x - x) * step / count, y + (to_y - y) * step / count) for step in range(count + 1)]
    yield from (_bar("chain", *ends, CHAIN) for ends in pairwise(points))
    yield Piece("clockwork/shackle", x, y + 3, (14, 14))
