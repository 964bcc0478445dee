"""This module decides which level each round of a run gets."""

from dataclasses import replace
from functools import lru_cache
from itertools import permutations

from arkanoid.game.boards import bells, dial, weights, wheels
from arkanoid.game.boards.boss_rooms import BOSS_ROOMS, BossRoom
from arkanoid.game.boards.furnishing import furnish
from arkanoid.game.boards.settings import SETTINGS
from arkanoid.game.boards.sketch import Motif, Sketch
from arkanoid.game.boards.style import PALETTES, Style
from arkanoid.game.state.chance import Chance, Purpose
from arkanoid.game.state.levels.level import FLOORS, Level
from arkanoid.game.systems.enemies.bosses import BossKind

RUN_ROUNDS = 12  # A run is won after this many rounds. Any later rounds are the endless ones.
BOSS_EVERY = 4  # Every fourth round has a boss.
LEVELS_PER_ROUND = 2  # one for each road
NAME_JOINER = ": "  # It stands between the motif and the setting in a level's name.
MOTIFS_BY_FLOOR = (weights.MOTIFS, wheels.MOTIFS, bells.MOTIFS, dial.MOTIFS)


@lru_cache(maxsize=4)  # A level is asked for once for its preview, and again to be played.
def generate_level(seed: int, round_number: int, risky: bool = False) -> Level:
    """Return the level for one round of the run with this seed. Rounds count from 1 and have no end.

    A round with no boss has a second, `risky` level, for its risky road. The result depends on the arguments alone, so
    players can share a seed. The level's name is in English, and is translated when it is shown.
    """
    if round_number < 1:
        raise ValueError(f"rounds are counted from 1, so there is no round {round_number}")
    run_chance = Chance.stream(seed, 0, Purpose.BOARDS)  # This is the same for every round of the run.
    round_chance = Chance.stream(seed, round_number, Purpose.BOARDS)
    round_chance.state ^= risky
    floor = _floor_of(round_number)
    palette = run_chance.shuffled(PALETTES)[(round_number + risky * len(PALETTES) // 2) % len(PALETTES)]
    sketch = Sketch(round_chance, Style.choose(round_chance, round_number, palette), round_number)

    if has_boss(round_number):
        room = _choose_boss_room(seed, round_number)
        draw_room = round_chance.pick(room.plans)
        draw_room(sketch)
        name = room.name
        boss = room.boss.key
    else:
        earlier_rounds = round_number - 1 - round_number // BOSS_EVERY  # that had no boss
        place = LEVELS_PER_ROUND * earlier_rounds + risky
        motifs = _motifs_in_order(run_chance)
        motif = motifs[place % len(motifs)]
        setting = run_chance.shuffled(SETTINGS)[place % len(SETTINGS)]
        motif.draw(sketch)
        furnish(sketch, floor, setting, risky)
        name = motif.name + NAME_JOINER + setting.name
        boss = ""

    if round_chance.happens(0.5) and not sketch.has_writing:
        sketch.flip()
    return replace(sketch.to_level(name), floor=floor, boss=boss)


def has_boss(round_number: int) -> bool:
    return round_number % BOSS_EVERY == 0


def next_boss(seed: int, round_number: int) -> tuple[int, BossKind]:
    """Return the number of the first round from this one on that has a boss, and that boss."""
    number = round_number + -round_number % BOSS_EVERY
    return number, _choose_boss_room(seed, number).boss


def _floor_of(round_number: int) -> int:
    """Return the floor of the tower, from 1, on which a round is played. The endless rounds stay on the top floor."""
    return min(1 + (round_number - 1) * FLOORS // RUN_ROUNDS, FLOORS)


def _motifs_in_order(run_chance: Chance) -> list[Motif]:
    """Return every motif, in the order in which a run's levels take them.

    The levels of the first rounds take motifs of their own floors. The endless rounds then use all the others before
    any comes again.
    """
    decks = [run_chance.shuffled(motifs) for motifs in MOTIFS_BY_FLOOR]
    floors = [_floor_of(number) for number in range(1, RUN_ROUNDS + 1) if not has_boss(number)]
    order = [decks[floor - 1].pop() for floor in floors for _level in range(LEVELS_PER_ROUND)]
    return order + run_chance.shuffled(motif for deck in decks for motif in deck)


def _choose_boss_room(seed: int, round_number: int) -> BossRoom:
    """Return the room for a round that has a boss.

    A run meets every boss in one order, and then repeats it. The hardest boss never comes first, and the mildest is
    never the last one before the run is won.
    """
    mildest = BOSS_ROOMS[0]
    hardest = BOSS_ROOMS[-1]
    finale = RUN_ROUNDS // BOSS_EVERY - 1
    fair_orders = [
        order for order in permutations(BOSS_ROOMS) if order[0] is not hardest and order[finale] is not mildest
    ]
    earlier_bosses = round_number // BOSS_EVERY - 1
    return Chance.stream(seed, 0, Purpose.BOSS).pick(fair_orders)[earlier_bosses % len(BOSS_ROOMS)]
