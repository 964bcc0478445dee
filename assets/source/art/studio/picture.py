"""A picture is a finished layer of light, which can be laid over others and saved."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import imagequant
import numpy as np
from PIL import Image
from scipy import ndimage

from assets.source.art.studio.fields import GAMMA, Field, blur
from assets.source.art.studio.shapes import Shape

Pictures = Iterator[tuple[str, "Picture"]]  # Each comes with its file's name under assets/pictures.
Window = tuple[slice, slice]  # These are the rows and the columns of a box of pixels.

SAVED_DENSITY = 3  # This many pixels for each unit fill a 4K screen.
SHOULDER = 0.6  # Light that is brighter than this is eased towards white.
JPEG_QUALITY = 79


class Palette(NamedTuple):
    """A palette says in how many colours, at most, a picture is saved, and how strongly they are dithered."""

    colours: int
    dithering: float


class Sample(NamedTuple):
    """A sample is the box of pixels round a shape, with their places and their distances from the shape's edge."""

    window: Window
    x: Field
    y: Field
    distance: Field


class PixelGrid:
    """A pixel grid covers a box of `width` by `height` units round a centre.

    `x` is a row and `y` is a column, which hold the places of the pixels. `alpha` says how opaque each pixel is.
    """

    def __init__(self, width: float, height: float, density: float = 6, centre: tuple[float, float] = (0, 0)) -> None:
        self.size = (width, height)
        self.density = density
        self.centre = centre
        across, down = (
            (np.arange(round(side * density), dtype=np.float32) + 0.5) / density - side / 2 + middle
            for side, middle in zip(self.size, centre, strict=True)
        )
        self.x: Field = across[None, :]
        self.y: Field = down[:, None]
        self.alpha: Field = np.zeros((len(down), len(across)), np.float32)

    def sample(self, shape: Shape, margin: float = 0) -> Sample:
        """Return the pixels within `margin` of a shape's bounds. Working on these alone keeps small shapes quick."""

        def span(places: Field, low: float, high: float) -> slice:
            first, last = np.searchsorted(places, (low - margin, high + margin))
            return slice(max(first - 2, 0), last + 2)

        rows = span(self.y[:, 0], shape.bounds.top, shape.bounds.bottom)
        columns = span(self.x[0], shape.bounds.left, shape.bounds.right)
        x = self.x[:, columns]
        y = self.y[rows]
        return Sample((rows, columns), x, y, shape.distance(x, y))

    def coverage(self, distance: Field, soft: float = 0) -> Field:
        """Return how much of each pixel a shape covers. Its edge fades over `soft` units, or over one pixel."""
        share = np.clip(0.5 - distance / max(soft, 1 / self.density), 0, 1)
        covered: Field = share * share * (3 - 2 * share)
        return covered


