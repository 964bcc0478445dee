"""Every character that a run can be played with.

Two numbers balance each one. A wider paddle loses fewer lives, and more power clears a round sooner.
"""

from arkanoid.game.state import character
from arkanoid.game.state.character import Character, Move
from arkanoid.game.state.kind import Table
from arkanoid.game.state.traits import BodyTraits, SpringTraits, Traits


def _balance(width: float, extra_power: int) -> Traits:
    """Return traits that make a paddle `width` times as wide as the Mender, and its strikes so many bricks stronger."""
    return Traits(body=BodyTraits(width=width), spring=SpringTraits(extra_power=extra_power))


MENDER = character.MENDER
SMITH = Character("smith", move=Move.SWING, traits=_balance(width=1.12, extra_power=1))
NAVIGATOR = Character("navigator", move=Move.STEER, traits=_balance(width=1.0, extra_power=3))
JUGGLER = Character("juggler", move=Move.JUGGLE, traits=_balance(width=1.05, extra_power=-1))
TAILOR = Character("tailor", move=Move.PIN, traits=_balance(width=1.08, extra_power=-1))

CHARACTERS: Table[Character] = Table(Character, globals())
