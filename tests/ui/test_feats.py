"""The Run page's choices, feats and wins, and runs from an older release, through the real screens."""

import shutil
from dataclasses import replace

import pytest
from pyglet.window import key

from arkanoid.game.kinds.characters import JUGGLER, MENDER
from arkanoid.game.kinds.upgrades import RETIRED, UPGRADES
from arkanoid.game.modes import feats
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.feats import Standing
from arkanoid.game.pilots.runs import AutopilotRun
from arkanoid.game.state.events import RoundCleared
from arkanoid.game.state.status import Earned
from arkanoid.store.store import Store
from arkanoid.ui.input.messages import Moved, Pad
from arkanoid.ui.runs import choice
from arkanoid.ui.runs.feats import card_box
from arkanoid.ui.words import upgrades
from arkanoid.ui.words.feats import feat_sentence, reward_name
from arkanoid.ui.words.tiers import tier_sentence
from tests.store.test_release_2_runs import FIXTURES
from tests.ui.test_high_scores import names_on_every_page
from tests.ui.proof import Proof
from tests.ui.test_runs import clear_round, lose
from tests.ui.test_spring import words


def page_text(player):
    return " ".join(words(player))


def report_cleared(player, number):
    world = player.match.world
    world.round = replace(world.round, number=number)
    player.app.screen.report([RoundCleared(0, 0, 0, number=number, seconds=1.0)])


def beat_a_boss(player):
    boss_round = AutopilotRun.at(Code(1), 4).world
    player.app.store.runs.record_feats("earlier", Standing(boss_round, 1, 0, 0, 0))


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
def test_a_character_and_a_tier_are_chosen_played_and_remembered(player, device):
    beat_a_boss(player)
    player.choose("Run")
    if device == "mouse":
        for place in (choice.place_in(choice.PORTRAITS, 5, 3), choice.place_in(choice.LADDER, 12, 2)):
            player.click(place.centre_x, place.centre_y)
    else:
        down, right = (key.DOWN, key.RIGHT) if device == "keyboard" else (Pad.DPAD_DOWN, Pad.DPAD_RIGHT)
        player.press(down, right, right, right, down, right, right)
    assert {tier_sentence(tier) for tier in range(1, 13)} <= set(words(player))
    player.restart()
    player.choose("Run", "New run", by=device)
    assert (player.match.character, player.match.tier) == (JUGGLER, 3)


@pytest.mark.parametrize(
    ("presses", "lock"),
    [((key.DOWN, key.RIGHT), feat_sentence(feats.MIDDLE_TIER)), ((key.DOWN, key.DOWN, key.LEFT), "win on tier 11")],
)
def test_what_is_locked_says_what_opens_it_and_cannot_be_played(player, presses, lock):
    player.choose("Run")
    player.press(*presses)
    assert lock in page_text(player)
    player.choose("New run", "Enter a code")
    assert player.screen == "RunMenu"
    player.restart()
    player.choose("Run", "New run")
    assert (player.match.character, player.match.tier) == (MENDER, 1)


def test_a_feat_is_announced_stored_at_once_and_shown_with_the_progress_of_others(player):
    player.choose("Run", "New run")
    world = player.match.world
    world.progress.rewinds = 1
    world.progress.misses = 1
    world.chain.best = 17
    report_cleared(player, 1)
    proof = Proof()
    proof.render(lambda: player.app.toasts.draw(proof))
    assert any(text.endswith(f"Unlocked: {reward_name(feats.REWIND)}") for text in proof.texts)
    player.app.store.flush()
    assert Store(player.folder, read_only=True).runs.is_earned(feats.REWIND)
    player.restart()
    player.choose("Run", "Feats")
    assert {"1 of 24", "Earned", f"17/{feats.CHAIN.goal}"} <= set(words(player))
    player.press(key.RIGHT, Pad.DPAD_DOWN)
    assert reward_name(feats.PESTS) in page_text(player)
    player.send(Moved(card_box(1).centre_x, card_box(1).centre_y, 0))
    assert reward_name(feats.REWIND) in page_text(player)


def test_a_win_tells_of_its_tier_feats_and_earnings_and_fills_the_grid(player):
    player.app.store.runs.choose_tier(3)
    player.choose("Run", "New run")
    run = player.match
    run.give(UPGRADES["pendulum"])
    run.world.upgrades.earned["pendulum"] = Earned(points=1234, bricks=5)
    report_cleared(player, 12)
    clear_round(player)
    player.wait(1.5)
    player.choose("End the run here")
    assert player.screen == "RunOver"
    for expected in ("Tier 4 is now open", "Navigator", upgrades.earned_text(Earned(points=1234, bricks=5))):
        assert expected in page_text(player)
    player.restart()
    player.choose("Run", "Wins")
    assert [[win.tier for win in row.wins] for row in player.app.screen.rows] == [[3], [], [], [], []]


@pytest.mark.parametrize(("name", "next_screen"), [("clockwork", "Pause"), ("pick", "Pick")])
def test_an_old_run_tells_once_what_has_replaced_its_upgrades(player, name, next_screen):
    (player.folder / "saves").mkdir(exist_ok=True)
    shutil.copy(FIXTURES / "release-2.0.0-runs" / f"{name}.json", player.folder / "saves")
    player.restart()
    player.choose("Continue")
    assert player.match.replaced
    for old in player.match.replaced:
        assert f"{upgrades.name_of(RETIRED[old])} replaces {upgrades.RETIRED_NAMES[old]}" in words(player)
    player.choose("Next")
    assert player.screen == next_screen
    player.restart()
    player.choose("Continue")
    assert player.screen == next_screen


def test_old_records_are_shown_with_their_old_codes_apart_from_new_ones(player):
    shutil.copy(FIXTURES / "release-2.0.0" / "runs.json", player.folder)
    player.restart()
    player.choose("Run", "New run")
    lose(player, 5)
    player.restart()
    player.choose("Run", "Best runs")
    assert names_on_every_page(player) == {
        "Run, Tier 1": ["Player"],
        "Run, Normal (2.0)": ["Zoë"],
        "Run, Hard (2.0)": ["Bo", "Bo"],
        "Run · Together, Easy (2.0)": ["Zoë"],
        "Daily run": ["Zoë", "Zoë"],
        "Daily run · Together": ["Zoë"],
    }
    player.choose("Table")
    assert {"000-1ZT", "+2"} <= set(words(player))


def test_an_upgrade_that_an_old_release_unlocked_is_shown_as_kept(player):
    shutil.copy(FIXTURES / "release-2.0.0" / "runs.json", player.folder)
    player.restart()
    player.choose("Run", "Feats")
    player.press(*[key.DOWN] * list(feats.FEATS.values()).index(feats.BALLS))
    assert f"You keep {reward_name(feats.BALLS)} from an older version" in page_text(player)


def test_a_code_from_an_old_release_is_refused_with_the_reason(player):
    player.choose("Run", "Enter a code")
    player.type("000-5ZA")
    player.press(key.ENTER)
    assert "for version 2.0.0. The levels have changed." in page_text(player)
