"""What the endings of all modes share: asking for a high score's name, and the dialog that tells how a game ended."""

from collections.abc import Callable

from arkanoid.language import _
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.multiplayer import pair_table
from arkanoid.ui.multiplayer.names import score_name_question, stand_in_name
from arkanoid.ui.play.in_game import InGame
from arkanoid.ui.shell.menu import Item
from arkanoid.ui.shell.pages import DEAF_SECONDS, Dialog
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.shell.text_entry import TextEntry


def ask_for_name(play: InGame, then: Callable[[], Screen]) -> Screen:
    """Return a screen that asks for a name, files the score under it, and remembers it for the next time."""
    app = play.app
    match = play.match
    question = score_name_question(app, match)

    def file_under(name: str) -> None:
        play.file_score(name or stand_in_name(match))
        question.remember(name)
        play.save()

    # Translators: a title: the player's score is among the ten best.
    entry = TextEntry(app, _("High score"), question.prompt, question.offered, question.longest, file_under, then)
    entry.deaf_seconds = DEAF_SECONDS
    return entry


class Outcome(Dialog):
    """This dialog tells how a game has ended. Beneath it stands what each paddle of a pair did."""

    def __init__(self, play: InGame, title: str, text: str, items: list[Item]) -> None:
        super().__init__(play.app, title, text, items)
        self._play = play
        self.deaf_seconds = DEAF_SECONDS

    def back(self) -> None:
        """Point at the last item, which ends the game, but leave the choice to the player."""
        if self.menu:
            self.menu.index = len(self.menu.items) - 1

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        pair_table.draw_game(canvas, self._play.match, pair_table.BOX._replace(y=self.box.bottom + 8))
