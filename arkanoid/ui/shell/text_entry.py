"""The dialog for entering a name: by typing, or letter by letter with a mouse or a gamepad."""

from collections.abc import Callable
from enum import Enum

from pyglet.window import key, mouse

from arkanoid.language import N_, NP_, _
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Tint
from arkanoid.ui.gfx.text import Style, wrapped
from arkanoid.ui.gfx.theme import DIM, GOLD, INK, TEXT, plate
from arkanoid.ui.input.messages import RUB_OUT, ButtonDown, Command, Message, Moved, Pad, Pressed, Typed
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import Overlaid
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.sound.cues import Interface


class Special(Enum):
    """A key of the on-screen keyboard that is labelled with a word."""

    SPACE = NP_("on-screen keyboard", "Space")
    ERASE = NP_("on-screen keyboard", "Erase")
    # Translators: a button that accepts the typed text.
    DONE = N_("Done")
    BACK = N_("Back")
    PASTE = N_("Paste")


LETTERS = ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ.-!?", "0123456789")
TYPED_BY = {Special.SPACE: " ", Special.ERASE: RUB_OUT}
CHOSEN_KEY = (0.72, 0.18, 0.26, 1.0)
KEYBOARD_WIDTH = 500
KEY_HEIGHT = 44
VISIBLE_CHARACTERS = 30


class TextEntry(Overlaid):
    """A line of text with an on-screen keyboard under it.

    `keep` is given the text however the dialog is left, so that closing the window loses no name or score. `then` makes
    the screen that follows; without it the dialog just closes.
    """

    takes_keys = True
    takes_text = True
    rows: tuple[tuple[str | Special, ...], ...] = (*map(tuple, LETTERS), (Special.SPACE, Special.ERASE, Special.DONE))

    def __init__(
        self,
        app: App,
        title: str,
        prompt: str,
        text: str,
        longest: int,
        keep: Callable[[str], object],
        then: Callable[[], Screen] | None = None,
    ) -> None:
        super().__init__(app, title, KEYBOARD_WIDTH + 80, 452)
        self.text = text[:longest]
        self.prompt = prompt
        self._longest = longest
        self._keep = keep
        self._then = then
        self.prompt_tint = DIM
        self._is_suggestion = True  # whether the text is still the one offered, which the first letter replaces
        self._select_last_key()

    @property
    def shown(self) -> str:
        """The text as it is drawn, which a subclass may format."""
        return self.text

    @property
    def _selected_key(self) -> str | Special:
        return self.rows[self._row][self._column]

    def _select_last_key(self) -> None:
        """Select the key in the lower right corner, which is Done."""
        self._row: int = len(self.rows) - 1
        self._column: int = len(self.rows[-1]) - 1

    def _move_sideways(self, by: int) -> None:
        self._column = (self._column + by) % len(self.rows[self._row])

    def _move_to_row(self, by: int) -> None:
        """Select the key below (1) or above (-1). Rows differ in length, so it is found by its place across the row."""
        across = (self._column + 0.5) / len(self.rows[self._row])
        self._row = (self._row + by) % len(self.rows)
        self._column = int(across * len(self.rows[self._row]))

    def done(self) -> None:
        """Finish the entry, as the Done key does."""
        self.app.sound.play(Interface.MENU_SELECT)
        self.back()

    def back(self) -> None:
        """Hand over the text, and go on to the next screen."""
        self.shut_down()
        if self._then:
            self.app.swap(self._then())
        else:
            self.app.pop()

    def shut_down(self) -> None:
        self._keep(self.text.strip())

    def handle(self, message: Message) -> bool:
        """Take in typed text, or work the on-screen keyboard."""
        match message:
            case _ if self.deaf_seconds > 0:
                pass
            case Typed(text):
                self.write(text)
            case ButtonDown(key.SPACE):
                return True  # it types a space, and must not also press the selected key
            case ButtonDown(button) if not isinstance(button, int) and self._is_erase_button(message):
                self.write(RUB_OUT)
                return True
            case Command.PAUSE:
                self.done()
            case Command.LEFT | Command.RIGHT:
                self._move_sideways(1 if message is Command.RIGHT else -1)
            case Command.UP | Command.DOWN:
                self._move_to_row(1 if message is Command.DOWN else -1)
            case Moved(x, y):
                self._select_key_at(x, y)
            case Pressed(x, y, mouse.LEFT) if self._select_key_at(x, y):
                self.press(self._selected_key)
            case Command.ACCEPT:
                self.press(self._selected_key)
            case _:
                super().handle(message)
        if isinstance(message, Typed):
            self._select_last_key()  # so that Enter finishes
        return False

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        x, y = self.box.x + 40, self.box.y
        canvas.still(Box(x, y + 90, KEYBOARD_WIDTH, 42), _paint_prompt, self.prompt, self.prompt_tint)
        canvas.still(Box(x, y + 132, KEYBOARD_WIDTH, 56), _paint_text, self.shown, self._is_suggestion)
        canvas.still(Box(x, y + 206, KEYBOARD_WIDTH, KEY_HEIGHT * len(self.rows)), self._paint_keys)
        chosen = self._key_box(self._row, self._column)
        canvas.still(chosen, _paint_key, self._selected_key, True)

    def _is_erase_button(self, press: ButtonDown) -> bool:
        """Return whether a gamepad's button erases: the one that goes back does, and so does X if it is free."""
        command = self.app.input.command(press)
        return command is Command.BACK or (press.button == Pad.X and not command)

    def _paint_keys(self, canvas: Canvas, area: Box) -> None:
        for row, labels in enumerate(self.rows):
            for column, label in enumerate(labels):
                _paint_key(canvas, self._key_box(row, column), label, False)

    def _key_box(self, row: int, column: int) -> Box:
        width = KEYBOARD_WIDTH / len(self.rows[row])
        return Box(self.box.x + 40 + column * width, self.box.y + 206 + row * KEY_HEIGHT, width, KEY_HEIGHT).inset(2)

    def _select_key_at(self, x: float, y: float) -> bool:
        """Select the key under a point, and return whether there is one."""
        for row, labels in enumerate(self.rows):
            for column in range(len(labels)):
                if self._key_box(row, column).contains(x, y):
                    self._row, self._column = row, column
                    return True
        return False

    def press(self, label: str | Special) -> None:
        """Do what a key of the on-screen keyboard does."""
        if label is Special.DONE:
            self.done()
        elif label is Special.BACK:
            self.back()
        else:
            self.write(TYPED_BY[label] if isinstance(label, Special) else label)

    def write(self, text: str) -> None:
        """Add text at the end, or erase the last character if `text` is RUB_OUT."""
        if text == " " and (self._is_suggestion or not self.text):
            return  # a space at the start is most likely the player still pressing fire
        if text == RUB_OUT:
            self.text = self.text[:-1]
        elif self._is_suggestion:
            self.text = text[: self._longest]
        else:
            self.text = (self.text + text)[: self._longest]
        self._is_suggestion = False
        self.app.sound.play(Interface.MENU_MOVE)


