"""This is the music for the Ratchet: a chase in A Dorian. A bar has seven beats, like a cog that has lost a tooth."""

from ..instruments import (
    celesta,
    cello,
    drum,
    escapement,
    hand_bell,
    harp,
    music_box,
    pizzicato,
    spiccato,
    strings,
    tambourine,
    wood_bar,
    woodblock,
)
from ..rooms import WOODEN_ROOM
from ..score import Part, Section, Song

OPENING = "A4 A4 C5 A4 E5:2 D5 C5 A4:3 E5:3 | G4 G4 B4 G4 D5:2 A4 B4 G4:3 D5:3 |"
QUESTION = OPENING + "A4 A4 C5 E5 A5:2 G5 E5 C5:3 E5:3 | G5 E5 B4 E5 G5:2 E5 D5 B4:3 -:3"
ANSWER = OPENING + "F#5 F#5 A5 F#5 D5:2 E5 F#5 A5:3 D5:3 | E5 C5 A4 C5 E5:2 C5 B4 A4:3 -:3"
SPIN = """
    G5:3 E5 C5:4 E5 G5 C6 G5:3 | A5:3 F#5 D5:4 F#5 A5 D6 A5:3 | C6:3 G5 E5:4 G5 E5 C5 E5:3 | B5:3 G5 E5:4 G5 E5 D5 B4:3
"""

SECOND_OPENING = "E4:4 C4:4 E4:3 A4:3 | D4:4 B3:4 D4:3 G4:3 |"
SECOND_QUESTION = SECOND_OPENING + "C4:4 E4:4 A4:3 G4:3 | E4:8 G4:3 E4:2 -"
SECOND_ANSWER = SECOND_OPENING + "D4:4 F#4:4 D4:3 F#4:3 | A4:8 E4:5 -"
SECOND_SPIN = "C4:2 E4:2 G4:4 E4:6 | D4:2 F#4:2 A4:4 F#4:6 | E4:2 G4:2 C5:4 G4:6 | G4:2 B4:2 G4:4 E4:5 -"

THIRD_OPENING = "E6:2 - E6 C6:2 A5:2 C6 D6 E6 C6:3 | D6:2 - D6 B5:2 G5:2 B5 C6 D6 B5:3 |"
THIRD_QUESTION = THIRD_OPENING + "E6:2 - E6 C6:2 A5:2 E6 D6 C6 A5:3 | B5:2 - B5 E6:2 B5:2 G5 A5 B5 E5:3"
THIRD_ANSWER = THIRD_OPENING + "D6:2 - D6 A5:2 F#5:2 D6 E6 F#6 A5:3 | C6:2 - C6 A5:2 E5:2 C6 D6 E6 A5:3"
THIRD_SPIN = """
    -:2 G5 C6 E6:4 C6:3 E6:3 | -:2 A5 D6 F#6:4 D6:3 F#6:3 | -:2 C6 E6 G6:4 E6:3 C6:3 | -:2 B5 E6 G6:4 E6:3 G5:3
"""

TICK = Part(woodblock, "A5:2 E5:2 A5:2 E5:2 A5:2 E5:2 E5:2", level_db=-11, pan=0.25, clockwork=True)
PAWL = Part(escapement, "- E6 - E6 - E6 - E6 - A6:.5 A6:.5 - E6 A6 A6", level_db=-16, pan=-0.45, clockwork=True)
BASS = Part(pizzicato, "B B O B B B O B B:2 O F:2 O", level_db=-3)
STABS = Part(harp, "1+3:4 2+3:4 1+3:3 2+3:3", level_db=-8, pan=-0.35)

SONG = Song(
    beats_a_minute=120,
    beats_in_bar=7,
    steps_in_beat=2,
    room=WOODEN_ROOM,
    sections=[
        Section(
            chords="Am G Am Em",
            swell_db=(-1, 0),
            parts=[BASS, STABS, TICK, PAWL],
            tunes=[
                [Part(wood_bar, QUESTION), Part(pizzicato, QUESTION, level_db=-5, octave=-1)],
                [Part(cello, SECOND_QUESTION, level_db=-1)],
                [Part(music_box, THIRD_QUESTION, level_db=-1)],
            ],
        ),
        Section(
            chords="C D C Em",
            swell_db=(-1, 1),
            parts=[Part(pizzicato, "B:4 F:4 O:3 F:3", level_db=-4), Part(strings, "B+F:14", level_db=-7), TICK, PAWL],
            tunes=[
                [Part(celesta, SPIN)],
                [Part(cello, SECOND_SPIN, level_db=-1)],
                [Part(wood_bar, THIRD_SPIN, level_db=-1)],
            ],
        ),
        Section(
            chords="Am G D Am",
            swell_db=(1, 0),
            parts=[BASS, STABS, Part(strings, "B:14", level_db=-10), TICK, PAWL],
            tunes=[
                [Part(cello, ANSWER, level_db=-2, octave=-1), Part(wood_bar, ANSWER, level_db=-3)],
                [Part(hand_bell, SECOND_ANSWER, level_db=-1, octave=1)],
                [Part(celesta, THIRD_ANSWER, level_db=-1)],
            ],
        ),
    ],
    lift=[Part(spiccato, "1 1:.5 1:.5 2 3 1 1:.5 1:.5 2 3 4 3:.5 2:.5 1 4 3:.5 2:.5 1", level_db=-4)],
    climax=[
        Part(drum, "A2:2 E3 A2 A2:2 E3:2 A2:3 E3:3 | A2:2 E3 A2 A2:2 E3:2 A2:2 E3 A2 E3:.5 E3:.5 E3", level_db=-5),
        Part(tambourine, "- A7 A7:.5 A7:.5 A7", level_db=-13),
    ],
)
