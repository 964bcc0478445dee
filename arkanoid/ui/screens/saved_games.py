"""Every saved game, to continue or to delete."""

import time

from arkanoid.game.state.level import Pack
from arkanoid.language import _, ngettext
from arkanoid.packs.library import find_packs
from arkanoid.store.identity import Identity
from arkanoid.store.saved_game import SavedGame
from arkanoid.store.saves import Listed
from arkanoid.ui.app import App
from arkanoid.ui.menu import Item
from arkanoid.ui.screens.base import Dialog
from arkanoid.ui.screens.gallery import Card, Gallery
from arkanoid.ui.screens.joining import seat_players
from arkanoid.ui.screens.play import Play
from arkanoid.ui.words import MODES, name_of


def _way(saved: SavedGame) -> str:
    # Translators: a way to play, such as Campaign, when two play it on one board.
    return _(MODES[saved.mode]) if saved.menders == 1 else _("{mode} together").format(mode=_(MODES[saved.mode]))


def details(saved: SavedGame) -> tuple[str, str]:
    standing = ngettext("Round {round}, {score:,} point", "Round {round}, {score:,} points", saved.score)
    kind = _("{mode}, {difficulty}").format(mode=_way(saved), difficulty=name_of(saved.round.difficulty))
    return standing.format(round=saved.round.number, score=saved.score), kind


def summary(saved: SavedGame) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.saved_at))
    standing, kind = details(saved)
    return _("{standing}. {kind}.\nSaved {when}.").format(standing=standing, kind=kind, when=when)


def resume(app: App, entry: Listed) -> None:
    """The game goes on with its own copy of the levels, which New game and Practice must never play."""
    app.pack = _as_it_is_now(app, entry.saved.pack) or app.pack
    match = entry.saved.load()

    def go_on() -> None:
        app.go_home(Play(app, match, saves=True, slot=entry.slot))
        app.interrupt()

    seat_players(app, match, go_on)


def _as_it_is_now(app: App, copy: Pack) -> Pack | None:
    identity = Identity.of(copy)
    if identity.among([app.pack], Identity.of):
        return app.pack
    elsewhere = None
    for pack in (entry.pack for entry in find_packs(app.store.levels_folder) if not entry.error):
        if identity.among([pack], Identity.of):
            if pack.key == copy.key:
                return pack
            elsewhere = elsewhere or pack
    return elsewhere


class SavedGames(Gallery):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Saved games"))
        self._entries: list[Listed] = []

    @property
    def footnote(self) -> str:
        return summary(self._entries[self.index].saved) if self._entries else _("There is no saved game.")

    def on_show_view(self) -> None:
        self._entries = self.app.store.saved_games()
        self.cards = [_card(entry.saved) for entry in self._entries]
        self.select(self.index)

    def choose(self, index: int) -> None:
        app, entry = self.app, self._entries[index]
        items = [
            Item(_("Continue"), lambda: self._continue(entry)),
            Item(_("Delete"), lambda: self._ask_to_delete(entry)),
            Item(_("Back"), app.pop),
        ]
        app.push(Dialog(app, entry.saved.pack.name, summary(entry.saved), items))

    def _continue(self, shown: Listed) -> None:
        """Another copy of the game may have played on while this page was open."""
        now = (entry for entry in self.app.store.saved_games() if entry.slot.path == shown.slot.path)
        resume(self.app, next((entry for entry in now if entry.saved.game == shown.saved.game), shown))

    def _ask_to_delete(self, entry: Listed) -> None:
        def delete() -> None:
            self.app.store.delete_game(entry.slot)
            self.app.pop()

        items = [Item(_("Keep it"), self.app.pop), Item(_("Delete it"), delete)]
        self.app.swap(Dialog(self.app, _("Delete this game?"), summary(entry.saved), items))


def _card(saved: SavedGame) -> Card:
    return Card(saved.pack.name, _way(saved), _("Round {number}").format(number=saved.round.number), saved.round.level)
