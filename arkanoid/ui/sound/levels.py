"""Shares the loudspeakers' range between the music and the effects, so that their sum can never distort.

Of the sound drivers, only OpenAL Soft would prevent that by itself.
"""

from typing import NamedTuple

from arkanoid.motion import clamp

CEILING = 0.85  # of full scale. The wave between two samples rises a little higher, and must stay under -1 dB.
MUSIC_PEAK = 0.72  # No choice of a track's layers adds up to more.
EFFECT_PEAK = 0.45  # There is always room for one effect that is this loud.


class Levels(NamedTuple):
    """The gains of the music and of the effects, and the share of full scale that the effects may fill together."""

    music: float
    effects: float
    headroom: float


def levels_for(music_volume: float, effects_volume: float) -> Levels:
    """Return the levels for two volumes from 0 to 1. If both are high, both are turned down and keep their balance."""
    music = clamp(music_volume, 0.0, 1.0)
    effects = clamp(effects_volume, 0.0, 1.0)
    fit = CEILING / max(music * MUSIC_PEAK + effects * EFFECT_PEAK, CEILING)
    return Levels(music * fit, effects * fit, headroom=CEILING - music * fit * MUSIC_PEAK)
