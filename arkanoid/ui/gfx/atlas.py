"""The atlas holds pictures and lines of text in one texture, at the size in pixels at which the window shows them.

Scaling each once, with a good filter, is sharper than mipmaps and far cheaper to draw. A picture's name is its path in
assets/pictures, without the suffix.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import Texture2D
from PIL import Image

from arkanoid.files import ASSETS
from arkanoid.ui.gfx import text
from arkanoid.ui.gfx.batches import Runs, add_quad, pack_piece
from arkanoid.ui.gfx.shapes import Piece, Tint
from arkanoid.ui.gfx.sheet import Sheet, Tile, TimeBudget, new_texture

PICTURES = ASSETS / "pictures"
BLANK = ""  # the name of a plain white picture, from which rectangles are drawn
PIXELS_PER_UNIT = 3  # in the picture files
ATLAS_SIZE = 1300, 1500  # units; it is wider than the stage, so that the longest line fits
SMALLEST_SIDE = 16  # pixels of a texture, since a window manager can make a window of any size
# This share of the atlas holds every picture, with bricks in many sizes. The rest is for lines of text, and holds about
# twice as many as the wordiest screen has.
PICTURES_SHARE = 0.827
MOST_OLD_LINES_SHARE = 0.4  # of the room for lines, when a frame begins, so that a new screen's lines will fit
GROUPS_KEPT = 256
# Most games never show the pictures in this folder, so they are not loaded at launch.
ON_DEMAND_FOLDER = "upgrade/"
ON_DEMAND_SIZE = 760, 640  # units, of the texture that holds them

PixelSize = tuple[int, int]
PictureKey = tuple[str, PixelSize | None]  # a picture's name, and its size unless that is the natural one
LineKey = tuple[str, text.Style, float]  # the text, its style, and the width that it must fit in


class Line(NamedTuple):
    """This is a line of text that is ready to be drawn."""

    tile: Tile
    left: int  # pixels from where the line starts to the tile's left edge
    top: int  # pixels from the middle of the capital letters to the tile's top edge
    width: float  # units


class ColourFilter(NamedTuple):
    """A colour filter changes the look of everything that is drawn, as high contrast does."""

    picture: Callable[[str, Image.Image], Image.Image]  # takes a picture's name and its premultiplied image
    text: Callable[[Tint], Tint]


@cache
def natural_size(name: str) -> tuple[float, float]:
    """Return the size, in units, at which a picture is drawn unless another size is asked for."""
    with Image.open(PICTURES / f"{name}.png", formats=["PNG"]) as image:
        return image.width / PIXELS_PER_UNIT, image.height / PIXELS_PER_UNIT


def _read_picture(name: str) -> Image.Image:
    with Image.open(PICTURES / f"{name}.png", formats=["PNG"]) as image:
        premultiplied: Image.Image = image.convert("RGBA").convert("RGBa")
    return premultiplied


_read_brick = lru_cache(16)(_read_picture)  # only bricks are wanted in many sizes


def _read_scaled(name: str, size: PixelSize, colour_filter: ColourFilter | None = None) -> Image.Image:
    image = _read_brick(name) if name.startswith("brick/") else _read_picture(name)
    if colour_filter:
        image = colour_filter.picture(name, image)
    return image.resize(size, Image.Resampling.HAMMING)


class Atlas:
    """An atlas makes each picture and each line of text when it is first looked up in `pictures` or `lines`.

    These are separate sheets, so that a score that keeps changing never pushes the pictures out.
    """

    def __init__(self, ctx: ArcadeContext, scale: float, colour_filter: ColourFilter | None = None) -> None:
        self._ctx = ctx
        self._scale = scale  # pixels per unit
        self.colour_filter = colour_filter
        self.budget = TimeBudget()
        texture = self._new_texture(ATLAS_SIZE)
        picture_rows = int(texture.height * PICTURES_SHARE)
        self.pictures = Sheet(texture, range(picture_rows), self._make_picture, self.budget)
        self.lines = Sheet(texture, range(picture_rows, texture.height), self._make_line, self.budget)
        self._on_demand: Sheet[tuple[str, PixelSize], Tile] | None = None
        self.packed_group = lru_cache(GROUPS_KEPT)(self._pack_group)

    def make_room(self) -> bool:
        """Clear the sheets that have become too full, and return whether any was.

        That is safe only as a frame begins, while nothing waits to be drawn.
        """
        cleared = self.pictures.clear_if_fuller_than(1)
        if cleared:
            self.packed_group.cache_clear()  # the groups refer to where their pictures were
        cleared |= self.lines.clear_if_fuller_than(MOST_OLD_LINES_SHARE)
        if self._on_demand:
            cleared |= self._on_demand.clear_if_fuller_than(1)
        return cleared

    def set_colour_filter(self, colour_filter: ColourFilter | None) -> None:
        """Have every picture made anew through this filter. Call this only between frames."""
        self.colour_filter = colour_filter
        self.pictures.clear_if_fuller_than(0)
        self.packed_group.cache_clear()

    def picture_at_size(self, name: str, size: PixelSize) -> Tile:
        """Return a picture that is scaled to exactly that many pixels.

        Those in the on-demand folder go into a texture of their own, so that they never push the others out.
        """
        if not name.startswith(ON_DEMAND_FOLDER):
            return self.pictures[name, size]
        if self._on_demand is None:
            texture = self._new_texture(ON_DEMAND_SIZE)
            self._on_demand = Sheet(texture, range(texture.height), self._make_on_demand_picture, self.budget)
        return self._on_demand[name, size]

    def _new_texture(self, size_in_units: tuple[int, int]) -> Texture2D:
        largest_side = self._ctx.info.MAX_TEXTURE_SIZE
        width, height = (min(max(side, SMALLEST_SIDE), largest_side) for side in self._to_pixels(*size_in_units))
        return new_texture(self._ctx, (width, height))

    def _to_pixels(self, width: float, height: float) -> PixelSize:
        return max(round(width * self._scale), 1), max(round(height * self._scale), 1)

    def _make_picture(self, key: PictureKey) -> Tile:
        name, size = key
        if name == BLANK:
            return self._make_blank()
        if size is None:
            return self.pictures[name, self._to_pixels(*natural_size(name))]
        return self.pictures.add(_read_scaled(name, size, self.colour_filter))

    def _make_blank(self) -> Tile:
        """Return a white tile. Its region is one point in the middle of a white square, so its edges never blur."""
        tile = self.pictures.add(Image.new("RGBa", (4, 4), (255, 255, 255, 255)))
        left, top, right, bottom = tile.region
        x, y = (left + right) / 2, (top + bottom) / 2
        return tile._replace(region=(x, y, x, y))

    def _make_on_demand_picture(self, key: tuple[str, PixelSize]) -> Tile:
        assert self._on_demand is not None
        name, size = key
        return self._on_demand.add(_read_scaled(name, size))

    def _make_line(self, key: LineKey) -> Line:
        """Draw a line of text in white, so that a tint can give it any colour."""
        line = text.fitted(*key)
        ink = text.inked(line, self._scale)
        white_letters = Image.merge("RGBa", [ink.image] * 4)
        return Line(self.lines.add(white_letters), ink.left, ink.top, line.width)

    def _pack_group(self, pieces: tuple[Piece, ...], tint: Tint, zoom: float) -> Runs:
        """Return a group's pieces as the bytes that the shader reads. Each still lacks the group's place and angle."""
        runs: Runs = []
        for piece in pieces:
            tile = self.pictures[piece.picture, None]
            width, height = piece.size
            centre_and_size = piece.x * zoom, piece.y * zoom, width * zoom, height * zoom
            add_quad(runs, tile.texture, pack_piece(*centre_and_size, *tile.region, *tint, piece.angle))
        return runs
