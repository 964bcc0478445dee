"""Several people at one game, in a real window."""

from pyglet.window import key

from arkanoid.game.modes import Solo
from arkanoid.game.modes.match import Phase
from tests.ui.player import pack_of
from tests.ui.test_screens import ONE_WALL, lose_last_life, scores

IN_TURNS = ("New game", "Players", "Players")


def ready(player, turn):
    player.wait_for("Handover")
    assert player.match.turn == turn
    player.choose("Ready")


def name(player, text):
    player.type(text)
    player.press(key.ENTER)


def join(player):
    assert player.screen == "Join"
    player.press(key.A, key.RIGHT, key.W, key.UP)
    player.wait(1)
    assert player.screen == "Play"


def test_each_is_called_to_a_whole_level_and_waited_for_at_every_round_and_life(player):
    player.restart(pack_of("R", "R"))
    player.choose(*IN_TURNS, "Players", "Start")
    player.press(key.ENTER)  # left over from the last player
    player.wait(3)
    red, _green, blue = player.picture().getpixel((400, 32))
    assert player.screen == "Handover"
    assert player.match.phase_time == 0
    assert red > 2 * blue
    ready(player, 0)
    ready(player, 1)
    assert [each.world.round.number for each in player.match.players] == [2, 1, 1]
    player.wait(1.6)
    player.match.world.balls.clear()
    ready(player, 2)
    assert [each.lives for each in player.match.players] == [3, 2, 3]


def test_names_outlast_a_save_file_the_scores_and_name_the_winner(player):
    player.choose(*IN_TURNS, "Names", "Player 1")
    name(player, "Ada")
    player.choose("Back", "Start")
    ready(player, 0)
    player.restart()
    player.choose("Continue")
    ready(player, 0)
    lose_last_life(player, 700)
    player.wait_for("GameOver")
    player.choose("Stop playing")
    ready(player, 1)
    lose_last_life(player, 900)
    player.wait_for("TextEntry")
    name(player, "Ben")
    player.wait(1)
    player.choose("End the game")
    assert player.screen == "Standings"
    assert player.app.screen.title == "Ben wins!"
    assert scores(player) == [("Ben", 900), ("Ada", 700)]
    assert not player.app.store.saved_games()
    player.restart()
    player.choose(*IN_TURNS, "Players", "Start")
    assert player.match.names == ["Ada", "Ben", ""]


def test_a_pair_files_one_score_under_both_names_apart_from_those_of_one(player):
    player.restart(ONE_WALL)
    player.app.change(name_1="Ada", name_2="Ben")
    player.choose("New game", "Players", "Start")
    join(player)
    player.wait_for("TextEntry")
    player.press(key.ENTER)
    [entry] = player.app.store.high_scores(ONE_WALL, player.match.table)
    assert entry.name == "Ada & Ben"
    assert not scores(player)


def test_a_pair_plays_a_single_round_for_medals_of_its_own(player):
    player.restart(ONE_WALL)
    player.choose("New game", "Players", "A single round")
    player.press(key.ENTER)
    join(player)
    match = player.match
    store = player.app.store
    player.wait_for("PracticeOver")
    assert type(match) is Solo
    assert match.paddle_count == 2
    assert match.phase == Phase.WON
    assert store.medals(ONE_WALL, match.table, 1)
    assert not store.medals(ONE_WALL, "normal", 1)
