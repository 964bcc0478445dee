"""What a row of the table of modes holds, and how a screen finds the row for a mode.

The table itself is `ui/mode_table.py`. It names screens that are built on this folder, so it cannot be imported here.
It is handed to the app at the start, as `app.modes`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from arkanoid.game.modes.match import Match
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.ui.play.in_game import InGame
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.screen import Screen


class TitleEntry(NamedTuple):
    """This is an item of the title's menu, for a mode that has a page of its own."""

    label: str
    page: Callable[[App], Screen]
    note: str = ""


class NewGameEntry(NamedTuple):
    """This is an item of the New game page. It bears the mode's label, and starts it on the chosen pack."""

    note: str


class ScoreLayout(Enum):
    """These are the ways in which the high scores can show a mode's tables."""

    PACK = auto()  # one page, with a column for each difficulty
    RUNS = auto()  # a page for each tier and for its endless rounds, with each run's code and build
    DAYS = auto()  # the best daily run of each day


@dataclass(frozen=True)
class ModeRow:
    """A row says how the screens show one mode. Its texts are English, marked with `N_`, and translated when shown."""

    mode: type[Match]
    label: str
    ending: Callable[[InGame], None]  # It shows what follows the last life or the last round.
    menu: TitleEntry | NewGameEntry | None = None  # None if another mode's page starts it
    hud_line: Callable[[Any], tuple[str, str]] | None = None  # from the match, a label and a value for "Fastest"
    hud_shows_label: bool = False  # in place of the difficulty, and in the pause menu's title
    pause_detail: Callable[[Any], str] | None = None  # from the match, words to follow "Paused"
    scores: ScoreLayout | None = ScoreLayout.PACK  # None if it has no scores, or shares another mode's tables
    between_floors: Callable[[InGame, int], Screen | None] | None = None  # a scene on the way up to that floor
    screen: Callable[[App, Any, bool, SaveSlot | None], InGame] | None = None  # in place of `Play`


def mode_rows(app: App) -> Sequence[ModeRow]:
    return app.modes


def row_of(app: App, mode: type[Match]) -> ModeRow:
    """Return a mode's row, or else that of its nearest parent. A mode with neither just closes when it ends."""
    rows = {row.mode: row for row in mode_rows(app)}
    for parent in mode.__mro__:
        if parent in rows:
            return rows[parent]
    return ModeRow(mode, mode.key, ending=app.close, scores=None)
