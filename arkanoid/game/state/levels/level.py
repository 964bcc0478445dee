"""Levels and packs as their files give them, in symbols and keys; and rounds, which are levels about to be played."""

from dataclasses import dataclass, field

from arkanoid.game.state.kind import Kind
from arkanoid.game.state.levels.parts import EMPTY as EMPTY
from arkanoid.game.state.levels.parts import Part
from arkanoid.game.state.traits import Traits

FLOORS = 4

Grid = tuple[str, ...]  # rows of symbols, all of one length, from the ceiling down


@dataclass(frozen=True, slots=True)
class Level:
    """A level is a layout of bricks. It never changes during play."""

    name: str
    bricks: Grid  # each symbol is that of a kind of brick, or EMPTY
    charms: Grid = ()  # the charm that each brick drops; without this grid, charms drop at random
    author: str = ""
    floor: int = 0  # sets the backdrop and the music: from 1 to FLOORS, or 0 to go by the level's place in its pack
    pest: str = ""  # the key of the kind of pest that its nests hatch
    boss: str = ""  # the key of its boss, if it has one
    groups: Grid = ()  # the name of the part that each brick belongs to, or EMPTY for a fixed brick
    parts: tuple[Part, ...] = ()

    @property
    def all_bricks(self) -> str:
        """The symbols of the grid, followed by those of the rings and the spokes."""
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
    """A pack is a list of levels that are played in order."""

    key: str  # its records are filed under this if it has no place
    name: str
    levels: tuple[Level, ...]
    place: str = field(default="", compare=False)  # where it was read from, in the form that `place_of` gives


@dataclass(frozen=True, eq=False, kw_only=True)
class Difficulty(Kind):
    """A difficulty holds the numbers that make a game easier or harder."""

    lives: int
    paddle_width: float  # px
    serve_speed: float  # px/s
    top_speed: float  # px/s
    charm_chance: float  # the probability that a brick drops a charm, in a level with no grid of charms
    bad_charms: bool  # whether bad charms drop at all
    pest_seconds: float  # between two hatchings
    boss_health: int
    pair_rules: tuple["Rule", ...] = ()  # which hold only while two paddles play


@dataclass(frozen=True, eq=False, kw_only=True)
class Rule(Kind):
    """A rule changes a whole round, as if every paddle had its traits. Runs add them to their rounds."""

    traits: Traits


@dataclass(frozen=True, slots=True)
class Round:
    """A round is one play of a level. This holds all that is fixed before it begins."""

    level: Level
    number: int  # counted from 1
    floor: int
    difficulty: Difficulty
    seed: int
    haste: float = 1.0  # multiplies the balls' speed, even beyond a boss's limit
    rules: tuple[Rule, ...] = ()
    work: float = 1.0  # how many times over its bricks, or its boss's health, must be destroyed


def floor_of(levels: tuple[Level, ...], number: int) -> int:
    """Return the floor of a pack's level, counting both from 1.

    A level may name its floor. If it does not, the pack's levels are shared evenly among the floors.
    """
    return levels[number - 1].floor or 1 + (number - 1) * FLOORS // len(levels)
