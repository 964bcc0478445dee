"""The player's settings, and the values that each may have."""

import re
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.language import _
from arkanoid.loop import POLICIES
from arkanoid.packs.text import unknown
from arkanoid.store.keys import checked_key

DEFAULT_KEYS = {
    "left": "LEFT",
    "right": "RIGHT",
    "fire": "SPACE",
    "pause": "P",
    "fast_forward": "F",
    "precise": "LSHIFT",
}
RANGES = {
    "music_volume": (0.0, 1.0),
    "effects_volume": (0.0, 1.0),
    "mouse_sensitivity": (0.25, 3.0),
    "game_speed": (0.5, 1.0),
}
MAX_NAME_LENGTH = 100  # characters
_CHOICES = {"loop": list(POLICIES), "difficulty": list(DIFFICULTIES)}  # a loop from a file would run its code


@dataclass(frozen=True, slots=True)
class Settings:
    loop: str = ""  # a built-in policy, or "" for the default
    vsync: bool = True
    fullscreen: bool = False
    low_effects: bool = False
    shake: bool = True
    flashes: bool = True
    high_contrast: bool = False
    game_speed: float = 1.0
    landing_marker: bool = False
    pests: bool = True
    music_volume: float = 0.6
    effects_volume: float = 0.8
    mouse_sensitivity: float = 1.0
    difficulty: str = "normal"
    player_name: str = ""
    keys: dict[str, str] = field(default_factory=DEFAULT_KEYS.copy)  # action to pyglet's name for a key

    def changed(self, values: dict[str, Any]) -> "Settings":
        """With these values, by setting or action. An action that loses its key to another takes the freed one."""
        keys = self.keys
        for action, key in values.items():
            if action in keys:
                keys = {other: keys[action] if bound == key else bound for other, bound in keys.items()} | {action: key}
        return replace(self, keys=keys, **{name: value for name, value in values.items() if name not in keys})

    def flat(self) -> dict[str, Any]:
        """By setting or action, as no name is both."""
        return {name: value for name, value in asdict(self).items() if name != "keys"} | self.keys


DEFAULTS = Settings().flat()


def checked(name: str, value: Any) -> Any:
    """The value for a setting or action, in its usual spelling. Raises ValueError with the cause if it has none."""
    if name == "keys":
        raise ValueError(_("the keys go under a line [keys]"))
    if name not in DEFAULTS:
        raise ValueError(unknown(_("unknown setting {word}"), name, DEFAULTS))
    if name in DEFAULT_KEYS:
        return checked_key(name, value)
    if name in RANGES:
        least, most = RANGES[name]
        if type(value) not in (int, float) or not least <= value <= most:
            raise ValueError(
                _("{name} must be a number from {least:g} to {most:g}").format(name=name, least=least, most=most)
            )
        return float(value)
    if isinstance(DEFAULTS[name], bool):
        if not isinstance(value, bool):
            raise ValueError(_("{name} must be true or false").format(name=name))
        return value
    if not isinstance(value, str):
        raise ValueError(_("{name} must be text in quotes").format(name=name))
    if name not in _CHOICES:
        return storable(value)
    choice = value.strip().lower() or DEFAULTS[name]
    if choice and choice not in _CHOICES[name]:
        raise ValueError(unknown(_("unknown {key} {{word}}").format(key=name), choice, _CHOICES[name]))
    return choice


def storable(name: str) -> str:
    """A player's name without the lone surrogates that some keyboards send, which no file can hold."""
    return name[:MAX_NAME_LENGTH].encode(errors="replace").decode()


def usual_spelling(name: str) -> str:
    return re.sub(r"[- ]", "_", name.strip().lower())
