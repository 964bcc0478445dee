"""Starting a game, or one round of practice."""

import secrets

from arkanoid.game import modes
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes.match import Match
from arkanoid.game.modes.records import TableKey
from arkanoid.game.modes.tower import first_round_of, is_tower
from arkanoid.game.state.tally import Medal
from arkanoid.language import _
from arkanoid.packs.library import shown_name
from arkanoid.ui.board.player_styles import way_to_play
from arkanoid.ui.campaign import story
from arkanoid.ui.gfx.theme import clock_text
from arkanoid.ui.multiplayer.joining import seat_players
from arkanoid.ui.multiplayer.names import remembered
from arkanoid.ui.play.interlude import Interlude
from arkanoid.ui.play.saved_games import launch
from arkanoid.ui.play.screen import Play
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.gallery import Card, Gallery
from arkanoid.ui.words.kinds import name_of

OPENING = "opening"  # among the lessons, once it has been shown


def new_match(
    app: App, mode: type[Match], first_round: int, paddle_count: int = 1, player_count: int | None = None
) -> Match:
    seed = secrets.randbits(32) if app.seed is None else app.seed
    difficulty = DIFFICULTIES[app.settings.difficulty]
    match = mode.start(
        app.pack,
        difficulty=difficulty,
        first_round=first_round,
        seed=seed,
        paddle_count=paddle_count,
        player_count=player_count,
    )
    match.names = remembered(app, match.person_count) if match.person_count > 1 else []
    return match


def begin(
    app: App,
    mode: type[Match] = modes.Campaign,
    first_round: int = 1,
    opening: bool = False,
    paddle_count: int = 1,
    player_count: int | None = None,
) -> None:
    def tell_story() -> None:
        if opening and is_tower(app.pack) and OPENING not in app.store.lessons:
            app.store.record_lessons([OPENING])
            app.push(Interlude(app, story.draw_opening))

    launch(app, new_match(app, mode, first_round, paddle_count, player_count), tell_story)


def begin_floor(app: App, floor: int, paddle_count: int = 1) -> None:
    begin(app, modes.Campaign if floor == 1 else modes.Climb, first_round_of(floor), floor == 1, paddle_count)


def begin_round(app: App, number: int, paddle_count: int = 1) -> None:
    match = new_match(app, modes.Solo, number, paddle_count)
    seat_players(app, match, lambda: app.push(Play(app, match, saves=False)))


def round_cards(app: App, paddle_count: int = 1) -> list[Card]:
    """One for each round that has been reached."""
    pack, store, table, cards = app.pack, app.store, TableKey(app.settings.difficulty, paddle_count), []
    for number, level in enumerate(pack.levels[: store.reached(pack)], 1):
        best = store.best_time(pack, table, number)
        record = _("Best {time}").format(time=clock_text(best)) if best else ""
        detail = _("Round {number}").format(number=number)
        quicker = store.best_time(pack, table, number, assisted=True)
        assisted_record = clock_text(quicker) if quicker and not (best and best <= quicker) else ""
        medals, assisted = store.medals(pack, table, number), store.medals(pack, table, number, assisted=True)
        cards.append(
            Card(shown_name(pack, level.name), detail, record, level, "", medals | assisted, assisted, assisted_record)
        )
    return cards


def medals_won(app: App, cards: list[Card]) -> str:
    return _("Medals on {difficulty}: {won} of {all}.").format(
        difficulty=name_of(DIFFICULTIES[app.settings.difficulty]),
        won=sum(len(card.medals or ()) for card in cards),
        all=len(Medal) * len(app.pack.levels),
    )


class Practice(Gallery):
    """Any round that has been reached, on its own, for its medals and best time."""

    def __init__(self, app: App, paddle_count: int = 1) -> None:
        super().__init__(app, way_to_play(_("Practice"), paddle_count))
        self._menders = paddle_count
        self.places = len(app.pack.levels)

    def on_show_view(self) -> None:
        self.cards = round_cards(self.app, self._menders)

    @property
    def footnote(self) -> str:
        offer = _("Play any round that you have reached, for its medals and best time. Saved games are left alone.")
        return "\n".join((medals_won(self.app, self.cards), offer))

    def choose(self, index: int) -> None:
        begin_round(self.app, index + 1, self._menders)
