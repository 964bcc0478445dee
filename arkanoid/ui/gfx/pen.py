"""The pen turns pictures, rectangles and text into quads: the textured rectangles that the graphics driver draws."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from arkanoid.ui.gfx.atlas import BLANK, Atlas
from arkanoid.ui.gfx.batches import Clipped, Runs, add_quad, pack_pose, pack_quad
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, Piece, Tint, faded
from arkanoid.ui.gfx.sheet import Tile
from arkanoid.ui.gfx.text import Style, fitted, wrapped

Align = Literal["left", "centre", "right"]

# This is the share of a line's width that lies to the left of the place that it is aligned to.
ALIGN_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
UNDERLINE_DROP = 0.52  # of the text's size, from the middle of its capital letters


class Highlight(NamedTuple):
    """A highlight gives some characters of a text a colour of their own, and a line under them."""

    start: int
    end: int
    tint: Tint


class Pen:
    """A pen collects quads, in the order in which they are to be drawn, until `take_quads` hands them over.

    Places and sizes are in units of the stage.
    """

    def __init__(self, atlas: Atlas, scale: float) -> None:
        self._atlas = atlas
        self._scale = scale  # pixels per unit
        self._quads: Runs = []

    def take_quads(self) -> Runs:
        """Return the quads that have been collected, and start again with none."""
        quads = self._quads
        self._quads = []
        return quads

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Cut off all that is drawn within this block at the edges of a box. Still patches are not affected."""
        earlier = self.take_quads()
        yield
        for texture, quads in self._quads:
            add_quad(earlier, Clipped(texture, box), b"".join(quads))
        self._quads = earlier

    def prepare(self, name: str, box: Box | None = None) -> Tile:
        """Load a picture without drawing it: at its natural size, or else for exactly the pixels of `box`."""
        if box:
            return self._tile_for(name, self.snapped(box))
        return self._atlas.pictures[name, None]

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        tint: Tint = WHITE,
        size: tuple[float, float] | None = None,
        angle: float = 0.0,
    ) -> None:
        """Draw a picture centred on (x, y). Use this for what moves, since it can stand between pixels and turn."""
        texture, pixel_width, pixel_height, (left, top, right, bottom) = self._atlas.pictures[name, None]
        width, height = size or (pixel_width / self._scale, pixel_height / self._scale)
        red, green, blue, alpha = tint
        quad = pack_quad(x, y, width, height, left, top, right, bottom, red, green, blue, alpha, angle)
        add_quad(self._quads, texture, quad)

    def group(
        self,
        pieces: tuple[Piece, ...],
        x: float,
        y: float,
        angle: float,
        tint: Tint,
        zoom: float,
        clip: Box | None = None,
    ) -> None:
        """Draw pieces that move as one, with their origin at (x, y), cut off at the edges of `clip` if that is given.

        This is cheaper than many sprites: the pieces are packed once, and only the place and angle are new each frame.
        """
        pose = pack_pose(x, y, angle)
        for texture, packed_pieces in self._atlas.packed_group(pieces, tint, zoom):
            posed_pieces = pose.join(packed_pieces) + pose  # the pose follows each piece
            add_quad(self._quads, Clipped(texture, clip) if clip else texture, posed_pieces)

    def picture(self, name: str, box: Box, tint: Tint = WHITE) -> None:
        """Draw a picture that is scaled for exactly the pixels of `box`.

        It is sharper than a sprite, but each new size is made anew, so use it for what stands still.
        """
        box = self.snapped(box)
        self.fill(box, self._tile_for(name, box), tint)

    def rectangle(self, box: Box, tint: Tint) -> None:
        """Fill a box with one colour."""
        self.fill(self.snapped(box), self._atlas.pictures[BLANK, None], tint)

    def outline(self, box: Box, tint: Tint, thickness: float = 1) -> None:
        """Draw a line along the inside of a box's edges."""
        for y in (box.y, box.bottom - thickness):
            self.rectangle(Box(box.x, y, box.width, thickness), tint)
        for x in (box.x, box.right - thickness):
            self.rectangle(Box(x, box.y + thickness, thickness, box.height - 2 * thickness), tint)

    def stretched(self, name: str, box: Box, tint: Tint, ends: float) -> None:
        """Fill `box` with a picture by stretching its middle, while `ends` units at each edge keep their shape."""
        tile = self._atlas.pictures[name, None]
        left, top, right, bottom = tile.region
        ends = round(ends * self._scale) / self._scale
        columns = _slices(box.width, tile.width / self._scale, ends, left, right)
        rows = _slices(box.height, tile.height / self._scale, ends, top, bottom)
        for row in rows:
            for column in columns:
                x, y = box.x + column.centre, box.y + row.centre
                region = column.texture_start, row.texture_start, column.texture_end, row.texture_end
                add_quad(self._quads, tile.texture, pack_quad(x, y, column.length, row.length, *region, *tint, 0))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        tint: Tint = WHITE,
        align: Align = "left",
        *,
        bold: bool = False,
        spacing: float = 0.0,
        room: float = STAGE.width,
        highlights: Sequence[Highlight] = (),
    ) -> float:
        """Draw one line of text with the middle of its capital letters at `y`, and return its width.

        A line that is wider than `room` is made smaller, and then cut short. `spacing` is added between its letters.
        """
        line = self._atlas.lines[text, Style(size, bold, spacing), room]
        if colour_filter := self._atlas.colour_filter:
            tint = colour_filter.text(tint)
        # The corner is on a whole pixel, which keeps the letters sharp.
        scale = self._scale
        left = round((x - line.width * ALIGN_SHARE[align]) * scale) + line.left
        top = round(y * scale) + line.top
        tile = line.tile
        box = Box(left / scale, top / scale, tile.width / scale, tile.height / scale)
        if not highlights:
            self.fill(box, tile, tint)
            return line.width
        widths = fitted(text, Style(size, bold, spacing), room).prefix_widths
        origin = (left - line.left) / scale
        drawn_to = box.x
        for highlight in highlights:
            start, end = (origin + widths[min(index, len(widths) - 1)] for index in (highlight.start, highlight.end))
            self._fill_between(box, tile, drawn_to, start, tint)
            self._fill_between(box, tile, start, end, highlight.tint)
            self.rectangle(Box(start, y + size * UNDERLINE_DROP, end - start, 1), faded(highlight.tint, 0.6))
            drawn_to = end
        self._fill_between(box, tile, drawn_to, box.right, tint)
        return line.width

    def wrapped(self, text: str, size: float, room: float) -> list[str]:
        """Return the text broken into lines that are at most `room` wide. Nothing is drawn."""
        return wrapped(text, Style(size), room)

    def snapped(self, box: Box) -> Box:
        """Return the box with its edges moved to the nearest whole pixels. It is at least one pixel each way."""
        scale = self._scale
        left = round(box.x * scale)
        top = round(box.y * scale)
        width = round((box.x + box.width) * scale) - left
        height = round((box.y + box.height) * scale) - top
        return Box(left / scale, top / scale, max(width, 1) / scale, max(height, 1) / scale)

    def fill(self, box: Box, tile: Tile, tint: Tint) -> None:
        """Draw a tile so that it fills the box."""
        x, y, width, height = box
        quad = pack_quad(x + width / 2, y + height / 2, width, height, *tile.region, *tint, 0)
        add_quad(self._quads, tile.texture, quad)

    def _fill_between(self, box: Box, tile: Tile, start: float, end: float, tint: Tint) -> None:
        """Draw that part of a tile, as it would fill the box, which lies between two values of x."""
        start = max(start, box.x)
        end = min(end, box.right)
        if start < end:
            left, top, right, bottom = tile.region
            per_unit = (right - left) / box.width
            region = left + (start - box.x) * per_unit, top, left + (end - box.x) * per_unit, bottom
            self.fill(box._replace(x=start, width=end - start), tile._replace(region=region), tint)

    def _tile_for(self, name: str, snapped_box: Box) -> Tile:
        """Return a picture that has exactly as many pixels as the box covers."""
        size = round(snapped_box.width * self._scale), round(snapped_box.height * self._scale)
        return self._atlas.picture_at_size(name, size)


class _Slice(NamedTuple):
    """This is one row or one column of a stretched picture."""

    centre: float  # units from the edge of the box
    length: float
    texture_start: float  # as a share of the texture
    texture_end: float


@lru_cache(maxsize=64)
def _slices(
    length: float, natural_length: float, ends: float, texture_start: float, texture_end: float
) -> list[_Slice]:
    """Cut one side of a picture into two ends that keep their size, and a middle that stretches to make up `length`.

    A side that already has the right length stays in one slice.
    """
    if abs(length - natural_length) < 1:
        return [_Slice(length / 2, length, texture_start, texture_end)]
    end = min(ends, length / 2)
    end_in_texture = (texture_end - texture_start) * end / natural_length
    cuts = (0, end, length - end, length)
    texture_cuts = (texture_start, texture_start + end_in_texture, texture_end - end_in_texture, texture_end)
    return [
        _Slice((start + stop) / 2, stop - start, *texture_span)
        for (start, stop), texture_span in zip(pairwise(cuts), pairwise(texture_cuts), strict=True)
    ]
