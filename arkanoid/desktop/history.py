"""The last few seconds of frames, as the overlays show them."""

from collections import deque
from typing import NamedTuple

from arkanoid.desktop.host import Frame
from arkanoid.lab.meter import FrameMeter
from arkanoid.language import N_, _, numeral

GRAPH_SECONDS = 4  # its width, at any frame rate
TOP_SECONDS = 0.04  # its height
COLUMNS = 76
FIGURES_SECONDS = 0.25  # between updates, so that they can be read


class Column(NamedTuple):
    """The worst frame of a stretch of time, in shares of the graph's height."""

    frame: float
    dt: float
    shown: float


# What each of a column's values is.
LEGEND = (N_("Time on the screen"), N_("Time given to the game"), N_("Time that the picture moved"))
ADVICE = N_("Motion is even where all three are level.")


class History:
    def __init__(self) -> None:
        self.columns: deque[Column] = deque(maxlen=COLUMNS)  # the newest last
        self._meter = FrameMeter()
        self._last: Frame | None = None
        self._worst = 0.0  # of the frames in the newest column
        self._rows: tuple[tuple[str, str], ...] = ()
        self._figured_at = 0.0

    def add(self, frame: Frame) -> None:
        for dt in frame.steps:
            self._meter.updated(dt)
        self._meter.presented(frame.started, frame.finished)
        last, self._last = self._last, frame
        if last is None:
            return
        seconds, moved = frame.finished - last.finished, frame.shown - last.shown
        column = Column(*(min(max(value / TOP_SECONDS, 0.0), 1.0) for value in (seconds, sum(frame.steps), moved)))
        badness = seconds + abs(moved - seconds)
        passed = int(frame.finished * COLUMNS / GRAPH_SECONDS) - int(last.finished * COLUMNS / GRAPH_SECONDS)
        if passed or not self.columns:
            self.columns.extend([column] * min(passed or 1, COLUMNS))
            self._worst = badness
        elif badness > self._worst:
            self.columns[-1], self._worst = column, badness

    def rows(self, reported_hz: float) -> tuple[tuple[str, str], ...]:
        """Each figure with its label."""
        now = self._last.finished if self._last else 0.0
        if not self._rows or now - self._figured_at > FIGURES_SECONDS:
            figures, self._figured_at = self._meter.figures(reported_hz), now
            hertz = _("{rate:.2f} Hz")
            self._rows = (
                (_("FPS"), numeral(figures.fps, ".1f")),
                # Translators: the frame rate of the slowest hundredth of frames.
                (_("1% low"), numeral(figures.low_fps, ".1f")),
                (_("Steps a frame"), numeral(figures.steps_per_frame, ".2f")),
                (_("Game speed"), numeral(figures.speed, ".1%")),
                (_("Reported refresh"), hertz.format(rate=reported_hz) if reported_hz else _("unknown")),
                (_("Measured refresh"), hertz.format(rate=figures.measured_hz) if figures.measured_hz else _("none")),
                # Translators: whether vsync really makes the program wait.
                (_("Vsync blocks"), _("yes") if figures.vsync_blocks else _("no")),
            )
        return self._rows


def scale_words() -> tuple[str, str]:
    """For the graph's height and its width."""
    # Translators: the height of a graph.
    height = _("top {milliseconds:.0f} ms").format(milliseconds=TOP_SECONDS * 1000)
    return height, _("last {seconds} s").format(seconds=GRAPH_SECONDS)
