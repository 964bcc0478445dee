"""A canvas that paints nothing. It notes where each line of text would stand, and says what is wrong with it."""

import math
from collections import defaultdict
from contextlib import nullcontext
from functools import cache
from typing import NamedTuple

from arkanoid.ui.gfx import text as setting
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.pen import ALIGN_SHARE
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box
from arkanoid.ui.gfx.text import ELLIPSIS, LEAST_SIZE, Style

BORDERS = {"ui/panel": 14, "ui/plate": 3, "ui/keycap": 3}  # of the pictures that words stand on and that hide others
BULLETS = {"ball"}  # pictures that stand among words
INK_HEIGHT = 0.8  # of the size
SLACK = 1  # unit
LEAST_GAP = 3  # between two texts on one line of a patch

fitted = cache(setting.fitted)
wrapped = cache(setting.wrapped.__wrapped__)


class Fault(NamedTuple):
    """What is wrong with one text."""

    text: str
    what: str


class Line(NamedTuple):
    """One line of text, and where it would stand."""

    text: str
    whole: str  # the paragraph that it is a line of
    box: Box
    patch: Box

    @property
    def has_words(self):
        return any(map(str.isalpha, self.text.replace("\N{MULTIPLICATION SIGN}", "")))


class Ground(NamedTuple):
    """A panel or plate that text stands on, and that hides the text behind it."""

    box: Box
    border: float


class Bullet(NamedTuple):
    """A small picture among words, which they must not cover."""

    box: Box
    patch: Box


class Wrapped(NamedTuple):
    """A text, and the lines that it was broken into."""

    text: str
    lines: list[str]


def too_long(text, share):
    """Return advice for the translator of a text that takes `share` times the room that it has."""
    return f"shorten it by about {math.ceil(len(text) * (1 - 1 / share))} of its {len(text)} characters"


class Proof(Canvas):
    """A canvas that keeps a list of marks in place of a picture, and finds each frame's faults in it."""

    colour_filter = None

    def __init__(self, ctx=None, size=(1280, 720)):
        self.size = size
        self.bounds = STAGE
        self._scale = 1.0
        self.texts = set()  # of the last frame
        self.faults = set()  # of the last frame
        self._patches = {}
        self._judged = {}
        self._marks = []
        self._patch = STAGE
        self._still = None

    def _ignore(self, *values, **named):
        pass

    group = picture = rectangle = outline = fill = prepare = _ignore
    scenery = bursts = shake = keep_frame = set_colour_filter = resize = _ignore

    def clipped(self, box):
        return nullcontext()

    def to_stage(self, x, y):
        return x, y

    def repaint(self):
        self._patches.clear()

    def render(self, describe, kept_opacity=0.0):
        self._marks = []
        self._still = []
        describe()
        marks = (*self._still, *self._marks)
        self._still = None
        self.texts = {mark.whole for mark in marks if isinstance(mark, Line)}
        key = tuple(mark for mark in marks if not isinstance(mark, Wrapped))
        if key not in self._judged:
            self._judged[key] = {
                *_faults_noted(marks),
                *_lost_endings(marks),
                *_misplaced(marks),
                *_covering_bullets(marks),
            }
        self.faults = self._judged[key]

    def still(self, box, paint, *values):
        if self._still is None:  # inside another patch
            outer = self._patch
            self._patch = box
            paint(self, box, *values)
            self._patch = outer
            return
        if (key := (box, paint, values)) not in self._patches:
            moving = self._marks
            still = self._still
            self._marks = self._patches.setdefault(key, [])
            self._still = None
            self.still(box, paint, *values)
            self._marks = moving
            self._still = still
        self._still += self._patches[key]

    def stretched(self, name, box, tint, ends, hollow=False):
        if name in BORDERS and not hollow:
            self._marks.append(Ground(box, BORDERS[name]))

    def sprite(self, name, x, y, tint=WHITE, size=None, angle=0.0):
        if name in BULLETS and size and self._patch != STAGE:
            self._marks.append(Bullet(Box.around(x, y, *size), self._patch))

    def wrapped(self, text, size, room):
        lines = wrapped(text, Style(size), room)
        self._marks.append(Wrapped(text, lines))
        if setting.splits_word(text, lines) and "/" not in text.replace("\\", "/"):  # as a path may be
            self._marks.append(Fault(text, "a word is too long for a line"))
        return lines

    def text(self, text, x, y, size, tint=WHITE, align="left", *, bold=False, spacing=0.0, room=STAGE.width, **rest):
        line = fitted(text, Style(size, bold, spacing), room)
        if not text.strip():
            return line.width
        last = next((mark for mark in reversed(self._marks) if isinstance(mark, Wrapped)), None)
        whole = last.text if last and {text, text.removesuffix(ELLIPSIS)} & set(last.lines) else text
        height = line.style.size * INK_HEIGHT
        box = Box(x - line.width * ALIGN_SHARE[align], y - height / 2, line.width, height)
        self._marks.append(Line(text, whole, box, self._patch))
        if (needed := fitted(text, line.style, math.inf).width) > line.width:
            self._marks.append(Fault(whole, f"it is cut short: {too_long(text, needed / max(room, 1))}"))
        if line.style.size < LEAST_SIZE:
            self._marks.append(Fault(whole, f"its size of {line.style.size:g} is too small to read"))
        if not all(glyph.number for glyph in line.glyphs):
            self._marks.append(Fault(whole, "no font has one of its characters"))
        return line.width


