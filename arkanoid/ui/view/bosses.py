"""Who draws each boss."""

from collections.abc import Callable
from typing import Any, NamedTuple

from arkanoid.game.kinds import bosses
from arkanoid.game.state.level import Level
from arkanoid.game.systems.bosses import BossKind
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box
from arkanoid.ui.view import warden
from arkanoid.ui.view.actors import Pose


class BossView(NamedTuple):
    """The first two are given the boss, `alpha` and the time."""

    body: Callable[[Canvas, Any, float, float, Pose], None]
    attack: Callable[[Canvas, Any, float, float], None]  # seen even in the dark
    portrait: Callable[[Canvas, Box], None]  # over a level's thumbnail


VIEWS: dict[BossKind, BossView] = {
    bosses.WARDEN: BossView(warden.draw_body, warden.draw_attack, warden.paint_portrait),
}


def boss_view(level: Level) -> BossView:
    return VIEWS[bosses.BOSSES[level.boss]]
