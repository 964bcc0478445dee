"""The boards of runs."""

from hashlib import sha256
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.game.boards import RUN_ROUNDS, generate_level
from arkanoid.game.boards.generator import BOSS_EVERY, MOTIFS
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.pilots.simulate import simulate
from arkanoid.game.state.levels.level import EMPTY, Pack
from arkanoid.packs.format.clockwork_text import clockwork_text
from tests.benchmarks.level_faults import complaints

NAMES = {motif.name for motifs in MOTIFS for motif in motifs}
WHOLE_DECK = len(NAMES) * BOSS_EVERY // (BOSS_EVERY - 1)  # rounds
SEEDS = st.integers(-(2**70), 2**70)
DIGEST = "a8ac2d3c217a1c43"


def run(seed, rounds=RUN_ROUNDS):
    return [generate_level(seed, number) for number in range(1, rounds + 1)]


def digest():
    boards = [level for seed in (0, 1, 20270104) for level in run(seed, WHOLE_DECK)]
    texts = ([b.name, b.floor, b.boss, b.pest, b.bricks, b.groups, clockwork_text(b.parts)] for b in boards)
    return sha256(repr(list(texts)).encode()).hexdigest()[:16]


@settings(max_examples=30)
@given(SEEDS, st.integers(1, RUN_ROUNDS) | st.integers(1, 10**30))
def test_any_board_is_sound_and_always_the_same(seed, number):
    level = generate_level(seed, number)
    assert complaints(level) == []
    assert level == generate_level(seed, number)
    assert bool(level.boss) == (number % BOSS_EVERY == 0)


def test_a_long_run_has_every_motif_once_and_each_is_sound():
    boards = [level for level in run(7, WHOLE_DECK) if not level.boss]
    assert sorted(level.name for level in boards) == sorted(NAMES)
    assert {level.name: found for level in boards if (found := complaints(level))} == {}


@pytest.mark.parametrize("seed", range(4))
def test_a_run_climbs_the_tower_and_repeats_nothing(seed):
    boards = run(seed)
    assert [level.floor for level in boards] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]
    assert len({level.name for level in boards}) == RUN_ROUNDS
    assert len({level.boss for level in run(seed, 16)} - {""}) == 4


def test_later_boards_are_more_work():
    def hits(number):
        boards = (generate_level(seed, number).all_bricks.replace(EMPTY, "") for seed in range(15))
        return mean(sum(BRICKS.by_symbol[symbol].hits for symbol in bricks) for bricks in boards)

    assert hits(1) < hits(6) < hits(11) < hits(23)


def test_the_autopilot_clears_them():
    results = simulate(Pack("run", "Run", tuple(generate_level(3, number) for number in (1, 4, 5, 9, 11))), dt=1 / 30)
    assert [(result.cleared, result.helped) for result in results] == [(True, False)] * 5


def test_a_seed_keeps_its_boards():
    """Players share seeds, so a change to any piece belongs in the changelog, with a new digest here."""
    assert digest() == DIGEST


def test_there_is_no_round_before_the_first():
    with pytest.raises(ValueError, match="counted from 1"):
        generate_level(0, 0)
