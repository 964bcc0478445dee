"""What the window and gamepads report. Places are those of `Inbox.place`."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class ButtonDown:
    button: int | str  # a pyglet key symbol, or the name of a gamepad's button
    modifiers: int = 0


@dataclass(frozen=True, slots=True)
class ButtonUp:
    button: int | str


@dataclass(frozen=True, slots=True)
class Typed:
    text: str  # "\b" rubs a character out


@dataclass(frozen=True, slots=True)
class Moved:
    x: float
    y: float
    dx: float  # of the hand, which goes on when a captured pointer cannot


@dataclass(frozen=True, slots=True)
class Pressed:
    x: float
    y: float
    button: int


@dataclass(frozen=True, slots=True)
class Released:
    x: float
    y: float
    button: int


@dataclass(frozen=True, slots=True)
class Scrolled:
    down: int


@dataclass(frozen=True, slots=True)
class Dropped:
    path: Path


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The player has looked away: the window lost focus or was minimised, or a gamepad was unplugged."""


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
