"""This package draws the bosses. Each has a file that draws its body, and a row in `VIEWS`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from arkanoid.game.kinds import bosses
from arkanoid.game.kinds.difficulties import NORMAL
from arkanoid.game.state.field import WIDTH
from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.world import Boss
from arkanoid.game.systems.enemies.bosses import PHASES, BossKind
from arkanoid.ui.board.bosses import counterweight, ratchet, ringers, warden
from arkanoid.ui.board.bosses.attacks import draw_attack
from arkanoid.ui.board.bosses.painter import BossPainter, BossPose
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DANGER, DIM, FIELD, NIGHT, TEXT, gauge, plate
from arkanoid.ui.words.kinds import help_for, name_of

# These are above the field, where they hide no brick.
HINT_BOX = Box(FIELD.x, 0, 290, FIELD.y)
HEALTH_BOX = Box(FIELD.right - 290, 0, 290, FIELD.y)
PORTRAIT_SCALE = 0.5
AT_REST = BossPose(FIELD.centre_x, hurt=False, flash=0.0, intact=1.0)


class BossView(NamedTuple):
    """This says how one kind of boss is drawn."""

    kind: BossKind
    draw: Callable[[BossPainter, Any], None]  # draws its body, given the boss
    missile: str  # the picture of what it throws
    missile_spin: float = 0.0  # radians a second

    def body(self, canvas: Canvas, boss: Boss, alpha: float, time: float, pose: BossPose) -> None:
        """Draw the boss itself, unless it has been beaten and has vanished."""
        if pose.intact:
            self.draw(BossPainter(canvas, FIELD, alpha, time, pose), boss)

    def attack(self, canvas: Canvas, boss: Any, alpha: float, time: float) -> None:
        """Draw the attack that is under way, if any. It is apart from the body so that it can show in the dark."""
        if boss.attack:
            draw_attack(BossPainter(canvas, FIELD, alpha, time, AT_REST), boss, self.missile, self.missile_spin)

    def portrait(self, canvas: Canvas, box: Box) -> None:
        """Draw the boss as it stands when its round begins, in a field that is scaled to the width of `box`."""
        self.draw(BossPainter(canvas, box, alpha=1.0, time=0.0, pose=AT_REST), self.kind.enter(NORMAL))

    def gauge(self, canvas: Canvas, boss: Boss) -> None:
        """Draw the boss's name and health above the field, and a hint on how to beat it."""
        canvas.still(HINT_BOX, _paint_hint, self.kind)
        canvas.still(HEALTH_BOX, _paint_health, self.kind, boss.health / boss.max_health)


VIEWS = {
    view.kind: view
    for view in (
        BossView(bosses.COUNTERWEIGHT, counterweight.draw, "counterweight/plummet"),
        BossView(bosses.RATCHET, ratchet.draw, "ratchet/burr", missile_spin=14),
        BossView(bosses.RINGERS, ringers.draw, "ringers/chime", missile_spin=8),
        BossView(bosses.WARDEN, warden.draw, "warden/dart", missile_spin=7),
    )
}


def boss_view(level: Level) -> BossView:
    """Return the view of a level's boss. The level must have one."""
    return VIEWS[bosses.BOSSES[level.boss]]


def paint_boss_portrait(canvas: Canvas, kind: BossKind, x: float, y: float) -> None:
    """Paint a boss at rest, smaller than in play, with its middle at (x, y)."""
    width = WIDTH * PORTRAIT_SCALE
    # A portrait is placed by the corner of its field, so this finds how far below that corner the boss's middle is.
    middle_y = (kind.reach.top + kind.reach.bottom) / 2 * PORTRAIT_SCALE
    VIEWS[kind].portrait(canvas, Box(x - width / 2, y - middle_y, width, 0))


def _paint_hint(canvas: Canvas, box: Box, kind: BossKind) -> None:
    plate(canvas, box)
    canvas.text(help_for(kind), box.centre_x, box.centre_y, 14, DIM, "centre", room=box.width - 16)


def _paint_health(canvas: Canvas, box: Box, kind: BossKind, share: float) -> None:
    """Paint the boss's name and a bar of its health, with a notch where each new phase of the fight begins."""
    plate(canvas, box)
    name_width = canvas.text(name_of(kind), box.x + 10, box.centre_y, 14, TEXT, bold=True, room=170)
    left = box.x + 18 + name_width
    bar = Box(left, box.y, box.right - 10 - left, box.height)
    gauge(canvas, bar, share, DANGER)
    for phase in range(1, PHASES):
        canvas.rectangle(Box.around(bar.x + 10 + (bar.width - 10) * phase / PHASES, bar.centre_y, 2, 8), NIGHT)
