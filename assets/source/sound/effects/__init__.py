"""Every effect, in mono so that the game can pan it. What holds a pitch keeps to A C D E G, but for sour warnings."""

from ..dsp import Signal
from .bricks import bricks
from .charms import charms
from .clockwork import clockwork
from .interface import interface
from .jingles import jingles
from .mainspring import mainspring
from .play import chain, play
from .warden import warden


def effects() -> dict[str, Signal]:
    return bricks() | play() | chain() | charms() | jingles() | warden() | interface() | mainspring() | clockwork()
