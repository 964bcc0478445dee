"""A player's ways through the game, in a real window."""

import pytest
from pyglet.window import key, mouse

from arkanoid.desktop.host import HostOptions, WindowHost
from arkanoid.desktop.updates import Updates
from arkanoid.game.modes import Campaign
from arkanoid.game.modes.match import Phase
from arkanoid.packs.load import load_pack
from arkanoid.store.records.tables import Score
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.store.settings import keys
from arkanoid.store.store import Store
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Dropped, Interrupted, Moved, Pressed
from arkanoid.ui.start.watcher import AppWatcher
from tests.packs.pack_files import save_pack
from tests.store.newest import newest_game
from tests.ui.player import PAGES, pack_of

ONE_WALL = pack_of("R")  # one brick as wide as the field, so any serve wins


def lose_last_life(player, score):
    player.wait(2)
    player.press(key.SPACE)
    player.match.player.score = score
    player.match.player.lives = 1
    player.match.world.balls.clear()


def scores(player):
    player.app.store.flush()
    return [(entry.name, entry.score) for entry in Store(player.folder).high_scores(player.app.pack, "normal")]


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_every_page_opens_and_closes_with_one_device_alone(player, device):
    pages = {"New game": "NewGame", "High scores": "HighScores", "Options": "Options", "Help": "Help"}
    pages |= {"Run": "RunMenu", "Levels": "Levels"}
    for label, screen in pages.items():
        player.choose(label, by=device)
        assert player.screen == screen
        player.choose("Back", by=device)
        if label in PAGES:
            player.choose("Back", by=device)
        assert player.screen == "Title"
    for label, screen in {"Practice": "Practice", "Level packs": "Browser"}.items():
        player.choose(label, by=device)
        assert player.screen == screen
        if device == "mouse":
            player.click(90, 64)
        else:
            player.press(key.ESCAPE if device == "keyboard" else "b")
        assert player.screen == "Levels"


def test_winning_files_the_score_and_the_time_and_ends_the_save(player):
    player.start(ONE_WALL)
    player.choose("New game", "Start")
    player.wait_for("TextEntry")
    score = player.match.player.score
    player.type("Zoë <b>")
    player.press(key.ENTER)
    player.wait_for("Ending")
    player.choose("Next")
    assert player.screen == "HighScores"
    assert scores(player) == [("Zoë <b>", score)]
    assert player.app.store.best_time(player.app.pack, "normal", 1) > 0
    assert not player.app.store.has_save


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
def test_a_name_can_be_entered_without_a_keyboard(player, device):
    player.choose("New game", "Start")
    lose_last_life(player, 700)
    player.wait_for("TextEntry")
    if device == "mouse":
        player.click(415, 358)
        player.click(465, 358)
        player.click(800, 534)
    else:
        player.press("dpad-down", "dpad-right", "dpad-right", "a", "dpad-right", "a", "a", "b", "start")
    assert scores(player) == [("AB", 700)]


def test_closing_the_window_at_the_name_entry_keeps_the_score_once(player):
    player.choose("New game", "Start")
    lose_last_life(player, 700)
    player.wait_for("TextEntry")
    player.restart()
    assert scores(player) == [("Player", 700)]
    player.choose("Continue")
    assert player.screen == "GameOver"
    assert scores(player) == [("Player", 700)]


def test_closing_the_window_at_game_over_keeps_the_game_until_it_is_ended(player):
    player.choose("New game", "Start")
    lose_last_life(player, 700)
    player.wait_for("TextEntry")
    player.press(key.ENTER)
    player.restart()
    player.choose("Continue")
    player.wait_for("GameOver")
    player.choose("Continue")
    lose_last_life(player, 0)
    player.wait_for("GameOver")
    player.choose("End the game")
    assert scores(player) == [("Player", 700)]
    assert not player.app.store.has_save


