import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.store.settings.bindings import CONTROLS, rivals
from arkanoid.store.settings.values import Settings
from arkanoid.store.store import Store
from tests.store.test_settings import after, opened

# Few, so that they collide.
BUTTONS = ("A", "B", "F", "LEFT", "RIGHT", "UP", "SPACE", "ESCAPE", "F11", "F3", "START", "DPAD_LEFT", "MIDDLE")
CHOICES = [
    (name, button)
    for name, control in CONTROLS.items()
    for button in BUTTONS
    if button in control.scheme.names.known and control.may_have(button)
]


def assert_playable(settings):
    bound = settings.bound()
    assert all(CONTROLS[name].may_have(button) and not rivals(name, button, bound) for name, button in bound.items())


@given(typed=st.lists(st.sampled_from(CHOICES), max_size=5), chosen=st.lists(st.sampled_from(CHOICES), max_size=3))
def test_whatever_is_typed_and_chosen_a_button_has_one_action_and_the_file_reads_back(tmp_path_factory, typed, chosen):
    store = opened(tmp_path_factory.mktemp("bound"), "".join(f'{name} = "{button}"\n' for name, button in typed))
    assert_playable(store.settings)
    for name, button in chosen:
        after(store, **{name: button})
        assert store.settings.bound()[name] == button
        assert_playable(store.settings)


@pytest.mark.parametrize(
    "text",
    [
        '[pad]\nfire = "RIGHT_TRIGGER" # mine\n[keys]\nfire = "X"\nstick = "right"\n',
        '\ufeffStick = " Right"\r\n[ Keys ]\r\nFire = "x"\r\n["PAD"]\r\nFIRE = "right trigger" # mine',
        'pad.fire = "rt" # mine\nfire = "X"\nstick = "right"',
        'pad = { fire = "righttrigger" } # mine\nkeys = { fire = "X" }\nstick = "right"',
    ],
)
def test_a_pads_table_reads_as_typed_and_takes_changes(tmp_path, text):
    store = opened(tmp_path, text)
    assert store.settings == Settings(stick="right").changed({"pad.fire": "RIGHT_TRIGGER", "fire": "X"})
    changed = after(store, **{"pad.pause": "BACK", "mouse.fire": "RIGHT"})
    assert ("# mine" in changed, list(store.notices)) == (True, [])
    assert tomllib.loads(changed.removeprefix("\ufeff"))["mouse"] == {"fire": "RIGHT", "pause": "LEFT"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[gamepad]\nfire = "A"', "unknown table"),
        ('[pad\nfire = "A"', "not valid TOML"),
        ('[pad]\nfire = "right triger"', "did you mean 'RIGHT_TRIGGER'?"),
        ('[mouse]\nleft = "A"', "unknown setting"),
        ('[shortcuts]\ntoggle_fullscreen = "ENTER"', "already has another use"),
    ],
)
def test_a_slip_in_one_table_is_named_and_rebinds_nothing_else(tmp_path, text, cause):
    store = opened(tmp_path, text)
    (notice,) = store.notices
    assert (cause in notice, store.settings) == (True, Settings())


def test_keys_of_version_1_may_be_those_of_the_halves_and_the_menus(tmp_path):
    keys = {"left": "W", "right": "A", "fire": "ENTER", "precise": "TAB", "fast_forward": "UP", "pause": "ESCAPE"}
    store = opened(tmp_path, "version = 1\n[keys]\n" + "".join(f'{name} = "{key}"\n' for name, key in keys.items()))
    assert (store.settings, list(store.notices)) == (Settings(keys=keys), [])


def test_a_choice_outlasts_two_lines_of_which_the_later_was_refused(tmp_path):
    after(opened(tmp_path, '[keys]\nfire = "Q"\nfire = "F3"\n'), fire="X")
    assert Store(tmp_path).settings.keys["fire"] == "X"
