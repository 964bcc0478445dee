"""Imports Arcade with the right options and opens the window, or says in one sentence why it cannot."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

import pyglet

from arkanoid.desktop.macos.gamepads import only_gamepads

if TYPE_CHECKING:
    from arkanoid.desktop.window import Window

LINUX_PACKAGES = "libgl1 libgl1-mesa-dri libx11-6 libxrender1 libxrandr2 libfontconfig1 libfreetype6"
# These errors are known by name, because their classes cannot be imported on a machine where they are raised.
OLD_OPENGL_ERRORS = (
    "NoOpenGLException",
    "ContextException",
    "GLXInfoException",
    "WGLInfoException",
    "ConfigException",
    "MissingFunctionException",
    "ShaderException",
    "GLException",
)
# Each OpenGL call lets another Python thread run. By default a busy one would then hold up the frame for 5 ms.
THREAD_TURN_SECONDS = 0.0002
# pyglet tries these decoders as it is imported, and each searches the system for libraries that nothing here uses.
# Passing them over saves nearly a tenth of the time to the first frame.
SLOW_DECODERS = ("pyglet.image.codecs.gdkpixbuf2", "pyglet.media.codecs.ffmpeg_lib", "pyglet.media.codecs.gstreamer")
# Arcade imports its physics and tile maps, which take another tenth. The frozen build does not even have them.
UNUSED_PARTS = ("arcade.hitbox.pymunk", "arcade.pymunk_physics_engine", "arcade.tilemap", "pytiled_parser")


class NoWindowError(Exception):
    """The window cannot be opened. The message is one sentence for the user."""


class _StandIn(ModuleType):
    """A module from which any public name can be imported."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return object


def import_arcade(mute: bool) -> None:
    """Import Arcade with the game's options.

    Call this before anything else imports Arcade, because that import opens the sound device and reads the options.
    """
    pyglet.options.debug_gl = False  # Otherwise pyglet checks for an error after every OpenGL call.
    if mute:
        pyglet.options.audio = ("silent",)
    substitutes = dict.fromkeys(SLOW_DECODERS) | {name: _StandIn(name) for name in UNUSED_PARTS}
    passed_over = {name: module for name, module in substitutes.items() if name not in sys.modules}
    sys.modules.update(passed_over)  # type: ignore[arg-type]  # None makes an import fail
    try:
        with _stderr_silenced(), only_gamepads():
            import_module("arcade")
    finally:
        for name in passed_over:
            del sys.modules[name]
    # Count in pixels. Under Arcade's choice, "stretch", each system scales the mouse wrongly in its own way.
    pyglet.options.dpi_scaling = "platform"  # type: ignore[assignment]  # pyglet's types lack this value.


def open_window(title: str, icon: Path, vsync: bool, mute: bool, size: tuple[int, int] | None = None) -> "Window":
    """Open the window, which stays hidden until `Window.appear`. Only a headless window needs its `size` yet."""
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    # Under OpenGL ES, Arcade asks for a limit that only OpenGL has, and warns when it gets no answer.
    warnings.filterwarnings("ignore", "Error happened while querying of limits")
    on_linux = f" (on Debian or Ubuntu: {LINUX_PACKAGES})" if sys.platform == "linux" else ""
    try:
        import_arcade(mute)
        from arkanoid.desktop.window import Window  # This imports Arcade, so it must come second.

        return Window(title, icon, vsync, size)
    except ImportError as error:
        raise NoWindowError(f"A system library is missing ({error}): install OpenGL and X11{on_linux}.") from error
    except BaseException as error:  # pyglet's ShaderException does not derive from Exception.
        if type(error).__name__ == "NoSuchDisplayException":
            advice = "run it from a desktop, or install Xvfb (package xvfb) and run it with xvfb-run"
            raise NoWindowError(f"There is no display to show the game on: {advice}.") from error
        if type(error).__name__ in OLD_OPENGL_ERRORS:
            raise NoWindowError(f"The game needs OpenGL 3.3: install a newer graphics driver{on_linux}.") from error
        raise


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Discard all that goes to standard error in this block, such as the complaints of ALSA and JACK."""
    if sys.stderr is None:
        yield
        return
    terminal = os.dup(2)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
        os.close(nowhere)
