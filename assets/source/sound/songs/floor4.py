"""This is the music for the fourth floor, at sunrise. It is in G major, with a skip in every beat."""

from ..instruments import celesta, cello, escapement, harp, music_box, pizzicato, strings, tubular_bell, woodblock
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
CLIMB = "E5:2 A5 C6:9 | G5:2 B5 D6:9 | G5:2 C6 E6:9 | A5:2 D6 F#6:3 E6:3 D6:3"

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
            parts=[
                Part(celesta, QUESTION, level_db=0, pan=0.1),
                Part(pizzicato, "-:2 1 2+3:3", level_db=-7, pan=-0.35),
                WALKING_BASS,
                TICK,
            ],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(-1, 0),
            parts=[
                Part(music_box, ANSWER, level_db=0, pan=0.15),
                Part(cello, UNDER_ANSWER, level_db=-7, pan=0.3),
                RAYS,
                WALKING_BASS,
                TICK,
                SKIP,
            ],
        ),
        Section(
            chords="Em D/F# C G Am Em C D",
            swell_db=(-2, 0),
            parts=[
                Part(cello, HORIZON, level_db=-1, pan=-0.1),
                Part(harp, "4 5 6 5 6 5 4 5 6 5:3", level_db=-8, pan=0.4, octave=1, rings=True),
                Part(pizzicato, "B:6 F:5 F", level_db=-5),
                TICK,
            ],
        ),
        Section(
            chords="Am G/B C D",
            swell_db=(-1.5, 2.5),
            parts=[
                Part(music_box, CLIMB, level_db=-1, pan=0.2),
                Part(strings, "1+2+3:12", level_db=-7, pan=-0.2),
                Part(pizzicato, "B:2 B", level_db=-5),
                TICK,
                SKIP,
            ],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(2, 0.5),
            parts=[
                Part(celesta, ANSWER, level_db=-1, pan=0.2),
                Part(cello, ANSWER, level_db=-5, pan=-0.2, octave=-1),
                RAYS,
                WALKING_BASS,
                BASS,
                TICK,
                SKIP,
                Part(
                    tubular_bell,
                    "G4:12 | C4:12 | E4:12 | D4:12 | C4:12 | D4:12 | A4:6 D4:6 | G4:12",
                    level_db=-8,
                    pan=0.35,
                ),
            ],
        ),
    ],
)
