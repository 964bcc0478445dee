"""The New game page, which holds the choices before a game: its difficulty, who plays, and where it starts."""

from functools import partial

from arkanoid.game.modes import Climb
from arkanoid.game.modes.campaign import floor_reached, is_tower
from arkanoid.game.modes.match import Match
from arkanoid.language import _, ngettext
from arkanoid.packs.library import shown_name
from arkanoid.ui.campaign.starting import begin, begin_floor
from arkanoid.ui.campaign.tower_map import round_chooser
from arkanoid.ui.multiplayer.choices import PLAYER_CHOICES, campaign_mode, extra_items, next_choice
from arkanoid.ui.play.mode_row import NewGameEntry, mode_rows
from arkanoid.ui.play.saved_games import SavedGames
from arkanoid.ui.play.starting import difficulty_item
from arkanoid.ui.scores.screen import HighScores
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import ROW_HEIGHT, MenuPage, opens
from arkanoid.ui.words.kinds import FLOORS


class NewGame(MenuPage):
    """This page starts a campaign on the chosen pack, or any other mode whose row asks for an item here."""

    def __init__(self, app: App) -> None:
        self._players = PLAYER_CHOICES[0]
        self._floor = 1
        self._floors_reached = floor_reached(app.store.reached(app.pack)) if is_tower(app.pack) else 1
        super().__init__(app, _("New game"), self._items(app))

    def _items(self, app: App) -> list[Item]:
        players = self._players
        round_count = len(app.pack.levels)
        # Translators: {pack} is the name of a set of levels.
        about_pack = ngettext("{pack}: {count} round", "{pack}: {count} rounds", round_count)
        items = [
            # Translators: a verb.
            Item(_("Start"), self._start, note=about_pack.format(pack=shown_name(app.pack), count=round_count)),
            difficulty_item(app),
            # Translators: a row that chooses how many people play.
            Item(_("Players"), value=lambda: _(players.name), adjust=self._change_players, note=_(players.note)),
        ]
        if self._offers_floors:
            items.append(self._floor_item())
        items += extra_items(app, players, choose_round=lambda: app.push(round_chooser(app, players.paddle_count)))
        items += self._mode_items(app)
        if app.store.has_save:
            note = _("Continue or delete any saved game or run.")
            items.append(Item(_("Saved games"), opens(app, SavedGames), note=note))
        items.append(Item(_("High scores"), lambda: app.push(HighScores(app, paddle_count=players.paddle_count))))
        # Translators: a button that returns to the screen before.
        items.append(Item(_("Back"), self.back))
        return items

    @property
    def _offers_floors(self) -> bool:
        """Return whether a later floor has been reached, and the chosen players may start from one."""
        return self._floors_reached > 1 and self._players.player_count in Climb.player_counts

    def _floor_item(self) -> Item:
        return Item(
            # Translators: a storey of the tower.
            _("Floor"),
            value=lambda: _(FLOORS[self._floor]),
            adjust=self._change_floor,
            note=_("Start on any floor that you have reached."),
        )

    def _mode_items(self, app: App) -> list[Item]:
        """Return an item for each mode that asks for one here, if the chosen players can play it."""
        return [
            Item(_(row.label), partial(self._begin, row.mode), note=_(row.menu.note))
            for row in mode_rows(app)
            if isinstance(row.menu, NewGameEntry) and self._players.player_count in row.mode.player_counts
        ]

    def _start(self) -> None:
        if self._offers_floors:
            begin_floor(self.app, self._floor, self._players.paddle_count)
        else:
            self._begin(campaign_mode(self._players), opening=True)

    def _begin(self, mode: type[Match], opening: bool = False) -> None:
        players = self._players
        begin(self.app, mode, opening=opening, paddle_count=players.paddle_count, player_count=players.player_count)

    def _change_players(self, by: int) -> None:
        """Choose who plays, and list the items for them. The page grows downwards, so the row stays in its place."""
        assert self.menu
        self._players = next_choice(PLAYER_CHOICES, self._players, by)
        items = self._items(self.app)
        self.box = self.box._replace(height=self.box.height + ROW_HEIGHT * (len(items) - len(self.menu.items)))
        self.menu.items = items

    def _change_floor(self, by: int) -> None:
        self._floor = (self._floor - 1 + by) % self._floors_reached + 1
