"""`run`, which takes the place of `arcade.run`. Importing it does not import Arcade, whose options may yet be set."""

import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from arkanoid.loop import DEFAULT, Policy, load_policy
from arkanoid.loop.frame_cap import LEAST_MAX_FPS

if TYPE_CHECKING:
    import arcade

    from arkanoid.desktop.host import Watcher


def run(
    window: "arcade.Window | None" = None,
    policy: str | type[Policy] = DEFAULT,
    *,
    smooth: bool = False,
    per_frame: bool = False,
    raw_steps: bool = False,
    max_fps: float | None = None,
    halve_rate: bool = True,
    step: float | None = None,
    vsync: bool = True,
    overlay: bool = False,
    frame_log: str | PathLike[str] | None = None,
    min_fps: float = 0,
    slow: float = 1,
    quit_after: float | None = None,
    watchers: "Sequence[Watcher]" = (),
) -> None:
    """Run the window, or else the current one, until it is closed or `arcade.exit` is called.

    The game is updated and drawn at the window's own rates, unless it asks for `smooth`, `per_frame` or `raw_steps`.

    policy: a name that `arkanoid loops` lists, "file.py:Class", or a subclass of `arkanoid.loop.Policy`.
    smooth: make the same updates, but draw on every refresh, with sprites and cameras between their last two states.
    per_frame: make one update for each refresh, for a game that moves by `delta_time`.
    raw_steps: give `on_update` the policy's steps as they are, for a game that interpolates by the host's `alpha`.
    max_fps: show at most this many frames a second.
    halve_rate: let the policy show a frame on every second refresh, while more than a tenth of the frames are late.
    step: the seconds in a fixed update, for the policy and `on_fixed_update` alike.
    vsync: whether to wait for the display, whatever the window was opened with.
    overlay: show frame times, with F3 to hide them, F4 to change the policy and F5 for a hitch.
    frame_log: a CSV file to write, with a row for each frame.
    min_fps: warn the player if the first seconds never reach this rate.
    slow: emulate a computer this many times slower.
    quit_after: return after this many seconds.
    watchers: each a `Watcher`, to be told what the loop does.
    """
    import arcade

    from arkanoid.desktop import borrowing
    from arkanoid.desktop.blending.blender import Blender
    from arkanoid.desktop.host import HostOptions, WindowHost
    from arkanoid.desktop.updates import SmoothUpdates, Updates, UpdatesAtOwnRate, UpdatesPerFrame
    from arkanoid.desktop.watchers.frame_log import FrameLog
    from arkanoid.desktop.watchers.overlays import FpsWarning, Overlay

    window = arcade.get_window() if window is None else window
    if not isinstance(window, arcade.Window):
        raise TypeError(f"run takes an arcade.Window, not {type(window).__name__}; show a view with window.show_view")
    if sum(map(bool, (smooth, per_frame, raw_steps))) > 1:
        raise ValueError("choose only one of smooth, per_frame and raw_steps")
    if max_fps and not LEAST_MAX_FPS <= max_fps <= math.inf:
        raise ValueError(f"max_fps must be {LEAST_MAX_FPS} or more, or None for no cap, not {max_fps}")
    policy_class = load_policy(policy) if isinstance(policy, str) else policy
    if window.closed:
        return

    with ExitStack() as closing:
        watchers = [*watchers]
        if frame_log is not None:
            watchers.append(FrameLog(closing.enter_context(Path(frame_log).open("w", buffering=1, encoding="utf-8"))))
        had_vsync = window.vsync
        driver = closing.enter_context(borrowing.driver_of(window))
        closing.enter_context(borrowing.vsync_set(driver, vsync))
        closing.enter_context(borrowing.fixed_rate_set(window, step))
        if overlay:
            watchers.append(Overlay(window))
            closing.callback(window.remove_handlers, watchers[-1])
        if min_fps > 0:
            watchers.append(FpsWarning(min_fps))

        around_draw: Callable[[float], AbstractContextManager[object]] = nullcontext
        if smooth:
            blender = closing.enter_context(Blender())
            around_draw = blender.drawing
            updates: Updates = SmoothUpdates(window, blender.before_update)
        elif per_frame:
            updates = UpdatesPerFrame(window)
        elif raw_steps:
            updates = Updates(window)
        else:
            updates = UpdatesAtOwnRate(window)
        # A game that is too slow for its draw rate keeps the speed that it has under `arcade.run`, without vsync.
        may_tear = updates.draw_period > 0 and not had_vsync
        options = HostOptions(step, slow, quit_after, may_tear, around_draw)

        closing.enter_context(borrowing.event_loop_running())
        host = WindowHost(window, driver, policy_class, updates, watchers, options)
        host.frame_cap = max_fps or 0.0
        host.may_halve_rate = halve_rate
        host.run()
