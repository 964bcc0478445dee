"""The names of people who play together or in turns, which are remembered from game to game."""

from functools import partial

from arkanoid.game.modes.match import MOST_PADDLES, Match
from arkanoid.language import _
from arkanoid.store.settings.values import PEOPLE, storable
from arkanoid.ui.board.player_styles import draw_badge, numbered
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage
from arkanoid.ui.shell.text_entry import TextEntry

NAME_LENGTH = 12
TEAM_NAME_LENGTH = 2 * NAME_LENGTH + 3


def remembered(app: App, people: int) -> list[str]:
    return [" ".join(getattr(app.settings, setting).split())[:NAME_LENGTH] for setting in PEOPLE[:people]]


def rename(app: App, person: int, match: Match | None, name: str) -> None:
    """A name that is left as it was offered changes nothing, so an old saved game cannot undo a newer name."""
    if (name := storable(name)) == _name_now(app, person, match):
        return
    app.change(**{PEOPLE[person]: name})
    if person < MOST_PADDLES:
        app.change(team_name="")  # it is another team now
    if match:
        match.rename(person, name)


def ask_name(app: App, person: int, match: Match | None = None) -> None:
    name, keep = _name_now(app, person, match), partial(rename, app, person, match)
    app.push(TextEntry(app, numbered(person), _("Enter your name."), name, NAME_LENGTH, keep))


def _name_now(app: App, person: int, match: Match | None) -> str:
    return match.name_of(person) if match else remembered(app, person + 1)[person]


def team_name(app: App, match: Match) -> str:
    """What this pair last called itself, or else both its names."""
    if app.settings.team_name and match.names == remembered(app, match.person_count):
        return app.settings.team_name
    return " & ".join(filter(None, match.names))


class Names(MenuPage):
    def __init__(self, app: App, people: int) -> None:
        self._people = people
        items = [
            Item(
                numbered(person),
                partial(ask_name, app, person),
                value=partial(self._shown, person),
                note=_("Names are shown in play and in the high scores, and are kept for the next game."),
            )
            for person in range(people)
        ]
        super().__init__(app, _("Names"), [*items, Item(_("Back"), self.back)])

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        assert self.menu
        for person in range(self._people):
            row = self.menu.row(person)
            canvas.still(Box.around(row.centre_x, row.centre_y, 32, 32), _paint_badge, person)

    def _shown(self, person: int) -> str:
        return remembered(self.app, self._people)[person] or "\N{EN DASH}"


def _paint_badge(canvas: Canvas, box: Box, person: int) -> None:
    draw_badge(canvas, person, box.centre_x, box.centre_y, box.width)
