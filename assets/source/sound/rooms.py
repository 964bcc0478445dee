"""The places in which things sound."""

from typing import NamedTuple

import numpy as np

from .dsp import Signal, noise, times


class Room(NamedTuple):
    seconds: float  # for the echo to fall by 60 dB
    wetness: float  # the echo's level against the sound itself
    first_echo_seconds: float

    def echo(self, seed: int = 0) -> Signal:
        """The answer to a click, treble dying first. Another seed is the other ear."""
        t = times(self.seconds)
        bands = ((180, 900, 1.0, 1.0), (900, 2800, 1.2, 0.75), (2800, 7000, 1.0, 0.4))
        tail = sum(
            level * noise(self.seconds, low, high, seed) * 1e-3 ** (t / (share * self.seconds))
            for low, high, level, share in bands
        )
        echo = tail * np.clip(t / self.first_echo_seconds - 1, 0, 1)
        # Scaled by the middle of the spectrum, where the notes are.
        frequencies = np.arange(len(t) // 2 + 1) / self.seconds
        gains = np.abs(np.fft.rfft(echo))[(frequencies > 250) & (frequencies < 2000)]
        return np.asarray(self.wetness * echo / np.sqrt(np.mean(gains**2)))


CASE = Room(0.35, 0.16, 0.005)
WOODEN_ROOM = Room(0.9, 0.3, 0.009)
STONE_ROOM = Room(1.6, 0.36, 0.016)
BELFRY = Room(2.0, 0.36, 0.022)
