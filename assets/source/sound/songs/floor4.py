"""The Dial, at sunrise: G major, with a skip in every beat."""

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

TICK = Part(woodblock, "G5:3 D5:3", -13, 0.25, clockwork=True)
SKIP = Part(escapement, "-:2 G6", -20, -0.4, clockwork=True)
STRIDE = Part(pizzicato, "B:3 F:3 O:2 O F:3", -4)
RAYS = Part(harp, "1 2 3 4 3 2", -6, -0.4, rings=True)
BASS = Part(strings, "B:12", -11)

SONG = Song(120, 4, 3, WOODEN_ROOM._replace(seconds=1.3), [
    Section(QUESTION_CHORDS, (-1.5, -1), [
        Part(celesta, QUESTION, 0, 0.1), Part(pizzicato, "-:2 1 2+3:3", -7, -0.35), STRIDE, TICK,
    ]),
    Section(ANSWER_CHORDS, (-1, 0), [
        Part(music_box, ANSWER, 0, 0.15), Part(cello, UNDER_ANSWER, -7, 0.3), RAYS, STRIDE, TICK, SKIP,
    ]),
    Section("Em D/F# C G Am Em C D", (-2, 0), [
        Part(cello, HORIZON, -1, -0.1), Part(harp, "4 5 6 5 6 5 4 5 6 5:3", -8, 0.4, octave=1, rings=True),
        Part(pizzicato, "B:6 F:5 F", -5), TICK,
    ]),
    Section("Am G/B C D", (-1.5, 2.5), [
        Part(music_box, CLIMB, -1, 0.2), Part(strings, "1+2+3:12", -7, -0.2), Part(pizzicato, "B:2 B", -5), TICK, SKIP,
    ]),
    Section(ANSWER_CHORDS, (2, 0.5), [
        Part(celesta, ANSWER, -1, 0.2), Part(cello, ANSWER, -5, -0.2, octave=-1), RAYS, STRIDE, BASS, TICK, SKIP,
        Part(tubular_bell, "G4:12 | C4:12 | E4:12 | D4:12 | C4:12 | D4:12 | A4:6 D4:6 | G4:12", -8, 0.35),
    ]),
])  # fmt: skip
