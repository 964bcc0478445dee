"""A private X server or Wayland desktop, and the real command running on it. Used by the tests and the benchmarks."""

import csv
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from arkanoid import TITLE
from arkanoid.store.store import Store
from tests.store.newest import newest_game

COMMAND = [sys.executable, "-m", "arkanoid"]
WINE = str(Path(__file__).parents[1] / "packaging" / "wine.sh")
PATIENCE_SECONDS = 30
# This marks a test that a stall of the machine can fail. tests/stalls.py retries it after a stall, and only then.
ON_A_REAL_CLOCK = pytest.mark.on_a_real_clock
WESTON_SETTINGS = """
[core]
idle-time=0
[shell]
panel-position=none
startup-animation=none
close-animation=none
"""


class Game:
    """The program that the end-to-end tests play: this checkout's, or the one given as --game."""

    def __init__(self, command=None):
        self.command = shlex.split(command) if command else COMMAND
        self.system = "wine" if command and "wine.sh" in command else sys.platform


@contextmanager
def running(command, **options):
    """Start a process, and end it when the block ends."""
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def xvfb(size="1280x720", *extra):
    """Start an X server, and yield the name of its display."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24", *extra]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield ":" + server.stdout.readline().strip()


@contextmanager
def window_manager(display, home):
    ready = Path(home, "ready")
    command = [shutil.which("openbox"), "--startup", f"touch {ready}"]
    with running(command, env=environment(display, home), stderr=subprocess.DEVNULL):
        wait_for(ready.exists, "the window manager")
        yield


@contextmanager
def weston(host_display, size):
    """Run Weston as a window that fills another X display, and yield the name of its XWayland display.

    Programs are started on XWayland's display. Keys and mouse events are sent to the host's, so that they reach a
    program through the compositor, as a player's do. Weston's pointer starts at the top left corner and follows the
    host's by relative moves. So the two are in one place only until a program confines the pointer.
    """
    width, height = size.split("x")
    with tempfile.TemporaryDirectory() as folder:  # the path of a socket must be short
        log = Path(folder, "weston.log")
        log.touch()
        settings = Path(folder, "weston.ini")
        settings.write_text(WESTON_SETTINGS)
        command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--xwayland", f"--config={settings}"]
        command += [f"--width={width}", f"--height={height}", f"--log={log}"]
        env = environment(host_display, folder) | {"XDG_RUNTIME_DIR": folder}
        with running(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            listening = wait_for(lambda: re.search(r"listening on display (:\d+)", log.read_text()), "XWayland")
            # The host has no window manager to give Weston the keyboard.
            focus = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "weston", "windowfocus", "--sync"]
            subprocess.run(focus, env=env, check=True, timeout=PATIENCE_SECONDS)
            subprocess.run(["xdotool", "mousemove", "0", "0"], env=env, check=True)  # the first move only sets a start
            yield listening[1]


def environment(display, home):
    """Return variables under which the game touches none of the user's own files, and makes no sound."""
    left_out = ("XDG_", "ARCADE_", "WAYLAND", "PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(left_out)}
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(home))
    folders["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = f"Z:{home}"
    return kept | folders | {"DISPLAY": display, "HOME": str(home), "ALSOFT_DRIVERS": "null"}


def stored(home, **options):
    """Return the store of a game that runs with this home."""
    return Store(Path(home, "arkanoid"), **options)


def wait_for(condition, what, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def read_frames(log):
    """Return the rows of a frame log, without a last one that is only half written."""
    text = log.read_text() if log.exists() else ""
    return list(csv.DictReader(text.splitlines()[: text.count("\n")]))


class Session:
    """The game in a window, driven by real events and watched through its frame log."""

    def __init__(self, process, env, log, input_display):
        self.process = process
        self.env = env
        self.log = log
        self.input_display = input_display

    @property
    def frames(self):
        return read_frames(self.log)

    @property
    def window(self):
        search = "search", "--onlyvisible", "--name", f"^{TITLE}$"
        return wait_for(lambda: self.xdotool(*search).split(), "the window")[-1]

    @property
    def size(self):
        return self._measures("Width", "Height")

    @property
    def corner(self):
        return self._measures("Absolute upper-left X", "Absolute upper-left Y")

    def _measures(self, *names):
        facts = subprocess.run(["xwininfo", "-id", self.window], env=self.env, capture_output=True, text=True).stdout
        return tuple(int(facts.partition(f"{name}:")[2].split()[0]) for name in names)

    def saved(self):
        return newest_game(stored(self.env["HOME"], read_only=True))

    def resized(self, width, height):
        wait_for(lambda: self.size == (width, height), f"the size {width}x{height}")
        self.wait_frames()

    def maximise(self):
        """Maximise the window, or restore it if it is maximised."""
        command = ["wmctrl", "-ir", self.window, "-b", "toggle,maximized_vert,maximized_horz"]
        subprocess.run(command, env=self.env, check=True)

    def close(self):
        subprocess.run(["wmctrl", "-ic", self.window], env=self.env, check=True)
        assert self.finish() == (0, "")

    def play_for(self, game_seconds):
        first = len(self.frames)
        wait_for(lambda: sum(float(frame["dt"]) for frame in self.frames[first:]) > game_seconds, "time to pass")

    def xdotool(self, *words):
        """Run xdotool. Keys and the mouse are on the input display, and windows are on the game's own."""
        is_input = words[0].startswith(("key", "type", "mouse", "click", "getmouselocation"))
        env = self.env | {"DISPLAY": self.input_display} if is_input else self.env
        done = subprocess.run(["xdotool", *map(str, words)], env=env, capture_output=True, text=True, check=False)
        return done.stdout

    def _wait_for(self, condition, what):
        def holds():
            assert self.process.poll() is None, self.process.communicate()
            return condition()

        wait_for(holds, what)

    def reach(self, screen):
        self._wait_for(lambda: [frame["screen"] for frame in self.frames[-1:]] == [screen], screen)

    def wait_frames(self, count=4):
        wanted = len(self.frames) + count
        self._wait_for(lambda: len(self.frames) >= wanted, f"{count} frames")

    def keys(self, *keys):
        self.xdotool("key", *keys)
        self.wait_frames()

    def click(self, x, y, button=1):
        self.point(x, y)
        self.xdotool("click", button)
        self.wait_frames()

    def point(self, x, y):
        """Move the pointer to a place on the stage."""
        left, top = self.corner
        scale = self.size[0] / 1280
        self.xdotool("mousemove", round(left + x * scale), round(top + y * scale))
        self.wait_frames()

    def finish(self, signal=None):
        """Wait for the game to end, and return its exit status and all that it printed."""
        if signal:
            self.process.send_signal(signal)
        output = self.process.communicate(timeout=PATIENCE_SECONDS)[0]
        return self.process.returncode, output


@contextmanager
def session(display, home, *arguments, command=COMMAND, input_display=None):
    """Start the game. Under Weston, `input_display` is the display that Weston itself runs on."""
    log = Path(home, "frames.csv")
    env = environment(display, home)
    log.unlink(missing_ok=True)
    words = [*command, *map(str, arguments), "--frame-log", str(log)]
    with running(words, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        yield Session(process, env, log, input_display or display)
