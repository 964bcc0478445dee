"""An attack, which every boss signals alike: arrows run down to a bar across each place that will be struck."""

import math

from arkanoid.game.state.field import PADDLE_HEIGHT, PADDLE_TOP
from arkanoid.game.systems.enemies.attacks import FLIGHT_SECONDS, IMPACT_SECONDS, LEAST_NOTICE_SECONDS, ActiveAttack
from arkanoid.game.systems.enemies.bosses import Fighter
from arkanoid.motion import clamp
from arkanoid.ui.board.bosses.easel import Easel
from arkanoid.ui.gfx.shapes import WHITE, Box, faded, light, rgb
from arkanoid.ui.gfx.theme import FIELD

ALARM, HEAT = rgb(255, 84, 52), rgb(255, 170, 110)
FLOOR = PADDLE_TOP + PADDLE_HEIGHT
COLUMN = 130  # units above the floor, of the warning
ARROWS = 3
TRAIL_SECONDS = 0.07


def draw_blow(easel: Easel, boss: Fighter, shot: str, spin: float) -> None:
    assert boss.attack
    blow, earlier, source = boss.attack, boss.age - easel.age(boss), easel.place(boss)
    seconds = blow.seconds + earlier
    near = clamp(1 - seconds / LEAST_NOTICE_SECONDS, 0, 1)
    for lane in blow.lanes:
        _draw_warning(easel, blow, lane, near)
    if blow.beams:
        for lane in blow.lanes:
            if blow.seconds > 0:
                easel.ray("warden/beam", source, (lane, FLOOR), 6 + 8 * near, faded(ALARM, 0.5 + 0.5 * near))
            else:
                width = blow.half_width * (3 + min(seconds, 0) / IMPACT_SECONDS)
                easel.ray("warden/beam", source, (lane, FLOOR + 10), width, WHITE)
        easel.sized("glow", *source, light(HEAT, 2 * near), 40 + 50 * near, 40 + 50 * near)
    elif not blow.muzzles:
        size = 20 + 50 * clamp(1 - (seconds - FLIGHT_SECONDS) / 0.4, 0, 1)
        for x, y in {boss.muzzle(lane) for lane in blow.lanes}:
            easel.sized("glow", x, max(y, size / 3), light(ALARM, 2), size, size)
    elif blow.seconds > 0:
        for (x, y), behind in zip(blow.missiles(earlier), blow.missiles(earlier + TRAIL_SECONDS), strict=True):
            easel.ray("glow", behind, (x, y), blow.half_width * 1.6, light(HEAT, 1.2))
            easel.part(shot, x, y, seconds * spin)


def _draw_warning(easel: Easel, blow: ActiveAttack, lane: float, near: float) -> None:
    width = 2 * blow.half_width
    easel.sized("fade", lane, FLOOR - COLUMN / 2, faded(ALARM, 0.4 + 0.5 * near), COLUMN, width, -math.pi / 2)
    easel.canvas.rectangle(Box.around(FIELD.x + lane, FIELD.y + FLOOR + 2, width, 5), ALARM)
    if easel.canvas.colour_filter:  # an outline, where a glow would not do
        easel.canvas.outline(Box(FIELD.x + lane - width / 2, FIELD.y + FLOOR - COLUMN, width, COLUMN + 4), ALARM, 3)
    for n in range(ARROWS):
        fallen = (n + easel.time * 3 % 1) / ARROWS
        tint = faded(HEAT, min(fallen * 3, 1))
        easel.sized("ui/arrow", lane, FLOOR - 14 - COLUMN * (1 - fallen), tint, 18, min(width, 30), math.pi / 2)
