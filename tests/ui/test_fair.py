"""Each way to stop, slow or repeat play, as a player meets it: the warning comes first, and then the mark."""

import pytest
from pyglet.window import key

from arkanoid.desktop.input.messages import Interrupted
from arkanoid.game.modes import Solo, Turns
from arkanoid.game.modes.match import Phase
from arkanoid.ui.board import assisted
from arkanoid.ui.campaign.starting import begin, begin_round
from arkanoid.ui.runs.starting import begin_run
from tests.ui.pads import Gamepad
from tests.ui.player import STEP
from tests.ui.test_spring import WALLS, words

pytestmark = pytest.mark.filterwarnings("ignore:Could not map")

ABOUT_TO_MISS = "You were about to miss. Hitting the ball now marks this game as assisted."
STARTS = {
    "campaign": begin,
    "run": begin_run,
    "turns": lambda app: begin(app, Turns),
}


def serve(player, start=begin):
    player.start(WALLS)
    start(player.app)
    player.wait(1)
    if player.screen == "Handover":
        player.choose("Ready")
    player.press(key.SPACE, key.F, key.SPACE)
    assert player.match.ball_at_stake


def pull_the_gamepad(player):
    pad = Gamepad(player)
    pad.press("x")
    pad.unplug()


def quit_and_continue(player):
    player.restart(WALLS)
    player.choose("Continue")


def leave_and_continue(player):
    player.press(key.P)
    player.choose("Save and leave", "Continue")


def kill_and_continue(player):
    player.app.store.flush()
    player.start(WALLS)
    player.choose("Continue")


def resume(player):
    if player.screen == "Pause":
        player.choose("Resume")
    if player.screen == "Handover":
        player.wait(1)
        player.choose("Ready")
    assert player.screen in ("Play", "RunPlay")


STOPS = {
    "Pause": lambda player: player.press(key.P),
    "lost focus": lambda player: player.send(Interrupted()),
    "F4": lambda player: player.press(key.F4),
    "F11": lambda player: player.press(key.F11, key.F11),
    "a jump in time": lambda player: player.app.interrupt(),
    "an unplugged gamepad": pull_the_gamepad,
    "quitting": quit_and_continue,
    "leaving": leave_and_continue,
}


@pytest.mark.parametrize("stop", STOPS)
def test_every_way_to_stop_play_counts_as_a_pause_and_is_told_before_it_marks(player, stop):
    serve(player)
    texts = []
    for _ in range(4):
        assert not player.match.assisted
        STOPS[stop](player)
        texts.append(player.app.screen.text)
        assert not player.match.assisted
        resume(player)
    assert texts == [
        "",
        "",
        "Another pause within 15 seconds may mark this game as assisted.",
        "You paused too often. If you go on, this game is marked as assisted.",
    ]
    assert player.match.assisted
    assert "Assisted" in words(player)
    player.press(key.P)
    assert player.app.screen.text == ""


def test_a_pause_just_before_a_miss_is_free_twice(player):
    serve(player)
    world = player.match.world
    ball = world.balls[0]
    texts = []
    for _ in range(3):
        player.match.player.free_pauses.total = 3
        world.paddles[0].x = 100
        ball.place(800, 550)
        ball.head(0.1, 1)
        player.press(key.P)
        texts.append(player.app.screen.text)
        assert not player.match.assisted
        resume(player)
    assert texts[0] == ABOUT_TO_MISS
    assert texts[1].startswith(f"{ABOUT_TO_MISS}\nAnother pause just before")
    assert "If you go on, this game is marked" in texts[2]
    assert player.match.assisted


@pytest.mark.parametrize("saves_ball", [True, False])
@pytest.mark.parametrize("stop", ["Pause", "lost focus", "quitting"])
def test_a_ball_that_was_about_to_be_missed_at_a_pause_marks_the_game_only_if_it_is_saved(player, stop, saves_ball):
    serve(player)
    lives = player.match.player.lives
    world = player.match.world
    ball = world.balls[0]
    ball.place(world.paddles[0].x + 150, 560)
    ball.head(0.01, 1)
    STOPS[stop](player)
    assert player.app.screen.text == ABOUT_TO_MISS
    resume(player)
    assert not player.match.assisted
    if saves_ball:
        player.match.world.paddles[0].x = ball.x
    player.wait(1)
    assert player.match.player.lives == (lives if saves_ball else lives - 1)
    assert player.match.assisted == saves_ball


@pytest.mark.parametrize("game", STARTS)
def test_a_game_that_was_killed_in_play_says_so_until_it_is_resumed_with_a_mark(player, game):
    serve(player, STARTS[game])
    player.press(key.P)
    resume(player)
    kill_and_continue(player)
    assert "closed suddenly" in player.app.screen.text
    quit_and_continue(player)
    assert "closed suddenly" in player.app.screen.text
    assert not player.match.score_assisted
    resume(player)
    assert player.match.score_assisted
    assert "Assisted" in words(player)


@pytest.mark.parametrize("game", STARTS)
def test_a_game_that_was_killed_in_a_pause_goes_on_unmarked(player, game):
    serve(player, STARTS[game])
    player.press(key.P)
    kill_and_continue(player)
    assert not getattr(player.app.screen, "text", "")
    resume(player)
    assert not player.match.score_assisted


def test_a_run_that_was_killed_in_a_pick_goes_on_unmarked(player):
    serve(player, begin_run)
    run = player.match
    run.enter(Phase.CLEARED)
    player.wait_for("Pick")
    kill_and_continue(player)
    player.wait(1)
    player.press(key.RIGHT, key.ENTER)
    player.wait(1)
    assert player.screen == "RoadChoice"
    player.press(key.ENTER)
    player.wait(1)
    assert player.screen == "RunPlay"
    assert player.match.world.round.number == 2
    assert not player.match.assisted


@pytest.mark.parametrize("label", ["Restart this round", "Skip this round"])
def test_the_pause_menu_says_what_will_be_marked_until_it_is(player, label):
    def note():
        player.press(key.P)
        return next(item.note for item in player.app.screen.menu.items if item.label == label)

    player.choose("New game", "Start")
    assert "will be marked as assisted" in note()
    player.choose(label)
    assert player.match.assisted
    assert "marked" not in note()


def test_a_restart_on_the_map_is_a_fresh_and_unmarked_try(player):
    serve(player, lambda app: begin_round(app, 1))
    player.press(*[key.P] * 8)
    assert isinstance(player.match, Solo)
    assert player.match.player.round_assisted
    player.press(key.P)
    player.choose("Restart this round")
    player.wait(1)
    assert player.match.has_unmarked_record
    assert "Assisted" not in words(player)


def test_a_loop_that_runs_the_game_at_half_speed_is_warned_of_and_then_marks_it(player):
    serve(player)
    warned_at = None
    for frame in range(120):
        player.app.receive([], 2 * STEP)
        player.app.update(STEP)
        if player.app.toasts and warned_at is None:
            warned_at = frame
            assert not player.match.assisted
    assert warned_at < 40
    assert player.match.assisted


def test_the_pause_menu_draws_the_mark_beside_only_the_items_that_would_bring_it(player, monkeypatch):
    player.choose("New game", "Start")
    player.press(key.P)
    menu = player.app.screen.menu
    marked = []
    monkeypatch.setattr(assisted, "draw_mark", lambda canvas, x, y: marked.append(menu.items[menu.index_at(x - 1, y)]))
    words(player)
    assert [item.label for item in marked] == ["Restart this round", "Skip this round"]
