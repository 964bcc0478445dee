"""The high scores screen. It turns through the pages of every mode whose row has a score layout."""

from functools import partial
from typing import Self

from arkanoid.game.modes import Campaign
from arkanoid.game.modes.match import Match
from arkanoid.game.modes.records import TableKey
from arkanoid.game.state.levels.level import Pack
from arkanoid.language import _, pgettext
from arkanoid.ui.board import assisted
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.multiplayer.choices import paddle_counts_to_list
from arkanoid.ui.play.mode_row import ModeRow, mode_rows
from arkanoid.ui.scores.pages import ScorePage, read_pages
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import PAGE, Framed

LAST_ROW = Box.around(PAGE.centre_x, 656, 800, 36)  # of the menu, which grows upwards from here
CONTENT = Box(66, 112, 1148, 0)  # Its height depends on the menu.
LEGEND_HEIGHT = 28


class HighScores(Framed):
    """This screen shows one page of high scores at a time. It opens at the page for a mode and a number of paddles."""

    def __init__(
        self,
        app: App,
        mode: type[Match] = Campaign,
        paddle_count: int = 1,
        pack: Pack | None = None,
        table: TableKey | None = None,
    ) -> None:
        """Without a `pack`, it takes the chosen one. If a page holds just that `table`, it opens there."""
        super().__init__(app, _("High scores"), PAGE)
        self._pack = pack or app.pack
        self._paddle_count = paddle_count
        self._table = table
        self._shows_assisted = True
        self._pages = self._read_pages()
        self._index = self._index_for(mode)
        self._has_assisted = any(page.has_assisted for page in self._pages)
        items = self._items()
        first_row = LAST_ROW._replace(y=LAST_ROW.y - LAST_ROW.height * (len(items) - 1))
        self.menu = Menu(app.sound, items, first_row, 22)
        self.menu.index = len(items) - 1
        bottom = first_row.y - (LEGEND_HEIGHT if self._has_assisted else 0)
        self._content = CONTENT._replace(height=bottom - CONTENT.y)

    @classmethod
    def after(cls, app: App, match: Match) -> Self:
        """Return the screen, open at the page that holds this match's score."""
        return cls(app, type(match), match.paddle_count, match.pack, match.table)

    @property
    def page(self) -> ScorePage:
        return self._pages[self._index]

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        self.page.draw(canvas, self._content)
        if self.page.has_assisted:
            assisted.draw_legend(canvas, PAGE.centre_x, self._content.bottom + LEGEND_HEIGHT / 2 - 2)

    def _items(self) -> list[Item]:
        # Translators: chooses which table of scores is shown.
        items = [Item(_("Table"), value=lambda: self.page.title, adjust=self._turn_page)]
        if self._has_assisted:
            items.append(Item(_("Assisted scores"), value=self._assisted_setting, adjust=self._toggle_assisted))
        items.append(Item(_("Back"), self.back))
        return items

    def _assisted_setting(self) -> str:
        return pgettext("scores", "Shown") if self._shows_assisted else pgettext("scores", "Hidden")

    def _turn_page(self, by: int) -> None:
        self._index = (self._index + by) % len(self._pages)

    def _toggle_assisted(self, by: int) -> None:
        """Show or hide assisted scores, and stay at the same page. If that has gone, go to the first of its mode."""
        self._shows_assisted = not self._shows_assisted
        before = self.page
        self._pages = self._read_pages()
        self._index = max(
            range(len(self._pages)),
            key=lambda index: (self._pages[index].title == before.title, self._pages[index].mode is before.mode),
        )

    def _read_pages(self) -> list[ScorePage]:
        """Return the pages of every mode, in the order of the table of modes."""
        pages = []
        for row in mode_rows(self.app):
            for paddle_count in paddle_counts_to_list(self._paddle_count, partial(self._has_scores, row)):
                pages += read_pages(self.app.store, row, self._pack, paddle_count, self._shows_assisted, self._table)
        return pages

    def _has_scores(self, row: ModeRow, paddle_count: int) -> bool:
        return any(page.scores for page in read_pages(self.app.store, row, self._pack, paddle_count, True))

    def _index_for(self, mode: type[Match]) -> int:
        """Return the page to open at: that of the table, or of the mode, or of its nearest parent that has one.

        Turns, for example, shares the campaign's page.
        """
        for index, page in enumerate(self._pages):
            if page.table and page.table == self._table and issubclass(mode, page.mode):
                return index
        for parent in mode.__mro__:
            for index, page in enumerate(self._pages):
                if page.mode is parent and page.paddle_count == self._paddle_count:
                    return index
        return 0
