"""These are the sounds of each material when it is damaged and when it breaks.

A break has little pitch of its own, because a note of the chain sounds together with it.
"""

from functools import partial

import numpy as np

from ..dsp import Signal, bend, mix
from ..instruments import pizzicato
from ..resonance import scuff
from .toolkit import (
    BRASS,
    GLASS,
    IRON,
    LOUD,
    QUIET,
    SOFT,
    STONE,
    TILE,
    WOOD,
    backwards,
    finish,
    in_takes,
    knock,
    moved,
    phrase,
    rush_of_air,
    shards,
    thud,
    twang,
)

BREAK_CEILING = 0.34  # Together with a note of the chain, this just fits under the game's limiter.


def _soften_peaks(sound: Signal) -> Signal:
    """Return a sound with its peaks rounded off, so that none passes `BREAK_CEILING`."""
    return BREAK_CEILING * np.tanh(sound / BREAK_CEILING)


def _crack(steps: int = 0) -> Signal:
    return scuff(0.05, 600 + 60 * steps, 4500)


def _leaves(steps: int = 0) -> Signal:
    return mix(*((0.03 * n, 0.7**n * scuff(0.06, 1200 + 200 * n + 130 * steps, 4000, 0.008)) for n in range(5)))


def _materials(steps: int) -> dict[str, Signal]:
    """Return one take of each material's two sounds, so many steps up the scale."""
    at = partial(moved, steps=steps)
    crack = _crack(steps)
    leaves = _leaves(steps)
    hits = {
        "enamel": knock(TILE, at("D6"), 0.1),
        "glass": knock(GLASS, at("A6"), 0.25, 0.2),
        "oak": knock(WOOD, at("E4"), 0.15),
        "brass": knock(BRASS, at("D5"), 0.45),
        "iron": knock(IRON, at("A3"), 0.3, 0.8),
        "stone": mix(knock(STONE, at("G3"), 0.07), scuff(0.05, 300, 2200)),
        "coil": twang(at("E4"), 0.5),
        "mirror": mix(knock(GLASS, at("E6"), 0.4, 0.2), (0.035, 0.5 * knock(GLASS, at("A6"), 0.4, 0))),
        "wax": mix(bend(knock(WOOD[:2], at("D4"), 0.1, 0), -5), 0.5 * scuff(0.04, 200, 900, 0.004)),
        "powder": mix(knock(WOOD, at("A3"), 0.09), 0.4 * scuff(0.12, 1500, 4000, 0.01)),
        "ivy": mix(leaves, 0.4 * knock(WOOD, at("A4"), 0.05)),
        "nest": mix(knock(WOOD, at("C4"), 0.1), 0.4 * shards(WOOD, at("C6"), 6, 0.12, 0.025)),
    }
    breaks = {
        "enamel": mix(knock(TILE, at("A5"), 0.06), crack, 0.5 * shards(TILE, at("E6"), 6, 0.14, 0.045)),
        "glass": mix(0.7 * crack, 0.6 * shards(GLASS, at("D7"), 14, 0.28, 0.1)),
        "oak": mix(knock(WOOD, at("C4"), 0.12), 1.3 * crack, 0.55 * shards(WOOD, at("G5"), 9, 0.16, 0.035)),
        "brass": mix(knock(BRASS, at("A4"), 0.25), crack, 0.45 * shards(BRASS, at("A5"), 6, 0.24, 0.09)),
        "stone": mix(thud(at("A2"), 0.25), crack, 0.5 * shards(STONE, at("D4"), 12, 0.3, 0.04)),
        "coil": mix(bend(twang(at("E4"), 0.5, 24), 12), crack, 0.3 * shards(IRON, at("A5"), 4, 0.2)),
        "mirror": mix(knock(GLASS, at("A5"), 0.3), crack, 0.6 * shards(GLASS, at("A6"), 18, 0.42, 0.13)),
        "wax": mix(bend(knock(WOOD[:2], at("G4"), 0.14, 0.1), -9), scuff(0.1, 250, 1500, 0.004)),
        "powder": mix(knock(WOOD, at("G3"), 0.1), crack, 0.7 * rush_of_air(0.2, 1500, 4500, 0.2)),
        "ivy": mix(knock(WOOD, at("E5"), 0.04, 1), (0.02, 1.2 * leaves)),
        "nest": mix(thud(at("D3"), 0.14), leaves, 0.6 * shards(WOOD, at("A5"), 12, 0.25, 0.03)),
    }
    return {
        **{f"hit_{material}": finish(sound, SOFT + 1) for material, sound in hits.items()},
        **{f"break_{material}": _soften_peaks(finish(sound, SOFT + 1)) for material, sound in breaks.items()},
    }


def brick_sounds() -> dict[str, Signal]:
    """Return the effects of bricks by their files' names."""
    rubble = 0.25 * shards(STONE, "A4", 12, 0.45)
    blast = mix(thud("A1", 0.7), 1.6 * scuff(0.5, 120, 1100, 0.003), _crack(), (0.08, rubble))
    return {
        **in_takes(_materials, commonest=["break_enamel"]),
        "powder_blast": finish(blast, LOUD),
        "wax_mend": finish(backwards(knock(GLASS, "A4", 0.6, 0), 0.28), QUIET),
        "ivy_grow": finish(mix(phrase(pizzicato, "G4 A4 D5", 0.045), 0.5 * _leaves()), QUIET),
    }
