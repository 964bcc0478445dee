"""Giving a selection its clockwork, and changing that. What gives a level may raise Refused."""

from dataclasses import replace
from itertools import cycle, islice
from typing import Any, NamedTuple, TypeVar

from arkanoid.game.state.levels.layout import layout
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part, Ring, Shutter, Slide, Spokes, Swing, Turn
from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.packs.editing.painting import Layer
from arkanoid.packs.editing.repair import (
    Cell,
    Refused,
    free_name,
    group_of,
    has_brick,
    hooks_of,
    hub_of,
    hung_from,
    mended,
    name_at,
    needs,
)
from arkanoid.packs.editing.selection import Selection, content_at, whole_parts, written

Shape = TypeVar("Shape", bound=Ring | Spokes)
Clause = TypeVar("Clause", bound=Slide | Turn | Swing | Shutter | Ring | Spokes)

USUAL_TRAVEL = 3  # columns
RANGES = {  # of each number: its step, least and most
    "right": (0.5, -64, 64),
    "down": (0.5, -64, 64),
    "every": (1, 1, 256),
    "rest": (0.5, 0, 64),
    "late": (0.5, 0, 256),
    "degrees": (5, -180, 180),
    "shut": (0.5, 0.5, 64),
    "open": (0.5, 0.5, 64),
    "radius": (0.5, 0, 32),
    "angle": (5, -360, 360),
    "count": (1, 1, 24),
}


class Seat(NamedTuple):
    """The place of one brick in a ring, or in each arm of some spokes."""

    part: str
    shape: int  # in the part's `shapes`
    place: int


def part_in(level: Level, selection: Selection) -> Part | None:
    """The part that a motion given to this selection would change. With none, it makes a new one."""
    whole = whole_parts(level, selection)
    return whole[0] if len(whole) == 1 else None


def gathered(level: Level, selection: Selection) -> tuple[Level, Part]:
    """The selection's bricks as one part. With no bricks, the part is a hub in the selection's middle."""
    part = part_in(level, selection)
    cells = [cell for cell in selection.cells if has_brick(level, cell)]
    if not (part or selection.cells):
        raise Refused(_("Select some bricks, or an empty place for a wheel, first."))
    if part and len(part.name) > 1:  # only one character fits in `groups`
        return level, part
    parts = level.parts
    if not part:
        column, row = ((min(along) + max(along)) / 2 + 1 for along in zip(*selection.cells, strict=True))
        part = Part(free_name([other.name for other in parts]), hub=None if cells else (column, row))
        parts += (part,)
    named = written(level, {cell: content_at(level, cell)._replace(name=part.name) for cell in cells})
    level = mended(level, replace(named, parts=parts))
    return level, part_named(level, part.name)


def part_named(level: Level, name: str) -> Part:
    return next(part for part in level.parts if part.name == name)


def with_part(level: Level, part: Part) -> Level:
    """In place of the one of its name."""
    if not (part.hub or group_of(level, part.name)) and (part.shapes or part.turn or part.swing or part.driver):
        part = replace(part, hub=hub_of(level, part.name))
    return mended(level, replace(level, parts=tuple(part if old.name == part.name else old for old in level.parts)))


def without_part(level: Level, name: str) -> Level:
    """Its bricks in the grid stay, and stand still."""
    return mended(level, replace(level, parts=tuple(part for part in level.parts if part.name != name)))


def started(level: Level, part: Part, what: str, symbol: str) -> Part:
    """With a motion, or one more ring or set of spokes, that is likely to fit. `what` is a field of Part."""
    if what == "rings":
        radius = max((ring.radius for ring in part.rings), default=1.5) + 1.5
        ring = Ring(symbol * round(3 * radius + 1), radius)
        return replace(part, hub=hub_of(level, part.name), rings=(*part.rings, ring))
    if what == "spokes":
        spokes = Spokes(symbol, 4, angle=45 * len(part.spokes) % 360)
        return replace(part, hub=hub_of(level, part.name), spokes=(*part.spokes, spokes))
    columns = [column for column, _row in group_of(level, part.name)] or [round(hub_of(level, part.name)[0]) - 1]
    left, right = min(columns), level.columns - 1 - max(columns)
    travel = min(right, USUAL_TRAVEL) if right >= left else -min(left, USUAL_TRAVEL)
    usual: dict[str, Any] = {
        "slide": Slide(right=travel, down=0 if travel else 2),
        "turn": Turn(),
        "swing": Swing(20),
        "shutter": Shutter(),
    }
    return replace(part, **{what: usual[what]})


