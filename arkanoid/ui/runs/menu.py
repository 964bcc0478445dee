"""The Run page, which chooses a character and a tier, and starts a new run, the day's or a friend's."""

from collections.abc import Callable
from functools import partial

from arkanoid.game.modes import Daily, Run
from arkanoid.game.modes.codes import Code
from arkanoid.language import _, numeral
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.input.messages import Message
from arkanoid.ui.multiplayer.choices import ALONE_OR_TOGETHER, next_choice
from arkanoid.ui.play.saved_games import resume_latest, summary
from arkanoid.ui.runs.choice import Choice
from arkanoid.ui.runs.code_entry import CodeEntry
from arkanoid.ui.runs.feats import Feats, earned_count
from arkanoid.ui.runs.starting import begin_daily_run, begin_run, today
from arkanoid.ui.runs.wins import Wins
from arkanoid.ui.scores.screen import HighScores
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import MenuPage, opens
from arkanoid.ui.sound.cues import Interface
from arkanoid.ui.words.characters import character_name

MENU_BOX = Box(20, 20, 512, 680)


class RunMenu(MenuPage):
    """This page holds the choices before a run."""

    def __init__(self, app: App) -> None:
        app.store.runs.refresh()
        self._players = ALONE_OR_TOGETHER[0]
        self.choice = Choice(app.store.runs)
        items = [
            *_continue_items(app),
            Item(
                _("New run"),
                partial(self._unless_locked, self._begin),
                value=lambda: _("Twelve rounds"),
                note=_("Every run has new levels. After each round, you choose an upgrade."),
            ),
            Item(
                # Translators: the figure that you play, and not a letter.
                _("Character"),
                value=lambda: character_name(self.choice.character),
                adjust=self.choice.turn_character,
                note=_("Each character has its own way to strike."),
            ),
            Item(
                # Translators: one of the twelve steps of difficulty in a run.
                _("Tier"),
                value=lambda: str(self.choice.tier),
                adjust=self.choice.turn_tier,
                note=_("A higher tier is harder: it adds a rule. Win a run to open the next tier."),
            ),
            Item(
                _("Players"),
                value=lambda: _(self._players.name),
                adjust=self._change_players,
                note=_("Two players share the level, the lives and the upgrades."),
            ),
            Item(_("Daily run"), self._begin_daily, value=self._best_today, note=_about_today),
            Item(
                _("Enter a code"),
                partial(self._unless_locked, lambda: app.push(CodeEntry(app, self._begin))),
                value=lambda: _("A friend's run"),
                note=_("A code gives you the same levels and upgrades as your friend. Choose the same tier too."),
            ),
            Item(
                # Translators: achievements.
                _("Feats"),
                opens(app, Feats),
                value=partial(earned_count, app),
                note=_("Feats are goals. Each one unlocks a character or an upgrade."),
            ),
            Item(
                _("Wins"),
                opens(app, Wins),
                value=lambda: numeral(len(app.store.runs.wins)),
                note=_("Your wins, by character and tier."),
            ),
            Item(
                _("Best runs"),
                self._show_scores,
                note=_("Your high scores for each tier, for endless rounds and for daily runs."),
            ),
            Item(_("Back"), self.back),
        ]
        super().__init__(app, _("Run"), items, MENU_BOX)

    def handle(self, message: Message) -> bool:
        if self.choice.handle(message):
            self.app.sound.play(Interface.MENU_MOVE)
        return super().handle(message)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        self.choice.draw(canvas)

    def _unless_locked(self, action: Callable[[], None]) -> None:
        """Do something that leads to a run, or else say why the chosen character or tier cannot be played yet."""
        if lock := self.choice.character_lock or self.choice.tier_lock:
            self.app.sound.play(Interface.MENU_REFUSE)
            self.app.toasts.say(lock)
        else:
            action()

    def _begin(self, code: Code | None = None) -> None:
        self.choice.remember()  # Another copy of the game may have stored a different choice meanwhile.
        begin_run(self.app, self._players.paddle_count, code)

    def _begin_daily(self) -> None:
        begin_daily_run(self.app, self._players.paddle_count)

    def _show_scores(self) -> None:
        paddle_count = self._players.paddle_count
        self.app.push(HighScores(self.app, Run, paddle_count, table=Run.table_of(self.choice.tier, paddle_count)))

    def _best_today(self) -> str:
        scores = self.app.store.high_scores(None, Daily.table_on(today(), self._players.paddle_count))
        if not scores:
            return _("Not played yet")
        best = scores[0]
        wording = _("{score} with an assist") if best.assisted else _("Best {score}")
        return wording.format(score=numeral(best.score))

    def _change_players(self, by: int) -> None:
        self._players = next_choice(ALONE_OR_TOGETHER, self._players, by)


def _continue_items(app: App) -> list[Item]:
    """Return an item that continues the run that was saved last, if there is one. Runs are the games with no pack."""
    entry = next((entry for entry in app.store.saved_games() if not entry.saved.pack), None)
    if not entry:
        return []
    reached = _("Round {number}").format(number=entry.saved.round.number)
    note = summary(app, entry.saved)
    return [Item(_("Continue"), partial(resume_latest, app, entry), value=lambda: reached, note=note)]


def _about_today() -> str:
    day = today()
    about = _("{day}: {character} on tier {tier}. Everyone gets the same run. It changes at midnight, UTC.")
    return about.format(day=day.isoformat(), character=character_name(Daily.character_on(day)), tier=Daily.fixed_tier)
