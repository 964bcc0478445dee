"""The rows of Options > Timing reach the loop and are stored, and the loading screen respects the cap."""

import arcade
import pytest
from pyglet.window import key

from arkanoid.desktop import run
from arkanoid.desktop.host import Watcher
from arkanoid.ui.start.loading import Loading
from arkanoid.ui.start.plan import Launch
from arkanoid.ui.start.watcher import AppWatcher


class OneFrame(Watcher):
    """Notes what the loop's policy is told in its first frame, and ends the loop."""

    def presented(self, host, frame):
        self.max_fps = host.max_fps
        self.halve_rate = host.halve_rate
        arcade.exit()


def seen_by_the_loop(player):
    """Start the game anew, so that only stored settings count, and run the real loop for a frame."""
    player.restart()
    seen = OneFrame()
    run(player.window, vsync=False, raw_steps=True, watchers=[AppWatcher(player.app), seen])
    player.start()
    return seen


def value_shown(player):
    menu = player.app.screen.menu
    return menu.items[menu.index].value()


def test_the_cap_is_stored_reaches_the_loop_and_can_be_turned_off_again(player):
    player.choose("Options", "Timing", "Frame rate limit")
    assert value_shown(player) == "30"
    assert seen_by_the_loop(player).max_fps == pytest.approx(30)

    player.choose("Options", "Timing", "Frame rate limit")
    player.press(key.LEFT, key.LEFT)
    assert value_shown(player) == "Off"
    assert seen_by_the_loop(player).max_fps == 0


def test_an_unusual_cap_takes_its_place_among_the_usual_ones(player):
    player.start(max_fps=45.0)
    player.choose("Options", "Timing", "Frame rate limit")
    assert value_shown(player) == "50"


def test_halving_the_rate_is_stored_and_reaches_the_loop(player):
    assert seen_by_the_loop(player).halve_rate
    player.choose("Options", "Timing", "Half rate when slow")
    assert value_shown(player) == "Off"
    assert not seen_by_the_loop(player).halve_rate


@pytest.mark.parametrize(
    ("cap", "fps", "warns"),
    [(10, 10, False), (30, 30, False), (57, 54, False), (0, 30, True), (30, 20, True), (120, 30, True)],
)
def test_the_loading_screen_warns_only_of_a_rate_below_the_cap(player, cap, fps, warns):
    player.start(max_fps=float(cap))
    loading = Loading(player.app, Launch(player.app.pack))
    player.app.push(loading)
    for frame in range(5 * fps):
        loading.presented(frame / fps, 0.001)
    loading.on_real_time(0)
    assert (loading.menu is not None) == warns
    assert loading.check.passed != warns
