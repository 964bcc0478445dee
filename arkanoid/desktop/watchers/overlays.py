"""The overlay and the FPS check's warning, drawn over any game with Arcade's own means."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import arcade
import pyglet
from PIL import Image, ImageDraw, ImageFont
from pyglet.window import key

from arkanoid.desktop.host import Frame, Watcher, WindowHost
from arkanoid.desktop.watchers import history
from arkanoid.language import _
from arkanoid.loop import POLICIES
from arkanoid.loop.fps_check import FpsCheck

PANEL_COLOUR, TEXT_COLOUR = (16, 16, 16, 225), (240, 240, 240)
LINE_COLOURS = ((70, 140, 200), (255, 200, 70), TEXT_COLOUR)
BAR_WIDTH, GRAPH_HEIGHT, LINE_HEIGHT, MARGIN = 3, 80, 17, 10  # pixels
WIDTH, HEIGHT = history.COLUMNS * BAR_WIDTH, GRAPH_HEIGHT + 14 * LINE_HEIGHT
WARNING_SECONDS = 8.0
FONT_FILE = ":system:fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"


@contextmanager
def _on_top(window: arcade.Window) -> Iterator[None]:
    """Whatever camera, target and depth test the game has left in use, which it gets back."""
    with window.ctx.screen.activate(), window.default_camera.activate(), window.ctx.enabled_only(window.ctx.BLEND):
        yield


@cache
def _font(pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(arcade.resources.resolve(FONT_FILE), pixels)


class _Label:
    """A line set by Pillow. `arcade.Text` needs a system font, and takes seconds under Wine."""

    def __init__(self, colour: tuple[int, int, int], pixels: int = 12) -> None:
        self._colour, self._font, self._words = colour, _font(pixels), ""
        self._sprite: pyglet.sprite.Sprite | None = None

    def draw(self, words: str, x: float, y: float, share_to_the_left: float) -> None:
        if words != self._words:
            image = Image.new(
                "RGBA", (int(self._font.getlength(words)) + 2, sum(self._font.getmetrics())), self._colour
            )
            ink = Image.new("L", image.size)
            ImageDraw.Draw(ink).text((0, 0), words, 255, self._font)
            image.putalpha(ink)
            picture = pyglet.image.ImageData(image.width, image.height, "RGBA", image.tobytes("raw", "RGBA", 0, -1))
            self._words, self._sprite = words, pyglet.sprite.Sprite(picture)
        if self._sprite:
            self._sprite.position = int(x - share_to_the_left * self._sprite.width), int(y), 0
            self._sprite.draw()


class Overlay(Watcher):
    """F3 hides and shows it, F4 changes the policy and F5 makes a hitch. The game gets these keys too."""

    def __init__(self, window: arcade.Window) -> None:
        self.shown = True
        self._history = history.History()
        self._pressed: list[tuple[int, int]] = []
        self._policies = list(POLICIES.values())
        self._labels: dict[tuple[int, int], _Label] = {}  # by line and side
        window.push_handlers(self)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._pressed.append((symbol, modifiers))

    def polled(self, host: WindowHost, seconds: float) -> None:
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
        lines = [
            history.scale_words(),
            *((_(meaning), "") for meaning in history.LEGEND),
            (_(history.ADVICE), ""),
            (_("Loop: {name}").format(name=host.policy_name), ""),
            *self._history.rows(host.refresh_rate),
            (_("F4 next loop, Shift+F4 back"), _("F5 hitch")),
        ]
        left, foot = 2 * MARGIN, 2 * MARGIN + HEIGHT - GRAPH_HEIGHT
        with _on_top(host.window):
            arcade.draw_lbwh_rectangle_filled(MARGIN, MARGIN, WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN, PANEL_COLOUR)
            for series, colour in enumerate(LINE_COLOURS):
                ends: list[tuple[float, float]] = []
                for n, column in enumerate(reversed(self._history.columns)):
                    x, y = left + WIDTH - (n + 0.5) * BAR_WIDTH, foot + column[series] * GRAPH_HEIGHT
                    half = (0, 2.5, 1)[series]
                    ends += (x, y - half if series else foot), (x, y + half)
                if ends:
                    arcade.draw_lines(ends, colour, BAR_WIDTH)
            for n, sides in enumerate(lines):
                for side, words in enumerate(sides):
                    if (n, side) not in self._labels:
                        self._labels[n, side] = _Label(
                            LINE_COLOURS[n - 1] if 1 <= n <= len(LINE_COLOURS) else TEXT_COLOUR
                        )
                    self._labels[n, side].draw(words, left + side * WIDTH, foot - (n + 1.2) * LINE_HEIGHT, side)


class FpsWarning(Watcher):
    """Tells the player for a while, and the terminal once, if the first seconds never reach `min_fps`."""

    def __init__(self, min_fps: float) -> None:
        self._check = FpsCheck(min_fps)
        self._label: _Label | None = None
        self._seconds_left = WARNING_SECONDS

    def presented(self, host: WindowHost, frame: Frame) -> None:
        if not self._check.passed and self._seconds_left > 0:
            self._check.refresh_rate = host.refresh_rate
            self._check.allow_for_cap(host.max_fps)
            self._check.presented(frame.finished, frame.work)

    def polled(self, host: WindowHost, seconds: float) -> None:
        self._seconds_left -= seconds * self._check.warning

    def drawn(self, host: WindowHost) -> None:
        if not self._check.warning or self._seconds_left <= 0:
            return
        window, height = host.window, 2 * LINE_HEIGHT
        if self._label is None:
            print(self._check.message, file=sys.stderr)
            self._label = _Label(LINE_COLOURS[1], 16)
        with _on_top(window):
            arcade.draw_lbwh_rectangle_filled(0, window.height - height, window.width, height, PANEL_COLOUR)
            self._label.draw(self._check.message, window.width / 2, window.height - 0.75 * height, 0.5)
