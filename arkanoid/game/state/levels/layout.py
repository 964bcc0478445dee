"""Laying a level out for play: its parts become rigs, and every brick gets a cell. Also, why that may be impossible."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import cos, hypot, inf, pi, radians, sin, tan, tau
from typing import NamedTuple

from arkanoid.game.state.field import GRID_DEPTH, HEIGHT, Point, cell_size
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part, Ring, Swing, Turn
from arkanoid.game.state.levels.rigs import Bounds, Pose, Rig, Slot, Spin
from arkanoid.language import _, ngettext

MOST_PARTS = 64
MOST_CARRIERS = 8  # parts that ride one on another; more would be slow, as each pose depends on all those below it
MOST_MOVING = 600  # bricks, counting the gaps in rings and spokes
LARGEST_RADIUS = 64  # rows
SHORTEST_BRICK = 8.0  # px
_ARC_STEPS = 24  # a swing is tried in this many steps, to find the box that it stays in


class Layout(NamedTuple):
    """A layout gives the symbol in every cell of a level, and the rigs that carry the moving cells.

    The fixed cells come first, without the bricks that belong to a part. Then comes a cell for each slot of each rig.
    """

    rows: int
    bricks: str  # a symbol for each cell
    charms: str
    rigs: tuple[Rig, ...]
    slots: tuple[Slot, ...]
    drawn_at: dict[int, int]  # for the cell of each brick in a group: the cell where the level's grid shows it


class _Piece(NamedTuple):
    """A piece is one brick or gap of a part, before it has a cell."""

    pose: Pose  # measured from the part's hub
    width: float
    brick: str
    charm: str
    drawn_at: int | None = None  # the cell where the level's grid shows it, unless it is in a ring or a spoke


@lru_cache(maxsize=4)  # only a few, as each holds about 200 kB once it has been played
def layout(level: Level) -> Layout:
    """Return a level's layout. Raise ValueError if the level has `faults`."""
    for _index, cause in faults(level):
        raise ValueError(cause)
    _width, height = cell_size(level.columns, level.rows)
    rows = level.rows
    if (rows + 1) * height <= GRID_DEPTH:
        rows += 1  # for bricks to grow into
    bricks = list("".join(level.bricks).ljust(level.columns * rows, EMPTY))
    charms = list("".join(level.charms).ljust(level.columns * rows, EMPTY))
    rigs: dict[str, Rig] = {}
    moved_to: dict[int, int] = {}
    for index, part in enumerate(level.parts):
        slots = []
        for piece in _pieces(level, part):
            cell = len(bricks)
            slots.append(Slot(cell, index, piece.pose, piece.width / 2, height / 2))
            bricks.append(piece.brick)
            charms.append(piece.charm)
            if piece.drawn_at is not None:
                moved_to[piece.drawn_at] = cell
                bricks[piece.drawn_at] = EMPTY
                charms[piece.drawn_at] = EMPTY
        rigs[part.name] = _make_rig(level, index, slots, rigs, moved_to)
    all_slots = tuple(slot for rig in rigs.values() for slot in rig.slots)
    drawn_at = {cell: drawn for drawn, cell in moved_to.items()}
    return Layout(rows, "".join(bricks), "".join(charms), tuple(rigs.values()), all_slots, drawn_at)


