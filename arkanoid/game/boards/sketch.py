"""A sketch is a level that is being generated. This module also has the tools with which pieces draw on it.

Places are (column, row) and count from 1, as in a level file. But columns count from the left of the stage, which is
the band of columns that the level's main piece takes. `style` describes how a drawing is written.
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

BOSS_COLUMNS = 18
COLUMNS = 22  # A stage of odd width gets one more, so that it can stand in the middle.
LEAST_SIDE_COLUMNS = 6  # A stage stands at one side only if it leaves this many columns for other pieces.
RING_BRICKS_PER_ROW = 3  # A full ring has this many bricks for each row of its radius.
COG_GAP = 1.9  # This many rows lie between the rings of two cogs that mesh.
FASTEST_ROUND = 20  # The clockwork gets faster until this round.
_PART_NAMES = ascii_lowercase + digits


class Cell(NamedTuple):
    """A cell holds a brick's symbol, and the name of the part that moves it. The name is EMPTY for a fixed brick."""

    brick: str
    part: str


@dataclass
class Sketch:
    """A sketch gathers the bricks and the moving parts of one level, until `to_level` finishes it."""

    chance: Chance
    style: Style
    round_number: int
    columns: int = BOSS_COLUMNS  # until `set_stage` is called
    margin: int = 0  # This many columns lie to the left of the stage.
    stage_width: int = BOSS_COLUMNS
    cells: dict[tuple[int, int], Cell] = field(default_factory=dict)  # by (column, row) of the whole field
    parts: list[Part] = field(default_factory=list)
    pest: str = ""
    has_guard: bool = False  # The motif has its own moving row at the bottom, so no other may be added.
    has_writing: bool = False  # The level must not be mirrored.

    def pick(self, *options: T) -> T:
        """Return one of the options at random."""
        return self.chance.pick(options)

    def pick_colours(self, count: int) -> str:
        """Return a colour role for each of `count` like things in a row.

        The roles are the main colours in turn, or all five colours, or two that differ strongly.
        """
        cycle = self.pick("abc", "abcde", "adbe", "ad")
        return (cycle * count)[:count]

    def set_stage(self, width: int, centred: bool = False) -> None:
        """Begin a level whose main piece is `width` columns wide.

        The piece stands in the middle. Unless it must be `centred`, it may instead stand at the left, which leaves room
        for other pieces.
        """
        self.columns = COLUMNS + width % 2
        self.stage_width = width
        free_columns = self.columns - width
        if centred or free_columns < LEAST_SIDE_COLUMNS or self.chance.happens(0.4):
            self.margin = free_columns // 2
        else:
            self.margin = 1

    @property
    def is_centred(self) -> bool:
        """Return whether the stage stands in the middle of the field."""
        return 2 * self.margin + self.stage_width == self.columns

    @contextmanager
    def on_whole_field(self) -> Iterator[None]:
        """Widen the stage to the whole field for the length of a `with` block."""
        margin = self.margin
        stage_width = self.stage_width
        self.margin = 0
        self.stage_width = self.columns
        yield
        self.margin = margin
        self.stage_width = stage_width

    @contextmanager
    def on_both_sides(self) -> Iterator[None]:
        """Add a mirror image, at the other side of the stage, of all that is drawn inside a `with` block."""
        old_places = set(self.cells)
        old_part_count = len(self.parts)
        yield
        span = 2 * self.margin + self.stage_width  # The mirror stands in the middle of this many columns.
        new_parts = self.parts[old_part_count:]
        twin_names = {part.name: _PART_NAMES[len(self.parts) + index] for index, part in enumerate(new_parts)}

        def twin_name(name: str) -> str:
            """Return the name of a part's mirror image. A part from before the block serves both sides."""
            return twin_names.get(name, name)

        for part in new_parts:
            twin = reflection(part, span)
            self.parts.append(
                replace(twin, name=twin_name(part.name), on=twin_name(part.on), driver=twin_name(part.driver))
            )
        for (column, row), cell in list(self.cells.items()):
            if (column, row) not in old_places:
                self.cells[span + 1 - column, row] = Cell(cell.brick, twin_name(cell.part))

    def draw(self, drawing: str, column: int, row: int, part: str = EMPTY, colour: str = "a") -> None:
        """Lay a drawing's bricks, with its top left corner at this column and row.

        The bricks move with the named `part`, if there is one. The letter `u` in the drawing stands for `colour`.
        """
        rows = self.style.rows(drawing.replace("u", colour))
        for brick_row, bricks in enumerate(rows, row):
            for brick_column, brick in enumerate(bricks, self.margin + column):
                if brick != EMPTY:
                    self.cells[brick_column, brick_row] = Cell(brick, part)

    def add_part(
        self, hub: Place | None = None, *shapes: Ring | Spokes, hangers: Sequence[tuple[int, int]] = (), **fields: Any
    ) -> str:
        """Add a moving part, and return its name for drawings and other parts to use.

        `hub` and `hangers` are places on the stage. The shapes may hold roles. `fields` are any other fields of `Part`.
        """
        name = _PART_NAMES[len(self.parts)]
        if hub:
            hub_column, hub_row = hub
            hub = round(hub_column + self.margin, 2), round(hub_row, 2)
        styled = [replace(shape, bricks=self.style.bricks(shape.bricks)) for shape in shapes]
        part = Part(
            name,
            hub,
            rings=tuple(shape for shape in styled if isinstance(shape, Ring)),
            spokes=tuple(shape for shape in styled if isinstance(shape, Spokes)),
            hangers=tuple((column + self.margin, row) for column, row in hangers),
            **fields,
        )
        self.parts.append(part)
        return name

    def add_limb(self, carrier: str) -> str:
        """Add a part that moves as one with the part named `carrier`, and return its name.

        The game draws rods between the separate pieces of one part. A limb that is a part of its own gets no such rods.
        """
        name = _PART_NAMES[len(self.parts)]
        hub = self.parts[_PART_NAMES.index(carrier)].hub
        self.parts.append(Part(name, hub, on=carrier))
        return name

    def replace_bricks(self, old: str, new: str) -> None:
        """Turn every brick with the symbol `old` into `new`, in the cells and in the parts."""
        self.cells = {place: Cell(cell.brick.replace(old, new), cell.part) for place, cell in self.cells.items()}
        self.parts = [
            replace(
                part,
                rings=tuple(replace(ring, bricks=ring.bricks.replace(old, new)) for ring in part.rings),
                spokes=tuple(replace(spokes, bricks=spokes.bricks.replace(old, new)) for spokes in part.spokes),
            )
            for part in self.parts
        ]

    def flip(self) -> None:
        """Mirror the whole level from left to right."""
        self.cells = {(self.columns + 1 - column, row): cell for (column, row), cell in self.cells.items()}
        self.parts = [reflection(part, self.columns) for part in self.parts]

    def slide(self, right: float = 0, down: float = 0, every: int = 16, late: float = 0, rest: float = 0) -> Slide:
        """Return a slide at this round's speed. `late` is the share of the whole motion by which it lags."""
        beats = self._beats_in_this_round(every)
        return Slide(right, down, beats, rest, round(late * beats, 2))

    def turn(self, every: int, clockwise: bool = True, ticking: bool = False) -> Turn:
        """Return a turn at this round's speed."""
        return Turn(clockwise, self._beats_in_this_round(every), ticking)

    def swing(self, degrees: float, every: int = 12, late: float = 0) -> Swing:
        """Return a swing at this round's speed. `late` is the share of the whole motion by which it lags."""
        beats = self._beats_in_this_round(every)
        return Swing(degrees, beats, round(late * beats, 2))

    def _beats_in_this_round(self, slowest_beats: int) -> int:
        """Return how many beats a motion takes in this round, which is always an even number.

        Motions speed up through a run, from about `slowest_beats` in the first round to two thirds of that.
        """
        progress = min(self.round_number, FASTEST_ROUND)
        pairs_of_beats = round(slowest_beats * (3 * FASTEST_ROUND - progress) / (6 * FASTEST_ROUND))
        return max(2 * pairs_of_beats, 2)

    def place_from(self, hub: Place, rows: float, degrees: int) -> Place:
        """Return the place that lies `rows` from a hub, at an angle clockwise from twelve o'clock.

        The sine and cosine are rounded, because their last digits differ between systems, and a seed must give the same
        level on all of them.
        """
        cell_width, cell_height = cell_size(self.columns, 1)
        rows_across = rows * round(sin(radians(degrees)), 4)
        rows_up = rows * round(cos(radians(degrees)), 4)
        hub_column, hub_row = hub
        return hub_column + rows_across * cell_height / cell_width, hub_row - rows_up

    def total_hits(self) -> int:
        """Return how many hits it takes to break all the bricks so far."""
        return hits_of(self.all_bricks())

    def all_bricks(self) -> str:
        """Return the symbols of all the bricks so far, in no order."""
        in_cells = "".join(cell.brick for cell in self.cells.values())
        return Level("", (in_cells,), parts=tuple(self.parts)).all_bricks

    def to_level(self, name: str = "") -> Level:
        """Return the level as it is drawn so far."""
        blank = Cell(EMPTY, EMPTY)
        depth = max((row for _, row in self.cells), default=1)
        rows = [
            [self.cells.get((column, row), blank) for column in range(1, self.columns + 1)]
            for row in range(1, depth + 1)
        ]
        bricks = tuple("".join(cell.brick for cell in row) for row in rows)
        groups: tuple[str, ...] = ()
        if any(cell.part != EMPTY for cell in self.cells.values()):
            groups = tuple("".join(cell.part for cell in row) for row in rows)
        return Level(name, bricks, pest=self.pest, groups=groups, parts=tuple(self.parts))