def _paint_prompt(canvas: Canvas, box: Box, prompt: str, tint: Tint) -> None:
    """Paint the prompt on one line or, if it is long, on two smaller ones."""
    if len(wrapped(prompt, Style(18), box.width)) > 1:
        canvas.paragraph(prompt, box, 16, tint, leading=1.25)
    else:
        canvas.text(prompt, box.centre_x, box.centre_y, 20, tint, "centre", room=box.width)


def _paint_key(canvas: Canvas, box: Box, label: str | Special, chosen: bool) -> None:
    canvas.stretched("ui/keycap", canvas.snapped(box), CHOSEN_KEY if chosen else WHITE, 8)
    words = _(label.value) if isinstance(label, Special) else label
    canvas.text(words, box.centre_x, box.centre_y, 20, TEXT if chosen else INK, "centre", bold=True, room=box.width - 8)


def _paint_text(canvas: Canvas, box: Box, text: str, is_suggestion: bool) -> None:
    """Paint the text with a cursor after it. Of a long text only the end is shown."""
    plate(canvas, box)
    shown = text if len(text) <= VISIBLE_CHARACTERS else "…" + text[-VISIBLE_CHARACTERS:]
    tint = GOLD if is_suggestion else TEXT
    width = canvas.text(shown, box.centre_x, box.centre_y, 24, tint, "centre", bold=True, room=box.width - 24)
    canvas.rectangle(Box(box.centre_x + width / 2 + 3, box.y + 14, 2, box.height - 28), GOLD)
