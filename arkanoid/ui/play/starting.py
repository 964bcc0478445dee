"""Starts a new game of any mode, and asks first if it would take the place of a saved one."""

from collections.abc import Callable

from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes.match import Match
from arkanoid.language import _
from arkanoid.store.saves.folder import ListedSave, SaveSlot
from arkanoid.ui.multiplayer.names import usual_score_name
from arkanoid.ui.multiplayer.seats import seat_players
from arkanoid.ui.play.saved_games import resume_latest, summary, title_of
from arkanoid.ui.play.screen import play_screen
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import Dialog
from arkanoid.ui.words.kinds import name_of


def difficulty_item(app: App) -> Item:
    """Return the menu item that chooses the difficulty of new games."""

    def change(by: int) -> None:
        keys = list(DIFFICULTIES)
        app.change(difficulty=keys[(keys.index(app.settings.difficulty) + by) % len(keys)])

    return Item(
        _("Difficulty"),
        value=lambda: name_of(DIFFICULTIES[app.settings.difficulty]),
        adjust=change,
        note=_("Changes the ball's speed and how many lives you have. Each difficulty has its own high scores."),
    )


def launch(app: App, match: Match, then: Callable[[], object] = lambda: None) -> None:
    """Start a new match, and call `then` once it is on screen.

    Each way to play a pack has one saved game, and a new game takes its place only if the player says so.
    """
    old = _save_in_the_way(app, match)
    if not old:
        _start(app, match, then, saves=True)
        return
    items = [
        # Translators: "it" is a saved game.
        Item(_("Keep it and go back"), app.pop),
        # Translators: "it" is a saved game.
        Item(_("Continue it"), lambda: resume_latest(app, old)),
        Item(_("Play without saving"), lambda: _start(app, match, then, saves=False)),
        # Translators: "it" is a saved game.
        Item(_("Replace it"), lambda: _start(app, match, then, saves=True, replaced=old)),
    ]
    if match.abandoned_score_counts:
        fate = _("A new run will end this one. Its score will still count.")
    else:
        fate = _("A new game will replace this one.")
    text = "\n".join((title_of(old.saved), summary(app, old.saved), fate))
    app.push(Dialog(app, _("Saved game"), text, items))


def _save_in_the_way(app: App, match: Match) -> ListedSave | None:
    """Return the saved game of the same pack, mode and number of paddles, if there is one."""
    return next((entry for entry in app.store.saved_games(match.pack) if entry.saved.is_same_mode(match)), None)


def _start(app: App, match: Match, then: Callable[[], object], saves: bool, replaced: ListedSave | None = None) -> None:
    """Seat the players and then show the match. Only then is a `replaced` saved game given up."""

    def play() -> None:
        slot = _give_up(app, replaced) if replaced else None
        app.go_home(play_screen(app, match, saves, slot))
        then()

    seat_players(app, match, play)


def _give_up(app: App, entry: ListedSave) -> SaveSlot:
    """File the score of a saved game if its mode counts it, and return its slot for a new game."""
    if entry.saved.mode.abandoned_score_counts:
        match = entry.saved.load()
        match.file_score(app.store, usual_score_name(app, match), entry.saved.game)
    return entry.slot.for_new_game()
