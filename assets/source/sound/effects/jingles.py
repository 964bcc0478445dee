"""These are the short tunes for the turning points of a game.

The game turns the music down under them, but they still keep to notes that suit it.
"""

from ..dsp import Signal, bend, mix
from ..instruments import celesta, cello, church_bell, hand_bell, harp, music_box, pizzicato, strings, tubular_bell
from ..rooms import WOODEN_ROOM
from .toolkit import BRASS, CLEAR, LOUD, finish, phrase, ratchet, shards, thud, twang


def jingle_sounds() -> dict[str, Signal]:
    """Return the jingles by their files' names."""
    round_start = mix(
        0.6 * ratchet(6, 0.2, "A5", "E6"),
        phrase(celesta, "-:2 A4 E5:1.5 D5:.5 E5+A5:3", 0.125),
        phrase(pizzicato, "-:2 A2:3 A3+E4:2", 0.125),
    )
    round_clear = mix(
        0.7 * phrase(harp, "C3 G3 C4 E4 G4 A4 C4+G4:12", 0.0625),
        phrase(hand_bell, "-:2 E5 G5 D6 A5 C6+E5:6", 0.125),
        0.6 * phrase(pizzicato, "-:6 C3:4", 0.125),
    )
    life_lost = mix(
        thud("A2", 0.3),
        0.3 * shards(BRASS, "A5", 6, 0.3),
        0.6 * bend(twang("E4", 0.8, 9), -9),
        0.7 * bend(phrase(music_box, "- E5 D5:1.3 C5:1.7 A4:2", 0.12), -1),
    )
    game_over = mix(
        0.7 * phrase(music_box, "A5 E5:1.2 D5:1.4 C5:1.8 D5:2.2 A4:4", 0.2),
        0.35 * ratchet(6, 1.5, "E6", "A5", 0.7),
        0.5 * phrase(cello, "A3:3.6 G3:4 E3:5", 0.2),
        0.6 * phrase(church_bell, "-:7.6 A3:6", 0.2),
    )
    victory = mix(
        phrase(hand_bell, "E5:3 G4 C5 D5 G5:2 A5:2 D6:2 C6+E6:10", 0.14),
        0.5 * phrase(tubular_bell, "C4:8 D4:2 G4:2 C5:10", 0.14),
        0.6 * phrase(harp, "C3 G3 C4 E4 G4 E4 C4 G3 D3 A3 G3 D4 C3+G3+E4:10", 0.14),
        0.3 * phrase(strings, "C3+G3:8 D3+A3:2 G2+D4:2 C3+E4:9", 0.14),
    )
    high_score = mix(
        phrase(music_box, "G5 A5 C6:2 A5 C6 D6:2 C6 D6 E6+G6:6", 0.09),
        0.7 * phrase(harp, "C4+E4:4 D4+A4:4 G3+D4:2 C4+G4:6", 0.09),
    )
    extra_life = mix(phrase(hand_bell, "C5 G5 E5 C6+G6:4", 0.09), 0.6 * phrase(harp, "C4:3 G4+E4:4", 0.09))
    return {
        "round_start": finish(round_start, CLEAR, WOODEN_ROOM, 1.3),
        "round_clear": finish(round_clear, LOUD, WOODEN_ROOM, 1.9),
        "life_lost": finish(life_lost, LOUD, WOODEN_ROOM, 1.4),
        "extra_life": finish(extra_life, LOUD - 1, WOODEN_ROOM, 1.1),
        "game_over": finish(game_over, LOUD, WOODEN_ROOM, 3.4),
        "victory": finish(victory, LOUD, WOODEN_ROOM, 3.6),
        "high_score": finish(high_score, LOUD - 1, WOODEN_ROOM, 1.8),
    }
