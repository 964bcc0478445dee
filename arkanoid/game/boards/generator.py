"""Which board each round of a run gets."""

from dataclasses import replace
from itertools import permutations

from arkanoid.game.boards import bells, dial, weights, wheels
from arkanoid.game.boards.furnishing import furnish
from arkanoid.game.boards.rooms import ROOMS, Room
from arkanoid.game.boards.sketch import Motif, Sketch
from arkanoid.game.boards.style import PALETTES, Style
from arkanoid.game.state.chance import Chance, Purpose
from arkanoid.game.state.levels.level import FLOORS, Level

RUN_ROUNDS = 12  # before the endless ones
BOSS_EVERY = 4
MOTIFS = (weights.MOTIFS, wheels.MOTIFS, bells.MOTIFS, dial.MOTIFS)  # of each floor


def generate_level(seed: int, number: int) -> Level:
    """The board of round `number`, from 1 and without end. Its name is a message, to be translated when shown."""
    if number < 1:
        raise ValueError(f"rounds are counted from 1, so there is no round {number}")
    run, chance = (Chance.stream(seed, stream, Purpose.BOARDS) for stream in (0, number))
    palette = run.shuffled(PALETTES)[number % len(PALETTES)]
    sketch = Sketch(chance, Style.chosen(chance, number, palette), number)
    if number % BOSS_EVERY:
        (name, draw), boss = _motif(run, number), ""
        draw(sketch)
        furnish(sketch, _floor(number))
    else:
        room = _room(run, number)
        name, boss = room.name, room.boss.key
        chance.pick(room.plans)(sketch)
    if chance.happens(0.5):
        sketch.flip()
    return replace(sketch.level(name), floor=_floor(number), boss=boss)


def _floor(number: int) -> int:
    return min(1 + (number - 1) * FLOORS // RUN_ROUNDS, FLOORS)


def _motif(run: Chance, number: int) -> Motif:
    """The twelve rounds draw on their own floors. The endless ones use up all the rest before any comes again."""
    decks = [run.shuffled(motifs) for motifs in MOTIFS]
    order = [decks[_floor(round) - 1].pop() for round in range(1, RUN_ROUNDS + 1) if round % BOSS_EVERY]
    order += run.shuffled(motif for deck in decks for motif in deck)
    return order[(number - number // BOSS_EVERY - 1) % len(order)]


def _room(run: Chance, number: int) -> Room:
    """Every boss in turn, and so round again."""
    finale = RUN_ROUNDS // BOSS_EVERY - 1
    fair = [order for order in permutations(ROOMS) if order[0] is not ROOMS[-1] and order[finale] is not ROOMS[0]]
    return run.pick(fair)[(number // BOSS_EVERY - 1) % len(ROOMS)]
