"""The F3 overlay: what the loop is doing to time."""

import time
from collections import deque

from arkanoid.lab.meter import FrameFigures, FrameMeter
from arkanoid.language import _
from arkanoid.motion import clamp
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded, rgb
from arkanoid.ui.theme import DIM, GOLD, TEXT, caption, plate

PANEL = Box(1000, 300, 256, 404)
GRAPH = Box(1014, 346, 228, 100)
GRAPH_SECONDS = 0.04  # its full height
BAR_WIDTH = 3
BARS = int(GRAPH.width // BAR_WIDTH) + 1
FIGURES_SECONDS = 0.25  # between updates, so that they can be read
FRAME_TINT = rgb(44, 128, 190)


class Overlay:
    def __init__(self) -> None:
        self.shown = False
        self.meter = FrameMeter()
        self._figures = FrameFigures()
        self._figured_at = 0.0
        self._advances: deque[float] = deque(maxlen=BARS)  # of the picture, which interpolation makes differ from dt
        self._undrawn = self._step = 0.0

    def updated(self, dt: float) -> None:
        self.meter.updated(dt)
        self._undrawn, self._step = self._undrawn + dt, dt

    def draw(self, canvas: Canvas, alpha: float, policy: str, reported_hz: float) -> None:
        behind = (1 - alpha) * self._step
        self._advances.append(self._undrawn - behind)
        self._undrawn = behind
        if not self.shown:
            return
        if time.monotonic() - self._figured_at > FIGURES_SECONDS:
            self._figures, self._figured_at = self.meter.figures(), time.monotonic()
        canvas.still(PANEL, _paint_panel, policy)
        canvas.still(Box(GRAPH.x, 476, GRAPH.width, 176), _paint_figures, self._figures, reported_hz)
        advances = list(self._advances)[-2::-1]  # this frame has yet to be measured
        for n, ((seconds, dt, _steps), advance) in enumerate(
            zip(reversed(self.meter.frames), advances, strict=False), 1
        ):
            x, height = GRAPH.right - n * BAR_WIDTH, _height(seconds)
            canvas.rectangle(Box(x, GRAPH.bottom - height, BAR_WIDTH, height), FRAME_TINT)
            canvas.rectangle(Box(x, GRAPH.bottom - _height(dt) - 2, BAR_WIDTH, 4), GOLD)
            canvas.rectangle(Box(x, GRAPH.bottom - _height(advance) - 1, BAR_WIDTH, 2), TEXT)


def _height(seconds: float) -> float:
    return clamp(seconds / GRAPH_SECONDS, 0, 1) * GRAPH.height


def _paint_panel(canvas: Canvas, box: Box, policy: str) -> None:
    plate(canvas, box)
    canvas.text(_("Loop: {name}").format(name=policy), GRAPH.x, box.y + 25, 16, GOLD, bold=True, room=GRAPH.width)
    canvas.rectangle(GRAPH, faded(TEXT, 0.06))
    canvas.text(
        _("{milliseconds:.0f} ms").format(milliseconds=GRAPH_SECONDS * 1000), GRAPH.x + 4, GRAPH.y + 10, 14, DIM
    )
    caption(canvas, _("frame"), GRAPH.x, GRAPH.bottom + 14, FRAME_TINT)
    caption(canvas, _("dt"), GRAPH.x + 92, GRAPH.bottom + 14, GOLD)
    caption(canvas, _("shown"), GRAPH.x + 156, GRAPH.bottom + 14, TEXT)
    canvas.text(_("F4 next loop     F5 hitch"), box.centre_x, box.bottom - 26, 16, DIM, "centre")


def _paint_figures(canvas: Canvas, box: Box, figures: FrameFigures, reported_hz: float) -> None:
    rows = {
        _("FPS"): f"{figures.fps:.1f}",
        _("1% low"): f"{figures.low_fps:.1f}",
        _("Steps a frame"): f"{figures.steps_per_frame:.2f}",
        _("Game speed"): f"{figures.speed:.1%}",
        _("Reported refresh"): _("{rate:.2f} Hz").format(rate=reported_hz) if reported_hz else _("unknown"),
        _("Measured refresh"): _("{rate:.2f} Hz").format(rate=figures.measured_hz)
        if figures.measured_hz
        else _("none"),
        _("Vsync blocks"): _("yes") if figures.vsync_blocks else _("no"),
    }
    for n, (label, value) in enumerate(rows.items()):
        canvas.text(label, box.x, box.y + 14 + 25 * n, 16, DIM)
        canvas.text(value, box.right, box.y + 14 + 25 * n, 16, TEXT, "right", bold=True)
