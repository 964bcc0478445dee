"""No restart, skip, kill or habit of pausing improves an unmarked record, and an ordinary pause costs nothing."""

from copy import copy
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game.modes import Campaign, Climb, Daily, Run, Solo, Turns
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.fairness import Lag
from arkanoid.game.modes.match import Phase
from arkanoid.game.pilots.runs import AutopilotRun
from arkanoid.game.state.events import PaddleHit, RoundCleared
from arkanoid.game.state.paddle import Controls
from arkanoid.packs.load import builtin_pack
from arkanoid.store.store import Store
from tests.game import dodgers
from tests.game.scenes import only
from tests.game.test_rewind import reloaded
from tests.store.games import pack_of, play

TOWER = builtin_pack()
SMALL = pack_of("RRRRRR", "GGGGGG", "BBBBBB")
GAMES = {
    "campaign": lambda: Campaign.start(TOWER),
    "floor": lambda: Climb.start(TOWER, first_round=13),
    "pair": lambda: Campaign.start(TOWER, paddle_count=2),
    "turns": lambda: Turns.start(TOWER),
    "map": lambda: Solo.start(TOWER),
    "run": lambda: Run.of(Code.of(1)),
    "daily": lambda: Daily.on(date(2026, 3, 1)),
}


def play_until_it_has_acted(cheat, times):
    while cheat.actions < times:
        assert cheat.seconds < 300
        assert not cheat.match.ended
        cheat.play(cheat.seconds + dodgers.DT)
    return cheat.match


def clear(match):
    for _ in range(300):
        if cleared := only(RoundCleared, play(match, 1)):
            return cleared[0]
    raise AssertionError("the round was not cleared")


@pytest.mark.parametrize("game", GAMES)
def test_the_fourth_quick_pause_marks_every_record(game):
    tapper = dodgers.Tapper(GAMES[game](), 0)
    server = dodgers.Honest(tapper.match, 0)
    while tapper.match.world.life.serving:  # The pauses begin at the serve, so that none comes just before a miss.
        server.play(server.seconds + dodgers.DT)
    assert tapper.match.has_unmarked_record
    assert not play_until_it_has_acted(tapper, 3).player.round_assisted
    match = play_until_it_has_acted(tapper, 4)
    assert match.score_assisted
    assert match.player.round_assisted
    assert not match.has_unmarked_record


@pytest.mark.parametrize("game", GAMES)
def test_a_pause_now_and_then_marks_nothing(game):
    player = dodgers.Doorbell(GAMES[game](), 0).play(65)
    assert player.actions
    assert not any(each.round_assisted or each.score_marked for each in player.match.players)
    assert not player.match.assisted


def test_the_third_pause_just_before_a_miss_marks_the_records_however_far_apart_they_are():
    cheat = dodgers.LatePauser(Campaign.start(TOWER), 0)
    for count in (1, 2, 3):
        cheat.match.player.free_pauses.total = 3
        assert play_until_it_has_acted(cheat, count).assisted == (count == 3)
        cheat.match.player.free_pauses.catch_marks = False  # so that only the count can bring the mark


@pytest.mark.parametrize(("kind", "most", "seconds"), [("total", 3, 15), ("late", 2, 300)])
def test_each_kind_of_free_pause_comes_back_with_play_up_to_its_allowance(kind, most, seconds):
    pauses = Campaign.start(TOWER).player.free_pauses
    setattr(pauses, kind, 0)
    pauses.refill(seconds)
    assert getattr(pauses, kind) == pytest.approx(1)
    pauses.refill(10 * seconds)
    assert getattr(pauses, kind) == most


def falling(*heights):
    """Return a match in which a ball comes down from each height, far to the right of the paddle."""
    match = Campaign.start(TOWER)
    while match.world.life.serving:
        match.step([Controls(fire=not match.world.paddles[0].spring.down)], dodgers.DT)
    world = match.world
    world.paddles[0].x = 200
    world.balls = [copy(world.balls[0]) for _ in heights]
    for ball, y in zip(world.balls, heights, strict=True):
        ball.place(500, y)
        ball.head(0.01, 1)
    return match


def pause_and_steer(match, x):
    """Pause, and then keep the paddle at x for a moment. Return whether the paddle has met a ball."""
    match.pause()
    match.resume()
    events = [event for _ in range(50) for event in match.step([Controls(target_x=x)], dodgers.DT)]
    return bool(only(PaddleHit, events))


