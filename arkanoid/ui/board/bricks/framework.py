"""This module works out the *framework* of moving bricks: the rods, rims, rails and chains that show why they move.

It is only a picture, and no ball hits it. A *rig* is a set of bricks that move as one around a *hub*, and each piece
here is placed from its rig's hub. A level gives the radius of a ring of bricks in rows, so `row_height` turns that into
units. A rig's *driver* is another rig that turns it, as one cog turns another.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import atan2, ceil, cos, dist, hypot, pi, sin, tau
from typing import NamedTuple

from arkanoid.game.state.field import MOST_CELL_HEIGHT
from arkanoid.game.state.levels.parts import Ring
from arkanoid.game.state.levels.rigs import Rig, Slot
from arkanoid.ui.board.placing import between
from arkanoid.ui.gfx.shapes import Piece, Pieces, Point

# All sizes are in units.
ROD_THICKNESS = 6.5
RIM_THICKNESS = 4.0
BELT_THICKNESS = 3.0
RAIL_THICKNESS = 10.0
CHAIN_THICKNESS = 9.0
HUB_SIDE = 34.0
PIVOT_SIDE = 20.0
CHAIN_PIECE_LENGTH = 24.0
RIM_PIECE_LENGTH = 30.0
TEETH_PER_ROW = 4  # of a cog's radius
WIDEST_MESHING_GAP = 40.0  # a rig that is this far from its driver, or farther, is driven by a belt and not by teeth
HUB: Point = (0, 0)


class Chain(NamedTuple):
    """This is a chain by which a rig hangs from a brick. It is drawn for as long as that brick stands."""

    hanger_cell: int
    links: Pieces


class Framework(NamedTuple):
    """This is the framework of one rig, in parts that move in different ways."""

    mounting: Pieces  # stays on the wall, or on the rig that carries this one
    rims: Pieces  # go where the hub goes, but need not turn, since they are round
    body: Pieces  # moves and turns with the bricks
    chains: tuple[Chain, ...]


@lru_cache(maxsize=4)
def frameworks(
    rigs: tuple[Rig, ...], hanger_positions: tuple[tuple[Point, ...], ...], row_height: float
) -> list[Framework]:
    """Return the framework of each rig. `hanger_positions` says, for each, where the bricks that it hangs from are."""
    tooth_angles, belt_drivers = _plan_drives(rigs, row_height)
    result = []
    for rig, positions in zip(rigs, hanger_positions, strict=True):
        rims = [piece for ring in rig.part.rings for piece in _rim(ring.radius * row_height)]
        teeth: list[Piece] = []
        if rig in tooth_angles:
            rims += _rim(_cog_radius(rig, row_height))
            teeth += _teeth(rig, tooth_angles[rig], row_height)
        chains = [
            Chain(cell, Pieces(_chain_links(rig, position, row_height)))
            for cell, position in zip(rig.hangers, positions, strict=True)
        ]
        mounting = Pieces(_mounting(rig, belt_drivers.get(rig)))
        body = Pieces([*teeth, *_body(rig, row_height)])
        result.append(Framework(mounting, Pieces(rims), body, tuple(chains)))
    return result


def _plan_drives(rigs: tuple[Rig, ...], row_height: float) -> tuple[dict[Rig, float], dict[Rig, Rig]]:
    """Decide how each driven rig is joined to its driver: by teeth if the two are close, and otherwise by a belt.

    Return the angle of the first tooth of each rig that has teeth, and the driver of each rig that has a belt.
    """
    rigs_by_name = {rig.part.name: rig for rig in rigs}
    tooth_angles: dict[Rig, float] = {}
    belt_drivers: dict[Rig, Rig] = {}
    for rig in rigs:
        driver = rigs_by_name.get(rig.part.driver)
        if not driver:
            continue
        if not _can_mesh(rig, driver, row_height):
            belt_drivers[rig] = driver
            continue
        dx, dy = _from_hub(driver, rig.hub)
        contact_angle = atan2(dy, dx)
        driver_angle = tooth_angles.setdefault(driver, contact_angle)
        # This rig's teeth are set half a tooth out of step with the driver's where they touch, so a tooth meets a gap.
        driver_phase = (contact_angle - driver_angle) * _tooth_count(driver)
        tooth_angles[rig] = contact_angle + pi + (driver_phase - pi) / _tooth_count(rig)
    return tooth_angles, belt_drivers


def _can_mesh(rig: Rig, other: Rig, row_height: float) -> bool:
    """Return whether both rigs are wheels, and are close enough for their teeth to seem to touch."""
    if not (rig.part.rings and other.part.rings):
        return False
    gap = dist(rig.hub, other.hub) - (_outer_radius_in_rows(rig) + _outer_radius_in_rows(other) + 1) * row_height
    return gap < WIDEST_MESHING_GAP


def _from_hub(rig: Rig, point: Point) -> Point:
    """Return a point of the field, measured from a rig's hub."""
    x, y = point
    hub_x, hub_y = rig.hub
    return x - hub_x, y - hub_y