def _make_rig(level: Level, index: int, slots: list[Slot], earlier: dict[str, Rig], moved_to: dict[int, int]) -> Rig:
    """Return the rig for one of a level's parts.

    `earlier` has the rigs of the parts before it, by name. `moved_to` gives the new cell of each brick of a group.
    """
    part = level.parts[index]
    width, height = cell_size(level.columns, level.rows)
    spins = [Spin(motion, 1.0) for motion in (part.turn, part.swing) if motion]
    if driver := earlier.get(part.driver):
        gear_ratio = -_cog_radius(driver.part, driver.slots, height) / _cog_radius(part, slots, height)
        spins += [Spin(spin.motion, gear_ratio * spin.ratio) for spin in driver.spins]
    travel = (part.slide.right * width, part.slide.down * height) if part.slide else (0.0, 0.0)
    carrier = earlier.get(_carrier_name(level, part))
    hangers_as_drawn = [_cell_at(level, column, row) for column, row in part.hangers]
    rig = Rig(
        index=index,
        part=part,
        hub=_hub(level, part),
        travel=travel,
        spins=tuple(spins),
        carrier=carrier,
        travels=bool(spins or any(travel) or (carrier and carrier.travels)),
        hangers=tuple(moved_to.get(cell, cell) for cell in hangers_as_drawn),
        slots=tuple(slots),
        outline=_box_around(_corners(slots)),
        bounds=Bounds(0, 0, 0, 0),  # worked out from the rest, below
    )
    return replace(rig, bounds=_swept_bounds(rig))


def faults(level: Level) -> list[tuple[int, str]]:
    """Return the reasons why a level's clockwork cannot be built, each after the index of the part that is at fault."""
    found: list[tuple[int, str]] = []
    moving_bricks = 0
    carriers_under = {"": -1}  # by the part's name; "" is the carrier of a part that has none
    for index, part in enumerate(level.parts[:MOST_PARTS]):
        earlier_names = [other.name for other in level.parts[:index]]
        causes = (*_reference_faults(level, part, earlier_names), *_motion_faults(part), *_shape_faults(level, part))
        found += [(index, cause) for cause in causes]
        if not found:  # so its carrier is known to exist
            carriers_under[part.name] = carriers_under[_carrier_name(level, part)] + 1
            if carriers_under[part.name] > MOST_CARRIERS:
                cause = _("too many parts carry one another (the limit is {limit})")
                found.append((index, cause.format(limit=MOST_CARRIERS)))
        moving_bricks += _count_pieces(level, part)
        if moving_bricks > MOST_MOVING:
            found.append(
                (index, _("there are too many moving bricks (the limit is {limit})").format(limit=MOST_MOVING))
            )
            return found
    if len(level.parts) > MOST_PARTS:
        found.append((MOST_PARTS, _("there are too many parts (the limit is {limit})").format(limit=MOST_PARTS)))
    return found


def _count_pieces(level: Level, part: Part) -> int:
    """Return how many bricks and gaps a part has, without making them, since a bad level may ask for millions."""
    count = sum(len(ring.bricks) for ring in part.rings)
    count += sum(len(spokes.bricks) * spokes.count for spokes in part.spokes)
    if len(part.name) == 1:  # only such a name can stand in the grid of groups
        count += sum(row.count(part.name) for row in level.groups)
    return count


def _reference_faults(level: Level, part: Part, earlier_names: list[str]) -> Iterator[str]:
    """Yield what is wrong with a part's name, and with the parts and the bricks that it refers to."""
    if part.name in earlier_names:
        yield _("two parts are called '{name}'").format(name=part.name)
    for other in (part.on, part.driver):
        if other and other not in earlier_names:
            yield _("there is no part '{other}' above this one").format(other=other)
    needs_hub = part.shapes or part.turn or part.swing or part.driver
    if needs_hub and not (part.hub or _group(level, part)):
        yield _("'{name}' has no bricks in 'groups', so it needs a hub, such as: hub 7 6").format(name=part.name)
    for column, row in part.hangers:
        is_in_grid = 0 < column <= level.columns and 0 < row <= level.rows
        if not is_in_grid or level.bricks[row - 1][column - 1] == EMPTY:
            yield _("there is no brick to hang from in column {column}, row {row}").format(column=column, row=row)
        elif (name := _group_at(level, column, row)) not in (EMPTY, *earlier_names):
            cause = _("the brick that it hangs from belongs to '{name}', which must be a part above this one")
            yield cause.format(name=name)


