"""Runs somebody's Arcade game, unchanged, on this project's loop."""

import runpy
import sys
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType
from typing import Any

import pyglet

from arkanoid.desktop.running import run


def launch(script: Path, arguments: Sequence[str], **options: Any) -> int:
    """Run the script as Python would, and return the status to exit with. The options are those of `run`.

    `arcade.run`, `Window.run` and a game's own call all end in `pyglet.app.run`, so only that is replaced.
    """
    pyglets_run = pyglet.app.run

    def run_on_our_loop(*given: Any, **named: Any) -> None:
        arcade = sys.modules.get("arcade")
        if arcade and any(isinstance(window, arcade.Window) for window in pyglet.app.windows):
            run(**options)
        else:  # A game in pyglet alone has no Arcade window to run.
            pyglets_run(*given, **named)

    pyglet.app.run = run_on_our_loop
    sys.argv = [str(script), *arguments]
    sys.path[0] = str(script.resolve().parent)
    try:
        runpy.run_path(str(script.absolute()), run_name="__main__")
    except (SystemExit, KeyboardInterrupt):
        raise
    except BaseException as error:
        error.__traceback__ = _from_the_script_on(error.__traceback__)
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def _from_the_script_on(traceback: TracebackType | None) -> TracebackType | None:
    """Return the traceback without the frames that started the script."""
    while traceback and traceback.tb_frame.f_globals.get("__name__") in (__name__, "runpy", "pkgutil"):
        traceback = traceback.tb_next
    return traceback
