"""The panel of frame times is the same in the game and over a plain Arcade window."""

from itertools import pairwise

import pytest
from PIL import ImageChops
from pyglet.window import key

from arkanoid.desktop.watchers import overlays
from arkanoid.desktop.watchers.history import History
from arkanoid.desktop.watchers.panel import LINE_HEIGHT, Keys, Panel
from arkanoid.ui.gfx.theme import FIELD
from tests.ui.reader import reading


def test_the_games_panel_names_the_keys_as_they_are_bound(window):
    with reading(window, "en") as reader:
        reader.start()
        reader.app.change(**{"shortcuts.next_loop": "F7", "shortcuts.hitch": "F8"})
        reader.press(key.F3)
        assert {"F7 next loop\nShift+F7 back\nF8 late frame", "Vsync waits"} <= reader.texts


def test_the_games_panel_leaves_the_field_clear(player):
    player.start(low_effects=True)
    player.choose("New game", "Start")
    without = player.picture().convert("RGB")
    player.app.overlay.shown = True
    left, _top, _right, _bottom = ImageChops.difference(without, player.picture().convert("RGB")).getbbox()
    assert left >= FIELD.right


@pytest.mark.parametrize("window_height", [200, 720])
def test_the_plain_panel_fits_the_window_and_no_line_covers_another(window, window_height):
    written = []

    class Watched(overlays._ArcadeSurface):
        def text(self, words, x, y, size, ink, room, *, bold, right):
            super().text(words, x, y, size, ink, room, bold=bold, right=right)
            assert 0 < self._to_window(x, y)[1] < window_height
            if not right:
                written.append(y)

    surface = Watched()
    surface.begin_frame(window_height)
    Panel(surface, overlays.PANEL).draw(History(), "steady", 60, Keys("F4", "F5"))
    assert len(written) == 16
    assert all(below - above >= LINE_HEIGHT for above, below in pairwise(written))
