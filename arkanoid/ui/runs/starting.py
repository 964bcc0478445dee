"""Starts a new run, or the day's."""

import secrets
from datetime import UTC, date, datetime

from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.state.character import Character
from arkanoid.ui.multiplayer.names import give_remembered_names
from arkanoid.ui.play.starting import launch
from arkanoid.ui.shell.app import App


def today() -> date:
    """Return the date by UTC, so that everyone has the same daily run at the same time."""
    return datetime.now(UTC).date()


def new_code(app: App) -> Code:
    """Return a random code with the player's unlocks.

    A seed from the command line gets every unlock instead, so that it is the same run as in `simulate`.
    """
    if app.seed is None:
        return Code.of(secrets.randbits(32), app.store.runs.unlocks)
    return Code.of(app.seed)


def begin_run(
    app: App,
    paddle_count: int = 1,
    code: Code | None = None,
    tier: int | None = None,
    character: Character | None = None,
) -> None:
    """Start the run that has this code, or else a new one. The tier and the character default to the last chosen."""
    chosen = app.store.runs
    _begin(app, Run.of(code or new_code(app), tier or chosen.tier, character or chosen.character, paddle_count))


def begin_daily_run(app: App, paddle_count: int = 1) -> None:
    _begin(app, Daily.on(today(), paddle_count))


def _begin(app: App, run: Run) -> None:
    give_remembered_names(app, run)
    launch(app, run)