def _motion_faults(part: Part) -> Iterator[str]:
    """Yield what is wrong with the timing of a part's motions."""
    if any(motion and motion.every < 1 for motion in (part.slide, part.turn, part.swing)):
        yield _("'every' must be at least 1 beat")
    elif part.slide:
        longest_rest = part.slide.every / 2 - 0.25
        if not 0 <= part.slide.rest <= longest_rest:
            yield _("'rest' must be from 0 to {most:g} beats, to leave time for the slide").format(most=longest_rest)
    if part.shutter and min(part.shutter.shut, part.shutter.open) < 0.5:
        yield _("a shutter must be shut, and open, for at least 0.5 beats")


def _shape_faults(level: Level, part: Part) -> Iterator[str]:
    """Yield what is wrong with a part's rings and spokes."""
    for ring in part.rings:
        if not 1 <= ring.radius <= LARGEST_RADIUS:
            yield _("a ring's radius must be from 1 to {limit}").format(limit=LARGEST_RADIUS)
        elif _ring_brick_width(level, ring) < SHORTEST_BRICK:
            yield ngettext(
                "{count} brick does not fit in a ring of radius {radius:g}",
                "{count} bricks do not fit in a ring of radius {radius:g}",
                len(ring.bricks),
            ).format(count=len(ring.bricks), radius=ring.radius)
    if any(spokes.count < 1 or spokes.radius < 0 for spokes in part.spokes):
        yield _("spokes need a count of at least 1, and a radius of at least 0")
    if any(not shape.bricks or len(shape.charms) > len(shape.bricks) for shape in part.shapes):
        yield _("a ring or a spoke needs a brick, and no more charms than bricks")


def _carrier_name(level: Level, part: Part) -> str:
    """Return the name of the part that this one rides on or hangs from, or "" if there is none."""
    if part.on:
        return part.on
    holders = (_group_at(level, column, row) for column, row in part.hangers)
    return next((name for name in holders if name != EMPTY), "")


def _cell_at(level: Level, column: int, row: int) -> int:
    """Return the cell at a column and a row, which are counted from 1."""
    return (row - 1) * level.columns + column - 1


def _group_at(level: Level, column: int, row: int) -> str:
    """Return the name of the part that the brick at a column and a row belongs to, or EMPTY."""
    return level.groups[row - 1][column - 1] if level.groups else EMPTY


def _group(level: Level, part: Part) -> list[tuple[int, int]]:
    """Return the column and the row, counted from 1, of each cell that the level's `groups` gives to a part."""
    rows = [(row, names) for row, names in enumerate(level.groups, 1) if part.name in names]
    return [(column, row) for row, names in rows for column, name in enumerate(names, 1) if name == part.name]


def _hub(level: Level, part: Part) -> Point:
    """Return the point of the field that a part turns or swings about.

    Unless the level gives it, it is the middle of the part's group, or the ceiling above that for a swing. A part with
    no group shares the hub of the first part that rides on it.
    """
    width, height = cell_size(level.columns, level.rows)
    if part.hub:
        column, row = part.hub
    else:
        group = _group(level, part)
        rider = next((other for other in level.parts if other.on == part.name), None)
        if rider and not group:
            return _hub(level, rider)
        columns, rows = zip(*(group or [(1, 1)]), strict=True)
        column = (min(columns) + max(columns)) / 2
        row = 0.5 if part.swing else (min(rows) + max(rows)) / 2
    return (column - 0.5) * width, (row - 0.5) * height


