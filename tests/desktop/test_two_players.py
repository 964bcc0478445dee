"""Two players at one computer, by real key and mouse events: on X11, and with --game under Wine."""

import pytest

from arkanoid.game.modes import Campaign
from arkanoid.packs.load import builtin_pack
from arkanoid.store.saves.folder import SaveSlot
from tests.driving import ON_A_REAL_CLOCK, stored, wait_for

pytestmark = [ON_A_REAL_CLOCK, pytest.mark.only("linux", "wine")]

# X11's keycodes for the places of these on a US keyboard
W_KEY = 25
A_KEY = 38


def test_half_a_french_keyboard_and_the_mouse_steer_a_paddle_each(desktop, tmp_path):
    store = stored(tmp_path)
    match = Campaign.start(builtin_pack("station"), paddle_count=2)
    store.save_game(match, SaveSlot())
    store.flush()
    desktop.run("setxkbmap", "fr")
    game = desktop.start(at="Title")
    game.keys("Return")
    game.reach("Join")
    game.keys(W_KEY, W_KEY)
    game.click(640, 300)
    game.xdotool("click", 1)
    game.reach("Pause")
    game.keys("Escape")
    game.reach("Play")
    game.wait_frames()
    game.xdotool("keydown", A_KEY)
    for _ in range(5):
        game.xdotool("mousemove_relative", 20, 0)
        game.wait_frames()
    game.xdotool("keyup", A_KEY, "key", "Tab")
    game.reach("Pause")
    # The first pause saved too, and that save may still be on its way to the disk.
    wait_for(lambda: game.saved().world.paddles[1].x > match.world.paddles[1].x + 50, "the save")
    left, right = game.saved().world.paddles
    assert left.x < match.world.paddles[0].x - 20
    assert right.x == pytest.approx(match.world.paddles[1].x + 100, abs=25)
    game.close()
