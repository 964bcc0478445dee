"""Opens the window, runs the game in it, and leaves everything saved however it ends."""

import gc
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING

from arkanoid import TITLE, __version__
from arkanoid.desktop import run, start
from arkanoid.desktop.placing import Area, Monitor, Placement, Position
from arkanoid.files import ASSETS, write_atomically
from arkanoid.loop import PolicyError, explain
from arkanoid.packs.format.errors import describe_os_error
from arkanoid.store import placement
from arkanoid.store.store import Store
from arkanoid.ui import sound
from arkanoid.ui.start.plan import Launch

if TYPE_CHECKING:
    from arkanoid.desktop.window import Window
    from arkanoid.ui.shell.app import App

PATIENCE_SECONDS = 1.0  # after a signal to quit; another signal later than this stops the loop by force


class LaunchError(Exception):
    """The game cannot start or go on. The message is one sentence for the user."""


def play(launch: Launch, store: Store) -> None:
    """Run the game until it is closed. Any crash is written to a log, and raised as a LaunchError."""
    if launch.frame_log:
        launch.frame_log.touch()  # so that a file that cannot be written is refused before the window opens
    try:
        _run(launch, store)
    except LaunchError:
        raise
    except PolicyError as error:
        raise LaunchError(error) from error
    except Exception as error:
        raise LaunchError(_report_crash(error, store.log_folder)) from error


def _run(launch: Launch, store: Store) -> None:
    """Open the window, run the loop, and close everything in order however the loop ends.

    Both stacks of callbacks run backwards. `saving` is apart, so that it can run alone when the system shuts down.
    """
    with ExitStack() as closing:
        gc.disable()  # importing makes no garbage, and collecting meanwhile would add a tenth to the start
        closing.callback(gc.enable)
        window = open_window(launch.size, launch.overrides.get("vsync", store.settings.vsync), launch.mute)
        closing.callback(window.close)
        saving = closing.enter_context(ExitStack())  # none of this may use the window, which can be gone by then
        window.system.on_session_end = partial(_save_and_exit, saving)
        _appear(window, launch.size, store, saving)
        # These import Arcade, which must wait until the window has been opened with the right options.
        from arkanoid.ui.shell.app import App
        from arkanoid.ui.shell.parting import finish_writing
        from arkanoid.ui.start.loading import Loading
        from arkanoid.ui.start.watcher import AppWatcher

        app = App(window, store, sound.Sound(launch.mute), launch.pack, launch.overrides)
        app.seed = launch.seed
        if launch.policy:
            app.policies[launch.overrides["loop"]] = launch.policy
        closing.callback(app.sound.close)
        closing.callback(saving.close)  # before the sound, which may be slow to close
        closing.callback(window.note_placement)
        saving.callback(finish_writing, store, app.toasts, set(store.notices))
        saving.callback(app.shut_down)
        app.push(Loading(app, launch))
        _quit_on_signals(window)
        closing.callback(_on_signals, signal.SIG_IGN)  # an impatient second Ctrl+C must not cut the saving short
        app.canvas.may_lag = True
        gc.freeze()
        gc.enable()
        run(
            window,
            app.policy,
            vsync=app.settings.vsync,
            frame_log=launch.frame_log,
            slow=launch.slow,
            quit_after=launch.quit_after,
            watchers=[AppWatcher(app)],
            raw_steps=True,
        )
        if launch.screenshot:
            _save_screenshot(app, launch.screenshot)


def _save_screenshot(app: "App", file: Path) -> None:
    """Draw the last frame again, with nothing left for later frames to paint, and save it."""
    app.canvas.may_lag = False
    app.draw()
    is_jpeg = file.suffix.lower() in (".jpg", ".jpeg")
    try:
        app.canvas.screenshot().save(file, "JPEG" if is_jpeg else "PNG")
    except OSError as error:
        raise LaunchError(describe_os_error(file, error)) from error


def open_window(size: tuple[int, int] | None, vsync: bool, mute: bool) -> "Window":
    """Open the game's window, still hidden. Raises LaunchError if the system cannot give one."""
    try:
        return start.open_window(TITLE, ASSETS / "pictures" / "icon.png", vsync, mute, size)
    except start.NoWindowError as error:
        raise LaunchError(error) from error


def _appear(window: "Window", size: tuple[int, int] | None, store: Store, saving: ExitStack) -> None:
    """Show the window at the given size. Without one, show it as it was left, and have its place stored at the end."""
    if size:
        window.appear(size, fit=False)
        return
    if stored := placement.read(store.data_folder):
        window.appear(*_from_stored(stored))
    else:
        window.appear()
    at_first = window.placement

    def remember() -> None:
        if window.placement != at_first and not store.read_only:
            placement.write(store.data_folder, _to_stored(window.placement))

    saving.callback(remember)


def _from_stored(stored: placement.Window) -> Placement:
    """Convert the content of the window's file to the desktop's record of a window's place."""
    if stored.position is None:
        return Placement(stored.size, stored.maximised, None)
    monitor = Monitor(stored.position.monitor, Area(*stored.position.monitor_area))
    return Placement(stored.size, stored.maximised, Position(monitor, stored.position.x, stored.position.y))


def _to_stored(left: Placement) -> placement.Window:
    """Convert the desktop's record of a window's place to the content of the window's file."""
    if left.position is None:
        return placement.Window(left.size, left.maximised)
    monitor, x, y = left.position
    return placement.Window(left.size, left.maximised, placement.Position(monitor.name, monitor.area, x, y))


def _save_and_exit(saving: ExitStack) -> None:
    """Save at once, because the player's session is ending and the system will not wait for another frame."""
    try:
        saving.close()
    finally:
        os._exit(0)  # this is inside a call from the system, which an exception cannot leave


def _quit_on_signals(window: "Window") -> None:
    """Make Ctrl+C and the like end the game between two steps, so that what is saved is whole."""
    asked_at: list[float] = []

    def request(number: int, frame: FrameType | None) -> None:
        window.has_exit = True
        asked_at.append(time.monotonic())
        if time.monotonic() - asked_at[0] > PATIENCE_SECONDS:  # a user's policy may have stopped polling
            raise KeyboardInterrupt

    _on_signals(request)


def _on_signals(handler: Callable[[int, FrameType | None], None] | signal.Handlers) -> None:
    """Set the handler of every signal that asks a program to end, as far as this system has them."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), handler)


def _report_crash(error: Exception, log_folder: Path) -> str:
    """Write a crash log, and return the sentence that tells the user. Every screen has saved by now."""
    news = f"The game stopped: {explain(error)}. Any game in progress has been saved"
    log = log_folder / time.strftime("crash-%Y%m%d-%H%M%S.log")
    system = f"arkanoid {__version__}, Python {sys.version}, {sys.platform}\n"
    try:
        write_atomically(log, "".join([system, *traceback.format_exception(error)]).encode(errors="replace"))
    except OSError:
        return f"{news}."
    return f"{news}, and the details are in {log}"
