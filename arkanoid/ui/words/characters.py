"""What the player reads about each character and its move. `{button}` stands for the name of the player's button."""

from typing import NamedTuple

from arkanoid.game.kinds import characters
from arkanoid.game.state.character import Character
from arkanoid.language import N_, _


class CharacterWords(NamedTuple):
    """These are a character's name, and the one or two sentences that say how it is played."""

    name: str
    sentence: str


WORDS: dict[Character, CharacterWords] = {
    # Translators: the characters of a run, each followed by how it is played. Each is a small clockwork figure.
    characters.MENDER: CharacterWords(
        N_("The Mender"), N_("Hold the button to slow time. Let go to strike where the clock hand points.")
    ),
    characters.SMITH: CharacterWords(
        N_("The Smith"), N_("Press just as the ball lands to strike for free. A badly timed swing uses the spring.")
    ),
    characters.NAVIGATOR: CharacterWords(
        N_("The Navigator"), N_("Hold the button while the ball rises. It follows the paddle and cuts through bricks.")
    ),
    characters.JUGGLER: CharacterWords(
        N_("The Juggler"), N_("Hold the button to catch balls. Let go to throw them all, and one more.")
    ),
    characters.TAILOR: CharacterWords(
        N_("The Tailor"), N_("Hold the button to pin the ball's place. Let go, and it jumps back there and strikes.")
    ),
}


def character_name(character: Character) -> str:
    return _(WORDS[character].name)


def character_sentence(character: Character) -> str:
    """Return how a character is played."""
    return _(WORDS[character].sentence)
