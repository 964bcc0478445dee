"""Stand-in gamepads, all of one make, which reach the game through pyglet's own controller."""

from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import Relation

BUTTONS = ("a", "b", "x", "y", "start", "back", "leftshoulder", "rightshoulder")
AXES = {"leftx": -100, "rightx": -100, "righttrigger": 0}  # each with its least value


class Gamepad(Device):
    def __init__(self, player):
        super().__init__(None, "Twin")
        self._player = player
        self.plug()

    def get_controls(self):
        return list(self._controls.values())

    def plug(self):
        """Connect the gamepad as a new object, as Linux does each time that one is plugged in."""
        self._controls = {name: Button(name) for name in BUTTONS}
        self._controls |= {name: AbsoluteAxis(name, least, 100) for name, least in AXES.items()}
        layout = {name: Relation("button", n) for n, name in enumerate(BUTTONS)}
        layout |= {name: Relation("axis", n) for n, name in enumerate(AXES)}
        self._controller = Controller(self, {"name": self.name, "guid": "twin"} | layout)
        self._player.app.gamepads.connect(self._controller)
        self._deliver()

    def unplug(self):
        self._player.app.gamepads.disconnect(self._controller)
        self._deliver()

    def set(self, **values):
        for name, value in values.items():
            self._controls[name].value = value
        self._deliver()

    def press(self, *names):
        for name in names:
            self.set(**{name: 100})
            self.set(**{name: 0})

    def _deliver(self):
        self._player.send(*self._player.window.inbox.take())
