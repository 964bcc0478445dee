"""This is the music for the Warden. It is in E Phrygian, with five beats to the bar so that it never settles."""

from ..instruments import (
    celesta,
    cello,
    church_bell,
    drum,
    escapement,
    music_box,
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

THREAT = """
    E4 E4 B4:2 - A4 G4 A4 B4:2 | C5:4 A4:2 F4:4 | E4 E4 B4:2 - A4 G4 A4 B4:2 | F4:4 A4:2 D4:4 |
    A4 A4 E5:2 - D5 C5 D5 E5:2 | F5:4 C5:2 A4:4 | D5 C5 A4:2 - G4 F4 G4 F4:2 | E4:8 -:2
"""
ALARM = """
    G4:4 E4:6 | A4:4 F4:2 D4:4 | G4:4 C5:6 | A4:4 D5:2 A4:4 |
    C5:4 A4:6 | D5:4 B4:2 G4:4 | A4:2 C5:2 F5:2 C5:2 A4:2 | F4:8 -:2
"""

SECOND_THREAT = """
    E6 E6 B5:2 -:2 G5:2 E5:2 | F6 F6 C6:2 -:2 A5:2 C6:2 | E6 E6 B5:2 - A5 G5 A5 B5:2 | D6 D6 A5:2 -:2 F5:2 A5:2 |
    E6 E6 C6:2 -:2 A5:2 C6:2 | C6 A5 F5 A5 C6 A5 C6 D6 F6:2 | D6:2 A5:2 F5:2 A5:2 D6:2 | B5:2 G5:2 E5:6
"""
SECOND_ALARM = """
    E5 G5 C6:2 G5:2 E6:2 C6:2 | F5 A5 D6:2 A5:2 F6:2 D6:2 | E6 D6 C6:2 G5:2 E5:2 G5:2 | F6 E6 D6:2 A5:2 F5:2 D5:2 |
    F5 A5 C6:2 F6:2 C6:2 A5:2 | G5 B5 D6:2 G6:2 D6:2 B5:2 | F6:2 C6:2 A5:2 F5:2 C6:2 | A5:2 C6:2 A5:2 F5:4
"""

THIRD_THREAT = "G4:4 E4:6 | A4:4 C5:6 | B4:4 G4:6 | A4:4 F4:6 | C5:4 A4:6 | A4:4 F4:6 | F4:4 D4:6 | G4:4 B4:6"
THIRD_ALARM = """
    C4:6 G3:4 | D4:6 A3:4 | E4:6 C4:4 | F4:6 D4:4 | A3:4 C4:2 F4:4 | G4:6 D4:4 | F4:4 C4:6 | A3:4 C4:5 -
"""

TICK = Part(woodblock, "E5:2 A5:2 E5:2 A5:2 A5:2", level_db=-11, pan=0.25, clockwork=True)

SONG = Song(
    beats_a_minute=120,
    beats_in_bar=5,
    steps_in_beat=2,
    room=STONE_ROOM._replace(seconds=1.2),
    sections=[
        Section(
            chords="Em F Em Dm Am F Dm Em",
            swell_db=(-1, 0),
            parts=[
                Part(pizzicato, "B B O B B B O B F O", level_db=-4),
                Part(wood_bar, "-:2 4+6:4 4+6:2 5+6:2", level_db=-11, pan=0.4),
                Part(church_bell, "E3:8 -:12 | E3:8 -:12 | A3:8 -:22 | E3:10", level_db=-6, pan=0.3),
                TICK,
            ],
            tunes=[
                [Part(cello, THREAT, level_db=-1, octave=-1), Part(pizzicato, THREAT, level_db=-4)],
                [Part(music_box, SECOND_THREAT, level_db=-1)],
                [Part(tubular_bell, THIRD_THREAT, level_db=-1)],
            ],
        ),
        Section(
            chords="C Dm C Dm F G F F",
            swell_db=(0, 1),
            parts=[
                Part(pizzicato, "B:4 B:4 F:2", level_db=-4),
                Part(strings, "B+F:10", level_db=-7, pan=-0.2),
                Part(escapement, "- E6 - E6 - E6 - E6 A6 A6", level_db=-17, pan=-0.45, clockwork=True),
                TICK,
            ],
            tunes=[
                [Part(tubular_bell, ALARM)],
                [Part(celesta, SECOND_ALARM, level_db=-1)],
                [Part(cello, THIRD_ALARM, level_db=-2)],
            ],
        ),
    ],
    lift=[
        Part(spiccato, "B B O B B B O B F O", level_db=-6, octave=1),
        Part(wood_bar, "4:.5 5:.5 6:.5 5:.5", level_db=-9, octave=1),
    ],
    climax=[
        Part(drum, "E2:2 E3 E3 E2:2 E3:2 A2:2 | " * 3 + "E2:2 E3 E3 E2 E3:.5 E3:.5 A2 A2 A2 A2", level_db=-5),
        Part(tambourine, "- A7:.5 A7:.5", level_db=-13),
    ],
)
