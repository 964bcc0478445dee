"""All that stands still, kept as one picture and painted again only where its description has changed."""

from collections.abc import Callable, Hashable, Iterator
from functools import reduce

from arcade import ArcadeContext

from arkanoid.ui.gfx.batches import QuadBatch
from arkanoid.ui.gfx.layer import Layer
from arkanoid.ui.gfx.pen import Pen
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.viewport import Viewport

Scenery = tuple[Callable[..., Iterator[None]], tuple[Hashable, ...]]  # what paints it, and from which values
Patch = tuple[Box, Callable[..., None], tuple[Hashable, ...]]  # where, and the same

MOST_SEPARATE_REPAINTS = 5  # past this, one repaint of the whole changed area is cheaper


class Scene:
    def __init__(self, ctx: ArcadeContext, viewport: Viewport, pen: Pen, batch: QuadBatch) -> None:
        self._ctx, self._viewport, self._pen, self._batch = ctx, viewport, pen, batch
        self.layer = Layer(ctx, viewport.size)
        self._bare: Layer | None = None  # the scenery alone, from which what lay under a patch is restored
        self._scenery: Scenery | None = None
        self._stages: Iterator[None] = iter(())
        self._patches: list[Patch] | None = None

    def update(self, scenery: Scenery, patches: list[Patch]) -> None:
        if scenery != self._scenery:
            self._scenery, self._stages = scenery, self._paint_scenery(*scenery)
        for _ in self._stages:
            if self._bare:  # the old scenery can stand for another frame
                break
        if patches != self._patches:
            for area in self._changed_areas(patches):
                self._repaint(area, patches)
            self._patches = patches

    def forget_patches(self) -> None:
        self._patches = None

    def _paint_scenery(self, paint: Callable[..., Iterator[None]], values: tuple[Hashable, ...]) -> Iterator[None]:
        layer = Layer(self._ctx, self._viewport.size)
        for _ in paint(self._pen, *values):
            layer.use()
            self._flush()
            yield
        self._bare, self._patches = layer, None

    def _changed_areas(self, patches: list[Patch]) -> list[Box]:
        areas = [] if self._patches is None else list({box for box, _, _ in set(patches) ^ set(self._patches)})
        if not areas:  # the scenery is new, or only the order of the patches
            return [self._viewport.bounds]
        joined = reduce(Box.joined, areas)
        apart = sum(area.width * area.height for area in areas) < joined.width * joined.height
        return areas if apart and len(areas) <= MOST_SEPARATE_REPAINTS else [joined]

    def _repaint(self, area: Box, patches: list[Patch]) -> None:
        assert self._bare
        self._bare.copy_to(self.layer, self._viewport.pixels(area))
        reach = area.inset(-2 / self._viewport.scale)
        for box, paint, values in patches:
            if box.overlaps(reach):
                paint(self._pen, box, *values)
        self._flush()

    def _flush(self) -> None:
        self._batch.draw(self._pen.take_quads(), self._viewport.layer_view())
