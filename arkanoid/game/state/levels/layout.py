"""From a level's parts to their rigs, and the cell that each brick gets."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import cos, hypot, inf, pi, radians, sin, tan, tau
from typing import NamedTuple

from arkanoid.game.state.field import GRID_DEPTH, HEIGHT, cell_size
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part, Ring, Swing, Turn
from arkanoid.game.state.levels.rigs import Bounds, Pose, Rig, Slot
from arkanoid.language import _, ngettext

MOST_PARTS = 64
MOST_CARRIERS = 8  # one on another; each is posed anew for every moment that a pearl asks about
MOST_MOVING = 600  # bricks, with the gaps in rings and spokes
LARGEST_RADIUS = 64  # rows
SHORTEST_BRICK = 8.0  # px
_ARC_STEPS = 24

Point = tuple[float, float]


class Layout(NamedTuple):
    """The grid's cells come first, without the bricks of any group, and then a cell for each slot of each rig."""

    rows: int
    bricks: str  # the symbol of each cell
    charms: str
    rigs: tuple[Rig, ...]
    slots: tuple[Slot, ...]
    drawn_at: dict[int, int]  # the cell of the grid in which the level draws each brick of a group


class _Piece(NamedTuple):
    pose: Pose  # from the hub
    width: float
    brick: str
    charm: str
    drawn_at: int | None = None


@lru_cache(maxsize=4)  # one that has been played holds a fifth of a megabyte
def layout(level: Level) -> Layout:
    """Raises ValueError if the level has `faults`."""
    for _index, cause in faults(level):
        raise ValueError(cause)
    width, height = cell_size(level.columns, level.rows)
    rows = level.rows + ((level.rows + 1) * height <= GRID_DEPTH)  # one more to grow into, if it leaves room to play
    bricks, charms = (list("".join(grid).ljust(level.columns * rows, EMPTY)) for grid in (level.bricks, level.charms))
    rigs: dict[str, Rig] = {}
    moved: dict[int, int] = {}
    for index, part in enumerate(level.parts):
        hub, slots = _hub(level, part), []
        for piece in _pieces(level, part, hub):
            slots.append(Slot(len(bricks), index, piece.pose, piece.width / 2, height / 2))
            if piece.drawn_at is not None:
                moved[piece.drawn_at] = len(bricks)
                bricks[piece.drawn_at] = charms[piece.drawn_at] = EMPTY
            bricks.append(piece.brick)
            charms.append(piece.charm)
        drawn = [_cell(level, hanger) for hanger in part.hangers]
        carrier = rigs.get(_carrier(level, part))
        spins: list[tuple[Turn | Swing, float]] = [(spin, 1.0) for spin in (part.turn, part.swing) if spin]
        if driver := rigs.get(part.driver):
            ratio = -_radius(driver.part, driver.slots, height) / _radius(part, slots, height)
            spins += [(spin, ratio * its_ratio) for spin, its_ratio in driver.spins]
        travel = (part.slide.right * width, part.slide.down * height) if part.slide else (0.0, 0.0)
        hangers = tuple(moved.get(cell, cell) for cell in drawn)
        travels = bool(spins or any(travel) or (carrier and carrier.travels))
        parts = index, part, hub, travel, tuple(spins), carrier, travels, hangers, tuple(slots), _outline(slots)
        rigs[part.name] = Rig(*parts, _bounds(Rig(*parts, Bounds(0, 0, 0, 0))))
    every_slot = tuple(slot for rig in rigs.values() for slot in rig.slots)
    drawn_at = {cell: drawn for drawn, cell in moved.items()}
    return Layout(rows, "".join(bricks), "".join(charms), tuple(rigs.values()), every_slot, drawn_at)


