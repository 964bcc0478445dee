"""These are the envelopes, filters and measures for signals.

A signal is an array of samples. A stereo signal has a row for each side.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100  # samples a second


def times(seconds: float) -> Signal:
    """Return the time of each sample in a signal of this length."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def decibels(level: float) -> float:
    """Return the factor that changes a signal's level by so many decibels."""
    return float(10 ** (level / 20))


def rms(signal: Signal) -> float:
    """Return the root of a signal's mean square, which measures its level."""
    return float(np.sqrt(np.mean(signal**2)))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Return a signal that rises from exactly 0 over `attack` seconds, and falls back to it over `release`."""
    time = times(len(signal) / RATE)
    edges = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(signal * np.sin(edges * np.pi / 2) ** 2)


def mix(*parts: Signal | tuple[float, Signal]) -> Signal:
    """Return the sum of mono signals of any lengths. A signal that is given as (seconds, signal) starts that late."""
    placed = [(round(part[0] * RATE), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def bend(signal: Signal, semitones: float) -> Signal:
    """Return a signal played ever faster or slower, so that its pitch ends `semitones` from where it began."""
    positions = np.cumsum(np.geomspace(1, 2 ** (semitones / 12), len(signal)))
    return fade(np.interp(positions[positions < len(signal)], np.arange(len(signal)), signal), 0.0005, 0.03)


def equalise(signal: Signal, gain: Callable[[Signal], Signal]) -> Signal:
    """Return a signal with each frequency scaled by `gain` of that frequency. The signal is treated as a loop."""
    length = signal.shape[-1]
    frequencies = np.asarray(np.fft.rfftfreq(length, 1 / RATE), np.float64) + 1e-6
    return np.fft.irfft(np.fft.rfft(signal) * gain(frequencies), length)


def band(signal: Signal, low: float, high: float) -> Signal:
    """Return a signal in which the frequencies below `low` and above `high` fall gently away."""
    return equalise(signal, lambda hz: 1 / np.hypot(1, (low / hz) ** 2) / np.hypot(1, (hz / high) ** 3))


def convolve(signal: Signal, response: Signal) -> Signal:
    """Return a signal as it sounds through something, such as a room, that has this response to a click."""
    length = len(signal) + len(response)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size))[:length]


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """Return noise between two frequencies, with a level of 1. The same arguments always give the same noise."""
    chance = np.random.default_rng([seed, round(low), round(high)])
    hiss = band(chance.standard_normal(round(seconds * RATE)), low, high)
    return hiss / rms(hiss)


def loudness(signal: Signal, seconds: float) -> Signal:
    """Return the level of every stretch of `seconds`, with the bass and treble weighted much as in ITU-R BS.1770."""
    heard = equalise(signal, lambda hz: np.hypot(1, hz / 1060) / np.hypot(1, hz / 1680) / (1 + (38 / hz) ** 2))
    window = round(seconds * RATE)
    energy = np.cumsum(np.pad((np.atleast_2d(heard) ** 2).sum(axis=0), window))
    return np.asarray(np.sqrt((energy[window:] - energy[:-window]) / window))


def limiting_gain(peaks: Signal, ceiling: float) -> Signal:
    """Return a gain for each sample of a loop, which dips smoothly round each of its peaks that passes the ceiling."""
    block_samples = 100
    smoothing_blocks = 8
    starts = np.arange(0, len(peaks), block_samples)
    allowed = ceiling / np.maximum(np.maximum.reduceat(peaks, starts), ceiling)
    held = np.min([np.roll(allowed, shift) for shift in range(-smoothing_blocks - 1, smoothing_blocks + 2)], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in range(-smoothing_blocks, smoothing_blocks + 1)], axis=0)
    return np.asarray(np.interp(np.arange(len(peaks)), starts, smooth, period=len(peaks)))
