"""Which board each round of a run gets."""

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.state.chance import Chance, Purpose
from arkanoid.game.state.level import FLOORS, Level
from arkanoid.game.state.parts import Part, Ring, Turn
from arkanoid.language import N_

ROUNDS = 12
BOSS_EVERY = 4


def compose(seed: int, number: int) -> Level:
    """The board of round `number`, from 1 and without end. Its name is a message, to be translated when shown."""
    chance = Chance.stream(seed, number, Purpose.BRICKS)
    floor = min(1 + (number - 1) * FLOORS // ROUNDS, FLOORS)
    rows = ["." * 18] * 3 + [(chance.pick("ATGRBPY") * 4).ljust(14, ".") + chance.pick("ATGRBPY") * 4 for _ in range(5)]
    if number % BOSS_EVERY == 0:
        return Level(N_("The Guardroom"), tuple(rows), floor=floor, boss=list(BOSSES)[(seed + number // 4) % 4])
    wheel = Part("wheel", (9.5, 9), (Ring("AAY" * 6, 6), Ring("R" * 12, 4)), turn=Turn(every=32))
    return Level(N_("The Wheel"), tuple(rows), floor=floor, parts=(wheel,))
