"""Gamepads, which may be plugged in and out at any time."""

import math
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import pyglet
from pyglet.math import Vec2

from arkanoid.desktop.input.inbox import Inbox
from arkanoid.desktop.input.messages import ButtonDown, ButtonUp, Interrupted, Pad, PadGuessed
from arkanoid.desktop.input.pad_layouts import GUESSED
from arkanoid.motion import Timer, clamp

if TYPE_CHECKING:
    from pyglet.input import Controller  # This cannot be imported in headless mode.

DEAD_ZONE = 0.15  # of a stick's travel
STICK_CURVE = 1.6  # above 1, small tilts give finer control
PRESS_TILT = 0.6  # past this, a stick counts as a button in menus
# A trigger is down above the first share of its travel, and up again below the second. Both are low, because pyglet
# reports only half of the travel for some gamepads.
TRIGGER_DOWN = 0.35
TRIGGER_UP = 0.25
RETRY_SECONDS = 2.0  # If the system had no input devices, it is asked again this often.
IN_USE_SECONDS = 300.0  # after a gamepad was last touched: about as long as desktops wait after a key
TOUCH_TILT = 0.1  # a stick that has moved this far was touched, and is not merely trembling


@dataclass(eq=False)
class _Port:
    """The state of one gamepad. Its index among the ports is the gamepad's number, which it keeps while unplugged."""

    controller: "Controller"
    tilt: float = 0.0  # of the stick that steers, from -1 to 1
    touched_tilt: float = 0.0  # the tilt when it last counted as touched
    down: dict[str, set[Pad]] = field(default_factory=dict)  # what counts as pressed, for each stick and the like


