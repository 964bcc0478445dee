"""Entering a friend's code: typed, pasted, or key by key."""

from collections.abc import Callable
from contextlib import suppress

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
LONGEST = 2 * codes.LENGTH  # a character too many is shown and refused, not dropped


class CodeEntry(TextEntry):
    takes_text = False  # a code has only Latin letters and digits
    rows = (
        *(tuple(codes.ALPHABET[start : start + COLUMNS]) for start in range(0, len(codes.ALPHABET), COLUMNS)),
        (Special.BACK, Special.PASTE, Special.ERASE, Special.DONE),
    )

    def __init__(self, app: App, begin: Callable[[Code], None]) -> None:
        super().__init__(
            app, _("Enter a code"), _("Six characters, from the end of a run"), "", LONGEST, lambda _: None
        )
        self._begin, self._advice = begin, self.prompt

    @property
    def shown(self) -> str:
        return codes.grouped(self.text) if len(self.text) > codes.LENGTH // 2 else self.text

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
        if label is Special.PASTE:
            self.text = ""
            with suppress(UnicodeError):  # pyglet takes its owner's word that it is text
                self.handle(Typed(self.app.window.get_clipboard_text()))
        else:
            super().press(label)

    def write(self, text: str) -> None:
        self.prompt, self.prompt_tint = self._advice, DIM
        super().write(text if text == RUB_OUT else codes.tidied(text))

    def done(self) -> None:
        try:
            code = Code.read(self.text)
        except WrongCode as error:
            self.prompt, self.prompt_tint = str(error), DANGER
            self.app.sound.play(Interface.MENU_REFUSE)
        else:
            self.app.sound.play(Interface.MENU_SELECT)
            self._begin(code)
