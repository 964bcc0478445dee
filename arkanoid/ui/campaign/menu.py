"""The choices before a game: its difficulty, who plays, and where it starts."""

from typing import NamedTuple

from arkanoid.game import modes
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes.tower import floor_reached, is_tower
from arkanoid.language import N_, _, ngettext
from arkanoid.packs.library import shown_name
from arkanoid.ui.campaign.starting import Practice, begin, begin_floor
from arkanoid.ui.campaign.tower_map import TowerMap
from arkanoid.ui.multiplayer.names import Names
from arkanoid.ui.play.saved_games import SavedGames
from arkanoid.ui.scores.screen import HighScores
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import ROW_HEIGHT, MenuPage, opens
from arkanoid.ui.words.kinds import FLOORS, name_of


class Company(NamedTuple):
    name: str
    note: str
    paddle_count: int = 1
    player_count: int = 1


_IN_TURNS = N_("Each has a board of their own. The turn passes at every round and every lost life.")
COMPANIES = (
    # Translators: the number of players.
    Company(N_("One"), N_("Two can play together on one board, and up to four can take turns.")),
    Company(
        N_("Two together"), N_("Two menders on one board, with shared lives and records of their own."), paddle_count=2
    ),
    Company(N_("Two in turns"), _IN_TURNS, player_count=2),
    Company(N_("Three in turns"), _IN_TURNS, player_count=3),
    Company(N_("Four in turns"), _IN_TURNS, player_count=4),
)


def difficulty_item(app: App) -> Item:
    def change(by: int) -> None:
        keys = list(DIFFICULTIES)
        app.change(difficulty=keys[(keys.index(app.settings.difficulty) + by) % len(keys)])

    return Item(
        _("Difficulty"),
        value=lambda: name_of(DIFFICULTIES[app.settings.difficulty]),
        adjust=change,
        note=_("Sets the pearl's speed and your lives. Each difficulty has its own high scores."),
    )


class NewGame(MenuPage):
    def __init__(self, app: App) -> None:
        self._company = COMPANIES[0]
        self._floor, self._floors = 1, floor_reached(app.store.reached(app.pack)) if is_tower(app.pack) else 1
        super().__init__(app, _("New game"), self._items(app))

    def _items(self, app: App) -> list[Item]:
        company, rounds = self._company, len(app.pack.levels)
        people = company.paddle_count * company.player_count
        length = ngettext("{pack}: {count} round", "{pack}: {count} rounds", rounds)
        floor = Item(
            # Translators: a storey of the tower.
            _("Floor"),
            value=lambda: _(FLOORS[self._floor]),
            adjust=self._change_floor,
            note=_("Start on any floor that has been reached."),
        )
        saves = Item(_("Saved games"), opens(app, SavedGames), note=_("Continue or delete any saved game or run."))
        names = Item(_("Names"), lambda: app.push(Names(app, people)), note=_("Say who is playing."))
        one_round = Item(
            _("A single round"),
            lambda: app.push((TowerMap if is_tower(app.pack) else Practice)(app, company.paddle_count)),
            note=_("Play any round that has been reached, for a pair's medals and best time."),
        )
        return [
            # Translators: a verb.
            Item(_("Start"), self._start, note=length.format(pack=shown_name(app.pack), count=rounds)),
            difficulty_item(app),
            Item(_("Players"), value=lambda: _(company.name), adjust=self._change_company, note=_(company.note)),
            *[floor] * (self._floors > 1 and company.player_count == 1),
            *[names] * (people > 1),
            *[one_round] * (company.paddle_count > 1),
            *[saves] * app.store.has_save,
            Item(_("High scores"), lambda: app.push(HighScores(app, paddle_count=company.paddle_count))),
            Item(_("Back"), self.back),
        ]

    def _start(self) -> None:
        if self._company.player_count > 1:
            begin(self.app, modes.Turns, opening=True, player_count=self._company.player_count)
        else:
            begin_floor(self.app, self._floor, self._company.paddle_count)

    def _change_company(self, by: int) -> None:
        """The page grows downwards, so that the row stays under the pointer."""
        assert self.menu
        self._company = COMPANIES[(COMPANIES.index(self._company) + by) % len(COMPANIES)]
        items = self._items(self.app)
        self.box = self.box._replace(height=self.box.height + ROW_HEIGHT * (len(items) - len(self.menu.items)))
        self.menu.items = items

    def _change_floor(self, by: int) -> None:
        self._floor = (self._floor - 1 + by) % self._floors + 1
