"""Imports Arcade with the right options and opens the window, or says in one sentence why it cannot."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import pyglet

from arkanoid.desktop.macos.gamepads import only_gamepads

if TYPE_CHECKING:
    from arkanoid.desktop.window import Window

LINUX_PACKAGES = "libgl1 libgl1-mesa-dri libx11-6 libxrender1 libxrandr2 libfontconfig1 libfreetype6"
# By name, because these classes cannot be imported on a machine where they are raised.
OLD_OPENGL_ERRORS = (
    *("NoOpenGLException", "ContextException", "GLXInfoException", "WGLInfoException", "ConfigException"),
    *("MissingFunctionException", "ShaderException", "GLException"),
)
# Each call to the driver yields to a busy thread, which by default keeps its turn for 5 ms.
THREAD_TURN_SECONDS = 0.0002
# pyglet tries these decoders as it is imported, and each searches the system for libraries that nothing here uses.
SLOW_DECODERS = ("pyglet.image.codecs.gdkpixbuf2", "pyglet.media.codecs.ffmpeg_lib", "pyglet.media.codecs.gstreamer")


class NoWindowError(Exception):
    """The message is one sentence for the user."""


def import_arcade(mute: bool) -> None:
    """Call it before anything else imports Arcade, which opens the sound device."""
    pyglet.options.debug_gl = False  # it checks for an error after every call
    if mute:
        pyglet.options.audio = ("silent",)
    passed_over = [name for name in SLOW_DECODERS if name not in sys.modules]
    sys.modules.update(dict.fromkeys(passed_over))  # type: ignore[arg-type]  # None makes an import fail
    try:
        with _quietly(), only_gamepads():
            import_module("arcade")
    finally:
        for name in passed_over:
            del sys.modules[name]
    # Count in pixels. Under Arcade's choice, "stretch", each system scales the mouse wrongly in its own way.
    pyglet.options.dpi_scaling = "platform"  # type: ignore[assignment]  # its back ends know this one


def open_window(title: str, icon: Path, vsync: bool, mute: bool, size: tuple[int, int] | None = None) -> "Window":
    """It stays hidden until `Window.appear`. Only a headless window needs its `size` yet."""
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    # Under OpenGL ES, Arcade asks for a limit that only OpenGL has, and warns when it gets no answer.
    warnings.filterwarnings("ignore", "Error happened while querying of limits")
    on_linux = f" (on Debian or Ubuntu: {LINUX_PACKAGES})" if sys.platform == "linux" else ""
    try:
        import_arcade(mute)
        from arkanoid.desktop.window import Window

        return Window(title, icon, vsync, size)
    except ImportError as error:
        raise NoWindowError(f"A system library is missing ({error}): install OpenGL and X11{on_linux}.") from error
    except BaseException as error:  # which is all that pyglet's ShaderException is
        if type(error).__name__ == "NoSuchDisplayException":
            advice = "run it from a desktop, or install Xvfb (package xvfb) and run it with xvfb-run"
            raise NoWindowError(f"There is no display to show the game on: {advice}.") from error
        if type(error).__name__ in OLD_OPENGL_ERRORS:
            raise NoWindowError(f"The game needs OpenGL 3.3: install a newer graphics driver{on_linux}.") from error
        raise


@contextmanager
def _quietly() -> Iterator[None]:
    """Keeps the complaints of ALSA and JACK off the terminal."""
    if sys.stderr is None:
        yield
        return
    terminal, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
        os.close(nowhere)
