"""The first menu, over a game that plays itself."""

from arkanoid import __version__
from arkanoid.store.saves import Listed
from arkanoid.ui.app import App
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, Tint
from arkanoid.ui.menu import Item, Menu
from arkanoid.ui.messages import Command, Message
from arkanoid.ui.screen import Screen
from arkanoid.ui.screens.base import opens
from arkanoid.ui.screens.browser import Browser, choose_what_to_edit
from arkanoid.ui.screens.help import Help
from arkanoid.ui.screens.new_game import NewGame, Practice
from arkanoid.ui.screens.options import Options
from arkanoid.ui.screens.saved_games import SavedGames, details, resume
from arkanoid.ui.screens.scores import HighScores
from arkanoid.ui.theme import DIM, GOLD, TEXT, caption, panel
from arkanoid.ui.view.demo import Demo

FIRST_ROW = Box.around(STAGE.centre_x, 296, 300, 39)


def draw_logo(canvas: Canvas) -> None:
    canvas.picture("logo", Box.around(STAGE.centre_x, 190, 640, 150))


class Title(Screen):
    def __init__(self, app: App, demo: Demo) -> None:
        super().__init__(app)
        self._demo = demo
        self.menu = Menu(app.sound, [], FIRST_ROW)
        self._next: Listed | None = None

    @property
    def zone(self) -> int:
        return self._demo.board.match.world.round.zone

    def enter(self) -> None:
        app = self.app
        if self._demo.pack is not app.pack:
            self._demo = Demo(app.pack, app.settings)
        saves = app.store.saved_games()
        self._next = next(iter(app.store.saved_games(app.pack) or saves), None)
        items = [
            *([Item("Continue", self._continue)] if saves else []),
            Item("New game", opens(app, NewGame)),
            *([Item("Saved games", opens(app, SavedGames))] if len(saves) > 1 else []),
            Item("Practice", opens(app, Practice)),
            Item("Level packs", opens(app, Browser)),
            Item("Editor", lambda: choose_what_to_edit(app)),
            Item("High scores", opens(app, HighScores)),
            Item("Options", opens(app, Options)),
            Item("Help", opens(app, Help)),
            Item("Quit", app.quit),
        ]
        if len(items) != len(self.menu.items):  # an item has come or gone
            self.menu = Menu(app.sound, items, FIRST_ROW)

    def handle(self, message: Message) -> bool:
        if message is Command.BACK:
            self.menu.index = len(self.menu.items) - 1
        self.menu.handle(message)
        return False

    def update(self, dt: float) -> None:
        self._demo.update(dt, self.app.settings)
        self.menu.update(dt)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        board, pack, store = self._demo.board, self.app.pack, self.app.store
        board.draw(canvas, alpha, backstage=True)
        standing = pack.name, store.reached(pack), len(pack.levels), store.best_score(pack)
        canvas.still(Box(24, 566, 256, 134), _paint_pack, *standing, board.accent)
        if self._next:
            saved = self._next.saved
            canvas.still(Box(24, 420, 256, 134), _paint_save, saved.pack.name, *details(saved), board.accent)
        canvas.still(Box(1100, 676, 156, 24), _paint_version)
        draw_logo(canvas)
        self.menu.draw(canvas, board.accent, still=False)

    def _continue(self) -> None:
        self.enter()  # another copy of the game may have played on since
        if self._next:
            resume(self.app, self._next)


def _paint_save(canvas: Canvas, box: Box, name: str, standing: str, kind: str, accent: Tint) -> None:
    panel(canvas, box, accent)
    x, room = box.x + 20, box.width - 40
    caption(canvas, "Continue", x, box.y + 26, accent)
    canvas.text(name, x, box.y + 56, 24, TEXT, bold=True, room=room)
    for y, line in ((86, standing), (110, kind)):
        canvas.text(line, x, box.y + y, 16, DIM, room=room)


def _paint_pack(canvas: Canvas, box: Box, name: str, reached: int, rounds: int, best: int, accent: Tint) -> None:
    panel(canvas, box, accent)
    x, right = box.x + 20, box.right - 20
    caption(canvas, "Level pack", x, box.y + 26, accent)
    canvas.text(name, x, box.y + 56, 24, TEXT, bold=True, room=right - x)
    for y, label, value in ((86, "Reached", f"{reached} / {rounds}"), (110, "Best", f"{best:,}")):
        canvas.text(label, x, box.y + y, 16, DIM)
        canvas.text(value, right, box.y + y, 16, GOLD, "right", bold=True)


def _paint_version(canvas: Canvas, box: Box) -> None:
    canvas.text(f"Version {__version__}", box.right, box.centre_y, 16, DIM, "right")
