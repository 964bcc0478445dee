"""Every control can be given another button, and no choice leaves a player stuck."""

import pytest
from pyglet.window import key, mouse

from arkanoid.desktop.input.gamepads import IN_USE_SECONDS
from arkanoid.game.modes.lessons import Lesson
from arkanoid.game.modes.match import Phase
from arkanoid.store.settings.values import Settings
from arkanoid.ui.input.messages import ButtonDown
from arkanoid.ui.options.controls import PROMPT_SECONDS
from arkanoid.ui.shell.text_entry import TextEntry
from tests.ui.pads import Gamepad
from tests.ui.test_spring import DOWN, UP, in_flight, words

pytestmark = pytest.mark.filterwarnings("ignore:Could not map")


def play(player):
    player.app.go_home()
    player.choose("New game", "Start")
    player.wait(1.6)
    return player.match.world


def test_a_trigger_launches_the_right_stick_steers_and_the_coach_says_so(player):
    pad = Gamepad(player)
    player.choose("Options", "Controls", "Gamepad", "Move with", "Launch and strike")
    pad.press("leftx", "righttrigger")
    world = play(player)
    x = world.paddles[0].x
    pad.press("a", "x", "leftx")
    assert (world.life.serving, world.paddles[0].x, "Press Right trigger to launch" in words(player)) == (True, x, True)
    pad.press("rightx", "righttrigger")
    assert (world.life.serving, world.paddles[0].x > x) == (False, True)


def test_a_pads_way_back_can_launch_without_pausing_and_change_places_in_menus(player):
    pad = Gamepad(player)
    player.choose("Options", "Controls", "Gamepad", "Launch and strike")
    pad.press("b")
    player.choose("Menus: choose")
    pad.press("start", "b", "a")
    assert (player.screen, player.app.settings.menu_pad) == ("ControlOptions", {"choose": "B", "back": "A"})
    player.app.go_home(entry := TextEntry(player.app, "Name", "", "", 10, lambda name: None))
    player.press("dpad-down")
    pad.press("b", "b", "b", "a")
    assert len(entry.text) == 2
    world = play(player)
    pad.press("b")
    assert (player.screen, world.life.serving) == ("Play", False)


def test_mouse_buttons_change_places_and_reset_undoes_it(player):
    player.choose("Options", "Controls", "Mouse", "Launch and strike", by="mouse")
    player.click(5, 5, mouse.RIGHT)
    world = play(player)
    player.click(5, 5, mouse.RIGHT)
    assert (player.screen, world.life.serving) == ("Play", False)
    player.click(5, 5)
    player.choose("Options", "Controls", "Mouse", "Reset", by="mouse")
    assert player.app.settings == Settings()


def test_a_shortcut_moves_but_never_takes_a_key_from_the_menus_or_from_typing(player):
    player.choose("Options", "Controls", "Menus and shortcuts", "Frame times")
    player.press(key.ENTER, key.DOWN, key.T)
    player.choose("Menus: choose")
    player.press(key.E, key.F3)
    assert not player.app.overlay.shown
    player.press(key.T, key.E)
    assert (player.app.overlay.shown, player.screen) == (True, "ButtonPrompt")
    player.app.go_home(TextEntry(player.app, "Name", "", "", 10, lambda name: None))
    player.press(key.T, key.E)
    assert (player.app.overlay.shown, player.screen) == (True, "TextEntry")


@pytest.mark.parametrize("page", ["Keys", "Mouse", "Gamepad"])
def test_a_prompt_is_cancelled_from_any_device_or_by_waiting(player, page):
    ways = {
        "Keys": lambda: player.press(key.ESCAPE),
        "Mouse": lambda: player.choose("Cancel", by="mouse"),
        "Gamepad": lambda: player.app.receive([], PROMPT_SECONDS) if page == "Gamepad" else player.press("b"),
    }
    player.choose("Options", "Controls", page)
    for cancel in ways.values():
        player.choose("Pause")
        cancel()
        assert (player.screen, player.app.settings) == ("Buttons", Settings())


def test_a_toggling_spring_slows_at_a_tap_and_strikes_at_the_next_press(player):
    world = in_flight(player, [Lesson.AIM, Lesson.CHAIN], spring_toggles=True)
    spring = world.paddles[0].spring
    assert (spring.hand, "Press Space to slow time and aim a strike" in words(player)) == (None, True)
    player.press(key.SPACE)
    player.wait(0.5)
    assert "Press Space again to strike where the clock hand points" in words(player)
    player.press(key.P, key.P)
    assert spring.hand is not None
    player.send(DOWN)
    assert (spring.hand, world.balls[0].strike_power > 0) == (None, True)
    player.wait(0.3)
    player.send(UP)
    assert spring.hand is None


def test_a_toggling_spring_rewinds_a_miss_at_one_press(player):
    in_flight(player, spring_toggles=True)
    while player.match.phase is Phase.PLAYING:
        player.app.update(1 / 60)
    player.press(key.SPACE)
    player.wait(1.5)
    world = player.match.world
    assert (player.match.phase, world.paddles[0].spring.hand) == (Phase.PLAYING, None)


@pytest.mark.parametrize(
    ("fire", "precise", "fills"), [("ENTER", "LALT", False), ("ENTER", "X", True), ("X", "LALT", True)]
)
def test_alt_and_enter_are_a_shortcut_in_play_unless_both_are_bound(player, fire, precise, fills):
    player.app.change(fire=fire, precise=precise)
    play(player)
    player.send(ButtonDown(key.LALT), ButtonDown(key.ENTER, key.MOD_ALT))
    assert player.app.settings.fullscreen == fills
    player.app.change(fullscreen=False)


def test_a_gamepad_does_nothing_while_another_window_has_the_focus(player):
    pad = Gamepad(player)
    world = play(player)
    player.window.dispatch_event("on_deactivate")
    pad.press("a", "start")
    pad.set(a=100, leftx=100)
    assert (player.screen, player.app.gamepads.tilt) == ("Pause", 0)
    player.window.dispatch_event("on_activate")
    pad.set(a=0)
    assert (player.screen, world.life.serving, player.app.gamepads.tilt) == ("Pause", True, 1)
    pad.press("a")
    assert player.screen == "Play"


def test_the_screen_is_kept_on_only_while_a_gamepad_is_in_use(player, monkeypatch):
    player.send()
    asked = []
    monkeypatch.setattr(player.window.system, "keep_screen_on", asked.append)
    pad = Gamepad(player)
    pad.set(leftx=5)  # a stick that trembles
    assert asked == []
    pad.set(leftx=50)
    assert asked == [True]
    player.app.receive([], IN_USE_SECONDS)
    assert asked == [True, False]
    pad.press("x")
    player.window.dispatch_event("on_deactivate")
    pad.press("x")
    player.window.dispatch_event("on_activate")
    assert asked == [True, False, True, False]
