"""The usual kinds of screen: a page, which has the window to itself, and a dialog, which stands over another."""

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

DEAF_SECONDS = 0.7  # for which a sudden dialog ignores input, as the player may still be tapping fire
ROW_HEIGHT = 40
TITLE_HEIGHT = 98
LINE_HEIGHT = 28
DIALOG_WIDTH = 500
DIALOG_TEXT_WIDTH = DIALOG_WIDTH - 60
MENU_WIDTH = 540
NOTE_LINES = 4
OVERLAY_TOP = 130
SHEEN = rgb(14, 20, 44)
PAGE_X = 420  # the middle of a menu page, to the left so that the tower stays in view
PAGE = STAGE.inset(20)


def paint_frame(canvas: Canvas, box: Box, title: str) -> None:
    """Paint an ornamented panel with a title."""
    panel(canvas, box)
    x = box.centre_x
    y = box.centre_y
    side = min(box.width, box.height) - 50
    canvas.sprite("glow", x, y, light(SHEEN), (box.width - 30, box.height - 30))
    canvas.sprite("ui/watermark", x, y, light(GOLD, 0.035), (side, side))
    canvas.text(title, box.centre_x, box.y + 45, 32, GOLD, "centre", bold=True, room=box.width - 60)
    canvas.sprite("ui/flourish", box.centre_x, box.y + 80)


def paint_paragraph(canvas: Canvas, box: Box, text: str, size: int = 16, tint: Tint = DIM) -> None:
    """Paint centred, wrapped text. The arguments are in the order that `Canvas.still` needs."""
    canvas.paragraph(text, box, size, tint)


class Framed(Screen):
    """A screen that is a titled panel, usually with a menu. It keeps the music of the screen that opened it."""

    def __init__(self, app: App, title: str, box: Box) -> None:
        super().__init__(app)
        self.title = title
        self.box = box
        self.menu: Menu | None = None
        self.deaf_seconds = 0.0  # how much longer it ignores input

    @property
    def music(self) -> Track | None:
        return self.beneath.music

    def back(self) -> None:
        """Leave this screen. Esc, a right click and the Back button all come here."""
        self.app.pop()

    def handle(self, message: Message) -> bool:
        """Go back if the message asks for that, and otherwise pass it to the menu."""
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
        """Give the screen a menu whose only item is Back, at the foot of the panel."""
        row = Box.around(self.box.centre_x, self.box.bottom - 42, 240, ROW_HEIGHT)
        self.menu = Menu(self.app.sound, [Item(_("Back"), self.back)], row)


class MenuPage(Framed):
    """A page that is one menu, with a note on the selected row beneath it."""

    def __init__(self, app: App, title: str, items: list[Item], box: Box | None = None) -> None:
        """Without a `box`, the page is as tall as its items need."""
        height = TITLE_HEIGHT + len(items) * ROW_HEIGHT + 122
        box = box or Box.around(PAGE_X, STAGE.centre_y, MENU_WIDTH + 60, height)
        super().__init__(app, title, box)
        self.menu = Menu(app.sound, items, Box(box.x + 30, box.y + TITLE_HEIGHT, box.width - 60, ROW_HEIGHT))

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        if self.menu:
            note = Box(self.box.x + 30, self.box.bottom - 112, self.box.width - 60, NOTE_LINES * 23)
            canvas.still(note, paint_paragraph, self.menu.note)


class Overlaid(Framed):
    """A panel that shows the screen beneath it as a still, dimmed picture."""

    def __init__(self, app: App, title: str, width: float, height: float) -> None:
        # High up, so that the ball and the paddle can be seen before play goes on.
        super().__init__(app, title, Box(STAGE.centre_x - width / 2, OVERLAY_TOP, width, height))

    @property
    def behind(self) -> Stacked:
        """The screen to show behind this one: the nearest beneath it that is not itself overlaid."""
        return self.beneath.behind if isinstance(self.beneath, Overlaid) else self.beneath

    @property
    def scene(self) -> str | None:
        return self.behind.scene

    def draw(self, canvas: Canvas, alpha: float) -> None:
        canvas.still(canvas.bounds, self._paint_behind)
        super().draw(canvas, alpha)

    def _paint_behind(self, canvas: Canvas, box: Box) -> None:
        """Paint the screen behind, and dim it."""
        if not isinstance(self.behind, MenuPage):  # its rows would read as more of the dialog's own
            self.behind.draw(canvas, 1.0)
        canvas.rectangle(box, faded(NIGHT, 0.45))


class Dialog(Overlaid):
    """A small panel with a text and a menu, over the screen that opened it. It is as tall as they need."""

    def __init__(self, app: App, title: str, text: str, items: list[Item]) -> None:
        self.text = text
        lines = len(app.canvas.wrapped(text, 20, DIALOG_TEXT_WIDTH)) if text else 0
        self._text_height = lines * LINE_HEIGHT
        gap = 14 if text else 0
        menu_top = TITLE_HEIGHT + self._text_height + gap
        super().__init__(app, title, DIALOG_WIDTH, menu_top + len(items) * ROW_HEIGHT + 30)
        self.menu = Menu(app.sound, items, Box(self.box.x + 40, self.box.y + menu_top, DIALOG_WIDTH - 80, ROW_HEIGHT))

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        if self.text:
            box = Box(self.box.x + 30, self.box.y + TITLE_HEIGHT, DIALOG_TEXT_WIDTH, self._text_height)
            canvas.still(box, paint_paragraph, self.text, 20)


def opens(app: App, screen: Callable[[App], Screen]) -> Callable[[], None]:
    """Return a menu item's action that makes a screen and shows it over the current one."""
    return lambda: app.push(screen(app))
