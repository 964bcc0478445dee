"""What follows the last life or the twelfth round of a run: the offer to go on, a name for the score, the summary."""

from collections.abc import Callable
from functools import partial
from typing import cast

from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import Code
from arkanoid.game.modes.feats import FEATS
from arkanoid.game.modes.match import Phase
from arkanoid.language import _
from arkanoid.ui.multiplayer.names import usual_score_name
from arkanoid.ui.play.in_game import InGame
from arkanoid.ui.play.results import Outcome, ask_for_name
from arkanoid.ui.play.screen import play_screen
from arkanoid.ui.runs.starting import new_code, today
from arkanoid.ui.runs.summary import RunOver, SummaryText
from arkanoid.ui.scores.pages import run_table_name
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import DEAF_SECONDS
from arkanoid.ui.sound.cues import Interface, Track
from arkanoid.ui.words.feats import feat_sentence
from arkanoid.ui.words.tiers import endless_sentence, tier_sentence

Rematch = Callable[[Run], None]  # It starts another run for the same players.


def end_run(play: InGame) -> None:
    """End a run. Its summary tells what to try next, and offers a new run or the same code again."""
    app = play.app
    run = cast("Run", play.match)

    def summary_text(rematch: Rematch) -> SummaryText:
        def play_code(code: Code) -> None:
            rematch(Run.of(code, run.tier, run.character, run.paddle_count))

        replays = [
            Item(_("New run"), lambda: play_code(new_code(app))),
            Item(_("Play this run again"), lambda: play_code(run.code)),
        ]
        return SummaryText(run_table_name(run.tier, run.endless), _("What to try next"), _what_next(play), replays)

    _end(play, run, summary_text)


def end_daily_run(play: InGame) -> None:
    """End a daily run. Its summary offers another try at the run of the day that it is by then."""
    run = cast("Daily", play.match)

    def summary_text(rematch: Rematch) -> SummaryText:
        again = Item(_("Try the daily run again"), lambda: rematch(Daily.on(today(), run.paddle_count)))
        news = _("Everyone plays the same run today. A new one begins at midnight, UTC.")
        table_name = run_table_name(run.tier, endless=True) if run.endless else run.day.isoformat()
        return SummaryText(table_name, _("Daily run"), news, [again])

    _end(play, run, summary_text)


def _what_next(play: InGame) -> str:
    """Return the tier that this run has opened, or else the easiest feat that is still to be earned."""
    progress = play.app.store.runs
    if tier := progress.tier_opened_by(play.game):
        return _("Tier {tier} is now open: {rule}").format(tier=tier, rule=tier_sentence(tier))
    for feat in FEATS.values():
        if not progress.is_earned(feat):
            return _("Try this feat: {feat}").format(feat=feat_sentence(feat))
    return _("You have earned every feat.")


def _end(play: InGame, run: Run, summary_text: Callable[[Rematch], SummaryText]) -> None:
    """File the score at once, so that closing the game cannot lose it. Then offer to go on, or finish the run."""
    play.file_score(usual_score_name(play.app, run))
    finish = partial(_finish, play, run, summary_text)
    if run.phase is Phase.WON:
        play.save()
        play.app.push(RunWon(play, run, finish))
    else:
        finish()


def _finish(play: InGame, run: Run, summary_text: Callable[[Rematch], SummaryText]) -> None:
    """Delete the run's saved game and show its summary, after asking for a name if it is among the best."""
    app = play.app
    rematch = partial(_start_rematch, app, run.names, play.saves)
    over = RunOver(app, run, play.game, summary_text(rematch))
    play.retire()
    play.saves = False  # Nothing may bring the saved game back.
    tables = (run.table, run.twelve_round_table)
    best = [score for table in tables for score in app.store.high_scores(None, table, run.score_assisted)]
    if any(score.game == play.game for score in best):
        app.sound.play(Interface.HIGH_SCORE)
        app.return_to(play, ask_for_name(play, then=lambda: over))
    else:
        app.return_to(play, over)


def _start_rematch(app: App, names: list[str], saves: bool, run: Run) -> None:
    """Start another run at once. The players keep their seats and their names."""
    run.names = names
    app.go_home(play_screen(app, run, saves))


class RunWon(Outcome):
    """This dialog follows the twelfth round. It offers to go on into the endless rounds, or to `finish`."""

    def __init__(self, play: InGame, run: Run, finish: Callable[[], None]) -> None:
        self._run = run
        text = _("Your score is saved. How far can you get in the endless rounds?") + "\n" + endless_sentence()
        items = [Item(_("Play on"), self._go_on), Item(_("End the run here"), finish)]
        super().__init__(play, _("You won the run!"), text, items)
        self.deaf_seconds = 2 * DEAF_SECONDS

    @property
    def music(self) -> Track:
        return Track.ENDING

    def _go_on(self) -> None:
        self._run.go_on()
        self.app.return_to(self._play)
