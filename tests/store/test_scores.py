import math
from dataclasses import replace

import pytest

from arkanoid.game.state.level import Level
from arkanoid.store import identity
from arkanoid.store.scores import Score
from arkanoid.store.store import Store
from tests.store.games import BUSY, pack_of

GRIDS = ("RRRR G..G", "BB.B .YY.", "W..W WWWW", "S.S. .C.C")
PACK = pack_of(*GRIDS)


def test_a_table_keeps_the_best_ten_with_the_earlier_of_a_tie_ahead(tmp_path):
    store = Store(tmp_path)
    assert (store.qualifies(PACK, "hard", 0), store.qualifies(PACK, "hard", 10), store.best_score(PACK)) == (
        False,
        True,
        0,
    )
    for points in range(100, 1300, 100):
        store.add_score(PACK, "hard", Score("first", points, 2))
    store.add_score(PACK, "hard", Score('"東京"\n\ud800', 1200, 3))
    store.add_score(PACK, "easy", Score("easy", 5000, 1))
    store.flush()
    for reader in (store, Store(tmp_path)):
        table = reader.high_scores(PACK, "hard")
        assert table[:2] == [Score("first", 1200, 2), Score('"東京"\n?', 1200, 3)]
        assert (len(table), table[-1].score) == (10, 400)
        assert (reader.qualifies(PACK, "hard", 400), reader.qualifies(PACK, "hard", 401)) == (False, True)
        assert (reader.best_score(PACK), reader.high_scores(BUSY, "hard")) == (5000, [])


def test_times_and_progress_only_improve_even_between_copies(tmp_path):
    store, other = Store(tmp_path), Store(tmp_path)
    assert (store.best_time(PACK, "easy", 2), store.reached(PACK)) == (None, 1)
    records = [store.record_time(PACK, "easy", 2, seconds) for seconds in (60.0, 70.0, 50.5, 50.5, math.nan)]
    assert records == [True, False, True, False, False]
    store.record_reached(PACK, 3)
    store.record_reached(PACK, 2)
    store.flush()
    other.record_time(PACK, "easy", 2, 55.0)
    other.record_reached(PACK, 2)
    other.flush()
    for reader in (other, Store(tmp_path)):
        assert (reader.best_time(PACK, "easy", 2), reader.best_time(PACK, "hard", 2), reader.reached(PACK)) == (
            50.5,
            None,
            3,
        )


def played(folder, pack):
    """Each round has a time of ten seconds for each of its number."""
    store = Store(folder)
    store.add_score(pack, "easy", Score("Ann", 500, 1))
    for number in range(1, len(pack.levels) + 1):
        store.record_time(pack, "easy", number, 10.0 * number)
    store.flush()


def found(folder, pack):
    store = Store(folder)
    times = [store.best_time(pack, "easy", number) for number in range(1, len(pack.levels) + 1)]
    scores = [entry.score for entry in store.high_scores(pack, "easy")]
    store.flush()
    return scores, times


@pytest.mark.parametrize(
    ("pack", "scores", "times"),
    [
        pytest.param(pack_of(*reversed(GRIDS)), [500], [40, 30, 20, 10], id="reordered"),
        pytest.param(pack_of("O", *GRIDS[1:], "M"), [500], [None, 20, 30, 40, None], id="edited"),
        pytest.param(pack_of("SSSS G..G", *GRIDS[1:]), [500], [None, 20, 30, 40], id="repainted"),
        pytest.param(pack_of(*GRIDS, names="ABCD"), [500], [10, 20, 30, 40], id="renamed"),
        pytest.param(pack_of(GRIDS[2]), [500], [30], id="cut down"),
        pytest.param(pack_of(*GRIDS, key="pack:there"), [500], [10, 20, 30, 40], id="moved"),
        pytest.param(pack_of("O", *GRIDS[1:], key="pack:there"), [500], [None, 20, 30, 40], id="moved and edited"),
        pytest.param(pack_of("O", "M", "K", "Y"), [], [None] * 4, id="another in its place"),
        pytest.param(pack_of("O", "M", GRIDS[0], key="pack:there"), [], [None] * 3, id="another with one level of it"),
    ],
)
def test_records_follow_the_pack_and_times_the_level(tmp_path, pack, scores, times):
    played(tmp_path, PACK)
    assert found(tmp_path, pack) == (scores, times)
    assert found(tmp_path, PACK) == ([500], [10, 20, 30, 40])


@pytest.mark.parametrize(
    ("before", "after", "kept"),
    [
        (pack_of("RRRR G..G"), pack_of("RRRR GY.G"), True),
        (pack_of("RRRR", names=["Pond"]), pack_of("B..B .BB.", names=["Pond"]), True),
        (pack_of("RRRR"), pack_of("BBBB"), False),
        (pack_of("RRRR", "."), pack_of("B.B.", "."), False),
    ],
)
def test_a_small_pack_is_known_by_its_bricks_or_its_names(tmp_path, before, after, kept):
    played(tmp_path, before)
    assert found(tmp_path, after)[0] == [500] * kept


def test_a_pack_that_changes_little_by_little_keeps_its_scores(tmp_path):
    played(tmp_path, PACK)
    for changed in range(1, 5):
        assert found(tmp_path, pack_of(*"OMKY"[:changed], *GRIDS[changed:]))[0] == [500]


def test_a_pack_that_is_moved_back_has_the_scores_of_both_places_once(tmp_path):
    played(tmp_path, PACK)
    store = Store(tmp_path)
    store.add_score(replace(PACK, key="pack:there"), "easy", Score("Bo", 900, 1))
    store.flush()
    assert found(tmp_path, PACK)[0] == [900, 500]


def test_an_edited_copy_gives_no_score_to_its_original(tmp_path):
    played(tmp_path, PACK)
    store = Store(tmp_path)
    store.add_score(pack_of("O", *GRIDS[1:], key="pack:there"), "easy", Score("Bo", 900, 1))
    store.flush()
    assert found(tmp_path, PACK)[0] == [500]


def test_a_bundled_pack_keeps_its_scores_through_any_change_and_shares_them_with_no_copy(tmp_path):
    played(tmp_path, replace(PACK, key="builtin:station"))
    assert found(tmp_path, PACK)[0] == []
    assert found(tmp_path, pack_of("O", key="builtin:station")) == ([500], [None])


@pytest.mark.parametrize("key", ["pack:here", "pack:there"])
def test_records_outlive_a_release_that_reads_old_symbols_as_new_kinds(tmp_path, monkeypatch, key):
    played(tmp_path, PACK)
    merged = str.maketrans("RGBYWSC", "eeeeegg")
    levels = [Level(level.name, tuple(row.translate(merged) for row in level.bricks)) for level in PACK.levels]
    monkeypatch.setattr(identity.BRICKS, "by_symbol", {"e": identity.BRICKS.by_symbol["R"]})
    assert found(tmp_path, replace(PACK, key=key, levels=tuple(reversed(levels)))) == ([500], [40, 30, 20, 10])
