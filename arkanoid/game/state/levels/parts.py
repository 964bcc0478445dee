"""The moving parts of a level, as its file gives them.

A place is a column and a row, counted from 1. Whole numbers are the middles of cells. A distance from a hub is in rows.
Times are in beats. Angles are in degrees, clockwise from twelve o'clock.
"""

from dataclasses import dataclass, replace

EMPTY = "."  # the symbol of a cell with nothing in it

Place = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Ring:
    """A ring is a circle of bricks, spaced evenly round the hub and going clockwise."""

    bricks: str
    radius: float = 3.0  # to the middles of the bricks
    angle: float = 0.0  # of the first brick
    charms: str = ""  # the charm that each brick drops


@dataclass(frozen=True, slots=True)
class Spokes:
    """Spokes are equal arms, spaced evenly round the hub. A single one looks like the hand of a clock."""

    bricks: str  # of each arm, end to end from the inside out
    count: int = 1
    radius: float = 1.0  # at which the arms begin
    angle: float = 0.0  # of the first arm
    charms: str = ""  # the charm that each brick of an arm drops


@dataclass(frozen=True, slots=True)
class Slide:
    """A slide moves a part in a straight line from where it is drawn, and back again."""

    right: float = 0.0  # columns
    down: float = 0.0  # rows
    every: float = 8.0  # beats, there and back
    rest: float = 0.0  # beats at each end
    late: float = 0.0  # the beats by which it lags


@dataclass(frozen=True, slots=True)
class Turn:
    """A turn spins a part round its hub."""

    clockwise: bool = True
    every: float = 16.0  # beats for a whole turn
    ticking: bool = False  # it moves one step on each beat, and not smoothly
    late: float = 0.0  # the beats by which it lags


@dataclass(frozen=True, slots=True)
class Swing:
    """A swing rocks a part about its hub like a pendulum. What hangs below the hub goes to the right first."""

    degrees: float = 30.0  # to each side
    every: float = 8.0  # beats, there and back
    late: float = 0.0  # the beats by which it lags


@dataclass(frozen=True, slots=True)
class Shutter:
    """A shutter makes a part solid for some beats, and then lets everything through for some."""

    shut: float = 2.0
    open: float = 2.0
    late: float = 0.0  # the beats by which it lags


@dataclass(frozen=True, slots=True)
class Part:
    """A part is a set of bricks that move as one.

    They are its group, which is the bricks that bear its name in the level's `groups`, and its rings and spokes.
    """

    name: str
    hub: Place | None = None  # the point that it turns about; without one, `layout` chooses it
    rings: tuple[Ring, ...] = ()
    spokes: tuple[Spokes, ...] = ()
    slide: Slide | None = None
    turn: Turn | None = None
    swing: Swing | None = None
    shutter: Shutter | None = None
    driver: str = ""  # the name of an earlier part, which turns this one as one cog turns another
    hangers: tuple[tuple[int, int], ...] = ()  # it is a weight, which falls once the bricks at these places are gone
    on: str = ""  # the name of an earlier part, which carries this one
    upright: bool = False  # it does not tilt with the part that carries it

    @property
    def shapes(self) -> tuple[Ring | Spokes, ...]:
        return self.rings + self.spokes


def reflection(part: Part, columns: int) -> Part:
    """Return a part's mirror image: at the other side of a grid with so many columns, and moving the other way."""
    hub = None
    if part.hub:
        hub_column, hub_row = part.hub
        hub = round(columns + 1 - hub_column, 6), hub_row
    return replace(
        part,
        hangers=tuple((columns + 1 - column, row) for column, row in part.hangers),
        hub=hub,
        rings=tuple(_reflected_ring(ring) for ring in part.rings),
        spokes=tuple(replace(spokes, angle=-spokes.angle) for spokes in part.spokes),
        slide=part.slide and replace(part.slide, right=-part.slide.right),
        turn=part.turn and replace(part.turn, clockwise=not part.turn.clockwise),
        swing=part.swing and replace(part.swing, degrees=-part.swing.degrees),
    )


def _reflected_ring(ring: Ring) -> Ring:
    """Return a ring's mirror image. Its first brick stays first, and the others come in reverse order."""
    charms = ring.charms.ljust(len(ring.bricks), EMPTY)
    reflected_bricks = ring.bricks[0] + ring.bricks[:0:-1]
    reflected_charms = charms[0] + charms[:0:-1]
    return Ring(reflected_bricks, ring.radius, -ring.angle, reflected_charms.rstrip(EMPTY))
