"""The recipe for a new mode in docs/architecture.md, followed through the real screens."""

from dataclasses import replace

import pytest
from pyglet.window import key

from arkanoid.game.modes.match import Match
from arkanoid.game.modes.records import Keeps
from arkanoid.language import N_
from arkanoid.packs.load import builtin_pack
from arkanoid.ui.campaign.endings import end_pack_game
from arkanoid.ui.mode_table import MODE_TABLE
from arkanoid.ui.play.mode_row import ModeRow, NewGameEntry
from tests.ui.player import pack_of
from tests.ui.test_screens import lose_last_life
from tests.ui.test_spring import words


class Sprint(Match):
    """A sprint is the first three rounds of a pack, with no second chance."""

    key = "sprint"
    length = 3
    keeps = Keeps.SCORE
    resumable = True
    continues = False


SPRINT_ROW = ModeRow(
    Sprint,
    N_("Sprint"),
    menu=NewGameEntry(N_("Three rounds, for a high score of their own.")),
    ending=end_pack_game,
)


class TwoLaps(Sprint):
    """This has more rounds than its pack has levels."""

    key = "two_laps"

    @property
    def round_count(self):
        return 2 * len(self.levels)

    def make_round(self, number, seed):
        return replace(super().make_round((number - 1) % len(self.levels) + 1, seed), number=number)


FIVE_WALLS = pack_of("R", "G", "B", "R", "G")  # Each is one brick as wide as the field, so any serve clears it.


@pytest.fixture
def player(player):
    player.modes = (*MODE_TABLE, SPRINT_ROW)
    player.start(FIVE_WALLS)
    return player


def labels(player):
    return [item.label for item in player.app.screen.menu.items]


def test_a_new_mode_goes_from_the_title_through_a_save_and_its_ending_to_its_own_scores(player):
    player.choose("New game", "Sprint")
    assert "Round 1 of 3 · Level 0" in words(player)

    while player.match.world.round.number == 1:
        player.wait(1)
    player.restart(FIVE_WALLS)
    assert any("Round 2" in text and "Sprint, Normal" in text for text in words(player))
    player.choose("Continue", "Resume")
    assert type(player.match) is Sprint
    assert "Round 2 of 3 · Level 1" in words(player)

    player.wait_for("TextEntry")
    score = player.match.player.score
    player.type("Ada")
    player.press(key.ENTER)
    player.wait_for("Ending")
    assert player.match.world.round.number == 3

    player.choose("Next")
    assert player.screen == "HighScores"
    assert {"Sprint", "Ada", f"{score:,}"} <= set(words(player))
    assert not player.app.store.has_save

    player.restart(FIVE_WALLS)
    player.choose("High scores")
    assert "Ada" not in words(player)
    while player.app.screen.page.title != "Sprint":
        player.choose("Table")
    assert "Ada" in words(player)
    assert player.app.store.reached(FIVE_WALLS) == 1


def test_a_mode_with_no_second_chance_offers_none(player):
    player.start(builtin_pack())
    player.choose("New game", "Sprint")
    lose_last_life(player, 0)
    player.wait_for("GameOver")
    assert labels(player) == ["End the game"]
    player.choose("End the game")
    assert player.app.screen.page.title == "Sprint"


def test_a_short_pack_makes_a_short_game(player):
    player.start(pack_of("R", "G"))
    player.choose("New game", "Sprint")
    assert "Round 1 of 2 · Level 0" in words(player)


def test_a_new_mode_is_saved_beside_the_campaign(player):
    for start in ("Start", "Sprint"):
        player.choose("New game", start)
        player.restart(FIVE_WALLS)
    player.choose("Saved games")
    assert [card.detail for card in player.app.screen.cards] == ["Sprint", "Campaign"]


def test_a_new_mode_is_offered_only_to_players_who_can_play_it(player):
    player.choose("New game", "Players")
    assert "Sprint" in labels(player)
    player.choose("Players")
    assert "Sprint" not in labels(player)


def test_a_mode_may_have_more_rounds_than_its_pack_has_levels(player):
    player.modes = (*MODE_TABLE, ModeRow(TwoLaps, "Two laps", menu=NewGameEntry("Twice."), ending=end_pack_game))
    player.restart(pack_of("R"))
    player.choose("New game", "Two laps")
    while player.match.world.round.number == 1:
        player.wait(1)
    assert "Round 2 of 2 · Level 0" in words(player)