def _pieces(level: Level, part: Part) -> Iterator[_Piece]:
    """Yield all the pieces of a part: those of its group, then those of its rings, then those of its spokes."""
    width, height = cell_size(level.columns, level.rows)
    hub_x, hub_y = _hub(level, part)
    for column, row in _group(level, part):
        pose = Pose.at((column - 0.5) * width - hub_x, (row - 0.5) * height - hub_y)
        charm = level.charms[row - 1][column - 1] if level.charms else EMPTY
        yield _Piece(pose, width, level.bricks[row - 1][column - 1], charm, _cell_at(level, column, row))
    for ring in part.rings:
        radius = ring.radius * height
        for index, brick in enumerate(ring.bricks):
            angle = radians(ring.angle) + tau * index / len(ring.bricks)
            pose = Pose.at(radius * sin(angle), -radius * cos(angle), angle)
            yield _Piece(pose, _ring_brick_width(level, ring), brick, ring.charms[index : index + 1] or EMPTY)
    for spokes in part.spokes:
        for arm in range(spokes.count):
            angle = radians(spokes.angle) + tau * arm / spokes.count
            for index, brick in enumerate(spokes.bricks):
                radius = spokes.radius * height + (index + 0.5) * width
                pose = Pose.at(radius * sin(angle), -radius * cos(angle), angle - pi / 2)
                yield _Piece(pose, width, brick, spokes.charms[index : index + 1] or EMPTY)


def _ring_brick_width(level: Level, ring: Ring) -> float:
    """Return the width of a ring's bricks. It is a cell's width, unless their inner corners would then overlap."""
    width, height = cell_size(level.columns, level.rows)
    count = len(ring.bricks)
    widest = (2 * ring.radius - 1) * height * tan(pi / count) if count > 2 else inf
    return min(width, widest)


def _cog_radius(part: Part, slots: Sequence[Slot], cell_height: float) -> float:
    """Return a part's radius as a cog, which sets how fast it turns another. Its largest ring counts, if any."""
    if part.rings:
        return max(ring.radius for ring in part.rings) * cell_height
    return max((hypot(*corner) for slot in slots for corner in slot.corners()), default=cell_height)


def _corners(slots: Sequence[Slot]) -> list[Point]:
    """Return the corners of all the slots, measured from their hub. With no slots, return the hub itself."""
    return [corner for slot in slots for corner in slot.corners()] or [(0.0, 0.0)]


def _box_around(points: Sequence[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def _swept_bounds(rig: Rig) -> Bounds:
    """Return a box in the field that a rig's bricks never leave, so that a ball outside it can ignore the rig.

    The rig's own motion sweeps out a box. Its carrier sweeps that box through a larger one, and so on.
    """
    box = _box_swept_by(rig, _corners(rig.slots))
    carrier = rig.carrier
    while carrier:
        hub_x, hub_y = carrier.hub
        corners = [(x - hub_x, y - hub_y) for x in (box.left, box.right) for y in (box.top, box.bottom)]
        box = _box_swept_by(carrier, corners)
        carrier = carrier.carrier
    return replace(box, bottom=HEIGHT) if rig.can_fall else box


def _box_swept_by(rig: Rig, points: list[Point]) -> Bounds:
    """Return the box in the field that some points stay in as a rig moves them. They are measured from its hub."""
    turns_against_carrier = rig.part.upright and rig.carrier
    turns = turns_against_carrier or any(isinstance(spin.motion, Turn) for spin in rig.spins)
    arc = sum(abs(radians(spin.motion.degrees) * spin.ratio) for spin in rig.spins if isinstance(spin.motion, Swing))
    reach = max(hypot(*point) for point in points)
    if turns or arc > pi:
        points = [(-reach, -reach), (reach, reach)]
    elif arc:
        poses = [Pose.at(0.0, 0.0, arc * (2 * step / _ARC_STEPS - 1)) for step in range(_ARC_STEPS + 1)]
        points = [pose.outward(*point) for pose in poses for point in points]
    bulge = reach * (1 - cos(min(arc, pi) / _ARC_STEPS))  # how far the arc can stand out between two of those steps
    box = _box_around(points)
    hub_x, hub_y = rig.hub
    travel_x, travel_y = rig.travel
    return Bounds(
        left=box.left + hub_x + min(travel_x, 0) - bulge,
        top=box.top + hub_y + min(travel_y, 0) - bulge,
        right=box.right + hub_x + max(travel_x, 0) + bulge,
        bottom=box.bottom + hub_y + max(travel_y, 0) + bulge,
    )
