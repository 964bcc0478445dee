"""A page, which has the window to itself, and a dialog, which stands over the screen that it stopped."""

from collections.abc import Callable

from pyglet.window import mouse

from arkanoid.language import _
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, Tint, faded, light, rgb
from arkanoid.ui.gfx.theme import DIM, GOLD, NIGHT, panel
from arkanoid.ui.input.messages import Command, Message, Pressed
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.shell.stack import Stacked
from arkanoid.ui.sound.cues import Interface, Track

DEAF_SECONDS = 0.7  # a player who is still tapping fire must not answer a question unread
ROW_HEIGHT = 40
TITLE_HEIGHT = 98
LINE_HEIGHT = 28
DIALOG_WIDTH = 500
DIALOG_TEXT_WIDTH = DIALOG_WIDTH - 60
MENU_WIDTH = 540
NOTE_LINES = 4
OVERLAY_TOP = 130
SHEEN = rgb(14, 20, 44)
PAGE_X = 420  # of a menu's middle, which leaves the tower in view
PAGE = STAGE.inset(20)


def paint_frame(canvas: Canvas, box: Box, title: str) -> None:
    panel(canvas, box)
    x, y, side = box.centre_x, box.centre_y, min(box.width, box.height) - 50
    canvas.sprite("glow", x, y, light(SHEEN), (box.width - 30, box.height - 30))
    canvas.sprite("ui/watermark", x, y, light(GOLD, 0.035), (side, side))
    canvas.text(title, box.centre_x, box.y + 45, 32, GOLD, "centre", bold=True, room=box.width - 60)
    canvas.sprite("ui/flourish", box.centre_x, box.y + 80)


def paint_paragraph(canvas: Canvas, box: Box, text: str, size: int = 16, tint: Tint = DIM) -> None:
    canvas.paragraph(text, box, size, tint)


class Framed(Screen):
    """A titled panel, usually with a menu. It keeps the music of the screen that opened it."""

    def __init__(self, app: App, title: str, box: Box) -> None:
        super().__init__(app)
        self.title, self.box = title, box
        self.menu: Menu | None = None
        self.deaf_seconds = 0.0  # for which it ignores input

    @property
    def music(self) -> Track | None:
        return self.beneath.music

    def back(self) -> None:
        self.app.pop()

    def handle(self, message: Message) -> bool:
        match message:
            case _ if self.deaf_seconds > 0:
                pass
            case Command.BACK | Pressed(button=mouse.RIGHT):
                self.app.sound.play(Interface.MENU_BACK)
                self.back()
            case _ if self.menu:
                self.menu.handle(message)
        return False

    def on_real_time(self, seconds: float) -> None:
        self.deaf_seconds -= seconds
        if self.menu:
            self.menu.update(seconds)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        canvas.still(self.box, paint_frame, self.title)
        if self.menu:
            self.menu.draw(canvas)

    def add_back_button(self) -> None:
        row = Box.around(self.box.centre_x, self.box.bottom - 42, 240, ROW_HEIGHT)
        self.menu = Menu(self.app.sound, [Item(_("Back"), self.back)], row)


class MenuPage(Framed):
    """A menu, with a note on the chosen row beneath it."""

    def __init__(self, app: App, title: str, items: list[Item]) -> None:
        height = TITLE_HEIGHT + len(items) * ROW_HEIGHT + 122
        super().__init__(app, title, Box.around(PAGE_X, STAGE.centre_y, MENU_WIDTH + 60, height))
        self.menu = Menu(app.sound, items, Box(self.box.x + 30, self.box.y + TITLE_HEIGHT, MENU_WIDTH, ROW_HEIGHT))

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        if self.menu:
            note = Box(self.box.x + 30, self.box.bottom - 112, MENU_WIDTH, NOTE_LINES * 23)
            canvas.still(note, paint_paragraph, self.menu.note)


class Overlaid(Framed):
    """Shows the screen that it stopped, dimmed, behind itself."""

    def __init__(self, app: App, title: str, width: float, height: float) -> None:
        # High up, so that the ball and the paddle can be seen before play goes on.
        super().__init__(app, title, Box(STAGE.centre_x - width / 2, OVERLAY_TOP, width, height))

    @property
    def behind(self) -> Stacked:
        return self.beneath.behind if isinstance(self.beneath, Overlaid) else self.beneath

    @property
    def scene(self) -> str | None:
        return self.behind.scene

    def draw(self, canvas: Canvas, alpha: float) -> None:
        canvas.still(canvas.bounds, self._paint_behind)
        super().draw(canvas, alpha)

    def _paint_behind(self, canvas: Canvas, box: Box) -> None:
        if not isinstance(self.behind, MenuPage):  # its rows would read as more of the dialog's own
            self.behind.draw(canvas, 1.0)
        canvas.rectangle(box, faded(NIGHT, 0.45))


class Dialog(Overlaid):
    def __init__(self, app: App, title: str, text: str, items: list[Item]) -> None:
        self.text = text
        lines = len(app.canvas.wrapped(text, 20, DIALOG_TEXT_WIDTH)) if text else 0
        self._text_height = lines * LINE_HEIGHT
        top = TITLE_HEIGHT + self._text_height + 14 * bool(text)
        super().__init__(app, title, DIALOG_WIDTH, top + len(items) * ROW_HEIGHT + 30)
        self.menu = Menu(app.sound, items, Box(self.box.x + 40, self.box.y + top, DIALOG_WIDTH - 80, ROW_HEIGHT))

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        if self.text:
            box = Box(self.box.x + 30, self.box.y + TITLE_HEIGHT, DIALOG_TEXT_WIDTH, self._text_height)
            canvas.still(box, paint_paragraph, self.text, 20)


def opens(app: App, screen: Callable[[App], Screen]) -> Callable[[], None]:
    return lambda: app.push(screen(app))
