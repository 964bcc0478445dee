"""What the player reads about the levels that runs generate."""

from arkanoid.game.boards import NAME_JOINER
from arkanoid.language import _


def generated_name(name: str) -> str:
    """Return a generated level's name in the player's language. Its motif and its setting are translated apart."""
    motif, has_setting, setting = name.partition(NAME_JOINER)
    if not has_setting:
        return _(motif)
    # Translators: the name of a level in a run, such as "The Owl: Forest".
    return _("{motif}: {setting}").format(motif=_(motif), setting=_(setting))
