"""macOS cannot be run here. These send what pyglet's Cocoa back end sends, by its source, to a stand-in window."""

import os
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest
from pyglet.window import key, mouse

from arkanoid.desktop.input.inbox import Inbox
from arkanoid.desktop.input.keys import OTHER
from arkanoid.desktop.input.messages import ButtonDown, ButtonUp, Interrupted, Scrolled, Typed
from arkanoid.desktop.macos.driver import MacDriver
from arkanoid.desktop.macos.system import (
    FULLSCREEN_STYLE,
    KEY_DOWN,
    MAKE_KEY_EVENT,
    TERMINATE_CANCEL,
    US_CHARACTERS,
    MacOS,
)
from tests.desktop import mac_libraries

P_KEY = 35
E_KEY = 14
COMMA_KEY = 43
SECTION_KEY = 10
COMMAND_KEY = 55
LEFT_KEY = 123
KEY_UP = 11
FLAGS_CHANGED = 12


class Mac:
    def __init__(self, monkeypatch, loop_name="EventLoop"):
        self.loop = MagicMock()
        self.inbox = Inbox()
        self.delegate_methods = {}
        self.loop.step.return_value = True
        cocoa = MagicMock()
        cocoa._AppDelegate_Implementation._AppDelegate.method.return_value = self._add_method
        self.layout = dict(US_CHARACTERS)
        setattr(cocoa.NSEvent, MAKE_KEY_EVENT, self._made_up_event)
        monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
        monkeypatch.setattr("pyglet.app.platform_event_loop", self.loop)
        monkeypatch.setattr("pyglet.app.event_loop", type(loop_name, (), {})())
        self.window = MagicMock(height=1440, scale=2.0)
        self.driver = MacDriver(self.window)
        self.system = MacOS(self.window, self.inbox)

    def _add_method(self, method):
        self.delegate_methods[method.__name__.replace("_", ":")] = method

    def _made_up_event(self, *arguments):
        characters = SimpleNamespace(UTF8String=self.layout[arguments[-1]].encode)
        return SimpleNamespace(charactersByApplyingModifiers_=lambda modifiers: characters)

    def event(self, **answers):
        self.loop.NSApp.currentEvent.return_value = SimpleNamespace(
            **{name: lambda *_, answer=answer: answer for name, answer in answers.items()}
        )

    def key_down(self, code, symbol, plain="", text="", modifiers=0, repeat=False, kind=KEY_DOWN):
        characters = SimpleNamespace(UTF8String=plain.encode)
        self.event(type=kind, keyCode=code, isARepeat=repeat, charactersByApplyingModifiers_=characters)
        if text:
            self.system.on_text(text)
        if not repeat:
            self.system.on_key_press(symbol, modifiers)

    def key_up(self, code, symbol):
        self.event(type=KEY_UP, keyCode=code)
        self.system.on_key_release(symbol, 0)

    def messages(self):
        self.system.after_events()
        return self.inbox.take()


@pytest.fixture
def mac(monkeypatch):
    return Mac(monkeypatch)


@pytest.mark.parametrize(
    ("code", "character", "symbol"),
    [(P_KEY, "з", key.P), (41, "ö", key.SEMICOLON), (SECTION_KEY, "§", key.user_key(SECTION_KEY)), (33, "", ord("["))],
)
def test_a_key_that_pyglet_cannot_name_is_known_by_its_place(mac, code, character, symbol):
    mac.key_down(code, None, character, character)
    mac.key_up(code, None)
    assert mac.messages() == [ButtonDown(symbol), *map(Typed, character), ButtonUp(symbol)]


def test_a_key_gives_way_to_its_namesake_although_that_has_not_been_pressed(mac):
    minus_key = 27
    slash_key = 44
    mac.layout |= {minus_key: "ß", slash_key: "-"}
    mac.key_down(minus_key, None, "ß")
    mac.key_down(slash_key, key.MINUS, "-")
    assert mac.messages() == [ButtonDown(OTHER + key.MINUS), ButtonDown(key.MINUS)]


def test_shift_changes_neither_a_press_nor_its_release(mac):
    mac.key_down(COMMA_KEY, key.LESS, ",")
    mac.key_up(COMMA_KEY, key.COMMA)
    assert mac.messages() == [ButtonDown(key.COMMA), ButtonUp(key.COMMA)]


def test_only_a_key_that_went_down_here_repeats(mac):
    mac.key_down(P_KEY, key.P, "p", "p", repeat=True)
    mac.key_down(E_KEY, key.E, "e", "e")
    mac.key_down(E_KEY, key.E, "e", "e", repeat=True)
    assert mac.messages() == [ButtonDown(key.E), Typed("e"), Typed("e")]


