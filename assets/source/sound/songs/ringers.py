"""This is the music for the Ringers: a jig of bells in D Dorian, which the second tune bats back."""

from ..instruments import (
    celesta,
    cello,
    church_bell,
    drum,
    hand_bell,
    harp,
    music_box,
    pizzicato,
    spiccato,
    strings,
    tambourine,
    tubular_bell,
    wood_bar,
    woodblock,
)
from ..rooms import BELFRY
from ..score import Part, Section, Song

CHANGES = """
    D6 A5 F5 D5:3 A5:3 | B5 G5 D5 B4:3 G5:3 | A5 D6 D5 F5:3 A5:3 | C6 A5 E5 C5:3 E5:3 |
    F5 A5 D6 A5:3 F5:3 | G5 B5 D6 B5:3 G5:3 | A5 C6 A5 F5:3 C5:3 | E5:6 -:3
"""
CHANGES_CHORDS = "Dm G Dm Am Dm G F Am"
DODGE = """
    A5:2 G5 F5:2 G5 A5:3 | G5:2 D5 E5:2 D5 C5:3 | B4:2 D5 G5:2 A5 B5:3 | A5:6 F5:3 |
    C6:2 A5 F5:2 A5 C6:3 | E6:2 D6 C6:2 G5 E5:3 | D5:2 G5 B5:2 G5 D5:3 | E5:3 A5:6
"""

SECOND_CHANGES = """
    D4:3 F4 A4 D5 F4:3 | G4:3 D4 G4 B4 D4:3 | F4:3 A4 F4 D4 F4:3 | E4:3 A4 E4 C4 A3:3 |
    D4:3 D4 F4 A4 D5:3 | B4:3 G4 D4 G4 B4:3 | C5:3 A4 F4 A4 F4:3 | A4:3 C5 A4 E4 A3:3
"""
SECOND_DODGE = """
    F4:3 A4:3 C5 A4 F4 | E4:3 G4:3 E4 G4 C5 | D5:3 B4:3 G4 B4 D5 | F4 A4 D5 F4 A4 D5 A4:3 |
    A4:3 C5:3 A4 F4 C4 | C4:3 E4:3 G4 E4 C4 | B3:3 D4:3 G4 D4 B3 | A3 C4 E4 A4 E4 C4 A3:3
"""

THIRD_CHANGES = "F4:6 D4:3 | D4:6 B3:3 | A3:3 D4:6 | C4:3 E4:5 - | A4:6 F4:3 | G4:6 D4:3 | F4:3 C4:3 A3:3 | C4:3 A3:5 -"
THIRD_DODGE = "C4:6 F4:3 | E4:6 G4:3 | G4:6 D4:3 | D4:8 - | F4:6 A4:3 | G4:6 C5:3 | B4:6 G4:3 | A4:3 E4:5 -"

TICK = Part(woodblock, "D5:3 A5:3 A5:3", level_db=-11, pan=0.25, clockwork=True)
SKIP = Part(pizzicato, "B:2 B O:2 B F:2 O", level_db=-3, pan=-0.1)
DRONE = Part(strings, "B+F:9", level_db=-8, pan=0.15)
TOLL = Part(church_bell, "D4:7 -:11 | D3:7 -:2 | A3:7 -:2 | D4:7 -:20 | A3:7 -:2", level_db=-6, pan=-0.35)

SONG = Song(
    beats_a_minute=120,
    beats_in_bar=3,
    steps_in_beat=3,
    room=BELFRY._replace(seconds=1.5),
    sections=[
        Section(
            chords=CHANGES_CHORDS,
            swell_db=(-1, 0),
            parts=[SKIP, TOLL, TICK],
            tunes=[
                [Part(hand_bell, CHANGES)],
                [Part(wood_bar, SECOND_CHANGES, level_db=-1, octave=1)],
                [Part(cello, THIRD_CHANGES, level_db=-1)],
            ],
        ),
        Section(
            chords="F C G Dm F C G Am",
            swell_db=(-1, 1),
            parts=[Part(harp, "B F 1 2 3 2 1:2 F", level_db=-5, pan=-0.35, rings=True), DRONE, TICK],
            tunes=[
                [Part(celesta, DODGE)],
                [Part(pizzicato, SECOND_DODGE, level_db=-1)],
                [Part(cello, THIRD_DODGE, level_db=-1)],
            ],
        ),
        Section(
            chords=CHANGES_CHORDS,
            swell_db=(1, 0),
            parts=[SKIP, DRONE, TOLL, TICK],
            tunes=[
                [Part(tubular_bell, CHANGES, level_db=-1, octave=-1), Part(music_box, CHANGES, level_db=-6)],
                [Part(celesta, SECOND_CHANGES, level_db=-1, octave=1)],
                [Part(hand_bell, THIRD_CHANGES, level_db=-1, octave=1)],
            ],
        ),
    ],
    lift=[
        Part(spiccato, "O 1 2 3 2 1 O 2 3", level_db=-5),
        Part(music_box, "-:3 6 5 4 6:3 | -:3 5 6 4 5:3", level_db=-10, octave=1),
    ],
    climax=[
        Part(drum, "D3:2 D3 A2:3 A2:2 D3 | " * 3 + "D3:2 D3 A2 A2 A2 D3 D3 A2", level_db=-5),
        Part(tambourine, "- A7 A7", level_db=-13),
    ],
)
