"""Collects one frame's input as messages, with the promises that no system keeps by itself."""

from collections.abc import Callable

from arkanoid.desktop.input.keys import OTHER, US_SYMBOLS
from arkanoid.desktop.input.messages import RUB_OUT, ButtonDown, ButtonUp, Interrupted, Moved, Report, Scrolled, Typed


class Inbox:
    """A key is known by its place. It goes down once however it repeats, and comes up with the symbol that it went
    down with, whatever has happened to Shift or the layout meanwhile."""

    def __init__(self) -> None:
        self.messages: list[Report] = []
        self.place: Callable[[float, float], tuple[float, float]] = lambda x, y: (x, y)  # of a pixel, from top left
        self.held: dict[int, int] = {}  # symbols, by place
        self.ignored: set[int] = set()  # the places of keys that were down before the window had the focus
        self.layout_symbols: dict[int, int] = {}  # the symbol that is on a key, by the one that a US keyboard has there
        self.key_caps: dict[int, str] = {}  # what is printed on a key that does not bear its symbol, by the symbol
        self.focused = True  # whether the player's input is meant for this window
        self._typing = True
        self._scroll = 0.0

    def take(self) -> list[Report]:
        taken, self.messages = self.messages, []
        return taken

    def put(self, message: Report) -> None:
        self.messages.append(message)

    def key_down(self, place: int, symbol: int, modifiers: int, us_character: str = "") -> None:
        self._typing = place not in self.ignored
        if self._typing and place not in self.held:
            self.held[place] = symbol
            us_symbol = _us_symbol(symbol, us_character)
            self.layout_symbols[us_symbol] = symbol
            self.put(ButtonDown(symbol, modifiers, place=us_symbol))

    def key_up(self, place: int) -> None:
        self._typing = True
        self.ignored.discard(place)
        if place in self.held:
            self.put(ButtonUp(self.held.pop(place)))

    def release_keys(self) -> None:
        for place in list(self.held):
            self.key_up(place)

    def typed(self, text: str) -> None:
        """What the latest `key_down` types, or an input method gives."""
        if self._typing:
            self.messages += [Typed(character) for character in text if character.isprintable() or character == RUB_OUT]

    def moved(self, x: float, y: float, dx: float) -> None:
        place = self.place(x, y)
        self.put(Moved(*place, place[0] - self.place(x - dx, y)[0]))

    def scrolled(self, up: float) -> None:
        """A trackpad or a fine wheel gives fractions of a step, which add up until it turns back."""
        self._scroll = up + (self._scroll if up * self._scroll >= 0 else 0.0)
        if steps := int(round(self._scroll, 6)):
            self._scroll -= steps
            self.put(Scrolled(1 if steps < 0 else -1))

    def interrupted(self) -> None:
        """The releases will go to another window, so they are given now."""
        self.release_keys()
        self.put(Interrupted())


def _us_symbol(symbol: int, us_character: str) -> int:
    """Return the symbol for a key's place. A key that US keyboards lack must not pass for one that they have."""
    if us_character >= " ":
        return ord(us_character)
    return OTHER + symbol if symbol in US_SYMBOLS else symbol
