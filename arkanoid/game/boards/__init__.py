"""This package generates the levels of a run from the run's seed.

`generator` is the entry. It chooses a motif from one floor's file (`weights`, `wheels`, `bells` or `dial`) or a room
from `boss_rooms`, which draws on a `sketch`. Then `furnishing` fills the space that is left with `companions`
and one of the `settings`.
"""

from arkanoid.game.boards.generator import NAME_JOINER, RUN_ROUNDS, generate_level, has_boss, next_boss

__all__ = ["NAME_JOINER", "RUN_ROUNDS", "generate_level", "has_boss", "next_boss"]
