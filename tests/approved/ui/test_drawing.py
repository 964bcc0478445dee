"""The game draws the same things, and asks for the same sounds, as when they were last approved."""

import sys
import time
from concurrent import futures
from datetime import date
from pathlib import Path

import pytest
from PIL import Image

from arkanoid.files import ASSETS
from arkanoid.ui.board.contrast import HIGH_CONTRAST
from arkanoid.ui.levels import browser
from arkanoid.ui.play.screen import Play
from tests.approved.records import Record
from tests.approved.scenes import SCENES, STEP_SECONDS, Director
from tests.approved.ui.recorders import RecordingCanvas, RecordingSound
from tests.approved.ui.visits import VISITS
from tests.ui import player, tour
from tests.ui import reader as reader_module

pytestmark = pytest.mark.only("linux")

STEPS_BETWEEN_FRAMES = 11
ALPHA = 0.7  # frames are drawn between two steps, so that blending shows
DAY = date(2027, 1, 15)


class FixedTime:
    """This stands in for the module `time`. It is always the same day, and work takes a millisecond a reading."""

    strftime = staticmethod(time.strftime)

    def __init__(self):
        self._seconds = 0.0

    def perf_counter(self):
        self._seconds += 0.001
        return self._seconds

    monotonic = perf_counter

    def localtime(self, seconds=None):
        return DAY.timetuple()


def replace_in_screens(monkeypatch, name, stand_in):
    """Replace a name in each module of the user interface that has it."""
    for module_name, module in list(sys.modules.items()):
        if module_name.startswith("arkanoid.ui.") and name in vars(module):
            monkeypatch.setattr(module, name, stand_in)


@pytest.fixture
def reading(window, monkeypatch):
    """Give the tour's way to open a reader, with recorders for its canvas and sound, and on a fixed day."""
    monkeypatch.setattr(reader_module, "Proof", RecordingCanvas)
    monkeypatch.setattr(player, "Sound", RecordingSound)
    monkeypatch.setattr(window.driver, "refresh_rate", 60.0)
    replace_in_screens(monkeypatch, "today", lambda: DAY)
    replace_in_screens(monkeypatch, "time", FixedTime())
    replace_in_screens(monkeypatch, "path_text", lambda path: f"/levels/{Path(path).name}")  # a long one is cut
    monkeypatch.setattr(browser, "wait", lambda reads, _seconds: futures.wait(reads))  # however slow the disk is
    return lambda *on_frame: reader_module.reading(window, "en", *on_frame)


class DrawingDirector(Director):
    """This plays scenes on the real screen, and records each sound and some of the frames.

    It draws at regular steps, and also just after the first event of each kind, whose effect may be brief.
    """

    def __init__(self, record, reader):
        super().__init__(record)
        self._reader = reader
        self._app = None

    def start(self, name, match, skill="perfect", **settings):
        super().start(name, match, skill)
        self._reader.start(match.pack, **settings)
        self._app = self._reader.app
        self._app.canvas.repaint()
        self._steps = 0
        self._kinds_seen = set()
        self._extra_frames = set()
        self._step_match = match.step
        match.step = self._step_with_pilots
        self._app.push(Play(self._app, match, saves=False))

    def _step_with_pilots(self, _controls, dt):
        events = self._step_match(self.controls(), dt)
        kinds = {(type(event), getattr(event, "upgrade", None)) for event in events}
        if kinds - self._kinds_seen:
            self._kinds_seen |= kinds
            self._extra_frames.add(self._steps + 2)
        return events

    def step(self):
        app = self._app
        self._steps += 1
        app.receive([], STEP_SECONDS)
        app.update(STEP_SECONDS)
        self.record.extend(app.sound.take_lines())
        if self._steps % STEPS_BETWEEN_FRAMES == 0 or self._steps in self._extra_frames:
            app.draw(ALPHA)
            self.record.add("step", self._steps)
            self.record.extend(app.canvas.lines)


@pytest.mark.parametrize("scene", SCENES)
def test_drawing(verify, reading, scene):
    record = Record()
    with reading() as reader:
        SCENES[scene](DrawingDirector(record, reader))
    verify(record)


@pytest.mark.parametrize("stop", tour.STOPS + VISITS, ids=lambda stop: stop.__name__)
def test_screens(verify, reading, stop):
    record = Record()

    def record_frame(reader, *_news):
        reader.app.canvas.home = reader.home
        record.begin(reader.screen)
        record.extend(reader.app.sound.take_lines())
        record.extend(reader.app.canvas.lines)

    with reading(record_frame) as reader:
        stop(reader)
    verify(record)


def test_pictures_in_high_contrast(verify):
    record = Record()
    folder = ASSETS / "pictures"
    for subfolder in sorted({file.parent for file in folder.rglob("*.png")}):
        record.begin(subfolder.relative_to(ASSETS).as_posix())
        for file in sorted(subfolder.glob("*.png")):
            name = file.relative_to(folder).with_suffix("").as_posix()
            record.add(name, list(HIGH_CONTRAST.picture(name, sample_picture()).reduce(12).tobytes()))
    verify(record)


def sample_picture():
    """Return a shaded block with a clear margin. It stands for each picture, so that new art changes no record."""
    shading = Image.linear_gradient("L").resize((40, 28), Image.Resampling.NEAREST)
    flat = Image.new("L", shading.size, 90)
    solid = Image.new("L", shading.size, 255)
    picture = Image.new("RGBa", (48, 36))
    picture.paste(Image.merge("RGBa", (shading, flat, flat, solid)), (4, 4))
    return picture
