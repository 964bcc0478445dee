"""Saved games: how menus describe one, how it is resumed, and the page that lists them all."""

import time
from collections.abc import Iterator

from arkanoid.game.state.levels.level import Pack
from arkanoid.language import _, ngettext
from arkanoid.packs.library import find_packs, shown_name
from arkanoid.packs.load import read_pack
from arkanoid.packs.places import path_of, place_of
from arkanoid.store.saves.folder import ListedSave
from arkanoid.store.saves.saved_game import SavedGame
from arkanoid.ui.multiplayer.choices import with_together
from arkanoid.ui.multiplayer.seats import seat_players
from arkanoid.ui.play.mode_row import row_of
from arkanoid.ui.play.screen import play_screen
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.gallery import Card, Gallery
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog
from arkanoid.ui.words.kinds import name_of


def title_of(saved: SavedGame) -> str:
    """Return the name of a saved game's pack, or else its run's code or day."""
    return shown_name(saved.pack, saved.label) if saved.pack else saved.label


def _mode_label(app: App, saved: SavedGame) -> str:
    return with_together(_(row_of(app, saved.mode).label), saved.paddle_count)


def details(app: App, saved: SavedGame) -> tuple[str, str]:
    """Return how a saved game stands, and what kind of game it is."""
    standing = ngettext("Round {round}, {score:,} point", "Round {round}, {score:,} points", saved.score)
    # Translators: such as "Campaign, Normal".
    kind = _("{mode}, {difficulty}").format(mode=_mode_label(app, saved), difficulty=name_of(saved.round.difficulty))
    return standing.format(round=saved.round.number, score=saved.score), kind


def summary(app: App, saved: SavedGame) -> str:
    """Return two lines that tell how a saved game stands and when it was saved."""
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.saved_at))
    standing, kind = details(app, saved)
    # Translators: such as "Round 3, 500 points. Campaign, Normal." {when} is a date and a time.
    return _("{standing}. {kind}.\nSaved {when}.").format(standing=standing, kind=kind, when=when)


def resume_latest(app: App, shown: ListedSave) -> None:
    """Resume a game as it is now. Another copy of the game may have played on while it was shown, or ended it."""
    if entry := _latest(app, shown):
        resume(app, entry)
    else:
        app.toasts.say(_("That game has already ended in another window."))
        app.go_home()


def _latest(app: App, shown: ListedSave) -> ListedSave | None:
    """Return a listed game as it is saved now. If it has been kept twice, the same file is preferred."""
    entries = [entry for entry in app.store.saved_games() if entry.saved.game == shown.saved.game]
    return min(entries, key=lambda entry: entry.slot.path != shown.slot.path, default=None)


def resume(app: App, entry: ListedSave) -> None:
    """Open a saved game, paused, and make its pack the chosen one.

    The game goes on with its own copy of the levels. New games get the pack as it is now.
    """
    if owner := _find_owner(app, entry.saved):
        app.pack = owner
        entry = _latest(app, entry) or entry  # The search may have shown that its pack has moved.
    match = entry.saved.load()

    def go_on() -> None:
        app.go_home(play_screen(app, match, saves=True, slot=entry.slot))
        app.interrupt()

    seat_players(app, match, go_on)


def _find_owner(app: App, saved: SavedGame) -> Pack | None:
    """Return the pack that a saved game belongs to, as it is now, if it has one and that can be found."""
    if not saved.pack:
        return None
    for pack in _packs_to_search(app, saved.pack):
        if any(entry.saved.game == saved.game for entry in app.store.saved_games(pack)):
            return pack
    return None


def _packs_to_search(app: App, saved_pack: Pack) -> Iterator[Pack]:
    """Yield the packs that might own a saved game, the likeliest first, reading each only when it is asked for."""
    if path := path_of(place_of(saved_pack)):
        reading = read_pack(path)
        if not reading.errors:
            yield reading.pack
    yield app.pack
    yield from (entry.pack for entry in find_packs(app.store.levels_folder) if not entry.error)


class SavedGames(Gallery):
    """This page lists every saved game, to continue or to delete."""

    def __init__(self, app: App) -> None:
        super().__init__(app, _("Saved games"))
        self._entries: list[ListedSave] = []

    @property
    def footnote(self) -> str:
        if not self._entries:
            return _("There is no saved game.")
        return summary(self.app, self._entries[self.index].saved)

    def on_show_view(self) -> None:
        self._entries = self.app.store.saved_games()
        self.cards = [self._card(entry.saved) for entry in self._entries]
        self.select(self.index)

    def choose(self, index: int) -> None:
        app = self.app
        entry = self._entries[index]
        items = [
            # Translators: a button that goes on with a saved game.
            Item(_("Continue"), lambda: resume_latest(app, entry)),
            Item(_("Delete"), lambda: self._ask_to_delete(entry)),
            Item(_("Back"), app.pop),
        ]
        app.push(Dialog(app, title_of(entry.saved), summary(app, entry.saved), items))

    def _ask_to_delete(self, entry: ListedSave) -> None:
        app = self.app

        def delete() -> None:
            app.store.delete_game(entry.slot)
            app.pop()

        # Translators: "it" is a saved game.
        items = [Item(_("Keep it"), app.pop), Item(_("Delete it"), delete)]
        app.swap(Dialog(app, _("Delete this game?"), summary(app, entry.saved), items))

    def _card(self, saved: SavedGame) -> Card:
        reached = _("Round {number}").format(number=saved.round.number)
        return Card(title_of(saved), _mode_label(self.app, saved), reached, saved.round.level)
