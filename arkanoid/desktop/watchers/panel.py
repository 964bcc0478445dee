"""The overlay's panel: what it shows about the loop, and where each part stands.

It is drawn through a `Surface`. This project's game has one on its canvas, and overlays.py has one for any Arcade game.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from arkanoid.desktop.watchers.history import COLUMNS, GRAPH_SECONDS, TOP_SECONDS, History
from arkanoid.language import N_, _

MARGIN = 10
GRAPH_TOP = 40
GRAPH_HEIGHT = 100
LINE_HEIGHT = 17
SMALL_TEXT = 14
LARGE_TEXT = 16
WIDE = 280  # in a panel at least this wide, each figure stands beside its label and not under it
WIDE_HEIGHT = 470  # what such a panel needs


class Area(NamedTuple):
    """A rectangle, by its top left corner. On a surface, y grows downwards."""

    x: float
    y: float
    width: float
    height: float


class Ink(Enum):
    """What a colour is for. Each surface chooses the colours themselves."""

    TEXT = auto()
    DIM = auto()
    ACCENT = auto()
    BARS = auto()
    GRAPH_GROUND = auto()


class Surface(Protocol):
    """The drawing that the panel needs."""

    def background(self, area: Area) -> None:
        """Draw the plate that everything else stands on."""

    def fill(self, areas: Sequence[Area], ink: Ink) -> None:
        """Fill some rectangles, which all have the same width."""

    def text(
        self, words: str, x: float, y: float, size: int, ink: Ink, room: float, *, bold: bool, right: bool
    ) -> None:
        """Write one line, centred on `y` and no wider than `room`. It starts at `x`, or ends there if `right`."""

    def wrapped(self, words: str, size: int, room: float) -> list[str]:
        """Return a text broken into lines that are no wider than `room`."""


class Keys(NamedTuple):
    """The labels of the keys that change the loop policy and that make a hitch."""

    next_loop: str
    hitch: str


class _Series(NamedTuple):
    """One of the three times in the graph, as the legend shows it."""

    meaning: str
    ink: Ink
    thickness: float


# Translators: how long each frame was shown.
_ON_SCREEN = _Series(N_("Time on the screen"), Ink.BARS, 12)
_GIVEN = _Series(N_("Time given to the game"), Ink.ACCENT, 5)
_MOVED = _Series(N_("Time the picture moved by"), Ink.TEXT, 2)


class Panel:
    """Draws, from the top down: the loop's name, the graph, its legend, the figures and the keys."""

    def __init__(self, surface: Surface, area: Area) -> None:
        self._surface = surface
        self._area = area
        self._left = area.x + MARGIN
        self._room = area.width - 2 * MARGIN

    def draw(self, history: History, policy_name: str, reported_hz: float, keys: Keys) -> None:
        """Draw the whole panel. `reported_hz` is the refresh rate that the system reports, or 0."""
        area = self._area
        self._surface.background(area)
        # Translators: the main loop, which times the frames. {name} stays in English.
        self._write(_("Loop: {name}").format(name=policy_name), area.y + 22, Ink.ACCENT, large=True)
        graph_bottom = area.y + GRAPH_TOP + GRAPH_HEIGHT
        self._draw_graph(history, graph_bottom)
        self._draw_scale(graph_bottom + 13)
        below_legend = self._draw_legend(graph_bottom + 38)
        self._draw_figures(history.rows(reported_hz), below_legend + 10)
        hint = _("{key} next loop\nShift+{key} back\n{other} late frame").format(key=keys.next_loop, other=keys.hitch)
        self._write_wrapped(hint, area.y + area.height - 3 * LINE_HEIGHT - 4, Ink.DIM)

    def _draw_graph(self, history: History, bottom: float) -> None:
        """Draw a bar for each column's time on the screen, and marks for its other two. The newest is at the right."""
        width = self._room / COLUMNS

        def mark(x: float, share: float, series: _Series) -> Area:
            return Area(x, bottom - share * GRAPH_HEIGHT - series.thickness / 2, width, series.thickness)

        bars = []
        given = []
        moved = []
        for age, column in enumerate(reversed(history.columns), 1):
            x = self._left + self._room - age * width
            bars.append(Area(x, bottom - column.frame * GRAPH_HEIGHT, width, column.frame * GRAPH_HEIGHT))
            given.append(mark(x, column.dt, _GIVEN))
            moved.append(mark(x, column.shown, _MOVED))
        self._surface.fill([Area(self._left, bottom - GRAPH_HEIGHT, self._room, GRAPH_HEIGHT)], Ink.GRAPH_GROUND)
        self._surface.fill(bars, _ON_SCREEN.ink)
        self._surface.fill(given, _GIVEN.ink)
        self._surface.fill(moved, _MOVED.ink)

    def _draw_scale(self, y: float) -> None:
        """Write how much time the graph's height and its width stand for."""
        # Translators: the height of a graph.
        self._write(_("top {milliseconds:.0f} ms").format(milliseconds=TOP_SECONDS * 1000), y, Ink.DIM)
        # Translators: the width of a graph: the most recent seconds.
        self._write(_("last {seconds} s").format(seconds=GRAPH_SECONDS), y, Ink.DIM, right=True)

    def _draw_legend(self, y: float) -> float:
        """Say what each colour in the graph means and how to read it, and return the y of the next line."""
        for series in (_ON_SCREEN, _GIVEN, _MOVED):
            self._surface.fill([Area(self._left, y - series.thickness / 2, 12, series.thickness)], series.ink)
            y = self._write_wrapped(_(series.meaning), y, Ink.TEXT, indent=18) + 3
        return self._write_wrapped(_("Flat lines mean smooth motion."), y + 3, Ink.DIM)

    def _draw_figures(self, rows: Sequence[tuple[str, str]], y: float) -> None:
        """Write each figure beside its label, or under it in a narrow panel."""
        for label, value in rows:
            self._write(label, y, Ink.DIM)
            if self._area.width >= WIDE:
                self._write(value, y, Ink.TEXT, large=True, right=True)
                y += LINE_HEIGHT + 2
            else:
                self._write(value, y + LINE_HEIGHT, Ink.TEXT, large=True)
                y += 2 * LINE_HEIGHT + 7

    def _write(self, words: str, y: float, ink: Ink, *, large: bool = False, right: bool = False) -> None:
        """Write one line at the left margin, or at the right one. Large text is bold too."""
        x = self._left + self._room if right else self._left
        size = LARGE_TEXT if large else SMALL_TEXT
        self._surface.text(words, x, y, size, ink, self._room, bold=large, right=right)

    def _write_wrapped(self, words: str, y: float, ink: Ink, indent: float = 0) -> float:
        """Write small text on as many lines as it needs, and return the y of the next line."""
        for line in self._surface.wrapped(words, SMALL_TEXT, self._room - indent):
            self._surface.text(line, self._left + indent, y, SMALL_TEXT, ink, self._room, bold=False, right=False)
            y += LINE_HEIGHT
        return y
