"""Pictures and lines of text in one texture, at the size in pixels at which the window shows them.

Scaling once, with a good filter, is sharper than mipmaps and far cheaper to draw.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import Texture2D
from PIL import Image

from arkanoid.files import ASSETS
from arkanoid.ui.gfx import text
from arkanoid.ui.gfx.allowance import Allowance
from arkanoid.ui.gfx.batches import Quads, add_quad, pack_piece
from arkanoid.ui.gfx.shapes import Piece, Tint
from arkanoid.ui.gfx.sheet import Sheet, Tile, new_texture

PICTURES = ASSETS / "pictures"
BLANK = ""  # the name of plain white, for rectangles
PIXELS_PER_UNIT = 3  # of the files
ATLAS_SIZE = 1300, 1400  # units; wider than the stage, for the longest line
SMALLEST_SIDE = 16  # pixels; a window manager can make a window of any size
PICTURES_SHARE = 0.815  # every picture, and bricks in many sizes; the rest holds about twice the wordiest screen
GROUPS_KEPT = 256
ON_DEMAND_FOLDER = "upgrade/"  # pictures that most games never show, which are read only when they are wanted
SELDOM_ROOM = 760, 640  # units

PictureKey = tuple[str, tuple[int, int] | None]  # a name, and a size in pixels unless it is the natural one
SizedSheet = Sheet[tuple[str, tuple[int, int]], Tile]
LineKey = tuple[str, text.Style, float]  # the words, and the room for them


class Line(NamedTuple):
    tile: Tile
    left: int  # pixels from where the line starts
    top: int  # pixels from the middle of its capitals
    width: float  # units


class ColourFilter(NamedTuple):
    """Another look for all that is drawn."""

    picture: Callable[[str, Image.Image], Image.Image]  # from its name and its file, premultiplied
    words: Callable[[Tint], Tint]


@cache
def natural_size(name: str) -> tuple[float, float]:
    with Image.open(PICTURES / f"{name}.png", formats=["PNG"]) as image:
        return image.width / PIXELS_PER_UNIT, image.height / PIXELS_PER_UNIT


def _read(name: str) -> Image.Image:
    with Image.open(PICTURES / f"{name}.png", formats=["PNG"]) as image:
        premultiplied: Image.Image = image.convert("RGBA").convert("RGBa")
    return premultiplied


_read_brick = lru_cache(16)(_read)  # bricks alone are wanted in many sizes


def _scaled(name: str, size: tuple[int, int], colour_filter: ColourFilter | None = None) -> Image.Image:
    image = _read_brick(name) if name.startswith("brick/") else _read(name)
    if colour_filter:
        image = colour_filter.picture(name, image)
    return image.resize(size, Image.Resampling.HAMMING)


class Atlas:
    """Lines have a sheet of their own, so that a score that keeps changing never pushes the pictures out."""

    def __init__(self, ctx: ArcadeContext, scale: float, colour_filter: ColourFilter | None = None) -> None:
        self._ctx, self._scale, self.colour_filter = ctx, scale, colour_filter
        self.allowance = Allowance()
        texture = self._new_texture(ATLAS_SIZE)
        divide = int(texture.height * PICTURES_SHARE)
        self.pictures = Sheet(texture, range(divide), self._scale_picture, self.allowance)
        self.lines = Sheet(texture, range(divide, texture.height), self._set_line, self.allowance)
        self._seldom: SizedSheet | None = None
        self.group = lru_cache(GROUPS_KEPT)(self._pack_group)

    def begin_frame(self) -> None:
        self.pictures.empty_past(1)
        if not self.pictures:
            self.group.cache_clear()
        self.lines.empty_past(0.4)  # so that a new screen's words find room
        if self._seldom:
            self._seldom.empty_past(1)

    def sized(self, name: str, size: tuple[int, int]) -> Tile:
        """What is seldom shown has a texture of its own, so that it never pushes the rest out."""
        if not name.startswith(ON_DEMAND_FOLDER):
            return self.pictures[name, size]
        if self._seldom is None:
            texture = self._new_texture(SELDOM_ROOM)
            sheet: SizedSheet = Sheet(
                texture, range(texture.height), lambda key: sheet.add(_scaled(*key)), self.allowance
            )
            self._seldom = sheet
        return self._seldom[name, size]

    def _new_texture(self, room: tuple[int, int]) -> Texture2D:
        most = self._ctx.info.MAX_TEXTURE_SIZE
        width, height = (min(max(side, SMALLEST_SIDE), most) for side in self._pixels(*room))
        return new_texture(self._ctx, (width, height))

    def _pixels(self, width: float, height: float) -> tuple[int, int]:
        return max(round(width * self._scale), 1), max(round(height * self._scale), 1)

    def _scale_picture(self, key: PictureKey) -> Tile:
        name, size = key
        if name == BLANK:
            tile = self.pictures.add(Image.new("RGBa", (4, 4), (255, 255, 255, 255)))
            left, top, right, bottom = tile.region
            return tile._replace(region=((left + right) / 2, (top + bottom) / 2) * 2)
        if size is None:
            return self.pictures[name, self._pixels(*natural_size(name))]
        return self.pictures.add(_scaled(name, size, self.colour_filter))

    def _pack_group(self, pieces: tuple[Piece, ...], tint: Tint, zoom: float) -> Quads:
        runs: Quads = []
        for name, x, y, (width, height), angle in pieces:
            texture, _, _, region = self.pictures[name, None]
            add_quad(runs, texture, pack_piece(x * zoom, y * zoom, width * zoom, height * zoom, *region, *tint, angle))
        return runs

    def _set_line(self, key: LineKey) -> Line:
        line = text.fitted(*key)
        ink, left, top = text.inked(line, self._scale)
        return Line(self.lines.add(Image.merge("RGBa", [ink] * 4)), left, top, line.width)
