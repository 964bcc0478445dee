"""A pack's high scores, times and progress."""

import math

from arkanoid.game.modes.records import TableKey
from arkanoid.store.records.tables import Score
from arkanoid.store.store import Store
from tests.store.games import BUSY, pack_of

GRIDS = ("RRRR G..G", "BB.B .YY.", "W..W WWWW", "S.S. .C.C")
PACK = pack_of(*GRIDS)


def test_a_table_keeps_the_best_ten_with_the_earlier_of_a_tie_ahead(tmp_path):
    store = Store(tmp_path)
    assert not store.qualifies(PACK, "hard", 0)
    assert store.qualifies(PACK, "hard", 10)
    assert store.best_score(PACK) == 0
    for points in range(100, 1300, 100):
        store.add_score(PACK, "hard", Score("first", points, 2))
    store.add_score(PACK, "hard", Score('"東京"\n\ud800', 1200, 3))
    store.add_score(PACK, "easy", Score("easy", 5000, 1))
    store.flush()
    for reader in (store, Store(tmp_path)):
        table = reader.high_scores(PACK, "hard")
        assert table[:2] == [Score("first", 1200, 2), Score('"東京"\n?', 1200, 3)]
        assert len(table) == 10
        assert table[-1].score == 400
        assert not reader.qualifies(PACK, "hard", 400)
        assert reader.qualifies(PACK, "hard", 401)
        assert reader.best_score(PACK) == 5000
        assert reader.high_scores(BUSY, "hard") == []


def test_times_and_progress_only_improve_even_between_copies(tmp_path):
    store = Store(tmp_path)
    other = Store(tmp_path)
    assert store.best_time(PACK, "easy", 2) is None
    assert store.reached(PACK) == 1
    records = [store.record_time(PACK, "easy", 2, seconds) for seconds in (60.0, 70.0, 50.5, 50.5, math.nan)]
    assert records == [True, False, True, False, False]
    store.record_reached(PACK, 3)
    store.record_reached(PACK, 2)
    store.flush()
    other.record_time(PACK, "easy", 2, 55.0)
    other.record_reached(PACK, 2)
    other.flush()
    for reader in (other, Store(tmp_path)):
        assert reader.best_time(PACK, "easy", 2) == 50.5
        assert reader.best_time(PACK, "hard", 2) is None
        assert reader.reached(PACK) == 3


def test_the_best_score_is_one_players(tmp_path):
    store = Store(tmp_path, read_only=True)
    store.add_score(PACK, "easy", Score("Ann", 100, 1))
    store.add_score(PACK, TableKey("easy", paddles=2), Score("Ann & Bo", 900, 1))
    assert store.best_score(PACK) == 100
