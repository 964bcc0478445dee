"""What a score is filed under when no name was given. It is stored in English, and translated when it is shown."""

from arkanoid.game.modes.match import Match
from arkanoid.language import N_, _

ALONE, PAIR, NUMBERED = N_("Player"), N_("Two together"), N_("Player {number}")


def stand_in(match: Match) -> str:
    if match.paddle_count > 1:
        return PAIR
    return NUMBERED.format(number=match.turn + 1) if len(match.players) > 1 else ALONE


def shown(name: str) -> str:
    if name == NUMBERED.format(number=name[-1:]) and name[-1:].isdigit():
        return _(NUMBERED).format(number=name[-1])
    return _(name) if name in (ALONE, PAIR) else name
