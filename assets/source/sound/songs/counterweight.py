"""This is the music for the Counterweight: a heavy waltz in D minor, whose phrases last one swing of twelve beats."""

from ..instruments import (
    celesta,
    cello,
    church_bell,
    drum,
    harp,
    pizzicato,
    spiccato,
    strings,
    tambourine,
    tubular_bell,
    wood_bar,
    woodblock,
)
from ..rooms import STONE_ROOM
from ..score import Part, Section, Song

FALL = """
    D4:3 E4 F4:2 | A4:2 A3:4 | Bb3:3 C4 D4:2 | E4:2 E3:4 | D4:3 F4 A4:2 | D5:2 D4:4 | G4:3 F4 D4:2 | E4:2 A3:3 -
"""
FALL_CHORDS = "Dm Dm Bb Am Dm Dm/C Gm Am"
HOIST = """
    G3:2 Bb3:2 D4:2 | F4:4 D4:2 | Bb3:2 D4:2 F4:2 | A4:4 F4:2 | D4:2 G4:2 Bb4:2 | A4:4 F4:2 | Bb4:3 G4 F4:2 | E4:5 -
"""

SECOND_FALL = """
    A5 F5 D5 A4 D5 F5 | D5:2 F5 E5 D5:2 | F5 D5 Bb4 F4 Bb4 D5 | C5:2 E5 D5 C5:2 |
    F5 A5 D6 A5 F5 D5 | F5:2 A5 G5 F5:2 | Bb5 G5 D5 Bb4 D5 G5 | A5:2 E5 D5 C5:2
"""
SECOND_HOIST = """
    D5 G5 Bb5 G5 D5:2 | D5 F5 A5 F5 D5:2 | D5 F5 Bb5 F5 D5:2 | C5 F5 A5 C6 A5:2 |
    Bb5 A5 G5 D5 G5:2 | F5 E5 D5 A4 D5:2 | D5 F5 Bb5 D6 Bb5:2 | C6 A5 E5 C5 A4:2
"""

THIRD_FALL = "A4:6 | F4:4 D4:2 | F4:6 | A4:4 C5:2 | D5:6 | A4:4 F4:2 | G4:4 Bb4:2 | A4:5 -"
THIRD_HOIST = "Bb4:4 G4:2 | A4:6 | D5:4 Bb4:2 | C5:6 | D5:4 Bb4:2 | F4:4 A4:2 | D5:6 | C5:2 A4:4"

TICK = Part(woodblock, "A4:2 D5:2 D5:2", level_db=-11, pan=0.25, clockwork=True)
STAMP = Part(pizzicato, "B:2 F+O:2 F+O:2", level_db=-4, pan=-0.15)
DRONE = Part(strings, "B+F:6", level_db=-8, pan=0.15)
TOLL = Part(church_bell, "D3:10 -:14", level_db=-6, pan=-0.3)

SONG = Song(
    beats_a_minute=120,
    beats_in_bar=3,
    steps_in_beat=2,
    room=STONE_ROOM,
    sections=[
        Section(
            chords=FALL_CHORDS,
            swell_db=(-1, 0),
            parts=[STAMP, TOLL, TICK],
            tunes=[
                [Part(cello, FALL, level_db=-1, octave=-1), Part(pizzicato, FALL, level_db=-4)],
                [Part(wood_bar, SECOND_FALL)],
                [Part(tubular_bell, THIRD_FALL, level_db=-1)],
            ],
        ),
        Section(
            chords="Gm Dm Bb F Gm Dm/F Bb Am",
            swell_db=(-1.5, 1),
            parts=[Part(pizzicato, "B:3 B F O", level_db=-4), DRONE, TICK],
            tunes=[
                [Part(cello, HOIST, level_db=-1)],
                [Part(celesta, SECOND_HOIST, level_db=-1)],
                [Part(harp, THIRD_HOIST, level_db=-1)],
            ],
        ),
        Section(
            chords=FALL_CHORDS,
            swell_db=(1, 0),
            parts=[STAMP, DRONE, TOLL, TICK],
            tunes=[
                [Part(tubular_bell, FALL, level_db=-1), Part(cello, FALL, level_db=-5)],
                [Part(pizzicato, SECOND_FALL, level_db=-1, octave=-1)],
                [Part(celesta, THIRD_FALL, level_db=-1, octave=1)],
            ],
        ),
    ],
    lift=[
        Part(spiccato, "O O:.5 O:.5 1+3 O 2+3 O", level_db=-5),
        Part(harp, "-:3 4:.5 5:.5 6:2 | -:3 6:.5 5:.5 4:2", level_db=-9, octave=1),
    ],
    climax=[
        Part(drum, "D2:2 A2 A2 D3:2 | " * 3 + "D2 D3:.5 D3:.5 D3 A2 A2 A2", level_db=-5),
        Part(tambourine, "-:2 A7 A7:.5 A7:.5 A7 A7", level_db=-13),
    ],
)
