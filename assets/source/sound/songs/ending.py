"""This is the music for the ending, in C major. Its middle takes up the title's tune and brightens it."""

from ..instruments import celesta, cello, escapement, hand_bell, harp, music_box, pizzicato, strings, tubular_bell
from ..rooms import BELFRY
from ..score import Part, Section, Song

OPENING = """
    E5:3 G4 C5 D5 G5:2 | A5:3 G5 C5:4 | F5:3 A4 D5 E5 A5:2 | G5:2 D5:5 - | E5:3 C5 A5 B5 C6:2 | D6:3 C6 A5:2 F5:2 |
"""
QUESTION = OPENING + "G5:2 E5 C5 G5:2 E5:2 | D5:8"
ANSWER = OPENING + "D5 F5 A5:2 G5:2 D5:2 | C5:8"
UNDER_ANSWER = "G3:4 C4:4 | C4:4 F4:4 | D4:4 F4:2 D4:2 | B3:4 D4:4 | C4:4 E4:4 | F4:6 C4:2 | A3:4 B3:4 | G3:2 E3:6"
NIGHT_RECALLED = """
    A3:2 E4:5 D4 | E4 F4 A4:6 | G4:2 F4 E4 D4:4 | E4:2 B3:5 - | C4:2 G4:5 F4 | G4 A4 C5:6 | C5:2 A4 G4 F4:4 | G4:7 -
"""

CLOCK = Part(escapement, "G6:2 C6:2", level_db=-20, pan=0.4, clockwork=True)
RIPPLE = Part(harp, "B F 1 2 3 2 1 F", level_db=-5, pan=-0.35, rings=True)
BASS = Part(strings, "B:8", level_db=-10)

SONG = Song(
    beats_a_minute=90,
    beats_in_bar=4,
    steps_in_beat=2,
    room=BELFRY,
    sections=[
        Section(
            chords="C F/A Dm G Am F C/G G",
            swell_db=(-2, -1),
            parts=[
                Part(celesta, QUESTION, level_db=0, pan=0.15),
                RIPPLE,
                CLOCK,
            ],
        ),
        Section(
            chords="Am F Dm Em C/E F Dm7 Gsus:4 G:4",
            swell_db=(-2, 1),
            parts=[
                Part(cello, NIGHT_RECALLED, level_db=-1, pan=-0.15),
                Part(music_box, "- 4 5 6 5:2 4:2", level_db=-8, pan=0.4, octave=1),
                Part(pizzicato, "B:4 F:2 O:2", level_db=-6),
                BASS,
                CLOCK,
            ],
        ),
        Section(
            chords="C F/A Dm G Am F Dm:4 G:4 C",
            swell_db=(2, 0),
            parts=[
                Part(hand_bell, ANSWER, level_db=-1, pan=0.1),
                Part(music_box, ANSWER, level_db=-8, pan=0.35, octave=1),
                BASS,
                CLOCK,
                Part(cello, UNDER_ANSWER, level_db=-6, pan=0.25),
                Part(harp, "B F 1:.5 2:.5 3:.5 4:.5 5 4 3 2", level_db=-5, pan=-0.35, rings=True),
                Part(
                    tubular_bell, "C4:8 | F4:8 | D4:8 | G4:8 | A4:8 | F4:8 | D4:4 G4:4 | C4:12", level_db=-9, pan=-0.2
                ),
            ],
        ),
    ],
)
