"""How music is written here.

A line is a row of notes such as `F#4:3`: a name and a length in steps, which is 1 if left out. `-` is a rest, `+`
joins notes that sound together, and `|` ends a bar. In a line of chords (`Dm`, `C/G`) the length left out is a bar.
"""

import re
from typing import NamedTuple

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Written(NamedTuple):
    name: str
    start: float
    steps: float


def pitch_class(name: str) -> int:
    return (_SEMITONES[name[0]] + name.count("#") - name.count("b")) % 12


def key_number(name: str) -> int:
    """As in MIDI: C4 is 60."""
    return pitch_class(name) + 12 * (int(name[-1]) + 1)


def frequency(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def hz(name: str) -> float:
    return frequency(key_number(name))


def read(line: str, bar_steps: int = 1, default_steps: int = 1) -> tuple[list[Written], float]:
    """The notes of a line, and its length in steps."""
    notes, at = [], 0.0
    for word in re.findall(r"\||[^\s|]+", line):
        if word == "|":
            if at % bar_steps:
                raise ValueError(f"a bar line falls at step {at} of: {line}")
            continue
        names, _, length = word.partition(":")
        steps = float(length or default_steps)
        notes += [Written(name, at, steps) for name in names.split("+") if name != "-"]
        at += steps
    return notes, at
