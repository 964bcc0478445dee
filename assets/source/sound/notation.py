"""This module reads the notation in which the music is written.

A line is a row of notes such as `F#4:3`. Each has a name and a length in steps, which is 1 if it is left out. `-` is a
rest, `+` joins notes that sound together, and `|` ends a bar. In a line of chords, such as `Dm C/G`, a length that is
left out is one bar.
"""

import re
from typing import NamedTuple

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class WrittenNote(NamedTuple):
    """A written note has the name of a note, a chord or a role, with its start and its length in steps."""

    name: str
    start: float
    steps: float


class Line(NamedTuple):
    """A line holds its notes in order, and its whole length in steps, which includes the rests."""

    notes: list[WrittenNote]
    steps: float


def pitch_class(name: str) -> int:
    """Return how many semitones a note such as "F#" lies above C, whatever its octave."""
    return (_SEMITONES[name[0]] + name.count("#") - name.count("b")) % 12


def key_number(name: str) -> int:
    """Return the MIDI number of a note such as "C4", which is 60."""
    return pitch_class(name) + 12 * (int(name[-1]) + 1)


def frequency(key: int) -> float:
    """Return the frequency in hertz of a MIDI note number."""
    return float(440 * 2 ** ((key - 69) / 12))


def hz(name: str) -> float:
    """Return the frequency in hertz of a note such as "A4"."""
    return frequency(key_number(name))


def read(line: str, bar_steps: int = 1, default_steps: int = 1) -> Line:
    """Return the notes of a line. A bar line that falls inside a bar is an error, which catches a miscounted length."""
    notes = []
    at = 0.0
    for word in re.findall(r"\||[^\s|]+", line):
        if word == "|":
            if at % bar_steps:
                raise ValueError(f"a bar line falls at step {at} of: {line}")
            continue
        names, _, length = word.partition(":")
        steps = float(length or default_steps)
        notes += [WrittenNote(name, at, steps) for name in names.split("+") if name != "-"]
        at += steps
    return Line(notes, at)
