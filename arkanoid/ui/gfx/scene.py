"""The scene keeps all that stands still as one picture, and repaints only the areas whose description has changed."""

import math
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from arcade import ArcadeContext

from arkanoid.ui.gfx.batches import QuadBatch, Runs
from arkanoid.ui.gfx.layer import Layer
from arkanoid.ui.gfx.pen import Pen
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.sheet import OutOfTimeError, TimeBudget
from arkanoid.ui.gfx.viewport import Viewport

REPAINT_COST = 30_000  # square units that could be painted in the time that it takes to begin one more area
MAKING_SECONDS = 0.006  # that a frame may spend on making new pictures and lines, if the scene may lag
MOST_FRAMES_BEHIND = 15  # after these the scene is finished at once, or a slow computer would wait long for a menu


class Scenery(NamedTuple):
    """Scenery is the background of the whole window. `paint(pen, *values)` paints it, and yields after each step."""

    paint: Callable[..., Iterator[None]]
    values: tuple[Hashable, ...]


class Patch(NamedTuple):
    """A patch is something that stands still in front of the scenery. `paint(pen, box, *values)` paints it."""

    box: Box
    paint: Callable[..., None]
    values: tuple[Hashable, ...]


def _area_of(box: Box) -> float:
    return box.width * box.height


def _is_cheaper_joined(one: Box, other: Box) -> bool:
    """Return whether repainting one box around both is quicker than repainting each."""
    return _area_of(one.joined(other)) < _area_of(one) + _area_of(other) + REPAINT_COST


class Scene:
    """A scene holds the scenery, with the patches over it, in `layer`."""

    def __init__(self, ctx: ArcadeContext, viewport: Viewport, pen: Pen, batch: QuadBatch, budget: TimeBudget) -> None:
        self._ctx = ctx
        self._viewport = viewport
        self._pen = pen
        self._batch = batch
        self._budget = budget
        self.layer = Layer(ctx, viewport.size)
        self._scenery: Scenery | None = None
        self._scenery_layer: Layer | None = None  # the scenery alone, from which what lay under a patch is restored
        self._scenery_steps: Iterator[None] = iter(())  # that are still to be painted
        self._painting_scenery = False
        self._patches: list[Patch] | None = None  # that `layer` shows; None if all of it must be repainted
        self._frames_behind = 0

    @property
    def behind(self) -> bool:
        """Return whether the picture is older than its description."""
        return self._painting_scenery or self._frames_behind > 0

    def update(self, scenery: Scenery, patches: list[Patch], may_lag: bool) -> None:
        """Bring the picture up to date with this description, or at least closer to it.

        With `may_lag`, patches that take long to make are spread over a few frames, while the old picture stays.
        """
        self._update_scenery(scenery)
        may_lag = may_lag and self._patches is not None and self._frames_behind < MOST_FRAMES_BEHIND
        try:
            if patches != self._patches:
                self._repaint(patches, MAKING_SECONDS if may_lag else math.inf)
            self._frames_behind = 0
        except OutOfTimeError:
            self._pen.take_quads()  # and throw them away, since they are only a part of the picture
            self._frames_behind += 1

    def forget_patches(self) -> None:
        """Make the next update repaint every patch."""
        self._patches = None

    def _update_scenery(self, scenery: Scenery) -> None:
        """Paint one step of new scenery, or all of it if there is no old scenery to show meanwhile."""
        if scenery != self._scenery:
            self._scenery = scenery
            self._scenery_steps = self._paint_scenery(scenery)
        for _ in self._scenery_steps:
            if self._scenery_layer:
                break

    def _paint_scenery(self, scenery: Scenery) -> Iterator[None]:
        """Paint scenery on a new layer, yielding after each step. It replaces the old scenery once it is whole."""
        layer = Layer(self._ctx, self._viewport.size)
        self._painting_scenery = True
        for _ in scenery.paint(self._pen, *scenery.values):
            layer.use()
            self._batch.draw(self._pen.take_quads(), self._viewport.layer_view())
            yield
        self._scenery_layer = layer
        self._painting_scenery = False
        self.forget_patches()

    def _repaint(self, patches: list[Patch], seconds: float) -> None:
        """Repaint the areas that have changed, or raise OutOfTimeError if making their images takes over `seconds`.

        All images are made before the picture is touched, so it is never left half painted.
        """
        assert self._scenery_layer
        with self._budget.limited_to(seconds):
            repaints = [(area, self._quads_in(area, patches)) for area in self._changed_areas(patches)]
        for area, quads in repaints:
            self._scenery_layer.copy_to(self.layer, self._viewport.pixels(area))
            self._batch.draw(quads, self._viewport.layer_view())
        self._patches = patches

    def _changed_areas(self, patches: list[Patch]) -> list[Box]:
        """Return boxes that cover every patch that has come or gone. Boxes that are close together are joined."""
        if self._patches is None:
            return [self._viewport.bounds]
        changed_boxes = {patch.box for patch in set(patches) ^ set(self._patches)}
        areas: list[Box] = []
        for box in sorted(changed_boxes, key=_area_of, reverse=True):
            while neighbour := next((area for area in areas if _is_cheaper_joined(area, box)), None):
                areas.remove(neighbour)
                box = box.joined(neighbour)
            areas.append(box)
        return areas or [self._viewport.bounds]  # if none has come or gone, their order has changed

    def _quads_in(self, area: Box, patches: list[Patch]) -> Runs:
        """Return the quads of every patch that comes within two pixels of the area, since edges are rounded."""
        reach = area.inset(-2 / self._viewport.scale)
        for box, paint, values in patches:
            if box.overlaps(reach):
                paint(self._pen, box, *values)
        return self._pen.take_quads()
