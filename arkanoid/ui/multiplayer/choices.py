"""The choices of who plays, as the menus offer them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arkanoid.game.modes import Campaign, Turns
from arkanoid.game.modes.match import MOST_PADDLES, Match
from arkanoid.language import N_, _
from arkanoid.ui.multiplayer.names import Names
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item


class PlayerChoice(NamedTuple):
    """This is one value of a menu's Players item."""

    name: str
    note: str
    paddle_count: int = 1
    player_count: int = 1  # who take turns

    @property
    def takes_turns(self) -> bool:
        return self.player_count > 1

    @property
    def person_count(self) -> int:
        return self.paddle_count * self.player_count


_ABOUT_TURNS = N_("Each player has their own game. Your turn ends when you clear a round or lose a life.")
PLAYER_CHOICES = (
    # Translators: the number of players.
    PlayerChoice(N_("One"), N_("Two can play together on one screen, and up to four can take turns.")),
    PlayerChoice(
        N_("Two together"), N_("Two paddles on one screen. You share your lives and your score."), paddle_count=2
    ),
    # Translators: two players, who play one after the other.
    PlayerChoice(N_("Two in turns"), _ABOUT_TURNS, player_count=2),
    PlayerChoice(N_("Three in turns"), _ABOUT_TURNS, player_count=3),
    PlayerChoice(N_("Four in turns"), _ABOUT_TURNS, player_count=4),
)
ALONE_OR_TOGETHER = tuple(choice for choice in PLAYER_CHOICES if not choice.takes_turns)


def next_choice(choices: Sequence[PlayerChoice], current: PlayerChoice, by: int) -> PlayerChoice:
    """Return the choice that is `by` places on from the current one, going round at the ends."""
    return choices[(choices.index(current) + by) % len(choices)]


def campaign_mode(choice: PlayerChoice) -> type[Match]:
    """Return the mode in which these players play a whole pack."""
    return Turns if choice.takes_turns else Campaign


def extra_items(app: App, choice: PlayerChoice, choose_round: Callable[[], object]) -> list[Item]:
    """Return what New game adds for several people: their names and, for a pair, a single round."""
    items = []
    if choice.person_count > 1:
        items.append(
            # Translators: the players' names.
            Item(_("Names"), lambda: app.push(Names(app, choice.person_count)), note=_("Enter the players' names."))
        )
    if choice.paddle_count > 1:
        note = _("Play a round again together, to win medals or beat your time.")
        # Translators: a button for playing only one round.
        items.append(Item(_("A single round"), choose_round, note=note))
    return items


def with_together(name: str, paddle_count: int) -> str:
    """Return the name of a pack or a mode, followed by "Together" if it is played by a pair."""
    if paddle_count == 1:
        return name
    # Translators: {name} is a pack or a way to play, such as Campaign, which two are playing on one screen.
    return _("{name} · Together").format(name=name)


def paddle_counts_to_list(wanted: int, has_scores: Callable[[int], bool]) -> list[int]:
    """Return the numbers of paddles whose high scores to show. A pair's appear once they exist, or are `wanted`."""
    return [count for count in range(1, MOST_PADDLES + 1) if count in (1, wanted) or has_scores(count)]
