"""A board in the making, and the tools that pieces draw with.

Places are (column, row) from 1, as in a level file, but columns count from the left of the piece's stage.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from math import cos, radians, sin
from string import ascii_lowercase, digits
from typing import Any, NamedTuple, TypeVar

from arkanoid.game.boards.style import Style
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.state.chance import Chance
from arkanoid.game.state.field import cell_size
from arkanoid.game.state.levels.level import EMPTY, Level
from arkanoid.game.state.levels.parts import Part, Place, Ring, Slide, Spokes, Swing, Turn, reflection

T = TypeVar("T")

COLUMNS = 18  # and one more for a stage of odd width, so that it can stand in the middle
BRICKS_PER_ROW = 3  # of a ring's radius
TEETH = 1.9  # rows between the rings of two cogs that mesh
BRISKEST = 20  # the round from which the clockwork gets no faster
_NAMES = ascii_lowercase + digits


class Cell(NamedTuple):
    brick: str
    part: str


@dataclass
class Sketch:
    chance: Chance
    style: Style
    number: int  # of the round
    columns: int = COLUMNS
    margin: int = 0  # columns to the left of the stage
    width: int = COLUMNS  # of the stage
    cells: dict[tuple[int, int], Cell] = field(default_factory=dict)
    parts: list[Part] = field(default_factory=list)
    pest: str = ""
    guarded: bool = False  # something already runs along under it

    def pick(self, *options: T) -> T:
        return self.chance.pick(options)

    def hues(self, count: int) -> str:
        """Roles for a row of like things: the main colours in turn, all five, or two that differ strongly."""
        return (self.pick("abc", "abcde", "adbe", "ad") * count)[:count]

    def stage(self, width: int, centred: bool = False) -> None:
        """Begin a board whose main piece is so wide. It stands in the middle, or leaves room for others at one side."""
        self.columns, self.width = COLUMNS + width % 2, width
        spare = self.columns - width
        self.margin = spare // 2 if centred or spare < 6 or self.chance.happens(0.55) else 1

    @contextmanager
    def whole_field(self) -> Iterator[None]:
        stage, (self.margin, self.width) = (self.margin, self.width), (0, self.columns)
        yield
        self.margin, self.width = stage

    def draw(self, drawing: str, column: int, row: int, part: str = EMPTY, u: str = "a") -> None:
        """`u` is the role that the drawing's u stands for."""
        for down, bricks in enumerate(self.style.rows(drawing.replace("u", u)), row):
            for across, brick in enumerate(bricks, self.margin + column):
                if brick != EMPTY:
                    self.cells[across, down] = Cell(brick, part)

    def part(
        self, hub: Place | None = None, *shapes: Ring | Spokes, hooks: Sequence[tuple[int, int]] = (), **motions: Any
    ) -> str:
        """Add a part, with any of `Part`'s fields, and return its name for drawings and other parts to use."""
        name = _NAMES[len(self.parts)]
        shapes = tuple(replace(shape, bricks=self.style.bricks(shape.bricks)) for shape in shapes)
        self.parts.append(
            Part(
                name,
                hub and (round(hub[0] + self.margin, 2), round(hub[1], 2)),
                tuple(shape for shape in shapes if isinstance(shape, Ring)),
                tuple(shape for shape in shapes if isinstance(shape, Spokes)),
                hangers=tuple((column + self.margin, row) for column, row in hooks),
                **motions,
            )
        )
        return name

    def annex(self, name: str) -> str:
        """A part that moves as one with another: for an outlying limb, which rods would otherwise join to the rest."""
        self.parts.append(Part(_NAMES[len(self.parts)], self.parts[_NAMES.index(name)].hub, on=name))
        return self.parts[-1].name

    @contextmanager
    def twinned(self) -> Iterator[None]:
        """What is drawn inside also appears, reflected, at the other side of the stage."""
        cells, parts = dict(self.cells), len(self.parts)
        yield
        span, new = 2 * self.margin + self.width, self.parts[parts:]
        twins = {part.name: _NAMES[len(self.parts) + index] for index, part in enumerate(new)}
        for part in new:
            on, driver = (twins.get(name, name) for name in (part.on, part.driver))
            self.parts.append(replace(reflection(part, span), name=twins[part.name], on=on, driver=driver))
        for (column, row), cell in list(self.cells.items()):
            if (column, row) not in cells:
                self.cells[span + 1 - column, row] = Cell(cell.brick, twins.get(cell.part, cell.part))

    def recast(self, old: str, new: str) -> None:
        """Every brick of one kind becomes another."""
        self.cells = {place: Cell(cell.brick.replace(old, new), cell.part) for place, cell in self.cells.items()}
        self.parts = [
            replace(
                part,
                rings=tuple(replace(shape, bricks=shape.bricks.replace(old, new)) for shape in part.rings),
                spokes=tuple(replace(shape, bricks=shape.bricks.replace(old, new)) for shape in part.spokes),
            )
            for part in self.parts
        ]

    def flip(self) -> None:
        self.cells = {(self.columns + 1 - column, row): cell for (column, row), cell in self.cells.items()}
        self.parts = [reflection(part, self.columns) for part in self.parts]

    def beats(self, leisurely: int) -> int:
        """A motion's length in this round: an even number of beats, down to two thirds of what it is in the first."""
        return max(2 * round(leisurely * (3 * BRISKEST - min(self.number, BRISKEST)) / (6 * BRISKEST)), 2)

    def slide(self, right: float = 0, down: float = 0, every: int = 16, late: float = 0, rest: float = 0) -> Slide:
        """`late` is a share of the whole motion, here and for a swing."""
        return Slide(right, down, self.beats(every), rest, round(late * self.beats(every), 2))

    def turn(self, every: int, clockwise: bool = True, ticking: bool = False) -> Turn:
        return Turn(clockwise, self.beats(every), ticking)

    def swing(self, degrees: float, every: int = 12, late: float = 0) -> Swing:
        return Swing(degrees, self.beats(every), round(late * self.beats(every), 2))

    def out(self, hub: Place, rows: float, degrees: int) -> Place:
        """The place so far from a hub. Sines are rounded, as their last digits differ between systems."""
        width, height = cell_size(self.columns, 1)
        across, up = (rows * round(ratio(radians(degrees)), 4) for ratio in (sin, cos))
        return hub[0] + across * height / width, hub[1] - up

    @property
    def hits(self) -> int:
        """That its bricks take in all."""
        return sum(BRICKS.by_symbol[symbol].hits for symbol in self.level().all_bricks if symbol != EMPTY)

    def level(self, name: str = "") -> Level:
        blank, depth = Cell(EMPTY, EMPTY), max((row for _, row in self.cells), default=1)
        rows = [[self.cells.get((x + 1, y + 1), blank) for x in range(self.columns)] for y in range(depth)]
        bricks = tuple("".join(cell.brick for cell in row) for row in rows)
        groups = tuple("".join(cell.part for cell in row) for row in rows)
        grouped = any(cell.part != EMPTY for cell in self.cells.values())
        return Level(name, bricks, pest=self.pest, groups=groups if grouped else (), parts=tuple(self.parts))


class Motif(NamedTuple):
    """One idea for a board, which gives it its name."""

    name: str
    draw: Callable[[Sketch], None]


def ring(pattern: str, radius: float, angle: float = 0) -> Ring:
    """The pattern, repeated to go round."""
    return Ring(pattern * max(round(BRICKS_PER_ROW * radius / len(pattern)), 1), radius, angle)


def block(width: int, *rows: str) -> str:
    """A drawing in which each row is its pattern, repeated to this width."""
    return " ".join((row * width)[:width] for row in rows)


def mirrored(half: str, spine: bool = False) -> str:
    """A whole drawing from its left half. With a `spine` the last column is the middle, and is not repeated."""
    return " ".join(row + row[::-1][spine:] for row in half.split())
