"""The last few seconds of frames, summed up as the overlay's graph and figures."""

from collections import deque
from typing import NamedTuple

from arkanoid.desktop.host import Frame
from arkanoid.lab.meter import FrameMeter
from arkanoid.language import _, numeral, pgettext
from arkanoid.motion import clamp

GRAPH_SECONDS = 4  # the time across the graph, at any frame rate
TOP_SECONDS = 0.04  # the time that the graph's height stands for
COLUMNS = 76
FIGURES_SECONDS = 0.25  # between updates, so that they can be read


class Column(NamedTuple):
    """The worst frame of a stretch of time, in shares of the graph's height."""

    frame: float  # how long the frame was on the screen
    dt: float  # how much time the game was given
    shown: float  # by how much time the picture moved


class History:
    """Keeps the graph's columns and the figures beside it."""

    def __init__(self) -> None:
        self.columns: deque[Column] = deque(maxlen=COLUMNS)  # the newest last
        self._meter = FrameMeter()
        self._last: Frame | None = None
        self._worst = 0.0  # how uneven the worst frame of the newest column is
        self._rows: tuple[tuple[str, str], ...] = ()
        self._rows_made_at = 0.0

    def add(self, frame: Frame) -> None:
        """Count a frame. It starts a new column if its time has come, or else replaces a less uneven newest one."""
        for dt in frame.steps:
            self._meter.updated(dt)
        self._meter.presented(frame.started, frame.finished)
        last = self._last
        self._last = frame
        if last is None:
            return
        seconds = frame.finished - last.finished
        moved = frame.shown - last.shown
        column = Column(*(clamp(value / TOP_SECONDS, 0.0, 1.0) for value in (seconds, sum(frame.steps), moved)))
        unevenness = seconds + abs(moved - seconds)
        new_columns = int(frame.finished * COLUMNS / GRAPH_SECONDS) - int(last.finished * COLUMNS / GRAPH_SECONDS)
        if new_columns or not self.columns:
            self.columns.extend([column] * min(new_columns or 1, COLUMNS))
            self._worst = unevenness
        elif unevenness > self._worst:
            self.columns[-1] = column
            self._worst = unevenness

    def rows(self, reported_hz: float) -> tuple[tuple[str, str], ...]:
        """Return each figure with its label. They change only a few times a second, so that they can be read."""
        last = self._last or Frame(0.0, 0.0, 0.0, (), 0.0)
        if not self._rows or last.finished - self._rows_made_at > FIGURES_SECONDS:
            self._rows = self._make_rows(last, reported_hz)
            self._rows_made_at = last.finished
        return self._rows

    def _make_rows(self, last: Frame, reported_hz: float) -> tuple[tuple[str, str], ...]:
        """Measure the figures now. Under a cap, frames that do not wait for the display tell nothing about it."""
        figures = self._meter.figures(reported_hz, last.vsync_blocks)
        hertz = _("{rate:.2f} Hz")
        if figures.vsync_blocks:
            measured = hertz.format(rate=figures.measured_hz)
            # Translators: the answer to "Vsync waits".
            blocks = _("yes")
        elif last.capped:
            # Translators: a figure that could not be measured.
            measured = blocks = _("unknown")
        else:
            measured = pgettext("measured refresh rate", "none")
            # Translators: the answer to "Vsync waits".
            blocks = _("no")
        return (
            # Translators: frames per second.
            (_("FPS"), numeral(figures.fps, ".1f")),
            # Translators: the frame rate of the slowest hundredth of frames.
            (_("1% low"), numeral(figures.low_fps, ".1f")),
            # Translators: how many times the game is updated for each picture.
            (_("Steps per frame"), numeral(figures.steps_per_frame, ".2f")),
            (_("Game speed"), numeral(figures.speed, ".1%")),
            # Translators: the display's refresh rate, as the system reports it.
            (_("Reported refresh"), hertz.format(rate=reported_hz) if reported_hz else _("unknown")),
            # Translators: the display's refresh rate, as the game measures it.
            (_("Measured refresh"), measured),
            # Translators: whether vsync really makes the program wait.
            (_("Vsync waits"), blocks),
        )
