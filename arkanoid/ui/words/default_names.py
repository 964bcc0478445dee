"""The names that scores are filed under when the player gives none.

They are stored in English, and translated when they are shown.
"""

from arkanoid.game.modes.match import Match
from arkanoid.language import N_, _

ALONE = N_("Player")
PAIR = N_("Two together")
NUMBERED = N_("Player {number}")


def stand_in(match: Match) -> str:
    """Return the name for a score of this match that has been given none."""
    if match.paddle_count > 1:
        return PAIR
    return NUMBERED.format(number=match.turn + 1) if len(match.players) > 1 else ALONE


def shown(name: str) -> str:
    """Return a stored name as the player should read it: translated if it is a default name, or else as it is."""
    last = name[-1:]
    if last.isdigit() and name == NUMBERED.format(number=last):
        return _(NUMBERED).format(number=last)
    return _(name) if name in (ALONE, PAIR) else name
