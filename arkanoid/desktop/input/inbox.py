"""Collects one frame's input as messages that mean the same on every system."""

from collections.abc import Callable

from arkanoid.desktop.input.keys import OTHER, US_SYMBOLS
from arkanoid.desktop.input.messages import RUB_OUT, ButtonDown, ButtonUp, Interrupted, Moved, Report, Scrolled, Typed


class Inbox:
    """The messages that the game has yet to take, and the keys that are down.

    A key is known by its place on the keyboard. It goes down once, however often it repeats. It comes up with the
    symbol that it went down with, whatever has happened to Shift or the layout meanwhile.
    """

    def __init__(self) -> None:
        self.messages: list[Report] = []
        # This turns a pixel, counted from the window's top left, into the point that mouse messages carry.
        self.place: Callable[[float, float], tuple[float, float]] = lambda x, y: (x, y)
        self.held: dict[int, int] = {}  # the symbol of each key that is down, by its place
        self.ignored: set[int] = set()  # the places of keys that were down before the window had the focus
        self.layout_symbols: dict[int, int] = {}  # the symbol that is on a key, by the one that a US keyboard has there
        self.key_caps: dict[int, str] = {}  # what is printed on a key that does not bear its symbol, by the symbol
        self.focused = True  # whether the player's input is meant for this window
        self._typing = True  # This is False while the text that comes belongs to an ignored key.
        self._unreported_scroll = 0.0

    def take(self) -> list[Report]:
        """Return the messages, and empty the inbox."""
        taken = self.messages
        self.messages = []
        return taken

    def put(self, message: Report) -> None:
        self.messages.append(message)

    def key_down(self, place: int, symbol: int, modifiers: int, us_character: str = "") -> None:
        """Report a press, unless the key is only repeating or was down before the window had the focus."""
        self._typing = place not in self.ignored
        if self._typing and place not in self.held:
            self.held[place] = symbol
            us_symbol = _us_symbol(symbol, us_character)
            self.layout_symbols[us_symbol] = symbol
            self.put(ButtonDown(symbol, modifiers, place=us_symbol))

    def key_up(self, place: int) -> None:
        """Report a release, if the key's press was reported."""
        self._typing = True
        self.ignored.discard(place)
        if place in self.held:
            self.put(ButtonUp(self.held.pop(place)))

    def release_keys(self) -> None:
        for place in list(self.held):
            self.key_up(place)

    def typed(self, text: str) -> None:
        """Report the text that the latest `key_down` types, or that an input method gives."""
        if self._typing:
            self.messages += [Typed(character) for character in text if character.isprintable() or character == RUB_OUT]

    def moved(self, x: float, y: float, dx: float) -> None:
        """Report that the pointer is at a pixel, after the hand has moved `dx` pixels to the right."""
        new_x, new_y = self.place(x, y)
        old_x, _ = self.place(x - dx, y)
        self.put(Moved(new_x, new_y, new_x - old_x))

    def scrolled(self, up: float) -> None:
        """Report a step of the wheel. A trackpad gives fractions of a step, which add up until it turns back."""
        has_turned_back = up * self._unreported_scroll < 0
        if has_turned_back:
            self._unreported_scroll = 0.0
        self._unreported_scroll += up
        if steps := int(round(self._unreported_scroll, 6)):
            self._unreported_scroll -= steps
            self.put(Scrolled(1 if steps < 0 else -1))

    def interrupted(self) -> None:
        """Report that the player has left the window. Keys come up now, as their releases will go elsewhere."""
        self.release_keys()
        self.put(Interrupted())


def _us_symbol(symbol: int, us_character: str) -> int:
    """Return the symbol for a key's place. A key that US keyboards lack must not pass for one that they have."""
    if us_character >= " ":
        return ord(us_character)
    return OTHER + symbol if symbol in US_SYMBOLS else symbol
