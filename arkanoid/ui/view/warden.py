"""The Warden, its darts and its beams."""

import math

from arkanoid.game.kinds.bosses.warden import Warden
from arkanoid.motion import clamp
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, blend, faded, rgb
from arkanoid.ui.theme import DANGER, FIELD, GOLD, gauge
from arkanoid.ui.view.actors import Pose, place
from arkanoid.ui.view.mender import TOP

TEMPERS = (rgb(70, 200, 210), rgb(255, 168, 56), rgb(255, 70, 56))  # of its iris, in each phase
RAY = rgb(255, 170, 110)
DASHES = 12
GAZE_REACH = 34  # units that the iris moves to follow the mender


def draw_body(canvas: Canvas, boss: Warden, alpha: float, time: float, pose: Pose) -> None:
    gaze_x, _, flash, left = pose
    x, y = place(boss, alpha)
    if pose.hurt or not boss.health:
        x += 2.5 * math.sin(time * 90)
    body = (left * (1 + flash), left * (1 + flash), left * (1 + flash), left)
    gaze, iris = x + clamp((gaze_x - x) / 380, -1, 1) * GAZE_REACH, 72 * (1 - 0.22 * boss.charge)
    canvas.sprite("warden/white", x, y, body)
    canvas.sprite("warden/iris", gaze, y + 6, faded(blend(TEMPERS[boss.phase], GOLD, boss.charge), left), (iris, iris))
    canvas.sprite("warden/shell", x, y, body)
    canvas.sprite(f"warden/frown{boss.phase}", x, y, body)
    if boss.health:
        gauge(canvas, Box.around(x, y - 92, 160, 10), boss.health / boss.max_health, DANGER)


def draw_attack(canvas: Canvas, boss: Warden, alpha: float, time: float) -> None:
    eye = place(boss, alpha)
    if boss.charge:
        reach = 220 - 140 * boss.charge
        canvas.sprite("ring", *eye, faded(DANGER, boss.charge), (reach, reach), time * 2)
    for beam in boss.beams:
        column = Box(FIELD.x + beam.x - beam.half_width, FIELD.y + 12, 2 * beam.half_width, FIELD.height - 12)
        _draw_ray(canvas, eye, (column.centre_x, column.y), 14 if beam.lit else 5)
        if beam.lit:
            canvas.sprite("warden/beam", column.centre_x, column.centre_y, size=(column.width + 20, column.height))
        else:
            _draw_warning(canvas, column, time)
        canvas.sprite("warden/lens", column.centre_x, column.y)
    for shot in boss.shots:
        x, y = place(shot, alpha)
        _draw_ray(canvas, (x - shot.vx * 0.06, y - shot.vy * 0.06), (x, y), 12, "glow")
        canvas.sprite("warden/dart", x, y, angle=math.atan2(-shot.vx, shot.vy))


def _draw_ray(
    canvas: Canvas, start: tuple[float, float], end: tuple[float, float], width: float, picture: str = "warden/beam"
) -> None:
    dx, dy = end[0] - start[0], end[1] - start[1]
    canvas.sprite(picture, start[0] + dx / 2, start[1] + dy / 2, RAY, (width, math.hypot(dx, dy)), math.atan2(-dx, dy))


def _draw_warning(canvas: Canvas, column: Box, time: float) -> None:
    """Dashes and arrows run down where the beam will fall."""
    step = column.height / DASHES
    for n in range(DASHES):
        y = column.y + (n + time * 3 % 1) * step
        for x in (column.x, column.right - 3):
            canvas.rectangle(Box(x, y, 3, min(step * 0.6, column.bottom - y)), DANGER)
    for n in range(3):
        canvas.sprite("ui/arrow", column.centre_x, TOP - 30 - 26 * n, faded(DANGER, 1 - n / 3), (22, 28), math.pi / 2)


def paint_portrait(canvas: Canvas, box: Box) -> None:
    scale = box.width / 460
    for part, width, height in (("white", 184, 96), ("iris", 72, 72), ("shell", 268, 172), ("frown0", 216, 140)):
        area = Box.around(box.centre_x, box.y + 130 * scale, width * scale, height * scale)
        canvas.picture(f"warden/{part}", area, TEMPERS[0] if part == "iris" else WHITE)
