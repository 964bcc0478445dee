"""A style says which bricks the letters of a drawing stand for in one level.

A drawing is a string of rows from the top down, with spaces between the rows. A capital, a digit or a sign is that
brick, as in a level file. A small letter is a role, which each level fills in its own way:

    a b c   the main colours, from dark to light        t   timber, which turns to brass late in a run
    d e     two colours that set them off               h   a tile at first, then oak, then brass
    o       the main colours, in the level's pattern    i   a guard: oak, then brass, then iron
    x       a powder keg, or a tile                     n   a nest, or a tile
"""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from arkanoid.game.state.chance import Chance

# Each palette holds the bricks for the roles a to e.
PALETTES = ("RAYBT", "BTWAY", "PRATG", "GTYRA", "BPWAY", "TGYPR", "PBTAY", "RPWGT", "RAWTB", "BTGRA", "AYWPB", "RYWBT")
TOUGHER_FROM_ROUNDS = (5, 10, 21)  # At each of these rounds, the roles get tougher bricks.
FIRST_NEST_ROUND = 3

# A pattern chooses one of the three main colours (0, 1 or 2) for a cell. It is given the cell's distance in columns
# from the middle of the drawing, the cell's row, and the number of rows in the drawing.
Pattern = Callable[[int, int, int], int]
PATTERNS: tuple[Pattern, ...] = (
    lambda distance, row, rows: 3 * row // rows,  # dark to light
    lambda distance, row, rows: 2 - 3 * row // rows,  # light to dark
    lambda distance, row, rows: row % 2,  # stripes
    lambda distance, row, rows: distance % 2,  # pleats
    lambda distance, row, rows: (distance + row) // 2 % 2,  # chevrons
    lambda distance, row, rows: max(2 - (distance + abs(2 * row + 1 - rows) // 2) // 2, 0),  # a bright heart
)


@dataclass(frozen=True, slots=True)
class Style:
    """A style holds one level's colours and toughness, so that a drawing looks different from run to run."""

    roles: dict[int, str]  # This is a table for `str.translate`, from each role to its brick.
    main_colours: str
    pattern: Pattern

    @classmethod
    def choose(cls, chance: Chance, round_number: int, palette: str) -> Self:
        """Return a random style for a round. Later rounds have tougher bricks, fewer kegs and more nests."""
        toughness = bisect_right(TOUGHER_FROM_ROUNDS, round_number)  # from 0 to 3
        has_kegs = chance.happens(0.9 - 0.15 * toughness)
        has_nests = round_number >= FIRST_NEST_ROUND and chance.happens(0.3 + 0.2 * toughness)
        roles = dict(zip("abcde", palette, strict=True))
        roles["t"] = ("2", "2", "2", "3")[toughness]
        roles["h"] = (roles["b"], "2", "2", "3")[toughness]
        roles["i"] = ("2", "3", "=", "=")[toughness]
        roles["x"] = "*" if has_kegs else roles["c"]
        roles["n"] = "N" if has_nests else roles["d"]
        return cls(str.maketrans(roles), palette[:3], chance.pick(PATTERNS))

    def bricks(self, letters: str) -> str:
        """Return the letters with each role replaced by its brick, except `o`, which depends on its place."""
        return letters.translate(self.roles)

    def rows(self, drawing: str) -> list[str]:
        """Return the rows of bricks that a drawing stands for, with each `o` coloured by the pattern."""
        rows = self.bricks(drawing).split()
        for row_index, row in enumerate(rows):
            bricks = list(row)
            for column, letter in enumerate(row):
                if letter == "o":
                    distance = abs(2 * column + 1 - len(row)) // 2
                    bricks[column] = self.main_colours[self.pattern(distance, row_index, len(rows))]
            rows[row_index] = "".join(bricks)
        return rows
