"""These tables give the words and symbols of version 1, each with its nearest match in version 2.

Stored files depend on the tables, so they never change. A brick's symbol that both versions have means the same in
both. That is why a file that names no version is never misread.
"""

from collections.abc import Sequence
from typing import NamedTuple

KEYS = {"zone": "floor", "enemy": "pest", "capsules": "charms"}
PESTS = {"drifter": "moth", "darter": "mouse", "orbiter": "beetle", "stalker": "spider"}


class Row(NamedTuple):
    """A row pairs a kind of brick or charm in version 1 with the kind that takes its place in version 2."""

    old_symbol: str
    old_key: str
    new_symbol: str
    new_key: str


class Renaming:
    """A renaming translates the symbols and keys of the bricks, or of the charms, from version 1 to version 2."""

    def __init__(self, *rows: Row) -> None:
        self.symbols = {row.old_symbol: row.new_symbol for row in rows}
        self.keys = {row.old_key: row.new_key for row in rows}
        small_symbols = {old.lower(): new.lower() for old, new in self.symbols.items()}
        self._table = str.maketrans(small_symbols | self.symbols)

    def drawing(self, old: str) -> str:
        """Return the text of a grid in the symbols of version 2. Letter case and all other characters are kept."""
        return old.translate(self._table)

    def grid(self, rows: Sequence[str]) -> tuple[str, ...]:
        """Return the rows of a grid in the symbols of version 2."""
        if not rows:
            return ()
        # One call for the whole grid is several times as fast as one for each row.
        return tuple(self.drawing("\n".join(rows)).split("\n"))


BRICKS = Renaming(
    Row("W", "white", "W", "ivory"),
    Row("O", "orange", "A", "amber"),
    Row("C", "cyan", "T", "teal"),
    Row("G", "green", "G", "moss"),
    Row("R", "red", "R", "garnet"),
    Row("B", "blue", "B", "cobalt"),
    Row("M", "magenta", "P", "plum"),
    Row("Y", "yellow", "Y", "ochre"),
    Row("K", "slate", "K", "slate"),
    Row("S", "silver", "2", "oak"),
    Row("X", "gold", "=", "iron"),
    Row("=", "steel", "=", "iron"),
    Row("#", "girder", "#", "stone"),
    Row("@", "bumper", "@", "coil"),
    Row("1", "armour1", "1", "glass"),
    Row("2", "armour2", "2", "oak"),
    Row("3", "armour3", "3", "brass"),
    Row("?", "hidden", "?", "mirror"),
    Row("H", "healing1", "H", "wax1"),
    Row("I", "healing2", "I", "wax2"),
    Row("J", "healing3", "J", "wax3"),
    Row("*", "explosive", "*", "powder"),
    Row("+", "growing", "+", "ivy"),
)
CHARMS = Renaming(
    Row("L", "laser", "R", "rivets"),
    Row("E", "enlarge", "+", "reach"),
    Row("C", "catch", "S", "resin"),
    Row("S", "slow", "<", "lull"),
    Row("B", "break", "$", "windfall"),
    Row("D", "disrupt", "O", "pearls"),
    Row("P", "life", "^", "spare"),
    Row("0", "points200", "C", "coin"),
    Row("1", "points500", "C", "coin"),
    Row("2", "points1000", "C", "coin"),
    Row("3", "points2000", "C", "coin"),
    Row("4", "points5000", "C", "coin"),
    Row("5", "points10000", "C", "coin"),
    Row("$", "shower", "$", "windfall"),
    Row("+", "widen", "+", "reach"),
    Row("-", "narrow", "-", "pinch"),
    Row("K", "sticky", "S", "resin"),
    Row("N", "energy", "E", "ember"),
    Row("O", "ball", "O", "pearls"),
    Row("_", "floor", "_", "net"),
    Row("F", "freeze", "U", "rust"),
    Row("G", "gun", "R", "rivets"),
    Row("?", "random", "?", "riddle"),
    Row(">", "fast", ">", "haste"),
    Row("<", "crawl", "<", "lull"),
    Row("J", "joker", "G", "gather"),
    Row("Z", "darkness", "Z", "snuff"),
    Row("X", "chaos", "W", "wobble"),
    Row("~", "ghost", "~", "fade"),
    Row("!", "purge", "!", "unwind"),
    Row("T", "time", "H", "hourglass"),
    Row("*", "blast", "*", "powder"),
    Row("M", "magnet", "L", "lodestone"),
    Row("Q", "jinx", "J", "jinx"),
    Row("W", "weak", "D", "dull"),
)
GRIDS = {"bricks": BRICKS, "capsules": CHARMS}  # by the grid's key in version 1
