"""This is the music for the title: a music box's waltz in A minor, which a cello answers."""

from ..instruments import celesta, cello, church_bell, escapement, harp, music_box, pizzicato, strings
from ..rooms import STONE_ROOM
from ..score import Part, Section, Song

OPENING = "A4:2 E5:3 D5 | E5 F5 A5:4 | G5:2 F5 E5 D5:2 | E5:2 B4:4 | A4:2 E5:3 D5 |"
QUESTION = OPENING + "E5 G5 C6:4 | A5:2 G5 F5 C5:2 | E5:6"
QUESTION_CHORDS = "Am F Dm Em Am C/G F Em"
ANSWER = OPENING + "E5 F5 C6:4 | A5:2 F5 D5 B4:2 | A4:6"
ANSWER_CHORDS = "Am F Dm Em Am F Dm:4 Em:2 Am"
UNDER_ANSWER = "C4:6 | A3:4 C4:2 | D4:4 A3:2 | G3:4 B3:2 | C4:4 E4:2 | F4:4 C4:2 | D4:4 E4:2 | C4:6"
MIDDLE = "A3:4 C4:2 | D4:3 C4 B3:2 | C4:2 G4:4 | E4:5 - | F4:4 A4:2 | G4:3 F4 D4:2 | E4:2 C4:2 D4:2 | E4:5 -"
MIDDLE_RISING = "A5:4 C6:2 | D6:3 C6 B5:2 | B5:2 E6:4 | C6:6 | D6:2 A5:2 F5:2 | E5:2 A5:2 C6:2 | A5:3 F5 D5:2 | B4:6"
UNDER_RISING = "F4:6 | D4:6 | G4:6 | E4:6 | F4:4 D4:2 | C4:4 E4:2 | D4:4 A3:2 | G3:6"

RIPPLE = Part(harp, "B F 1 2 3 2", level_db=-5, pan=-0.35, rings=True)
WALTZ = Part(pizzicato, "B:2 2+3:2 2+3:2", level_db=-6, pan=0.3)
BASS = Part(strings, "B:6", level_db=-11, pan=0.1)
TOLL = Part(church_bell, "A3:6 -:42", level_db=-13, pan=0.3)

SONG = Song(
    beats_a_minute=108,
    beats_in_bar=3,
    steps_in_beat=2,
    room=STONE_ROOM,
    rubato=0.05,
    sections=[
        Section(
            chords=QUESTION_CHORDS,
            swell_db=(-2, -1),
            parts=[
                Part(music_box, QUESTION, level_db=0, pan=0.1),
                Part(harp, "O:2 2:2 3:2", level_db=-6, pan=-0.35, rings=True),
                TOLL,
                Part(
                    escapement,
                    "A6:2 E6:2 E6:2 | A6:2 E6:2 E6:2 | A6:2 -:4 | -:30",
                    level_db=-20,
                    pan=0.4,
                    clockwork=True,
                ),
            ],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(-1, -1),
            parts=[
                Part(music_box, ANSWER, level_db=0, pan=0.1),
                RIPPLE,
                BASS,
            ],
        ),
        Section(
            chords="F G C Am Dm G C C",
            swell_db=(-1, 0),
            parts=[
                Part(cello, MIDDLE, level_db=-1, pan=-0.1),
                WALTZ,
                Part(celesta, "-:2 4 5 6:2 | -:6", level_db=-8, pan=-0.4, rings=True),
            ],
        ),
        Section(
            chords="F G Em Am Dm Am/C Dm Em",
            swell_db=(1, 0),
            parts=[
                Part(celesta, MIDDLE_RISING, level_db=0, pan=0.15),
                Part(cello, UNDER_RISING, level_db=-7, pan=-0.15),
                RIPPLE,
                BASS,
            ],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(1, -2),
            parts=[
                Part(music_box, ANSWER, level_db=-5, pan=0.3, octave=1),
                Part(celesta, ANSWER, level_db=-1),
                Part(cello, UNDER_ANSWER, level_db=-6, pan=-0.3),
                WALTZ,
                BASS,
            ],
        ),
    ],
)
