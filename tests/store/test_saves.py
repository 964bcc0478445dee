"""The folder of saved games, shared between copies of the game."""

import time
from dataclasses import replace

import pytest

from arkanoid.game.modes import Campaign
from arkanoid.store.saves import BOTH_KEPT, Slot
from arkanoid.store.store import Store
from tests.store.games import BUSY, in_flight, pack_of, play


def saved(store, match, slot=None):
    store.save_game(match, slot)
    store.flush()
    return match


def resumed(folder):
    store = Store(folder)
    game, slot = store.saved_games()[0]
    return store, game.load(), slot


def games(folder):
    return [game.load() for game, _ in Store(folder).saved_games()]


def test_a_save_is_a_snapshot_until_it_is_deleted(tmp_path):
    store, match, slot = Store(tmp_path), in_flight(), Slot()
    assert (store.has_save, store.load_game()) == (False, None)
    store.save_game(match, slot)
    play(match, 1)
    play(store.load_game(), 1)
    assert (store.has_save, store.load_game()) == (True, in_flight())
    store.delete_game(slot)
    assert not store.has_save
    store.flush()
    assert games(tmp_path) == []


@pytest.mark.parametrize("seconds", [0, 1])
def test_an_older_copy_neither_replaces_a_newer_save_nor_takes_continue_from_it(tmp_path, seconds):
    saved(Store(tmp_path), in_flight(3))
    (older, behind, old_slot), (newer, ahead, new_slot) = resumed(tmp_path), resumed(tmp_path)
    play(ahead, 5)
    saved(newer, ahead, new_slot)
    for _ in range(2):
        play(behind, seconds)
        saved(older, behind, old_slot)
    assert games(tmp_path) == [ahead, *[behind] * seconds]
    assert (older.load_game(), list(older.notices)) == (ahead, [BOTH_KEPT] * seconds)


@pytest.mark.parametrize("act", ["replace", "delete"])
def test_consent_covers_only_the_save_that_was_shown(tmp_path, act):
    saved(Store(tmp_path), in_flight(3))
    (asker, _, shown), (other, match, slot) = resumed(tmp_path), resumed(tmp_path)
    play(match, 1)
    saved(other, match, slot)
    asker.delete_game(shown) if act == "delete" else asker.save_game(Campaign.start(BUSY), shown.for_new_game())
    asker.flush()
    assert match in games(tmp_path) and len(games(tmp_path)) == 1 + (act == "replace")


def test_a_save_follows_its_pack_and_not_its_place(tmp_path):
    pack, store = pack_of("RRRR", "G.G.", "B..B"), Store(tmp_path)
    saved(store, Campaign.start(pack))
    same = [pack, replace(pack, key="pack:there"), pack_of("G.G.", "RRRR", "YYYY")]
    assert [len(store.saved_games(other)) for other in (*same, pack_of("O", "M"), BUSY)] == [1, 1, 1, 0, 0]


def test_the_newest_stays_first_when_the_clock_is_put_back(tmp_path, monkeypatch):
    first = saved(Store(tmp_path), Campaign.start(BUSY, seed=1))
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    store = Store(tmp_path)
    assert store.has_save
    second = saved(store, Campaign.start(BUSY, seed=2))
    assert games(tmp_path) == [second, first]


def test_a_save_from_a_newer_release_stays_where_that_release_will_find_it(tmp_path):
    store, match, slot = Store(tmp_path), Campaign.start(BUSY), Slot()
    path, content = saved(store, match, slot) and slot.path, '{"version": 99}'
    path.write_text(content)
    play(match, 1)
    saved(store, match, slot)
    assert (store.load_game(), path.read_text()) == (match, content)
    assert store.notices[-1] == f"{path.name} is from a newer version of the game."
