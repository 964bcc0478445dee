"""This is the music for the third floor, in F Lydian. It swings like a bell, with three beats to the bar."""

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

OPENING = "C5:4 A5:2 | G5:3 D5 B4:2 | C5:4 A5:2 | B5:4 G5:2 |"
QUESTION = OPENING + "C6:3 B5 A5:2 | G5:2 E5:2 B4:2 | D5:2 F5:2 A5:2 | G5:6"
QUESTION_CHORDS = "F G/F F G/F Am Em Dm G"
ANSWER = OPENING + "C6:2 E6:2 C6:2 | D6:3 C6 A5:2 | G5:2 E5:2 G5:2 | F5:6"
ANSWER_CHORDS = "F G/F F G/F Am Dm7 C F"
UNDER_ANSWER = "A3:6 | B3:4 D4:2 | F4:4 C4:2 | D4:6 | E4:6 | F4:4 D4:2 | C4:4 G3:2 | A3:6"
WIND = "D4:4 E4 F4 | E4:4 C4:2 | A3:2 D4:2 F4:2 | E4:5 - |"
WIND_FALLING = WIND + "F4:4 G4 A4 | G4:4 E4:2 | D4:2 B3:2 G4:2 | D4:5 -"
WIND_RISING = WIND + "A4:4 G4 F4 | G4:2 C5:2 G4:2 | B4:3 A4 G4:2 | E4:5 -"
PEAL = """
    D6 C6 A5 F5 D5:2 | C6 B5 A5 E5 C5:2 | B5 A5 G5 D5 B4:2 | C5:2 E5:4 |
    F5 A5 D6 A5 F5:2 | E5 A5 C6 A5 E5:2 | D5 G5 B5 G5 D5:2 | E5:2 G5:2 -:2
"""

SECOND_OPENING = "A4:2 F4 G4 A4 C5 | B4:4 G4:2 | F4 G4 A4:2 C5:2 | D5:2 G4 B4 D5:2 |"
SECOND_QUESTION = SECOND_OPENING + "E5:4 C5:2 | B4:2 G4:2 E4:2 | F4:2 A4:2 D5:2 | B4:2 D5 C5 B4:2"
SECOND_ANSWER = SECOND_OPENING + "A4:2 C5:2 E5:2 | F5:4 D5:2 | E5:2 C5:2 G4:2 | A4:6"
SECOND_WIND = "A5:2 F5:2 D5:2 | C5:2 E5:2 A5:2 | F5:3 E5 D5:2 | C5:2 B4 C5 A4:2 |"
SECOND_WIND_FALLING = SECOND_WIND + "A5:4 F5:2 | E5:2 G5:2 C6:2 | B5:4 D6:2 | B5:2 A5 B5 G5:2"
SECOND_WIND_RISING = SECOND_WIND + "C5:2 F5:2 A5:2 | G5:4 E5:2 | D5:2 G5:2 B5:2 | C6:6"
SECOND_PEAL = "F4:6 | E4:6 | D4:4 G4:2 | G4:2 E4:2 C4:2 | D4:4 A3:2 | C4:4 E4:2 | D4:4 B3:2 | C4:5 -"

TICK = Part(woodblock, "C5:2 G5:2 G5:2", level_db=-13, pan=0.25, clockwork=True)
SWING = Part(harp, "B F 1 3 2 1 | B F 2 3 4 3", level_db=-5, pan=-0.35, rings=True)
WALTZ = Part(pizzicato, "B:2 1+3:2 2+3:2", level_db=-5, pan=0.1)
BASS = Part(strings, "B:6", level_db=-11)
TOLL = Part(church_bell, "D4:5 - | A3:5 - | D4:5 - | A3:5 - | -:24", level_db=-7, pan=0.35)
CHANGES = Part(hand_bell, "6 5 4 5 6 4 | 5 4 6 4:3", level_db=-8, pan=0.4, octave=1)

SONG = Song(
    beats_a_minute=120,
    beats_in_bar=3,
    steps_in_beat=2,
    room=BELFRY,
    sections=[
        Section(
            chords=QUESTION_CHORDS,
            swell_db=(-2, -1),
            parts=[SWING, TICK],
            tunes=[[Part(hand_bell, QUESTION)], [Part(cello, SECOND_QUESTION, level_db=-1, octave=-1)]],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(-1, 0),
            parts=[SWING, BASS, Part(strings, "2+3:6", level_db=-12, pan=0.3), TICK],
            tunes=[[Part(hand_bell, ANSWER)], [Part(celesta, SECOND_ANSWER, level_db=-1)]],
        ),
        Section(
            chords="Dm Am Dm Am F C G G",
            swell_db=(-2, -1),
            parts=[
                TOLL,
                Part(pizzicato, "B:4 F:2", level_db=-5),
                TICK,
                Part(celesta, "-:2 5:2 6:2", level_db=-10, pan=0.3),
            ],
            tunes=[[Part(cello, WIND_FALLING, level_db=-1)], [Part(music_box, SECOND_WIND_FALLING, level_db=-1)]],
        ),
        Section(
            chords="Dm Am Dm Am F C/E G C",
            swell_db=(-1, 1),
            parts=[CHANGES, Part(pizzicato, "B:2 F:2 O:2", level_db=-5), BASS, TICK],
            tunes=[[Part(cello, WIND_RISING, level_db=-1)], [Part(celesta, SECOND_WIND_RISING, level_db=-1)]],
        ),
        Section(
            chords=QUESTION_CHORDS,
            swell_db=(1, 1),
            parts=[WALTZ, BASS, TICK],
            tunes=[
                [Part(tubular_bell, QUESTION, level_db=-1, octave=-1), Part(celesta, QUESTION, level_db=-6)],
                [Part(music_box, SECOND_QUESTION, level_db=-1, octave=1)],
            ],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(1.5, -1),
            parts=[
                Part(cello, UNDER_ANSWER, level_db=-6, pan=0.3),
                SWING,
                BASS,
                TICK,
                Part(tubular_bell, "F4:6 | G4:6 | F4:6 | G4:6 | A4:6 | D4:6 | C4:6 | F4:6", level_db=-9, pan=-0.3),
            ],
            tunes=[[Part(hand_bell, ANSWER)], [Part(wood_bar, SECOND_ANSWER, level_db=-1)]],
        ),
        Section(
            chords="Dm Am G C Dm Am G/F C",
            swell_db=(-1, -2),
            parts=[WALTZ, BASS, TICK],
            tunes=[[Part(celesta, PEAL, level_db=-1)], [Part(cello, SECOND_PEAL, level_db=-2)]],
        ),
    ],
    lift=[
        Part(spiccato, "O O 2+3 2+3 1+3 2+3", level_db=-7),
        Part(wood_bar, "-:2 4:.5 5:.5 6:.5 5:.5 6:2 | -:3 6 5 4", level_db=-9, octave=1),
    ],
    climax=[
        Part(drum, "C3:3 C3 G2:2 | " * 3 + "C3:2 G2 G2 C3:.5 C3:.5 G2", level_db=-6),
        Part(tambourine, "-:2 A7:.5 A7:.5 A7 A7:2", level_db=-14),
    ],
)
