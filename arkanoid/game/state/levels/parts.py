"""The parts of a level's clockwork, as a file gives them.

Places are (column, row), counted from 1, and whole numbers are the middles of cells. A length from a hub is in rows.
Times are in beats, and angles in degrees, clockwise from twelve o'clock.
"""

from dataclasses import dataclass, replace

EMPTY = "."

Place = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Ring:
    """Bricks spaced evenly round the hub, clockwise from `angle`."""

    bricks: str
    radius: float = 3.0  # to their middles
    angle: float = 0.0
    charms: str = ""  # laid over the bricks


@dataclass(frozen=True, slots=True)
class Spokes:
    """Like arms spaced evenly round the hub, each of bricks end to end from the inside out. One is a clock's hand."""

    bricks: str
    count: int = 1
    radius: float = 1.0  # at which they begin
    angle: float = 0.0
    charms: str = ""  # of each arm


@dataclass(frozen=True, slots=True)
class Slide:
    """From where it is drawn, so far and back."""

    right: float = 0.0  # columns
    down: float = 0.0  # rows
    every: float = 8.0
    rest: float = 0.0  # at each end
    late: float = 0.0


@dataclass(frozen=True, slots=True)
class Turn:
    clockwise: bool = True
    every: float = 16.0
    ticking: bool = False  # a step on each beat
    late: float = 0.0


@dataclass(frozen=True, slots=True)
class Swing:
    degrees: float = 30.0  # to each side; what hangs below the hub goes right first
    every: float = 8.0
    late: float = 0.0


@dataclass(frozen=True, slots=True)
class Shutter:
    """Shut first, and then open."""

    shut: float = 2.0
    open: float = 2.0
    late: float = 0.0


@dataclass(frozen=True, slots=True)
class Part:
    """Bricks that move as one: those that bear its name in the level's `groups`, and its rings and spokes."""

    name: str
    hub: Place | None = None  # by default its group's middle (the ceiling over that, for a swing), or its load's hub
    rings: tuple[Ring, ...] = ()
    spokes: tuple[Spokes, ...] = ()
    slide: Slide | None = None
    turn: Turn | None = None
    swing: Swing | None = None
    shutter: Shutter | None = None
    driver: str = ""  # an earlier part, which turns it the other way as one cog turns another
    hangers: tuple[tuple[int, int], ...] = ()  # it falls when the bricks in all these cells have gone
    on: str = ""  # an earlier part, which carries it
    upright: bool = False  # it does not tilt with what carries it

    @property
    def shapes(self) -> tuple[Ring | Spokes, ...]:
        return self.rings + self.spokes


def reflection(part: Part, columns: int) -> Part:
    """At the other side of a grid of so many columns, and moving the other way."""
    return replace(
        part,
        hangers=tuple((columns + 1 - column, row) for column, row in part.hangers),
        hub=part.hub and (round(columns + 1 - part.hub[0], 6), part.hub[1]),
        rings=tuple(map(_reversed, part.rings)),
        spokes=tuple(replace(spokes, angle=-spokes.angle) for spokes in part.spokes),
        slide=part.slide and replace(part.slide, right=-part.slide.right),
        turn=part.turn and replace(part.turn, clockwise=not part.turn.clockwise),
        swing=part.swing and replace(part.swing, degrees=-part.swing.degrees),
    )


def _reversed(ring: Ring) -> Ring:
    bricks, charms = (row[0] + row[:0:-1] for row in (ring.bricks, ring.charms.ljust(len(ring.bricks), EMPTY)))
    return Ring(bricks, ring.radius, -ring.angle, charms.rstrip(EMPTY))
