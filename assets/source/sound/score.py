"""This module defines what a song is made of, and works out the notes that each of its parts plays."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from .harmony import Chord, voice_chords
from .instruments import Instrument
from .notation import key_number, read
from .rooms import Room


class Part(NamedTuple):
    """A part is what one instrument plays in a section. Its line repeats until the section ends.

    The line may name notes (see `notation`), or roles in the present chord (see `harmony`).
    """

    instrument: Instrument
    line: str
    level_db: float = 0.0  # A tune is at about 0.
    pan: float = 0.0  # This runs from -1 at the left to 1 at the right. The game itself pans all but the ground.
    octave: int = 0
    rings: bool = False  # Each note of the chord is held until the chord changes.
    clockwork: bool = False  # It is played exactly in time and evenly, as no person would play it.


class Section(NamedTuple):
    """A section is a line of chords, and the parts that play over them.

    The game plays one tune on each pass through a song, and then several at once. So each tune must stand alone, and
    must also fit the others.
    """

    chords: str
    swell_db: tuple[float, float]  # This is its level at its start and at its end.
    parts: Sequence[Part]  # These are the ground, which always plays.
    tunes: Sequence[Sequence[Part]] = ()  # Every section of a song has the same number.


class Song(NamedTuple):
    """A song is a series of sections that is played as a loop. The lengths of its notes are counted in steps."""

    beats_a_minute: int
    beats_in_bar: int
    steps_in_beat: int
    room: Room
    sections: list[Section]
    rubato: float = 0.0  # The tempo presses on and holds back by this share over every four bars.
    lift: Sequence[Part] = ()  # These join every section as play heats up, so their lines name roles.
    climax: Sequence[Part] = ()  # These join last. They loop every four bars, and must suit any chord.

    @property
    def bar_steps(self) -> int:
        return self.beats_in_bar * self.steps_in_beat

    def steps_in(self, section: Section) -> float:
        """Return the length of a section, which is that of its chords."""
        return read(section.chords, self.bar_steps, self.bar_steps).steps


class Note(NamedTuple):
    """A note is a MIDI key that is played at some step of a section, and held for some steps."""

    key: int
    start: float  # in steps, from the start of the section
    steps: float


def notes_of(part: Part, section: Section, song: Song) -> Iterator[Note]:
    """Yield the notes that a part plays in a section, with its line repeated and each role replaced by its key."""
    chords = voice_chords(section.chords, song.bar_steps)
    line = read(part.line, song.bar_steps)
    for repeat in count():
        for name, offset, steps in line.notes:
            start = repeat * line.steps + offset
            chords_left = [chord for chord in chords if start < chord.end]
            if not chords_left:
                return
            is_role = name in chords_left[0].keys
            if is_role:
                yield from _notes_of_role(part, name, start, steps, chords_left)
            else:
                yield Note(key_number(name) + 12 * part.octave, start, steps)


def _notes_of_role(part: Part, role: str, start: float, steps: float, chords: list[Chord]) -> Iterator[Note]:
    """Yield the note that a role has in the first chord, and a new note in each later chord that it is held into."""
    chord, *later_chords = chords
    steps_left_in_chord = chord.end - start
    held = steps_left_in_chord if part.rings else min(steps, steps_left_in_chord)
    yield Note(chord.keys[role] + 12 * part.octave, start, held)
    end = start + steps
    for chord in later_chords:
        if chord.start < end:
            yield Note(chord.keys[role] + 12 * part.octave, chord.start, min(chord.end, end) - chord.start)
