"""Starting a game, or one round of practice."""

import secrets

from arkanoid.game import modes
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes.match import Match
from arkanoid.game.state.tally import Medal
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
    """Any round that has been reached, on its own, for its medals and best time."""

    def __init__(self, app: App) -> None:
        super().__init__(app, _("Practice"))
        self.places = len(app.pack.levels)

    def on_show_view(self) -> None:
        pack, store, table = self.app.pack, self.app.store, self.app.settings.difficulty
        self.cards = []
        for number, level in enumerate(pack.levels[: store.reached(pack)], 1):
            best = store.best_time(pack, table, number)
            record = _("Best {time}").format(time=clock_text(best)) if best else ""
            detail = _("Round {number}").format(number=number)
            self.cards.append(Card(level.name, detail, record, level, medals=store.medals(pack, table, number)))

    @property
    def footnote(self) -> str:
        standing = _("Medals on {difficulty}: {won} of {all}.").format(
            difficulty=name_of(DIFFICULTIES[self.app.settings.difficulty]),
            won=sum(len(card.medals or ()) for card in self.cards),
            all=len(Medal) * len(self.app.pack.levels),
        )
        offer = _("Play any round that you have reached, for its medals and best time. Saved games are left alone.")
        return "\n".join((standing, offer))

    def choose(self, index: int) -> None:
        self.app.push(Play(self.app, new_match(self.app, modes.Solo, index + 1), saves=False))
