"""Finds the action that a press is bound to. A scheme is one table of bindings, such as the keys or the gamepad."""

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

HALVES = LEFT_HALF, RIGHT_HALF  # of the keyboard, when two players share it
_MOUSE_BUTTON_NAMES = {getattr(mouse, name): name for name in MOUSE_NAMES.known}
_PAD_BUTTON_NAMES = {button: button.name for button in Pad}
_STICK_IN_MENUS = {
    "STICK_UP": Action.UP,
    "STICK_DOWN": Action.DOWN,
    "STICK_LEFT": Action.LEFT,
    "STICK_RIGHT": Action.RIGHT,
}


class Device(NamedTuple):
    """What one player holds: the keyboard or a half of it, the mouse, or a gamepad."""

    scheme: Scheme
    pad: int = 0  # which gamepad, if the scheme is PAD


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
    """Return the scheme's name for the pressed button, or None if the scheme is for another kind of device.

    The halves of the keyboard name a key by its place, so that they stay where they are on any layout.
    """
    if isinstance(press, Pressed):
        return _MOUSE_BUTTON_NAMES.get(press.button) if scheme.names is MOUSE_NAMES else None
    if not isinstance(press.button, int):
        return _PAD_BUTTON_NAMES.get(press.button) if scheme.names is PAD_NAMES else None
    if scheme.names is not KEY_NAMES:
        return None
    return key_name(press.place if press.place and scheme in HALVES else press.button)


def types(press: Press) -> bool:
    """Return whether a press is a key that text entry needs: any but the arrows, their neighbours and the F keys."""
    if not (isinstance(press, ButtonDown) and isinstance(press.button, int)):
        return False
    moves_cursor = key.HOME <= press.button <= key.END
    return not (moves_cursor or key.F1 <= press.button <= key.F24)


class Bindings:
    """The player's bindings, arranged for looking up the action of a press."""

    def __init__(
        self, settings: Settings, layout_symbols: Mapping[int, int], key_caps: Mapping[int, str] | None = None
    ) -> None:
        """Read the bindings from the settings.

        `layout_symbols` gives the symbol that the present layout has at each place of a US keyboard, and `key_caps` the
        letter printed on a key. The window's inbox keeps both up to date.
        """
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
        """Return the action of a press in menus. A key that the screen has `claimed` has only its default action."""
        if claimed and (name := name_in(MENU_KEYS, press)):
            return _actions(MENU_KEYS, MENU_KEYS.usual).get(name)
        return self.action(MENU_KEYS, press) or self.action(MENU_PAD, press)

    def device(self, press: Press, keyboard: Scheme) -> Device:
        """Return the device that a press came from. `keyboard` is the scheme to use if it is a key."""
        if isinstance(press, Pressed):
            return Device(MOUSE)
        return Device(keyboard) if isinstance(press.button, int) else Device(PAD, press.pad)

    def half(self, press: Press) -> Scheme:
        """Return the half of the keyboard that a key belongs to: the one that binds it, or else the one it lies in."""
        name = name_in(LEFT_HALF, press) or ""
        for candidate in (name, name.removeprefix(OTHER)):
            for half in HALVES:
                if candidate in self._actions[half]:
                    return half
        return LEFT_HALF if name in _KEYS_ON_THE_LEFT else RIGHT_HALF


_KEYS_ON_THE_LEFT = {*"QWERTASDFGZXCVB", "_1", "_2", "_3", "_4", "_5", "QUOTELEFT", "LESS", "SPACE", "TAB", "CAPSLOCK"}
_KEYS_ON_THE_LEFT |= {"LSHIFT", "LCTRL", "OTHER_BACKSLASH"}


def _actions(scheme: Scheme, buttons: Mapping[str, str]) -> dict[str, Action]:
    """Return the action of each button in a scheme, given the button that the player has chosen for each action.

    A few buttons have a fallback action, which they lose when the player binds them. Fixed buttons overrule all.
    """
    fallbacks: dict[str, Action] = {}
    if scheme is MENU_PAD:
        fallbacks = _STICK_IN_MENUS | {button: Action(action) for action, button in scheme.usual.items()}
    elif scheme is PAD and buttons[Action.FIRE] == scheme.usual[Action.FIRE]:
        fallbacks = {"X": Action.FIRE}  # many gamepads of no known layout report their first button as X
    chosen = {button: Action(action) for action, button in buttons.items()}
    return fallbacks | chosen | dict(scheme.fixed)
