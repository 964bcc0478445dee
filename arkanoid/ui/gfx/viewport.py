"""This module places the stage in a window, and converts between the stage's units and the window's pixels."""

import math
from typing import NamedTuple

from arkanoid.ui.gfx.shapes import STAGE, Box, Point


class PixelBox(NamedTuple):
    """This is a rectangle of whole pixels, counted from the window's top left corner."""

    left: int
    top: int
    width: int
    height: int


class View(NamedTuple):
    """A view tells a shader how to turn units into OpenGL's clip space, where the window runs from -1 to 1."""

    scale_x: float
    scale_y: float
    offset_x: float
    offset_y: float


class Viewport:
    """A viewport fits the stage into the middle of a window, and keeps the stage's proportions."""

    def __init__(self, size: tuple[int, int]) -> None:
        width, height = size
        scale = min(width / STAGE.width, height / STAGE.height)
        self.size = size  # of the window, in pixels
        self.scale = scale  # pixels per unit
        # These are the pixels between the window's edges and the stage.
        self._left = round(width - STAGE.width * scale) // 2
        self._top = round(height - STAGE.height * scale) // 2
        # This is the whole window, in units. It is larger than the stage if the window has other proportions.
        self.bounds = Box(-self._left / scale, -self._top / scale, width / scale, height / scale)

    def to_stage(self, x: float, y: float) -> Point:
        """Return the point of the stage that is at this pixel, counted from the window's top left corner."""
        return (x - self._left) / self.scale, (y - self._top) / self.scale

    def pixels(self, box: Box) -> PixelBox:
        """Return the pixels of the window that `box` covers, even in part."""
        width, height = self.size
        left = max(math.floor(self._left + box.x * self.scale), 0)
        top = max(math.floor(self._top + box.y * self.scale), 0)
        right = min(math.ceil(self._left + box.right * self.scale), width)
        bottom = min(math.ceil(self._top + box.bottom * self.scale), height)
        return PixelBox(left, top, max(right - left, 0), max(bottom - top, 0))

    def layer_view(self, shift_x: int = 0, shift_y: int = 0) -> View:
        """Return the view for drawing on a `Layer`, with the stage shifted by so many pixels."""
        width, height = self.size
        return View(
            scale_x=2 * self.scale / width,
            scale_y=2 * self.scale / height,
            offset_x=2 * (self._left + shift_x) / width - 1,
            offset_y=2 * (self._top + shift_y) / height - 1,
        )

    def window_view(self, shift_x: int = 0, shift_y: int = 0) -> View:
        """Return the view for drawing on the window, with the stage shifted by so many pixels.

        It is a layer's view upside down, because a layer counts its rows from the top and the window from the bottom.
        """
        view = self.layer_view(shift_x, shift_y)
        return View(view.scale_x, -view.scale_y, view.offset_x, -view.offset_y)
