"""The labels that the player reads for devices, buttons and actions."""

from typing import NamedTuple

from pyglet.window import key

from arkanoid.language import N_, NP_, _
from arkanoid.store.settings.bindings import LEFT_HALF, MENU_KEYS, MENU_PAD, MOUSE, PAD, SHORTCUTS, Action, Scheme
from arkanoid.store.settings.keys import MOUSE_NAMES, OTHER, PAD_NAMES
from arkanoid.store.settings.values import STICKS
from arkanoid.ui.input.buttons import HALVES, Bindings, Device, key_name, key_symbol


class _MouseLabels(NamedTuple):
    """The label of a mouse button where it stands alone, and inside a sentence."""

    alone: str
    in_sentence: str


ACTIONS = {
    # Translators: to move the paddle.
    Action.LEFT: N_("Move left"),
    # Translators: to move the paddle.
    Action.RIGHT: N_("Move right"),
    Action.PRECISE: N_("Move slowly"),
    # Translators: two verbs, for one button: launch the ball, and make a strike.
    Action.FIRE: N_("Launch and strike"),
    Action.FAST_FORWARD: N_("Fast-forward"),
    Action.PAUSE: N_("Pause"),
    Action.FULLSCREEN: N_("Fullscreen"),
    Action.FRAME_TIMES: N_("Frame times"),
    # Translators: to try the next main loop.
    Action.NEXT_LOOP: N_("Next loop"),
    # Translators: to make one frame late on purpose.
    Action.HITCH: N_("Make a late frame"),
}
MENU_ACTIONS = {
    Action.UP: N_("Menus: up"),
    Action.DOWN: N_("Menus: down"),
    Action.LEFT: N_("Menus: left"),
    Action.RIGHT: N_("Menus: right"),
    Action.CHOOSE: N_("Menus: choose"),
    Action.BACK: N_("Menus: go back"),
}
_STICK_LABELS = NP_("gamepad", "Left stick"), NP_("gamepad", "Right stick"), NP_("gamepad", "No stick")
STICK_NAMES = dict(zip(STICKS, _STICK_LABELS, strict=True))
NO_STICK = STICKS[-1]
CLICKS = {
    # Translators: the mouse's buttons, each alone and then as {button} in "Press {button} to launch".
    "LEFT": _MouseLabels(NP_("mouse", "Left button"), NP_("mouse, in a sentence", "the left mouse button")),
    "MIDDLE": _MouseLabels(NP_("mouse", "Middle button"), NP_("mouse, in a sentence", "the middle mouse button")),
    "RIGHT": _MouseLabels(NP_("mouse", "Right button"), NP_("mouse, in a sentence", "the right mouse button")),
    "MOUSE4": _MouseLabels(NP_("mouse", "Side button 1"), NP_("mouse, in a sentence", "side button 1")),
    "MOUSE5": _MouseLabels(NP_("mouse", "Side button 2"), NP_("mouse, in a sentence", "side button 2")),
}
PAD_BUTTONS = {
    "LEFT_SHOULDER": NP_("gamepad", "Left shoulder"),
    "RIGHT_SHOULDER": NP_("gamepad", "Right shoulder"),
    "LEFT_TRIGGER": NP_("gamepad", "Left trigger"),
    "RIGHT_TRIGGER": NP_("gamepad", "Right trigger"),
    "LEFT_STICK": NP_("gamepad", "Left stick click"),
    "RIGHT_STICK": NP_("gamepad", "Right stick click"),
    "DPAD_LEFT": NP_("gamepad", "D-pad left"),
    "DPAD_RIGHT": NP_("gamepad", "D-pad right"),
    "DPAD_UP": NP_("gamepad", "D-pad up"),
    "DPAD_DOWN": NP_("gamepad", "D-pad down"),
}
KEYPAD = "NUM_"
KEYPAD_SIGNS = {"MULTIPLY": "*", "ADD": "+", "SEPARATOR": ",", "SUBTRACT": "-", "DECIMAL": ".", "DIVIDE": "/"}
# fmt: off
NAMES = {
    # Translators: as they are printed on your keyboards. No two may be the same.
    key.LEFT: NP_("key", "Left"), key.RIGHT: NP_("key", "Right"), key.UP: NP_("key", "Up"),
    key.DOWN: NP_("key", "Down"), key.SPACE: NP_("key", "Space"), key.ENTER: NP_("key", "Enter"),
    key.ESCAPE: N_("Esc"), key.TAB: NP_("key", "Tab"), key.BACKSPACE: NP_("key", "Backspace"),
    key.DELETE: NP_("key", "Delete"), key.INSERT: NP_("key", "Insert"), key.HOME: NP_("key", "Home"),
    key.END: NP_("key", "End"), key.PAGEUP: NP_("key", "Page Up"), key.PAGEDOWN: NP_("key", "Page Down"),
    key.COMMA: NP_("key", "Comma"), key.PERIOD: NP_("key", "Full stop"), key.LSHIFT: NP_("key", "Left Shift"),
    key.RSHIFT: NP_("key", "Right Shift"), key.LCTRL: NP_("key", "Left Ctrl"), key.RCTRL: NP_("key", "Right Ctrl"),
    key.LALT: NP_("key", "Left Alt"), key.RALT: NP_("key", "Right Alt"), key.LMETA: NP_("key", "Left Meta"),
    key.RMETA: NP_("key", "Right Meta"), key.LWINDOWS: NP_("key", "Left Windows"),
    key.RWINDOWS: NP_("key", "Right Windows"), key.LCOMMAND: NP_("key", "Left Command"),
    key.RCOMMAND: NP_("key", "Right Command"), key.LOPTION: NP_("key", "Left Option"),
    key.ROPTION: NP_("key", "Right Option"), key.CAPSLOCK: NP_("key", "Caps Lock"),
    key.NUMLOCK: NP_("key", "Num Lock"), key.SCROLLLOCK: NP_("key", "Scroll Lock"), key.PAUSE: NP_("key", "Pause"),
    key.BREAK: NP_("key", "Break"), key.PRINT: NP_("key", "Print Screen"), key.SYSREQ: NP_("key", "SysRq"),
    key.MENU: NP_("key", "Menu"), key.HELP: NP_("key", "Help"), key.FIND: NP_("key", "Find"),
    key.UNDO: NP_("key", "Undo"), key.REDO: NP_("key", "Redo"), key.CANCEL: NP_("key", "Cancel"),
    key.CLEAR: NP_("key", "Clear"), key.SELECT: NP_("key", "Select"), key.EXECUTE: NP_("key", "Execute"),
    key.BEGIN: NP_("key", "Begin"), key.LINEFEED: NP_("key", "Line Feed"), key.SCRIPTSWITCH: NP_("key", "Mode Switch"),
}
# fmt: on


