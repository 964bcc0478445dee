"""Who draws each boss, and the gauge of its health."""

from collections.abc import Callable
from typing import Any, NamedTuple

from arkanoid.game.kinds import bosses
from arkanoid.game.kinds.difficulties import NORMAL
from arkanoid.game.state.levels.level import Level
from arkanoid.game.state.world import Boss
from arkanoid.game.systems.enemies.bosses import PHASES, BossKind
from arkanoid.ui.board.actors.balls import Pose
from arkanoid.ui.board.bosses import counterweight, ratchet, ringers, warden
from arkanoid.ui.board.bosses.attacks import draw_blow
from arkanoid.ui.board.bosses.easel import Easel
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.gfx.theme import DANGER, DIM, FIELD, NIGHT, TEXT, gauge, plate
from arkanoid.ui.words.kinds import help_for, name_of

# On the rail above the field, so that they hide no brick.
HINT, GAUGE = Box(FIELD.x, 0, 290, FIELD.y), Box(FIELD.right - 290, 0, 290, FIELD.y)
AT_REST = Pose(FIELD.centre_x, hurt=False, flash=0.0, left=1.0)


class BossView(NamedTuple):
    kind: BossKind
    draw: Callable[[Easel, Any], None]
    shot: str  # its picture
    spin: float = 0.0  # of a shot, in radians a second

    def body(self, canvas: Canvas, boss: Boss, alpha: float, time: float, pose: Pose) -> None:
        if pose.left:
            self.draw(Easel(canvas, FIELD, alpha, time, pose), boss)

    def attack(self, canvas: Canvas, boss: Any, alpha: float, time: float) -> None:
        """Seen even in the dark."""
        if boss.attack:
            draw_blow(Easel(canvas, FIELD, alpha, time, AT_REST), boss, self.shot, self.spin)

    def portrait(self, canvas: Canvas, box: Box) -> None:
        """As it enters a field that is as wide as `box`."""
        self.draw(Easel(canvas, box, 1.0, 0.0, AT_REST), self.kind.enter(NORMAL))

    def gauge(self, canvas: Canvas, boss: Boss) -> None:
        canvas.still(HINT, _paint_hint, self.kind)
        canvas.still(GAUGE, _paint_gauge, self.kind, boss.health / boss.max_health)


VIEWS = {
    view.kind: view
    for view in (
        BossView(bosses.COUNTERWEIGHT, counterweight.draw, "counterweight/plummet"),
        BossView(bosses.RATCHET, ratchet.draw, "ratchet/burr", spin=14),
        BossView(bosses.RINGERS, ringers.draw, "ringers/chime", spin=8),
        BossView(bosses.WARDEN, warden.draw, "warden/dart", spin=7),
    )
}


def boss_view(level: Level) -> BossView:
    return VIEWS[bosses.BOSSES[level.boss]]


def _paint_hint(canvas: Canvas, box: Box, kind: BossKind) -> None:
    plate(canvas, box)
    canvas.text(help_for(kind), box.centre_x, box.centre_y, 14, DIM, "centre", room=box.width - 16)


def _paint_gauge(canvas: Canvas, box: Box, kind: BossKind, share: float) -> None:
    plate(canvas, box)
    start = box.x + 18 + canvas.text(name_of(kind), box.x + 10, box.centre_y, 14, TEXT, bold=True, room=170)
    bar = Box(start, box.y, box.right - 10 - start, box.height)
    gauge(canvas, bar, share, DANGER)
    for phase in range(1, PHASES):
        canvas.rectangle(Box.around(bar.x + 10 + (bar.width - 10) * phase / PHASES, bar.centre_y, 2, 8), NIGHT)
