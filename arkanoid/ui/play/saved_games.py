# mypy: disable-error-code="arg-type,union-attr"
"""Saved games: taking the place of one, resuming one, and the page of them all."""

import time
from collections.abc import Callable, Iterator

from arkanoid.game.modes import Run
from arkanoid.game.modes.match import Match
from arkanoid.game.state.levels.level import Pack
from arkanoid.language import _, ngettext
from arkanoid.packs.library import find_packs, shown_name
from arkanoid.packs.load import read_pack
from arkanoid.packs.places import path_of, place_of
from arkanoid.store.saves.folder import ListedSave, SaveSlot
from arkanoid.store.saves.saved_game import SavedGame
from arkanoid.ui.board.player_styles import way_to_play
from arkanoid.ui.multiplayer.joining import seat_players
from arkanoid.ui.play.screen import Play
from arkanoid.ui.runs.play import RunPlay, usual_name
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.gallery import Card, Gallery
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog
from arkanoid.ui.words.kinds import MODES, name_of


def _way(saved: SavedGame) -> str:
    return way_to_play(_(MODES[saved.mode]), saved.paddle_count)


def title_of(saved: SavedGame) -> str:
    return saved.label if issubclass(saved.mode, Run) else shown_name(saved.pack, saved.label)


def details(saved: SavedGame) -> tuple[str, str]:
    standing = ngettext("Round {round}, {score:,} point", "Round {round}, {score:,} points", saved.score)
    kind = _("{mode}, {difficulty}").format(mode=_way(saved), difficulty=name_of(saved.round.difficulty))
    return standing.format(round=saved.round.number, score=saved.score), kind


def summary(saved: SavedGame) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.saved_at))
    standing, kind = details(saved)
    return _("{standing}. {kind}.\nSaved {when}.").format(standing=standing, kind=kind, when=when)


def launch(app: App, match: Match, then: Callable[[], object] = lambda: None) -> None:
    """Each way to play a pack has one saved game, and a new one takes its place only if the player says so."""

    def start(saves: bool, old: ListedSave | None = None) -> None:
        def play() -> None:
            if old and isinstance(run := old.saved.load(), Run):
                app.store.runs.file(run, old.saved.game, usual_name(app, run))
            app.go_home(_screen_for(app, match, saves, old.slot.for_new_game() if old else None))
            then()

        seat_players(app, match, play)

    if old := next((entry for entry in app.store.saved_games(match.pack) if entry.saved.is_same_mode(match)), None):
        items = [
            Item(_("Keep it and go back"), app.pop),
            Item(_("Continue it"), lambda: resume_latest(app, old)),
            Item(_("Play without saving"), lambda: start(saves=False)),
            Item(_("Replace it"), lambda: start(saves=True, old=old)),
        ]
        fate = _("A new game would take its place.")
        if isinstance(match, Run):
            fate = _("A new run would end it, and its score would count.")
        text = "\n".join((title_of(old.saved), summary(old.saved), fate))
        app.push(Dialog(app, _("Saved game"), text, items))
    else:
        start(saves=True)


def _screen_for(app: App, match: Match, saves: bool, slot: SaveSlot | None) -> Play:
    return RunPlay(app, match, saves, slot) if isinstance(match, Run) else Play(app, match, saves, slot)


def resume_latest(app: App, shown: ListedSave) -> None:
    """Resume a game as it is now. Another copy of the game may have played on while it was shown, or ended it."""
    if entry := _latest(app, shown):
        resume(app, entry)
    else:
        app.toasts.say(_("That game has been ended in another copy of the game."))
        app.go_home()


def _latest(app: App, shown: ListedSave) -> ListedSave | None:
    entries = [entry for entry in app.store.saved_games() if entry.saved.game == shown.saved.game]
    entries.sort(key=lambda entry: entry.slot.path != shown.slot.path)  # a game can be kept twice
    return entries[0] if entries else None


def resume(app: App, entry: ListedSave) -> None:
    """The game goes on with its own copy of the levels, which New game and Practice must never play."""
    if entry.saved.pack and (owner := _find_owner(app, entry.saved)):
        app.pack = owner
        entry = _latest(app, entry) or entry  # the search may have shown that its pack has moved
    match = entry.saved.load()

    def go_on() -> None:
        app.go_home(_screen_for(app, match, True, entry.slot))
        app.interrupt()

    seat_players(app, match, go_on)


def _find_owner(app: App, saved: SavedGame) -> Pack | None:
    """Return the pack that a saved game belongs to, as it is now."""

    def candidates() -> Iterator[Pack]:
        if path := path_of(place_of(saved.pack)):
            reading = read_pack(path)
            if not reading.errors:
                yield reading.pack
        yield app.pack
        yield from (entry.pack for entry in find_packs(app.store.levels_folder) if not entry.error)

    for pack in candidates():
        if any(entry.saved.game == saved.game for entry in app.store.saved_games(pack)):
            return pack
    return None


class SavedGames(Gallery):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Saved games"))
        self._entries: list[ListedSave] = []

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
            Item(_("Continue"), lambda: resume_latest(app, entry)),
            Item(_("Delete"), lambda: self._ask_to_delete(entry)),
            Item(_("Back"), app.pop),
        ]
        app.push(Dialog(app, title_of(entry.saved), summary(entry.saved), items))

    def _ask_to_delete(self, entry: ListedSave) -> None:
        def delete() -> None:
            self.app.store.delete_game(entry.slot)
            self.app.pop()

        items = [Item(_("Keep it"), self.app.pop), Item(_("Delete it"), delete)]
        self.app.swap(Dialog(self.app, _("Delete this game?"), summary(entry.saved), items))


def _card(saved: SavedGame) -> Card:
    return Card(title_of(saved), _way(saved), _("Round {number}").format(number=saved.round.number), saved.round.level)
