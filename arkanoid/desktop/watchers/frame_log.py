"""A CSV row for each presented frame."""

import csv
import time
from typing import TextIO

from arkanoid.desktop.host import Frame, Watcher, WindowHost

COLUMNS = ("time", "dt", "steps", "cpu", "main_cpu", "unix_time", "screen", "shown", "present", "policy")


class FrameLog(Watcher):
    def __init__(self, file: TextIO) -> None:
        self._started = time.perf_counter()
        self._rows = csv.writer(file, lineterminator="\n")
        self._rows.writerow(COLUMNS)

    def presented(self, host: WindowHost, frame: Frame) -> None:
        clocks = time.process_time(), time.thread_time(), time.time()
        view = host.window.current_view or host.window
        screen = getattr(view, "logged_as", type(view).__name__)
        row = frame.finished - self._started, sum(frame.steps, 0.0), len(frame.steps), *clocks, screen
        row_end = frame.shown, frame.finished - frame.started, host.policy_name
        self._rows.writerow(f"{value:.6f}" if isinstance(value, float) else value for value in (*row, *row_end))
