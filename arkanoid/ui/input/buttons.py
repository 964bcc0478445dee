"""Which action a press is bound to, in each scheme."""

from collections.abc import Mapping
from typing import NamedTuple

from pyglet.window import key, mouse

from arkanoid.desktop.input import keys
from arkanoid.store.settings.bindings import (
    LEFT_HALF,
    MENU_KEYS,
    MENU_PAD,
    MOUSE,
    PAD,
    RIGHT_HALF,
    SCHEMES,
    Action,
    Scheme,
)
from arkanoid.store.settings.keys import KEY_NAMES, MOUSE_NAMES, OTHER, PAD_NAMES
from arkanoid.store.settings.values import Settings
from arkanoid.ui.input.messages import ButtonDown, Pad, Pressed

Press = ButtonDown | Pressed

HALVES = LEFT_HALF, RIGHT_HALF
_CLICKS = {getattr(mouse, name): name for name in MOUSE_NAMES.known}
_PAD_BUTTONS = {button: button.name for button in Pad}
_STICK = {"STICK_UP": Action.UP, "STICK_DOWN": Action.DOWN, "STICK_LEFT": Action.LEFT, "STICK_RIGHT": Action.RIGHT}


class Device(NamedTuple):
    """What one player holds: the keyboard or a half of it, the mouse, or a gamepad."""

    scheme: Scheme
    pad: int = 0


def key_symbol(name: str) -> int | None:
    """Return the symbol of a stored name. pyglet spells a digit's key with an underscore, which people leave out."""
    plain = name.removeprefix(OTHER)
    symbol = getattr(key, plain, None) or getattr(key, f"_{plain}", None)
    if not isinstance(symbol, int):
        return None
    return symbol if plain == name else keys.OTHER + symbol


def key_name(symbol: int) -> str:
    """Return the name under which a key is stored."""
    if keys.is_character(symbol - keys.OTHER):
        return OTHER + key.symbol_string(symbol - keys.OTHER)
    return key.symbol_string(symbol)


def name_in(scheme: Scheme, press: Press) -> str | None:
    """What the scheme calls the button, if it is of the scheme's kind of device."""
    if isinstance(press, Pressed):
        return _CLICKS.get(press.button) if scheme.names is MOUSE_NAMES else None
    if not isinstance(press.button, int):
        return _PAD_BUTTONS.get(press.button) if scheme.names is PAD_NAMES else None
    if scheme.names is not KEY_NAMES:
        return None
    return key_name(press.place if press.place and scheme in HALVES else press.button)


def types(press: Press) -> bool:
    """Whether it is a key that a screen with text on it needs for itself."""
    if not (isinstance(press, ButtonDown) and isinstance(press.button, int)):
        return False
    moves = key.HOME <= press.button <= key.END
    return not (moves or key.F1 <= press.button <= key.F24)


class Bindings:
    def __init__(
        self, settings: Settings, layout_symbols: Mapping[int, int], key_caps: Mapping[int, str] | None = None
    ) -> None:
        """`borne` and `key_caps` are the inbox's, and follow the keyboard's layout."""
        self.settings = settings
        self.layout_symbols = layout_symbols
        self.key_caps = {} if key_caps is None else key_caps
        self._actions = {scheme: _actions(scheme, settings.buttons(scheme)) for scheme in SCHEMES.values()}

    def action(self, scheme: Scheme, press: Press) -> Action | None:
        """Return the action of a press. An OTHER_ key with none of its own has that of its namesake.

        Settings from releases that gave both keys one name may mean either key.
        """
        name = name_in(scheme, press) or ""
        actions = self._actions[scheme]
        return actions.get(name) or actions.get(name.removeprefix(OTHER))

    def in_menus(self, press: Press, claimed: bool = False) -> Action | None:
        """A key that the screen has `claimed` means only what it would if nothing had been rebound."""
        if claimed and (name := name_in(MENU_KEYS, press)):
            return _actions(MENU_KEYS, MENU_KEYS.usual).get(name)
        return self.action(MENU_KEYS, press) or self.action(MENU_PAD, press)

    def device(self, press: Press, keyboard: Scheme) -> Device:
        if isinstance(press, Pressed):
            return Device(MOUSE)
        return Device(keyboard) if isinstance(press.button, int) else Device(PAD, press.pad)

    def half(self, press: Press) -> Scheme:
        """The half of the keyboard that a key belongs to: by its action, or else by where it lies."""
        name = name_in(LEFT_HALF, press) or ""
        for candidate in (name, name.removeprefix(OTHER)):
            for half in HALVES:
                if candidate in self._actions[half]:
                    return half
        return LEFT_HALF if name in _LEFT_OF_MIDDLE else RIGHT_HALF


_LEFT_OF_MIDDLE = {*"QWERTASDFGZXCVB", "_1", "_2", "_3", "_4", "_5", "QUOTELEFT", "LESS", "SPACE", "TAB", "CAPSLOCK"}
_LEFT_OF_MIDDLE |= {"LSHIFT", "LCTRL", "OTHER_BACKSLASH"}


def _actions(scheme: Scheme, buttons: Mapping[str, str]) -> dict[str, Action]:
    spare: dict[str, Action] = {}  # these give way to whatever is bound to them
    if scheme is MENU_PAD:
        spare = _STICK | {button: Action(action) for action, button in scheme.usual.items()}
    elif scheme is PAD and buttons[Action.FIRE] == scheme.usual[Action.FIRE]:
        spare = {"X": Action.FIRE}  # where many pads of no known layout have their first button
    return spare | {button: Action(action) for action, button in buttons.items()} | dict(scheme.fixed)
