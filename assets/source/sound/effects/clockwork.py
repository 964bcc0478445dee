"""These are the sounds of bells, weights and shutters."""

from ..dsp import Signal, mix
from ..instruments import church_bell, wood_bar
from .toolkit import (
    BRASS,
    CLEAR,
    IRON,
    LOUD,
    QUIET,
    SOFT,
    STONE,
    WOOD,
    finish,
    knock,
    phrase,
    ratchet,
    rush_of_air,
    shards,
    thud,
)


def clockwork_sounds() -> dict[str, Signal]:
    """Return the effects of a level's moving parts by their files' names."""
    falling = mix(ratchet(12, 0.45, "A5", "A4", 1.8), 1.5 * rush_of_air(0.55, 200, 1200, 0.75))
    landing = mix(thud("A1", 0.5), 0.6 * knock(IRON, "A2", 0.35), 0.3 * shards(STONE, "D4", 8, 0.25))
    shutter = mix(
        rush_of_air(0.09, 600, 2500, 0.7), (0.06, knock(WOOD, "D4", 0.08)), (0.085, 0.5 * knock(BRASS, "D5", 0.1))
    )
    return {
        "bell_ring": finish(phrase(church_bell, "A4", 0.5), CLEAR, most_seconds=1.4),
        "weight_fall": finish(falling, SOFT),
        "weight_land": finish(landing, LOUD - 1),
        "shutter": finish(shutter, QUIET),
        "rebuild": finish(mix(phrase(wood_bar, "A3 C4 D4 E4 G4 A4", 0.08), 0.5 * ratchet(10, 0.5, "A5", "E6")), CLEAR),
    }
