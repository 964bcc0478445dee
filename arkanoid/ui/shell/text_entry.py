"""Entering a name: by typing, or letter by letter with a mouse or a gamepad."""

from collections.abc import Callable
from enum import Enum

from pyglet.window import key, mouse

from arkanoid.language import N_, NP_, _
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box
from arkanoid.ui.gfx.theme import DIM, GOLD, INK, TEXT, plate
from arkanoid.ui.input.messages import RUB_OUT, ButtonDown, Command, Message, Moved, Pad, Pressed, Typed
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import Overlaid, paint_paragraph
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.sound.cues import Interface


class Special(Enum):
    """The keys that bear a word."""

    SPACE = NP_("on-screen keyboard", "Space")
    ERASE = NP_("on-screen keyboard", "Erase")
    DONE = N_("Done")
    BACK = N_("Back")
    PASTE = N_("Paste")


LETTERS = ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ.-!?", "0123456789")
TYPES = {Special.SPACE: " ", Special.ERASE: RUB_OUT}
CHOSEN_KEY = (0.72, 0.18, 0.26, 1.0)
KEYBOARD_WIDTH, KEY_HEIGHT = 500, 44
VISIBLE_CHARACTERS = 30


class TextEntry(Overlaid):
    """`keep` gets the text however the screen is left, so that closing the window loses no name or score."""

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
        self.prompt, self._longest, self._keep, self._then = prompt, longest, keep, then
        self.prompt_tint = DIM
        self._untouched = True  # the first letter typed replaces the text offered
        self._row, self._column = len(self.rows) - 1, len(self.rows[-1]) - 1

    @property
    def shown(self) -> str:
        return self.text

    def done(self) -> None:
        self.app.sound.play(Interface.MENU_SELECT)
        self.back()

    def back(self) -> None:
        self.shut_down()
        if self._then:
            self.app.swap(self._then())
        else:
            self.app.pop()

    def shut_down(self) -> None:
        self._keep(self.text.strip())

    def handle(self, message: Message) -> bool:
        match message:
            case _ if self.deaf_seconds > 0:
                pass
            case Typed(text):
                self.write(text)
            case ButtonDown(key.SPACE):
                return True
            case ButtonDown(button) if not isinstance(button, int) and self._rubs_out(message):
                self.write(RUB_OUT)
                return True
            case Command.PAUSE:
                self.done()
            case Command.LEFT | Command.RIGHT:
                self._column = (self._column + (1 if message is Command.RIGHT else -1)) % len(self.rows[self._row])
            case Command.UP | Command.DOWN:
                across = (self._column + 0.5) / len(self.rows[self._row])
                self._row = (self._row + (1 if message is Command.DOWN else -1)) % len(self.rows)
                self._column = int(across * len(self.rows[self._row]))
            case Moved(x, y):
                self._point(x, y)
            case Pressed(x, y, mouse.LEFT) if self._point(x, y):
                self.press(self.rows[self._row][self._column])
            case Command.ACCEPT:
                self.press(self.rows[self._row][self._column])
            case _:
                super().handle(message)
        if isinstance(message, Typed):
            self._row, self._column = len(self.rows) - 1, len(self.rows[-1]) - 1  # so that Enter finishes
        return False

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        x, y = self.box.x + 40, self.box.y
        canvas.still(Box(x, y + 96, KEYBOARD_WIDTH, 28), paint_paragraph, self.prompt, 20, self.prompt_tint)
        canvas.still(Box(x, y + 132, KEYBOARD_WIDTH, 56), _paint_text, self.shown, self._untouched)
        canvas.still(Box(x, y + 206, KEYBOARD_WIDTH, KEY_HEIGHT * len(self.rows)), self._paint_keys)
        chosen = self._key_box(self._row, self._column)
        canvas.still(chosen, _paint_key, self.rows[self._row][self._column], True)

    def _rubs_out(self, press: ButtonDown) -> bool:
        """A gamepad's way back does, and its X unless that chooses."""
        command = self.app.input.command(press)
        return command is Command.BACK or (press.button == Pad.X and not command)

    def _paint_keys(self, canvas: Canvas, area: Box) -> None:
        for row, labels in enumerate(self.rows):
            for column, label in enumerate(labels):
                _paint_key(canvas, self._key_box(row, column), label, False)

    def _key_box(self, row: int, column: int) -> Box:
        width = KEYBOARD_WIDTH / len(self.rows[row])
        return Box(self.box.x + 40 + column * width, self.box.y + 206 + row * KEY_HEIGHT, width, KEY_HEIGHT).inset(2)

    def _point(self, x: float, y: float) -> bool:
        for row, labels in enumerate(self.rows):
            for column in range(len(labels)):
                if self._key_box(row, column).contains(x, y):
                    self._row, self._column = row, column
                    return True
        return False

    def press(self, label: str | Special) -> None:
        if label is Special.DONE:
            self.done()
        elif label is Special.BACK:
            self.back()
        else:
            self.write(TYPES[label] if isinstance(label, Special) else label)

    def write(self, text: str) -> None:
        if text == " " and (self._untouched or not self.text):
            return  # most likely the fire key
        kept = self.text if text == RUB_OUT or not self._untouched else ""
        self.text = kept[:-1] if text == RUB_OUT else (kept + text)[: self._longest]
        self._untouched = False
        self.app.sound.play(Interface.MENU_MOVE)


def _paint_key(canvas: Canvas, box: Box, label: str | Special, chosen: bool) -> None:
    canvas.stretched("ui/keycap", canvas.snapped(box), CHOSEN_KEY if chosen else WHITE, 8)
    words = _(label.value) if isinstance(label, Special) else label
    canvas.text(words, box.centre_x, box.centre_y, 20, TEXT if chosen else INK, "centre", bold=True, room=box.width - 8)


def _paint_text(canvas: Canvas, box: Box, text: str, untouched: bool) -> None:
    plate(canvas, box)
    shown = text if len(text) <= VISIBLE_CHARACTERS else "…" + text[-VISIBLE_CHARACTERS:]
    tint = GOLD if untouched else TEXT
    width = canvas.text(shown, box.centre_x, box.centre_y, 24, tint, "centre", bold=True, room=box.width - 24)
    canvas.rectangle(Box(box.centre_x + width / 2 + 3, box.y + 14, 2, box.height - 28), GOLD)
