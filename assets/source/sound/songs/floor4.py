"""This is the music for the fourth floor, at sunrise. It is in G major, with a skip in every beat."""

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
    tubular_bell,
    wood_bar,
    woodblock,
)
from ..rooms import WOODEN_ROOM
from ..score import Part, Section, Song

OPENING = """
    D5:2 G5 B5:3 A5:2 G5 A5:2 B5 | G5:3 E5:5 G5 C6:3 | B5:2 G5 E6:3 D6:2 B5 A5:2 G5 | A5:9 -:3 |
    E5:2 G5 C6:3 G5:2 C6 D6:2 E6 | D6:3 B5:3 G5:5 B5 |
"""
QUESTION = OPENING + "C6:2 B5 A5:3 E5:2 G5 A5:2 C6 | A5:6 F#5:3 -:3"
QUESTION_CHORDS = "G C Em D C G/B Am7 D"
ANSWER = OPENING + "C6:2 B5 A5:2 E5 F#5:2 A5 D6:2 F#5 | G5:9 -:3"
ANSWER_CHORDS = "G C Em D C G/B Am:6 D:6 G"
UNDER_ANSWER = """
    B3:6 D4:6 | E4:6 G4:3 E4:3 | G4:6 E4:6 | F#4:3 E4:3 D4:3 A3:3 | G3:6 C4:6 | D4:6 G4:6 | E4:6 D4:3 A3:3 | B3:9 -:3
"""
HORIZON = """
    B3:6 E4:3 G4:3 | F#4:6 D4:6 | E4:6 G4:3 C5:3 | B4:9 G4:3 |
    A4:6 E4:3 C4:3 | B3:3 E4:3 G4:6 | G4:3 E4:3 G4:3 C5:3 | A4:11 -
"""
CLIMB = """
    C5:2 E5 A5:9 | B4:2 E5 G5:9 | C5:2 E5 G5:9 | D5:2 G5 B5:9 |
    E5:2 A5 C6:9 | G5:2 B5 D6:9 | G5:2 C6 E6:9 | A5:2 D6 F#6:3 E6:3 D6:3
"""
CHIMES = "G4:12 | C4:12 | E4:12 | D4:12 | C4:12 | D4:12 | A4:6 D4:6 | G4:12"

SECOND_OPENING = """
    G4:3 D4:2 G4 D5:6 | C5:3 G4:2 A4 C5:3 E5:3 | E5:3 B4:3 G4:3 B4:3 | D5:3 F#5:2 E5 D5:2 A4 F#4:3 |
    G4:3 E4:2 G4 C5:6 | B4:3 D5:2 G4 B4:3 G4:3 |
"""
SECOND_QUESTION = SECOND_OPENING + "A4:3 C5:3 C5:3 E5:3 | D5:6 A4:3 -:3"
SECOND_ANSWER = SECOND_OPENING + "E5:3 C5:3 D5:3 A4:3 | B4:3 D5:2 B4 G4:3 -:3"
SECOND_HORIZON = """
    G5:2 F#5 E5:3 B5:6 | A5:2 E5 F#5:3 D5:6 | G5:2 E5 C5:3 E5:3 G5:3 | D5:3 G5:2 A5 B5:6 |
    C6:2 B5 A5:3 E5:6 | G5:2 F#5 E5:3 B4:6 | C5:2 E5 G5:3 C6:3 E5:3 | F#5:3 A5:2 F#5 D5:6
"""
SECOND_CLIMB = """
    -:3 E4:3 C4:3 A3:3 | -:3 G4:3 E4:3 B3:3 | -:3 G4:3 E4:3 C4:3 | -:3 G4:3 D4:3 B3:3 |
    A3:6 C4:3 E4:3 | D4:6 G4:6 | E4:6 G4:3 C5:3 | A4:9 F#4:2 -
"""

TICK = Part(woodblock, "G5:3 D5:3", level_db=-13, pan=0.25, clockwork=True)
SKIP = Part(escapement, "-:2 G6", level_db=-20, pan=-0.4, clockwork=True)
WALKING_BASS = Part(pizzicato, "B:3 F:3 O:2 O F:3", level_db=-4)
RAYS = Part(harp, "1 2 3 4 3 2", level_db=-6, pan=-0.4, rings=True)
BASS = Part(strings, "B:12", level_db=-11)

SONG = Song(
    beats_a_minute=120,
    beats_in_bar=4,
    steps_in_beat=3,
    room=WOODEN_ROOM._replace(seconds=1.3),
    sections=[
        Section(
            chords=QUESTION_CHORDS,
            swell_db=(-1.5, -1),
            parts=[Part(pizzicato, "-:2 1 2+3:3", level_db=-7, pan=-0.35), WALKING_BASS, TICK],
            tunes=[[Part(celesta, QUESTION)], [Part(cello, SECOND_QUESTION, level_db=-2, octave=-1)]],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(-1, 0),
            parts=[Part(cello, UNDER_ANSWER, level_db=-7, pan=0.3), RAYS, WALKING_BASS, TICK, SKIP],
            tunes=[[Part(music_box, ANSWER)], [Part(wood_bar, SECOND_ANSWER, level_db=-1)]],
        ),
        Section(
            chords="Em D/F# C G Am Em C D",
            swell_db=(-2, 0),
            parts=[
                Part(harp, "4 5 6 5 6 5 4 5 6 5:3", level_db=-8, pan=0.4, octave=1, rings=True),
                Part(pizzicato, "B:6 F:5 F", level_db=-5),
                TICK,
            ],
            tunes=[[Part(cello, HORIZON, level_db=-1)], [Part(celesta, SECOND_HORIZON, level_db=-1)]],
        ),
        Section(
            chords="Am Em C G Am G/B C D",
            swell_db=(-2, 2),
            parts=[Part(strings, "1+2+3:12", level_db=-7, pan=-0.2), Part(pizzicato, "B:2 B", level_db=-5), TICK, SKIP],
            tunes=[[Part(music_box, CLIMB, level_db=-1)], [Part(cello, SECOND_CLIMB, level_db=-2)]],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(2, 0.5),
            parts=[RAYS, WALKING_BASS, BASS, TICK, SKIP, Part(tubular_bell, CHIMES, level_db=-8, pan=0.35)],
            tunes=[
                [Part(celesta, ANSWER, level_db=-1), Part(cello, ANSWER, level_db=-5, octave=-1)],
                [Part(hand_bell, SECOND_ANSWER, level_db=-1)],
            ],
        ),
    ],
    lift=[
        Part(spiccato, "O 1 2 3:2 2 O 2 1 3:2 2", level_db=-7),
        Part(wood_bar, "-:3 6:2 6 -:3 4 5 6", level_db=-9, octave=1),
    ],
    climax=[
        Part(drum, "G2:3 D3:2 D3 G2:2 G2 D3:3 | " * 3 + "G2:2 G2 D3:2 D3 G2 G2 G2 D3 D3 D3", level_db=-6),
        Part(tambourine, "-:2 A7 A7:2 A7", level_db=-14),
    ],
)
