"""The Warden, its darts and its beams."""

import math

from arkanoid.game.kinds.bosses.warden import Warden
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.motion import clamp
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, blend, faded, rgb
from arkanoid.ui.theme import DANGER, FIELD, GOLD
from arkanoid.ui.view.actors import Pose, place

TEMPERS = (rgb(70, 200, 210), rgb(255, 168, 56), rgb(255, 70, 56))  # of its iris, in each phase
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


def draw_attack(canvas: Canvas, boss: Warden, alpha: float, time: float) -> None:
    if boss.charge:
        reach = 220 - 140 * boss.charge
        canvas.sprite("ring", *place(boss, alpha), faded(DANGER, boss.charge), (reach, reach), time * 2)
    for beam in boss.beams:
        column = Box(FIELD.x + beam.x - beam.half_width, FIELD.y, 2 * beam.half_width, FIELD.height)
        shaft = column._replace(x=column.x - 6, width=column.width + 12)
        canvas.stretched(
            "warden/beam", shaft, WHITE if beam.lit else faded(WHITE, 0.26 + 0.05 * math.sin(time * 14)), 2
        )
        if not beam.lit:
            canvas.sprite("ring", column.centre_x, FIELD.y + PADDLE_TOP + 10, DANGER, (60, 60), time * 3)
    for shot in boss.shots:
        canvas.sprite("warden/dart", *place(shot, alpha), angle=time * 7)


def paint_portrait(canvas: Canvas, box: Box) -> None:
    scale = box.width / 460
    for part, width, height in (("white", 184, 96), ("iris", 72, 72), ("shell", 268, 172), ("frown0", 216, 140)):
        area = Box.around(box.centre_x, box.y + 130 * scale, width * scale, height * scale)
        canvas.picture(f"warden/{part}", area, TEMPERS[0] if part == "iris" else WHITE)
