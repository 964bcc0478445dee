"""Arcade shows one view at a time. A stack of them gives each dialog a way back to the screen that opened it."""

from contextlib import ExitStack
from itertools import pairwise

import arcade

from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.input.buttons import Press, types
from arkanoid.ui.input.messages import Message
from arkanoid.ui.sound.cues import Track


class Stacked(arcade.View):
    """What is asked of a screen beyond Arcade's events. Only the topmost one is updated and told about input."""

    captures_mouse = False
    rests = False  # whether the music stops, and the picture too while there is no input
    holds_work = False  # whether leaving it unasked would lose something
    takes_keys = False  # for text or for tools, whatever the player has bound them to
    takes_text = False  # in any language, and so from the player's input method too
    beneath: "Stacked"  # once it has been put over another

    @property
    def music(self) -> Track | None:
        return Track.TITLE

    @property
    def scene(self) -> str | None:
        """The picture behind it, or none for bare panelling."""
        return "title"

    def claims(self, press: Press) -> bool:
        """Whether a key is the screen's own, and so no shortcut, and no more than its usual command."""
        return self.takes_keys and types(press)

    def handle(self, message: Message) -> bool:
        """Answer true to a button to keep it from coming again as a command."""
        return False

    def on_real_time(self, seconds: float) -> None:
        """After each reading of input, for what must not depend on the loop policy: menus and long tasks."""

    def draw(self, canvas: Canvas, alpha: float) -> None:
        """Describe this screen alone, for `on_draw` or for a dialog that shows it behind itself."""

    def presented(self, now: float, work: float) -> None:
        """A frame has reached the display, after `work` seconds of the computer's time."""

    def reword(self) -> None:
        """The language has changed: replace whatever words it keeps. Only a screen beneath the options need do so."""

    def interrupt(self) -> None:
        """The player has looked away, or time has jumped."""

    def shut_down(self) -> None:
        """The program is ending: keep whatever would be lost."""


class Stack:
    """Each method is one move, however many screens it closes and opens."""

    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self.screens: list[Stacked] = []

    @property
    def screen(self) -> Stacked:
        return self.screens[-1]

    def push(self, screen: Stacked) -> None:
        self._show([*self.screens, screen])

    def pop(self) -> None:
        self.close(self.screen)

    def swap(self, screen: Stacked) -> None:
        self._show([*self.screens[:-1], screen])

    def close(self, screen: Stacked) -> None:
        """With every screen above it. Closing the first one ends the program."""
        if left := self.screens[: self.screens.index(screen)]:
            self._show(left)
        else:
            self._show([Stacked(self._window)])  # it has had its say, and must not save again on the way out
            self.quit()

    def return_to(self, screen: Stacked, *above: Stacked) -> None:
        self._show([*self.screens[: self.screens.index(screen) + 1], *above])

    def go_home(self, *above: Stacked) -> None:
        self.return_to(self.screens[0], *above)

    def quit(self) -> None:
        self._window.dispatch_event("on_close")

    def shut_down(self) -> None:
        """Let each screen keep what it holds, the topmost first, even if another fails to."""
        with ExitStack() as closing:
            for screen in self.screens:
                closing.callback(screen.shut_down)
            self.screens = []

    def _show(self, screens: list[Stacked]) -> None:
        self.screens = screens
        for beneath, screen in pairwise(screens):
            screen.beneath = beneath
        self._window.show_view(self.screen)
