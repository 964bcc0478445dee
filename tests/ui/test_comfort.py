"""The options for comfort, as a player meets them in a real window."""

import pytest
from pyglet.window import key

from arkanoid.game.state.events import PaddleHit
from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.ui.board.actors.landing import landings
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import FIELD
from arkanoid.ui.input.messages import ButtonDown
from arkanoid.ui.sound.beat import music_for
from tests.game.scenes import only, run, scene, throw
from tests.ui import contrasts
from tests.ui.player import STEP, pack_of, worst_difference
from tests.ui.test_spring import WALLS, in_flight, words

LEGEND = "Assisted: made easier by an option, a restart, a skip or pauses"


def test_half_speed_halves_the_ball_but_not_the_paddle(player):
    moved = []
    for speed in (1.0, 0.5):
        world = in_flight(player)
        player.app.override(game_speed=speed)
        ball = world.balls[0]
        paddle = world.paddles[0]
        y = ball.y
        x = paddle.x
        player.send(ButtonDown(key.RIGHT, 0))
        player.wait(0.3)
        moved.append(((ball.y - y) / speed, paddle.x - x))
        for listed in player.app.store.saved_games():
            player.app.store.delete_game(listed.slot)
        player.app.store.flush()
    assert moved[1] == pytest.approx(moved[0], rel=0.01)
    assert min(moved[0]) > 100


@pytest.mark.parametrize("speed", [0.5, 0.53, 0.6, 0.8, 1.0])
def test_each_beat_of_slowed_clockwork_falls_on_one_of_the_music(speed):
    pitch, beats = music_for(speed)
    assert BEAT_SECONDS / speed == pytest.approx(beats * BEAT_SECONDS / pitch)
    assert 0.55 <= pitch < 1.1


@pytest.mark.parametrize("heading", [(0.1, 1), (-2, 1), (3, 1)])
def test_the_marker_is_where_the_ball_lands(heading):
    world = scene("R............", paddles=2)
    throw(world, 700, 300, heading)
    ((x, _),) = landings(world)
    world.paddles[1].x = min(max(x, 60), 876)
    assert only(PaddleHit, run(world, 3))[0].x == pytest.approx(x, abs=1)


@pytest.mark.parametrize(("heading", "markers"), [((0.1, -1), 0), ((0.1, 1), 0), ((5, 1), 1)])
def test_the_marker_tells_nothing_of_a_ball_that_is_rising_or_will_hit_a_brick(heading, markers):
    assert len(landings(scene("..o.. ..... ..R..", heading=heading))) == markers


def test_the_marker_is_drawn_once_it_counts_as_an_assist_and_not_before(player):
    world = in_flight(player)
    ((landing_x, _),) = landings(world)
    around = Box.around(FIELD.x + landing_x, FIELD.y + 640, 60, 60)
    place = around.x, around.y, around.right, around.bottom
    plain = player.picture().crop(place)
    player.app.change(landing_marker=True)
    assert worst_difference(plain, player.picture().crop(place)) == 0
    assert not player.match.assisted
    player.send()
    assert worst_difference(plain, player.picture().crop(place)) > 100
    assert "Assisted" in words(player)


def test_an_assist_that_was_switched_off_before_a_restart_still_marks_the_records(player):
    pack = pack_of("R")
    player.start(pack, low_effects=True)
    player.choose("New game", "Start")
    for _ in range(2):
        player.press(key.ESCAPE)
        player.choose("Options", "Comfort", "Pests", "Back", "Back", "Resume")
    player.restart(pack)
    player.choose("Continue", "Resume")
    player.wait_for("TextEntry")
    player.press(key.ENTER)
    player.wait_for("Ending")
    player.choose("Next")
    store = player.app.store
    score = f"{player.app.store.best_score(pack):,}"
    assert {LEGEND, score} <= set(words(player))
    assert player.app.settings.pests
    player.choose("Assisted scores")
    assert score not in words(player)
    assert store.best_time(pack, "normal", 1) is None
    assert store.best_time(pack, "normal", 1, assisted=True)
    player.choose("Back", "Practice")
    player.wait(STEP)
    assert LEGEND in words(player)


def test_high_contrast_applies_at_once_and_reaches_wcags_ratios(player):
    player.start(WALLS)
    player.choose("High scores")
    assert min(contrasts.of_words(player).values()) < 7
    player.app.change(high_contrast=True)
    assert min(contrasts.of_words(player).values()) >= 7
    assert min(contrasts.of_things(player, floor=4).values()) >= 3
    assert min(contrasts.of_words(player).values()) >= 7


def test_a_held_key_turns_a_switch_once(player):
    player.choose("Options", "Picture", "Shake")
    player.send(ButtonDown(key.RIGHT, 0))
    for _ in range(10):
        player.app.receive([], 0.1)
        assert player.app.settings.shake
