"""Turns pictures, rectangles and text into quads."""

from functools import lru_cache
from itertools import pairwise
from typing import Literal

from arkanoid.ui.gfx.atlas import BLANK, Atlas
from arkanoid.ui.gfx.batches import Clipped, Quads, add_quad, pack_pose, pack_quad
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, Piece, Tint
from arkanoid.ui.gfx.sheet import Tile
from arkanoid.ui.gfx.text import Style, wrapped

Align = Literal["left", "centre", "right"]

ALIGN_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Pen:
    def __init__(self, atlas: Atlas, scale: float) -> None:
        self._atlas = atlas
        self._scale = scale  # pixels per unit
        self._quads: Quads = []

    def take_quads(self) -> Quads:
        quads, self._quads = self._quads, []
        return quads

    def prepare(self, name: str, box: Box | None = None) -> Tile:
        """Have a picture ready: as a sprite, or made for the pixels of `box`."""
        return self._made_for(name, self.snapped(box)) if box else self._atlas.pictures[name, None]

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        tint: Tint = WHITE,
        size: tuple[float, float] | None = None,
        angle: float = 0.0,
    ) -> None:
        """A picture centred anywhere, even between pixels: for what moves."""
        texture, width, height, region = self._atlas.pictures[name, None]
        size = size or (width / self._scale, height / self._scale)
        add_quad(self._quads, texture, pack_quad(x, y, *size, *region, *tint, angle))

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
        """Sprites that move as one. They are packed once, and only their pose is new on each frame."""
        pose = pack_pose(x, y, angle)
        for texture, packed in self._atlas.group(pieces, tint, zoom):
            add_quad(self._quads, Clipped(texture, clip) if clip else texture, pose.join(packed) + pose)

    def picture(self, name: str, box: Box, tint: Tint = WHITE) -> None:
        """A picture made for exactly the pixels of `box`: for what stands still."""
        box = self.snapped(box)
        self.fill(box, self._made_for(name, box), tint)

    def rectangle(self, box: Box, tint: Tint) -> None:
        self.fill(self.snapped(box), self._atlas.pictures[BLANK, None], tint)

    def outline(self, box: Box, tint: Tint, thickness: float = 1) -> None:
        for y in (box.y, box.bottom - thickness):
            self.rectangle(Box(box.x, y, box.width, thickness), tint)
        for x in (box.x, box.right - thickness):
            self.rectangle(Box(x, box.y + thickness, thickness, box.height - 2 * thickness), tint)

    def stretched(self, name: str, box: Box, tint: Tint, ends: float, hollow: bool = False) -> None:
        """A picture whose middle stretches to fill `box`, while `ends` units at each edge keep their shape."""
        texture, width, height, (left, top, right, bottom) = self._atlas.pictures[name, None]
        ends = round(ends * self._scale) / self._scale
        columns = _slices(box.width, width / self._scale, ends, left, right)
        for row, (y, tall, v0, v1) in enumerate(_slices(box.height, height / self._scale, ends, top, bottom)):
            for column, (x, wide, u0, u1) in enumerate(columns):
                if not (hollow and row == column == 1):
                    add_quad(
                        self._quads, texture, pack_quad(box.x + x, box.y + y, wide, tall, u0, v0, u1, v1, *tint, 0)
                    )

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
        squash: float = 1.0,
    ) -> float:
        """One line whose capitals are centred on `y`, cut short to fit `room`. Returns its width."""
        tile, left, top, width = self._atlas.lines[text, Style(size, bold, spacing), room]
        scale, colour_filter = self._scale, self._atlas.colour_filter
        if colour_filter:
            tint = colour_filter.words(tint)
        left += round((x - width * ALIGN_SHARE[align]) * scale)
        y = round(y * scale) + top * squash
        self.fill(Box(left / scale, y / scale, tile.width / scale, tile.height * squash / scale), tile, tint)
        return width

    def wrapped(self, text: str, size: float, room: float) -> list[str]:
        return wrapped(text, Style(size), room)

    def snapped(self, box: Box) -> Box:
        scale = self._scale
        left, top = round(box.x * scale), round(box.y * scale)
        width, height = round((box.x + box.width) * scale) - left, round((box.y + box.height) * scale) - top
        return Box(left / scale, top / scale, max(width, 1) / scale, max(height, 1) / scale)

    def fill(self, box: Box, tile: Tile, tint: Tint) -> None:
        x, y, width, height = box
        add_quad(
            self._quads, tile.texture, pack_quad(x + width / 2, y + height / 2, width, height, *tile.region, *tint, 0)
        )

    def _made_for(self, name: str, snapped: Box) -> Tile:
        return self._atlas.sized(name, (round(snapped.width * self._scale), round(snapped.height * self._scale)))


@lru_cache(maxsize=64)
def _slices(length: float, natural: float, ends: float, low: float, high: float) -> list[tuple[float, ...]]:
    """Along one side of a stretched picture: each part's centre, length, and span in the texture."""
    if abs(length - natural) < 1:
        return [(length / 2, length, low, high)]
    end = min(ends, length / 2)
    part = (high - low) * end / natural
    places, spans = pairwise((0, end, length - end, length)), pairwise((low, low + part, high - part, high))
    return [((a + b) / 2, b - a, *span) for (a, b), span in zip(places, spans, strict=True)]
