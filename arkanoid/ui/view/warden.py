"""The Warden, its shots and its beams."""

import math

from arkanoid.game.kinds.bosses.warden import Warden
from arkanoid.motion import clamp
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, blend, faded, light, rgb
from arkanoid.ui.theme import DANGER, FIELD, GOLD
from arkanoid.ui.view.actors import Pose, place

PHASE_COLOURS = (rgb(214, 96, 255), rgb(255, 160, 48), rgb(255, 56, 64))
MUZZLES = ((-98, 76), (-62, 80), (62, 80), (98, 76))
GAZE_REACH = 11  # units that the iris moves to follow the paddle


def draw_body(canvas: Canvas, boss: Warden, alpha: float, time: float, pose: Pose) -> None:
    gaze_x, _, flash, left = pose
    x, y = place(boss, alpha)
    if pose.hurt or not boss.health:
        x += 2.5 * math.sin(time * 90)
    colour, body = PHASE_COLOURS[boss.phase], faded(WHITE, left)
    canvas.sprite("boss/hull", x, y, (left * (1 + flash), left * (1 + flash), left * (1 + flash), left))
    gaze = clamp((gaze_x - x) / 260, -1, 1) * GAZE_REACH
    iris = 68 * (1 - 0.22 * boss.charge)
    canvas.sprite("boss/iris", x + gaze, y + 6, faded(blend(colour, WHITE, boss.charge * 0.7), left), (iris, iris))
    canvas.sprite("boss/brow", x, y + 2 * boss.phase, body)
    canvas.sprite("boss/lights", x, y + 2 * boss.phase, faded(colour, left * (0.85 + 0.15 * math.sin(time * 4))))
    if boss.phase:
        canvas.sprite("boss/scars", x, y, faded(body, boss.phase / 2))
    if boss.charge:
        reach = 150 - 110 * boss.charge
        canvas.sprite("ring", x + gaze, y + 6, light(DANGER, boss.charge), (reach, reach))


def draw_attack(canvas: Canvas, boss: Warden, alpha: float, time: float) -> None:
    (x, y), top = place(boss, alpha), FIELD.y
    for dx, dy in MUZZLES if boss.charge else ():
        canvas.sprite("glow", x + dx, y + dy, light(GOLD, 2 * boss.charge), (40, 40))
    for beam in boss.beams:
        column = Box(FIELD.x + beam.x - beam.half_width, top, 2 * beam.half_width, FIELD.bottom - top)
        if beam.lit:
            canvas.rectangle(column, faded(DANGER, 0.6))
            canvas.rectangle(column._replace(x=column.centre_x - 5, width=10), faded(GOLD, 0.9))
        else:
            canvas.rectangle(column, faded(DANGER, 0.13 + 0.05 * math.sin(time * 14)))
            for n in range(6):
                y = top + (n + time * 2 % 1) / 6 * column.height
                canvas.sprite("arrow", column.centre_x, y, DANGER, (22, 28), math.pi / 2)
        for edge in (column.x, column.right - 2):
            canvas.rectangle(column._replace(x=edge, width=2), DANGER)
        canvas.sprite("glow", column.centre_x, top, light(DANGER, 2), (column.width * 2.4, 56))
    for shot in boss.shots:
        canvas.sprite("boss/shot", *place(shot, alpha), angle=time * 7)


def paint_portrait(canvas: Canvas, box: Box) -> None:
    area = Box.around(box.centre_x, box.y + box.width / 3, box.width * 0.68, box.width * 0.43)
    for part in ("hull", "brow"):
        canvas.picture(f"boss/{part}", area)
