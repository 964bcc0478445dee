"""A finished layer of light, which can be laid over others and saved."""

from collections.abc import Iterator
from pathlib import Path

import imagequant
import numpy as np
from PIL import Image
from scipy import ndimage

from assets.source.art.studio.fields import GAMMA, Field, blur
from assets.source.art.studio.shapes import Shape

Pictures = Iterator[tuple[str, "Picture"]]
Window = tuple[slice, slice]

SAVED_DENSITY = 3  # pixels a unit, which fills a 4K screen
SHOULDER = 0.6  # brighter light than this is eased towards white
JPEG_QUALITY = 79


class Sheet:
    """A grid of pixels about a centre. `x` is a row and `y` a column."""

    def __init__(self, width: float, height: float, density: float = 6, centre: tuple[float, float] = (0, 0)) -> None:
        self.size, self.density, self.centre = (width, height), density, centre
        across, down = (
            (np.arange(round(side * density), dtype=np.float32) + 0.5) / density - side / 2 + middle
            for side, middle in zip(self.size, centre, strict=True)
        )
        self.x: Field = across[None, :]
        self.y: Field = down[:, None]
        self.alpha: Field = np.zeros((len(down), len(across)), np.float32)

    def sample(self, shape: Shape, margin: float = 0) -> tuple[Window, Field, Field, Field]:
        """The pixels near the shape: where they are, their x and y, and their distance from it."""

        def span(places: Field, low: float, high: float) -> slice:
            first, last = np.searchsorted(places, (low - margin, high + margin))
            return slice(max(first - 2, 0), last + 2)

        rows, columns = span(self.y[:, 0], *shape.bounds[1::2]), span(self.x[0], *shape.bounds[::2])
        x, y = self.x[:, columns], self.y[rows]
        return (rows, columns), x, y, shape.distance(x, y)

    def coverage(self, distance: Field, soft: float = 0) -> Field:
        t = np.clip(0.5 - distance / max(soft, 1 / self.density), 0, 1)
        covered: Field = t * t * (3 - 2 * t)
        return covered


class Picture(Sheet):
    palette = 160, 0.3  # the most colours that it is saved in, and how strongly they are dithered

    def __init__(self, width: float, height: float, density: float = 6, centre: tuple[float, float] = (0, 0)) -> None:
        super().__init__(width, height, density, centre)
        self.rgb: Field = np.zeros((*self.alpha.shape, 3), np.float32)  # premultiplied

    def cover(self, colour: Field, opacity: Field | float = 1.0, window: Window = np.s_[:, :]) -> "Picture":
        share = np.clip(np.asarray(opacity, np.float32), 0, 1)
        self.rgb[window] += (colour - self.rgb[window]) * share[..., None]
        self.alpha[window] += (1 - self.alpha[window]) * share
        return self

    def fill(self, shape: Shape, colour: Field, opacity: float = 1.0, soft: float = 0) -> "Picture":
        window, _, _, distance = self.sample(shape, soft)
        return self.cover(colour, self.coverage(distance, soft) * opacity, window)

    def lay(self, top: "Picture") -> "Picture":
        """`top` has the same density."""
        row, column = (
            round(float(a.flat[0] - b.flat[0]) * self.density) for a, b in ((top.y, self.y), (top.x, self.x))
        )
        rows, columns = top.alpha.shape
        window = np.s_[max(row, 0) : row + rows, max(column, 0) : column + columns]
        seen = np.s_[max(-row, 0) : self.alpha.shape[0] - row, max(-column, 0) : self.alpha.shape[1] - column]
        self.rgb[window] = self.rgb[window] * (1 - top.alpha[seen][..., None]) + top.rgb[seen]
        self.alpha[window] += (1 - self.alpha[window]) * top.alpha[seen]
        return self

    def placed(self, x: float, y: float, scale: float = 1) -> "Picture":
        """The same pixels, centred elsewhere and covering `scale` times as many units."""
        moved = Picture(self.size[0] * scale, self.size[1] * scale, self.density / scale, (x, y))
        moved.rgb, moved.alpha = self.rgb, self.alpha
        return moved

    def in_colours(self, count: int) -> "Picture":
        """Saved in so few, and undithered, for a small file."""
        self.palette = count, 0.0
        return self

    def tinted(self, colour: Field) -> "Picture":
        self.rgb *= colour
        return self

    def shine(self, colour: Field, strength: Field) -> "Picture":
        self.rgb += colour * (strength * self.alpha)[..., None]
        return self

    def halo(self, x: float, y: float, reach: float, colour: Field) -> "Picture":
        """The air aglow round a light."""
        return self.shine(colour, (1 + ((self.x - x) ** 2 + (self.y - y) ** 2) / reach**2) ** -1.5)

    def dimmed(self, strength: Field | float) -> "Picture":
        self.rgb *= np.asarray(strength, np.float32)[..., None]
        return self

    def hazed(self, colour: Field, share: Field | float) -> "Picture":
        return self.dimmed(1 - share).shine(colour, np.asarray(share, np.float32))

    def blurred(self, reach: float) -> "Picture":
        self.rgb, self.alpha = blur(self.rgb, reach * self.density), blur(self.alpha, reach * self.density)
        return self

    def bloomed(self, reach: float, strength: float) -> "Picture":
        self.rgb += blur(np.maximum(self.rgb - 0.35, 0), reach * self.density) * strength
        return self

    def shadowed(self, reach: float = 1.0, drop: float = 1.0, opacity: float = 0.75) -> "Picture":
        """With a soft shadow behind it, which parts it from any background."""
        shade = ndimage.shift(blur(self.alpha, reach * self.density), (drop * self.density, 0), order=0)
        self.alpha += (1 - self.alpha) * np.clip(shade * 1.4, 0, 1) * opacity
        return self

    def image(self) -> Image.Image:
        light = np.maximum(self.rgb / np.maximum(self.alpha, 1e-4)[..., None], 0)
        light += np.maximum(light.max(-1, keepdims=True) - 1, 0) * 0.12  # what is very bright loses its colour
        eased = np.minimum(light, SHOULDER) + (1 - SHOULDER) * np.tanh(np.maximum(light - SHOULDER, 0) / (1 - SHOULDER))
        channels = np.dstack([eased ** (1 / GAMMA), np.clip(self.alpha, 0, 1)])
        image = Image.fromarray((channels * 255 + 0.5).astype(np.uint8))
        if self.density <= SAVED_DENSITY:
            return image
        width, height = (round(side * SAVED_DENSITY) for side in self.size)
        return image.resize((width, height), Image.Resampling.HAMMING)

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        image = self.image()
        if path.suffix == ".jpg":
            image.convert("RGB").save(path, quality=JPEG_QUALITY, optimize=True)
        elif path.stem == "icon":  # window systems and installers take no palette
            image.save(path, optimize=True)
        elif (pixels := np.asarray(image))[..., :3][pixels[..., 3] > 0].std() < 1:  # a glow, which a palette would band
            image.convert("LA").save(path, optimize=True)
        else:
            colours, dithering = self.palette
            paletted = imagequant.quantize_pil_image(image, dithering, max_colors=colours, max_quality=88)
            paletted.save(path, optimize=True)
