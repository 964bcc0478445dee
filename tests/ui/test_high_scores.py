"""High scores, on the HUD and on their own screen."""

from datetime import date, timedelta

import pytest

from arkanoid.game.modes import Campaign, Daily, Run
from arkanoid.game.modes.codes import Code
from tests.ui.test_spring import words


def file_score(player, match, name, score, assisted=False):
    match.player.score = score
    match.assisted = assisted
    match.file_score(player.app.store, name, game=name)


def best_on_the_hud(player):
    written = words(player)
    return written[written.index("Best") - 1]  # A value is written before its label.


def names_on_every_page(player):
    """Turn through the pages once, and return the names on each that has any, by its title."""
    screen = player.app.screen
    found = {}
    while screen.page.title not in found:
        found[screen.page.title] = [score.name for score in screen.page.scores]
        assert set(found[screen.page.title]) <= set(words(player))
        player.choose("Table")
    return {title: names for title, names in found.items() if names}


@pytest.mark.parametrize("start", [("New game", "Start"), ("Run", "New run"), ("Run", "Daily run")])
def test_the_huds_best_is_the_record_until_the_score_passes_it_and_then_follows_the_score(player, start):
    player.choose(*start)
    match = player.match
    file_score(player, match, "Ann", 500)
    for score, best in ((0, "500"), (499, "500"), (501, "501"), (1234, "1,234")):
        match.player.score = score
        assert best_on_the_hud(player) == best


@pytest.mark.parametrize("start", [("New game", "Start"), ("Run", "New run")])
def test_an_assisted_record_is_the_huds_best_only_in_an_assisted_game(player, start):
    player.choose(*start)
    match = player.match
    file_score(player, match, "Bo", 900, assisted=True)
    file_score(player, match, "Ann", 500)
    match.player.score = 0
    assert best_on_the_hud(player) == "500"
    assert "Assisted" not in words(player)
    match.assisted = True
    assert best_on_the_hud(player) == "900"
    assert "Assisted" in words(player)


def test_one_screen_shows_every_table(player):
    pack = player.app.pack
    file_score(player, Campaign.start(pack), "Ann", 1)
    file_score(player, Campaign.start(pack, paddle_count=2), "Pair", 1)
    file_score(player, Run.of(Code(1)), "Runner", 1)
    file_score(player, Run.of(Code(1), paddle_count=2), "Runners", 1)
    for number in range(11):
        file_score(player, Daily.on(date(2027, 1, 20) - timedelta(number)), f"Day {number}", 1)
    player.choose("High scores")
    assert names_on_every_page(player) == {
        "Campaign": ["Ann"],
        "Campaign · Together": ["Pair"],
        "Run, Tier 1": ["Runner"],
        "Run · Together, Tier 1": ["Runners"],
        "Daily run": [f"Day {number}" for number in range(10)],
        "Daily run (2)": ["Day 10"],
    }


def test_hiding_assisted_scores_shows_the_run_that_they_pushed_out_of_the_best_ten(player):
    file_score(player, Run.of(Code(1)), "Honest", 1)
    for number in range(10):
        file_score(player, Run.of(Code(1)), f"Assisted {number}", 100, assisted=True)
    player.choose("Run", "Best runs")
    assert "Honest" not in words(player)
    player.choose("Assisted scores")
    assert player.app.screen.page.title == "Run, Tier 1"
    assert [score.name for score in player.app.screen.page.scores] == ["Honest"]
