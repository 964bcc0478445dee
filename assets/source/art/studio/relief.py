"""A relief is a surface with a height and a material at each pixel. It is built up shape by shape."""

from collections.abc import Callable

import numpy as np

from assets.source.art.studio.fields import Field, Point
from assets.source.art.studio.materials import Material
from assets.source.art.studio.picture import PixelGrid, Window
from assets.source.art.studio.shapes import Shape

# A profile returns how far an edge has risen at each share of the way across its bevel. Both run from 0 to about 1.
Profile = Callable[[Field], Field]
# A form returns a height for each x and y. It curves the way that a piece catches the light, but casts no shadow.
Form = Callable[[Field, Field], Field]


def rounded(share: Field) -> Field:
    """Return the profile of an edge that is a quarter of a circle."""
    return np.asarray(np.sqrt(1.02 - (1 - share) ** 2))


def chiselled(share: Field) -> Field:
    """Return the profile of an edge that is a straight slope."""
    return share


def moulded(share: Field) -> Field:
    """Return the profile of an edge with a ridge and a hollow, like that of a picture frame."""
    return np.asarray(share + 0.2 * np.sin(share * 3 * np.pi))


def dome(x: float, y: float, wide: float, tall: float = 0) -> Form:
    """Return the form of a gentle swelling round (x, y), which makes a flat face catch the light unevenly.

    `wide` and `tall` are its radii of curvature. `tall` is by default the same as `wide`.
    """
    return lambda u, v: -((u - x) ** 2) / (2 * wide) - (v - y) ** 2 / (2 * (tall or wide))


class Relief(PixelGrid):
    """A relief holds the height, slope, colour and finish of each pixel, until `light.render` makes a picture of it."""

    def __init__(self, width: float, height: float, density: float = 6, centre: Point = (0, 0)) -> None:
        super().__init__(width, height, density, centre)
        self.height = np.zeros_like(self.alpha)
        # Slopes are kept apart from heights, or every step between two pieces would be lit as a cliff.
        self.slope = np.zeros((*self.alpha.shape, 2), np.float32)
        self.colour = np.zeros((*self.alpha.shape, 3), np.float32)  # This is already multiplied by alpha.
        self.finish = np.zeros_like(self.colour)  # Its three channels are metal, gloss and glow.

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
        """Add a piece of this shape and material.

        Its edge rises by `depth` over a width of `bevel`, and by default the two are equal. A negative depth sinks it.
        It rests on the highest thing under it, unless `z` gives the height of its foot.
        """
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
        """Raise a shape out of the surface that is there, following its curves, and coat it if a material is given."""
        window, x, y, distance = self.sample(shape)
        rise = rounded(np.clip(-distance / bevel, 0, 1)) * (bevel if depth is None else depth)
        self.height[window] += rise * self.coverage(distance) * self.alpha[window]
        self.slope[window] += self._slope(rise)
        if material:
            colour, _ = material.texture(material.colour, x, y)
            self._coat(window, self.coverage(distance), colour * self.alpha[window][..., None], material)

    def engrave(self, shape: Shape, depth: float = 0.4, shade: float = 0.55) -> None:
        """Cut a shape into the surface, and darken it by the share `shade`."""
        self.emboss(shape, None, depth, -depth)
        self.stain(shape, np.full(3, 1 - shade, np.float32))

    def stain(self, shape: Shape, tone: Field, soft: float = 0) -> None:
        """Multiply the colour inside a shape by `tone`. The stain's edge fades over `soft` units."""
        window, _, _, distance = self.sample(shape, soft)
        self.colour[window] *= 1 + (tone - 1) * self.coverage(distance, soft)[..., None]

    def ripple(self, shape: Shape, form: Form) -> None:
        """Add a form to the slopes inside a shape, such as the fine pattern that a lathe cuts."""
        window, x, y, distance = self.sample(shape)
        self.slope[window] += self._slope(form(x, y) + 0 * distance) * self.coverage(distance)[..., None]

    def pierce(self, shape: Shape) -> None:
        """Cut a hole of this shape right through."""
        window, _, _, distance = self.sample(shape)
        kept = 1 - self.coverage(distance)
        self.alpha[window] *= kept
        self.height[window] *= kept
        self.colour[window] *= kept[..., None]

    def _slope(self, surface: Field) -> Field:
        """Return how steeply a field of heights rises along x and along y."""
        return np.dstack([np.gradient(surface, 1 / self.density, axis=axis) for axis in (1, 0)])

    def _coat(self, window: Window, cover: Field, colour: Field, material: Material) -> None:
        """Blend a colour and a material's finish into a window, as far as `cover` says for each pixel."""
        finish = np.array([material.metal, material.gloss, material.glow], np.float32)
        self.colour[window] += (colour - self.colour[window]) * cover[..., None]
        self.finish[window] += (finish - self.finish[window]) * cover[..., None]
