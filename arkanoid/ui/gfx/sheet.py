"""This module packs many small images into one texture, so that one call to the graphics driver can draw them all."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from arcade.gl import Context, Texture2D
from PIL import Image
from pyglet.image.atlas import Allocator, AllocatorException

Key = TypeVar("Key")
Value = TypeVar("Value")


class Tile(NamedTuple):
    """A tile is an image that is ready to be drawn: a region of a texture, with its size in pixels."""

    texture: Texture2D
    width: int
    height: int
    region: tuple[float, float, float, float] = (0, 0, 1, 1)  # left, top, right and bottom, as shares of the texture


def new_texture(ctx: Context, size: tuple[int, int], pixels: bytes | None = None) -> Texture2D:
    """Return a texture with the settings that all of ours share.

    They share them because a software renderer compiles another shader for each combination of settings.
    """
    return ctx.texture(size, data=pixels, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)


class OutOfTimeError(Exception):
    """This frame has no more time for new images. What has been made is kept, so the next frame gets further."""


class TimeBudget:
    """A time budget limits how long one frame spends on making images, of which a new screen can need a hundred."""

    def __init__(self) -> None:
        self._deadline = math.inf

    @contextmanager
    def limited_until(self, deadline: float) -> Iterator[None]:
        """Within this block, make `check` fail once `time.perf_counter` has passed the deadline."""
        self._deadline = deadline
        try:
            yield
        finally:
            self._deadline = math.inf

    def check(self) -> None:
        """Raise OutOfTimeError if the time is used up."""
        if time.perf_counter() > self._deadline:
            raise OutOfTimeError


class Sheet(dict[Key, Value]):
    """A sheet is a cache of images, which it stores in some rows of a texture.

    Looking up a new key calls `make`, which draws the image, stores it with `add`, and returns the value to cache.
    """

    def __init__(self, texture: Texture2D, rows: range, make: Callable[[Key], Value], budget: TimeBudget) -> None:
        self._texture = texture
        self._rows = rows
        self._make = make
        self._budget = budget
        self._allocator = Allocator(texture.width, len(rows))
        self._rows_used = 0.0  # infinite once an image has not fitted

    def __missing__(self, key: Key) -> Value:
        value = self._make(key)
        self[key] = value
        self._budget.check()
        return value

    def add(self, image: Image.Image) -> Tile:
        """Store an image, and return where it is."""
        # A clear border of one pixel keeps the neighbours' colours from bleeding in.
        padded = image.crop((-1, -1, image.width + 1, image.height + 1))
        texture, x, y = self._find_room(padded.width, padded.height)
        texture.write(padded.tobytes(), viewport=(x, y, *padded.size))
        left, top = x + 1, y + 1
        region = (
            left / texture.width,
            top / texture.height,
            (left + image.width) / texture.width,
            (top + image.height) / texture.height,
        )
        return Tile(texture, image.width, image.height, region)

    def clear_if_fuller_than(self, share: float) -> bool:
        """Forget every image if more than that share of the rows is in use, and return whether it was.

        Call this only between frames.
        """
        if self._rows_used <= share * len(self._rows):
            return False
        self.clear()
        self._allocator = Allocator(self._texture.width, len(self._rows))
        self._rows_used = 0
        return True

    def _find_room(self, width: int, height: int) -> tuple[Texture2D, int, int]:
        """Return a texture, and the corner in it at which an image of this size can go.

        If the sheet is full, the image gets a texture of its own. The sheet cannot be cleared in the middle of a frame,
        because what is waiting to be drawn still needs its images.
        """
        try:
            x, y = self._allocator.alloc(width, height)
        except AllocatorException:
            self._rows_used = math.inf
            return new_texture(self._texture.ctx, (width, height)), 0, 0
        self._rows_used = max(self._rows_used, y + height)
        return self._texture, x, self._rows[y]
