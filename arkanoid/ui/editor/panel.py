"""The editor's menu: a row of tabs, the rows of the page that is open, and those that every page has."""

from collections.abc import Callable, Mapping
from enum import Enum

from pyglet.window import mouse

from arkanoid.language import N_, NP_, _
from arkanoid.motion import clamp
from arkanoid.ui.gfx import theme
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.input.messages import Message, Pressed
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.sound import Sound

PANEL = Box(966, 6, 308, 708)
FIRST_ROW = Box(986, 28, 268, 28)
TAB_GAP = 6
FOOTER_TOP = 442
TABS_NOTE = N_("Keys 1 to 4 open these pages, and so do the shoulders. Tab or Start goes between menu and level.")


class Page(Enum):
    # Translators: four tabs, with room for about 9 letters each.
    LEVEL = N_("Level")
    EDIT = NP_("tab of the editor", "Edit")
    MOTION = N_("Motion")
    PACK = N_("Pack")


class Panel(Menu):
    def __init__(self, sound: Sound, pages: Mapping[Page, Callable[[], list[Item]]], footer: list[Item]) -> None:
        super().__init__(sound, [], FIRST_ROW, size=16)
        self.page = Page.LEVEL
        self._pages, self._footer = pages, footer
        self._tabs = Item("", adjust=self.turn, note=_(TABS_NOTE))
        self.refresh()

    def refresh(self) -> None:
        """The rows depend on the level and the selection. The same one stays chosen if it is still there."""
        old, self.items = self.items, [self._tabs, *self._pages[self.page](), *self._footer]
        labels = [item.label for item in self.items]
        if old and labels != [item.label for item in old]:
            label = old[self.index].label
            self.index = labels.index(label) if label in labels else 1

    def open(self, page: Page) -> None:
        self.page, self.index = page, 0
        self.refresh()

    def turn(self, by: int) -> None:
        pages = list(Page)
        self.open(pages[(pages.index(self.page) + by) % len(pages)])

    def row(self, index: float) -> Box:
        first = len(self.items) - len(self._footer)
        row, gap = super().row(index), FOOTER_TOP - super().row(first).y - TAB_GAP
        return row._replace(y=row.y + TAB_GAP * min(index, 1) + gap * clamp(index - first + 1, 0, 1))

    def handle(self, message: Message) -> None:
        match message:
            case Pressed(x, y, mouse.LEFT) if FIRST_ROW.contains(x, y):
                self.open(list(Page)[int((x - FIRST_ROW.x) / FIRST_ROW.width * len(Page))])
            case _:
                super().handle(message)

    def draw(self, canvas: Canvas, focused: bool = True) -> None:
        canvas.still(PANEL, theme.panel)
        super().draw(canvas, focused)
        canvas.still(FIRST_ROW, _paint_tabs, self.page)
        for y in (FIRST_ROW.bottom + 2, FOOTER_TOP - 2, self.row(len(self.items)).y + 2):
            canvas.still(FIRST_ROW._replace(y=y, height=1), _paint_rule)


def ctrl(letter: str) -> str:
    return _("Ctrl+{key}").format(key=letter)


def command(label: str, action: Callable[[], object], keys: str = "", note: str = "") -> Item:
    """A row that does something, with its shortcut."""
    return Item(label, action, lambda: keys, note=note)


def switch(on: bool) -> str:
    return _("On") if on else _("Off")


def _paint_tabs(canvas: Canvas, row: Box, chosen: Page) -> None:
    width = row.width / len(Page)
    for n, page in enumerate(Page):
        x, tint = row.x + (n + 0.5) * width, theme.GOLD if page is chosen else theme.DIM
        length = canvas.text(_(page.value), x, row.centre_y - 1, 16, tint, "centre", bold=True, room=width - 2)
        if page is chosen:
            canvas.rectangle(Box.around(x, row.bottom - 3, length, 2), theme.GOLD)


def _paint_rule(canvas: Canvas, box: Box) -> None:
    canvas.rectangle(box, faded(theme.BRASS, 0.3))
