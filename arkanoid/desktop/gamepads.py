"""Gamepads, which may be plugged in and out at any time."""

import math
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import pyglet
from pyglet.math import Vec2

from arkanoid.desktop.inbox import Inbox
from arkanoid.desktop.messages import ButtonDown, ButtonUp, Interrupted, Pad, PadGuessed
from arkanoid.desktop.pad_layouts import GUESSED
from arkanoid.motion import Timer, clamp

if TYPE_CHECKING:
    from pyglet.input import Controller  # which cannot be imported in headless mode

DEAD_ZONE = 0.15  # of a stick's travel
STICK_CURVE = 1.6  # above 1, small tilts give finer control
PRESS_TILT = 0.6  # past this, a stick counts as a button in menus
LOOK_SECONDS = 2.0  # between looks for an input system that was not there


class Gamepads:
    def __init__(self, inbox: Inbox, prepare: Callable[[], bool]) -> None:
        self.tilt = 0.0  # of the left stick, from -1 to 1
        self._inbox, self._prepare = inbox, prepare
        self._directions: dict[str, set[Pad]] = {"stick": set(), "dpad": set()}
        self._manager: pyglet.input.ControllerManager | None = None
        self._look = Timer(LOOK_SECONDS, recurring=True)

    def start(self) -> None:
        if self._manager is None and self._prepare():
            warnings.filterwarnings("ignore", module=r"pyglet\.input")  # about each button that a pad lacks
            with suppress(OSError):
                self._manager = pyglet.input.ControllerManager()
                self._manager.push_handlers(on_connect=self.connect, on_disconnect=self.disconnect)
                for controller in self._manager.get_controllers():
                    self.connect(controller)

    def advance(self, dt: float) -> None:
        if self._look.advance(dt):
            self.start()

    def connect(self, controller: "Controller") -> None:
        with suppress(pyglet.input.DeviceException, OSError):
            controller.open()
            controller.remove_handlers(self)  # some systems hand back the same object when it is plugged in again
            controller.push_handlers(self)
            if controller.guid == GUESSED:
                self._inbox.put(PadGuessed(controller.name))

    def disconnect(self, controller: "Controller") -> None:
        with suppress(OSError):
            controller.close()  # pyglet would go on waiting for it on Windows, which can wait for only 64 things
        self.tilt = 0.0
        self._directions = {"stick": set(), "dpad": set()}
        self._inbox.put(Interrupted())

    def on_button_press(self, controller: "Controller", button: str) -> None:
        if button in tuple(Pad):
            self._inbox.put(ButtonDown(Pad(button)))

    def on_button_release(self, controller: "Controller", button: str) -> None:
        if button in tuple(Pad):
            self._inbox.put(ButtonUp(Pad(button)))

    def on_stick_motion(self, controller: "Controller", stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            travel = clamp((abs(vector.x) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1)
            self.tilt = math.copysign(travel**STICK_CURVE, vector.x)
            self._point("stick", vector)

    def on_dpad_motion(self, controller: "Controller", vector: Vec2) -> None:
        self._point("dpad", vector)

    def _point(self, part: str, vector: Vec2) -> None:
        tilts = {"left": -vector.x, "right": vector.x, "up": vector.y, "down": -vector.y}
        before, now = self._directions[part], {Pad(f"{part}-{way}") for way, tilt in tilts.items() if tilt > PRESS_TILT}
        self._inbox.messages += [*map(ButtonUp, before - now), *map(ButtonDown, now - before)]
        self._directions[part] = now
