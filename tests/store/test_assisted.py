"""Records that were set with an assist."""

from arkanoid.game.state.tally import Medal
from arkanoid.store.records.tables import TABLE_LENGTH
from arkanoid.store.store import Store
from tests.store.games import pack_of

PACK = pack_of("R", "B")


def reopened(store):
    store.flush()
    return Store(store.data_folder)


def test_assisted_scores_push_none_out_that_is_unassisted(tmp_path):
    store = Store(tmp_path)
    for assisted, bonus in ((False, 0), (True, 1000)):
        for n in range(1, TABLE_LENGTH + 3):
            store.record_score(PACK, "normal", "A", n + bonus, 1, assisted)
    store = reopened(store)
    assert [(entry.score, entry.assisted) for entry in store.high_scores(PACK, "normal")] == [
        (n, True) for n in range(1012, 1002, -1)
    ]
    assert [entry.score for entry in store.high_scores(PACK, "normal", assisted=False)] == [*range(12, 2, -1)]
    assert [store.qualifies(PACK, "normal", 500, assisted) for assisted in (False, True)] == [True, False]
    assert store.best_score(PACK) == 1012
    assert store.best_score(PACK, assisted=False) == 12


def test_an_assisted_time_is_kept_beside_an_unassisted_one(tmp_path):
    store = Store(tmp_path)
    times = [(50, False), (60, True), (30, True), (40, False), (35, True)]
    assert [store.record_time(PACK, "normal", 2, *time) for time in times] == [True, False, True, True, False]
    store = reopened(store)
    assert [store.best_time(PACK, "normal", 2, assisted) for assisted in (False, True)] == [40, 30]


def test_a_medal_loses_its_mark_when_it_is_won_unassisted_and_never_gains_one(tmp_path):
    store = Store(tmp_path)
    time = frozenset([Medal.TIME])
    both = frozenset([Medal.TIME, Medal.CLEAN])
    won = [(both, True), (time, False), (both, True)]
    assert [store.record_medals(PACK, "normal", 1, *medals) for medals in won] == [both, time, set()]
    store = reopened(store)
    assert [store.medals(PACK, "normal", 1, assisted) for assisted in (False, True)] == [time, {Medal.CLEAN}]
