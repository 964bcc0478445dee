"""The whole program in a real window, with time and input given to it a frame at a time."""

from PIL import ImageChops
from pyglet.window import key, mouse

from arkanoid.desktop.host import Frame
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.packs.load import builtin_pack
from arkanoid.store.store import Store
from arkanoid.ui.input.messages import ButtonDown, ButtonUp, Moved, Pressed, Released, Typed
from arkanoid.ui.levels.browser import open_dropped
from arkanoid.ui.mode_table import MODE_TABLE
from arkanoid.ui.shell.app import App
from arkanoid.ui.sound import Sound
from arkanoid.ui.start.demo import Demo
from arkanoid.ui.start.title import Title

STEP = 1 / 60
# The item of the title that each of these is under.
PAGES = dict.fromkeys(("Map", "Practice", "Level packs", "Editor"), "Levels")
PAGES |= dict.fromkeys(("High scores", "Saved games"), "New game")


def pack_of(*grids, **details):
    return Pack(
        "test", "Test", tuple(Level(f"Level {n}", tuple(grid.split()), **details) for n, grid in enumerate(grids))
    )


def worst_difference(a, b):
    return max(high for _, high in ImageChops.difference(a, b).getextrema())


class Player:
    """A player drives the app by hand, with no main loop. Its files are in `folder`."""

    modes = MODE_TABLE

    def __init__(self, window, folder):
        self.window = window
        self.folder = folder
        self.start()

    def start(self, pack=None, **overrides):
        self.window.has_exit = False
        self.window.inbox.focused = True  # whichever windows other tests have opened
        self.app = app = App(
            self.window, Store(self.folder), Sound(mute=True), pack or builtin_pack("station"), overrides
        )
        app.seed = 1
        app.modes = self.modes
        app.on_drop = open_dropped
        app.push(Title(app, Demo(app.pack, app.settings)))

    def restart(self, pack=None):
        """Close the program as a user would, and start it again."""
        self.app.shut_down()
        self.app.store.flush()
        self.start(pack)

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def match(self):
        return next(screen.match for screen in reversed(self.app.screens) if hasattr(screen, "match"))

    def send(self, *messages):
        """Play one whole frame with this input."""
        self.app.receive(list(messages), STEP)
        self.app.update(STEP)
        self.app.draw(1.0)
        self.app.presented(Frame(0.0, 0.0, 0.0, (STEP,), 0.0))
        self.window.ctx.gc()

    def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.app.receive([], STEP)
            self.app.update(STEP)
        self.send()

    def wait_for(self, screen, seconds=120):
        for _ in range(round(seconds / STEP)):
            if self.screen == screen:
                return self.wait(1)
            self.app.update(STEP)
        raise AssertionError(f"still at {self.screen}, not {screen}")

    def press(self, *buttons, modifiers=0):
        for button in buttons:
            self.send(ButtonDown(button, modifiers), ButtonUp(button))

    def type(self, text):
        self.send(*map(Typed, text))

    def click(self, x, y, button=mouse.LEFT):
        self.send(Moved(x, y, 0), Pressed(x, y, button), Released(x, y, button))

    def choose(self, *labels, by="keyboard"):
        """Choose these menu items, one after another."""
        for label in labels:
            if self.screen == "Title" and label in PAGES:
                self.choose(PAGES[label], by=by)
            menu = self.app.screen.menu
            index = [item.label for item in menu.items].index(label)
            if by == "mouse":
                self.click(menu.row(index).right - 20, menu.row(index).centre_y)
            else:
                down = key.DOWN if by == "keyboard" else "dpad-down"
                accept = key.ENTER if by == "keyboard" else "a"
                self.press(*[down] * ((index - menu.index) % len(menu.items)), accept)

    def press_button(self, label, by="keyboard"):
        """Press one of the buttons that stand side by side on a page."""
        buttons = self.app.screen.buttons
        index = [item.label for item in buttons.items].index(label)
        if by == "mouse":
            self.click(buttons.boxes[index].centre_x, buttons.boxes[index].centre_y)
            return
        keys = (key.TAB, key.LEFT, key.RIGHT, key.ENTER) if by == "keyboard" else ("y", "dpad-left", "dpad-right", "a")
        focus, left, right, accept = keys
        if not buttons.has_focus:
            self.press(focus)
        self.press(*[left] * buttons.index, *[right] * index, accept)

    def finish_check(self):
        """Wait until the pilot has played every level of the pack that is to be exported."""
        while not self.app.screen.check.is_done:
            self.send()

    def picture(self):
        self.app.draw()
        return self.app.canvas.screenshot()
