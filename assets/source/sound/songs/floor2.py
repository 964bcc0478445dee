"""This is the music for the second floor, in A Dorian. Figures of three and five steps cross the bar like gears."""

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

OPENING = """
    E5 A5:.5 B5:.5 A5 E5 G5 E5 - C5 | D5 F#5:.5 G5:.5 F#5 D5 A5:3 - |
    E5 A5:.5 B5:.5 A5 E5 G5 E5 - C5 | D5 F#5 A5 B5 A5:3 - |
    G5 C6:.5 D6:.5 C6 G5 E5 G5 - E5 | D5 G5:.5 A5:.5 G5 D5 B4 D5 - G5 |
"""
QUESTION = OPENING + "F#5:1.5 E5:1.5 D5 A5:1.5 F#5:1.5 D5 | E5:4 - B4 C5 D5"
QUESTION_CHORDS = "Am D/A Am D C G/B D Em"
ANSWER = OPENING + "F#5:1.5 E5:1.5 D5 G5:1.5 E5:1.5 B4 | A4:2 E5 - A5:2 -:2"
ANSWER_CHORDS = "Am D/A Am D C G/B D:4 Em:4 Am"
UNDER_ANSWER = "A3:6 C4:2 | D4:4 F#4:4 | E4:6 C4:2 | A3:4 D4:4 | E4:6 C4:2 | B3:4 D4:4 | A3:4 G3:4 | A3:6 -:2"
FLYWHEEL = """
    E4:3 G4:3 E4:2 | F#4:3 D4:3 A3:2 | B3:3 E4:3 G4:2 | B4:6 -:2 |
    C5:3 G4:3 E4:2 | A4:3 F#4:3 D4:2 | G4:3 D4:3 B3:2 | E4:6 -:2
"""
DRIVER = "E4 A4:.5 B4:.5 A4 E4 C4:2 -:2 | -:8 | G4 C5:.5 D5:.5 C5 G4 E4:2 -:2 | -:8"
DRIVEN = "-:8 | D5 G5:.5 A5:.5 G5 D5 B4:2 -:2 | -:8 | A5 D6:.5 E6:.5 D6 A5 F#5:2 -:2"
RUNNING = "-:32 | 1 3 2 1 3 2 1 3 | 2 1 3 2 1 3 2 1 | 3 2 1 3 2 1 3 2 | 1 3 2 4 3 5 4 6"

SECOND_OPENING = """
    C5:3 A4:3 E4:2 | F#4:3 A4:2 B4 D5:2 | C5:3 E5:3 A4:2 | A4:4 F#4 E4 D4:2 | E4:3 G4:3 C5:2 | B4:3 G4:3 D4:2 |
"""
SECOND_QUESTION = SECOND_OPENING + "D4:3 F#4:3 A4:2 | G4:2 A4 G4 E4:4"
SECOND_ANSWER = SECOND_OPENING + "A4:4 G4:2 B4:2 | C5:2 B4 C5 A4:4"
SECOND_FLYWHEEL = """
    G5 E5 C5 E5 G5:2 C6:2 | A5 F#5 D5 F#5 A5:4 | G5 E5 B4 E5 G5:2 B5:2 | G5 A5:.5 B5:.5 A5 G5 E5:4 |
    E5 G5 C6 G5 E5:2 G5:2 | F#5 A5 D6 A5 F#5:2 A5:2 | B5:3 G5:3 D5:2 | G5 F#5 E5 D5 B4:4
"""
SECOND_DRIVER = """
    A3:3 C4:3 E4:2 | D4:6 B3:2 | C4:3 E4:3 G4:2 | F#4:6 D4:2 | E4:3 A4:3 C5:2 | B4:6 G4:2 | G4:3 E4:3 G4:2 | A4:7 -
"""

TICK = Part(woodblock, "A5:2 E5:2", level_db=-13, pan=0.2, clockwork=True)
PAWL = Part(escapement, "- A6 - E6:.5 A6:.5", level_db=-19, pan=-0.45, clockwork=True)
BASS = Part(pizzicato, "B:2 - F O:2 F:2", level_db=-4)
SMALL_GEAR = Part(harp, "1 3 2", level_db=-7, pan=-0.4)
LARGE_GEAR = Part(music_box, "4:.5 6:.5 5 6:.5 4:1.5 -", level_db=-10, pan=0.45, octave=1, clockwork=True)

SONG = Song(
    beats_a_minute=120,
    beats_in_bar=4,
    steps_in_beat=2,
    room=WOODEN_ROOM,
    sections=[
        Section(
            chords=QUESTION_CHORDS,
            swell_db=(-1, -1),
            parts=[SMALL_GEAR, BASS, TICK],
            tunes=[[Part(wood_bar, QUESTION)], [Part(cello, SECOND_QUESTION, level_db=-2)]],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(-1, 0),
            parts=[Part(pizzicato, "- 2+3", level_db=-8, pan=0.4), SMALL_GEAR, BASS, TICK, PAWL],
            tunes=[[Part(music_box, ANSWER)], [Part(celesta, SECOND_ANSWER, level_db=-1)]],
        ),
        Section(
            chords="C D Em Em C D G Em",
            swell_db=(-1, 1),
            parts=[LARGE_GEAR, Part(pizzicato, "B:3 F:3 O:2", level_db=-4), TICK],
            tunes=[[Part(cello, FLYWHEEL, level_db=-1)], [Part(wood_bar, SECOND_FLYWHEEL, level_db=-1)]],
        ),
        Section(
            chords="Am G/B C D Am G/B C D",
            swell_db=(-1.5, 1),
            parts=[Part(strings, "B+F:8", level_db=-8), Part(wood_bar, RUNNING, level_db=-7), TICK, PAWL],
            tunes=[
                [Part(pizzicato, DRIVER, level_db=-2), Part(celesta, DRIVEN, level_db=-2)],
                [Part(cello, SECOND_DRIVER, level_db=-2)],
            ],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(1, 1),
            parts=[Part(cello, UNDER_ANSWER, level_db=-7, pan=-0.2), SMALL_GEAR, BASS, TICK, PAWL],
            tunes=[
                [Part(wood_bar, ANSWER, level_db=-1), Part(music_box, ANSWER, level_db=-7, octave=1)],
                [Part(hand_bell, SECOND_ANSWER, level_db=-1)],
            ],
        ),
    ],
    lift=[
        Part(spiccato, "O+2:1.5 O+2:1.5 O+3 - O+2 O+3 O+2", level_db=-7),
        Part(celesta, "6:3 5:3 4:2", level_db=-10, octave=1),
    ],
    climax=[
        Part(drum, "A2:3 A2:3 E3:2 | " * 3 + "A2:1.5 A2:1.5 E3 A2:1.5 E3:1.5 E3:.5 E3:.5", level_db=-6),
        Part(tambourine, "- A7:.5 A7:.5 - A7", level_db=-14),
    ],
)
