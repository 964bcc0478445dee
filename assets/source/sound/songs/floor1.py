"""This is the music for the first floor, in D minor.

Its tune climbs and then drops an octave, like a clock's weight.
"""

from ..instruments import (
    celesta,
    cello,
    church_bell,
    drum,
    escapement,
    hand_bell,
    harp,
    music_box,
    pizzicato,
    spiccato,
    strings,
    tambourine,
    wood_bar,
    woodblock,
)
from ..rooms import STONE_ROOM
from ..score import Part, Section, Song

OPENING = """
    A3 D4 - D4 F4:3 E4 | D4:2 A4:2 A3:3 - | Bb3 D4 - D4 G4:3 F4 | E4:2 C5:2 C4:3 - |
    D4 G4 - G4 Bb4:3 A4 | A4:2 F4:2 D4:3 F4 |
"""
QUESTION = OPENING + "G4:3 F4 D4:2 Bb3:2 | C4:2 A3:4 -:2"
QUESTION_CHORDS = "Dm Dm/C Bb Am Gm Dm/F Gm Am"
ANSWER = OPENING + "G4:2 Bb3:2 C4:2 E4:2 | D4:6 -:2"
ANSWER_CHORDS = "Dm Dm/C Bb Am Gm Dm/F Gm:4 Am:4 Dm"
UNDER_ANSWER = "F3:4 A3:4 | A3:4 F3:4 | F3:4 Bb3:4 | C4:4 E4:4 | D4:4 Bb3:4 | A3:8 | Bb3:2 G3:2 A3:4 | F3:7 -"
LANTERN = """
    F5:6 D5:2 | C5:4 F5:2 A5:2 | G5:6 D5:2 | F5:2 E5:2 D5:4 | F5:6 Bb5:2 | G5:4 E5:2 C6:2 | Bb5:3 A5 G5:2 D5:2 | E5:8
"""
PLUMB_LINE = """
    A5:2 D5:2 D4:4 | F5:2 D5:2 D4:4 | G5:2 D5:2 G4:4 | E5:2 C5:2 E4:4 |
    F5:2 Bb4:2 Bb3:4 | A5:2 F5:2 F4:4 | Bb5:2 G5:2 G4:4 | A5:2 E5:2 A4:2 E4:2
"""

SECOND_OPENING = """
    D5:4 A5:4 | F5:3 E5 F5 G5 A5:2 | F5:4 D5:2 Bb4:2 | C5:2 E5:2 A5 G5 E5:2 |
    Bb5:4 G5:2 D5:2 | F5:2 A5:2 F5 E5 D5:2 |
"""
SECOND_QUESTION = SECOND_OPENING + "Bb4:2 D5:2 G5:3 F5 | E5:6 -:2"
SECOND_ANSWER = SECOND_OPENING + "Bb5:2 G5:2 A5:2 G5:2 | F5:2 E5 F5 D5:4"
SECOND_LANTERN = """
    Bb3:2 D4 F4 Bb4:4 | A4:4 F4:2 C4:2 | Bb3:2 D4 G4 Bb4:4 | A4:4 F4:4 |
    D4:2 F4 G4 F4:2 D4:2 | E4:4 G4:4 | G4:3 F4 D4:2 Bb3:2 | A3:2 C4:2 E4:3 -
"""
SECOND_PLUMB_LINE = """
    -:2 F5:2 A5:4 | -:2 F5:2 Bb5:4 | -:2 Bb5:2 D6:4 | C6:2 A5:2 E5:4 |
    -:2 D5:2 F5:4 | -:2 A5:2 C6:4 | D6:2 Bb5:2 G5:2 D5:2 | C5:2 E5:4 -:2
"""

TICK = Part(woodblock, "D5:2 A4:2", level_db=-12, pan=0.25, clockwork=True)
TREAD = Part(pizzicato, "B:3 B F:2 B:2", level_db=-4, pan=-0.1)
DRONE = Part(strings, "B:8", level_db=-11)
TOLL = Part(church_bell, "D3:12 -:52", level_db=-9, pan=-0.3)

SONG = Song(
    beats_a_minute=120,
    beats_in_bar=4,
    steps_in_beat=2,
    room=STONE_ROOM,
    sections=[
        Section(
            chords=QUESTION_CHORDS,
            swell_db=(-1, -1),
            parts=[Part(pizzicato, "B:4 F:4", level_db=-5), DRONE, TICK, TOLL],
            tunes=[
                [Part(pizzicato, QUESTION, level_db=-1), Part(harp, QUESTION, level_db=-6, octave=1)],
                [Part(music_box, SECOND_QUESTION, level_db=-1)],
            ],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(-1, 0),
            parts=[Part(cello, UNDER_ANSWER, level_db=-7, pan=-0.3), TREAD, TICK],
            tunes=[[Part(celesta, ANSWER, octave=1)], [Part(harp, SECOND_ANSWER, level_db=-1, octave=-1)]],
        ),
        Section(
            chords="Bb F/A Gm Dm Bb C Gm Am",
            swell_db=(-2, 0),
            parts=[Part(harp, "B F 1 2 3 2 1 F", level_db=-5, pan=-0.35, rings=True), DRONE, TICK],
            tunes=[[Part(music_box, LANTERN)], [Part(cello, SECOND_LANTERN, level_db=-2)]],
        ),
        Section(
            chords=ANSWER_CHORDS,
            swell_db=(1, 1),
            parts=[
                Part(celesta, "-:8 | -:4 6 5 4:2", level_db=-8, pan=0.4, rings=True),
                TREAD,
                Part(pizzicato, "-:2 4+5:2", level_db=-10, pan=0.35),
                TICK,
                TOLL,
            ],
            tunes=[[Part(cello, ANSWER, level_db=-1)], [Part(hand_bell, SECOND_ANSWER, level_db=-1)]],
        ),
        Section(
            chords="Dm Bb Gm Am Bb F Gm Am",
            swell_db=(-1, -2),
            parts=[DRONE, TREAD, TICK, Part(escapement, "- D6", level_db=-20, pan=-0.4, clockwork=True)],
            tunes=[[Part(harp, PLUMB_LINE, level_db=-2)], [Part(celesta, SECOND_PLUMB_LINE, level_db=-2)]],
        ),
    ],
    lift=[
        Part(spiccato, "O O 1 O 2 O 3 2", level_db=-7),
        Part(wood_bar, "-:3 4:.5 5:.5 6:2 -:2 | - 6:.5 5:.5 4:2 - 5 6 5", level_db=-9, octave=1),
    ],
    climax=[
        Part(drum, "D3:3 D3 A2:2 D3:2 | " * 3 + "D3:2 A2 A2 D3:.5 D3:.5 D3 A2 A2", level_db=-6),
        Part(tambourine, "- A7 A7:.5 A7:.5 A7", level_db=-14),
    ],
)
