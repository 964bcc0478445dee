"""Every key of a real X11 layout can be told from the others, and keeps the meaning that stored settings give it."""

import subprocess

import pytest
from pyglet.window import key

from arkanoid.desktop.input.keys import EXTRA_SCAN_CODE, US_CHARACTERS
from arkanoid.desktop.input.messages import ButtonDown
from arkanoid.store.settings.bindings import KEYS, LEFT_HALF, Action
from arkanoid.store.settings.keys import KEY_NAMES
from arkanoid.ui.input.buttons import name_in
from arkanoid.ui.input.key_names import bound_label, button_label
from tests.desktop.conftest import skip_without
from tests.driving import wait_for
from tests.ui.player import Player

pytestmark = pytest.mark.only("linux")

KEYCODES = {character: scan + 8 for scan, character in US_CHARACTERS.items()}  # by what a US keyboard has there
EXTRA_KEYCODE = EXTRA_SCAN_CODE + 8
LAYOUTS = ("tr", "tr f", "de", "de neo", "fr", "fr bepo", "gr", "ru", "es", "it", "se", "cz", "hu", "gb", "ch", "il")


class Keyboard:
    """The keyboard of the display on which the tests' window is."""

    def __init__(self, window):
        self._window = window

    def use(self, layout):
        subprocess.run(["setxkbmap", "-variant", "", *layout.split()], check=True)
        self._window.activate()
        self._window.driver.pump(0)

    def press(self, *keycodes):
        """Return the game's message for each press."""
        inbox = self._window.inbox
        inbox.take()
        subprocess.run(["xdotool", "key", "--delay", "0", *map(str, keycodes)], check=True)

        def all_pressed():
            self._window.driver.pump(0.01)
            presses = [message for message in inbox.messages if isinstance(message, ButtonDown)]
            return len(presses) >= len(keycodes) and not inbox.held and presses

        return wait_for(all_pressed, "the keys")


@pytest.fixture
def keyboard(window):
    skip_without(("Xvfb", "xdotool", "setxkbmap"))
    made = Keyboard(window)
    made.press(KEYCODES["a"])  # xdotool's keyboard has a layout of its own until it has been used
    yield made
    made.use("us")
    made.press(KEYCODES["a"])
    window.system.survey_keys()
    window.inbox.take()


@pytest.fixture
def player(window, tmp_path):
    made = Player(window, tmp_path)
    yield made
    made.app.store.flush()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_two_keys_share_a_name_or_a_label(keyboard, player, layout):
    keyboard.use(layout)
    presses = keyboard.press(*(keycode for character, keycode in KEYCODES.items() if character != " "))
    presses = [press for press in presses if name_in(KEYS, press) in KEY_NAMES.known]
    assert len(presses) >= 46
    for scheme in (KEYS, LEFT_HALF):
        names = [name_in(scheme, press) for press in presses]
        assert len(set(names)) == len(names)
        labels = [button_label(player.app.input.bindings, scheme, name) for name in names]
        assert len(set(labels)) == len(labels)


@pytest.mark.parametrize(
    ("layout", "places", "labels"),
    [
        ("tr", "i'", ["I", "İ"]),
        ("tr", ",\\", ["Ö", "Comma"]),
        ("de", "-/", ["ß", "-"]),
        ("fr", "'4", ["Ù", "'"]),
    ],
)
def test_two_keys_that_had_one_name_take_an_action_each(keyboard, player, layout, places, labels):
    keyboard.use(layout)
    presses = keyboard.press(*(KEYCODES[place] for place in places))
    player.choose("Options", "Controls", "Keys")
    for row, press in zip(("Move left", "Move right"), presses, strict=True):
        player.choose(row)
        player.send(press)
    player.restart()
    bindings = player.app.input.bindings
    assert [bindings.action(KEYS, press) for press in presses] == [Action.LEFT, Action.RIGHT]
    assert [bound_label(bindings, KEYS, action) for action in (Action.LEFT, Action.RIGHT)] == labels


@pytest.mark.parametrize(
    ("layout", "stored", "places"),
    [("tr", "I", "i'"), ("de", "MINUS", "-/"), ("de", "SEMICOLON", ";"), ("gr", "Q", "q")],
)
def test_a_stored_name_still_works_every_key_that_had_it(keyboard, player, layout, stored, places):
    keyboard.use(layout)
    player.app.change(left=stored)
    presses = keyboard.press(*(KEYCODES[place] for place in places))
    assert {player.app.input.bindings.action(KEYS, press) for press in presses} == {Action.LEFT}


def test_the_key_that_us_keyboards_lack_has_a_place_of_its_own(keyboard):
    keyboard.use("gb")
    presses = keyboard.press(EXTRA_KEYCODE, KEYCODES["\\"])
    assert [name_in(LEFT_HALF, press) for press in presses] == ["OTHER_BACKSLASH", "BACKSLASH"]


def test_altgr_does_not_make_it_another_key(keyboard):
    keyboard.use("de")
    assert keyboard.press(f"108+{KEYCODES['q']}")[-1].button == key.Q
