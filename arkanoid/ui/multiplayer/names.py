"""The names of those who play, which are remembered from game to game, and the names that scores are filed under."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from arkanoid.game.modes.match import MOST_PADDLES, Match
from arkanoid.language import _, ngettext
from arkanoid.store.settings.values import PEOPLE, storable
from arkanoid.ui.board.player_styles import draw_badge
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage
from arkanoid.ui.shell.text_entry import TextEntry
from arkanoid.ui.words import default_names

NAME_LENGTH = 12
TEAM_NAME_LENGTH = 2 * NAME_LENGTH + len(" & ")


def numbered_name(person: int) -> str:
    return _("Player {number}").format(number=person + 1)


def display_name(match: Match, person: int) -> str:
    """Return a person's name, or "Player" and their number if they have given none."""
    return match.name_of(person) or numbered_name(person)


def give_remembered_names(app: App, match: Match) -> None:
    """Give the people in a new match the names that they had last time. One person alone needs none."""
    match.names = _remembered_names(app, match.person_count) if match.is_multiplayer else []


def _remembered_names(app: App, person_count: int) -> list[str]:
    """Return the names from the settings, tidied and cut to length, as that file may have been edited by hand."""
    names = [getattr(app.settings, setting) for setting in PEOPLE[:person_count]]
    return [" ".join(name.split())[:NAME_LENGTH] for name in names]


def ask_name(app: App, person: int, match: Match | None = None) -> None:
    """Ask a person for their name, for the settings and for the match in play if there is one."""
    offered = _current_name(app, person, match)
    keep = partial(_rename, app, person, match)
    app.push(TextEntry(app, numbered_name(person), _("Enter your name."), offered, NAME_LENGTH, keep))


def _current_name(app: App, person: int, match: Match | None) -> str:
    return match.name_of(person) if match else _remembered_names(app, person + 1)[person]


def _rename(app: App, person: int, match: Match | None, name: str) -> None:
    """Store a person's new name. One that is unchanged stores nothing, so an old save cannot undo a newer name."""
    name = storable(name)
    if name == _current_name(app, person, match):
        return
    app.change(**{PEOPLE[person]: name})
    if person < MOST_PADDLES:
        app.change(team_name="")  # It is another team now.
    if match:
        match.rename(person, name)


def with_name(match: Match, result: str) -> str:
    """Return a sentence about a score. When players take turns, it begins with whose score it is."""
    if not match.takes_turns:
        return result
    # Translators: {name} is a player, and {result} tells their score.
    return _("{name}: {result}").format(name=display_name(match, match.turn), result=result)


def banner_with_name(match: Match, subtitle: str) -> str:
    """Return the subtitle of a round's banner. When players take turns, it begins with whose turn it is."""
    if not match.takes_turns:
        return subtitle
    return f"{display_name(match, match.turn)} \N{MIDDLE DOT} {subtitle}"


class NameQuestion(NamedTuple):
    """This is how to ask for the name that a high score is filed under."""

    prompt: str
    offered: str
    longest: int
    remember: Callable[[str], None]  # It keeps the answer for the next time.


def score_name_question(app: App, match: Match) -> NameQuestion:
    """Return the question for a high score: a pair names its team, and anyone else names themselves."""
    score = match.player.score
    if match.is_pair:
        prompt = ngettext(
            "{score:,} point. Enter a team name.",
            "{score:,} points. Enter a team name.",
            score,
        ).format(score=score)
        return NameQuestion(prompt, _team_name(app, match), TEAM_NAME_LENGTH, lambda name: app.change(team_name=name))
    prompt = ngettext("{score:,} point. Enter your name.", "{score:,} points. Enter your name.", score)
    prompt = with_name(match, prompt.format(score=score))
    if match.takes_turns:
        return NameQuestion(prompt, "", NAME_LENGTH, partial(_rename_if_given, app, match))
    return NameQuestion(prompt, app.settings.player_name, NAME_LENGTH, lambda name: app.change(player_name=name))


def _rename_if_given(app: App, match: Match, name: str) -> None:
    if name:
        _rename(app, match.turn, match, name)


def _team_name(app: App, match: Match) -> str:
    """Return what this pair last called itself, or else both its names."""
    if app.settings.team_name and match.names == _remembered_names(app, match.person_count):
        return app.settings.team_name
    return " & ".join(name for name in match.names if name)


def known_score_name(match: Match) -> str:
    """Return the name to file a score under without asking. Only a player who takes turns can have given one."""
    return match.name_of(match.turn) if match.takes_turns else ""


def usual_score_name(app: App, match: Match) -> str:
    """Return the name to file a score under until the player gives another."""
    return score_name_question(app, match).offered or stand_in_name(match)


def stand_in_name(match: Match) -> str:
    """Return the name for a score whose player gave none. It is stored in English, and translated when shown."""
    if match.is_pair:
        return default_names.PAIR
    if match.takes_turns:
        return default_names.NUMBERED.format(number=match.turn + 1)
    return default_names.ALONE


class Names(MenuPage):
    """This page lets each person give their name before a game."""

    def __init__(self, app: App, person_count: int) -> None:
        self._person_count = person_count
        items = [
            Item(
                numbered_name(person),
                partial(ask_name, app, person),
                value=partial(self._name_or_dash, person),
                note=_("Names are shown in the game and in the high scores. The game remembers them."),
            )
            for person in range(person_count)
        ]
        super().__init__(app, _("Names"), [*items, Item(_("Back"), self.back)])

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        assert self.menu
        for person in range(self._person_count):
            row = self.menu.row(person)
            canvas.still(Box.around(row.centre_x, row.centre_y, 32, 32), _paint_badge, person)

    def _name_or_dash(self, person: int) -> str:
        return _current_name(self.app, person, None) or "\N{EN DASH}"


def _paint_badge(canvas: Canvas, box: Box, person: int) -> None:
    draw_badge(canvas, person, box.centre_x, box.centre_y, box.width)
