"""A surface with a height and a material at each pixel, built up shape by shape."""

from collections.abc import Callable

import numpy as np

from assets.source.art.studio.fields import Field, Point
from assets.source.art.studio.materials import Material
from assets.source.art.studio.picture import Sheet, Window
from assets.source.art.studio.shapes import Shape

Profile = Callable[[Field], Field]  # the rise of an edge, from 0 at the outline to 1 where the bevel ends
Form = Callable[[Field, Field], Field]  # height that is added over a whole piece


def rounded(t: Field) -> Field:
    return np.asarray(np.sqrt(1.02 - (1 - t) ** 2))


def chiselled(t: Field) -> Field:
    return t


def moulded(t: Field) -> Field:
    """A bead and a hollow, as on a cornice."""
    return np.asarray(t + 0.2 * np.sin(t * 3 * np.pi))


def dome(x: float, y: float, wide: float, tall: float = 0) -> Form:
    """A gentle swelling with these radii of curvature, so that a flat face catches the light unevenly."""
    return lambda u, v: -((u - x) ** 2) / (2 * wide) - (v - y) ** 2 / (2 * (tall or wide))


class Relief(Sheet):
    def __init__(self, width: float, height: float, density: float = 6, centre: Point = (0, 0)) -> None:
        super().__init__(width, height, density, centre)
        self.height = np.zeros_like(self.alpha)
        # Slopes are kept apart from heights, or every step between two pieces would be lit as a cliff.
        self.slope = np.zeros((*self.alpha.shape, 2), np.float32)
        self.colour = np.zeros((*self.alpha.shape, 3), np.float32)  # premultiplied
        self.finish = np.zeros_like(self.colour)  # metal, gloss and glow

    def solid(
        self,
        shape: Shape,
        material: Material,
        bevel: float = 1.0,
        depth: float | None = None,
        *,
        z: float | None = None,
        profile: Profile = rounded,
        form: Form | None = None,
    ) -> None:
        """A piece that rests on whatever is under it, unless `z` gives its height. Negative depth sinks it."""
        window, x, y, distance = self.sample(shape)
        cover = self.coverage(distance)
        if not cover.any():
            return
        colour, uneven = material.texture(material.colour, x, y)
        surface = profile(np.clip(-distance / bevel, 0, 1)) * (bevel if depth is None else depth) + uneven
        base = float((self.height[window] * cover).max()) if z is None else z
        self.height[window] += (base + surface - self.height[window]) * cover
        slope = self._slope(surface + form(x, y) if form else surface)
        self.slope[window] += (slope - self.slope[window]) * cover[..., None]
        self.alpha[window] += (1 - self.alpha[window]) * cover
        self._coat(window, cover, colour, material)

    def emboss(self, shape: Shape, material: Material | None, bevel: float = 0.5, depth: float | None = None) -> None:
        """Raises the surface that is there, following its curves."""
        window, x, y, distance = self.sample(shape)
        rise = rounded(np.clip(-distance / bevel, 0, 1)) * (bevel if depth is None else depth)
        self.height[window] += rise * self.coverage(distance) * self.alpha[window]
        self.slope[window] += self._slope(rise)
        if material:
            colour, _ = material.texture(material.colour, x, y)
            self._coat(window, self.coverage(distance), colour * self.alpha[window][..., None], material)

    def engrave(self, shape: Shape, depth: float = 0.4, shade: float = 0.55) -> None:
        self.emboss(shape, None, depth, -depth)
        self.stain(shape, np.full(3, 1 - shade, np.float32))

    def stain(self, shape: Shape, tone: Field, soft: float = 0) -> None:
        window, _, _, distance = self.sample(shape, soft)
        self.colour[window] *= 1 + (tone - 1) * self.coverage(distance, soft)[..., None]

    def ripple(self, shape: Shape, form: Form) -> None:
        """A fine pattern, such as a lathe cuts."""
        window, x, y, distance = self.sample(shape)
        self.slope[window] += self._slope(form(x, y) + 0 * distance) * self.coverage(distance)[..., None]

    def pierce(self, shape: Shape) -> None:
        window, _, _, distance = self.sample(shape)
        kept = 1 - self.coverage(distance)
        self.alpha[window] *= kept
        self.height[window] *= kept
        self.colour[window] *= kept[..., None]

    def _slope(self, surface: Field) -> Field:
        return np.dstack([np.gradient(surface, 1 / self.density, axis=axis) for axis in (1, 0)])

    def _coat(self, window: Window, cover: Field, colour: Field, material: Material) -> None:
        finish = np.array([material.metal, material.gloss, material.glow], np.float32)
        self.colour[window] += (colour - self.colour[window]) * cover[..., None]
        self.finish[window] += (finish - self.finish[window]) * cover[..., None]
