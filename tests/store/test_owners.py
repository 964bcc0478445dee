"""Which pack owns which records and saved games, with real folders."""

import os
import shutil
from pathlib import Path

import pytest

from arkanoid.cli import main
from arkanoid.files import LEVELS
from arkanoid.game.modes import Campaign
from arkanoid.packs import places
from arkanoid.packs.load import builtin_pack, load_pack
from arkanoid.store.records.tables import Score
from arkanoid.store.store import Store
from tests.packs.samples import record, write
from tests.store.games import write_pack
from tests.store.newest import newest_game

GRIDS = ("RRRR G..G", "BB.B .YY.", "W..W WWWW")
EVERYTHING = ([500], [10, 20, 30], 1)
NOTHING = ([], [None] * 3, 0)


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path / "data")


class Game:
    """Starts the game afresh for each thing that it is asked."""

    def __init__(self, folder):
        self.folder = folder

    def play(self, path, score=500):
        """Set a score, a time of ten seconds for each round's number, and save a game."""
        store = Store(self.folder)
        pack = load_pack(path)
        store.add_score(pack, "easy", Score("Ann", score, 1))
        for number in range(1, len(pack.levels) + 1):
            store.record_time(pack, "easy", number, 10.0 * number)
        store.save_game(Campaign.start(pack))
        store.flush()

    def finds(self, path):
        """Return a pack's scores, its times and the count of its saved games."""
        store = Store(self.folder)
        pack = load_pack(path)
        scores = [entry.score for entry in store.high_scores(pack, "easy")]
        times = [store.best_time(pack, "easy", number) for number in range(1, len(pack.levels) + 1)]
        saves = len(store.saved_games(pack))
        store.flush()
        assert not store.notices
        return scores, times, saves


@pytest.fixture
def castle(tmp_path, game):
    folder = tmp_path / "drive" / "castle"
    write_pack(folder, *GRIDS)
    game.play(folder)
    return folder


@pytest.mark.parametrize(
    ("grids", "times"),
    [
        pytest.param(GRIDS[::-1], [30, 20, 10], id="reordered"),
        pytest.param(("O", *GRIDS[1:], "M"), [None, 20, 30, None], id="edited"),
        pytest.param((f".... {GRIDS[0]}",), [None], id="cut down, with an empty row above"),
        pytest.param((f"{GRIDS[0]} ....",), [10], id="cut down, with an empty row below"),
        pytest.param(("O", "K"), [None, None], id="all new"),
    ],
)
def test_the_same_place_is_the_same_pack_and_times_follow_their_level(game, castle, grids, times):
    write_pack(castle, *grids)
    assert game.finds(castle) == ([500], times, 1)
    write_pack(castle, *GRIDS)
    assert game.finds(castle) == EVERYTHING


def test_a_copy_starts_afresh_and_gives_nothing_to_its_original(tmp_path, game, castle):
    copy = shutil.copytree(castle, tmp_path / "copy")
    assert game.finds(copy) == NOTHING
    game.play(copy, 900)
    assert game.finds(castle) == EVERYTHING
    shutil.rmtree(castle)
    assert game.finds(copy)[::2] == ([900], 1)


def test_a_pack_that_is_moved_and_moved_back_has_each_score_once(tmp_path, game, castle):
    moved = castle.rename(tmp_path / "moved")
    assert game.finds(moved) == EVERYTHING
    game.play(moved, 900)
    assert game.finds(moved.rename(castle))[::2] == ([900, 500], 2)


def test_a_pack_whose_files_are_moved_out_of_their_folder_has_moved(tmp_path, game, castle):
    moved = castle.rename(tmp_path / "moved")
    castle.mkdir()
    assert game.finds(moved) == EVERYTHING


def test_a_pack_with_an_error_is_not_gone(tmp_path, game, castle):
    copy = shutil.copytree(castle, tmp_path / "copy")
    write(castle / "1.toml", "bricks = R")
    assert game.finds(copy) == NOTHING


def test_a_pack_that_is_moved_and_edited_at_once_is_new_until_the_edit_is_undone(tmp_path, game, castle):
    moved = castle.rename(tmp_path / "moved")
    write_pack(moved, "O", *GRIDS[1:])
    assert game.finds(moved) == NOTHING
    write_pack(moved, *GRIDS)
    assert game.finds(moved) == EVERYTHING


def test_a_new_pack_where_one_has_left_starts_afresh(tmp_path, game, castle):
    moved = castle.rename(tmp_path / "moved")
    game.finds(moved)
    write_pack(castle, "O", "K", "M")
    assert game.finds(castle) == NOTHING
    game.play(castle, 900)
    assert game.finds(moved) == EVERYTHING
    assert game.finds(castle)[::2] == ([900], 1)


def test_twins_that_move_together_keep_their_own_records(tmp_path, game, castle):
    game.play(shutil.copytree(castle, castle.with_name("twin")), 900)
    drive = castle.parent.rename(tmp_path / "renamed")
    assert [game.finds(drive / name)[0] for name in ("castle", "twin")] == [[500], [900]]