class Motif(NamedTuple):
    """A motif is the main piece of a generated level, such as a loom or an owl. It gives the level its name."""

    name: str
    draw: Callable[[Sketch], None]


def hits_of(symbols: str) -> int:
    """Return how many hits it takes to break these bricks."""
    return sum(BRICKS.by_symbol[symbol].hits for symbol in symbols if symbol != EMPTY)


def full_ring(pattern: str, radius: float) -> Ring:
    """Return a ring in which the pattern of bricks is repeated as often as fits at this radius."""
    repeats = max(round(RING_BRICKS_PER_ROW * radius / len(pattern)), 1)
    return Ring(pattern * repeats, radius, 0)


def block(width: int, *patterns: str) -> str:
    """Return a drawing with a row for each pattern, in which the pattern is repeated to this width."""
    return " ".join((pattern * width)[:width] for pattern in patterns)


def mirrored(left_half: str, spine: bool = False) -> str:
    """Return a whole drawing from its left half. With a `spine`, the last column is the middle and is not repeated."""
    rows = []
    for row in left_half.split():
        repeated = row[:-1] if spine else row
        rows.append(row + repeated[::-1])
    return " ".join(rows)


def width_of(drawing: str) -> int:
    """Return the number of columns in a drawing."""
    return len(drawing.split()[0])


def height_of(drawing: str) -> int:
    """Return the number of rows in a drawing."""
    return len(drawing.split())
