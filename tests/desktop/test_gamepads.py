import pytest
from pyglet.input import controller as layouts
from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import Relation
from pyglet.math import Vec2

from arkanoid.desktop.input import pad_layouts
from arkanoid.desktop.input.gamepads import Gamepads
from arkanoid.desktop.input.inbox import Inbox
from arkanoid.desktop.input.messages import ButtonDown, ButtonUp, Interrupted, PadGuessed

pytestmark = pytest.mark.filterwarnings("ignore:Could not map")


class Pad(Device):
    def __init__(self, *controls):
        super().__init__(None, "Plain pad")
        self.controls = list(controls)

    def get_controls(self):
        return self.controls

    def get_guid(self):
        return "f" * 32


@pytest.fixture
def inbox():
    return Inbox()


@pytest.fixture
def pads(inbox):
    return Gamepads(inbox, prepare=lambda: False)


@pytest.fixture
def backend():
    """Yield a stand-in for pyglet's module for a system's gamepads, which knows no layout."""
    before = layouts.mapping_list.copy()
    yield type("backend", (), {"_create_controller": staticmethod(lambda device: None)})
    layouts.mapping_list[:] = before


def test_a_stick_is_analogue_with_a_dead_zone_and_unplugging_pauses(pads, inbox):
    tilts = []
    controller = Controller(Pad(), {})
    for x in (0.1, 0.5, 1.0, -1.0):
        pads.on_stick_motion(controller, "leftstick", Vec2(x, 0))
        tilts.append(pads.tilt)
    assert tilts == [0, pytest.approx(0.25, abs=0.1), 1, -1]
    pads.disconnect(controller)
    assert inbox.take() == [ButtonDown("stick-right"), ButtonUp("stick-right"), ButtonDown("stick-left"), Interrupted()]
    assert pads.tilt == 0


def test_pyglets_own_controller_drives_it_and_may_be_plugged_in_twice(pads, inbox):
    button = Button("a")
    axis = AbsoluteAxis("x", -100, 100)
    layout = {"name": "", "guid": "", "a": Relation("button", 0), "leftx": Relation("axis", 0)}
    controller = Controller(Pad(button, axis), layout)
    pads.connect(controller)
    pads.disconnect(controller)
    pads.connect(controller)
    button.value = True
    axis.value = -100
    assert (inbox.take(), pads.tilt) == ([Interrupted(), ButtonDown("a"), ButtonDown("stick-left")], -1)


def test_a_pad_of_no_known_layout_plays_and_is_announced(pads, inbox, backend):
    from pyglet.input import Joystick

    pad_layouts.mend("Windows", backend, Joystick)
    throttle, y, x = (AbsoluteAxis(name, 0, 255) for name in "zyx")
    pads.connect(backend._create_controller(Pad(throttle, y, x, fire := Button("0"))))
    fire.value = True
    throttle.value = 0
    x.value = 255
    assert (inbox.take(), pads.tilt) == ([PadGuessed("Plain pad"), ButtonDown("a"), ButtonDown("stick-right")], 1)
    assert backend._create_controller(Pad(throttle)) is None


@pytest.mark.only("linux")
def test_a_joystick_reaches_the_game_through_pyglets_manager_on_linux(inbox, backend, monkeypatch, tmp_path):
    import pyglet
    from pyglet.input.linux import evdev

    from arkanoid.desktop.x11 import system

    controls = AbsoluteAxis("x", 0, 255), AbsoluteAxis("y", 0, 255), Button("trigger")
    kinds = (evdev.EV_ABS, evdev.ABS_X), (evdev.EV_ABS, evdev.ABS_Y), (evdev.EV_KEY, evdev.BTN_JOYSTICK)
    for control, kind in zip(controls, kinds, strict=True):
        control.event_type, control.event_code = kind
    joystick = Pad(*controls)
    joystick.connected = True
    # These stand in for the kernel's files.
    monkeypatch.setattr(system, "Path", lambda name: tmp_path)
    monkeypatch.setattr(evdev, "open", lambda name: (tmp_path / "devices").open("w"), raising=False)
    monkeypatch.setattr(evdev.EvdevControllerManager, "_get_device_names", lambda manager: {"event0"})
    monkeypatch.setattr(evdev, "EvdevDevice", lambda display, path: joystick)
    monkeypatch.setattr(pyglet.app.platform_event_loop, "select_devices", set())
    pads = Gamepads(inbox, system.X11.prepare_gamepads)
    pads.start()
    controls[-1].value = True
    assert inbox.take() == [PadGuessed("Plain pad"), ButtonDown("a")]


@pytest.mark.parametrize("platform", ["Windows", "Mac OS X", "Linux"])
def test_a_pad_gets_its_own_systems_layout_or_the_players(backend, platform, monkeypatch):
    import arcade

    layouts.add_mappings_from_file(arcade.resources.resolve(":system:gamecontrollerdb.txt"))
    own = [line for line in layouts.mapping_list if f"platform:{platform}" in line]
    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG", f"{own[0][:32]},Mine,a:b7")
    pad_layouts.mend(platform, backend, lambda device: None)
    assert layouts.get_mapping(own[0][:32])["name"] == "Mine"
    assert [line for line in layouts.mapping_list if "platform:" in line] == own
