"""The names that scores are filed under when the player gives none.

They are stored in English, and translated when they are shown.
"""

from arkanoid.language import N_, _

# Translators: the name in the high scores of a player who gave none.
ALONE = N_("Player")
PAIR = N_("Two together")
NUMBERED = N_("Player {number}")


def shown(name: str) -> str:
    """Return a stored name as the player should read it: translated if it is a default name, or else as it is."""
    last = name[-1:]
    if last.isdigit() and name == NUMBERED.format(number=last):
        return _(NUMBERED).format(number=last)
    return _(name) if name in (ALONE, PAIR) else name
