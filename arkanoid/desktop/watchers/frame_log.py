"""A CSV row for each presented frame."""

import csv
import time
from typing import TextIO

from arkanoid.desktop.host import Frame, Watcher, WindowHost

COLUMNS = ("time", "dt", "steps", "cpu", "main_cpu", "unix_time", "screen", "shown", "present", "policy")


class FrameLog(Watcher):
    """Writes the file that --frame-log names."""

    def __init__(self, file: TextIO) -> None:
        self._started = time.perf_counter()
        self._rows = csv.writer(file, lineterminator="\n")
        self._rows.writerow(COLUMNS)

    def presented(self, host: WindowHost, frame: Frame) -> None:
        view = host.window.current_view or host.window
        row = {
            "time": frame.finished - self._started,
            "dt": sum(frame.steps, 0.0),
            "steps": len(frame.steps),
            "cpu": time.process_time(),
            "main_cpu": time.thread_time(),
            "unix_time": time.time(),
            "screen": getattr(view, "logged_as", type(view).__name__),
            "shown": frame.shown,
            "present": frame.finished - frame.started,
            "policy": host.policy_name,
        }
        values = (row[column] for column in COLUMNS)
        self._rows.writerow(f"{value:.6f}" if isinstance(value, float) else value for value in values)
