"""The stopped clock: a music box's waltz in A minor, answered by a cello."""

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

RIPPLE = Part(harp, "B F 1 2 3 2", -5, -0.35, rings=True)
WALTZ = Part(pizzicato, "B:2 2+3:2 2+3:2", -6, 0.3)
BASS = Part(strings, "B:6", -11, 0.1)
TOLL = Part(church_bell, "A3:6 -:42", -13, 0.3)

SONG = Song(108, 3, 2, STONE_ROOM, rubato=0.05, sections=[
    Section(QUESTION_CHORDS, (-2, -1), [
        Part(music_box, QUESTION, 0, 0.1), Part(harp, "O:2 2:2 3:2", -6, -0.35, rings=True), TOLL,
        Part(escapement, "A6:2 E6:2 E6:2 | A6:2 E6:2 E6:2 | A6:2 -:4 | -:30", -20, 0.4, clockwork=True),
    ]),
    Section(ANSWER_CHORDS, (-1, -1), [Part(music_box, ANSWER, 0, 0.1), RIPPLE, BASS]),
    Section("F G C Am Dm G C C", (-1, 0), [
        Part(cello, MIDDLE, -1, -0.1), WALTZ, Part(celesta, "-:2 4 5 6:2 | -:6", -8, -0.4, rings=True),
    ]),
    Section("F G Em Am Dm Am/C Dm Em", (1, 0), [
        Part(celesta, MIDDLE_RISING, 0, 0.15), Part(cello, UNDER_RISING, -7, -0.15), RIPPLE, BASS,
    ]),
    Section(ANSWER_CHORDS, (1, -2), [
        Part(music_box, ANSWER, -5, 0.3, octave=1), Part(celesta, ANSWER, -1), Part(cello, UNDER_ANSWER, -6, -0.3),
        WALTZ, BASS,
    ]),
])  # fmt: skip
