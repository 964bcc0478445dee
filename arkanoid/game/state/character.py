"""A character, which decides what a paddle's one button does. The table of them is in `kinds/characters.py`."""

from dataclasses import dataclass
from enum import StrEnum, auto

from arkanoid.game.state.effects import Effect


class Move(StrEnum):
    """A move is one way of making a strike with the button. `systems/moves/` has a module for each."""

    AIM = auto()  # Time slows, and a clock hand shows where the ball will go.
    SWING = auto()  # A press just as the ball lands turns the bounce into a strike.
    STEER = auto()  # A rising ball follows the paddle.
    JUGGLE = auto()  # The paddle catches balls, and throws them together.
    PIN = auto()  # The ball jumps back to where it was when the button went down.


@dataclass(frozen=True, eq=False, kw_only=True)
class Character(Effect):
    """A character is who a paddle is. It has a move, and traits that last for the whole game."""

    move: Move


# This row is here, and not with the others, because it is every paddle's default.
MENDER = Character("mender", move=Move.AIM)
