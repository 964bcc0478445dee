"""This is the editor's menu. It has a row of tabs, the rows of the open page, and a footer that every page shares."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import TypeVar

from pyglet.window import mouse

from arkanoid.language import N_, NP_, _
from arkanoid.motion import clamp
from arkanoid.ui.editor import hints
from arkanoid.ui.gfx import theme
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.input.messages import Message, Pressed
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu

PANEL_AREA = Box(966, 6, 308, 708)
TABS_ROW = Box(986, 28, 268, 28)
GAP_BELOW_TABS = 6
FOOTER_TOP = 442

Choice = TypeVar("Choice")


class Page(Enum):
    """These are the menu's pages. Each value is the untranslated label of a tab."""

    # Translators: four tabs, with room for about 9 letters each.
    LEVEL = N_("Level")
    EDIT = NP_("tab of the editor", "Edit")
    MOTION = N_("Motion")
    PACK = N_("Pack")


class Panel(Menu):
    """The panel is a menu whose first row switches between pages. Each page is a function that returns its rows."""

    def __init__(self, app: App, pages: Mapping[Page, Callable[[], list[Item]]], footer: list[Item]) -> None:
        super().__init__(app.sound, [], TABS_ROW, size=16)
        self.page = Page.LEVEL
        self._pages = pages
        self._footer = footer
        self._tabs = Item("", adjust=self.cycle_page, note=lambda: hints.PAGES.text(app))
        self.refresh()

    def refresh(self) -> None:
        """Make the rows again, as they depend on the level and the selection. The chosen row stays chosen if it can."""
        old_labels = [item.label for item in self.items]
        self.items = [self._tabs, *self._pages[self.page](), *self._footer]
        labels = [item.label for item in self.items]
        if old_labels and labels != old_labels:
            chosen = old_labels[self.index]
            self.index = labels.index(chosen) if chosen in labels else 1  # Row 1 is the first below the tabs.

    def open(self, page: Page) -> None:
        self.page = page
        self.index = 0
        self.refresh()

    def cycle_page(self, steps: int) -> None:
        self.open(cycle_choice(list(Page), self.page, steps))

    def row(self, index: float) -> Box:
        """Return the box of a row. The footer has a fixed place, however long the page is.

        The index is fractional while the highlight glides, and so the gaps are crossed gradually too.
        """
        first_footer_index = len(self.items) - len(self._footer)
        gap_above_footer = FOOTER_TOP - super().row(first_footer_index).y - GAP_BELOW_TABS
        past_tabs = min(index, 1)
        into_footer = clamp(index - first_footer_index + 1, 0, 1)
        box = super().row(index)
        return box._replace(y=box.y + GAP_BELOW_TABS * past_tabs + gap_above_footer * into_footer)

    def handle(self, message: Message) -> None:
        match message:
            case Pressed(x, y, mouse.LEFT) if TABS_ROW.contains(x, y):
                tab = int((x - TABS_ROW.x) / TABS_ROW.width * len(Page))
                self.open(list(Page)[tab])
            case _:
                super().handle(message)

    def draw(self, canvas: Canvas, focused: bool = True) -> None:
        canvas.still(PANEL_AREA, theme.panel)
        super().draw(canvas, focused)
        canvas.still(TABS_ROW, _paint_tabs, self.page)
        footer_bottom = self.row(len(self.items)).y
        for y in (TABS_ROW.bottom + 2, FOOTER_TOP - 2, footer_bottom + 2):
            canvas.still(TABS_ROW._replace(y=y, height=1), _paint_divider)


def command_row(label: str, action: Callable[[], object], shortcut: str = "", note: str = "") -> Item:
    """Return a row that does something when it is chosen, and shows its shortcut on the right."""
    return Item(label, action, lambda: shortcut, note=note)


def ctrl_label(letter: str) -> str:
    return _("Ctrl+{key}").format(key=letter)


def on_off_label(is_on: bool) -> str:
    return _("On") if is_on else _("Off")


def cycle_choice(choices: Sequence[Choice], chosen: Choice, steps: int) -> Choice:
    """Return the choice that is some steps after the chosen one, wrapping round at the ends."""
    return choices[(choices.index(chosen) + steps) % len(choices)]


def _paint_tabs(canvas: Canvas, row: Box, open_page: Page) -> None:
    """Paint the labels of the pages side by side, and underline that of the open one."""
    width = row.width / len(Page)
    for index, page in enumerate(Page):
        x = row.x + (index + 0.5) * width
        tint = theme.GOLD if page is open_page else theme.DIM
        text_width = canvas.text(_(page.value), x, row.centre_y - 1, 16, tint, "centre", bold=True, room=width - 2)
        if page is open_page:
            canvas.rectangle(Box.around(x, row.bottom - 3, text_width, 2), theme.GOLD)


def _paint_divider(canvas: Canvas, box: Box) -> None:
    canvas.rectangle(box, faded(theme.BRASS, 0.3))
