"""The game on a Wayland desktop, by real key and mouse events that pass through Weston and XWayland."""

import pytest
from PIL import ImageGrab

from arkanoid.game.state.field import WIDTH
from tests.desktop.test_playing import paddle_x, start_new_game
from tests.driving import ON_A_REAL_CLOCK

pytestmark = [ON_A_REAL_CLOCK, pytest.mark.only("linux")]

CLOSE_BUTTON = (1266, -14)  # in Weston's title bar, from the corner of the stage


def test_it_is_played_with_mouse_and_keys_under_weston(wayland):
    game = wayland.start(at="Title")
    assert ImageGrab.grab(xdisplay=wayland.input_display).getcolors(5000) is None  # the compositor shows it
    start_new_game(game)

    start = paddle_x(game)
    game.xdotool("mousemove_relative", "--", -100, 0)
    assert paddle_x(game) == pytest.approx(start - 100)

    for _ in range(14):  # past the edge of the window
        game.xdotool("mousemove_relative", 100, 0)
        game.wait_frames(2)
    start = paddle_x(game)
    assert start > WIDTH * 0.8
    game.xdotool("mousemove_relative", "--", -60, 0)
    assert paddle_x(game) == pytest.approx(start - 60)

    game.xdotool("keydown", "Left", "keydown", "space")
    game.play_for(1.5)
    game.xdotool("keyup", "Left", "keyup", "space")

    game.keys("F11")
    game.resized(1600, 900)
    game.reach("Pause")
    game.keys("F11")
    game.resized(1280, 720)

    game.xdotool("mousemove", 1599, 899, "mousemove", 0, 0)  # this brings Weston's pointer and the host's together
    game.point(*CLOSE_BUTTON)
    game.xdotool("click", 1)
    assert game.finish() == (0, "")
    world = game.saved().world
    assert world.paddles[0].x < WIDTH * 0.2
    assert not world.life.serving
