"""What the player reads for a key and for what it does."""

from pyglet.window import key

from arkanoid.language import N_, _
from arkanoid.store.settings import Settings
from arkanoid.ui.input import Action, Device, key_symbol

ACTIONS = {
    Action.LEFT: N_("Move left"),
    Action.RIGHT: N_("Move right"),
    Action.PRECISE: N_("Move slowly"),
    Action.FIRE: N_("Launch and strike"),
    Action.FAST_FORWARD: N_("Fast-forward"),
    Action.PAUSE: N_("Pause"),
}
KEYPAD = "NUM_"
SIGNS = {"MULTIPLY": "*", "ADD": "+", "SEPARATOR": ",", "SUBTRACT": "-", "DECIMAL": ".", "DIVIDE": "/"}
# fmt: off
NAMES = {
    key.LEFT: N_("Left"), key.RIGHT: N_("Right"), key.UP: N_("Up"), key.DOWN: N_("Down"),
    key.SPACE: N_("Space"), key.ENTER: N_("Enter"), key.ESCAPE: N_("Esc"), key.TAB: N_("Tab"),
    key.BACKSPACE: N_("Backspace"), key.DELETE: N_("Delete"), key.INSERT: N_("Insert"),
    key.HOME: N_("Home"), key.END: N_("End"), key.PAGEUP: N_("Page Up"), key.PAGEDOWN: N_("Page Down"),
    key.COMMA: N_("Comma"), key.PERIOD: N_("Full stop"),
    key.LSHIFT: N_("Left Shift"), key.RSHIFT: N_("Right Shift"), key.LCTRL: N_("Left Ctrl"),
    key.RCTRL: N_("Right Ctrl"), key.LALT: N_("Left Alt"), key.RALT: N_("Right Alt"),
    key.LMETA: N_("Left Meta"), key.RMETA: N_("Right Meta"),
    key.LWINDOWS: N_("Left Windows"), key.RWINDOWS: N_("Right Windows"),
    key.LCOMMAND: N_("Left Command"), key.RCOMMAND: N_("Right Command"),
    key.LOPTION: N_("Left Option"), key.ROPTION: N_("Right Option"),
    key.CAPSLOCK: N_("Caps Lock"), key.NUMLOCK: N_("Num Lock"), key.SCROLLLOCK: N_("Scroll Lock"),
    key.PAUSE: N_("Pause"), key.BREAK: N_("Break"), key.PRINT: N_("Print Screen"), key.SYSREQ: N_("SysRq"),
    key.MENU: N_("Menu"), key.HELP: N_("Help"), key.FIND: N_("Find"), key.UNDO: N_("Undo"), key.REDO: N_("Redo"),
    key.CANCEL: N_("Cancel"), key.CLEAR: N_("Clear"), key.SELECT: N_("Select"), key.EXECUTE: N_("Execute"),
    key.BEGIN: N_("Begin"), key.LINEFEED: N_("Line Feed"), key.SCRIPTSWITCH: N_("Mode Switch"),
}
# fmt: on


def key_label(name: str) -> str:
    """From the name under which it is stored."""
    if name.startswith(KEYPAD):
        rest = name.removeprefix(KEYPAD).replace("_", "")
        return _("Keypad {key}").format(key=SIGNS.get(rest) or key_label(rest))
    symbol = key_symbol(name) or 0
    if symbol in NAMES:
        return _(NAMES[symbol])
    return chr(symbol).upper() if key.SPACE < symbol <= key.ASCIITILDE else name


def fire_label(device: Device, settings: Settings) -> str:
    """The button that launches and works the mainspring, to stand in a sentence."""
    if device is Device.KEYBOARD:
        return key_label(settings.keys[Action.FIRE])
    return _("the left button") if device is Device.MOUSE else "A"