def faults(level: Level) -> list[tuple[int, str]]:
    """Why the level's clockwork cannot be built, each with the index of the part at fault."""
    found, moving, names = [], 0, "".join(level.groups)
    depths = {"": -1}
    for index, part in enumerate(level.parts[:MOST_PARTS]):
        found += [(index, cause) for cause in _faults(level, part, [other.name for other in level.parts[:index]])]
        if not found:
            depths[part.name] = depths[_carrier(level, part)] + 1
            if depths[part.name] > MOST_CARRIERS:
                cause = _("more parts carry one another than the limit of {limit}")
                found.append((index, cause.format(limit=MOST_CARRIERS)))
        moving += sum(len(ring.bricks) for ring in part.rings) + sum(len(s.bricks) * s.count for s in part.spokes)
        moving += names.count(part.name) if len(part.name) == 1 else 0
        if moving > MOST_MOVING:
            return [*found, (index, _("more bricks move than the limit of {limit}").format(limit=MOST_MOVING))]
    return found + [(MOST_PARTS, _("there are more parts than the limit of {limit}").format(limit=MOST_PARTS))] * bool(
        level.parts[MOST_PARTS:]
    )


def _faults(level: Level, part: Part, earlier: list[str]) -> Iterator[str]:
    if part.name in earlier:
        yield _("two parts are called '{name}'").format(name=part.name)
    for other in (part.on, part.driver):
        if other and other not in earlier:
            yield _("there is no part '{other}' above this one").format(other=other)
    if not (part.hub or _group(level, part)) and (part.shapes or part.turn or part.swing or part.driver):
        yield _("'{name}' has no bricks in 'groups', so it needs a hub, such as: hub 7 6").format(name=part.name)
    for column, row in part.hangers:
        if not (0 < column <= level.columns and 0 < row <= level.rows) or level.bricks[row - 1][column - 1] == EMPTY:
            yield _("there is no brick to hang from in column {column}, row {row}").format(column=column, row=row)
        elif (name := _name_at(level, _cell(level, (column, row)))) not in (EMPTY, *earlier):
            yield _("the brick that it hangs from belongs to '{name}', which must be a part above this one").format(
                name=name
            )
    if any(motion and motion.every < 1 for motion in (part.slide, part.turn, part.swing)):
        yield _("'every' must be at least 1 beat")
    elif part.slide and not 0 <= part.slide.rest <= part.slide.every / 2 - 0.25:
        yield _("'rest' must be from 0 to {most:g} beats, to leave time for the slide").format(
            most=part.slide.every / 2 - 0.25
        )
    if part.shutter and min(part.shutter.shut, part.shutter.open) < 0.5:
        yield _("a shutter must be shut, and open, for at least 0.5 beats")
    for ring in part.rings:
        if not 1 <= ring.radius <= LARGEST_RADIUS:
            yield _("a ring's radius must be from 1 to {limit}").format(limit=LARGEST_RADIUS)
        elif _ring_brick(level, ring) < SHORTEST_BRICK:
            yield ngettext(
                "{count} brick does not fit in a ring of radius {radius:g}",
                "{count} bricks do not fit in a ring of radius {radius:g}",
                len(ring.bricks),
            ).format(count=len(ring.bricks), radius=ring.radius)
    if any(spokes.count < 1 or spokes.radius < 0 for spokes in part.spokes):
        yield _("spokes need a count of at least 1, and a radius of at least 0")
    if any(not 0 < len(shape.bricks) >= len(shape.charms) for shape in part.shapes):
        yield _("a ring or a spoke needs a brick, and no more charms than bricks")


def _carrier(level: Level, part: Part) -> str:
    """The part that it is on, or hangs from, if any."""
    holders = (_name_at(level, _cell(level, hanger)) for hanger in part.hangers)
    return part.on or next((name for name in holders if name != EMPTY), "")


def _cell(level: Level, place: tuple[int, int]) -> int:
    return (place[1] - 1) * level.columns + place[0] - 1


