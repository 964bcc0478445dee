"""The messages that a screen is given: the desktop's reports of input, and the menu commands made from them."""

from enum import Enum, auto

from arkanoid.desktop.input.messages import (
    RUB_OUT,
    ButtonDown,
    ButtonUp,
    Dropped,
    Interrupted,
    Moved,
    Pad,
    Pressed,
    Released,
    Report,
    Scrolled,
    Typed,
)

__all__ = [
    "RUB_OUT",
    "ButtonDown",
    "ButtonUp",
    "Dropped",
    "Interrupted",
    "Moved",
    "Pad",
    "Pressed",
    "Released",
    "Scrolled",
    "Typed",
]


class Command(Enum):
    """What a key or a gamepad's button means in a menu."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    ACCEPT = auto()
    BACK = auto()
    PAUSE = auto()


Message = Command | Report
