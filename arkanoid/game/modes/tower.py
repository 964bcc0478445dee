"""A tower is any pack of four floors, each of twelve hours with a boss at twelve."""

from arkanoid.game.modes.ranked import Campaign
from arkanoid.game.state.levels.level import FLOORS, Pack, floor_of

ROUNDS_PER_FLOOR = 12


def is_tower(pack: Pack) -> bool:
    levels = pack.levels
    return len(levels) == FLOORS * ROUNDS_PER_FLOOR and all(
        floor_of(levels, index + 1) == index // ROUNDS_PER_FLOOR + 1
        and bool(level.boss) == ((index + 1) % ROUNDS_PER_FLOOR == 0)
        for index, level in enumerate(levels)
    )


def first_round_of(floor: int) -> int:
    return (floor - 1) * ROUNDS_PER_FLOOR + 1


def floor_reached(round_reached: int) -> int:
    return min((round_reached - 1) // ROUNDS_PER_FLOOR + 1, FLOORS)


class Climb(Campaign):
    """From the foot of a floor that has been reached, to the top. It is saved apart from a whole campaign."""

    key = "climb"

    @property
    def ranked(self) -> bool:
        return True
