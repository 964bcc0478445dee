"""This package makes every sound effect. They are mono, so that the game can pan them.

A common effect has several takes, one in each channel of its file.

An effect that has a pitch keeps to the notes A, C, D, E and G, which suit all of the music. Only warnings and bad
charms are sour on purpose.
"""

from ..dsp import Signal
from .bricks import brick_sounds
from .charms import charm_sounds
from .clockwork import clockwork_sounds
from .interface import interface_sounds
from .jingles import jingle_sounds
from .moves import move_sounds
from .play import chain_sounds, play_sounds
from .spring import score_sounds, spring_sounds, time_charm_sounds
from .warden import warden_sounds


def all_effects() -> dict[str, Signal]:
    """Return every effect by its file's name."""
    return (
        brick_sounds()
        | play_sounds()
        | chain_sounds()
        | charm_sounds()
        | jingle_sounds()
        | warden_sounds()
        | interface_sounds()
        | spring_sounds()
        | move_sounds()
        | score_sounds()
        | time_charm_sounds()
        | clockwork_sounds()
    )
