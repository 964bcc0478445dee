"""Joins the game to the loop that `run` drives."""

from arkanoid.desktop.host import Frame, Watcher, WindowHost
from arkanoid.ui.shell.app import App


class AppWatcher(Watcher):
    """Passes the loop's events to the app, and the app's timing options to the loop."""

    def __init__(self, app: App) -> None:
        self._app = app

    def polled(self, host: WindowHost, seconds: float) -> None:
        """Give the app the new input, and then tell the loop what the app now wants of it."""
        app = self._app
        app.receive(app.window.take_input(), seconds)
        host.policy = app.policy
        host.resting = app.resting
        host.frame_cap = app.settings.max_fps
        host.may_halve_rate = app.settings.halve_rate
        if app.take_hitch():
            host.hitch()

    def time_jumped(self, host: WindowHost) -> None:
        self._app.interrupt()

    def drawing(self, host: WindowHost) -> None:
        self._app.alpha = host.alpha

    def presented(self, host: WindowHost, frame: Frame) -> None:
        self._app.presented(frame)
