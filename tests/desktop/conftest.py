import shutil
import subprocess
from contextlib import ExitStack

import pytest

from tests import driving

TOOLS = ("Xvfb", "xdotool", "openbox", "wmctrl", "setxkbmap", "xrdb", "xprop", "xwininfo")


class Desktop:
    """An X server with a window manager, on which the game is started as often as a test likes."""

    def __init__(self, display, home, game, closing):
        self.display, self.home, self.game, self._closing = display, home, game, closing

    def run(self, *command, text=None):
        env = driving.environment(self.display, self.home)
        return subprocess.run(command, env=env, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout

    def start(self, *arguments, at):
        """A busy test machine must not stop at the loading screen."""
        started = driving.session(self.display, self.home, *arguments, "--min-fps=0", command=self.game.command)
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


@pytest.fixture
def desktop(request, window, tmp_path):
    """Its size is the fixture's parameter. `window` has shown that there is OpenGL."""
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        pytest.skip(f"needs {' and '.join(missing)}")
    game = driving.Game(request.config.getoption("game"))
    with ExitStack() as closing:
        display = closing.enter_context(driving.xvfb(getattr(request, "param", "1600x900")))
        closing.enter_context(driving.window_manager(display, tmp_path))
        made = Desktop(display, tmp_path, game, closing)
        if game.system == "wine":
            closing.callback(made.run, driving.WINE, "stop")
        yield made
