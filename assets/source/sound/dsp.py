"""Envelopes, filters and measures. A signal is mono, or stereo with a row for each side."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Makes a signal start and end at exactly 0."""
    t = times(len(signal) / RATE)
    edges = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    return np.asarray(signal * np.sin(edges * np.pi / 2) ** 2)


def mix(*parts: Signal | tuple[float, Signal]) -> Signal:
    """Add mono signals of any lengths; one given as (seconds, signal) starts late."""
    placed = [(round(part[0] * RATE), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def bend(signal: Signal, semitones: float) -> Signal:
    """Play a signal ever faster or slower, so that it ends `semitones` from where it began."""
    at = np.cumsum(np.geomspace(1, 2 ** (semitones / 12), len(signal)))
    return fade(np.interp(at[at < len(signal)], np.arange(len(signal)), signal), 0.0005, 0.03)


def equalise(signal: Signal, gain: Callable[[Signal], Signal]) -> Signal:
    """Scale each frequency. The signal is taken as a loop."""
    length = signal.shape[-1]
    frequencies = np.asarray(np.fft.rfftfreq(length, 1 / RATE), np.float64) + 1e-6
    return np.fft.irfft(np.fft.rfft(signal) * gain(frequencies), length)


def band(signal: Signal, low: float, high: float) -> Signal:
    return equalise(signal, lambda f: 1 / np.hypot(1, (low / f) ** 2) / np.hypot(1, (f / high) ** 3))


def convolve(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size))[:length]


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """Of unit power, between two frequencies."""
    dice = np.random.default_rng([seed, round(low), round(high)])
    hiss = band(dice.standard_normal(round(seconds * RATE)), low, high)
    return hiss / rms(hiss)


def loudness(signal: Signal, seconds: float) -> Signal:
    """The level of every stretch of `seconds`, with the bass and treble weighted much as in ITU-R BS.1770."""
    heard = equalise(signal, lambda f: np.hypot(1, f / 1060) / np.hypot(1, f / 1680) / (1 + (38 / f) ** 2))
    window = round(seconds * RATE)
    energy = np.cumsum(np.pad((np.atleast_2d(heard) ** 2).sum(axis=0), window))
    return np.asarray(np.sqrt((energy[window:] - energy[:-window]) / window))


def limit(loop: Signal, ceiling: float) -> Signal:
    """Duck a stereo loop smoothly round each peak that would pass the ceiling."""
    block, reach = 100, 8
    starts = np.arange(0, loop.shape[-1], block)
    allowed = ceiling / np.maximum(np.maximum.reduceat(np.abs(loop).max(axis=0), starts), ceiling)
    held = np.min([np.roll(allowed, shift) for shift in range(-reach - 1, reach + 2)], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in range(-reach, reach + 1)], axis=0)
    return np.asarray(loop * np.interp(np.arange(loop.shape[-1]), starts, smooth, period=loop.shape[-1]))
