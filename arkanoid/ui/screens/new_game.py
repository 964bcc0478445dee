"""Starting a game, or one round of practice."""

import secrets

from arkanoid.game import modes
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes.match import Match
from arkanoid.language import _, ngettext
from arkanoid.store.saves import Slot
from arkanoid.ui.app import App
from arkanoid.ui.menu import Item
from arkanoid.ui.screens.base import Dialog, MenuPage
from arkanoid.ui.screens.gallery import Card, Gallery
from arkanoid.ui.screens.play import Play
from arkanoid.ui.screens.saved_games import summary
from arkanoid.ui.theme import clock_text
from arkanoid.ui.words import name_of


def new_match(app: App, mode: type[Match], first_round: int) -> Match:
    seed = secrets.randbits(32) if app.seed is None else app.seed
    return mode.start(app.pack, difficulty=DIFFICULTIES[app.settings.difficulty], first_round=first_round, seed=seed)


def begin(app: App, mode: type[Match] = modes.Campaign, first_round: int = 1) -> None:
    """A pack has a saved game for each mode, and a new one takes its place only if the player says so."""
    match = new_match(app, mode, first_round)

    def start(saves: bool, slot: Slot | None = None) -> None:
        app.go_home(Play(app, match, saves, slot))

    if old := next((entry for entry in app.store.saved_games(app.pack) if entry.saved.mode is mode), None):
        items = [
            Item(_("Keep it and go back"), app.pop),
            Item(_("Play without saving"), lambda: start(saves=False)),
            Item(_("Replace it"), lambda: start(saves=True, slot=old.slot.for_new_game())),
        ]
        app.push(
            Dialog(app, _("Saved game"), "\n".join((summary(old.saved), _("A new game would take its place."))), items)
        )
    else:
        start(saves=True)


class NewGame(MenuPage):
    def __init__(self, app: App) -> None:
        self._mode: type[Match] = modes.Campaign
        rounds = len(app.pack.levels)
        length = ngettext("{pack}: {count} round", "{pack}: {count} rounds", rounds)
        items = [
            Item(
                _("Start"),
                lambda: begin(app, self._mode),
                note=length.format(pack=app.pack.name, count=rounds),
            ),
            Item(
                _("Difficulty"),
                value=lambda: name_of(DIFFICULTIES[app.settings.difficulty]),
                adjust=self._change_difficulty,
                note=_("Sets the ball's speed and your lives. Each difficulty has its own high scores."),
            ),
            Item(
                _("Players"),
                value=lambda: str(self._mode.boards),
                adjust=self._change_players,
                note=_("Two players take turns, each on a board of their own."),
            ),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("New game"), items)

    def _change_difficulty(self, by: int) -> None:
        keys = list(DIFFICULTIES)
        self.app.change(difficulty=keys[(keys.index(self.app.settings.difficulty) + by) % len(keys)])

    def _change_players(self, by: int) -> None:
        self._mode = modes.Turns if self._mode is modes.Campaign else modes.Campaign


class Practice(Gallery):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Practice"))
        pack, store = app.pack, app.store
        self.places = len(pack.levels)
        for number, level in enumerate(pack.levels[: store.reached(pack)], 1):
            best = store.best_time(pack, app.settings.difficulty, number)
            record = _("Best {time}").format(time=clock_text(best)) if best else ""
            self.cards.append(Card(level.name, _("Round {number}").format(number=number), record, level))

    @property
    def footnote(self) -> str:
        return _("Play any round that you have reached. Practice sets no records and leaves your saved games alone.")

    def choose(self, index: int) -> None:
        self.app.push(Play(self.app, new_match(self.app, modes.Practice, index + 1), saves=False))
