"""The page of the pause menu that lists the rules in force in this round of a run."""

from arkanoid.game.boards import RUN_ROUNDS
from arkanoid.game.modes import Run
from arkanoid.game.modes.roads import tier_of_round
from arkanoid.language import _
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint
from arkanoid.ui.gfx.theme import DANGER, DIM, GOLD, TEXT
from arkanoid.ui.shell.app import App
from arkanoid.ui.shell.pages import PAGE, TITLE_HEIGHT, Framed
from arkanoid.ui.words import tiers

LINE_HEIGHT = 28
LINES = Box(PAGE.x + 60, PAGE.y + TITLE_HEIGHT, PAGE.width - 120, 18 * LINE_HEIGHT)


class RulesPage(Framed):
    """This page has a line for the round's tier and for each tier below it, and then for the round's road."""

    rests = True

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, _("Rules of this round"), PAGE)
        self.lines = _lines_for(run)
        self.add_back_button()

    @property
    def scene(self) -> str | None:
        return self.beneath.scene

    def draw(self, canvas: Canvas, alpha: float) -> None:
        super().draw(canvas, alpha)
        canvas.still(LINES, _paint_lines, self.lines)


def _lines_for(run: Run) -> tuple[tuple[str, Tint], ...]:
    round = run.world.round
    tier = tier_of_round(run.tier, round.number)
    lines = [(tiers.tier_line(number), TEXT) for number in range(1, tier + 1)]
    note = _("If two rules disagree, the later one counts. A new life or round gives you a whole paddle again.")
    lines.append((note, DIM))
    if run.is_pair:
        lines.append((_("With two players, each paddle is narrower and the ball is faster."), TEXT))
    if round.number > RUN_ROUNDS:
        lines.append((tiers.endless_sentence(), TEXT))
    lines += [(tiers.risk_line(rule), DANGER) for rule in round.rules if rule in tiers.RISKS]
    if run.reward:
        lines.append((tiers.reward_line(run.reward), GOLD))
    return tuple(lines)


def _paint_lines(canvas: Canvas, box: Box, lines: tuple[tuple[str, Tint], ...]) -> None:
    for index, (text, tint) in enumerate(lines):
        canvas.text(text, box.x, box.y + (index + 0.5) * LINE_HEIGHT, 19, tint, room=box.width)
