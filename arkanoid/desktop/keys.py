"""Which key a press is, on any layout."""

from pyglet.window import key

# What each place bears on a US keyboard, by the scan codes that Windows and Linux share.
_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./", 57: " "}
US_CHARACTERS = {first + n: character for first, row in _ROWS.items() for n, character in enumerate(row)}
MODIFIERS = frozenset(
    getattr(key, side + name)
    for side in "LR"
    for name in ("SHIFT", "CTRL", "ALT", "META", "WINDOWS", "COMMAND", "OPTION")
) | {key.CAPSLOCK}


def symbol_for(character: str, us_character: str, place: int) -> int:
    """The character on the key if pyglet has a name for it, or else the one that a US keyboard has there."""
    for candidate in (character, us_character):
        if len(candidate) == 1 and " " <= candidate <= "~":
            return ord(candidate.lower())  # pyglet's symbols for these are their codes
    return key.user_key(place)
