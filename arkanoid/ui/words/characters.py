"""What the player reads about each character and its move. `{button}` stands for the name of the player's button."""

from typing import NamedTuple

from arkanoid.game.kinds import characters
from arkanoid.game.modes.lessons import Lesson
from arkanoid.game.state.character import Character, Move
from arkanoid.language import N_, _


class CharacterWords(NamedTuple):
    """These are a character's name, the one or two sentences that say how it is played, and a tip for the Help."""

    name: str
    sentence: str
    tip: str


WORDS: dict[Character, CharacterWords] = {
    characters.MENDER: CharacterWords(
        # Translators: a character that you can play: a small clockwork figure that repairs clocks.
        N_("The Mender"),
        N_("Hold the button to slow time. Let go to strike where the clock hand points."),
        N_("A strike can save a ball that you would miss."),
    ),
    characters.SMITH: CharacterWords(
        # Translators: a character that you can play: a blacksmith.
        N_("The Smith"),
        N_("Press the button just as the ball lands. Good timing gives a free strike."),
        N_("Press when the ring around the ball turns gold. Bad timing uses the spring."),
    ),
    characters.NAVIGATOR: CharacterWords(
        # Translators: a character that you can play: one who steers a ship.
        N_("The Navigator"),
        N_("Hold the button while the ball rises. Steer it through bricks with the paddle."),
        N_("Move sideways to cut along a row. Keep still to dig a way to the top."),
    ),
    characters.JUGGLER: CharacterWords(
        N_("The Juggler"),
        N_("Hold the button to catch balls. Let go to throw them, with an extra ball."),
        N_("Each ball that you throw is a strike. You get extra balls until you have three."),
    ),
    characters.TAILOR: CharacterWords(
        # Translators: a character that you can play: one who sews, with pins and thread.
        N_("The Tailor"),
        N_("Hold the button to put a pin where the ball is. Let go: the ball jumps back to it and strikes."),
        N_("The farther the ball jumps, the stronger the strike. Let go before the ball lands."),
    ),
}


class Advice(NamedTuple):
    """This is the coach's line on how to finish a move: for a player who holds the button, and for one who toggles."""

    held: str
    toggled: str


# A move that ends by itself has no row.
FINISHING: dict[Move, Advice] = {
    Move.AIM: Advice(
        N_("Let go to strike where the clock hand points"),
        N_("Press {button} again to strike where the clock hand points"),
    ),
    Move.JUGGLE: Advice(N_("Catch balls, then let go to throw"), N_("Catch balls, then press {button} to throw")),
    Move.PIN: Advice(N_("Let go before the ball lands"), N_("Press {button} again before the ball lands")),
}
# These replace the lessons that say "Hold", for a player who toggles.
TOGGLED_LESSONS = {
    Lesson.STRIKE: N_("Press {button} to slow time and aim a strike"),
    Lesson.STEER: N_("Press {button}: a rising ball follows the paddle"),
    Lesson.JUGGLE: N_("Press {button} to catch the next ball"),
    Lesson.PIN: N_("Press {button} when the ball is near bricks"),
}


def character_name(character: Character) -> str:
    return _(WORDS[character].name)


def character_sentence(character: Character) -> str:
    """Return how a character is played."""
    return _(WORDS[character].sentence)


def character_tip(character: Character) -> str:
    return _(WORDS[character].tip)
