"""The stack of screens.

Arcade shows one view at a time. A stack gives each dialog a way back to the screen that opened it.
"""

from contextlib import ExitStack
from itertools import pairwise

import arcade

from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.input.buttons import Press, types
from arkanoid.ui.input.messages import Message
from arkanoid.ui.sound.cues import Track


class Stacked(arcade.View):
    """A view that can be on the stack, with all that the app asks of it beyond Arcade's events.

    Only the top one is updated and told about input.
    """

    captures_mouse = False  # whether the pointer is hidden and held in the window, to steer a paddle
    rests = False  # whether the music stops, and the picture too while there is no input
    holds_work = False  # whether closing it without asking would lose the player's work
    takes_keys = False  # whether it needs the keys for text or tools, whatever the player has bound them to
    takes_text = False  # whether text is typed on it, so that the system's input method should be on
    beneath: "Stacked"  # the screen under it, which is set when it is put on the stack

    @property
    def music(self) -> Track | None:
        """The track to play while it is on top, or None for silence."""
        return Track.TITLE

    @property
    def scene(self) -> str | None:
        """The name of the picture behind it, or None for bare panelling."""
        return "title"

    def claims(self, press: Press) -> bool:
        """Return whether the screen needs this key for itself.

        A claimed key works no shortcut, and gives only the menu command that it has by default.
        """
        return self.takes_keys and types(press)

    def handle(self, message: Message) -> bool:
        """Act on a message. Return True for a button press that must not come again as a menu command."""
        return False

    def on_real_time(self, seconds: float) -> None:
        """Advance what must not depend on the loop policy, such as menus. This follows each reading of input."""

    def draw(self, canvas: Canvas, alpha: float) -> None:
        """Draw this screen without its scenery. A dialog calls this too, to show the screen behind itself."""

    def presented(self, now: float, work: float) -> None:
        """Note that a frame reached the display at `now`, after `work` seconds of the computer's time."""

    def reword(self) -> None:
        """Replace any translated text that the screen keeps, because the language has changed.

        Only a screen that can lie beneath the options needs this.
        """

    def interrupt(self) -> None:
        """Pause if need be, because the player has looked away or time has jumped."""

    def shut_down(self) -> None:
        """Save whatever would be lost, because the program is ending."""


class Stack:
    """The open screens, with the top one last. Each method is one change, however many it closes and opens."""

    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self.screens: list[Stacked] = []

    @property
    def screen(self) -> Stacked:
        """The top screen, which is the one that is showing."""
        return self.screens[-1]

    def push(self, screen: Stacked) -> None:
        self._show([*self.screens, screen])

    def pop(self) -> None:
        self.close(self.screen)

    def swap(self, screen: Stacked) -> None:
        """Replace the top screen."""
        self._show([*self.screens[:-1], screen])

    def close(self, screen: Stacked) -> None:
        """Close a screen and every screen above it. Closing the bottom one ends the program."""
        if remaining := self.screens[: self.screens.index(screen)]:
            self._show(remaining)
        else:
            # A blank screen takes its place, so that `shut_down` does not make the closed one save again.
            self._show([Stacked(self._window)])
            self.quit()

    def return_to(self, screen: Stacked, *above: Stacked) -> None:
        """Close every screen above `screen`, and open the screens `above` in their place."""
        self._show([*self.screens[: self.screens.index(screen) + 1], *above])

    def go_home(self, *above: Stacked) -> None:
        """Return to the bottom screen, which is usually the title, and open the screens `above` over it."""
        self.return_to(self.screens[0], *above)

    def quit(self) -> None:
        """End the program, as the window's close button does."""
        self._window.dispatch_event("on_close")

    def shut_down(self) -> None:
        """Let each screen save what it holds, the top one first. One that fails does not stop the others."""
        with ExitStack() as closing:
            for screen in self.screens:
                closing.callback(screen.shut_down)
            self.screens = []

    def _show(self, screens: list[Stacked]) -> None:
        """Make these the open screens, link each to the one beneath it, and show the top one."""
        self.screens = screens
        for beneath, screen in pairwise(screens):
            screen.beneath = beneath
        self._window.show_view(self.screen)
