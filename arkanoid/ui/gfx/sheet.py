"""Many small images in one texture, so that a run of them is one call to the driver."""

import math
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from arcade.gl import Context, Texture2D
from PIL import Image
from pyglet.image.atlas import Allocator, AllocatorException

from arkanoid.ui.gfx.allowance import Allowance

Key = TypeVar("Key")
Value = TypeVar("Value")


class Tile(NamedTuple):
    texture: Texture2D
    width: int  # pixels
    height: int
    region: tuple[float, float, float, float] = (0, 0, 1, 1)  # left, top, right and bottom, as shares of the texture


def new_texture(ctx: Context, size: tuple[int, int], pixels: bytes | None = None) -> Texture2D:
    """All are sampled alike, because a software renderer compiles a shader for each way."""
    return ctx.texture(size, data=pixels, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)


class Sheet(dict[Key, Value]):
    """A cache of what `make` returns, with some rows of a texture for the images that `make` adds."""

    def __init__(self, texture: Texture2D, rows: range, make: Callable[[Key], Value], allowance: Allowance) -> None:
        self._texture, self._rows, self._make, self._allowance = texture, rows, make, allowance
        self._allocator = Allocator(texture.width, len(rows))
        self._reached = 0.0  # rows

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._make(key)
        self._allowance.check()
        return value

    def add(self, image: Image.Image) -> Tile:
        padded = image.crop((-1, -1, image.width + 1, image.height + 1))  # so that neighbours do not bleed in
        try:
            x, y = self._allocator.alloc(*padded.size)
            texture, y, self._reached = self._texture, self._rows[y], max(self._reached, y + padded.height)
        except AllocatorException:  # quads that wait to be drawn still need what is here
            texture, x, y, self._reached = new_texture(self._texture.ctx, padded.size), 0, 0, math.inf
        texture.write(padded.tobytes(), viewport=(x, y, *padded.size))
        (width, height), left, top = texture.size, x + 1, y + 1
        region = left / width, top / height, (left + image.width) / width, (top + image.height) / height
        return Tile(texture, *image.size, region)

    def empty_past(self, share: float) -> None:
        """Start afresh if more than that share of the rows is in use. Only between frames."""
        if self._reached > share * len(self._rows):
            self.clear()
            self._allocator, self._reached = Allocator(self._texture.width, len(self._rows)), 0
