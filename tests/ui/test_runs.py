"""Runs, from the title to their records."""

from datetime import date

import pytest
from pyglet.window import key

from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import ALPHABET, Code
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.runs import skip_round
from arkanoid.ui.input.messages import Pad
from arkanoid.ui.runs import starting
from arkanoid.ui.runs.code_entry import COLUMNS


def clear_round(player):
    player.match.enter(Phase.CLEARED)
    player.match.phase_time = 60
    player.send()


def lose(player, score):
    run = player.match
    run.player.lives = 1
    run.player.score = score
    run.lose_life()
    player.wait(2.5)


def test_the_title_is_short_and_continue_turns_through_the_saves(player):
    player.choose("New game", "Start")
    player.restart()
    player.choose("Run", "New run")
    player.restart()
    labels = [item.label for item in player.app.screen.menu.items]
    assert labels[0] == "Continue"
    assert len(labels) <= 7
    player.press(key.RIGHT, key.ENTER)
    assert type(player.match).__name__ == "Campaign"


@pytest.mark.parametrize("device", ["keyboard", "pad", "mouse"])
def test_mashed_fire_picks_nothing_and_a_choice_does(player, device):
    player.choose("Run", "New run")
    clear_round(player)
    run = player.match
    box = player.app.screen.offer_box(1)
    middle = run.offer[1]

    def fire():
        if device == "mouse":
            player.click(box.centre_x, box.centre_y)
        else:
            player.press(key.SPACE if device == "keyboard" else Pad.A)

    for _ in range(5):
        fire()
        player.wait(0.3)
    assert player.screen == "Pick"
    assert run.build == []
    player.wait(0.5)
    for _ in range(1 if device == "mouse" else 2):
        fire()
    assert run.build == [middle]
    assert player.screen == "RoadChoice"


def test_the_left_half_of_the_keyboard_can_take_an_upgrade(player):
    starting.begin_run(player.app, paddle_count=2)
    player.press(key.W, key.W, key.UP, key.UP)
    player.wait(1)
    clear_round(player)
    first = player.match.offer[0]
    player.wait(0.6)
    player.press(key.A, key.W)
    assert player.match.build == [first]


def test_leaving_in_a_pick_keeps_the_offer_and_the_medals(player):
    player.choose("Run", "New run")
    clear_round(player)
    run = player.match
    first = player.match.offer
    player.wait(0.6)
    player.press(key.DOWN, key.ENTER)
    assert run.offer != first
    player.restart()
    player.choose("Continue")
    assert player.screen == "Pick"
    assert player.match.offer == run.offer
    assert player.match.medals == run.medals


@pytest.mark.parametrize("in_a_pick", [False, True])
def test_a_run_can_be_ended_from_the_pause_and_its_score_counts(player, in_a_pick):
    player.choose("Run", "New run")
    run = player.match
    run.player.score = 700
    if in_a_pick:
        clear_round(player)
        player.wait(0.6)
    player.press(key.ESCAPE)
    player.choose("End the run here")
    player.press(key.ENTER)  # a second press in haste ends nothing
    assert player.screen == "Pause"
    assert not run.ended
    player.choose("End the run here", "End the run here")
    player.restart()
    assert [score.score for score in player.app.store.high_scores(None, run.table)] == [700]
    assert not player.app.store.has_save


def test_a_run_that_was_left_is_offered_first_on_the_title_and_among_the_runs(player):
    player.choose("New game", "Start")
    player.restart()
    player.choose("Run", "New run")
    code = player.match.code
    player.press(key.ESCAPE)
    player.choose("Save and leave")
    assert player.app.screen.menu.index == 0
    player.choose("Run")
    player.press(key.ENTER)
    assert player.match.code == code


def test_a_code_is_refused_until_it_is_right(player):
    player.choose("Run", "Enter a code")
    right = str(Code(5))
    wrong_digit = "A" if right[-1] != "A" else "B"
    player.type(right[:-1].lower().replace("0", "o") + wrong_digit)
    player.press(key.ENTER)
    assert player.screen == "CodeEntry"
    assert "not right" in player.app.screen.prompt
    row, column = divmod(ALPHABET.index(right[-1]), COLUMNS)
    player.press(Pad.B, *[Pad.DPAD_DOWN] * (row + 1), *[Pad.DPAD_LEFT] * (COLUMNS - 1 - column), Pad.A, Pad.START)
    assert player.match.code == Code(5)


def test_a_win_waits_through_a_restart_and_the_endless_rounds_have_a_record_of_their_own(player):
    player.choose("Run", "New run")
    while not player.match.in_last_round:
        skip_round(player.match)
    player.match.player.score = 500
    clear_round(player)
    player.restart()
    player.choose("Continue")
    player.wait(1.5)
    player.choose("Play on")
    player.wait(0.6)
    while player.screen in ("Pick", "RoadChoice"):
        player.press(key.RIGHT, key.ENTER)
        player.wait(0.6)
    lose(player, 900)
    player.type("Zoë")
    player.press(key.ENTER)
    player.wait(1)
    (win,) = player.app.store.high_scores(None, Run.table_of(1))
    assert (win.name, win.score, win.round) == ("Zoë", 500, 12)
    (record,) = player.app.store.high_scores(None, Run.table_of(1, endless=True))
    assert record.name == "Zoë"
    assert record.score == 900
    assert record.round == 13
    assert record.won
    assert player.screen == "RunOver"
    assert not player.app.store.has_save
    player.choose("Play this run again")
    assert str(player.match.code) == record.code
    assert player.match.build == []


def test_a_daily_run_finished_after_midnight_counts_for_its_own_day(player, monkeypatch):
    monkeypatch.setattr(starting, "today", lambda: date(2001, 2, 3))
    player.app.store.runs.choose_tier(2)
    player.choose("Run", "Daily run")
    monkeypatch.undo()
    player.restart()
    player.choose("Continue", "Resume")
    assert player.match.tier == Daily.fixed_tier
    lose(player, 700)
    player.restart()
    assert player.app.store.days_played(1) == [date(2001, 2, 3)]
    assert not player.app.store.has_save


@pytest.mark.parametrize(("answer", "scores"), [("Replace it", [1234]), ("Play without saving", [])])
@pytest.mark.parametrize("kind", ["New run", "Daily run"])
def test_the_score_of_a_run_that_is_replaced_counts(player, kind, answer, scores):
    player.choose("Run", kind)
    player.match.player.score = 1234
    player.restart()
    player.choose("Run", kind, answer)
    assert [score.score for score in player.app.store.high_scores(None, player.match.table)] == scores
    player.app.interrupt()
    assert ("Daily run" in player.app.screen.title) == (kind == "Daily run")
