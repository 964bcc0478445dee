"""All that stands still, kept as one picture and painted again only where its description has changed."""

import math
from collections.abc import Callable, Hashable, Iterator

from arcade import ArcadeContext

from arkanoid.ui.gfx.allowance import Allowance, SpentError
from arkanoid.ui.gfx.batches import QuadBatch, Quads
from arkanoid.ui.gfx.layer import Layer
from arkanoid.ui.gfx.pen import Pen
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.viewport import Viewport

Scenery = tuple[Callable[..., Iterator[None]], tuple[Hashable, ...]]  # what paints it, and from which values
Patch = tuple[Box, Callable[..., None], tuple[Hashable, ...]]  # where, and the same

REPAINT_COST = 30_000  # square units that could be painted in the time that one more repaint takes
MAKING_SECONDS = 0.006  # of a frame, for new pictures and lines
MOST_FRAMES_BEHIND = 15  # or a slow computer would wait long for a menu


def _size(box: Box) -> float:
    return box.width * box.height


def _cheaper_joined(one: Box, other: Box) -> bool:
    return _size(one.joined(other)) < _size(one) + _size(other) + REPAINT_COST


class Scene:
    def __init__(
        self, ctx: ArcadeContext, viewport: Viewport, pen: Pen, batch: QuadBatch, allowance: Allowance
    ) -> None:
        self._allowance = allowance
        self._frames_behind = 0
        self._staging = False
        self._ctx, self._viewport, self._pen, self._batch = ctx, viewport, pen, batch
        self.layer = Layer(ctx, viewport.size)
        self._bare: Layer | None = None  # the scenery alone, from which what lay under a patch is restored
        self._scenery: Scenery | None = None
        self._stages: Iterator[None] = iter(())
        self._patches: list[Patch] | None = None

    @property
    def behind(self) -> bool:
        """Whether the picture is older than its description."""
        return self._staging or self._frames_behind > 0

    def update(self, scenery: Scenery, patches: list[Patch], may_lag: bool) -> None:
        if scenery != self._scenery:
            self._scenery, self._stages = scenery, self._paint_scenery(*scenery)
        for _ in self._stages:
            if self._bare:  # the old scenery can stand for another frame
                break
        may_lag = may_lag and self._patches is not None and self._frames_behind < MOST_FRAMES_BEHIND
        try:
            if patches != self._patches:
                self._repaint(patches, MAKING_SECONDS if may_lag else math.inf)
            self._frames_behind = 0
        except SpentError:
            self._pen.take_quads()
            self._frames_behind += 1

    def forget_patches(self) -> None:
        self._patches = None

    def _paint_scenery(self, paint: Callable[..., Iterator[None]], values: tuple[Hashable, ...]) -> Iterator[None]:
        layer, self._staging = Layer(self._ctx, self._viewport.size), True
        for _ in paint(self._pen, *values):
            layer.use()
            self._batch.draw(self._pen.take_quads(), self._viewport.layer_view())
            yield
        self._bare, self._patches, self._staging = layer, None, False

    def _changed_areas(self, patches: list[Patch]) -> list[Box]:
        changed = set() if self._patches is None else {box for box, _, _ in set(patches) ^ set(self._patches)}
        areas: list[Box] = []
        for box in sorted(changed, key=_size, reverse=True):
            while near := next((area for area in areas if _cheaper_joined(area, box)), None):
                areas.remove(near)
                box = box.joined(near)
            areas.append(box)
        return areas or [self._viewport.bounds]  # the scenery is new, or only the order of the patches

    def _repaint(self, patches: list[Patch], seconds: float) -> None:
        """The picture is not touched until all that goes on it has been made."""
        assert self._bare
        with self._allowance.of(seconds):
            painted = [(area, self._quads(area, patches)) for area in self._changed_areas(patches)]
        for area, quads in painted:
            self._bare.copy_to(self.layer, self._viewport.pixels(area))
            self._batch.draw(quads, self._viewport.layer_view())
        self._patches = patches

    def _quads(self, area: Box, patches: list[Patch]) -> Quads:
        reach = area.inset(-2 / self._viewport.scale)
        for box, paint, values in patches:
            if box.overlaps(reach):
                paint(self._pen, box, *values)
        return self._pen.take_quads()