def _polar(radius: float, angle: float) -> Point:
    """Return the point that is `radius` from the hub, at `angle` radians clockwise from three o'clock."""
    return radius * cos(angle), radius * sin(angle)


def _bar(picture: str, start: Point, end: Point, thickness: float) -> Piece:
    """Return a straight piece that runs between two points."""
    start_x, start_y = start
    end_x, end_y = end
    x, y = (start_x + end_x) / 2, (start_y + end_y) / 2
    return Piece(f"clockwork/{picture}", x, y, (dist(start, end), thickness), atan2(end_y - start_y, end_x - start_x))


def _rod(start: Point, end: Point) -> Piece:
    return _bar("rod", start, end, ROD_THICKNESS)


def _mounting(rig: Rig, belt_driver: Rig | None) -> Iterator[Piece]:
    """Yield what holds a rig: a rail if it slides, a rod to the rig that carries it, and a belt from its driver."""
    slides = any(rig.travel)
    if slides:
        yield from _rail(rig)
    if rig.carrier and not rig.hangers:
        yield _rod(HUB, _from_hub(rig, rig.carrier.hub))
    # A belt is drawn only between hubs that keep their distance.
    if belt_driver and belt_driver.carrier is rig.carrier and not slides and not any(belt_driver.travel):
        yield from _belt(_from_hub(rig, belt_driver.hub))


def _rail(rig: Rig) -> Iterator[Piece]:
    """Yield a rail that is long enough for the whole of a rig's slide, and a stop at each end of it."""
    travel_x, travel_y = rig.travel
    angle = atan2(travel_y, travel_x)
    is_diagonal = travel_x and travel_y  # A longer rail would stick out from behind the bricks.
    if rig.spins or is_diagonal or not rig.slots:  # only the hub runs on the rail
        distances = [-HUB_SIDE / 2, HUB_SIDE / 2]
    else:
        distances = [x * cos(angle) + y * sin(angle) for slot in rig.slots for x, y in slot.corners()]
    start = _polar(min(distances) + 6, angle)
    end = _polar(max(distances) + hypot(travel_x, travel_y) - 6, angle)
    yield _bar("rail", start, end, RAIL_THICKNESS)
    yield Piece("clockwork/stop", *start, (12, 20), angle)
    yield Piece("clockwork/stop", *end, (12, 20), angle)


def _belt(driver_hub: Point) -> Iterator[Piece]:
    """Yield the two sides of a belt to the driver's hub. They cross, because the two rigs turn opposite ways."""
    x, y = driver_hub
    for side in (-1, 1):
        offset_x, offset_y = _polar(HUB_SIDE / 3, atan2(y, x) + side * pi / 2)
        yield _bar("rod", (offset_x, offset_y), (x - offset_x, y - offset_y), BELT_THICKNESS)


def _rim(radius: float) -> Iterator[Piece]:
    """Yield a circle around the hub, made of short straight pieces that overlap a little."""
    count = max(ceil(tau * radius / RIM_PIECE_LENGTH), 16)
    size = tau * radius / count + 1.5, RIM_THICKNESS
    for index in range(count):
        angle = tau * index / count
        yield Piece("clockwork/rod", *_polar(radius, angle), size, angle + pi / 2)


def _outer_radius_in_rows(rig: Rig) -> float:
    return max((ring.radius for ring in rig.part.rings), default=0.0)


def _cog_radius(rig: Rig, row_height: float) -> float:
    """Return the distance from the hub to the outer edge of the outermost ring of bricks."""
    return _outer_radius_in_rows(rig) * row_height + row_height / 2


