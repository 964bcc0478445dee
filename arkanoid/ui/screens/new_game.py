"""Starting a game, or one round of practice."""

import secrets

from arkanoid.game import modes
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes.match import Match
from arkanoid.game.modes.tower import first_round_of, floor_reached, is_tower
from arkanoid.game.state.tally import Medal
from arkanoid.language import _, ngettext
from arkanoid.store.saves import Slot
from arkanoid.ui.app import App
from arkanoid.ui.menu import Item
from arkanoid.ui.screens.base import Dialog, MenuPage
from arkanoid.ui.screens.gallery import Card, Gallery
from arkanoid.ui.screens.interlude import Interlude
from arkanoid.ui.screens.play import Play
from arkanoid.ui.screens.saved_games import summary
from arkanoid.ui.theme import clock_text
from arkanoid.ui.view import story
from arkanoid.ui.words import FLOORS, name_of

OPENING = "opening"  # among the lessons, once it has been shown


def new_match(app: App, mode: type[Match], first_round: int, menders: int = 1, boards: int | None = None) -> Match:
    seed = secrets.randbits(32) if app.seed is None else app.seed
    difficulty = DIFFICULTIES[app.settings.difficulty]
    return mode.start(
        app.pack, difficulty=difficulty, first_round=first_round, seed=seed, menders=menders, boards=boards
    )


def begin(app: App, mode: type[Match] = modes.Campaign, first_round: int = 1, opening: bool = False) -> None:
    """A pack has a saved game for each mode, and a new one takes its place only if the player says so."""
    match = new_match(app, mode, first_round)

    def start(saves: bool, slot: Slot | None = None) -> None:
        app.go_home(Play(app, match, saves, slot))
        if opening and is_tower(app.pack) and OPENING not in app.store.lessons:
            app.store.record_lessons([OPENING])
            app.push(Interlude(app, story.draw_opening))

    if old := next((entry for entry in app.store.saved_games(app.pack) if entry.saved.is_like(match)), None):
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


def begin_floor(app: App, floor: int, mode: type[Match] = modes.Campaign) -> None:
    begin(app, mode if floor == 1 else modes.Climb, first_round_of(floor), opening=floor == 1)


def round_cards(app: App) -> list[Card]:
    """One for each round that has been reached."""
    pack, store, table, cards = app.pack, app.store, app.settings.difficulty, []
    for number, level in enumerate(pack.levels[: store.reached(pack)], 1):
        best = store.best_time(pack, table, number)
        record = _("Best {time}").format(time=clock_text(best)) if best else ""
        detail = _("Round {number}").format(number=number)
        quicker = store.best_time(pack, table, number, assisted=True)
        assisted_record = clock_text(quicker) if quicker and not (best and best <= quicker) else ""
        medals, assisted = store.medals(pack, table, number), store.medals(pack, table, number, assisted=True)
        cards.append(Card(level.name, detail, record, level, "", medals | assisted, assisted, assisted_record))
    return cards


def medals_won(app: App, cards: list[Card]) -> str:
    return _("Medals on {difficulty}: {won} of {all}.").format(
        difficulty=name_of(DIFFICULTIES[app.settings.difficulty]),
        won=sum(len(card.medals or ()) for card in cards),
        all=len(Medal) * len(app.pack.levels),
    )


class NewGame(MenuPage):
    def __init__(self, app: App) -> None:
        self._mode: type[Match] = modes.Campaign
        self._floor, self._floors = 1, floor_reached(app.store.reached(app.pack)) if is_tower(app.pack) else 1
        floor = Item(
            _("Floor"),
            value=lambda: _(FLOORS[self._floor]),
            adjust=self._change_floor,
            note=_("One player may start on any floor that has been reached."),
        )
        rounds = len(app.pack.levels)
        length = ngettext("{pack}: {count} round", "{pack}: {count} rounds", rounds)
        items = [
            Item(
                _("Start"),
                lambda: begin_floor(app, self._floor, self._mode),
                note=length.format(pack=app.pack.name, count=rounds),
            ),
            Item(
                _("Difficulty"),
                value=lambda: name_of(DIFFICULTIES[app.settings.difficulty]),
                adjust=self._change_difficulty,
                note=_("Sets the pearl's speed and your lives. Each difficulty has its own high scores."),
            ),
            Item(
                _("Players"),
                value=lambda: str(self._mode.boards[0]),
                adjust=self._change_players,
                note=_("Two players take turns, each on a board of their own."),
            ),
            *[floor] * (self._floors > 1),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("New game"), items)

    def _change_difficulty(self, by: int) -> None:
        keys = list(DIFFICULTIES)
        self.app.change(difficulty=keys[(keys.index(self.app.settings.difficulty) + by) % len(keys)])

    def _change_players(self, by: int) -> None:
        self._mode, self._floor = modes.Turns if self._mode is modes.Campaign else modes.Campaign, 1

    def _change_floor(self, by: int) -> None:
        self._mode, self._floor = modes.Campaign, (self._floor - 1 + by) % self._floors + 1


class Practice(Gallery):
    """Any round that has been reached, on its own, for its medals and best time."""

    def __init__(self, app: App) -> None:
        super().__init__(app, _("Practice"))
        self.places = len(app.pack.levels)

    def on_show_view(self) -> None:
        self.cards = round_cards(self.app)

    @property
    def footnote(self) -> str:
        offer = _("Play any round that you have reached, for its medals and best time. Saved games are left alone.")
        return "\n".join((medals_won(self.app, self.cards), offer))

    def choose(self, index: int) -> None:
        self.app.push(Play(self.app, new_match(self.app, modes.Solo, index + 1), saves=False))
