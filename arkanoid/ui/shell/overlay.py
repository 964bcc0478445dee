"""Shows the overlay of frame times (F3) beside the field. What it shows is in desktop/watchers/panel.py."""

from collections.abc import Sequence

from arkanoid.desktop.watchers.history import History
from arkanoid.desktop.watchers.panel import Area, Ink, Keys, Panel
from arkanoid.store.settings.bindings import Action
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, Box, faded
from arkanoid.ui.gfx.theme import DIM, FIELD, GOLD, PADDLE_COLOURS, TEXT, plate
from arkanoid.ui.input.buttons import Bindings
from arkanoid.ui.input.key_names import shortcut_label

BESIDE_FIELD = Area(FIELD.right + 4, 28, STAGE.width - FIELD.right - 6, 688)
TINTS = {
    Ink.TEXT: TEXT,
    Ink.DIM: DIM,
    Ink.ACCENT: GOLD,
    Ink.BARS: PADDLE_COLOURS[0],
    Ink.GRAPH_GROUND: faded(TEXT, 0.06),
}


class Overlay:
    """Whether the overlay is shown, and the recent frames that it would show."""

    def __init__(self) -> None:
        self.shown = False
        self.history = History()

    def draw(self, canvas: Canvas, policy_name: str, reported_hz: float, bindings: Bindings) -> None:
        """Draw the panel if it is shown, naming the keys as the player has bound them."""
        if self.shown:
            keys = Keys(shortcut_label(bindings, Action.NEXT_LOOP), shortcut_label(bindings, Action.HITCH))
            Panel(_CanvasSurface(canvas), BESIDE_FIELD).draw(self.history, policy_name, reported_hz, keys)


class _CanvasSurface:
    """The panel's `Surface` on the game's canvas, in the game's type and colours."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def background(self, area: Area) -> None:
        plate(self._canvas, Box(*area))

    def fill(self, areas: Sequence[Area], ink: Ink) -> None:
        tint = TINTS[ink]
        for area in areas:
            self._canvas.rectangle(Box(*area), tint)

    def text(
        self, words: str, x: float, y: float, size: int, ink: Ink, room: float, *, bold: bool, right: bool
    ) -> None:
        self._canvas.text(words, x, y, size, TINTS[ink], "right" if right else "left", bold=bold, room=room)

    def wrapped(self, words: str, size: int, room: float) -> list[str]:
        return self._canvas.wrapped(words, size, room)
