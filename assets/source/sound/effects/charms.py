"""These are the sounds of catching a charm. Good charms rise and ring, and bad ones fall and buzz."""

from ..dsp import Signal, bend, mix
from ..instruments import celesta, harp, music_box, pizzicato, spiccato, tubular_bell, wood_bar
from .toolkit import BRASS, CLEAR, IRON, finish, knock, phrase, ratchet, rush_of_air, thud, twang


def charm_sounds() -> dict[str, Signal]:
    """Return the effects of charms by their files' names, which hold the charms' stored keys.

    A charm that changes how the paddle or the ball moves has its own sound. Most others share "good" or "bad".
    """
    sour = phrase(spiccato, "A3+Eb4:2 E3+Bb3:2", 0.055)
    sounds = {
        "good": phrase(music_box, "G5 C6 D6 G6", 0.05),
        "reach": mix(0.5 * ratchet(5, 0.16, "E5", "E6"), phrase(harp, "C4 G4 C5 E5 G5", 0.05)),
        "rivets": mix(knock(IRON, "E4", 0.1), (0.09, knock(IRON, "A4", 0.1)), (0.18, phrase(wood_bar, "A5+E6"))),
        "pearls": phrase(celesta, "A5:2 G5+C6:2 E5+A5+E6:2", 0.045),
        "lull": phrase(celesta, "E6 C6:1.5 A5:2.2 E5:2", 0.07),
        "ember": mix(2.5 * rush_of_air(0.45, 250, 1800, 0.3), (0.08, phrase(tubular_bell, "A4"))),
        "coin": mix(knock(BRASS, "A6", 0.12), (0.05, 0.6 * knock(BRASS, "A6", 0.1)), (0.085, knock(BRASS, "A6", 0.4))),
        "bad": mix(sour, 0.7 * phrase(pizzicato, "Eb4:2 Bb3:2", 0.055)),
        "pinch": mix(ratchet(5, 0.16, "E6", "E5"), (0.12, sour)),
        "haste": mix(ratchet(10, 0.32, "A5", "A6", 1.7), bend(phrase(spiccato, "A3 Eb4 A4 Eb5", 0.09), 3)),
        "rust": mix(ratchet(12, 0.25, "D5", "A4", 0.6), 0.6 * sour, (0.3, knock(IRON, "Eb3", 0.3))),
        "snuff": mix(3 * rush_of_air(0.3, 400, 2500, 0.15), (0.16, thud("E2", 0.4)), (0.05, 0.5 * sour)),
        "unwind": mix(bend(twang("A4", 0.9, 13), -14), 0.5 * ratchet(9, 0.5, "A6", "A5", 0.55)),
    }
    return {f"charm_{name}": finish(sound, CLEAR, most_seconds=0.7) for name, sound in sounds.items()}
