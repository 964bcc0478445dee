"""The screen for entering a friend's code, which can be typed, pasted, or chosen character by character."""

from collections.abc import Callable

from pyglet.window import key

from arkanoid.game.modes import codes
from arkanoid.game.modes.codes import Code, WrongCode
from arkanoid.language import _
from arkanoid.ui.gfx.theme import DANGER, DIM
from arkanoid.ui.input.messages import RUB_OUT, ButtonDown, Message, Pad, Typed
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.text_entry import Special, TextEntry
from arkanoid.ui.sound.cues import Interface

COLUMNS = 8
LONGEST = 2 * codes.LENGTH  # so that a character too many is shown and refused, and not silently dropped


class CodeEntry(TextEntry):
    """This screen asks for a code until it gets a true one, and then calls `begin` with it."""

    takes_text = False  # A code has only Latin letters and digits, so it needs no input method.
    rows = (
        *(tuple(codes.ALPHABET[start : start + COLUMNS]) for start in range(0, len(codes.ALPHABET), COLUMNS)),
        (Special.BACK, Special.PASTE, Special.ERASE, Special.DONE),
    )

    def __init__(self, app: App, begin: Callable[[Code], None]) -> None:
        self._advice = _("A code has ten letters and digits.")
        super().__init__(app, _("Enter a code"), self._advice, "", LONGEST, lambda _text: None)
        self._begin = begin

    @property
    def shown(self) -> str:
        return codes.with_hyphen(self.text) if len(self.text) > codes.LENGTH // 2 else self.text

    def handle(self, message: Message) -> bool:
        match message:
            case ButtonDown(key.V, modifiers) if modifiers & (key.MOD_CTRL | key.MOD_COMMAND):
                self.press(Special.PASTE)
            case ButtonDown(key.INSERT, modifiers) if modifiers & key.MOD_SHIFT:
                self.press(Special.PASTE)
            case ButtonDown(Pad.B) if not self.text:
                self.back()
            case _:
                return super().handle(message)
        return True

    def press(self, label: str | Special) -> None:
        """Act on a key of the on-screen keyboard. Paste replaces the whole text."""
        if label is Special.PASTE:
            self.text = ""
            self.handle(Typed(self.app.window.system.pasted_text()))
        else:
            super().press(label)

    def write(self, text: str) -> None:
        """Add the characters that were meant, and take away any complaint about the last try."""
        self.prompt = self._advice
        self.prompt_tint = DIM
        super().write(text if text == RUB_OUT else codes.tidied(text))

    def done(self) -> None:
        """Begin the run, or say what is wrong with the code."""
        try:
            code = Code.read(self.text)
        except WrongCode as error:
            self.prompt = str(error)
            self.prompt_tint = DANGER
            self.app.sound.play(Interface.MENU_REFUSE)
        else:
            self.app.sound.play(Interface.MENU_SELECT)
            self._begin(code)
