"""These are the sounds of the Warden, a great eye of glass and bell metal."""

from ..dsp import Signal, bend, mix
from ..instruments import cello, church_bell, hand_bell, harp, pizzicato, spiccato, tubular_bell
from ..rooms import WOODEN_ROOM
from .toolkit import BRASS, CLEAR, GLASS, IRON, LOUD, finish, knock, phrase, ratchet, rush_of_air, shards, thud


def warden_sounds() -> dict[str, Signal]:
    """Return the effects of a boss fight by their files' names."""
    hit = mix(phrase(church_bell, "E4"), thud("E2", 0.25), 0.6 * knock(GLASS, "E6", 0.2))
    warning = mix(phrase(hand_bell, "E6 Bb5 " * 4, 0.07), 0.8 * ratchet(12, 0.55, "E5", "E6", 1.5))
    volley = mix(phrase(pizzicato, "E4 D4 A3", 0.03), knock(IRON, "E4", 0.08), 1.5 * rush_of_air(0.2, 500, 2500, 0.2))
    beam = mix(thud("E2", 0.3), 0.7 * phrase(cello, "E2+E3+A3+E5", 0.55), 1.8 * rush_of_air(0.7, 600, 3500, 0.1))
    enraged = mix(
        phrase(church_bell, "E3:2 E3:2 E3+Bb3:4", 0.125),
        phrase(spiccato, "E2 E3 " * 2 + "F2 F3 " * 2, 0.125),
        0.7 * ratchet(14, 0.5, "E5", "E6", 1.4),
    )
    defeated = mix(
        1.5 * thud("A1", 0.9),
        phrase(church_bell, "A3", 1.2),
        0.7 * shards(GLASS, "A6", 26, 0.9, 0.14),
        0.5 * shards(BRASS, "A4", 12, 1.2, 0.12),
        0.6 * bend(ratchet(14, 1.0, "A6", "A5", 0.55), -4),
        (1.1, 0.9 * phrase(harp, "C4 E4 G4 A4 C5 D5 E5 G5:8", 0.055)),
        (1.55, 0.8 * phrase(tubular_bell, "C5", 1.0)),
    )
    return {
        "warden_hit": finish(hit, LOUD - 1, most_seconds=0.55),
        "warden_warning": finish(warning, CLEAR, most_seconds=0.8),
        "warden_volley": finish(volley, CLEAR - 1),
        "warden_beam": finish(beam, LOUD - 1),
        "warden_enraged": finish(enraged, LOUD, WOODEN_ROOM, 1.5),
        "warden_defeated": finish(defeated, LOUD, WOODEN_ROOM, 2.9),
    }
