"""The F3 overlay: what the loop is doing to time. It stands beside the field, and over all that moves there."""

from arkanoid.desktop.watchers import history
from arkanoid.language import _
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, Tint, faded
from arkanoid.ui.gfx.theme import DIM, FIELD, GOLD, PADDLE_COLOURS, TEXT, plate
from arkanoid.ui.input.buttons import Bindings
from arkanoid.ui.input.key_names import shortcut_label

PANEL = Box(FIELD.right + 4, 28, STAGE.width - FIELD.right - 6, 688)
GRAPH = Box(PANEL.x + 10, PANEL.y + 40, PANEL.width - 20, 100)
LINE_HEIGHT = 17
MARKS = ((PADDLE_COLOURS[0], 12), (GOLD, 5), (TEXT, 2))  # the tint and height of each line, as the legend shows it


class Overlay:
    def __init__(self) -> None:
        self.shown = False
        self.history = history.History()

    def draw(self, canvas: Canvas, policy: str, reported_hz: float, bindings: Bindings) -> None:
        if not self.shown:
            return
        plate(canvas, PANEL)
        canvas.text(_("Loop: {name}").format(name=policy), GRAPH.x, PANEL.y + 22, 16, GOLD, bold=True, room=GRAPH.width)
        self._draw_graph(canvas)
        y = GRAPH.bottom + 38
        for meaning, (tint, height) in zip(history.LEGEND, MARKS, strict=True):
            canvas.rectangle(Box(GRAPH.x, y - height / 2, 12, height), tint)
            y = _write(canvas, _(meaning), y, TEXT, indent=18) + 3
        y = _write(canvas, _(history.ADVICE), y + 3, DIM) + 10
        for label, value in self.history.rows(reported_hz):
            canvas.text(label, GRAPH.x, y, 14, DIM, room=GRAPH.width)
            canvas.text(value, GRAPH.x, y + LINE_HEIGHT, 16, TEXT, bold=True, room=GRAPH.width)
            y += 2 * LINE_HEIGHT + 7
        keys = _("{key} next loop\nShift+{key} back\n{other} hitch").format(
            key=shortcut_label(bindings, Action.NEXT_LOOP), other=shortcut_label(bindings, Action.HITCH)
        )
        _write(canvas, keys, PANEL.bottom - 3 * LINE_HEIGHT - 4, DIM)

    def _draw_graph(self, canvas: Canvas) -> None:
        canvas.rectangle(GRAPH, faded(TEXT, 0.06))
        width = GRAPH.width / history.COLUMNS
        for n, (frame, *lines) in enumerate(reversed(self.history.columns), 1):
            x = GRAPH.right - n * width
            canvas.rectangle(Box(x, GRAPH.bottom - frame * GRAPH.height, width, frame * GRAPH.height), MARKS[0][0])
            for share, (tint, height) in zip(lines, MARKS[1:], strict=True):
                canvas.rectangle(Box(x, GRAPH.bottom - share * GRAPH.height - height / 2, width, height), tint)
        height_words, width_words = history.scale_words()
        canvas.text(height_words, GRAPH.x, GRAPH.bottom + 13, 14, DIM)
        canvas.text(width_words, GRAPH.right, GRAPH.bottom + 13, 14, DIM, "right")


def _write(canvas: Canvas, text: str, y: float, tint: Tint, indent: float = 0) -> float:
    """Answers with the place of the next line."""
    for line in canvas.wrapped(text, 14, GRAPH.width - indent):
        canvas.text(line, GRAPH.x + indent, y, 14, tint)
        y += LINE_HEIGHT
    return y
