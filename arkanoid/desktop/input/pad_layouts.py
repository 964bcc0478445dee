"""Which of a gamepad's buttons is which.

`pyglet.input` is imported inside the functions, because importing it opens the system's devices. That must wait until
Arcade is imported with the game's options.
"""

import os
from collections.abc import Callable
from functools import cache
from typing import Any

GUESSED = "guessed"  # in place of a layout's identifier
USUAL_BUTTONS = {"a": 0, "b": 1, "x": 2, "y": 3, "leftshoulder": 4, "rightshoulder": 5}
USUAL_BUTTONS |= {"lefttrigger": 6, "righttrigger": 7, "back": 8, "start": 9, "leftstick": 10, "rightstick": 11}
HAT_BITS = {"dpup": 1, "dpright": 2, "dpdown": 4, "dpleft": 8}


def mend(platform: str, backend: Any, as_joystick: Callable[[Any], Any]) -> None:
    """Give each gamepad its own system's layout, or else a guessed one.

    `backend` is the module that defines pyglet's `ControllerManager` for this system, because that is where the manager
    looks up the function that is replaced here. `platform` is the system's name in SDL's layouts.
    """
    from pyglet.input.controller_db import mapping_list

    # Arcade adds the layouts of every system, and puts them ahead of the player's own.
    layouts = [line for line in mapping_list if "platform:" not in line or f"platform:{platform}" in line]
    mapping_list[:] = [*os.environ.get("SDL_GAMECONTROLLERCONFIG", "").splitlines(), *layouts]
    create_known = _unpatched_create(backend)

    def create(device: Any, *display: Any) -> Any:
        """Return a controller for a device, with a guessed layout if pyglet would pass it over.

        pyglet passes over a gamepad that it has no layout for, and on Linux any that calls itself a joystick.
        """
        if controller := create_known(device, *display):
            return controller
        joystick = as_joystick(device)
        return guess(joystick.device) if joystick else None

    backend._create_controller = create


@cache
def _unpatched_create(backend: Any) -> Any:
    """Return pyglet's own function. It is cached, so that a second `mend` does not wrap the first."""
    return backend._create_controller


def guess(device: Any) -> Any:
    """Return a controller with the layout of most plain gamepads, or None if the device has no stick or no button."""
    from pyglet.input import AbsoluteAxis, Button, Controller
    from pyglet.input.controller import Relation, get_mapping

    controls = device.get_controls()
    axes_and_hats = [control.name for control in controls if isinstance(control, AbsoluteAxis)]
    axes = [name for name in axes_and_hats if not str(name).startswith("hat")]
    button_count = sum(1 for control in controls if isinstance(control, Button))
    if not (button_count and {"x", "y"} <= set(axes)):
        return None
    layout: dict[str, Any] = {"name": device.name, "guid": GUESSED}
    layout |= {name: Relation("button", index) for name, index in USUAL_BUTTONS.items() if index < button_count}
    layout |= {name: Relation("hat0", bit) for name, bit in HAT_BITS.items()}
    layout |= {f"left{axis}": Relation("axis", axes.index(axis)) for axis in "xy"}
    return Controller(device, get_mapping(device.get_guid()) or layout)