@pytest.mark.parametrize("heights", [(560,), (650,), (560, 580), (560, 690)])
def test_saving_a_ball_that_was_about_to_be_missed_at_a_pause_marks_the_records(heights):
    match = falling(*heights)
    assert pause_and_steer(match, 500)
    assert not match.has_unmarked_record


def test_a_ball_that_is_let_go_after_a_pause_marks_nothing_in_the_next_life():
    match = falling(560)
    assert not pause_and_steer(match, 200)
    assert only(PaddleHit, play(match, 12))
    assert not match.assisted


@pytest.mark.parametrize(("move", "marked"), [(1.0, False), (0.1, True), (-1.0, True)])
def test_a_pause_is_ordinary_if_the_paddle_was_on_its_way_in_time(move, marked):
    match = falling(520)
    match.step([Controls(move=move)], dodgers.DT)
    assert pause_and_steer(match, 500)
    assert match.assisted == marked


def test_pauses_before_the_serve_and_in_the_tally_are_free():
    match = Campaign.start(SMALL)
    for reach in (lambda: None, lambda: clear(match)):
        reach()
        for _ in range(10):
            match.pause()
            match.resume()
    assert match.phase is Phase.CLEARED
    assert not match.assisted


@pytest.mark.parametrize("cheat", [dodgers.Restarter, dodgers.Skipper, dodgers.Killer])
@pytest.mark.parametrize("game", ["campaign", "floor", "pair"])
def test_a_life_that_is_saved_by_a_dodge_marks_the_score(game, cheat, tmp_path):
    match = play_until_it_has_acted(cheat(GAMES[game](), 0), 1)
    store = Store(tmp_path, read_only=True)
    match.player.score = 1000
    match.file_score(store, "Cheat")
    assert [score.assisted for score in store.high_scores(TOWER, match.table)] == [True]


def test_a_skip_takes_back_the_points_and_lives_of_the_round_and_leaves_the_next_round_unmarked():
    match = Campaign.start(TOWER)
    play(match, 10)
    match.player.lives += 1
    assert match.player.score
    match.skip_round()
    assert match.player.score == 0
    assert match.player.lives == 3
    assert match.world.round.number == 2
    assert match.assisted
    assert not match.player.round_assisted


@pytest.mark.parametrize(("mode", "marked"), [(Campaign, True), (Solo, False)])
def test_a_restart_marks_the_time_and_medals_except_on_the_map(mode, marked, tmp_path):
    match = mode.start(SMALL)
    store = Store(tmp_path, read_only=True)
    play(match, 3)
    match.restart_round()
    match.file_round(store, clear(match))
    assert store.best_time(SMALL, "normal", 1, marked)
    assert store.medals(SMALL, "normal", 1, marked)
    assert not (store.best_time(SMALL, "normal", 1, not marked) or store.medals(SMALL, "normal", 1, not marked))


@pytest.mark.parametrize("action", [Turns.restart_round, Turns.skip_round])
def test_in_turns_only_the_player_who_dodged_is_marked(action, tmp_path):
    match = Turns.start(SMALL)
    store = Store(tmp_path, read_only=True)
    action(match)
    match = reloaded(match)
    for match.turn, name in enumerate(("Cheat", "Honest")):
        match.player.score = 100
        match.file_score(store, name)
    assert {score.name: score.assisted for score in store.high_scores(SMALL, "normal")} == {
        "Cheat": True,
        "Honest": False,
    }


def test_the_autopilots_run_has_no_record_to_mark():
    assert not AutopilotRun.at(Code.of(1), 1).has_unmarked_record


def lag_events(frames):
    """Return "warning" and "mark" in the order in which they come. A frame is its real and its game seconds."""
    lag = Lag()
    events = []
    for real, game in frames:
        lag.add_real_time(real)
        lag.add_game_time(game)
        if lag.take_warning():
            events.append("warning")
        if lag.take_excess():
            events.append("mark")
    return events


@given(st.floats(0.05, 0.9), st.floats(1 / 240, 1 / 5), st.integers(0, 100))
def test_a_slow_game_is_warned_once_and_then_marked_however_fast_it_ran_before(speed, frame, fast_frames):
    frames = [(frame, 3 * frame)] * fast_frames + [(frame, speed * frame)] * round(32 / frame)
    first, *rest = lag_events(frames)
    assert first == "warning"
    assert set(rest) == {"mark"}


@given(st.floats(0.97, 3), st.floats(1 / 240, 1 / 5))
def test_a_game_at_about_true_speed_is_left_alone_in_spite_of_hitches(speed, frame):
    frames = [(0.25, 1 / 60)] + [(frame, speed * frame)] * round(15 / frame)
    assert lag_events(frames * 3) == []
