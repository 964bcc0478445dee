"""Draws the overlay of frame times, and the warning of a low frame rate, over any Arcade game."""

import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

import arcade
import pyglet
from PIL import Image, ImageDraw, ImageFont
from pyglet.window import key

from arkanoid.desktop.host import Frame, Watcher, WindowHost
from arkanoid.desktop.watchers.history import History
from arkanoid.desktop.watchers.panel import WIDE, WIDE_HEIGHT, Area, Ink, Keys, Panel
from arkanoid.loop import POLICIES
from arkanoid.loop.fps_check import FpsCheck

BACKGROUND = (16, 16, 16, 225)
COLOURS = {
    Ink.TEXT: (240, 240, 240, 255),
    Ink.DIM: (190, 190, 190, 255),
    Ink.ACCENT: (255, 200, 70, 255),
    Ink.BARS: (70, 140, 200, 255),
    Ink.GRAPH_GROUND: (240, 240, 240, 15),
}
PANEL = Area(0, 0, WIDE, WIDE_HEIGHT)
PANEL_SCALE = 0.85  # pixels to each of the panel's units, in a window that is tall enough
MARGIN = 10  # pixels between the panel and the window's lower left corner
LETTER_WIDTH = 0.44  # of an average letter, as a share of the text's size
WARNING_SECONDS = 8.0
WARNING_HEIGHT = 34  # pixels
FONT_FILE = ":system:fonts/ttf/Liberation/Liberation_Sans_{weight}.ttf"


@contextmanager
def _on_top(window: arcade.Window) -> Iterator[None]:
    """Draw straight onto the window in this block. The game gets its camera, target and depth test back after it."""
    with window.ctx.screen.activate(), window.default_camera.activate(), window.ctx.enabled_only(window.ctx.BLEND):
        yield


@cache
def _font(pixels: int, bold: bool) -> ImageFont.FreeTypeFont:
    file = FONT_FILE.format(weight="Bold" if bold else "Regular")
    return ImageFont.truetype(arcade.resources.resolve(file), pixels)


def _text_sprite(words: str, font: ImageFont.FreeTypeFont, ink: Ink) -> pyglet.sprite.Sprite:
    """Return a line of text, set by Pillow. `arcade.Text` needs a system font, and takes seconds under Wine."""
    ascent, descent = font.getmetrics()
    image = Image.new("RGBA", (int(font.getlength(words)) + 2, ascent + descent), COLOURS[ink])
    coverage = Image.new("L", image.size)
    ImageDraw.Draw(coverage).text((0, 0), words, 255, font)
    image.putalpha(coverage)
    bottom_row_first = image.tobytes("raw", "RGBA", 0, -1)
    return pyglet.sprite.Sprite(pyglet.image.ImageData(image.width, image.height, "RGBA", bottom_row_first))


class _ArcadeSurface:
    """The panel's `Surface` in the lower left corner of any Arcade window."""

    def __init__(self) -> None:
        self._scale = PANEL_SCALE
        self._lines: dict[object, pyglet.sprite.Sprite] = {}  # those written in this frame, by their words and look
        self._old_lines: dict[object, pyglet.sprite.Sprite] = {}  # and in the frame before

    def begin_frame(self, window_height: int) -> None:
        """Shrink the panel if the window is too low for it, and drop the lines that the last frame did not use."""
        self._scale = min(PANEL_SCALE, max(window_height - 2 * MARGIN, 1) / PANEL.height)
        self._old_lines = self._lines
        self._lines = {}

    def background(self, area: Area) -> None:
        left, bottom = self._to_window(area.x, area.y + area.height)
        arcade.draw_lbwh_rectangle_filled(left, bottom, area.width * self._scale, area.height * self._scale, BACKGROUND)

    def fill(self, areas: Sequence[Area], ink: Ink) -> None:
        """Draw the rectangles as thick upright lines, which Arcade can draw all in one call."""
        ends = []
        for area in areas:
            middle = area.x + area.width / 2
            ends.append(self._to_window(middle, area.y))
            ends.append(self._to_window(middle, area.y + area.height))
        if ends:
            arcade.draw_lines(ends, COLOURS[ink], areas[0].width * self._scale)

    def text(
        self, words: str, x: float, y: float, size: int, ink: Ink, room: float, *, bold: bool, right: bool
    ) -> None:
        """Draw a line, which is set anew only if the last frame did not have it. One that is too long is squeezed."""
        font = _font(max(round(size * self._scale), 1), bold)
        look = words, font, ink
        sprite = self._lines.get(look) or self._old_lines.get(look)
        if sprite is None:
            sprite = _text_sprite(words, font, ink)
            sprite.scale_x = min(room * self._scale / sprite.width, 1.0)
        self._lines[look] = sprite
        left, middle = self._to_window(x, y)
        if right:
            left -= sprite.width
        position = round(left), round(middle - sprite.height / 2), 0
        if sprite.position != position:  # moving it makes pyglet send its corners to the GPU again
            sprite.position = position
        sprite.draw()

    @staticmethod
    @cache
    def wrapped(words: str, size: int, room: float) -> list[str]:
        letters = int(room / (LETTER_WIDTH * size))
        return [line for paragraph in words.splitlines() for line in textwrap.wrap(paragraph, letters)]

    def _to_window(self, x: float, y: float) -> tuple[float, float]:
        """Convert a point on the panel to the window's pixels, in which y grows upwards."""
        return MARGIN + x * self._scale, MARGIN + (PANEL.height - y) * self._scale