class Gamepads:
    """Puts the input of all gamepads into the inbox. Each has a number, from 0, which its messages carry.

    Systems give a gamepad's input to every program, so it is left out while the window lacks the focus.
    """

    def __init__(self, inbox: Inbox, prepare: Callable[[], bool]) -> None:
        self.latest = 0  # This is the number of the gamepad whose stick was last tilted.
        self._inbox = inbox
        self._prepare = prepare
        self._ports: list[_Port] = []
        self._vacated: list[_Port] = []  # These are the ports of unplugged gamepads, with the most recent last.
        self._stick = "leftstick"
        self._manager: pyglet.input.ControllerManager | None = None
        self._retry_timer = Timer(RETRY_SECONDS, recurring=True)
        self._untouched_seconds = math.inf

    @property
    def in_use(self) -> bool:
        """Whether somebody is playing with a gamepad. Desktops do not notice that, and would blank the screen."""
        return self._inbox.focused and self._untouched_seconds < IN_USE_SECONDS

    @property
    def any_plugged_in(self) -> bool:
        return len(self._ports) > len(self._vacated)

    @property
    def tilt(self) -> float:
        return self.tilt_of(self.latest)

    def tilt_of(self, number: int) -> float:
        """Return how far a gamepad's steering stick is tilted, from -1 at the left to 1 at the right."""
        if number >= len(self._ports) or not self._inbox.focused:
            return 0.0
        return self._ports[number].tilt

    def unplugged(self, number: int) -> bool:
        return number < len(self._ports) and self._ports[number] in self._vacated

    def steer_with(self, side: str) -> None:
        """Choose the "left" or the "right" stick for steering."""
        if (stick := f"{side}stick") != self._stick:
            self._stick = stick
            self.centre()
            for port in self._ports:
                self._set_pressed(port, "rightstick", set())

    def centre(self) -> None:
        """Count every stick as being at rest, until it moves again."""
        for port in self._ports:
            port.tilt = 0.0

    def start(self) -> None:
        """Open the gamepads and listen for more, unless that has been done or the system is not ready."""
        if self._manager is None and self._prepare():
            warnings.filterwarnings("ignore", module=r"pyglet\.input")  # about each button that a pad lacks
            with suppress(OSError):
                self._manager = pyglet.input.ControllerManager()
                self._manager.push_handlers(on_connect=self.connect, on_disconnect=self.disconnect)
                for controller in self._manager.get_controllers():
                    self.connect(controller)

    def advance(self, dt: float) -> None:
        self._untouched_seconds += dt
        if self._retry_timer.advance(dt):
            self.start()

    def connect(self, controller: "Controller") -> None:
        """Open a gamepad that has been plugged in, and tell the game if its layout had to be guessed."""
        with suppress(pyglet.input.DeviceException, OSError):
            controller.open()
            controller.remove_handlers(self)  # some systems hand back the same object when it is plugged in again
            controller.push_handlers(self)
            self._assign_port(controller)
            if controller.guid == GUESSED:
                self._inbox.put(PadGuessed(controller.name))

    def disconnect(self, controller: "Controller") -> None:
        """Close a gamepad that has been unplugged, and tell the game so that it can pause."""
        with suppress(OSError):
            controller.close()  # pyglet would go on waiting for it on Windows, which can wait for only 64 things
        port = self._port_of(controller)
        if port not in self._vacated:
            port.tilt = 0.0
            port.down = {}
            self._vacated.append(port)
            self._inbox.put(Interrupted(self._ports.index(port)))

    def on_button_press(self, controller: "Controller", button: str) -> None:
        if button in tuple(Pad):
            self._set_pressed(self._port_of(controller), f"button {button}", {Pad(button)})

    def on_button_release(self, controller: "Controller", button: str) -> None:
        self._set_pressed(self._port_of(controller), f"button {button}", set())

    def on_trigger_motion(self, controller: "Controller", trigger: str, value: float) -> None:
        if not TRIGGER_UP <= value <= TRIGGER_DOWN:
            self._set_pressed(self._port_of(controller), trigger, {Pad(trigger)} if value > TRIGGER_DOWN else set())

    def on_stick_motion(self, controller: "Controller", stick: str, vector: Vec2) -> None:
        """Steer by a stick's tilt, and count a strong tilt as a press of that direction for the menus."""
        port = self._port_of(controller)
        if stick == self._stick:
            travel = clamp((abs(vector.x) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1)
            port.tilt = math.copysign(travel**STICK_CURVE, vector.x)
            if self._inbox.focused and abs(port.tilt - port.touched_tilt) > TOUCH_TILT:
                port.touched_tilt = port.tilt
                self._untouched_seconds = 0.0
            if self._inbox.focused and abs(port.tilt) > abs(self.tilt):
                self.latest = self._ports.index(port)
        if stick in ("leftstick", self._stick):  # every pad has a left one for the menus
            self._set_pressed(port, stick, _directions("stick", vector))

    def on_dpad_motion(self, controller: "Controller", vector: Vec2) -> None:
        self._set_pressed(self._port_of(controller), "dpad", _directions("dpad", vector))

    def _assign_port(self, controller: "Controller") -> None:
        """Give a gamepad its old port, or the one that a gamepad of its model left last, or a new one.

        A gamepad that comes back may be a new object, and nothing tells it from another of its model.
        """
        known = [port for port in self._ports if port.controller is controller]
        alike = [port for port in self._vacated if _model_of(port.controller) == _model_of(controller)]
        for port in known or alike[-1:]:
            port.controller = controller
            self._vacated = [other for other in self._vacated if other is not port]
        self._port_of(controller)

    def _port_of(self, controller: "Controller") -> _Port:
        """Return a gamepad's port, which is added if it has none yet."""
        for port in self._ports:
            if port.controller is controller:
                return port
        self._ports.append(_Port(controller))
        return self._ports[-1]

    def _set_pressed(self, port: _Port, part: str, now: set[Pad]) -> None:
        """Note which buttons one part of a gamepad now holds down, and report the changes."""
        before = port.down.get(part, set())
        number = self._ports.index(port)
        self._inbox.messages += [ButtonUp(button, number) for button in before - now]
        if self._inbox.focused and now - before:
            self._inbox.messages += [ButtonDown(button, pad=number) for button in now - before]
            self._untouched_seconds = 0.0
        port.down[part] = now


def _model_of(controller: "Controller") -> tuple[str, str]:
    return controller.guid, controller.name


def _directions(part: str, vector: Vec2) -> set[Pad]:
    """Return the directions in which a stick or the D-pad is pushed far enough to count as a button."""
    tilts = {"left": -vector.x, "right": vector.x, "up": vector.y, "down": -vector.y}
    return {Pad(f"{part}-{direction}") for direction, tilt in tilts.items() if tilt > PRESS_TILT}
