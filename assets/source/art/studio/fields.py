"""A field is an array with a value for each pixel. This module has the colours, blends, blurs and noise for them."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage

Field = NDArray[Any]
Point = tuple[float, float]

GAMMA = 2.2
NOISE_SIDE = 512
NOISE_BLOT_PIXELS = 32  # The largest blots in the table of noise are this many of its pixels wide.


def colour(code: str, strength: float = 1.0) -> Field:
    """Return the linear light of a colour that is written as six hex digits, multiplied by `strength`."""
    return ((np.frombuffer(bytes.fromhex(code), np.uint8) / 255) ** GAMMA * strength).astype(np.float32)


def mix(first: Field, second: Field, share: ArrayLike) -> Field:
    """Return a blend of two colours, which is `first` where `share` is 0 and `second` where it is 1."""
    blend: Field = first + (second - first) * np.clip(np.asarray(share, np.float32), 0, 1)[..., None]
    return blend


def ramp(value: Field, start: float, end: float) -> Field:
    """Return a field that eases from 0 where `value` is `start` to 1 where it is `end`."""
    share = np.clip((value - start) / (end - start), 0, 1)
    eased: Field = share * share * (3 - 2 * share)
    return eased


def gradient(value: Field, stops: dict[float, str]) -> Field:
    """Return a colour for each value, blended between the hex colours at the stops.

    The blend is made in a screen's values and not in linear light, because that looks even.
    """
    screen_colours = np.array([colour(code) for code in stops.values()]) ** (1 / GAMMA)
    channels = [np.interp(value, list(stops), channel) for channel in screen_colours.T]
    return np.asarray(np.stack(channels, -1) ** GAMMA, np.float32)


def blur(field: Field, pixels: float) -> Field:
    """Return the field with a Gaussian blur of this radius."""
    if pixels < 3:
        return ndimage.gaussian_filter(field, pixels, axes=(0, 1))
    for _ in range(3):  # Three box blurs are close to a Gaussian, and their cost does not grow with the radius.
        field = ndimage.uniform_filter(field, int(pixels) * 2 + 1, axes=(0, 1))
    return field


def polar(radius: float, angle: float) -> Point:
    """Return the point at this distance from the origin, and at this angle clockwise from twelve o'clock."""
    return float(radius * np.sin(angle)), float(-radius * np.cos(angle))


@cache
def _noise_table(roughness: float) -> Field:
    """Return a square of noise that tiles, with a mean of 0 and a deviation of 1.

    It is white noise whose fine detail has been filtered down. The greater the roughness, the more of that is kept.
    """
    frequencies = np.fft.fftfreq(NOISE_SIDE)
    frequency = np.hypot(*np.meshgrid(frequencies, frequencies)) * NOISE_BLOT_PIXELS
    spectrum = (1 + (2 * frequency) ** 2) ** (roughness - 1.6)
    white_noise = np.random.default_rng(1).normal(size=spectrum.shape)
    table = np.fft.ifft2(np.fft.fft2(white_noise) * spectrum).real
    return np.asarray((table - table.mean()) / table.std(), np.float32)


def noise(x: Field, y: Field, wide: float, tall: float = 0, seed: float = 0, roughness: float = 0.5) -> Field:
    """Return smooth noise whose blots are about `wide` by `tall` units, with a deviation of 1.

    `x` is a row of places and `y` is a column. The noise is read from a table, and each seed reads another part of it.
    """
    values = _noise_table(roughness)
    for axis, places in enumerate((y / (tall or wide) + seed * 3.7, x / wide + seed * 7.3)):
        fraction, whole = np.modf(places * NOISE_BLOT_PIXELS % NOISE_SIDE)
        index = whole.astype(int).ravel()
        before = values.take(index, axis, mode="wrap")
        after = values.take(index + 1, axis, mode="wrap")
        values = before * (1 - fraction) + after * fraction
    return values
