"""A level and a pack of levels as files give them, in symbols and keys; and a round, which is a level to be played."""

from dataclasses import dataclass, field

from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.parts import EMPTY as EMPTY
from arkanoid.game.state.levels.parts import Part

FLOORS = 4

Grid = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    bricks: Grid  # rows of equal length, from the ceiling down: EMPTY or a brick kind's symbol
    charms: Grid = ()  # the same shape in charm symbols; with no grid, charms drop by the floor's table
    author: str = ""
    floor: int = 0  # backdrop and music, 1 to FLOORS; 0 leaves it to the level's place in its pack
    pest: str = ""  # the key of the kind that its nests hatch
    boss: str = ""  # a boss's key, or none
    groups: Grid = ()  # the same shape again, or none: the name of the part that each brick belongs to, or EMPTY
    parts: tuple[Part, ...] = ()

    @property
    def all_bricks(self) -> str:
        """The symbols of the grid, and then of the rings and spokes."""
        rings = (ring.bricks for part in self.parts for ring in part.rings)
        spokes = (spokes.bricks * spokes.count for part in self.parts for spokes in part.spokes)
        return "".join((*self.bricks, *rings, *spokes))

    @property
    def columns(self) -> int:
        return len(self.bricks[0])

    @property
    def rows(self) -> int:
        return len(self.bricks)


@dataclass(frozen=True, slots=True)
class Pack:
    key: str  # what its records are filed under if it has no place
    name: str
    levels: tuple[Level, ...]
    place: str = field(default="", compare=False)  # where it was read, as `packs/places.py` writes that


@dataclass(frozen=True, eq=False, kw_only=True)
class Difficulty(Kind):
    lives: int
    paddle_width: float  # px
    serve_speed: float  # px/s
    top_speed: float  # px/s
    charm_chance: float  # that a brick drops one, in a level with no charm grid
    bad_charms: bool
    pest_seconds: float  # between hatchings
    boss_health: int  # hits


@dataclass(frozen=True, slots=True)
class Round:
    level: Level
    number: int  # counted from 1
    floor: int
    difficulty: Difficulty
    seed: int
    haste: float = 1.0  # times the balls' speed, beyond any other limit


def floor_of(levels: tuple[Level, ...], number: int) -> int:
    return levels[number - 1].floor or 1 + (number - 1) * FLOORS // len(levels)
