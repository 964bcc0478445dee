"""These are the rooms whose echoes are added to the sounds."""

from typing import NamedTuple

import numpy as np

from .dsp import Signal, noise, times


class Room(NamedTuple):
    """A room is described by its echo."""

    seconds: float  # The echo takes this long to fall by 60 dB.
    wetness: float  # This is the echo's level as a share of the sound's own.
    first_echo_seconds: float

    def echo(self, seed: int = 0) -> Signal:
        """Return the room's response to a click, in which the treble dies first. Another seed gives the other ear's."""
        time = times(self.seconds)
        bands = ((180, 900, 1.0, 1.0), (900, 2800, 1.2, 0.75), (2800, 7000, 1.0, 0.4))
        tail = sum(
            level * noise(self.seconds, low, high, seed) * 1e-3 ** (time / (share * self.seconds))
            for low, high, level, share in bands
        )
        echo = tail * np.clip(time / self.first_echo_seconds - 1, 0, 1)
        # The level is measured in the middle of the spectrum, where the notes are.
        frequencies = np.arange(len(time) // 2 + 1) / self.seconds
        gains = np.abs(np.fft.rfft(echo))[(frequencies > 250) & (frequencies < 2000)]
        return np.asarray(self.wetness * echo / np.sqrt(np.mean(gains**2)))


CASE = Room(0.35, 0.16, 0.005)
WOODEN_ROOM = Room(0.9, 0.3, 0.009)
STONE_ROOM = Room(1.6, 0.36, 0.016)
BELFRY = Room(2.0, 0.36, 0.022)
