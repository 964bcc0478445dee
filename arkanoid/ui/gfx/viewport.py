"""Where the stage lies in a window: from units to pixels and back."""

import math

from arkanoid.ui.gfx.shapes import STAGE, Box

Pixels = tuple[int, int, int, int]  # left, top, width, height
View = tuple[float, float, float, float]  # scale and offset from units to clip space


class Viewport:
    """The stage keeps its proportions in the middle of the window, and `bounds` reach past it to the edges."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = width, height = size
        self.scale = scale = min(width / STAGE.width, height / STAGE.height)  # pixels per unit
        self._origin = left, top = round(width - STAGE.width * scale) // 2, round(height - STAGE.height * scale) // 2
        self.bounds = Box(-left / scale, -top / scale, width / scale, height / scale)

    def to_stage(self, x: float, y: float) -> tuple[float, float]:
        return (x - self._origin[0]) / self.scale, (y - self._origin[1]) / self.scale

    def pixels(self, box: Box) -> Pixels:
        """All that `box` touches inside the window."""
        (x, y), (width, height), scale = self._origin, self.size, self.scale
        left, top = max(math.floor(x + box.x * scale), 0), max(math.floor(y + box.y * scale), 0)
        right, bottom = min(math.ceil(x + box.right * scale), width), min(math.ceil(y + box.bottom * scale), height)
        return left, top, max(right - left, 0), max(bottom - top, 0)

    def layer_view(self, shift_x: int = 0, shift_y: int = 0) -> View:
        (width, height), (left, top), scale = self.size, self._origin, self.scale
        return 2 * scale / width, 2 * scale / height, 2 * (left + shift_x) / width - 1, 2 * (top + shift_y) / height - 1

    def window_view(self, shift_x: int = 0, shift_y: int = 0) -> View:
        """Layers count rows from the top and the window from the bottom."""
        scale_x, scale_y, offset_x, offset_y = self.layer_view(shift_x, shift_y)
        return scale_x, -scale_y, offset_x, -offset_y
