"""The player's settings, and the values that each may have."""

import re
from dataclasses import dataclass, field, fields, replace
from typing import Any

from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.language import _, code_for, codes
from arkanoid.loop import POLICIES
from arkanoid.loop.frame_cap import LEAST_MAX_FPS, MOST_MAX_FPS
from arkanoid.packs.format.errors import describe_unknown_word
from arkanoid.store.settings import bindings
from arkanoid.store.settings.bindings import CONTROLS, SCHEMES, Scheme, checked_button, rebind

# The least and the most of each number. A change made in the game is held to these.
RANGES = {
    "music_volume": (0.0, 1.0),
    "effects_volume": (0.0, 1.0),
    "mouse_sensitivity": (0.25, 3.0),
    "key_speed": (0.5, 2.0),
    "stick_speed": (0.5, 2.0),
    "game_speed": (0.5, 1.0),
}
PEOPLE = ("name_1", "name_2", "name_3", "name_4")  # the settings that name those who play together or in turns
MAX_NAME_LENGTH = 100  # characters
STICKS = ("left", "right", "none")
# The words that each of these settings may be.
_CHOICES = {
    "loop": list(POLICIES),  # built-in ones only, as a settings file must never make the game run code
    "difficulty": list(DIFFICULTIES),
    "stick": list(STICKS),
}


@dataclass(frozen=True, slots=True)
class Settings:
    """All the settings, with their defaults. A field's name is its key in settings.toml."""

    loop: str = ""  # a built-in policy, or "" for the default
    vsync: bool = True
    max_fps: float = 0.0  # 0 for no cap
    halve_rate: bool = True
    fullscreen: bool = False
    low_effects: bool = False
    shake: bool = True
    flashes: bool = True
    music_volume: float = 0.6
    effects_volume: float = 0.8
    mouse_sensitivity: float = 1.0
    difficulty: str = "normal"
    player_name: str = ""
    name_1: str = ""
    name_2: str = ""
    name_3: str = ""
    name_4: str = ""
    team_name: str = ""
    keys: dict[str, str] = field(default_factory=bindings.KEYS.usual.copy)  # action to the name of a button
    left_half: dict[str, str] = field(default_factory=bindings.LEFT_HALF.usual.copy)
    right_half: dict[str, str] = field(default_factory=bindings.RIGHT_HALF.usual.copy)
    mouse: dict[str, str] = field(default_factory=bindings.MOUSE.usual.copy)
    pad: dict[str, str] = field(default_factory=bindings.PAD.usual.copy)
    menu_keys: dict[str, str] = field(default_factory=bindings.MENU_KEYS.usual.copy)
    menu_pad: dict[str, str] = field(default_factory=bindings.MENU_PAD.usual.copy)
    shortcuts: dict[str, str] = field(default_factory=bindings.SHORTCUTS.usual.copy)
    stick: str = STICKS[0]  # the one that steers
    key_speed: float = 1.0
    stick_speed: float = 1.0
    spring_toggles: bool = False
    high_contrast: bool = False
    game_speed: float = 1.0
    landing_marker: bool = False
    pests: bool = True
    language: str = ""  # a catalogue's code, or "" for the system's

    def buttons(self, scheme: Scheme) -> dict[str, str]:
        """Return the button of each action in a scheme."""
        table: dict[str, str] = getattr(self, scheme.table)
        return table

    def bound(self) -> dict[str, str]:
        """Return the button of every control, by the name of its setting."""
        return {name: self.buttons(control.scheme)[control.action] for name, control in CONTROLS.items()}

    def plain(self) -> dict[str, Any]:
        """Return every setting that is not a button, by its name."""
        return {each.name: getattr(self, each.name) for each in fields(self) if each.name not in SCHEMES}

    def flat(self) -> dict[str, Any]:
        """Return every setting by its name, with the buttons taken out of their tables."""
        return self.plain() | self.bound()

    def changed(self, values: dict[str, Any]) -> "Settings":
        """Return a copy with these values, named as in `flat`. A control that loses its button gets another."""
        bound = self.bound()
        for name in filter(CONTROLS.__contains__, values):
            rebind(bound, name, values[name])
        tables = {
            name: {action: bound[scheme.setting(action)] for action in scheme.usual} for name, scheme in SCHEMES.items()
        }
        plain = {name: value for name, value in values.items() if name not in CONTROLS}
        return replace(self, **dict(plain, **tables))


DEFAULTS = Settings().flat()


def checked(name: str, value: Any) -> Any:
    """Return a value for a setting in its usual spelling. Raises ValueError with the cause if it is not valid."""
    if name in SCHEMES:
        raise ValueError(_("these settings belong under the line [{table}]").format(table=name))
    if name not in DEFAULTS:
        table = name.rpartition(".")[0]
        beside = [other for other in DEFAULTS if other.rpartition(".")[0] == table]
        raise ValueError(describe_unknown_word(_("unknown setting {word}"), name, beside))
    if name in CONTROLS:
        return checked_button(name, value)
    if name == "max_fps":
        return _checked_cap(name, value)
    if name in RANGES:
        return _checked_number(name, value)
    if isinstance(DEFAULTS[name], bool):
        if not isinstance(value, bool):
            raise ValueError(_("{name} must be true or false").format(name=name))
        return value
    if not isinstance(value, str):
        raise ValueError(_("{name} must be text in quotes").format(name=name))
    if name == "language":
        return _checked_language(name, value)
    if name in _CHOICES:
        return _checked_choice(name, value)
    return storable(value)


def _is_number(value: Any) -> bool:
    """Return whether a value is a number. Python counts true and false as numbers, but a player does not."""
    return type(value) in (int, float)


def _checked_cap(name: str, value: Any) -> float:
    """Return a valid cap on the frame rate. It has no row in RANGES, which would turn 0 (no cap) into the least cap."""
    if _is_number(value) and (value == 0 or LEAST_MAX_FPS <= value <= MOST_MAX_FPS):
        return float(value)
    cause = _("{name} must be 0 for no limit, or a number from {least:g} to {most:g}")
    raise ValueError(cause.format(name=name, least=LEAST_MAX_FPS, most=MOST_MAX_FPS))


def _checked_number(name: str, value: Any) -> float:
    least, most = RANGES[name]
    if _is_number(value) and least <= value <= most:
        return float(value)
    raise ValueError(_("{name} must be a number from {least:g} to {most:g}").format(name=name, least=least, most=most))


def _checked_language(name: str, value: str) -> str:
    """Return the code of the catalogue for a language, or "" for a blank value, which means the system's."""
    if not value.strip():
        return ""
    if (code := code_for(value)) is not None:
        return code
    raise ValueError(describe_unknown_word(_("unknown value {word} for '{key}'"), value, codes(), key=name))


def _checked_choice(name: str, value: str) -> str:
    """Return one of a setting's words in lower case. A blank value means the default."""
    choice: str = value.strip().lower() or DEFAULTS[name]
    if choice and choice not in _CHOICES[name]:
        raise ValueError(describe_unknown_word(_("unknown value {word} for '{key}'"), choice, _CHOICES[name], key=name))
    return choice


def storable(name: str) -> str:
    """Return a player's name cut to length, and without the lone surrogates that some keyboards send.

    No UTF-8 file can hold those.
    """
    return name[:MAX_NAME_LENGTH].encode(errors="replace").decode()


def usual_spelling(name: str) -> str:
    """Return the name of a setting or table in lower case, with underscores for spaces and hyphens."""
    return re.sub(r"[- ]", "_", name.strip().lower())
