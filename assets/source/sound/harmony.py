"""From the names of chords to the keys that an accompaniment plays.

A figure names those keys by role: `B` is the bass, `O` its octave and `F` the fifth (or root) between them; `1` to `3`
are the upper voices from the lowest, and `4` to `6` the same an octave higher.
"""

from itertools import combinations
from typing import NamedTuple

from .notation import key_number, pitch_class, read

# Three upper voices; a seventh chord leaves its root to the bass.
_INTERVALS = {"": (0, 4, 7), "m": (0, 3, 7), "m7": (3, 7, 10), "sus": (0, 5, 7)}
_LOWEST_BASS = key_number("D2")
_VOICE_RANGE = range(key_number("F3"), key_number("A4"))
_HOME = (57, 60, 64)


class Chord(NamedTuple):
    start: float
    end: float
    keys: dict[str, int]


def voice(line: str, bar_steps: int) -> list[Chord]:
    """Each chord takes the close position that the voices reach with the least movement."""
    chords: list[Chord] = []
    voices: tuple[int, ...] = _HOME
    for name, start, steps in read(line, bar_steps, bar_steps)[0]:
        symbol, _, inversion = name.partition("/")
        root = pitch_class(symbol)
        tones = {(root + interval) % 12 for interval in _INTERVALS[symbol[1:].lstrip("#b")]}
        moves = {
            keys: sum(
                abs(key - last) + abs(key - home) / 2 for key, last, home in zip(keys, voices, _HOME, strict=True)
            )
            for keys in combinations(_VOICE_RANGE, 3)
            if {key % 12 for key in keys} == tones and keys[2] - keys[0] < 12
        }
        voices = min(moves, key=moves.__getitem__)
        bass = _LOWEST_BASS + (pitch_class(inversion or symbol) - _LOWEST_BASS) % 12
        keys = {"B": bass, "O": bass + 12, "F": bass + ((root - bass) % 12 or 7)}
        keys |= {str(role): key for role, key in enumerate([*voices, *(key + 12 for key in voices)], 1)}
        chords.append(Chord(start, start + steps, keys))
    return chords
