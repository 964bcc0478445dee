"""The scene keeps all that stands still as one picture, and repaints only the areas whose description has changed."""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from arcade import ArcadeContext

from arkanoid.ui.gfx.batches import QuadBatch, Runs, add_quad, quad_areas
from arkanoid.ui.gfx.layer import Layer
from arkanoid.ui.gfx.pen import Pen
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.sheet import OutOfTimeError, TimeBudget
from arkanoid.ui.gfx.viewport import PixelBox, Viewport

REPAINT_COST = 30_000  # square units that could be painted in the time that it takes to begin one more area
WORK_SECONDS = 0.006  # that a frame may spend on making images and on painting, if the scene may lag
# A software renderer takes some milliseconds over this many pixels. A larger repaint is made in bands.
MOST_PIXELS_AT_ONCE = 800_000
MOST_USUAL_DEPTH = 5  # of quads over one pixel
BANDS = 6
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


class _Repaint(NamedTuple):
    """This is an area of the picture, with all the quads that are to be drawn over the scenery there."""

    area: PixelBox
    quads: Runs

    @property
    def bands(self) -> list["_Repaint"]:
        """Return the same work in several parts, from the top of the area down."""
        left, top, width, height = self.area
        edges = [top + height * band // BANDS for band in range(BANDS + 1)]
        return [self._replace(area=PixelBox(left, upper, width, lower - upper)) for upper, lower in pairwise(edges)]


class Scene:
    """A scene holds the scenery, with the patches over it, in `layer`."""

    def __init__(self, ctx: ArcadeContext, viewport: Viewport, pen: Pen, batch: QuadBatch, budget: TimeBudget) -> None:
        self._ctx = ctx
        self._viewport = viewport
        self._pen = pen
        self._batch = batch
        self._budget = budget
        self.layer = Layer(ctx, viewport.size)
        self._has_picture = False
        self._scenery: Scenery | None = None
        self._scenery_layer: Layer | None = None  # the scenery alone, from which what lay under a patch is restored
        self._scenery_steps: Iterator[None] = iter(())  # that are still to be painted
        self._painting_scenery = False
        self._patches: list[Patch] | None = None  # that `layer` shows, or is about to; None if all must be repainted
        self._patch_set: set[Patch] = set()  # the same, kept because hashing them takes time
        self._patch_quads: dict[Patch, Runs] = {}  # of those that have been painted
        self._bands: Iterator[None] = iter(())  # of a large repaint, that are still to be painted
        self._frames_behind = 0

    @property
    def behind(self) -> bool:
        """Return whether the picture is older than its description."""
        return self._painting_scenery or self.repainting

    @property
    def repainting(self) -> bool:
        """Return whether a repaint is being spread over several frames."""
        return self._frames_behind > 0

    def update(self, scenery: Scenery, patches: list[Patch], may_lag: bool) -> None:
        """Bring the picture up to date with this description, or at least closer to it.

        With `may_lag`, patches that take long to make or to paint are spread over a few frames, while the old picture
        stays.
        """
        may_lag = may_lag and self._has_picture and self._frames_behind < MOST_FRAMES_BEHIND
        started = time.perf_counter()
        self._update_scenery(scenery)
        try:
            with self._budget.limited_until(started + WORK_SECONDS if may_lag else math.inf):
                self._paint_bands()
                if patches != self._patches:
                    self._repaint(patches, may_lag)
            self._frames_behind = 0
            self._has_picture = True
        except OutOfTimeError:
            self._pen.take_quads()  # and throw them away, since they are only a part of a patch
            self._frames_behind += 1

    def forget_scenery(self) -> None:
        """Make the next update begin to paint the scenery again."""
        self._scenery = None

    def forget_patches(self) -> None:
        """Make the next update repaint every patch."""
        self._patches = None
        self._bands = iter(())

    def forget_quads(self) -> None:
        """Forget the quads of the patches. They are wrong once their images have moved or changed."""
        self._patch_quads = {}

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

    def _repaint(self, patches: list[Patch], may_lag: bool) -> None:
        """Repaint the areas that have changed, or raise OutOfTimeError.

        All images are made before the picture is touched, so it is never left half painted.
        """
        patch_set = set(patches)
        for patch in set(self._patch_quads) - patch_set:
            del self._patch_quads[patch]
        changed = patch_set ^ self._patch_set
        repaints = [
            _Repaint(self._viewport.pixels(area), self._quads_in(area, patches)) for area in self._areas_of(changed)
        ]
        self._patches = patches
        self._patch_set = patch_set
        if may_lag and sum(map(self._pixels_to_fill, repaints)) > MOST_PIXELS_AT_ONCE:
            self._bands = self._paint_in_bands(repaints)
            self._paint_bands()
        else:
            for repaint in repaints:
                self._paint(repaint, self.layer)

    def _paint(self, repaint: _Repaint, layer: Layer) -> None:
        assert self._scenery_layer
        self._scenery_layer.copy_to(layer, repaint.area)
        self._batch.draw(repaint.quads, self._viewport.layer_view())

    def _paint_in_bands(self, repaints: list[_Repaint]) -> Iterator[None]:
        """Paint on a hidden layer, yielding before each band. Once all is there, copy it to the picture."""
        for repaint in repaints:
            for band in repaint.bands:
                yield
                self._paint(band, self._hidden_layer)
                self._ctx.finish()  # The driver would otherwise put the work off, and no clock would see it.
        for repaint in repaints:
            self._hidden_layer.copy_to(self.layer, repaint.area)

    def _paint_bands(self) -> None:
        """Go on with a large repaint until it is done, or raise OutOfTimeError. A graphics card needs one frame."""
        for _ in self._bands:
            self._budget.check()

    @cached_property
    def _hidden_layer(self) -> Layer:
        return Layer(self._ctx, self._viewport.size)

    def _pixels_to_fill(self, repaint: _Repaint) -> float:
        """Return about how many pixels a repaint fills. One that lies under several quads counts for each."""
        in_area = repaint.area.width * repaint.area.height
        if in_area < MOST_PIXELS_AT_ONCE / MOST_USUAL_DEPTH:  # too few to be worth counting
            return in_area
        return sum(min(units * self._viewport.scale**2, in_area) for units in quad_areas(repaint.quads))

    def _areas_of(self, changed: set[Patch]) -> list[Box]:
        """Return boxes that cover every patch that has come or gone. Boxes that are close together are joined."""
        if self._patches is None:
            return [self._viewport.bounds]
        areas: list[Box] = []
        for box in sorted({patch.box for patch in changed}, key=_area_of, reverse=True):
            while neighbour := next((area for area in areas if _is_cheaper_joined(area, box)), None):
                areas.remove(neighbour)
                box = box.joined(neighbour)
            areas.append(box)
        return areas or [self._viewport.bounds]  # if none has come or gone, their order has changed

    def _quads_in(self, area: Box, patches: list[Patch]) -> Runs:
        """Return the quads of every patch that comes within two pixels of the area, since edges are rounded."""
        reach = area.inset(-2 / self._viewport.scale)
        runs: Runs = []
        for patch in patches:
            if reach.overlaps(patch.box):
                for texture, quads in self._quads_of(patch):
                    add_quad(runs, texture, b"".join(quads))
        return runs

    def _quads_of(self, patch: Patch) -> Runs:
        """Return a patch's quads. They are kept, since a change to any of its neighbours needs them again."""
        quads = self._patch_quads.get(patch)
        if quads is None:
            patch.paint(self._pen, patch.box, *patch.values)
            quads = self._pen.take_quads()
            self._patch_quads[patch] = quads
            self._budget.check()
        return quads
