"""What version 1 called things, and the nearest that version 2 has. Stored files rest on this, so it never changes.

A brick's symbol that both versions have means the same in both. A file without a version is therefore never misread.
"""

KEYS = {"zone": "floor", "enemy": "pest", "capsules": "charms"}
PESTS = {"drifter": "moth", "darter": "mouse", "orbiter": "beetle", "stalker": "spider"}

# Symbol and key, then and now.
_BRICKS = """
    W white W ivory      O orange A amber     C cyan T teal        G green G moss       R red R garnet
    B blue B cobalt      M magenta P plum     Y yellow Y ochre     K slate K slate      S silver 2 oak
    X gold = iron        = steel = iron       # girder # stone     @ bumper @ coil      1 armour1 1 glass
    2 armour2 2 oak      3 armour3 3 brass    ? hidden ? mirror    H healing1 H wax1    I healing2 I wax2
    J healing3 J wax3    * explosive * powder                      + growing + ivy
"""
_CHARMS = """
    L laser R rivets     E enlarge + reach    C catch S resin      S slow < lull        B break $ windfall
    D disrupt O pearls   P life ^ spare       0 points200 C coin   1 points500 C coin   2 points1000 C coin
    3 points2000 C coin  4 points5000 C coin  5 points10000 C coin $ shower $ windfall  + widen + reach
    - narrow - pinch     K sticky S resin     N energy E ember     O ball O pearls      _ floor _ net
    F freeze U rust      G gun R rivets       ? random ? riddle    > fast > haste       < crawl < lull
    J joker G gather     Z darkness Z snuff   X chaos W wobble     ~ ghost ~ fade       ! purge ! unwind
    T time H hourglass   * blast * powder     M magnet L lodestone Q jinx J jinx        W weak D dull
"""


class Renaming:
    def __init__(self, table: str) -> None:
        words = table.split()
        self.symbols = dict(zip(words[0::4], words[2::4], strict=True))
        self.keys = dict(zip(words[1::4], words[3::4], strict=True))
        self._table = str.maketrans({old.lower(): new.lower() for old, new in self.symbols.items()} | self.symbols)

    def drawing(self, old: str) -> str:
        return old.translate(self._table)

    def grid(self, rows: tuple[str, ...] | list[str]) -> tuple[str, ...]:
        return tuple(self.drawing("\n".join(rows)).split("\n")) if rows else ()


BRICKS, CHARMS = Renaming(_BRICKS), Renaming(_CHARMS)
GRIDS = {"bricks": BRICKS, "capsules": CHARMS}
