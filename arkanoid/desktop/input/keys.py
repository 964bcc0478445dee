"""Which key a press is, on any layout."""

from collections.abc import Collection
from typing import NamedTuple

from pyglet.window import key

# What each place bears on a US keyboard, by the scan codes that Windows and Linux share.
_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./", 57: " "}
US_CHARACTERS = {first + n: character for first, row in _ROWS.items() for n, character in enumerate(row)}
US_SYMBOLS = frozenset(map(ord, US_CHARACTERS.values()))
EXTRA_SCAN_CODE = 86  # of the key beside the left Shift, which US keyboards lack
MODIFIERS = frozenset(
    getattr(key, side + name)
    for side in "LR"
    for name in ("SHIFT", "CTRL", "ALT", "META", "WINDOWS", "COMMAND", "OPTION")
) | {key.CAPSLOCK}
OTHER = 1 << 24  # This is added to the symbol of a key when another key of the layout has a better claim to it.
DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"


class Key(NamedTuple):
    """A key as the present layout has it."""

    symbol: int  # pyglet's number for the key, which another key may share
    character: str  # what it types without Shift, if anything
    us_character: str  # what a US keyboard has in its place, if anything

    @property
    def types_its_symbol(self) -> bool:
        return self.character.lower() == _character_of(self.symbol)

    @property
    def claim_to_symbol(self) -> int:
        """The key's rank among keys that share a symbol. The character counts for more than the place."""
        if self.types_its_symbol:
            return 2
        has_no_place = not self.us_character  # an on-screen keyboard or Wine may make up a place
        return 1 if has_no_place or self.us_character == _character_of(self.symbol) else 0


def symbol_for(character: str, us_character: str, place: int) -> int:
    """Return a key's symbol: that of its character if this is ASCII, or else of the US character in its place."""
    for candidate in (character, us_character):
        if len(candidate) == 1 and " " <= candidate <= "~":
            return ord(candidate.lower())  # pyglet's symbols for these are their codes
    return key.user_key(place)


def is_character(symbol: int) -> bool:
    """Return whether a symbol stands for a printable ASCII character."""
    return key.SPACE <= symbol <= key.ASCIITILDE


def own_symbol(pressed: Key, layout: Collection[Key]) -> int:
    """Return a symbol that tells this key from the rest of the layout.

    The German ß is in the place of the US minus, and another German key bears the minus. So ß is the other minus.
    """
    rivals = (
        rival for rival in layout if rival.symbol == pressed.symbol and rival.us_character != pressed.us_character
    )
    if any(rival.claim_to_symbol > pressed.claim_to_symbol for rival in rivals):
        return OTHER + pressed.symbol
    return pressed.symbol


def key_caps(layout: Collection[Key]) -> dict[int, str]:
    """Return what is printed on each key that does not bear its symbol, by its own symbol.

    Keyboards for other scripts have the US characters printed on them as well, so those serve.
    """
    if not any(each.types_its_symbol and each.character.isalpha() for each in layout):
        return {}
    shown = [each for each in layout if each.character.strip() and each.character.isprintable()]
    caps = {own_symbol(each, layout): _capital(each.character) for each in shown if not each.types_its_symbol}
    if DOTLESS_I in caps.values():  # Turkish has a capital for each kind of i
        caps = {symbol: cap.replace(DOTLESS_I, "I") for symbol, cap in caps.items()}
        caps[key.I] = "İ"
    return caps


def _capital(character: str) -> str:
    """Return the capital letter, unless that would look like another key, as SS would for ß."""
    return character.upper() if character.upper().lower() == character else character


def _character_of(symbol: int) -> str | None:
    return chr(symbol) if is_character(symbol) else None
