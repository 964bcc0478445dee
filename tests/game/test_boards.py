"""These tests cover the levels that are generated for runs."""

from hashlib import sha256
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.game.boards import RUN_ROUNDS, generate_level
from arkanoid.game.boards.generator import BOSS_EVERY, MOTIFS_BY_FLOOR
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.pilots.simulate import simulate
from arkanoid.game.state.levels.level import EMPTY, Pack
from arkanoid.packs.format.clockwork_rewriting import clockwork_text
from tests.benchmarks.layouts import motif_of, repeat_shares
from tests.game.level_faults import level_faults

MOTIF_NAMES = {motif.name for motifs in MOTIFS_BY_FLOOR for motif in motifs}
ROUNDS_FOR_ALL_MOTIFS = len(MOTIF_NAMES) // 2 * BOSS_EVERY // (BOSS_EVERY - 1)  # Each round has two levels.
SEEDS = st.integers(-(2**70), 2**70)
DIGEST = "cffc1d76c5ecb4fa"


def levels_of_run(seed, rounds=RUN_ROUNDS, risky=False):
    return [generate_level(seed, number, risky) for number in range(1, rounds + 1)]


def digest():
    levels = [level for seed in (0, 1, 20270104) for level in levels_of_run(seed, ROUNDS_FOR_ALL_MOTIFS)]
    contents = [
        [level.name, level.floor, level.boss, level.pest, level.bricks, level.groups, clockwork_text(level.parts)]
        for level in levels
    ]
    return sha256(repr(contents).encode()).hexdigest()[:16]


@settings(max_examples=30)
@given(SEEDS, st.integers(1, RUN_ROUNDS) | st.integers(1, 10**30), st.booleans())
def test_any_level_is_sound_and_always_the_same(seed, number, risky):
    level = generate_level(seed, number, risky)
    assert level_faults(level) == []
    assert level == generate_level.__wrapped__(seed, number, risky)
    assert bool(level.boss) == (number % BOSS_EVERY == 0)


def test_a_long_run_has_every_motif_once_and_each_is_sound():
    both_roads = levels_of_run(7, ROUNDS_FOR_ALL_MOTIFS) + levels_of_run(7, ROUNDS_FOR_ALL_MOTIFS, risky=True)
    levels = [level for level in both_roads if not level.boss]
    assert sorted(motif_of(level) for level in levels) == sorted(MOTIF_NAMES)
    assert {level.name: found for level in levels if (found := level_faults(level))} == {}


@pytest.mark.parametrize("seed", range(4))
def test_a_run_climbs_the_tower_and_repeats_nothing(seed):
    levels = levels_of_run(seed)
    assert [level.floor for level in levels] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]
    assert len({motif_of(level) for level in levels}) == RUN_ROUNDS
    assert len({level.boss for level in levels_of_run(seed, 16)} - {""}) == 4


def test_after_five_runs_most_layouts_are_new():
    shares = repeat_shares(range(15))
    assert max(shares["name"], shares["shape"]) < 0.4


def test_later_levels_are_more_work():
    def hits(level):
        return sum(BRICKS.by_symbol[symbol].hits for symbol in level.all_bricks if symbol != EMPTY)

    def mean_hits(round_number):
        return mean(hits(generate_level(seed, round_number)) for seed in range(15))

    assert mean_hits(1) < mean_hits(6) < mean_hits(11) < mean_hits(23)


def test_the_autopilot_clears_generated_levels_without_aid():
    results = simulate(Pack("run", "Run", tuple(generate_level(3, number) for number in (1, 4, 5, 9, 11))), dt=1 / 30)
    assert [(result.cleared, result.helped) for result in results] == [(True, False)] * 5


def test_a_seed_keeps_its_levels():
    """Players share seeds, so a change to any piece belongs in the changelog, with a new digest here."""
    assert digest() == DIGEST


def test_there_is_no_round_before_the_first():
    with pytest.raises(ValueError, match="counted from 1"):
        generate_level(0, 0)
