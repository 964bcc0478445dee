"""What a song is made of, and which notes that comes to."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from .harmony import voice
from .instruments import Instrument
from .notation import key_number, read
from .rooms import Room


class Part(NamedTuple):
    """A line of notes, or a figure of the chord's roles (see `harmony`). It repeats to fill its section."""

    instrument: Instrument
    line: str
    level_db: float = 0.0  # against a tune
    pan: float = 0.0
    octave: int = 0
    rings: bool = False  # a figure's notes are held until the chord changes
    clockwork: bool = False  # played dead on time, as no person is


class Section(NamedTuple):
    chords: str
    swell_db: tuple[float, float]  # at its start and its end
    parts: list[Part]


class Song(NamedTuple):
    beats_a_minute: int
    beats_in_bar: int
    steps_in_beat: int
    room: Room
    sections: list[Section]
    rubato: float = 0.0  # the share by which the tempo presses on and holds back over four bars

    @property
    def bar_steps(self) -> int:
        return self.beats_in_bar * self.steps_in_beat

    def steps_in(self, section: Section) -> float:
        return read(section.chords, self.bar_steps, self.bar_steps)[1]


class Note(NamedTuple):
    key: int
    start: float  # in steps, from the start of the section
    steps: float


def notes_of(part: Part, section: Section, song: Song) -> Iterator[Note]:
    chords = voice(section.chords, song.bar_steps)
    written, length = read(part.line, song.bar_steps)
    for repeat in count():
        for name, offset, steps in written:
            start = repeat * length + offset
            chord = next((chord for chord in chords if start < chord.end), None)
            if chord is None:
                return
            if name in chord.keys:
                left = chord.end - start
                yield Note(chord.keys[name] + 12 * part.octave, start, left if part.rings else min(steps, left))
                if steps > left:  # a held voice moves with the harmony
                    for later in (later for later in chords if start < later.start < start + steps):
                        end = min(later.end, start + steps)
                        yield Note(later.keys[name] + 12 * part.octave, later.start, end - later.start)
            else:
                yield Note(key_number(name) + 12 * part.octave, start, steps)
