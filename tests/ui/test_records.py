"""Records and saved games, as a player meets them on the screens."""

from pyglet.window import key

from arkanoid.game.modes import Daily
from arkanoid.game.modes.match import Phase
from arkanoid.packs.load import load_pack
from arkanoid.store.records.tables import Score
from arkanoid.store.store import Store
from arkanoid.ui.levels.browser import open_editor
from arkanoid.ui.runs.starting import today
from tests.store.games import failing_writes, write_pack


def labels(player):
    return [item.label for item in player.app.screen.menu.items]


def played_pack(player):
    """Return the folder of a pack that has a score and a saved game."""
    folder = player.app.store.levels_folder / "castle"
    pack = write_pack(folder, "RRRR", "G..G")
    player.restart(pack)
    player.app.store.add_score(pack, "normal", Score("Ann", 500, 1))
    player.choose("New game", "Start")
    player.restart()
    return folder


def test_the_browser_resets_a_packs_records_only_after_asking(player):
    pack = load_pack(played_pack(player))
    player.choose("Level packs")
    browser = player.app.screen
    while len(browser.cards) < 3:
        player.send()
    browser.select(2)
    for answer, record in (("Keep them", "500"), ("Reset them", "")):
        player.press(key.ENTER)
        player.choose("Reset its records")
        assert labels(player)[0] == "Keep them"
        player.choose(answer)
        assert player.app.screen is browser
        assert browser.cards[2].record == record
    player.press(key.ENTER)
    assert "Reset its records" not in labels(player)
    player.restart()
    assert player.app.store.best_score(pack) == 0
    assert player.app.store.saved_games(pack)


def test_continue_finds_a_pack_that_has_moved_and_scores_for_it(player):
    folder = played_pack(player)
    moved = load_pack(folder.rename(folder.with_name("moved")))
    player.choose("Continue")
    assert player.app.pack == moved
    player.match.player.score = 900
    player.match.file_score(player.app.store, "Bo")
    player.restart()
    assert [entry.score for entry in player.app.store.high_scores(moved, "normal")] == [900, 500]


def test_a_pack_can_be_moved_straight_after_it_is_edited(player):
    folder = played_pack(player)
    open_editor(player.app, folder)
    player.app.screen.draft.delete()
    player.restart()
    moved = load_pack(folder.rename(folder.with_name("moved")))
    assert len(moved.levels) == 1
    assert player.app.store.best_score(moved) == 500


def end_elsewhere(player):
    other = Store(player.folder)
    other.delete_game(other.saved_games()[0].slot)
    other.flush()


def test_a_paused_run_that_another_copy_has_ended_does_not_come_back(player):
    player.choose("Run", "New run")
    player.wait(2)
    player.restart()
    player.choose("Continue")
    end_elsewhere(player)
    player.restart()
    assert not player.app.store.has_save


def test_a_menu_does_not_continue_a_run_that_another_copy_has_ended(player):
    player.choose("Run", "New run")
    player.restart()
    player.choose("Run")
    end_elsewhere(player)
    player.choose("Continue")
    assert player.screen == "Title"
    assert not player.app.store.has_save


def test_a_score_is_listed_once_although_its_save_could_not_be_brought_up_to_date(player):
    player.choose("New game", "Start")
    player.match.player.score = 700
    player.match.enter(Phase.OVER)
    player.restart()
    for name in "AB":
        with failing_writes("saves"):
            player.choose("Continue")
            player.wait(1)
            player.type(name)
            player.press(key.ENTER)
            assert player.screen == "GameOver"
            player.restart()
    assert [entry.score for entry in player.app.store.high_scores(player.app.pack, "normal")] == [700]


def test_the_run_menu_says_that_the_days_best_was_assisted(player):
    daily = Daily.on(today())
    daily.player.score = 900
    daily.assisted = True
    daily.file_score(player.app.store, "Ann", "game")
    player.choose("Run")
    assert player.app.screen.menu.items[labels(player).index("Daily run")].value() == "900 with an assist"