class Overlay(Watcher):
    """Shows the panel of frame times over a game.

    F3 hides and shows it, F4 changes the policy and F5 makes a hitch. The game gets these keys too.
    """

    def __init__(self, window: arcade.Window) -> None:
        self.shown = True
        self._history = History()
        self._surface = _ArcadeSurface()
        self._pressed: list[tuple[int, int]] = []  # each key since the last poll, with its modifiers
        self._policies = list(POLICIES.values())
        window.push_handlers(self)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._pressed.append((symbol, modifiers))

    def polled(self, host: WindowHost, seconds: float) -> None:
        """Act on the keys that were pressed. A user's own policy joins those that F4 goes through."""
        if host.policy not in self._policies:
            self._policies.append(host.policy)
        for symbol, modifiers in self._pressed:
            if symbol == key.F3:
                self.shown = not self.shown
            elif symbol == key.F4 and not modifiers & key.MOD_ALT:
                index = self._policies.index(host.policy) + (-1 if modifiers & key.MOD_SHIFT else 1)
                host.policy = self._policies[index % len(self._policies)]
            elif symbol == key.F5:
                host.hitch()
        self._pressed.clear()

    def presented(self, host: WindowHost, frame: Frame) -> None:
        self._history.add(frame)

    def drawn(self, host: WindowHost) -> None:
        if not self.shown:
            return
        self._surface.begin_frame(host.window.height)
        with _on_top(host.window):
            Panel(self._surface, PANEL).draw(self._history, host.policy_name, host.refresh_rate, Keys("F4", "F5"))


class FpsWarning(Watcher):
    """Tells the player for a while, and the terminal once, if the first seconds never reach `min_fps`."""

    def __init__(self, min_fps: float) -> None:
        self._check = FpsCheck(min_fps)
        self._message = ""  # that `_sprite` shows
        self._sprite: pyglet.sprite.Sprite | None = None
        self._seconds_left = WARNING_SECONDS

    def presented(self, host: WindowHost, frame: Frame) -> None:
        if not self._check.passed and self._seconds_left > 0:
            self._check.refresh_rate = host.refresh_rate
            self._check.allow_for_cap(host.max_fps)
            self._check.presented(frame.finished, frame.work)

    def polled(self, host: WindowHost, seconds: float) -> None:
        if self._check.warning:
            self._seconds_left -= seconds

    def drawn(self, host: WindowHost) -> None:
        """Draw the warning in a strip along the top of the window, while it is due."""
        if not self._check.warning or self._seconds_left <= 0:
            return
        if self._sprite is None:
            print(self._check.message, file=sys.stderr)
        if self._sprite is None or self._message != self._check.message:
            self._message = self._check.message
            self._sprite = _text_sprite(self._message, _font(16, bold=False), Ink.ACCENT)
        window = host.window
        bottom = window.height - WARNING_HEIGHT
        self._sprite.position = (window.width - self._sprite.width) // 2, bottom + WARNING_HEIGHT // 4, 0
        with _on_top(window):
            arcade.draw_lbwh_rectangle_filled(0, bottom, window.width, WARNING_HEIGHT, BACKGROUND)
            self._sprite.draw()