def key_label(name: str) -> str:
    """Return the label of a key, given the name under which it is stored."""
    if name.startswith(OTHER):
        # Translators: a key that the present layout lacks. It lies where a US keyboard has {key}.
        return _("Other {key}").format(key=key_label(name.removeprefix(OTHER)))
    if name.startswith(KEYPAD):
        rest = name.removeprefix(KEYPAD).replace("_", "")
        # Translators: a key on the number pad.
        return _("Keypad {key}").format(key=KEYPAD_SIGNS.get(rest) or key_label(rest))
    symbol = key_symbol(name) or 0
    if symbol in NAMES:
        return _(NAMES[symbol])
    return chr(symbol).upper() if key.SPACE < symbol <= key.ASCIITILDE else name


def button_label(bindings: Bindings, scheme: Scheme, name: str) -> str:
    """Return the label of a stored key or button. A key is labelled as the player's keyboard layout has it."""
    if scheme.names is MOUSE_NAMES:
        return _(CLICKS[name].alone)
    if scheme.names is PAD_NAMES:
        return _(PAD_BUTTONS[name]) if name in PAD_BUTTONS else name.capitalize()  # as it is printed on the pad
    symbol = key_symbol(name) or 0
    symbol_at_place = bindings.layout_symbols.get(symbol, symbol)
    if scheme in HALVES and key_name(symbol_at_place) in scheme.names.known:  # the halves store places
        symbol = symbol_at_place
        name = key_name(symbol_at_place)
    return bindings.key_caps.get(symbol) or key_label(name)


def bound_label(bindings: Bindings, scheme: Scheme, action: Action) -> str:
    """Return the label of the button that is bound to an action, or "" if the scheme has no such action."""
    name = bindings.settings.buttons(scheme).get(action)
    return button_label(bindings, scheme, name) if name else ""


def short_label(bindings: Bindings, scheme: Scheme, action: Action) -> str:
    """Return `bound_label`, but with initials such as LB for a gamepad's longer names, as many pads print them."""
    name = bindings.settings.buttons(scheme)[action]
    if scheme is PAD and name in PAD_BUTTONS and not name.startswith("DPAD"):
        return "".join(word[0] for word in name.replace("SHOULDER", "BUMPER").split("_"))
    return bound_label(bindings, scheme, action)


def in_sentence(bindings: Bindings, scheme: Scheme, action: Action) -> str:
    """Return the words for an action's button as they stand in a sentence such as "Press {button} to launch"."""
    if scheme is MOUSE:
        return _(CLICKS[bindings.settings.mouse[action]].in_sentence)
    return bound_label(bindings, scheme, action)


def moving_label(bindings: Bindings, scheme: Scheme) -> str:
    """Return the label of what moves the paddle in a scheme: the mouse, a stick, or two buttons."""
    if scheme is MOUSE:
        return _("Mouse")
    if scheme is PAD and bindings.settings.stick != NO_STICK:
        return _(STICK_NAMES[bindings.settings.stick])
    return ", ".join(bound_label(bindings, scheme, action) for action in (Action.LEFT, Action.RIGHT))


def action_label(scheme: Scheme, action: Action) -> str:
    """Return the label of an action. Left and right have other labels in menus than in play."""
    return _((MENU_ACTIONS if scheme in (MENU_KEYS, MENU_PAD) else ACTIONS)[action])


def device_label(device: Device) -> str:
    """Return the label of the device that one of two players has taken."""
    if device.scheme in HALVES:
        return _("Left half of the keyboard") if device.scheme is LEFT_HALF else _("Right half of the keyboard")
    return _("Mouse") if device.scheme is MOUSE else _("Gamepad {number}").format(number=device.pad + 1)


def shortcut_label(bindings: Bindings, action: Action) -> str:
    """Return the label of the key that is bound to a shortcut."""
    return bound_label(bindings, SHORTCUTS, action)
