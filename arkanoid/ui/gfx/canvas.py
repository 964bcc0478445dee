"""What a screen draws on. It takes a frame in three depths: scenery, still patches over it, and what moves.

A screen describes all three on every frame. The first two are kept in a `Scene`, so the usual frame is one copy and a
few dozen quads.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVarTuple

from arcade import ArcadeContext
from PIL import Image

from arkanoid.ui.gfx.atlas import Atlas, ColourFilter
from arkanoid.ui.gfx.backdrop import load_backdrop
from arkanoid.ui.gfx.batches import BurstBatch, QuadBatch, Quads
from arkanoid.ui.gfx.layer import Layer
from arkanoid.ui.gfx.pen import ALIGN_SHARE, Align, Pen
from arkanoid.ui.gfx.scene import Patch, Scene, Scenery
from arkanoid.ui.gfx.shapes import STAGE, WHITE, Box, Tint, faded
from arkanoid.ui.gfx.sheet import Tile
from arkanoid.ui.gfx.text import ELLIPSIS, lines_within, paragraph_size
from arkanoid.ui.gfx.viewport import View, Viewport

Values = TypeVarTuple("Values")


def _paint_black(canvas: "Canvas") -> Iterator[None]:
    canvas.rectangle(canvas.bounds, (0, 0, 0, 1))
    yield


@dataclass
class _Frame:
    scenery: Scenery = (_paint_black, ())
    patches: list[Patch] = field(default_factory=list)
    bursts: list[tuple[Tile, bytes]] = field(default_factory=list)
    time: float = 0.0
    shift: tuple[int, int] = (0, 0)  # pixels


class Canvas(Pen):
    may_lag = False  # whether still patches may wait a few frames, so that no frame is late

    def __init__(self, ctx: ArcadeContext, size: tuple[int, int], colour_filter: ColourFilter | None = None) -> None:
        self._ctx, self.colour_filter = ctx, colour_filter
        self._quad_batch = QuadBatch(ctx)
        self._frame: _Frame | None = None  # only while one is being described
        self._kept_opacity = 0.0
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        self._viewport = viewport = Viewport(size)
        self.size, self.bounds = size, viewport.bounds
        atlas = Atlas(self._ctx, viewport.scale, self.colour_filter)
        self._scene = Scene(self._ctx, viewport, self, self._quad_batch, atlas.allowance)
        self._moving: Quads | None = None  # of the last frame
        self._kept_frame: Layer | None = None
        Pen.__init__(self, atlas, viewport.scale)

    @property
    def lagging(self) -> bool:
        return self.may_lag and self._scene.behind

    def set_colour_filter(self, colour_filter: ColourFilter | None) -> None:
        """All is painted anew, but for the kept frame."""
        kept, self.colour_filter = self._kept_frame, colour_filter
        self.resize(self.size)
        self._kept_frame = kept

    def to_stage(self, x: float, y: float) -> tuple[float, float]:
        """From pixels, counted from the window's top left."""
        return self._viewport.to_stage(x, y)

    def scenery(self, paint: Callable[["Canvas", *Values], Iterator[None]], *values: *Values) -> None:
        """`paint` covers the window, and yields after each stage. New scenery takes a stage a frame."""
        if self._frame:
            self._frame.scenery = paint, values

    def backdrop(self, name: str) -> Iterator[None]:
        """Stages of scenery that cover the stage with a picture."""
        box = self.snapped(STAGE)
        tile = yield from load_backdrop(self._ctx, name, (int(box.width * self._scale), int(box.height * self._scale)))
        self.fill(box, tile, WHITE)
        yield

    def still(self, box: Box, paint: Callable[["Canvas", Box, *Values], None], *values: *Values) -> None:
        """`paint` stays inside `box`, and paints the same whenever its `values` are the same."""
        if self._frame:
            self._frame.patches.append((box, paint, values))
        else:  # inside another patch, as a whole screen is behind a dialog
            paint(self, box, *values)

    def paragraph(
        self, text: str, box: Box, size: float, tint: Tint, align: Align = "centre", leading: float = 1.4
    ) -> None:
        """Wrapped from the top of `box`, and smaller if need be. What still does not fit gives way to an ellipsis."""
        size = paragraph_size(text, size, box.width, box.height, leading)
        lines, most = self.wrapped(text, size, box.width), lines_within(box.height, size * leading)
        if len(lines) > most:
            lines = [*lines[: most - 1], lines[most - 1] + ELLIPSIS]
        for n, line in enumerate(lines):
            x, y = box.x + box.width * ALIGN_SHARE[align], box.y + (n + 0.5) * size * leading
            self.text(line, x, y, size, tint, align, room=box.width + 2)  # a kern may be lost at the break

    def repaint(self) -> None:
        """For when the same values would be painted otherwise, as in another language."""
        self._scene.forget_patches()

    def bursts(self, bursts: Iterable[tuple[str, bytes]], time: float) -> None:
        """Each with its particles' picture. They go under all else that moves, so that they never hide a pearl."""
        if self._frame:
            self._frame.bursts, self._frame.time = [(self.prepare(name), data) for name, data in bursts], time

    def shake(self, x: float, y: float) -> None:
        if self._frame:
            self._frame.shift = round(x * self._scale), round(y * self._scale)

    def render(self, describe: Callable[[], None], kept_opacity: float = 0.0) -> None:
        """Draw what `describe` asks for into the window, with the kept frame fading over it."""
        self._ctx.enable(self._ctx.BLEND)
        self._ctx.blend_func = self._ctx.ONE, self._ctx.ONE_MINUS_SRC_ALPHA  # tints are premultiplied
        if not self.lagging:
            self._atlas.begin_frame()
        frame = self._frame = _Frame()
        describe()
        self._frame, self._moving = None, self.take_quads()
        self._scene.update(frame.scenery, frame.patches, self.may_lag)
        self._kept_opacity = kept_opacity
        if self._kept_frame and kept_opacity == 1:
            self._kept_frame.show()
            return
        self._scene.layer.show(*frame.shift)
        view = self._viewport.window_view(*frame.shift)
        if frame.bursts:
            self._burst_batch.draw_at(frame.time, frame.bursts, view)
        self._quad_batch.draw(self._moving, view)
        if not kept_opacity:
            self._kept_frame = None
        self._draw_kept(self._viewport.window_view())

    def keep_frame(self) -> None:
        """Keep the last frame drawn, to fade out over the next ones."""
        if self._moving is not None and not (self._kept_frame and self._kept_opacity == 1):
            kept, view = Layer(self._ctx, self.size), self._viewport.layer_view()
            self._scene.layer.copy_to(kept, (0, 0, *self.size))
            self._quad_batch.draw(self._moving, view)
            self._draw_kept(view)  # or a fade that is cut short would jump to its end
            self._kept_frame, self._kept_opacity = kept, 1.0

    def _draw_kept(self, view: View) -> None:
        if self._kept_frame:
            self.fill(self.bounds, Tile(self._kept_frame.texture, *self.size), faded(WHITE, self._kept_opacity))
            self._quad_batch.draw(self.take_quads(), view)

    def screenshot(self) -> Image.Image:
        """What was just rendered, before it is presented."""
        pixels = self._ctx.screen.read(viewport=(0, 0, *self.size), components=4)
        return Image.frombytes("RGB", self.size, pixels, "raw", "RGBX", 0, -1)

    @cached_property
    def _burst_batch(self) -> BurstBatch:
        """The first frame need not wait for its shaders."""
        return BurstBatch(self._ctx)
