"""Many small images in one texture, so that a run of them is one call to the driver."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from arcade import ArcadeContext
from arcade.gl import Texture2D
from PIL import Image
from pyglet.image.atlas import Allocator, AllocatorException

Key = TypeVar("Key")
Value = TypeVar("Value")


class Tile(NamedTuple):
    texture: Texture2D
    width: int  # pixels
    height: int
    region: tuple[float, float, float, float] = (0, 0, 1, 1)  # left, top, right and bottom, as shares of the texture


def new_texture(ctx: ArcadeContext, size: tuple[int, int], pixels: bytes | None = None) -> Texture2D:
    """All are sampled alike, because a software renderer compiles a shader for each way."""
    return ctx.texture(size, data=pixels, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)


class Sheet(dict[Key, Value]):
    """A cache of what `make` returns, with room for the images that `make` adds.

    When it is full it forgets everything and takes a new texture. Quads that wait to be drawn keep the old one alive.
    """

    def __init__(self, ctx: ArcadeContext, size: tuple[int, int], make: Callable[[Key], Value]) -> None:
        self._ctx, self._size, self._make = ctx, size, make
        self._start_afresh(0, 0)

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._make(key)
        return value

    def add(self, image: Image.Image) -> Tile:
        padded = image.crop((-1, -1, image.width + 1, image.height + 1))  # so that neighbours do not bleed in
        try:
            x, y = self._allocator.alloc(*padded.size)
        except AllocatorException:
            self._start_afresh(*padded.size)
            x, y = self._allocator.alloc(*padded.size)
        self._texture.write(padded.tobytes(), viewport=(x, y, *padded.size))
        (width, height), left, top = self._texture.size, x + 1, y + 1
        region = left / width, top / height, (left + image.width) / width, (top + image.height) / height
        return Tile(self._texture, *image.size, region)

    def _start_afresh(self, least_width: int, least_height: int) -> None:
        self.clear()
        width, height = (min(side, self._ctx.info.MAX_TEXTURE_SIZE) for side in self._size)
        size = max(width, least_width), max(height, least_height)
        self._texture, self._allocator = new_texture(self._ctx, size), Allocator(*size)