class Picture(PixelGrid):
    """A picture has a colour and an opacity for each pixel.

    Its methods change it in place and return it, so that they can be chained. Only `placed` makes a new picture.
    """

    palette = Palette(colours=160, dithering=0.3)

    def __init__(self, width: float, height: float, density: float = 6, centre: tuple[float, float] = (0, 0)) -> None:
        super().__init__(width, height, density, centre)
        self.rgb: Field = np.zeros((*self.alpha.shape, 3), np.float32)  # This is already multiplied by alpha.

    def cover(self, colour: Field, opacity: Field | float = 1.0, window: Window = np.s_[:, :]) -> "Picture":
        """Paint a colour, or a field of colours, over the whole picture or over a window of it."""
        share = np.clip(np.asarray(opacity, np.float32), 0, 1)
        self.rgb[window] += (colour - self.rgb[window]) * share[..., None]
        self.alpha[window] += (1 - self.alpha[window]) * share
        return self

    def fill(self, shape: Shape, colour: Field, opacity: float = 1.0, soft: float = 0) -> "Picture":
        """Paint a shape in one flat colour. Its edge fades over `soft` units."""
        window, _, _, distance = self.sample(shape, soft)
        return self.cover(colour, self.coverage(distance, soft) * opacity, window)

    def lay(self, top: "Picture") -> "Picture":
        """Lay another picture over this one, at that picture's own place. Both must have the same density."""
        row = round(float(top.y.flat[0] - self.y.flat[0]) * self.density)
        column = round(float(top.x.flat[0] - self.x.flat[0]) * self.density)
        top_rows, top_columns = top.alpha.shape
        own_rows, own_columns = self.alpha.shape
        # The two overlap in this window of each.
        own = np.s_[max(row, 0) : row + top_rows, max(column, 0) : column + top_columns]
        seen = np.s_[max(-row, 0) : own_rows - row, max(-column, 0) : own_columns - column]
        self.rgb[own] = self.rgb[own] * (1 - top.alpha[seen][..., None]) + top.rgb[seen]
        self.alpha[own] += (1 - self.alpha[own]) * top.alpha[seen]
        return self

    def placed(self, x: float, y: float, scale: float = 1) -> "Picture":
        """Return a picture that shares these pixels, but is centred at (x, y) and is `scale` times as large."""
        width, height = self.size
        moved = Picture(width * scale, height * scale, self.density / scale, (x, y))
        moved.rgb = self.rgb
        moved.alpha = self.alpha
        return moved

    def in_colours(self, count: int) -> "Picture":
        """Have the picture saved in so few colours, with no dithering, to keep its file small."""
        self.palette = Palette(count, dithering=0.0)
        return self

    def tinted(self, colour: Field) -> "Picture":
        """Multiply every pixel by a colour."""
        self.rgb *= colour
        return self

    def shine(self, colour: Field, strength: Field) -> "Picture":
        """Add light of this colour, as strongly as the field says, wherever the picture is opaque."""
        self.rgb += colour * (strength * self.alpha)[..., None]
        return self

    def halo(self, x: float, y: float, reach: float, colour: Field) -> "Picture":
        """Add the glow of the air round a light at (x, y), which fades beyond `reach`."""
        return self.shine(colour, (1 + ((self.x - x) ** 2 + (self.y - y) ** 2) / reach**2) ** -1.5)

    def dimmed(self, strength: Field | float) -> "Picture":
        """Multiply the brightness by a number, or by a field."""
        self.rgb *= np.asarray(strength, np.float32)[..., None]
        return self

    def hazed(self, colour: Field, share: Field | float) -> "Picture":
        """Fade the picture towards a colour by this share, as air does to distant things."""
        return self.dimmed(1 - share).shine(colour, np.asarray(share, np.float32))

    def blurred(self, reach: float) -> "Picture":
        """Blur the picture over `reach` units."""
        self.rgb = blur(self.rgb, reach * self.density)
        self.alpha = blur(self.alpha, reach * self.density)
        return self

    def bloomed(self, reach: float, strength: float) -> "Picture":
        """Let the light of the bright parts spill over `reach` units."""
        self.rgb += blur(np.maximum(self.rgb - 0.35, 0), reach * self.density) * strength
        return self

    def shadowed(self, reach: float = 1.0, drop: float = 1.0, opacity: float = 0.75) -> "Picture":
        """Put a soft shadow behind the picture, `drop` units lower, so that it stands out on any background."""
        shade = ndimage.shift(blur(self.alpha, reach * self.density), (drop * self.density, 0), order=0)
        self.alpha += (1 - self.alpha) * np.clip(shade * 1.4, 0, 1) * opacity
        return self

    def image(self) -> Image.Image:
        """Return the picture as an 8-bit image in a screen's colours, scaled down to at most `SAVED_DENSITY`."""
        light = np.maximum(self.rgb / np.maximum(self.alpha, 1e-4)[..., None], 0)
        light += np.maximum(light.max(-1, keepdims=True) - 1, 0) * 0.12  # Very bright light turns white.
        eased = np.minimum(light, SHOULDER) + (1 - SHOULDER) * np.tanh(np.maximum(light - SHOULDER, 0) / (1 - SHOULDER))
        channels = np.dstack([eased ** (1 / GAMMA), np.clip(self.alpha, 0, 1)])
        image = Image.fromarray((channels * 255 + 0.5).astype(np.uint8))
        if self.density <= SAVED_DENSITY:
            return image
        width, height = (round(side * SAVED_DENSITY) for side in self.size)
        return image.resize((width, height), Image.Resampling.HAMMING)

    def save(self, path: Path) -> None:
        """Write the picture as a JPEG or a PNG, in the smallest form that suits it."""
        path.parent.mkdir(parents=True, exist_ok=True)
        image = self.image()
        if path.suffix == ".jpg":
            image.convert("RGB").save(path, quality=JPEG_QUALITY, optimize=True)
        elif path.stem == "icon":  # Window systems and installers do not accept a palette.
            image.save(path, optimize=True)
        elif _is_one_shade(image):  # This is a glow, in which a palette would make bands.
            image.convert("LA").save(path, optimize=True)
        else:
            colours, dithering = self.palette
            paletted = imagequant.quantize_pil_image(image, dithering, max_colors=colours, max_quality=88)
            paletted.save(path, optimize=True)


def _is_one_shade(image: Image.Image) -> bool:
    """Return whether all the visible pixels are of one grey or white, so that only their opacity varies."""
    pixels = np.asarray(image)
    is_visible = pixels[..., 3] > 0
    return bool(pixels[..., :3][is_visible].std() < 1)
