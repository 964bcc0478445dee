"""The canvas is what a screen draws on. A frame has three depths, from back to front:

1. *Scenery* is the background of the whole window.
2. *Still patches* are things that seldom change, such as a row of bricks or a panel of text.
3. Everything else is taken to move, and is drawn anew in each frame.

A screen describes all three in every frame. The first two are kept as one picture in a `Scene`, so the usual frame
costs one copy and a few dozen quads.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVarTuple

from arcade import ArcadeContext
from PIL import Image

from arkanoid.ui.gfx.atlas import Atlas, ColourFilter
from arkanoid.ui.gfx.backdrop import load_backdrop
from arkanoid.ui.gfx.batches import BurstBatch, QuadBatch, Runs
from arkanoid.ui.gfx.layer import Layer
from arkanoid.ui.gfx.pen import ALIGN_SHARE, Align, Highlight, Pen
from arkanoid.ui.gfx.scene import Patch, Scene, Scenery
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, Point, Tint, faded
from arkanoid.ui.gfx.sheet import Tile
from arkanoid.ui.gfx.text import ELLIPSIS, lines_within, paragraph_size
from arkanoid.ui.gfx.viewport import PixelBox, View, Viewport

Values = TypeVarTuple("Values")

KERNING_SLACK = 2  # units by which a wrapped line may be wider than was measured, having lost the kerning at its end


def _highlights_between(highlights: Sequence[Highlight], start: int, end: int) -> list[Highlight]:
    """Return the parts of highlights that lie between two places in a text, counted from the first of those."""
    overlapping = [each for each in highlights if each.start < end and each.end > start]
    return [Highlight(max(each.start, start) - start, min(each.end, end) - start, each.tint) for each in overlapping]


def _paint_black(canvas: "Canvas") -> Iterator[None]:
    canvas.rectangle(canvas.bounds, (0, 0, 0, 1))
    yield


BLACK_SCENERY = Scenery(_paint_black, ())


@dataclass
class _Description:
    """This is what a screen has asked for in one frame, apart from the moving quads, which the pen collects."""

    scenery: Scenery = BLACK_SCENERY
    patches: list[Patch] = field(default_factory=list)
    bursts: list[tuple[Tile, bytes]] = field(default_factory=list)
    burst_time: float = 0.0
    burst_area: Box = STAGE
    shake: tuple[int, int] = (0, 0)  # pixels


class Canvas(Pen):
    """A canvas is a pen that also knows the window, and puts whole frames together in `render`."""

    may_lag = False  # whether still patches may come a few frames late, so that no frame takes too long

    def __init__(self, ctx: ArcadeContext, size: tuple[int, int], colour_filter: ColourFilter | None = None) -> None:
        self._ctx = ctx
        self.colour_filter = colour_filter
        self._quad_batch = QuadBatch(ctx)
        self._description: _Description | None = None  # only while a screen is describing a frame
        self._kept_opacity = 0.0
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        """Start afresh for a window of this many pixels. All pictures and text will be made again."""
        self._viewport = Viewport(size)
        self.size = size
        self.bounds = self._viewport.bounds  # the whole window, in units
        atlas = Atlas(self._ctx, self._viewport.scale, self.colour_filter)
        self._scene = Scene(self._ctx, self._viewport, self, self._quad_batch, atlas.budget)
        self._moving_quads: Runs | None = None  # of the last frame
        self._kept_frame: Layer | None = None
        Pen.__init__(self, atlas, self._viewport.scale)

    @property
    def lagging(self) -> bool:
        """Return whether the window still shows older scenery or patches than the screen has asked for."""
        return self.may_lag and self._scene.behind

    def set_colour_filter(self, colour_filter: ColourFilter | None) -> None:
        """Have everything painted anew through this filter. The old picture stays until the new one is whole."""
        self.colour_filter = colour_filter
        self._atlas.set_colour_filter(colour_filter)
        self._scene.forget_scenery()
        self.repaint()

    def to_stage(self, x: float, y: float) -> Point:
        """Return the point of the stage that is at this pixel, counted from the window's top left corner."""
        return self._viewport.to_stage(x, y)

    def scenery(self, paint: Callable[["Canvas", *Values], Iterator[None]], *values: *Values) -> None:
        """Set the frame's background. `paint(canvas, *values)` must cover the window, and yield after each step.

        It is called again only when `paint` or `values` change. It then takes one step a frame, so no frame is late.
        """
        if self._description:
            self._description.scenery = Scenery(paint, values)

    def backdrop(self, name: str) -> Iterator[None]:
        """Cover the stage with a large picture, in several steps. A painter of scenery uses this with `yield from`."""
        box = self.snapped(STAGE)
        size = int(box.width * self._scale), int(box.height * self._scale)
        tile = yield from load_backdrop(self._ctx, name, size)
        self.fill(box, tile, WHITE)
        yield

    def still(self, box: Box, paint: Callable[["Canvas", Box, *Values], None], *values: *Values) -> None:
        """Add a still patch, which `paint(canvas, box, *values)` paints only when it or something near it changes.

        So `paint` must stay inside `box`, and must paint the same whenever `values` are the same.
        """
        if self._description:
            self._description.patches.append(Patch(box, paint, values))
        else:  # another patch is being painted and this is a part of it, as when a screen is behind a dialog
            paint(self, box, *values)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float,
        tint: Tint,
        align: Align = "centre",
        leading: float = 1.4,
        highlights: Sequence[Highlight] = (),
    ) -> None:
        """Draw text that is wrapped to fit `box`, from the top, with lines `leading` times its size apart.

        The text is made smaller if need be. If it still does not fit, it is cut short with an ellipsis.
        """
        size = paragraph_size(text, size, box.width, box.height, leading)
        lines = self.wrapped(text, size, box.width)
        most_lines = lines_within(box.height, size * leading)
        if len(lines) > most_lines:
            lines = lines[:most_lines]
            lines[-1] += ELLIPSIS
        x = box.x + box.width * ALIGN_SHARE[align]
        end = 0
        for row, line in enumerate(lines):
            start = text.find(line.removesuffix(ELLIPSIS), end)
            end = start + len(line)
            in_line = _highlights_between(highlights, start, end)
            y = box.y + (row + 0.5) * size * leading
            self.text(line, x, y, size, tint, align, room=box.width + KERNING_SLACK, highlights=in_line)

    def repaint(self) -> None:
        """Have every patch painted again. This is for when the same values now look different, as in a new language."""
        self._scene.forget_quads()
        self._scene.forget_patches()

    def bursts(self, bursts: Iterable[tuple[str, bytes]], time: float, area: Box = STAGE) -> None:
        """Show bursts of particles as they are at `time`. Each is the name of a picture, and bytes from `pack_burst`.

        They are drawn behind everything else that moves, so that they never hide a ball. They shrink away at the edges
        of `area`, which has no bottom for a burst that starts below it.
        """
        if self._description:
            self._description.bursts = [(self.prepare(name), packed) for name, packed in bursts]
            self._description.burst_time = time
            self._description.burst_area = area

    def shake(self, x: float, y: float) -> None:
        """Shift the whole of this frame by so many units."""
        if self._description:
            self._description.shake = round(x * self._scale), round(y * self._scale)

    def render(self, describe: Callable[[], None], kept_opacity: float = 0.0) -> None:
        """Draw one frame into the window. `describe` says what is in it, by calling this canvas's other methods.

        The frame that `keep_frame` kept is laid over it with `kept_opacity`, and is dropped once that is 0.
        """
        self._ctx.enable(self._ctx.BLEND)
        self._ctx.blend_func = self._ctx.ONE, self._ctx.ONE_MINUS_SRC_ALPHA  # as tints are premultiplied
        # A scene that is catching up needs the images that it has made so far.
        if not self._scene.repainting and self._atlas.make_room():
            self._scene.forget_quads()
        description = _Description()
        self._description = description
        describe()
        self._description = None
        self._moving_quads = self.take_quads()
        self._scene.update(description.scenery, description.patches, self.may_lag)
        self._kept_opacity = kept_opacity
        if self._kept_frame and kept_opacity == 1:
            self._kept_frame.show()
            return
        self._show(description, self._moving_quads)
        if not kept_opacity:
            self._kept_frame = None
        self._draw_kept_frame(self._viewport.window_view())

    def keep_frame(self) -> None:
        """Keep the last frame that was drawn, so that it can fade out over the next ones."""
        if self._moving_quads is None:  # nothing has been drawn yet
            return
        if self._kept_frame and self._kept_opacity == 1:  # the window shows only the frame that is already kept
            return
        layer = Layer(self._ctx, self.size)
        view = self._viewport.layer_view()
        self._scene.layer.copy_to(layer, PixelBox(0, 0, *self.size))
        self._quad_batch.draw(self._moving_quads, view)
        self._draw_kept_frame(view)  # otherwise a fade that is interrupted would jump to its end
        self._kept_frame = layer
        self._kept_opacity = 1.0

    def screenshot(self) -> Image.Image:
        """Return the frame that was just rendered. Call this before the window presents it."""
        pixels = self._ctx.screen.read(viewport=(0, 0, *self.size), components=4)
        return Image.frombytes("RGB", self.size, pixels, "raw", "RGBX", 0, -1)

    def _show(self, description: _Description, moving_quads: Runs) -> None:
        """Draw the scene, the bursts and all that moves into the window, in that order."""
        self._scene.layer.show(*description.shake)
        view = self._viewport.window_view(*description.shake)
        if description.bursts:
            self._burst_batch.draw_at(description.burst_time, description.burst_area, description.bursts, view)
        self._quad_batch.draw(moving_quads, view)

    def _draw_kept_frame(self, view: View) -> None:
        if self._kept_frame:
            self.fill(self.bounds, Tile(self._kept_frame.texture, *self.size), faded(WHITE, self._kept_opacity))
            self._quad_batch.draw(self.take_quads(), view)

    @cached_property
    def _burst_batch(self) -> BurstBatch:
        """Return the batch for bursts. It is made at first use, so the first frame need not wait for its shaders."""
        return BurstBatch(self._ctx)
