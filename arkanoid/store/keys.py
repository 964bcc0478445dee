"""The names under which keys are stored. They are pyglet's, which only the ui may import."""

import string

from arkanoid.language import _
from arkanoid.packs.text import nearest, quoted

_WORDS = """
BACKSPACE TAB LINEFEED CLEAR ENTER PAUSE SCROLLLOCK SYSREQ ESCAPE HOME LEFT UP RIGHT DOWN PAGEUP PAGEDOWN END BEGIN
DELETE SELECT PRINT EXECUTE INSERT UNDO REDO MENU FIND CANCEL HELP BREAK SCRIPTSWITCH NUMLOCK LSHIFT RSHIFT LCTRL RCTRL
CAPSLOCK LMETA RMETA LALT RALT LWINDOWS RWINDOWS LCOMMAND RCOMMAND LOPTION ROPTION SPACE EXCLAMATION DOUBLEQUOTE POUND
DOLLAR PERCENT AMPERSAND APOSTROPHE PARENLEFT PARENRIGHT ASTERISK PLUS COMMA MINUS PERIOD SLASH COLON SEMICOLON LESS
EQUAL GREATER QUESTION AT BRACKETLEFT BACKSLASH BRACKETRIGHT ASCIICIRCUM UNDERSCORE QUOTELEFT BRACELEFT BAR BRACERIGHT
ASCIITILDE
"""
_NUMBER_PAD = """
SPACE TAB ENTER F1 F2 F3 F4 HOME LEFT UP RIGHT DOWN PAGE_UP PAGE_DOWN END BEGIN INSERT DELETE EQUAL MULTIPLY ADD
SEPARATOR SUBTRACT DECIMAL DIVIDE 0 1 2 3 4 5 6 7 8 9
"""
NAMES = {
    *_WORDS.split(),
    *string.ascii_uppercase,
    *(f"_{digit}" for digit in string.digits),
    *(f"F{number}" for number in range(1, 25)),
    *(f"NUM_{name}" for name in _NUMBER_PAD.split()),
}
ALIASES = {
    "RETURN": "ENTER",
    "MODESWITCH": "SCRIPTSWITCH",
    "FUNCTION": "F21",
    "NUM_PRIOR": "NUM_PAGE_UP",
    "NUM_NEXT": "NUM_PAGE_DOWN",
    "HASH": "POUND",
    "GRAVE": "QUOTELEFT",
} | {digit: f"_{digit}" for digit in string.digits}
RESERVED = ("ESCAPE", "F3", "F4", "F5", "F11")


def checked_key(action: str, key: object) -> str:
    """A key's one name. Raises ValueError with the cause if the action cannot have it."""
    if not isinstance(key, str):
        raise ValueError(_('{action} must be the name of a key in quotes, such as "SPACE"').format(action=action))
    name = key.strip().upper()
    name = ALIASES.get(name, name)
    if name not in NAMES:
        guess = nearest(name, NAMES)
        cause = _("unknown key {key} (did you mean '{guess}'?)") if guess else _("unknown key {key}")
        raise ValueError(cause.format(key=quoted(name), guess=guess))
    if name in RESERVED and (action, name) != ("pause", "ESCAPE"):
        raise ValueError(
            _("{name} has a use of its own, and cannot be the key for {action}").format(name=name, action=action)
        )
    return name