def test_no_key_sticks_although_command_hides_releases(mac):
    mac.key_down(LEFT_KEY, key.LEFT)
    mac.key_down(COMMAND_KEY, key.LCOMMAND, modifiers=key.MOD_COMMAND, kind=FLAGS_CHANGED)
    for _ in range(2):
        mac.key_down(6, key.Z, "z", modifiers=key.MOD_COMMAND)
    mac.key_up(COMMAND_KEY, key.LCOMMAND)
    assert (mac.messages().count(ButtonDown(key.Z, key.MOD_COMMAND)), mac.inbox.held) == (2, {})


def test_quitting_from_the_menu_or_the_dock_closes_the_window_instead(mac):
    assert mac.delegate_methods["applicationShouldTerminate:"](None, None) == TERMINATE_CANCEL
    mac.window.dispatch_event.assert_called_once_with("on_close")


def test_the_mouse_is_not_captured_again_unasked(mac):
    mac.window._delegate.did_pause_exclusive_mouse = True
    mac.system.on_deactivate()
    assert (mac.window._delegate.did_pause_exclusive_mouse, mac.messages()) == (False, [Interrupted()])


def test_on_retina_a_move_and_a_drag_go_as_far_as_the_hand(mac):
    mac.inbox.place = lambda x, y: (x / 2, y / 2)
    mac.system.on_mouse_motion(200, 100, 20, 0)  # 10 points, which pyglet doubles
    mac.system.on_mouse_drag(200, 100, 10, 0, mouse.LEFT, 0)
    assert [moved.dx for moved in mac.messages()] == [10, 10]


def test_a_trackpad_scrolls_slowly_and_a_wheel_by_notches_the_right_way_up(mac):
    for precise, events in ((True, 15), (False, 2)):
        mac.event(hasPreciseScrollingDeltas=precise)
        for _ in range(events):
            mac.system.on_mouse_scroll(0, 0, 0, -0.1)  # towards the top
    assert mac.messages() == [Scrolled(-1)] * 3


def test_one_pump_takes_every_waiting_event(mac):
    mac.loop.step.side_effect = [False, False, True]
    mac.driver.pump(0.1)
    assert [call.args for call in mac.loop.step.call_args_list] == [(0.1,), (0.0,), (0.0,)]


def test_on_m1_cocoa_fetches_the_events_and_is_then_stopped(monkeypatch):
    mac = Mac(monkeypatch, "CocoaAlternateEventLoop")
    mac.loop.reset_mock()
    mac.loop.nsapp_start.side_effect = lambda wait: pyglet.app.event_loop.idle()
    mac.driver.pump(0.0)
    assert [call[0] for call in mac.loop.method_calls] == ["nsapp_start", "nsapp_stop", "notify"]


def test_the_screen_is_filled_once_although_the_green_button_may_have_done_it(mac):
    for style in (0, FULLSCREEN_STYLE):
        mac.window._nswindow.styleMask.return_value = style
        mac.system.fill_screen(True)
    mac.window._nswindow.toggleFullScreen_.assert_called_once()


def test_the_window_may_fill_the_screen(mac):
    full_screen_primary = 128  # NSWindowCollectionBehaviorFullScreenPrimary
    mac.window._nswindow.setCollectionBehavior_.assert_called_once_with(full_screen_primary)


def test_the_windows_monitor_is_told_from_one_that_is_stacked_on_it(mac):
    def cocoa_screen(y):
        return SimpleNamespace(frame=lambda: SimpleNamespace(origin=SimpleNamespace(x=0, y=y)))

    lower = SimpleNamespace(x=0, get_nsscreen=lambda: cocoa_screen(0))
    upper = SimpleNamespace(x=0, get_nsscreen=lambda: cocoa_screen(900))
    unplugged = SimpleNamespace(x=0, get_nsscreen=lambda: None)
    mac.window.display.get_screens.return_value = [unplugged, lower, upper]
    for on, expected in ((cocoa_screen(900), upper), (cocoa_screen(0), lower), (None, mac.window.screen)):
        mac.window._nswindow.screen.return_value = on
        assert mac.driver.monitor() is expected


@pytest.mark.only("linux")
@pytest.mark.parametrize("scene", [scene.__name__ for scene in mac_libraries.SCENES])
def test_on_pyglets_own_macos_code(scene):
    env = {name: value for name, value in os.environ.items() if name != "ARCADE_HEADLESS"}
    command = [sys.executable, mac_libraries.__file__, scene]
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert done.stderr == ""  # where an error in a callback goes
    assert done.returncode == 0
