"""What the letters of a drawing stand for on one board.

A capital or a sign is that brick, as in a level file. A small letter is a role, which each board fills in its own way:

    a b c   the main colours, from dark to light        t   timber, which turns to brass late in a run
    d e     two colours that set them off               h   a tile at first, then oak, then brass
    o       the main colours, in the board's pattern    i   a guard: oak, then brass, then iron
    x       a powder keg, or a tile                     n   a nest, or a tile
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from arkanoid.game.state.chance import Chance

PALETTES = ("RAYBT", "BTWAY", "PRATG", "GTYRA", "BPWAY", "TGYPR", "PBTAY", "RPWGT", "RAWTB", "BTGRA", "AYWPB", "RYWBT")
FIRST_NESTS = 3  # the round

# From a cell's columns off the drawing's middle, its row, and the drawing's rows, to one of three shades.
Pattern = Callable[[int, int, int], int]
PATTERNS: tuple[Pattern, ...] = (
    lambda off, row, rows: 3 * row // rows,  # dark to light
    lambda off, row, rows: 2 - 3 * row // rows,  # light to dark
    lambda off, row, rows: row % 2,  # stripes
    lambda off, row, rows: off % 2,  # pleats
    lambda off, row, rows: (off + row) // 2 % 2,  # chevrons
    lambda off, row, rows: max(2 - (off + abs(2 * row + 1 - rows) // 2) // 2, 0),  # a bright heart
)


@dataclass(frozen=True, slots=True)
class Style:
    roles: dict[int, int]
    shades: str
    pattern: Pattern

    @classmethod
    def chosen(cls, chance: Chance, number: int, palette: str) -> Self:
        middle, light, contrast = palette[1], palette[2], palette[3]
        stage = (number >= 5) + (number >= 10) + (number >= 21)
        timber, hardening, guard = "2223"[stage], f"{middle}223"[stage], "23=="[stage]
        keg = "*" if chance.happens(0.9 - 0.15 * stage) else light
        nest = "N" if number >= FIRST_NESTS and chance.happens(0.3 + 0.2 * stage) else contrast
        roles = str.maketrans("abcdethixn", palette + timber + hardening + guard + keg + nest)
        return cls(roles, palette[:3], chance.pick(PATTERNS))

    def bricks(self, letters: str) -> str:
        return letters.translate(self.roles)

    def rows(self, drawing: str) -> list[str]:
        """A drawing has its rows from the top down, with spaces between them."""
        rows = self.bricks(drawing).split()
        return [
            "".join(
                self.shades[self.pattern(abs(2 * column + 1 - len(row)) // 2, down, len(rows))] if cell == "o" else cell
                for column, cell in enumerate(row)
            )
            for down, row in enumerate(rows)
        ]
