"""The first menu, over the town at midnight."""

import math

from pyglet.window import mouse

from arkanoid import __version__
from arkanoid.language import _
from arkanoid.packs.library import shown_name
from arkanoid.store.saves.folder import ListedSave
from arkanoid.ui.board.demo import Demo
from arkanoid.ui.board.town import LOGO, draw_hero, paint_logo
from arkanoid.ui.campaign.menu import NewGame
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DIM, FIELD, GOLD, TEXT, plate
from arkanoid.ui.help.screen import Help
from arkanoid.ui.input.messages import Command, Message, Pressed
from arkanoid.ui.levels.menu import Levels
from arkanoid.ui.options import Options
from arkanoid.ui.play.saved_games import details, resume, resume_latest, title_of
from arkanoid.ui.runs.menu import RunMenu
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item, Menu
from arkanoid.ui.shell.pages import opens
from arkanoid.ui.shell.screen import Screen

FIRST_ROW = Box.around(LOGO.centre_x, 262, 310, 46)
ARROW_WIDTH = 40
CARD = Box.around(LOGO.centre_x, 640, 440, 64)
IDLE_SECONDS = 45.0  # without input, and the game shows itself


class Title(Screen):
    def __init__(self, app: App, demo: Demo) -> None:
        super().__init__(app)
        self._demo = demo
        self.menu = Menu(app.sound, [], FIRST_ROW)
        self._saves: list[ListedSave] = []
        self._shown = 0  # the one that Continue takes
        self._shown_seconds = self._idle_seconds = 0.0

    @property
    def scene(self) -> str:
        return self._demo.board.scene if self._idle else "title"

    @property
    def _idle(self) -> bool:
        return self._idle_seconds > IDLE_SECONDS

    def on_show_view(self) -> None:
        app, self._idle_seconds = self.app, 0.0
        if self._demo.pack is not app.pack:
            self._demo = Demo(app.pack, app.settings)
        known = {entry.saved.order for entry in self._saves}
        self._saves, self._shown = _saves_in_order(app), 0
        just_saved = bool(self._saves) and self._saves[0].saved.order not in known
        items = [
            *([Item(_("Continue"), self._continue, adjust=self._turn)] if self._saves else []),
            Item(_("New game"), opens(app, NewGame)),
            # Translators: a noun: twelve generated rounds with upgrades between them.
            Item(_("Run"), opens(app, RunMenu), note=_("Twelve new boards, with an upgrade after each")),
            Item(_("Levels"), opens(app, Levels)),
            Item(_("Options"), opens(app, Options)),
            Item(_("Help"), opens(app, Help)),
            Item(_("Quit"), app.quit),
        ]
        if just_saved or len(items) != len(self.menu.items):
            self.menu.index = 0
        self.menu.items = items

    def handle(self, message: Message) -> bool:
        was_idle, self._idle_seconds = self._idle, 0.0
        if was_idle:  # the press that brings the menu back chooses nothing
            return True
        if message is Command.BACK:
            self.menu.index = len(self.menu.items) - 1
        match message:
            case Pressed(x, y, mouse.LEFT) if by := self._arrow_at(x, y):
                self.menu.handle(Command.RIGHT if by > 0 else Command.LEFT)
            case _:
                self.menu.handle(message)
        return False

    def on_update(self, delta_time: float) -> None:
        self._shown_seconds += delta_time
        if self._idle:
            self._demo.update(delta_time, self.app.settings)

    def on_real_time(self, seconds: float) -> None:
        self._idle_seconds += seconds
        self.menu.update(seconds)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        if self._idle:
            self._demo.draw(canvas, alpha)
            canvas.text(_("Press any key"), FIELD.centre_x, FIELD.y + 586, 20, TEXT, "centre")
            return
        pack, store = self.app.pack, self.app.store
        canvas.still(LOGO, paint_logo)
        self.menu.draw(canvas)
        if self._offers_choice:
            canvas.still(self.menu.row(0), _paint_arrows)
        if self._saves and self.menu.index == 0:
            saved = self._saves[self._shown].saved
            canvas.still(CARD, _paint_card, title_of(saved), " \N{MIDDLE DOT} ".join(details(saved)))
        elif self.menu.note:
            canvas.still(CARD, _paint_card, self.menu.items[self.menu.index].label, self.menu.note)
        else:
            reached, best = store.reached(pack), store.best_score(pack)
            standing = _("Reached {reached} / {rounds} · Best {score:,}")
            if best > store.best_score(pack, assisted=False):
                standing = _("Reached {reached} / {rounds} · {score:,} with help")
            canvas.still(
                CARD,
                _paint_card,
                shown_name(pack),
                standing.format(reached=reached, rounds=len(pack.levels), score=best),
            )
        canvas.still(Box(1100, 688, 164, 24), _paint_version)
        draw_hero(canvas, self._shown_seconds, glad=False)

    @property
    def _offers_choice(self) -> bool:
        return len(self._saves) > 1 and self.menu.index == 0

    def _arrow_at(self, x: float, y: float) -> int:
        row = self.menu.row(0)
        if not (self._offers_choice and row.contains(x, y)):
            return 0
        return (x > row.right - ARROW_WIDTH) - (x < row.x + ARROW_WIDTH)

    def _turn(self, by: int) -> None:
        self._shown = (self._shown + by) % len(self._saves)

    def _continue(self) -> None:
        if self._shown:
            resume_latest(self.app, self._saves[self._shown])
            return
        self.on_show_view()  # another copy of the game may have played on since
        if self._saves:
            resume(self.app, self._saves[0])


def _saves_in_order(app: App) -> list[ListedSave]:
    """The newest first, but those of other packs last."""
    near = {entry.saved.game for entry in app.store.saved_games(app.pack)}
    return sorted(app.store.saved_games(), key=lambda entry: bool(entry.saved.pack) and entry.saved.game not in near)


def _paint_arrows(canvas: Canvas, row: Box) -> None:
    canvas.sprite("ui/arrow", row.x + ARROW_WIDTH / 2, row.centre_y, GOLD, angle=math.pi)
    canvas.sprite("ui/arrow", row.right - ARROW_WIDTH / 2, row.centre_y, GOLD)


def _paint_card(canvas: Canvas, box: Box, name: str, standing: str) -> None:
    plate(canvas, box)
    canvas.text(name, box.centre_x, box.y + 21, 20, TEXT, "centre", bold=True, room=box.width - 24)
    canvas.text(standing, box.centre_x, box.y + 45, 16, DIM, "centre", room=box.width - 24)


def _paint_version(canvas: Canvas, box: Box) -> None:
    canvas.text(_("Version {number}").format(number=__version__), box.right, box.centre_y, 16, DIM, "right")
