"""The page that tells which upgrades of a run from an older release have been replaced, and by what."""

from collections.abc import Callable

from arkanoid.game.kinds.upgrades import RETIRED
from arkanoid.game.modes import Run
from arkanoid.language import _
from arkanoid.ui.board.upgrades.icons import colour_of, draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import TEXT
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import PAGE, ROW_HEIGHT, Framed, paint_paragraph
from arkanoid.ui.words import upgrades

INTRODUCTION = Box(140, 114, 1000, 52)
FIRST_ROW = Box(140, 172, 1000, 57)
ROWS = 8
BUTTON = Box.around(PAGE.centre_x, PAGE.bottom - 42, 240, ROW_HEIGHT)


class Replaced(Framed):
    """This page lists a run's `replaced` upgrades, a few at a time. When all have been seen, it calls `then`."""

    def __init__(self, app: App, run: Run, then: Callable[[], None]) -> None:
        super().__init__(app, _("Some upgrades have changed"), PAGE)
        self._run = run
        self._then = then
        self.menu = Menu(app.sound, [Item(_("Next"), self.back)], BUTTON)

    def back(self) -> None:
        """Go on to the next few upgrades, or else to the run."""
        del self._run.replaced[:ROWS]
        if not self._run.replaced:
            self.app.pop()
            self._then()

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        introduction = _(
            "An older version of the game saved this run. Some upgrades are replaced, and others have new names.\n"
            "If you now have too many of one upgrade, you get medals for the extra ones."
        )
        canvas.still(INTRODUCTION, paint_paragraph, introduction, 18)
        for index, key in enumerate(self._run.replaced[:ROWS]):
            times = self._run.build.count(RETIRED[key])
            canvas.still(FIRST_ROW._replace(y=FIRST_ROW.y + index * FIRST_ROW.height), _paint_row, key, times)


def _paint_row(canvas: Canvas, box: Box, retired_key: str, times: int) -> None:
    new = RETIRED[retired_key]
    # Translators: both are names of upgrades.
    title = _("{new} replaces {old}").format(new=upgrades.name_of(new), old=_(upgrades.RETIRED_NAMES[retired_key]))
    draw_upgrade(canvas, new, box.x + 26, box.centre_y, 48)
    canvas.text(title, box.x + 62, box.y + 17, 20, colour_of(new), bold=True, room=box.width - 62)
    canvas.text(upgrades.sentence_for(new, times), box.x + 62, box.y + 41, 16, TEXT, room=box.width - 62)
