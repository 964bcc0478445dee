"""A level and a pack of levels as files give them, in symbols and keys; and a round, which is a level to be played."""

from dataclasses import dataclass

from arkanoid.game.state.kind import Kind

EMPTY = "."
ZONES = 4

Grid = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    bricks: Grid  # rows of equal length, from the ceiling down: EMPTY or a brick kind's symbol
    capsules: Grid = ()  # the same shape in capsule symbols; with no grid, capsules drop by the arcade's odds
    author: str = ""
    zone: int = 0  # backdrop and music, 1 to ZONES; 0 leaves it to the level's place in its pack
    enemy: str = ""  # an enemy kind's key, or none
    boss: str = ""  # a boss's key, or none

    @property
    def columns(self) -> int:
        return len(self.bricks[0])

    @property
    def rows(self) -> int:
        return len(self.bricks)


@dataclass(frozen=True, slots=True)
class Pack:
    key: str  # what scores and progress are filed under
    name: str
    levels: tuple[Level, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Difficulty(Kind):
    lives: int
    paddle_width: float  # px
    serve_speed: float  # px/s
    top_speed: float  # px/s
    capsule_chance: float  # that a plain brick drops one, where the arcade's odds apply
    bad_capsules: bool
    enemy_seconds: float  # between arrivals
    boss_health: int  # hits


@dataclass(frozen=True, slots=True)
class Round:
    level: Level
    number: int  # counted from 1
    zone: int
    difficulty: Difficulty
    seed: int


def zone_of(levels: tuple[Level, ...], number: int) -> int:
    return levels[number - 1].zone or 1 + (number - 1) * ZONES // len(levels)
