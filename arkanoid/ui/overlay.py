"""The F3 overlay: what the loop is doing to time."""

from arkanoid.desktop import history
from arkanoid.language import _
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.theme import DIM, GOLD, TEXT, TRIMS, plate

PANEL = Box(992, 204, 272, 500)
BAR_WIDTH = 3
GRAPH = Box(1014, 250, history.COLUMNS * BAR_WIDTH, 100)
LEGEND_Y, FIGURES_Y, LINE_HEIGHT = 366, 478, 23
FRAME_TINT = TRIMS[0]
MARKS = ((FRAME_TINT, 12), (GOLD, 5), (TEXT, 2))  # the tint and height of each line, as the legend shows it


class Overlay:
    def __init__(self) -> None:
        self.shown = False
        self.history = history.History()

    def draw(self, canvas: Canvas, policy: str, reported_hz: float) -> None:
        if not self.shown:
            return
        canvas.still(PANEL, _paint_panel, policy)
        canvas.still(Box(GRAPH.x, FIGURES_Y, GRAPH.width, 7 * LINE_HEIGHT), _paint_rows, self.history.rows(reported_hz))
        for n, (frame, *lines) in enumerate(reversed(self.history.columns), 1):
            x = GRAPH.right - n * BAR_WIDTH
            canvas.rectangle(Box(x, GRAPH.bottom - frame * GRAPH.height, BAR_WIDTH, frame * GRAPH.height), FRAME_TINT)
            for share, (tint, height) in zip(lines, MARKS[1:], strict=True):
                canvas.rectangle(Box(x, GRAPH.bottom - share * GRAPH.height - height / 2, BAR_WIDTH, height), tint)


def _paint_panel(canvas: Canvas, box: Box, policy: str) -> None:
    plate(canvas, box)
    canvas.text(_("Loop: {name}").format(name=policy), GRAPH.x, box.y + 25, 16, GOLD, bold=True, room=GRAPH.width)
    canvas.rectangle(GRAPH, faded(TEXT, 0.06))
    height_words, width_words = history.scale_words()
    canvas.text(height_words, GRAPH.x + 4, GRAPH.y + 10, 14, DIM)
    canvas.text(width_words, GRAPH.right - 4, GRAPH.y + 10, 14, DIM, "right")
    for n, (meaning, (tint, height)) in enumerate(zip(history.LEGEND, MARKS, strict=True)):
        y = LEGEND_Y + n * 20
        canvas.rectangle(Box(GRAPH.x, y - height / 2, 14, height), tint)
        canvas.text(_(meaning), GRAPH.x + 22, y, 14, TEXT, room=GRAPH.width - 22)
    for n, line in enumerate(canvas.wrapped(_(history.ADVICE), 14, GRAPH.width)[:2]):
        canvas.text(line, GRAPH.x, LEGEND_Y + 66 + n * 18, 14, DIM)
    for n, line in enumerate((_("F4 next loop, Shift+F4 back"), _("F5 hitch"))):
        canvas.text(line, GRAPH.x, box.bottom - 44 + n * 20, 14, DIM, room=GRAPH.width)


def _paint_rows(canvas: Canvas, box: Box, rows: tuple[tuple[str, str], ...]) -> None:
    for n, (label, value) in enumerate(rows):
        canvas.text(label, box.x, box.y + (n + 0.5) * LINE_HEIGHT, 16, DIM)
        canvas.text(value, box.right, box.y + (n + 0.5) * LINE_HEIGHT, 16, TEXT, "right", bold=True)
