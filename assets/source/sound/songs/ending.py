"""Morning: C major, and the clock goes again. The middle takes up the title's tune and turns it to the light."""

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

CLOCK = Part(escapement, "G6:2 C6:2", -20, 0.4, clockwork=True)
RIPPLE = Part(harp, "B F 1 2 3 2 1 F", -5, -0.35, rings=True)
BASS = Part(strings, "B:8", -10)

SONG = Song(90, 4, 2, BELFRY, [
    Section("C F/A Dm G Am F C/G G", (-2, -1), [Part(celesta, QUESTION, 0, 0.15), RIPPLE, CLOCK]),
    Section("Am F Dm Em C/E F Dm7 Gsus:4 G:4", (-2, 1), [
        Part(cello, NIGHT_RECALLED, -1, -0.15), Part(music_box, "- 4 5 6 5:2 4:2", -8, 0.4, octave=1),
        Part(pizzicato, "B:4 F:2 O:2", -6), BASS, CLOCK,
    ]),
    Section("C F/A Dm G Am F Dm:4 G:4 C", (2, 0), [
        Part(hand_bell, ANSWER, -1, 0.1), Part(music_box, ANSWER, -8, 0.35, octave=1), BASS, CLOCK,
        Part(cello, UNDER_ANSWER, -6, 0.25), Part(harp, "B F 1:.5 2:.5 3:.5 4:.5 5 4 3 2", -5, -0.35, rings=True),
        Part(tubular_bell, "C4:8 | F4:8 | D4:8 | G4:8 | A4:8 | F4:8 | D4:4 G4:4 | C4:12", -9, -0.2),
    ]),
])  # fmt: skip
