"""These stand in for the canvas and the loudspeakers, and write down what they are asked to do."""

import struct
from contextlib import contextmanager
from functools import cache, partial

from arkanoid import __version__
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import STAGE, WHITE
from arkanoid.ui.gfx.text import Style, fitted, wrapped
from arkanoid.ui.sound import Sound
from tests.approved.records import digest, line_of

cached_line = cache(line_of)  # most of a frame is as it was in the last one
cached_wrapped = cache(wrapped)


@cache
def text_width(text, style, room):
    return fitted(text, style, room).width


class RecordingCanvas(Canvas):
    """This canvas paints nothing. After each frame, `lines` has a line for each thing that would have been drawn.

    Scenery, a still patch or a group is listed in full when it first appears, and after that by its digest alone.
    """

    colour_filter = None
    faults = frozenset()  # the tour's reader asks a canvas for these and for `texts`

    def __init__(self, ctx=None, size=None):
        self.size = 1280, 720
        self.bounds = STAGE
        self._scale = 1.5  # pixels per unit; at 1, a mistake in scaling would not show
        self.lines = []
        self.texts = set()
        self.home = None  # a temporary folder whose name must stay out of the record
        self._digests = {}

    def _ignore(self, *values):
        pass

    prepare = keep_frame = resize = _ignore

    def to_stage(self, x, y):
        return x, y

    def set_colour_filter(self, colour_filter):
        self.colour_filter = colour_filter
        self.repaint()

    def repaint(self):
        self._digests.clear()

    def render(self, describe, kept_opacity=0.0):
        self.lines = []
        self._note("frame, under the last screen at", kept_opacity)
        describe()

    def _note(self, *values):
        self.lines.append(cached_line(*values))

    def _note_once(self, key, paint):
        """Note what `paint` draws, unless it has been noted under this key before. Return its digest."""
        if key not in self._digests:
            start = len(self.lines)
            paint()
            drawn = self.lines[start:]
            # The digest leaves out what it contains only at first, which depends on what was drawn before.
            self._digests[key] = digest([line for line in drawn if not line.startswith(" ")])
            self.lines[start:] = [f"  {line}" for line in drawn]
        return self._digests[key]

    def scenery(self, paint, *values):
        self._note("scenery", self._note_once((paint, values), lambda: list(paint(self, *values))))

    def still(self, box, paint, *values):
        self._note("patch", box, self._note_once((box, paint, values), lambda: paint(self, box, *values)))

    def group(self, pieces, x, y, angle, tint, zoom, clip=None):
        pieces_digest = self._note_once(pieces, lambda: [self._note("piece", piece) for piece in pieces])
        self._note("group", pieces_digest, x, y, angle, tint, zoom, clip)

    @contextmanager
    def clipped(self, box):
        self._note("clipped to", box)
        yield
        self._note("no longer clipped")

    def backdrop(self, name):
        self._note("backdrop", name)
        yield

    def sprite(self, name, x, y, tint=WHITE, size=None, angle=0.0):
        self._note("sprite", name, x, y, tint, size, angle)

    def picture(self, name, box, tint=WHITE):
        self._note("picture", name, box, tint)

    def rectangle(self, box, tint):
        self._note("rectangle", box, tint)

    def stretched(self, name, box, tint, ends):
        self._note("stretched", name, box, tint, ends)

    def shake(self, x, y):
        self._note("shake", x, y)

    def bursts(self, bursts, time, area=STAGE):
        for name, packed in bursts:
            self._note("burst", self._note_once(packed, partial(self._note, name, _floats_in(packed))))
        self._note("bursts at", time, area)

    def text(
        self, text, x, y, size, tint=WHITE, align="left", *, bold=False, spacing=0.0, room=STAGE.width, highlights=()
    ):
        text = self._portable(text)
        self.texts.add(text)
        if self.colour_filter:
            tint = self.colour_filter.text(tint)
        self._note("text", repr(text), x, y, size, tint, align, "bold" if bold else "plain", spacing, room)
        if highlights:
            self._note("with highlights", *highlights)
        return text_width(text, Style(size, bold, spacing), room)

    def paragraph(self, text, *values, **options):
        self.texts.add(text)
        super().paragraph(self._portable(text), *values, **options)

    def wrapped(self, text, size, room):
        return cached_wrapped(self._portable(text), Style(size), room)

    def _portable(self, text):
        """Return the text without what differs between runs of the tests, or between releases."""
        if self.home:
            text = text.replace(str(self.home), "/home")
        return text.replace(__version__, "0.0.0")


def _floats_in(packed):
    return struct.unpack(f"{len(packed) // 4}f", packed)


class RecordingSound(Sound):
    """This chooses sounds as the game does. It notes each effect, and each change of the music, in `lines`."""

    def __init__(self, mute=True):
        super().__init__(mute=True)
        self.lines = []
        self._effects = _Effects(self.lines)
        self._music = _Music(self.lines)

    def take_lines(self):
        lines = self.lines.copy()
        self.lines.clear()
        return lines


class _Effects:
    jingling = False

    def __init__(self, lines):
        self._lines = lines

    def start(self, cue, name, pan):
        self._lines.append(line_of("sound", name, pan, cue))
        return True

    def update(self, levels, tuning):
        pass


class _Music:
    def __init__(self, lines):
        self._lines = lines
        self._gain = None
        self._noted = None

    def set_gain(self, gain, dt, *, ducked):
        self._gain = gain

    def update(self, dt, track, direction, *, held):
        state = "held" if held else "playing", "free" if direction.clock is None else "on the beat"
        pitch = direction.tuning * direction.bend
        line = cached_line("music", track, self._gain, *state, pitch, direction.intensity)
        if line != self._noted:
            self._noted = line
            self._lines.append(line)