def _tooth_count(rig: Rig) -> int:
    return round(TEETH_PER_ROW * _outer_radius_in_rows(rig))


def _teeth(rig: Rig, first_angle: float, row_height: float) -> Iterator[Piece]:
    """Yield teeth all round the outside of a wheel, which make it a cog."""
    count = _tooth_count(rig)
    scale = row_height / MOST_CELL_HEIGHT  # Flatter rows bring the teeth closer together, so they must be smaller.
    radius = _cog_radius(rig, row_height) + 9 * scale
    for tooth in range(count):
        angle = first_angle + tau * tooth / count
        yield Piece("clockwork/tooth", *_polar(radius, angle), (16 * scale, 14 * scale), angle)


def _body(rig: Rig, row_height: float) -> Iterator[Piece]:
    """Yield the rods that hold a rig's bricks together, and the hub or the pivot in its middle."""
    part = rig.part
    # A rig's slots are first those that the level lays out on its grid, then those of its rings, and last its arms'.
    first_arm_slot = len(rig.slots) - sum(len(arms.bricks) * arms.count for arms in part.spokes)
    first_ring_slot = first_arm_slot - sum(len(ring.bricks) for ring in part.rings)
    grid_slots = rig.slots[:first_ring_slot]
    is_fixed_shutter = part.shutter and not rig.travels
    if grid_slots and not is_fixed_shutter:
        yield from _lattice(grid_slots, joins_hub=bool(rig.spins) or any(rig.travel))
    if part.rings:
        yield from _wheel_spokes(max(part.rings, key=lambda ring: ring.radius), row_height)
    for _angle, arm in groupby(rig.slots[first_arm_slot:], key=lambda slot: slot.pose.angle):
        *_inner, tip = arm
        yield _rod(HUB, tip.pose.outward(tip.half_width - 2, 0))
    if part.turn or part.driver:
        yield Piece("clockwork/hub", *HUB, (HUB_SIDE, HUB_SIDE))
    elif part.swing or part.shapes or not rig.slots:
        yield Piece("clockwork/pivot", *HUB, (PIVOT_SIDE, PIVOT_SIDE))


def _wheel_spokes(ring: Ring, row_height: float) -> Iterator[Piece]:
    """Yield two or three rods that cross at the hub, each from one side of a ring to the other."""
    count = 2 if ring.radius < 4 else 3
    radius = ring.radius * row_height
    for index in range(count):
        angle = pi * (ring.angle / 180 + 0.5 + index / count)
        yield _rod(_polar(-radius, angle), _polar(radius, angle))


def _lattice(slots: Sequence[Slot], joins_hub: bool) -> Iterator[Piece]:
    """Yield a rod behind each row of bricks, an upright spine through those, and if asked a rod from it to the hub."""
    xs = [slot.pose.x for slot in slots]
    spine_x = (min(xs) + max(xs)) / 2
    top = slots[0].pose.y
    bottom = slots[-1].pose.y
    for y, row in groupby(slots, key=lambda slot: slot.pose.y):
        row_xs = [spine_x, *(slot.pose.x for slot in row)]
        if max(row_xs) > min(row_xs):
            yield _rod((min(row_xs), y), (max(row_xs), y))
    if bottom - top > 1:
        yield _rod((spine_x, top), (spine_x, bottom))
    nearest_to_hub = spine_x, min(max(0.0, top), bottom)
    if joins_hub and dist(HUB, nearest_to_hub) > 1:
        yield _rod(HUB, nearest_to_hub)


def _chain_links(rig: Rig, hanger: Point, row_height: float) -> Iterator[Piece]:
    """Yield a chain from the underside of the brick at `hanger` to the nearest brick of the rig, and its shackle."""
    x, hanger_y = _from_hub(rig, hanger)
    y = hanger_y + row_height / 2 - 3
    start = x, y
    end = min(((slot.pose.x, slot.pose.y) for slot in rig.slots), key=lambda point: dist(point, start), default=HUB)
    count = max(round(dist(start, end) / CHAIN_PIECE_LENGTH), 1)
    joints = [between(start, end, index / count) for index in range(count + 1)]
    for upper, lower in pairwise(joints):
        yield _bar("chain", upper, lower, CHAIN_THICKNESS)
    yield Piece("clockwork/shackle", x, y + 3, (14, 14))
