"""These are the sounds of the spring, of scoring, and of the charms that act on time."""

from ..dsp import Signal, bend, mix
from ..instruments import celesta, hand_bell, harp, music_box, pizzicato, strings, tubular_bell, wood_bar
from ..resonance import scuff
from .toolkit import (
    BRASS,
    CLEAR,
    IRON,
    LOUD,
    QUIET,
    SOFT,
    WOOD,
    backwards,
    finish,
    in_takes,
    knock,
    moved,
    phrase,
    ratchet,
    rush_of_air,
    thud,
    twang,
)


def spring_sounds() -> dict[str, Signal]:
    """Return the effects of aiming, striking, charging and rewinding by their files' names."""
    held = mix(
        2 * rush_of_air(0.6, 300, 1600, 0.3), bend(phrase(strings, "A3+E4", 0.6), -5), ratchet(4, 0.6, "A6", "A5", 0.6)
    )
    strike = mix(2 * scuff(0.07, 600, 5000), knock(WOOD, "A4", 0.1), thud("A2", 0.25), 0.6 * phrase(harp, "A4+E5+A5"))
    charged = mix(0.6 * ratchet(5, 0.15, "E6", "A6", 1.4), (0.18, phrase(hand_bell, "A5+E6", 0.2)))
    rewind = mix(
        backwards(phrase(celesta, "A6 E6 D6 C6 A5 G5 E5 D5 C5 A4", 0.09), 1.0), 0.4 * ratchet(18, 0.95, "A5", "A6", 1.6)
    )
    return {
        "spring_held": finish(held, SOFT),
        "spring_strike": finish(strike, LOUD),
        "spring_full": finish(charged, CLEAR - 1),
        "spring_offer": finish(mix(phrase(hand_bell, "E6 A5", 0.1), ratchet(6, 0.9, "A6", "E6", 0.7)), CLEAR),
        "spring_rewind": finish(rewind, CLEAR, most_seconds=1.3),
    }


def _encore(steps: int) -> dict[str, Signal]:
    """Return one take of the sound of a repeated hit, so many steps up the scale."""
    chord = f"{moved('G5', steps)}+{moved('D6', steps)}"
    return {"encore": finish(phrase(wood_bar, chord), SOFT, most_seconds=0.3)}


def time_charm_sounds() -> dict[str, Signal]:
    """Return the sounds of catching each charm that acts on time, and of two of them taking effect, by file name."""
    call = phrase(celesta, "A5 E6")
    charms = {
        "echo": mix(call, (0.25, 0.45 * call), (0.5, 0.2 * call)),
        "encore": phrase(wood_bar, "G5 D6:4 G5 D6+G6:3", 0.05),
        "key": mix(
            ratchet(4, 0.1, "A5", "D6"), (0.18, ratchet(4, 0.1, "D6", "A6")), (0.33, phrase(music_box, "A5+E6"))
        ),
        "standstill": mix(ratchet(4, 0.3, "A6", "E6", 0.6), (0.3, phrase(hand_bell, "D6+A6", 0.2))),
        "foresight": mix(backwards(phrase(hand_bell, "E6"), 0.25), (0.24, phrase(music_box, "E6 A6"))),
        "toll": phrase(tubular_bell, "D4 A4:2", 0.125),
        "slack": mix(bend(twang("E4", 0.9, 7), -12), 0.6 * phrase(pizzicato, "Bb3 Eb3 A2", 0.14)),
    }
    sounds = {f"charm_{key}": finish(sound, CLEAR, most_seconds=0.85) for key, sound in charms.items()}
    sounds |= in_takes(_encore)
    sounds["toll"] = finish(mix(thud("A2", 0.2), phrase(tubular_bell, "A3+A4", 0.3)), CLEAR, most_seconds=0.9)
    return sounds


def score_sounds() -> dict[str, Signal]:
    """Return the effects of the chain, the multiplier, a relay and the tally by their files' names."""
    return {
        "chain_end": finish(phrase(harp, "A4 E4 A3"), QUIET + 1),
        "tally_tick": finish(knock(BRASS, "E6", 0.06), QUIET),
        "medal": finish(mix(knock(IRON, "C4", 0.1), phrase(hand_bell, "G5 C6+E6:4")), CLEAR + 1),
        "multiplier": finish(
            mix(phrase(harp, "A4 E5 A5", 0.035), (0.1, phrase(hand_bell, "E6"))), SOFT, most_seconds=0.6
        ),
        "relay": finish(mix(phrase(wood_bar, "E5"), (0.09, phrase(hand_bell, "A5+E6"))), CLEAR, most_seconds=0.6),
    }
