"""The folder of saved games, shared between copies of the game."""

import time
from datetime import date
from unittest.mock import patch

import pytest

from arkanoid.game.modes import Campaign, Daily, Run, Turns
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.match import Phase
from arkanoid.store.saves.folder import BOTH_KEPT, SaveSlot
from arkanoid.store.store import Store
from tests.store.games import BUSY, failing_writes, in_flight, play
from tests.store.newest import newest_game


def saved(store, match, slot=None):
    """Save a match, wait until it is on disk, and return the match."""
    store.save_game(match, slot)
    store.flush()
    return match


def resumed(folder):
    """Open a folder as another copy of the program would. Return its store, its newest match and that one's slot."""
    store = Store(folder)
    game, slot = store.saved_games()[0]
    return store, game.load(), slot


def games(folder):
    return [game.load() for game, _ in Store(folder).saved_games()]


def test_a_save_is_a_snapshot_until_it_is_deleted(tmp_path):
    store = Store(tmp_path)
    match = in_flight()
    slot = SaveSlot()
    assert (store.has_save, newest_game(store)) == (False, None)
    store.save_game(match, slot)
    play(match, 1)
    play(newest_game(store), 1)
    assert (store.has_save, newest_game(store)) == (True, in_flight())
    store.delete_game(slot)
    assert not store.has_save
    store.flush()
    assert games(tmp_path) == []


@pytest.mark.parametrize("seconds", [0, 1])
def test_an_older_copy_neither_replaces_a_newer_save_nor_takes_continue_from_it(tmp_path, seconds):
    saved(Store(tmp_path), in_flight(3))
    (older, behind, old_slot) = resumed(tmp_path)
    (newer, ahead, new_slot) = resumed(tmp_path)
    play(ahead, 5)
    saved(newer, ahead, new_slot)
    for _ in range(2):
        play(behind, seconds)
        saved(older, behind, old_slot)
    assert games(tmp_path) == ([ahead, behind] if seconds else [ahead])
    assert (newest_game(older), list(older.notices)) == (ahead, [BOTH_KEPT] if seconds else [])


@pytest.mark.parametrize("act", ["replace", "delete"])
def test_consent_covers_only_the_save_that_was_shown(tmp_path, act):
    saved(Store(tmp_path), in_flight(3))
    (asker, _, shown) = resumed(tmp_path)
    (other, match, slot) = resumed(tmp_path)
    play(match, 1)
    saved(other, match, slot)
    if act == "delete":
        asker.delete_game(shown)
    else:
        asker.save_game(Campaign.start(BUSY), shown.for_new_game())
    asker.flush()
    assert match in games(tmp_path)
    assert len(games(tmp_path)) == (2 if act == "replace" else 1)


MATCHES = {
    "campaign": lambda: Campaign.start(BUSY),
    "co-op": lambda: Campaign.start(BUSY, paddle_count=2),
    "turns": lambda: Turns.start(BUSY),
    "run": lambda: Run.of(Code(1)),
    "daily": lambda: Daily.on(date(2027, 1, 4)),
}


@pytest.mark.parametrize("kind", MATCHES)
def test_a_game_that_one_copy_has_ended_stays_ended_when_another_closes(tmp_path, kind):
    saved(Store(tmp_path), MATCHES[kind]())
    idle, match, idle_slot = resumed(tmp_path)
    ender, _, slot = resumed(tmp_path)
    ender.delete_game(slot)
    ender.flush()
    saved(idle, match, idle_slot)
    assert games(tmp_path) == []


@pytest.mark.parametrize("then", ["end", "replace", "continue"])
@pytest.mark.parametrize("kind", MATCHES)
def test_a_save_keeps_its_score_until_the_records_on_disk_have_it(tmp_path, kind, then):
    match = MATCHES[kind]()
    match.player.score = 700
    saved(Store(tmp_path), match)
    store, match, slot = resumed(tmp_path)
    with failing_writes("scores.json", "runs.json"):
        if isinstance(match, Run):
            match.file_score(store, "Ann", slot.game)
        else:
            match.file_score(store, "Ann")
            store.save_game(match, slot)
        if then == "replace":
            store.save_game(MATCHES[kind](), slot.for_new_game())
        elif then == "continue" and match.continues:
            match.enter(Phase.OVER)
            match.continue_game()
            store.save_game(match, slot)
        else:
            store.delete_game(slot)
        store.flush()
        assert [(game.player.score, game.player.score_filed) for game in games(tmp_path)] == [(700, False)]
    store.flush()
    later = Store(tmp_path)
    scores = later.high_scores(match.pack, match.table)
    assert [entry.score for entry in scores] == [700]
    assert all(game.player.score == 0 for game in games(tmp_path))


def test_progress_is_saved_while_only_the_records_cannot_be(tmp_path):
    store = Store(tmp_path)
    match = Campaign.start(BUSY)
    slot = SaveSlot()
    saved(store, match, slot)
    with failing_writes("scores.json"):
        store.record_time(BUSY, "normal", 1, 9.0)
        play(match, 1)
        saved(store, match, slot)
    assert games(tmp_path) == [match]


@pytest.mark.parametrize("ahead", [10**8, 10**12])
def test_a_clock_that_was_set_ahead_dates_no_later_save(tmp_path, ahead):
    start = time.time()
    with patch("time.time", return_value=start + ahead):
        first = saved(Store(tmp_path), Campaign.start(BUSY, seed=1))
    store = Store(tmp_path)
    assert store.has_save
    second = saved(store, Campaign.start(BUSY, seed=2))
    assert games(tmp_path) == [second, first]
    assert all(start - 2 <= game.saved_at <= time.time() for game, _ in Store(tmp_path).saved_games())


def test_the_newest_stays_first_when_the_clock_is_put_back(tmp_path, monkeypatch):
    first = saved(Store(tmp_path), Campaign.start(BUSY, seed=1))
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    store = Store(tmp_path)
    assert store.has_save
    second = saved(store, Campaign.start(BUSY, seed=2))
    assert games(tmp_path) == [second, first]


def test_a_save_from_a_newer_release_stays_where_that_release_will_find_it(tmp_path):
    store = Store(tmp_path)
    match = Campaign.start(BUSY)
    slot = SaveSlot()
    saved(store, match, slot)
    path = slot.path
    content = '{"version": 99}'
    path.write_text(content)
    play(match, 1)
    saved(store, match, slot)
    assert (newest_game(store), path.read_text()) == (match, content)
    assert store.notices[-1] == f"{path.name} is from a newer version of the game."
