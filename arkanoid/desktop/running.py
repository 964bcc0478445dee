"""`run`, which takes the place of `arcade.run`. Importing it does not import Arcade, whose options may yet be set."""

from collections.abc import Sequence
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from arkanoid.loop import DEFAULT, Policy, load_policy

if TYPE_CHECKING:
    import arcade

    from arkanoid.desktop.host import Watcher


def run(
    window: "arcade.Window | None" = None,
    policy: str | type[Policy] = DEFAULT,
    *,
    step: float | None = None,
    vsync: bool = True,
    overlay: bool = False,
    frame_log: str | PathLike[str] | None = None,
    min_fps: float = 0,
    slow: float = 1,
    quit_after: float | None = None,
    watchers: "Sequence[Watcher]" = (),
    raw_steps: bool = False,
) -> None:
    """Run the window, or else the current one, until it is closed or `arcade.exit` is called.

    policy: a name that `arkanoid loops` lists, "file.py:Class", or a subclass of `arkanoid.loop.Policy`.
    step: the seconds in a fixed update, for the policy and `on_fixed_update` alike.
    vsync: whether to wait for the display, whatever the window was opened with.
    overlay: show frame times, with F3 to hide them, F4 to change the policy and F5 for a hitch.
    frame_log: a CSV file to write, with a row for each frame.
    min_fps: warn the player if the first seconds never reach this rate.
    slow: emulate a computer this many times slower.
    quit_after: return after this many seconds.
    watchers: each a `Watcher`, to be told what the loop does.
    raw_steps: give `on_update` the policy's steps as they are, for a game that interpolates by the host's `alpha`.
    """
    import arcade
    import pyglet

    from arkanoid.desktop.drivers import new_driver
    from arkanoid.desktop.frame_log import FrameLog
    from arkanoid.desktop.host import WindowHost
    from arkanoid.desktop.overlays import FpsWarning, Overlay
    from arkanoid.desktop.window import Window

    window = arcade.get_window() if window is None else window
    if not isinstance(window, arcade.Window):
        raise TypeError(f"run takes an arcade.Window, not {type(window).__name__}; show a view with window.show_view")
    kind = load_policy(policy) if isinstance(policy, str) else policy
    if window.closed:
        return
    events, watchers = pyglet.app.event_loop, [*watchers]
    with ExitStack() as closing:
        if frame_log is not None:
            watchers.append(FrameLog(closing.enter_context(Path(frame_log).open("w", buffering=1, encoding="utf-8"))))
        if isinstance(window, Window):
            driver = window.driver
        else:
            driver = new_driver(window)
            closing.callback(driver.hand_back)
            driver.read_refresh_rate()
        window.switch_to()
        driver.set_vsync(vsync)
        if overlay:
            watchers.append(Overlay(window))
            closing.callback(window.remove_handlers, watchers[-1])
        if min_fps > 0:
            watchers.append(FpsWarning(min_fps))
        # What pyglet's own loop does around a run. A window closes itself only while `is_running`.
        events.has_exit, events.is_running = False, True
        closing.callback(setattr, events, "is_running", False)
        pyglet.window.Window._enable_event_queue = False  # for any other windows
        for each in list(pyglet.app.windows):
            each.dispatch_pending_events()
        events.dispatch_event("on_enter")
        host = WindowHost(
            window, driver, kind, watchers, step=step, raw_steps=raw_steps, slow=slow, quit_after=quit_after
        )
        host.run()
        events.dispatch_event("on_exit")