def test_a_continue_resets_the_score_and_stays_ranked(player):
    player.choose("New game", "Start")
    player.press(key.ESCAPE)
    player.choose("Skip this round")
    player.wait(3)
    for score in (700, 900):
        lose_last_life(player, score)
        player.wait_for("TextEntry")
        player.press(key.ENTER)
        player.wait_for("GameOver")
        player.choose("Continue")
        assert player.screen == "Play"
        assert player.match.player.score == 0
        assert player.match.world.round.number == 2
    assert [score for _, score in scores(player)] == [900, 700]


def test_the_second_player_plays_on_after_the_first_is_out(player):
    player.choose("New game", "Players", "Players", "Start")
    player.wait_for("Handover")
    player.choose("Ready")
    lose_last_life(player, 0)
    player.wait_for("GameOver")
    player.choose("Stop playing")
    assert player.screen == "Handover"
    assert player.match.turn == 1
    assert newest_game(player.app.store).turn == 1


def test_continue_restores_a_game_in_flight_paused(player):
    player.choose("New game", "Start")
    player.wait(2)
    player.press(key.SPACE)
    player.wait(1.2)
    before = player.match
    player.restart()
    player.choose("Continue")
    player.wait(1)
    assert player.screen == "Pause"
    assert player.match == before


def test_a_new_game_asks_before_it_replaces_the_save(player):
    player.choose("New game", "Start")
    player.match.player.score = 1234
    player.restart()
    player.choose("New game", "Start", "Play without saving")
    player.wait(2)
    player.restart()
    assert newest_game(player.app.store).player.score == 1234
    player.choose("New game", "Start", "Replace it")
    assert newest_game(player.app.store).player.score == 0


def test_each_pack_and_mode_has_a_save_and_all_can_be_reached(player):
    for pack, choices, score in ((None, (), 1), (None, ("Players", "Players"), 2), (ONE_WALL, (), 3)):
        player.restart(pack)
        player.choose("New game", *choices, "Start")
        player.match.player.score = score
    for place, score in ((0, 3), (2, 1), (2, 2)):
        player.restart()
        player.choose("Saved games")
        player.press(*[key.RIGHT] * place, key.ENTER)
        player.choose("Continue")
        assert player.screen == ("Handover" if score == 2 else "Pause")
        assert player.match.player.score == score
        player.wait(1)
        player.press(key.ENTER)
    player.restart(ONE_WALL)
    player.press(key.ENTER)
    assert player.match.player.score == 3
    player.choose("Save and leave", "Saved games")
    player.press(key.ENTER)
    player.choose("Delete", "Delete it")
    assert [card.record for card in player.app.screen.cards] == ["Round 1"] * 2
    assert [saved.score for saved, _ in player.app.store.saved_games()] == [1, 3]


def test_a_copy_that_was_opened_earlier_continues_the_newer_save_and_asks_before_replacing_it(player):
    other = Store(player.folder)
    match = Campaign.start(player.app.pack)
    slot = SaveSlot()
    other.save_game(match, slot)
    other.flush()
    player.choose("New game", "Start", "Keep it and go back", "Back")
    match.player.score = 5000
    other.save_game(match, slot)
    other.flush()
    player.choose("Continue")
    assert player.match == match


@pytest.mark.parametrize("opened_with_it", [True, False])
def test_a_new_game_after_continue_plays_the_pack_as_it_is_now(player, opened_with_it):
    path = player.app.store.levels_folder / "mine.toml"
    path.parent.mkdir()
    path.write_text("bricks = 'RRRR'")
    player.start(load_pack(path))
    player.choose("New game", "Start")
    path.write_text("bricks = 'RRRG'")
    player.restart(load_pack(path) if opened_with_it else None)
    player.choose("Continue")
    assert player.match.world.round.level.bricks == ("RRRR",)
    player.choose("Save and leave", "New game", "Start", "Replace it")
    assert player.match.world.round.level.bricks == ("RRRG",)


