"""The title screen, which is the first menu, over the town at midnight."""

import math

from pyglet.window import mouse

from arkanoid import __version__
from arkanoid.language import _
from arkanoid.packs.library import shown_name
from arkanoid.store.saves.folder import ListedSave
from arkanoid.ui.board.town import LOGO, draw_hero, paint_logo
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, FIELD, GOLD, TEXT, plate
from arkanoid.ui.help.screen import Help
from arkanoid.ui.input.messages import Command, Message, Pressed
from arkanoid.ui.levels.menu import Levels
from arkanoid.ui.options import Options
from arkanoid.ui.play.mode_row import TitleEntry, mode_rows
from arkanoid.ui.play.saved_games import details, resume, resume_latest, title_of
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import opens
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.start.demo import Demo

FIRST_ROW = Box.around(LOGO.centre_x, 262, 310, 46)
ARROW_WIDTH = 40
CAPTION = Box.around(LOGO.centre_x, 640, 440, 64)
VERSION = Box(1100, 688, 164, 24)
IDLE_SECONDS = 45.0  # After this long without input, the game plays itself in place of the menu.


class Title(Screen):
    """This is the title screen. If there are saved games, Continue comes first, and Left and Right choose one."""

    def __init__(self, app: App, demo: Demo) -> None:
        super().__init__(app)
        self._demo = demo
        self.menu = Menu(app.sound, [], FIRST_ROW)
        self._saves: list[ListedSave] = []
        self._save_index = 0  # of the one that Continue takes
        self._time = 0.0
        self._idle_seconds = 0.0

    @property
    def scene(self) -> str:
        return self._demo.board.scene if self._is_idle else "title"

    @property
    def _is_idle(self) -> bool:
        return self._idle_seconds > IDLE_SECONDS

    def on_show_view(self) -> None:
        """List the saved games afresh. The menu goes back to its first item if one is new, or its items changed."""
        app = self.app
        self._idle_seconds = 0.0
        if self._demo.pack is not app.pack:
            self._demo = Demo(app.pack, app.settings)
        known = {entry.saved.order for entry in self._saves}
        self._saves = _saves_in_order(app)
        self._save_index = 0
        just_saved = bool(self._saves) and self._saves[0].saved.order not in known
        items = self._items()
        if just_saved or len(items) != len(self.menu.items):
            self.menu.index = 0
        self.menu.items = items

    def _items(self) -> list[Item]:
        app = self.app
        items = []
        if self._saves:
            items.append(Item(_("Continue"), self._continue, adjust=self._change_save))
        for row in mode_rows(app):
            if isinstance(row.menu, TitleEntry):
                note = _(row.menu.note) if row.menu.note else ""
                items.append(Item(_(row.menu.label), opens(app, row.menu.page), note=note))
        return [
            *items,
            Item(_("Levels"), opens(app, Levels)),
            Item(_("Options"), opens(app, Options)),
            Item(_("Help"), opens(app, Help)),
            Item(_("Quit"), app.quit),
        ]

    def handle(self, message: Message) -> bool:
        was_idle = self._is_idle
        self._idle_seconds = 0.0
        if was_idle:  # The press that brings the menu back chooses nothing.
            return True
        if message is Command.BACK:
            self.menu.index = len(self.menu.items) - 1
        match message:
            case Pressed(x, y, mouse.LEFT) if arrow := self._arrow_at(x, y):
                self.menu.handle(arrow)
            case _:
                self.menu.handle(message)
        return False

    def on_update(self, delta_time: float) -> None:
        self._time += delta_time
        if self._is_idle:
            self._demo.update(delta_time, self.app.settings)

    def on_real_time(self, seconds: float) -> None:
        self._idle_seconds += seconds
        self.menu.update(seconds)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        if self._is_idle:
            self._demo.draw(canvas, alpha)
            canvas.text(_("Press any key"), FIELD.centre_x, FIELD.y + 586, 20, TEXT, "centre")
            return
        canvas.still(LOGO, paint_logo)
        self.menu.draw(canvas)
        if self._shows_arrows:
            canvas.still(self.menu.row(0), _paint_arrows)
        canvas.still(CAPTION, _paint_caption, *self._caption())
        canvas.still(VERSION, _paint_version)
        draw_hero(canvas, self._time, glad=False)

    def _caption(self) -> tuple[str, str]:
        """Return the two lines under the menu: on the saved game or item that is pointed at, or else on the pack."""
        if self._saves and self.menu.index == 0:
            saved = self._saves[self._save_index].saved
            return title_of(saved), " \N{MIDDLE DOT} ".join(details(self.app, saved))
        if self.menu.note:
            return self.menu.items[self.menu.index].label, self.menu.note
        return shown_name(self.app.pack), _progress_in_pack(self.app)

    @property
    def _shows_arrows(self) -> bool:
        """Return whether Continue is pointed at, and has several saved games to choose from."""
        return len(self._saves) > 1 and self.menu.index == 0

    def _arrow_at(self, x: float, y: float) -> Command | None:
        """Return the command of the arrow beside Continue that is under a point, if one is."""
        row = self.menu.row(0)
        if not (self._shows_arrows and row.contains(x, y)):
            return None
        if x < row.x + ARROW_WIDTH:
            return Command.LEFT
        return Command.RIGHT if x > row.right - ARROW_WIDTH else None

    def _change_save(self, by: int) -> None:
        self._save_index = (self._save_index + by) % len(self._saves)

    def _continue(self) -> None:
        """Resume the saved game that the player chose, or else whichever is the newest by now."""
        if self._save_index:
            resume_latest(self.app, self._saves[self._save_index])
            return
        self.on_show_view()  # Another copy of the game may have saved since.
        if self._saves:
            resume(self.app, self._saves[0])


def _saves_in_order(app: App) -> list[ListedSave]:
    """Return all saved games, the newest first, but with those of packs other than the chosen one last."""
    of_chosen_pack = {entry.saved.game for entry in app.store.saved_games(app.pack)}

    def is_of_other_pack(entry: ListedSave) -> bool:
        return entry.saved.pack is not None and entry.saved.game not in of_chosen_pack

    return sorted(app.store.saved_games(), key=is_of_other_pack)


def _progress_in_pack(app: App) -> str:
    """Return how far the chosen pack has been played, and its best score."""
    best = app.store.best_score(app.pack)
    if best > app.store.best_score(app.pack, assisted=False):
        line = _("Round {reached} of {rounds} reached · Best score {score:,} (assisted)")
    else:
        line = _("Round {reached} of {rounds} reached · Best score {score:,}")
    return line.format(reached=app.store.reached(app.pack), rounds=len(app.pack.levels), score=best)


def _paint_arrows(canvas: Canvas, row: Box) -> None:
    canvas.sprite("ui/arrow", row.x + ARROW_WIDTH / 2, row.centre_y, GOLD, angle=math.pi)
    canvas.sprite("ui/arrow", row.right - ARROW_WIDTH / 2, row.centre_y, GOLD)


def _paint_caption(canvas: Canvas, box: Box, heading: str, detail: str) -> None:
    plate(canvas, box)
    canvas.text(heading, box.centre_x, box.y + 21, 20, TEXT, "centre", bold=True, room=box.width - 24)
    canvas.text(detail, box.centre_x, box.y + 45, 16, DIM, "centre", room=box.width - 24)


def _paint_version(canvas: Canvas, box: Box) -> None:
    canvas.text(_("Version {number}").format(number=__version__), box.right, box.centre_y, 16, DIM, "right")