def _faults_noted(marks):
    return (mark for mark in marks if isinstance(mark, Fault))


def _lost_endings(marks):
    """Yield a fault for each wrapped text whose last lines were never drawn."""
    drawn = defaultdict(set)
    for mark in marks:
        if isinstance(mark, Line):
            drawn[mark.whole].add(mark.text)
    for text, lines in (mark for mark in marks if isinstance(mark, Wrapped) and mark.text in drawn):
        if lost := [line for line in lines if line.strip() and line not in drawn[text]]:
            kept = sum(len(line.removesuffix(ELLIPSIS)) + 1 for line in drawn[text])
            if kept < len(text) or len(lost) == len(lines):
                yield Fault(text, f"its end is lost: {too_long(text, max(len(text) / kept, 1.01))}")


def _misplaced(marks):
    """Yield a fault for each line that runs out of its room, or that overlaps or touches another."""
    grounds = ()
    seen = []
    for mark in marks:
        if isinstance(mark, Ground):
            grounds += (mark,)
            seen = [line for line in seen if not line.box.overlaps(mark.box)]
        elif isinstance(mark, Line) and (mark.patch != STAGE or mark.has_words):  # a score may fly over anything
            seen.append(mark)
            yield from _outside(mark, grounds)
    seen.sort(key=lambda line: line.box.y)
    for after, upper in enumerate(seen, 1):
        for lower in seen[after:]:
            if lower.box.y > upper.box.bottom - SLACK:
                break
            over = min(upper.box.right - lower.box.x, lower.box.right - upper.box.x)
            if over > SLACK and upper.text != lower.text:  # which is its shadow
                yield Fault(upper.whole, f"it overlaps {lower.whole!r}: {_describe_excess(upper, over)}")
            elif -LEAST_GAP < over <= SLACK and upper.patch == lower.patch != STAGE:
                yield Fault(upper.whole, f"it touches {lower.whole!r}")


def _covering_bullets(marks):
    bullets = [mark for mark in marks if isinstance(mark, Bullet)]
    for line in (mark for mark in marks if bullets and isinstance(mark, Line)):
        if any(bullet.patch == line.patch and bullet.box.overlaps(line.box) for bullet in bullets):
            yield Fault(line.whole, "it overlaps a picture")


@cache
def _outside(line, grounds):
    """Return the fault of a line that runs out of the stage, its patch or the panel under it, if it does."""
    x, y = line.box.centre_x, line.box.centre_y
    under = [ground.box.inset(ground.border) for ground in grounds if ground.box.contains(x, y)][-1:]
    for name, box in (("the stage", STAGE), ("its place", line.patch), *(("its panel", box) for box in under)):
        if (over := _overhang(line.box, box)) > SLACK:
            return [Fault(line.whole, f"it runs out of {name}: {_describe_excess(line, over)}")]
    return []


def _overhang(box, room):
    """Return how far a box sticks out of a room, on its worst side."""
    return max(room.x - box.x, box.right - room.right, room.y - box.y, box.bottom - room.bottom)


def _describe_excess(line, units):
    return f"by {units:.0f} units, as wide as {math.ceil(units / line.box.width * len(line.text))} characters"
