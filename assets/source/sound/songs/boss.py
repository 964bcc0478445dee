"""This is the music for the bosses. It is in E Phrygian, with five beats to the bar so that it never settles."""

from ..instruments import (
    cello,
    church_bell,
    escapement,
    music_box,
    pizzicato,
    spiccato,
    strings,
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
THREAT_CHORDS = "Em F Em Dm Am F Dm Em"
ALARM = """
    G4:4 E4:6 | A4:4 F4:2 D4:4 | G4:4 C5:6 | A4:4 D5:2 A4:4 |
    C5:4 A4:6 | D5:4 B4:2 G4:4 | A4:2 C5:2 F5:2 C5:2 A4:2 | F4:10
"""
STARE = "E6 E6 B5:2 -:6 | F6 F6 C6:2 -:6 | E6 E6 B5:2 - A5 G5 A5 B5:2 | C6 A5 F5 A5 C6 A5 C6 D6 F6 D6"

TICK = Part(woodblock, "E5:2 A5:2 E5:2 A5:2 A5:2", level_db=-11, pan=0.25, clockwork=True)
RATCHET = Part(
    escapement, "- E6 - E6 - E6 - E6:.5 E6:.5 A6:.5 A6:.5 A6:.5 A6:.5", level_db=-17, pan=-0.45, clockwork=True
)
DRIVE = Part(spiccato, "B B O B B B O B F O", level_db=-6, pan=-0.15)
STAMP = Part(pizzicato, "B:4 B:4 F:2", level_db=-5)
TOLL = Part(church_bell, "E3:8 -:12 | E3:8 -:12 | A3:8 -:22 | E3:10", level_db=-6, pan=0.3)
WHIRL = Part(wood_bar, "4:.5 5:.5 6:.5 5:.5", level_db=-11, pan=0.4, octave=1)

SONG = Song(
    beats_a_minute=120,
    beats_in_bar=5,
    steps_in_beat=2,
    room=STONE_ROOM._replace(seconds=1.2),
    sections=[
        Section(
            chords=THREAT_CHORDS,
            swell_db=(-1, 0),
            parts=[
                Part(cello, THREAT, level_db=-1, pan=0.15, octave=-1),
                Part(pizzicato, THREAT, level_db=-4, pan=-0.3),
                Part(pizzicato, "B B O B B B O B F O", level_db=-4),
                Part(wood_bar, "-:2 4+6:4 4+6:2 5+6:2", level_db=-11, pan=0.4),
                TOLL,
                TICK,
            ],
        ),
        Section(
            chords="C Dm C Dm F G F F",
            swell_db=(0, 1.5),
            parts=[
                Part(tubular_bell, ALARM, level_db=0, pan=0.1),
                DRIVE,
                STAMP,
                WHIRL,
                TICK,
            ],
        ),
        Section(
            chords="Em F Em F",
            swell_db=(-1.5, 1.5),
            parts=[
                Part(music_box, STARE, level_db=-1, pan=0.2),
                Part(strings, "B+F:10", level_db=-6, pan=-0.2),
                STAMP,
                TICK,
                RATCHET,
            ],
        ),
        Section(
            chords=THREAT_CHORDS,
            swell_db=(1.5, 1),
            parts=[
                Part(cello, THREAT, level_db=-2, pan=0.15),
                Part(wood_bar, THREAT, level_db=-3, pan=-0.3, octave=1),
                DRIVE,
                STAMP,
                TOLL,
                TICK,
                RATCHET,
            ],
        ),
    ],
)
