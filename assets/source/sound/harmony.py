"""This module turns the names of chords into the keys that an accompaniment plays.

A key is a MIDI note number. An accompaniment names the keys of the present chord by their roles. `B` is the bass, `O`
is the octave above it, and `F` is the fifth (or the root) between them. `1` to `3` are the upper voices from the
lowest, and `4` to `6` are the same an octave higher.
"""

from itertools import combinations
from typing import NamedTuple

from .notation import key_number, pitch_class, read

# These are the semitones from the root to the three upper voices. A seventh chord leaves its root to the bass.
_INTERVALS = {"": (0, 4, 7), "m": (0, 3, 7), "m7": (3, 7, 10), "sus": (0, 5, 7)}
_LOWEST_BASS = key_number("D2")
_VOICE_RANGE = range(key_number("F3"), key_number("A4"))
_HOME = (57, 60, 64)  # The voices start on these keys, and are drawn back towards them.


class Chord(NamedTuple):
    """A chord lasts from one step to another, and has a key for each role."""

    start: float
    end: float
    keys: dict[str, int]


def voice_chords(line: str, bar_steps: int) -> list[Chord]:
    """Return the chords of a line such as "Am C/G", with keys chosen so that the voices move as little as they can."""
    chords = []
    voices: tuple[int, ...] = _HOME
    for name, start, steps in read(line, bar_steps, bar_steps).notes:
        symbol, _, bass_name = name.partition("/")
        root = pitch_class(symbol)
        quality = symbol[1:].lstrip("#b")
        voices = _nearest_voicing({(root + interval) % 12 for interval in _INTERVALS[quality]}, voices)
        bass = _LOWEST_BASS + (pitch_class(bass_name or symbol) - _LOWEST_BASS) % 12
        up_to_root = (root - bass) % 12
        keys = {"B": bass, "O": bass + 12, "F": bass + (up_to_root or 7)}
        for role, key in enumerate(voices, 1):
            keys[str(role)] = key
            keys[str(role + 3)] = key + 12
        chords.append(Chord(start, start + steps, keys))
    return chords


def _nearest_voicing(pitch_classes: set[int], last_voices: tuple[int, ...]) -> tuple[int, ...]:
    """Return three keys within one octave that sound these pitch classes, and lie nearest to the last ones."""

    def movement(keys: tuple[int, ...]) -> float:
        voices = zip(keys, last_voices, _HOME, strict=True)
        return sum(abs(key - last) + abs(key - home) / 2 for key, last, home in voices)

    voicings = [
        keys
        for keys in combinations(_VOICE_RANGE, 3)
        if {key % 12 for key in keys} == pitch_classes and max(keys) - min(keys) < 12
    ]
    return min(voicings, key=movement)