def test_skipping_reaches_nothing_and_wins_nothing(player):
    player.start(pack_of("R", "B"))
    player.choose("New game", "Start")
    player.press(key.ESCAPE)
    player.choose("Skip this round")
    player.press(key.ESCAPE)
    assert "Skip this round" not in [item.label for item in player.app.screen.menu.items]
    assert player.match.world.round.number == 2
    assert player.app.store.reached(player.app.pack) == 1


@pytest.mark.parametrize("name", ["ENTER", "SPACE", "DOWN"])
def test_a_pause_key_that_menus_use_does_not_hijack_the_pause_menu(player, name):
    player.app.change(keys=player.app.settings.changed({"pause": name}).keys)
    player.choose("New game", "Start")
    player.press(getattr(key, name))
    assert player.screen == "Pause"
    assert player.app.screen.menu.index == 0
    player.press(key.DOWN, key.SPACE if name == "SPACE" else key.ENTER)
    assert player.screen == "Options"


def test_taking_another_actions_key_says_where_that_action_went(player, monkeypatch):
    said = []
    monkeypatch.setattr(player.app.toasts, "say", said.append)
    player.choose("Options", "Controls", "Keys", "Move right")
    player.press(key.F)
    assert said == ["F was in use, so “Fast-forward” has moved to Right."]


def test_the_stored_names_of_keys_are_pyglets():
    symbols = {name: symbol for name, symbol in vars(key).items() if isinstance(symbol, int)}
    named = {name: key.symbol_string(symbols[name]) for name in symbols if not name.startswith(("MOD_", "MOTION_"))}
    assert set(named.values()) == keys.NAMES
    assert all(keys.ALIASES.get(name, name) == usual for name, usual in named.items())


def test_practice_offers_the_rounds_reached_and_stores_only_their_records(player):
    player.start(pack_of("R", "B", "G"))
    player.app.store.record_reached(player.app.pack, 2)
    player.choose("Practice")
    assert [card.detail for card in player.app.screen.cards] == ["Round 1", "Round 2"]
    player.press(key.RIGHT, key.ENTER)
    player.wait_for("PracticeOver")
    store = player.app.store
    pack = player.app.pack
    assert scores(player) == []
    assert not store.has_save
    assert store.reached(pack) == 2
    assert store.best_time(pack, "normal", 2) > 0


@pytest.mark.parametrize("message", [Interrupted(), ButtonDown(key.P), ButtonDown("start"), Pressed(0, 0, mouse.RIGHT)])
def test_pausing_frees_the_mouse_and_the_paddle_does_not_jump_after_it(player, message):
    player.choose("New game", "Start")
    assert player.app.screen.captures_mouse
    x = player.match.world.paddles[0].x
    player.send(message)
    assert player.screen == "Pause"
    assert not player.app.screen.captures_mouse
    player.send(Moved(900, 600, 300))
    player.press(key.ESCAPE)
    player.wait(0.2)
    assert player.screen == "Play"
    assert player.match.world.paddles[0].x == x


def test_a_pause_comes_to_rest_and_wakes_for_a_resize(player):
    player.choose("New game", "Start")
    player.press(key.P)
    player.wait(1)
    assert player.app.resting
    player.window.inbox.take()
    player.window.dispatch_event("on_resize", 800, 600)
    player.send(*player.window.inbox.take())
    assert player.screen == "Pause"
    assert not player.app.resting


def test_an_emulated_slow_frame_is_not_taken_for_the_player_being_away(player):
    player.choose("New game", "Start")
    player.window.driver.pump(0)
    player.window.take_input()
    window = player.window
    options = HostOptions(slow=1000, quit_after=0.4)
    host = WindowHost(window, window.driver, player.app.policy, Updates(window), [AppWatcher(player.app)], options)
    host.present()
    host.draw(1.0)
    host.poll()
    assert player.screen == "Play"


