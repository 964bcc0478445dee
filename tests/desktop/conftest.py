import shutil
import subprocess
from contextlib import ExitStack

import pytest

from tests import driving

TOOLS = ("Xvfb", "xdotool", "openbox", "wmctrl", "setxkbmap", "xrdb", "xprop", "xwininfo")
WAYLAND_TOOLS = ("Xvfb", "xdotool", "xwininfo", "weston", "Xwayland")
USUAL_SIZE = "1600x900"


class Desktop:
    """A desktop on which the game is started as often as a test likes.

    The game's window is on `display`. The keyboard, the mouse and the picture are on `input_display`, which is another
    one only under Wayland.
    """

    def __init__(self, display, home, game, closing, input_display=None):
        self.display = display
        self.input_display = input_display or display
        self.home = home
        self.game = game
        self._closing = closing

    def run(self, *command, text=None):
        env = driving.environment(self.display, self.home)
        return subprocess.run(command, env=env, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout

    def start(self, *arguments, at):
        """Start the game and wait for the screen `at`. It asks for no frame rate, as a test machine may be busy."""
        options = {"command": self.game.command, "input_display": self.input_display}
        started = driving.session(self.display, self.home, *arguments, "--min-fps=0", **options)
        game = self._closing.enter_context(started)
        game.reach(at)
        return game

    def scale(self, percent):
        dpi = 96 * percent / 100
        if self.game.system == "wine":
            key = r"HKCU\Control Panel\Desktop"
            self.run(
                driving.WINE, "run", "reg", "add", key, "/f", "/v", "LogPixels", "/t", "REG_DWORD", "/d", f"{dpi:.0f}"
            )
            self.run(driving.WINE, "stop")
            if percent != 100:
                self._closing.callback(self.scale, 100)
        else:
            self.run("xrdb", "-nocpp", text=f"Xft.dpi: {dpi}\n")


def skip_without(tools):
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        pytest.skip(f"needs {' and '.join(missing)}")


@pytest.fixture
def desktop(request, window, tmp_path):
    """Yield a desktop with Openbox, whose size is the fixture's parameter. `window` has shown that there is OpenGL."""
    skip_without(TOOLS)
    game = driving.Game(request.config.getoption("game"))
    with ExitStack() as closing:
        display = closing.enter_context(driving.xvfb(getattr(request, "param", USUAL_SIZE)))
        closing.enter_context(driving.window_manager(display, tmp_path))
        made = Desktop(display, tmp_path, game, closing)
        if game.system == "wine":
            closing.callback(made.run, driving.WINE, "stop")
        yield made


@pytest.fixture
def wayland(request, window, tmp_path):
    """A desktop of Weston and XWayland, which is used as `desktop` is. Weston ignores `Session.close`."""
    skip_without(WAYLAND_TOOLS)
    size = getattr(request, "param", USUAL_SIZE)
    game = driving.Game(request.config.getoption("game"))
    with ExitStack() as closing:
        host_display = closing.enter_context(driving.xvfb(size))
        display = closing.enter_context(driving.weston(host_display, size))
        yield Desktop(display, tmp_path, game, closing, input_display=host_display)
