"""Starts a game on the chosen pack, or one round of it, and offers the rounds that have been reached."""

import secrets

from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes import Campaign, Climb, Solo
from arkanoid.game.modes.campaign import first_round_of, is_tower
from arkanoid.game.modes.match import Match
from arkanoid.game.modes.records import TableKey
from arkanoid.game.state.tally import Medal
from arkanoid.language import _
from arkanoid.packs.library import shown_name
from arkanoid.ui.campaign.story import Interlude, draw_opening
from arkanoid.ui.gfx.theme import clock_text
from arkanoid.ui.multiplayer.choices import with_together
from arkanoid.ui.multiplayer.names import give_remembered_names
from arkanoid.ui.multiplayer.seats import seat_players
from arkanoid.ui.play.screen import play_screen
from arkanoid.ui.play.starting import launch
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.gallery import Card, Gallery
from arkanoid.ui.words.kinds import name_of

OPENING = "opening"  # It is stored among the lessons once the opening scene has been shown.


def new_match(
    app: App, mode: type[Match], first_round: int, paddle_count: int = 1, player_count: int | None = None
) -> Match:
    """Return a new match on the chosen pack, at the chosen difficulty."""
    match = mode.start(
        app.pack,
        difficulty=DIFFICULTIES[app.settings.difficulty],
        first_round=first_round,
        seed=secrets.randbits(32) if app.seed is None else app.seed,
        paddle_count=paddle_count,
        player_count=player_count,
    )
    give_remembered_names(app, match)
    return match


def begin(
    app: App,
    mode: type[Match] = Campaign,
    first_round: int = 1,
    opening: bool = False,
    paddle_count: int = 1,
    player_count: int | None = None,
) -> None:
    """Start a game. With `opening`, a tower's first scene is shown, unless it has been seen before."""

    def show_opening() -> None:
        if opening and is_tower(app.pack) and OPENING not in app.store.lessons:
            app.store.record_lessons([OPENING])
            app.push(Interlude(app, draw_opening))

    launch(app, new_match(app, mode, first_round, paddle_count, player_count), show_opening)


def begin_floor(app: App, floor: int, paddle_count: int = 1) -> None:
    """Start a game at the foot of a floor. From the first floor, that is a whole campaign."""
    if floor == 1:
        begin(app, Campaign, opening=True, paddle_count=paddle_count)
    else:
        begin(app, Climb, first_round_of(floor), paddle_count=paddle_count)


def begin_round(app: App, number: int, paddle_count: int = 1) -> None:
    """Start one round on its own. It is not saved, and leads back to the screen that started it."""
    match = new_match(app, Solo, number, paddle_count)
    seat_players(app, match, lambda: app.push(play_screen(app, match, saves=False)))


def round_cards(app: App, paddle_count: int = 1) -> list[Card]:
    """Return a card for each round that has been reached, with its records at the chosen difficulty."""
    table = Solo.table_for(DIFFICULTIES[app.settings.difficulty], paddle_count)
    return [_round_card(app, table, number) for number in range(1, app.store.reached(app.pack) + 1)]


def _round_card(app: App, table: TableKey, number: int) -> Card:
    """Return a round's card. Its best assisted time is shown only if that beats the unassisted one."""
    pack = app.pack
    level = pack.levels[number - 1]
    best = app.store.best_time(pack, table, number)
    assisted_best = app.store.best_time(pack, table, number, assisted=True)
    assisted_medals = app.store.medals(pack, table, number, assisted=True)
    assisted_record = ""
    if assisted_best and (not best or assisted_best < best):
        assisted_record = clock_text(assisted_best)
    return Card(
        title=shown_name(pack, level.name),
        # Translators: a round is one play of a level.
        detail=_("Round {number}").format(number=number),
        # Translators: the player's fastest time for a round, such as 1:05.
        record=_("Best {time}").format(time=clock_text(best)) if best else "",
        level=level,
        medals=app.store.medals(pack, table, number) | assisted_medals,
        assisted_medals=assisted_medals,
        assisted_record=assisted_record,
    )


def medals_won(app: App, cards: list[Card]) -> str:
    """Return a sentence that counts the medals on these cards, out of all that the pack has."""
    return _("Medals on {difficulty}: {won} of {all}.").format(
        difficulty=name_of(DIFFICULTIES[app.settings.difficulty]),
        won=sum(len(card.medals or ()) for card in cards),
        all=len(Medal) * len(app.pack.levels),
    )


class Practice(Gallery):
    """This page offers any round that has been reached, to be played on its own for its medals and best time."""

    def __init__(self, app: App, paddle_count: int = 1) -> None:
        # Translators: a noun: the page on which a single round can be played.
        super().__init__(app, with_together(_("Practice"), paddle_count))
        self._paddle_count = paddle_count
        self.places = len(app.pack.levels)

    def on_show_view(self) -> None:
        self.cards = round_cards(self.app, self._paddle_count)

    @property
    def footnote(self) -> str:
        offer = _("Play a round again to win medals or beat your time. This does not change your saved games.")
        return "\n".join((medals_won(self.app, self.cards), offer))

    def choose(self, index: int) -> None:
        begin_round(self.app, index + 1, self._paddle_count)
