"""The Bells, under the last stars: F Lydian, swinging in three."""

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

TICK = Part(woodblock, "C5:2 G5:2 G5:2", -13, 0.25, clockwork=True)
SWING = Part(harp, "B F 1 3 2 1 | B F 2 3 4 3", -5, -0.35, rings=True)
WALTZ = Part(pizzicato, "B:2 1+3:2 2+3:2", -5, 0.1)
BASS = Part(strings, "B:6", -11)
TOLL = Part(church_bell, "D4:5 - | A3:5 - | D4:5 - | A3:5 - | -:24", -7, 0.35)
CHANGES = Part(hand_bell, "6 5 4 5 6 4 | 5 4 6 4:3", -8, 0.4, octave=1)

SONG = Song(120, 3, 2, BELFRY, [
    Section(QUESTION_CHORDS, (-2, -1), [Part(hand_bell, QUESTION, 0, 0.1), SWING, TICK]),
    Section(ANSWER_CHORDS, (-1, 0), [
        Part(hand_bell, ANSWER, 0, 0.1), SWING, BASS, Part(strings, "2+3:6", -12, 0.3), TICK,
    ]),
    Section("Dm Am Dm Am F C G G", (-2, -1), [
        Part(cello, WIND_FALLING, -1, -0.2), TOLL, Part(pizzicato, "B:4 F:2", -5), TICK,
        Part(celesta, "-:2 5:2 6:2", -10, 0.3),
    ]),
    Section("Dm Am Dm Am F C/E G C", (-1, 1), [
        Part(cello, WIND_RISING, -1, -0.2), CHANGES, Part(pizzicato, "B:2 F:2 O:2", -5), BASS, TICK,
    ]),
    Section(QUESTION_CHORDS, (1, 1), [
        Part(tubular_bell, QUESTION, -1, -0.1, octave=-1), Part(celesta, QUESTION, -6, 0.3), WALTZ, BASS, TICK,
    ]),
    Section(ANSWER_CHORDS, (1.5, -1), [
        Part(hand_bell, ANSWER, 0, 0.1), Part(cello, UNDER_ANSWER, -6, 0.3), SWING, BASS, TICK,
        Part(tubular_bell, "F4:6 | G4:6 | F4:6 | G4:6 | A4:6 | D4:6 | C4:6 | F4:6", -9, -0.3),
    ]),
])  # fmt: skip
