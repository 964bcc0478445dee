"""Pictures of every screen in a language, to look at: `python -m tests.ui.contact_sheets CODE FOLDER`.

It lists the faults that the tests would find too. The code `long` is a made-up language, 35% longer than English.
"""

import argparse
import os
import shutil
from contextlib import ExitStack
from pathlib import Path

from PIL import Image

from arkanoid import language
from arkanoid.ui.start.launch import open_window
from tests import driving

SIZE = 1280, 720
SHOWN = 960, 540  # of each picture on a sheet
COLUMNS = 2
ROWS = 2
NEW_TEXTS = 4  # on a screen that has been seen before, to be worth another picture
FRAMES = 12  # in which new scenery and a page of cards are painted


class Album:
    """Collects a picture of each screen on the tour that shows something new, and lays them out on sheets."""

    def __init__(self, window):
        from arkanoid.ui.gfx.canvas import Canvas  # it imports Arcade

        self.pictures = []
        self._canvas = Canvas(window.ctx, SIZE)
        self._screens = set()

    def consider(self, reader, new_texts, new_faults):
        app = reader.app
        proof = reader.app.canvas
        screen = reader.screen, app.screen.title if reader.screen == "Dialog" else ""
        if screen not in self._screens or new_faults or len([t for t in new_texts if t[:1].isalpha()]) >= NEW_TEXTS:
            self._screens.add(screen)
            app.canvas = self._canvas
            app._fade = None
            if menu := getattr(app.screen, "menu", None):
                menu.update(1)  # so that its highlight has arrived
            for _ in range(FRAMES):
                app.draw()
            self.pictures.append(self._canvas.screenshot().resize(SHOWN, Image.Resampling.LANCZOS))
            app.canvas = proof
            app.window.ctx.gc()

    def sheets(self):
        for first in range(0, len(self.pictures), COLUMNS * ROWS):
            sheet = Image.new("RGB", (COLUMNS * SHOWN[0], ROWS * SHOWN[1]))
            for n, picture in enumerate(self.pictures[first:][: COLUMNS * ROWS]):
                sheet.paste(picture, (n % COLUMNS * SHOWN[0], n // COLUMNS * SHOWN[1]))
            yield sheet


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.ui.contact_sheets", description=__doc__)
    parser.add_argument("code", choices=[*language.codes(), "long"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("stops", nargs="*", metavar="STOP", help="only these functions of tests/ui/tour.py")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as closing:
        if shutil.which("Xvfb"):
            os.environ["DISPLAY"] = closing.enter_context(driving.xvfb())
        closing.callback((window := open_window(SIZE, vsync=False, mute=True)).close)
        window.appear(SIZE, fit=False)
        from tests.ui import tour
        from tests.ui.reader import reading

        stops = {visit.__name__: visit for visit in tour.STOPS}
        if not stops.keys() >= set(options.stops):
            parser.error(f"the stops are: {', '.join(stops)}")
        album = Album(window)
        with reading(window, options.code, album.consider) as reader:
            for name in options.stops or stops:
                stops[name](reader)
    for number, sheet in enumerate(album.sheets(), 1):
        sheet.save(file := options.folder / f"{options.code}-{number:02}.png")
        print(file)
    print(*reader.faults, sep="\n")


if __name__ == "__main__":
    main()
