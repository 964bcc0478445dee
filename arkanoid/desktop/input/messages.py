"""What the window and the gamepads report. The points of mouse messages have been through `Inbox.place`."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

RUB_OUT = "\b"  # what Backspace types


class Pad(StrEnum):
    """A gamepad's buttons, by pyglet's names, and the directions that count as buttons."""

    A = "a"
    B = "b"
    X = "x"
    Y = "y"
    START = "start"
    BACK = "back"
    LEFT_TRIGGER = "lefttrigger"
    RIGHT_TRIGGER = "righttrigger"
    LEFT_STICK = "leftstick"  # pressed in
    RIGHT_STICK = "rightstick"
    LEFT_SHOULDER = "leftshoulder"
    RIGHT_SHOULDER = "rightshoulder"
    DPAD_LEFT = "dpad-left"
    DPAD_RIGHT = "dpad-right"
    DPAD_UP = "dpad-up"
    DPAD_DOWN = "dpad-down"
    STICK_LEFT = "stick-left"
    STICK_RIGHT = "stick-right"
    STICK_UP = "stick-up"
    STICK_DOWN = "stick-down"


@dataclass(frozen=True, slots=True)
class ButtonDown:
    """A key or a gamepad's button went down."""

    button: int | Pad  # a number is a pyglet key symbol
    modifiers: int = 0
    pad: int = 0  # which gamepad
    place: int | None = field(default=None, compare=False)  # of a key: the symbol that a US keyboard has there


@dataclass(frozen=True, slots=True)
class ButtonUp:
    """A key or a gamepad's button came up."""

    button: int | Pad
    pad: int = 0


@dataclass(frozen=True, slots=True)
class Typed:
    """A character was typed, or Backspace was."""

    text: str


@dataclass(frozen=True, slots=True)
class Moved:
    """The mouse moved."""

    x: float
    y: float
    dx: float  # how far the hand moved, which goes on even when a captured pointer is at the window's edge


@dataclass(frozen=True, slots=True)
class Pressed:
    """A mouse button went down."""

    x: float
    y: float
    button: int


@dataclass(frozen=True, slots=True)
class Released:
    """A mouse button came up."""

    x: float
    y: float
    button: int


@dataclass(frozen=True, slots=True)
class Scrolled:
    """The wheel turned by one step: `down` is 1 for downwards and -1 for upwards."""

    down: int


@dataclass(frozen=True, slots=True)
class Dropped:
    """A file or a folder was dropped on the window."""

    path: Path


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The player has looked away: the window lost focus or was minimised, or a gamepad was unplugged."""

    pad: int | None = field(default=None, compare=False)  # the gamepad that was unplugged


@dataclass(frozen=True, slots=True)
class Exposed:
    """The window was uncovered or resized, so even a picture at rest must be drawn again."""


@dataclass(frozen=True, slots=True)
class PadGuessed:
    """A gamepad of no known layout was plugged in. It works, but its buttons may be in other places."""

    name: str


Report = (
    ButtonDown | ButtonUp | Typed | Moved | Pressed | Released | Scrolled | Dropped | Interrupted | Exposed | PadGuessed
)