def adjusted(clause: Clause, option: str, by: int) -> Clause:
    """A number goes up or down a step, and a switch goes over."""
    value: Any = getattr(clause, option)
    if isinstance(value, bool):
        value = not value
    else:
        step, least, most = RANGES[option]
        value = round(clamp(value + by * step, min(least, value), max(most, value)), 6)
    return replace(clause, **{option: value})


def lengthened(shape: Shape, by: int) -> Shape:
    """A pattern that repeats goes on repeating."""
    bricks, count = shape.bricks, max(len(shape.bricks) + by, 1)
    period = next(n for n in range(1, len(bricks) + 1) if bricks.startswith(bricks[n:]))
    return replace(shape, bricks="".join(islice(cycle(bricks[:period]), count)), charms=shape.charms[:count])


def with_shape(part: Part, index: int, shape: Ring | Spokes | None) -> Part:
    """In place of that one of its `shapes`. None removes it."""
    shapes = *part.shapes[:index], shape, *part.shapes[index + 1 :]
    rings, spokes = [s for s in shapes if isinstance(s, Ring)], [s for s in shapes if isinstance(s, Spokes)]
    return replace(part, rings=tuple(rings), spokes=tuple(spokes))


def hooked(level: Level, part: Part, cell: Cell) -> Level:
    """It hangs from this brick too, or no longer if it did."""
    if not has_brick(level, cell) or name_at(level, cell) == part.name:
        raise Refused(_("Point at a brick that is not one of its own."))
    hooks = hooks_of(part)
    return with_part(level, hung_from(part, [hook for hook in hooks if hook != cell] + [cell] * (cell not in hooks)))


def may_lead(level: Level, name: str) -> list[str]:
    """The parts that can carry or drive this one: those that do not themselves depend on it."""
    led = {name}
    for part in level.parts:
        if led.intersection(needs(level, part)):
            led.add(part.name)
    return sorted(part.name for part in level.parts if part.name not in led)


def seats(level: Level) -> dict[int, Seat]:
    """By the cell that `layout` gives each."""
    found: dict[int, Seat] = {}
    for rig in layout(level).rigs:
        own = [
            Seat(rig.part.name, index, place)
            for index, shape in enumerate(rig.part.shapes)
            for _arm in range(shape.count if isinstance(shape, Spokes) else 1)
            for place in range(len(shape.bricks))
        ]
        found |= {slot.cell: seat for slot, seat in zip(rig.slots[len(rig.slots) - len(own) :], own, strict=True)}
    return found


def seat_at(level: Level, x: float, y: float) -> Seat | None:
    """At a point of the field, with the clockwork as it starts."""
    found = seats(level)
    for rig in reversed(layout(level).rigs):
        for slot in rig.slots:
            if slot.cell in found and slot.covers(*rig.pose(0.0).inward(x, y), 0):
                return found[slot.cell]
    return None


def paint_seat(level: Level, seat: Seat, symbol: str, layer: Layer) -> Level:
    part = part_named(level, seat.part)
    shape = part.shapes[seat.shape]
    old = getattr(shape, layer).ljust(len(shape.bricks), EMPTY)
    new = old[: seat.place] + symbol + old[seat.place + 1 :]
    shape = replace(shape, bricks=new) if layer == "bricks" else replace(shape, charms=new.rstrip(EMPTY))
    return with_part(level, with_shape(part, seat.shape, shape))