def test_a_pack_on_a_drive_that_was_unplugged_has_everything_when_it_is_back(tmp_path, game, castle):
    copy = shutil.copytree(castle, tmp_path / "copy")
    away = castle.parent.rename(tmp_path / "away")
    assert game.finds(copy) == EVERYTHING
    game.play(copy, 900)
    away.rename(castle.parent)
    assert game.finds(castle) == EVERYTHING
    assert game.finds(copy)[::2] == ([900, 500], 1)


def test_a_game_in_play_files_its_score_where_its_pack_has_gone(tmp_path, game, castle):
    store = Store(game.folder)
    match = newest_game(store)
    store.reached(match.pack)
    moved = castle.rename(tmp_path / "moved")
    game.finds(moved)
    store.add_score(match.pack, "easy", Score("Bo", 900, 1))
    store.flush()
    assert game.finds(moved)[0] == [900, 500]


def test_a_relative_path_leads_to_the_same_place(game, castle, monkeypatch):
    monkeypatch.chdir(castle)
    assert game.finds(".") == game.finds("../castle") == EVERYTHING


@pytest.mark.only("linux", "darwin")  # Windows needs a privilege for links
def test_a_link_leads_to_the_same_place_even_if_it_is_left_where_the_pack_was(tmp_path, game, castle):
    (tmp_path / "link").symlink_to(castle)
    assert game.finds(tmp_path / "link") == EVERYTHING
    castle.symlink_to(castle.rename(tmp_path / "moved"))
    assert game.finds(castle) == EVERYTHING


def test_letter_case_counts_only_where_the_disk_tells_it_apart(game, castle):
    other_case = castle.with_name("CASTLE")
    is_same_folder = other_case.exists()
    write_pack(other_case, "O", *GRIDS[1:])
    assert game.finds(other_case) == (([500], [None, 20, 30], 1) if is_same_folder else NOTHING)


@pytest.mark.only("linux")
def test_a_path_need_not_be_text(tmp_path, game, castle):
    moved = castle.rename(tmp_path / os.fsdecode(b"caf\xe9 100%41"))
    assert game.finds(moved) == EVERYTHING
    assert game.finds(shutil.copytree(moved, tmp_path / "copy")) == NOTHING


@pytest.mark.parametrize("inner", [".", "castle"])
def test_a_zip_is_a_place_like_a_folder(tmp_path, game, inner):
    def zipped(*grids):
        write_pack(tmp_path / "source" / inner, *grids)
        return Path(shutil.make_archive(tmp_path / "castle", "zip", tmp_path / "source"))

    game.play(zipped("O", *GRIDS[1:]))
    archive = zipped(*GRIDS)
    expected = ([500], [None, 20, 30], 1)
    assert game.finds(archive) == expected
    assert game.finds(tmp_path / "source" / inner) == NOTHING
    archive.unlink()
    assert game.finds(tmp_path / "source" / inner) == expected


def test_a_bundled_pack_is_the_same_wherever_it_is_installed_and_a_copy_is_not(tmp_path, game, monkeypatch):
    game.play(LEVELS / "station")
    elsewhere = shutil.copytree(LEVELS / "station", tmp_path / "levels" / "station")
    assert game.finds(elsewhere)[::2] == ([], 0)
    monkeypatch.setattr(places, "LEVELS", elsewhere.parent)
    assert game.finds(elsewhere)[::2] == ([500], 1)


def test_an_lbreakout_set_keeps_its_records_when_it_is_edited_and_its_copy_has_none(tmp_path, game):
    game.play(write(tmp_path / "Mine", record()))
    assert game.finds(shutil.copy(tmp_path / "Mine", tmp_path / "Copy"))[::2] == ([], 0)
    assert game.finds(write(tmp_path / "Mine", record(bricks=("dd..dd........",))))[::2] == ([500], 1)


def test_installed_sets_with_levels_in_common_are_two_packs(game):
    folder = Path("/usr/share/games/lbreakouthd/levels")
    if not folder.is_dir():
        pytest.skip("Debian's lbreakouthd-data is not installed")
    game.play(folder / "Symmetry")
    assert game.finds(folder / "Symmetry-MKII")[::2] == ([], 0)
    assert game.finds(folder / "Symmetry")[::2] == ([500], 1)


def test_a_reset_erases_one_packs_records_for_good_and_keeps_its_saves(tmp_path, game, castle):
    twin = shutil.copytree(castle, tmp_path / "twin")
    game.play(twin, 900)
    away = twin.rename(tmp_path / "away")
    store = Store(game.folder)
    store.reset_records(load_pack(castle))
    store.flush()
    assert game.finds(castle) == ([], [None] * 3, 1)
    assert game.finds(away)[0] == [900]


@pytest.mark.parametrize("typed", ["station", "Station", "levels/station", "levels/station/"])
def test_a_bundled_pack_is_found_by_name_unless_a_real_path_has_it(tmp_path, monkeypatch, typed):
    monkeypatch.chdir(tmp_path)
    assert load_pack(places.path_or_bundled(typed)) == builtin_pack("station")
    assert places.path_or_bundled(f"./{typed}") == Path(typed)
    mine = write_pack(Path(typed), "R")
    assert load_pack(places.path_or_bundled(typed)) == mine


def test_commands_take_a_bundled_packs_name(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["check", "station"]) == 0
    assert main(["simulate", "--levels", "levels/station", "--round", "1"]) == 0
    assert builtin_pack("station").levels[0].name in capsys.readouterr().out
