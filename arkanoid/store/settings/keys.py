"""The names under which keys and buttons are stored.

Keys have pyglet's names. They are listed here because this layer may not import pyglet.
"""

import re
import string
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from arkanoid.language import _
from arkanoid.packs.format.errors import closest_word, describe_unknown_word, quoted

OTHER = "OTHER_"  # goes before a name, for a key whose name belongs to another key of the layout
_WORDS = """
BACKSPACE TAB LINEFEED CLEAR ENTER PAUSE SCROLLLOCK SYSREQ ESCAPE HOME LEFT UP RIGHT DOWN PAGEUP PAGEDOWN END BEGIN
DELETE SELECT PRINT EXECUTE INSERT UNDO REDO MENU FIND CANCEL HELP BREAK SCRIPTSWITCH NUMLOCK LSHIFT RSHIFT LCTRL RCTRL
CAPSLOCK LMETA RMETA LALT RALT LWINDOWS RWINDOWS LCOMMAND RCOMMAND LOPTION ROPTION SPACE
"""
_SIGNS = """
EXCLAMATION DOUBLEQUOTE POUND DOLLAR PERCENT AMPERSAND APOSTROPHE PARENLEFT PARENRIGHT ASTERISK PLUS COMMA MINUS PERIOD
SLASH COLON SEMICOLON LESS EQUAL GREATER QUESTION AT BRACKETLEFT BACKSLASH BRACKETRIGHT ASCIICIRCUM UNDERSCORE QUOTELEFT
BRACELEFT BAR BRACERIGHT ASCIITILDE
"""
_NUMBER_PAD = """
SPACE TAB ENTER F1 F2 F3 F4 HOME LEFT UP RIGHT DOWN PAGE_UP PAGE_DOWN END BEGIN INSERT DELETE EQUAL MULTIPLY ADD
SEPARATOR SUBTRACT DECIMAL DIVIDE 0 1 2 3 4 5 6 7 8 9
"""
_CHARACTERS = {*_SIGNS.split(), *string.ascii_uppercase, *(f"_{digit}" for digit in string.digits)}
OTHER_NAMES = {OTHER + name for name in _CHARACTERS}
NAMES = {
    *_WORDS.split(),
    *_CHARACTERS,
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
_MOUSE = ("LEFT", "MIDDLE", "RIGHT", "MOUSE4", "MOUSE5")
_PAD = (
    *("A", "B", "X", "Y", "LEFT_SHOULDER", "RIGHT_SHOULDER", "LEFT_TRIGGER", "RIGHT_TRIGGER", "BACK", "START"),
    *("LEFT_STICK", "RIGHT_STICK", "DPAD_LEFT", "DPAD_RIGHT", "DPAD_UP", "DPAD_DOWN"),
)
_PAD_ALIASES = {"LB": "LEFT_SHOULDER", "RB": "RIGHT_SHOULDER", "LT": "LEFT_TRIGGER", "RT": "RIGHT_TRIGGER"}


@dataclass(frozen=True, eq=False)
class Names:
    """The names of the buttons of one kind of device."""

    known: Collection[str]
    aliases: Mapping[str, str]  # other spellings that people may type
    spare: Sequence[str]  # offered to an action that has lost its button; there are more than there are actions

    def checked(self, setting: str, typed: object, example: str) -> str:
        """Return the stored name for a button as a person typed it. Raises ValueError with the cause if it has none."""
        if not isinstance(typed, str):
            cause = _('{action} must be the name of a key or button in quotes, such as "{example}"')
            raise ValueError(cause.format(action=setting, example=example))
        name = re.sub(r"(?<=\w)[- ](?=\w)", "_", typed.strip().upper())
        name = self.aliases.get(name, name)
        if name in self.known:
            return name
        if self is not KEY_NAMES:
            # Translators: a button of a mouse or a gamepad.
            raise ValueError(describe_unknown_word(_("unknown button {word}"), name, self.known))
        guess = closest_word(name, self.known)
        # Translators: a key of the keyboard.
        cause = _("unknown key {key} (did you mean '{guess}'?)") if guess else _("unknown key {key}")
        raise ValueError(cause.format(key=quoted(name), guess=guess))


KEY_NAMES = Names(NAMES | OTHER_NAMES, ALIASES, (*(f"F{number}" for number in range(1, 13)), *string.ascii_uppercase))
MOUSE_NAMES = Names(_MOUSE, {}, _MOUSE)
PAD_NAMES = Names(_PAD, {name.replace("_", ""): name for name in _PAD} | _PAD_ALIASES | {"SELECT": "BACK"}, _PAD)
