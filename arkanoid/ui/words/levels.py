"""What the player reads about the levels that runs generate."""

from arkanoid.game.boards import NAME_JOINER
from arkanoid.language import _


def generated_name(name: str) -> str:
    """Return a generated level's name in the player's language. Its motif and its setting are translated apart."""
    return NAME_JOINER.join(_(part) for part in name.split(NAME_JOINER))
