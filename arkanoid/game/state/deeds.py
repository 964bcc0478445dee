"""What one mender of a pair has done."""

from dataclasses import astuple, dataclass
from operator import add


@dataclass(slots=True)
class Deeds:
    bricks: int = 0
    wounds: int = 0  # blows that hurt a boss
    returns: int = 0
    relays: int = 0
    strikes: int = 0
    charms: int = 0  # good ones

    def __add__(self, other: "Deeds") -> "Deeds":
        return Deeds(*map(add, astuple(self), astuple(other)))