def _name_at(level: Level, cell: int) -> str:
    return level.groups[cell // level.columns][cell % level.columns] if level.groups else EMPTY


def _group(level: Level, part: Part) -> list[tuple[int, int]]:
    """The (column, row) of each of its cells, from 1."""
    rows = [(row, names) for row, names in enumerate(level.groups, 1) if part.name in names]
    return [(column, row) for row, names in rows for column, name in enumerate(names, 1) if name == part.name]


def _hub(level: Level, part: Part) -> Point:
    width, height = cell_size(level.columns, level.rows)
    if part.hub:
        column, row = part.hub
    elif not _group(level, part) and (load := next((other for other in level.parts if other.on == part.name), None)):
        return _hub(level, load)
    else:
        columns, rows = zip(*_group(level, part) or [(1, 1)], strict=True)
        column, row = (min(columns) + max(columns)) / 2, 0.5 if part.swing else (min(rows) + max(rows)) / 2
    return (column - 0.5) * width, (row - 0.5) * height


def _pieces(level: Level, part: Part, hub: Point) -> Iterator[_Piece]:
    width, height = cell_size(level.columns, level.rows)
    for column, row in _group(level, part):
        pose = Pose.at((column - 0.5) * width - hub[0], (row - 0.5) * height - hub[1])
        charm = level.charms[row - 1][column - 1] if level.charms else EMPTY
        yield _Piece(pose, width, level.bricks[row - 1][column - 1], charm, _cell(level, (column, row)))
    for ring in part.rings:
        for place, brick in enumerate(ring.bricks):
            angle, radius = radians(ring.angle) + tau * place / len(ring.bricks), ring.radius * height
            pose = Pose.at(radius * sin(angle), -radius * cos(angle), angle)
            yield _Piece(pose, _ring_brick(level, ring), brick, ring.charms[place : place + 1] or EMPTY)
    for spokes in part.spokes:
        for arm in range(spokes.count):
            angle = radians(spokes.angle) + tau * arm / spokes.count
            for place, brick in enumerate(spokes.bricks):
                radius = spokes.radius * height + (place + 0.5) * width
                pose = Pose.at(radius * sin(angle), -radius * cos(angle), angle - pi / 2)
                yield _Piece(pose, width, brick, spokes.charms[place : place + 1] or EMPTY)


def _ring_brick(level: Level, ring: Ring) -> float:
    """So long that the inner corners meet, if a cell is."""
    width, height = cell_size(level.columns, level.rows)
    count = len(ring.bricks)
    return min(width, (2 * ring.radius - 1) * height * tan(pi / count) if count > 2 else inf)


def _radius(part: Part, slots: Sequence[Slot], height: float) -> float:
    """As a cog."""
    if part.rings:
        return max(ring.radius for ring in part.rings) * height
    return max((hypot(*corner) for slot in slots for corner in slot.corners()), default=height)


def _outline(slots: list[Slot]) -> Bounds:
    across, down = zip(*[corner for slot in slots for corner in slot.corners()] or [(0.0, 0.0)], strict=True)
    return Bounds(min(across), min(down), max(across), max(down))


def _bounds(rig: Rig) -> Bounds:
    """Each motion, from the rig's own out to its last carrier's, widens a box."""
    points = [corner for slot in rig.slots for corner in slot.corners()] or [(0.0, 0.0)]
    link: Rig | None = rig
    while link:
        turns = (link.part.upright and link.carrier) or any(isinstance(spin, Turn) for spin, _ratio in link.spins)
        arc = sum(abs(radians(spin.degrees) * ratio) for spin, ratio in link.spins if isinstance(spin, Swing))
        reach = max(hypot(*point) for point in points)
        if turns or arc > pi:
            points = [(-reach, -reach), (reach, reach)]
        elif arc:
            frames = [Pose.at(0.0, 0.0, arc * (2 * step / _ARC_STEPS - 1)) for step in range(_ARC_STEPS + 1)]
            points = [frame.outward(*point) for frame in frames for point in points]
        bulge = reach * (1 - cos(min(arc, pi) / _ARC_STEPS))  # of an arc, between two of those steps
        (left, right), (top, bottom) = (
            (min(along) + hub + min(travel, 0) - bulge, max(along) + hub + max(travel, 0) + bulge)
            for along, hub, travel in zip(zip(*points, strict=True), link.hub, link.travel, strict=True)
        )
        link = link.carrier
        x, y = link.hub if link else (0.0, 0.0)
        points = [(side - x, end - y) for side in (left, right) for end in (top, bottom)]
    return Bounds(left, top, right, HEIGHT if rig.can_fall else bottom)
