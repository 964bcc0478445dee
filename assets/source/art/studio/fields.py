"""Arrays with a value for each pixel, and what is done to them everywhere: colours, blends, blurs and noise."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage

Field = NDArray[Any]
Point = tuple[float, float]

GAMMA = 2.2
NOISE_SIDE = 512
NOISE_FEATURE = 32  # pixels of the noise table across its largest blots


def colour(code: str, strength: float = 1.0) -> Field:
    """From six hex digits, as a screen shows them."""
    return ((np.frombuffer(bytes.fromhex(code), np.uint8) / 255) ** GAMMA * strength).astype(np.float32)


def mix(a: Field, b: Field, share: ArrayLike) -> Field:
    blend: Field = a + (b - a) * np.clip(np.asarray(share, np.float32), 0, 1)[..., None]
    return blend


def ramp(value: Field, start: float, end: float) -> Field:
    """Eases from 0 at `start` to 1 at `end`."""
    t = np.clip((value - start) / (end - start), 0, 1)
    eased: Field = t * t * (3 - 2 * t)
    return eased


def gradient(value: Field, stops: dict[float, str]) -> Field:
    shades = np.array([colour(code) for code in stops.values()]) ** (1 / GAMMA)
    return np.asarray(np.stack([np.interp(value, list(stops), part) for part in shades.T], -1) ** GAMMA, np.float32)


def blur(field: Field, pixels: float) -> Field:
    if pixels < 3:
        return ndimage.gaussian_filter(field, pixels, axes=(0, 1))
    for _ in range(3):  # close to a Gaussian, at a cost that does not grow with the radius
        field = ndimage.uniform_filter(field, int(pixels) * 2 + 1, axes=(0, 1))
    return field


def polar(radius: float, angle: float) -> Point:
    """Angles run clockwise from twelve o'clock."""
    return float(radius * np.sin(angle)), float(-radius * np.cos(angle))


@cache
def _noise_table(roughness: float) -> Field:
    frequency = np.hypot(*np.meshgrid(*[np.fft.fftfreq(NOISE_SIDE)] * 2)) * NOISE_FEATURE
    spectrum = (1 + (2 * frequency) ** 2) ** (roughness - 1.6)
    table = np.fft.ifft2(np.fft.fft2(np.random.default_rng(1).normal(size=spectrum.shape)) * spectrum).real
    return np.asarray((table - table.mean()) / table.std(), np.float32)


def noise(x: Field, y: Field, wide: float, tall: float = 0, seed: float = 0, roughness: float = 0.5) -> Field:
    """Blots of about the given size, with a deviation of 1. `x` is a row of places and `y` a column."""
    values = _noise_table(roughness)
    for axis, places in enumerate((y / (tall or wide) + seed * 3.7, x / wide + seed * 7.3)):
        part, whole = np.modf(places * NOISE_FEATURE % NOISE_SIDE)
        index = whole.astype(int).ravel()
        values = values.take(index, axis, mode="wrap") * (1 - part) + values.take(index + 1, axis, mode="wrap") * part
    return values
