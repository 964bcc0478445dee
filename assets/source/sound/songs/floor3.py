"""This is the music for the third floor, in F Lydian. It swings like a bell, with three beats to the bar."""

from ..instruments import celesta, cello, church_bell, hand_bell, harp, pizzicato, strings, tubular_bell, woodblock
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
            parts=[
                Part(hand_bell, QUESTION, level_db=0, pan=0.1),
                SWING,
                TICK,
            ],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(-1, 0),
            parts=[
                Part(hand_bell, ANSWER, level_db=0, pan=0.1),
                SWING,
                BASS,
                Part(strings, "2+3:6", level_db=-12, pan=0.3),
                TICK,
            ],
        ),
        Section(
            chords="Dm Am Dm Am F C G G",
            swell_db=(-2, -1),
            parts=[
                Part(cello, WIND_FALLING, level_db=-1, pan=-0.2),
                TOLL,
                Part(pizzicato, "B:4 F:2", level_db=-5),
                TICK,
                Part(celesta, "-:2 5:2 6:2", level_db=-10, pan=0.3),
            ],
        ),
        Section(
            chords="Dm Am Dm Am F C/E G C",
            swell_db=(-1, 1),
            parts=[
                Part(cello, WIND_RISING, level_db=-1, pan=-0.2),
                CHANGES,
                Part(pizzicato, "B:2 F:2 O:2", level_db=-5),
                BASS,
                TICK,
            ],
        ),
        Section(
            chords=QUESTION_CHORDS,
            swell_db=(1, 1),
            parts=[
                Part(tubular_bell, QUESTION, level_db=-1, pan=-0.1, octave=-1),
                Part(celesta, QUESTION, level_db=-6, pan=0.3),
                WALTZ,
                BASS,
                TICK,
            ],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(1.5, -1),
            parts=[
                Part(hand_bell, ANSWER, level_db=0, pan=0.1),
                Part(cello, UNDER_ANSWER, level_db=-6, pan=0.3),
                SWING,
                BASS,
                TICK,
                Part(tubular_bell, "F4:6 | G4:6 | F4:6 | G4:6 | A4:6 | D4:6 | C4:6 | F4:6", level_db=-9, pan=-0.3),
            ],
        ),
    ],
)