def test_f4_pauses_to_explain_goes_back_and_lets_no_policy_run_away_with_the_ball(player, monkeypatch):
    said = []
    player.start(loop="semi-fixed")
    monkeypatch.setattr(player.app.toasts, "say", said.append)
    player.choose("New game", "Start")
    player.wait(2)
    player.press(key.F4, modifiers=key.MOD_SHIFT)
    assert player.screen == "Pause"
    assert player.app.policy_name == "fixed"
    assert "speed is right only at 60" in said[0]
    player.choose("Resume")
    before = player.match.world.time
    for _ in range(1000):  # one second of that policy without vsync
        player.app.receive([], 0.001)
        player.app.update(1 / 60)
    assert 0.5 < player.match.world.time - before < 1.4


def test_the_key_that_starts_a_game_does_not_serve(player):
    player.choose("New game")
    player.send(ButtonDown(key.SPACE))
    player.wait(0.5)
    assert player.match.phase is Phase.INTRO


def test_fast_forward_runs_the_game_faster_while_held(player):
    player.choose("New game", "Start")
    player.wait(2)
    world = player.match.world
    before = world.time
    player.send(ButtonDown(key.F))
    player.send(ButtonUp(key.F))
    assert world.time - before == pytest.approx(4 / 60)


def test_options_persist_and_flags_do_not(player):
    player.start(loop="balatro", vsync=False)
    player.choose("Options", "Picture", "Shake", "Back", "Music", "Controls", "Keys", "Move left")
    player.press(key.SPACE)
    player.press(key.F4)
    player.restart()
    settings = player.app.settings
    assert not settings.shake
    assert settings.loop == ""
    assert settings.vsync
    assert settings.music_volume > type(settings)().music_volume
    assert settings.keys["left"] == "SPACE"
    assert settings.keys["fire"] == "LEFT"


def test_the_browser_searches_and_lists_a_broken_pack_with_its_reason(player):
    folder = player.app.store.levels_folder
    save_pack(pack_of("RG", "B", author="Élodie").levels, folder / "qq fine")
    (folder / "qq broken.toml").write_text("bricks = 'R§R'")
    player.choose("Level packs")
    while player.app.screen.reading:
        player.send()
    player.type("QQ ")
    assert [(card.title, "line 1" in card.error) for card in player.app.screen.cards] == [
        ("qq broken", True),
        ("qq fine", False),
    ]
    player.press(key.ESCAPE)
    player.type("elodie")
    player.press(key.ENTER)
    player.choose("Play", "Start")
    assert player.match.world.round.level.bricks == ("RG",)


def test_a_dropped_pack_opens_unless_a_game_would_be_lost(player, tmp_path):
    save_pack(ONE_WALL.levels, tmp_path / "gift.toml")
    player.send(Dropped(tmp_path / "missing.toml"))
    assert player.screen == "Title"
    assert bool(player.app.toasts)
    player.send(Dropped(tmp_path / "gift.toml"))
    assert player.screen == "NewGame"
    assert player.app.pack.name == "gift"
    player.choose("Start")
    player.send(Dropped(tmp_path / "gift.toml"))
    assert player.screen == "Play"


def test_a_new_score_shows_on_the_score_page(player):
    player.choose("High scores")
    player.wait(0.5)
    empty = player.picture()
    player.choose("Back")
    player.app.store.add_score(player.app.pack, "hard", Score("Жанна 名前 \x1b", 10**9, 33))
    player.choose("High scores")
    player.wait(0.5)
    assert [entry.score for entry in player.app.screen.page.scores] == [10**9]
    assert player.picture() != empty


def test_key_names_as_people_type_them(player, capsys):
    (player.folder / "settings.toml").write_text('[keys]\nleft = "1"\nright = "banana"\n')
    player.start()
    player.send()
    assert player.app.input.action(ButtonDown(key._1)) == "left"
    assert player.app.input.action(ButtonDown(key.RIGHT)) == "right"
    assert "line 3: unknown key 'BANANA'" in capsys.readouterr().err


def test_a_title_left_alone_shows_play_until_a_key_that_chooses_nothing(player):
    player.app.receive([], 60)
    player.wait(0.2)
    assert player.app.screen.scene == "floor1"
    player.press(key.ENTER)
    assert player.screen == "Title"
    assert player.app.screen.scene == "title"
