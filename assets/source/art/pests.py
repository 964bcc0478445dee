"""This module paints the pests, which are wind-up toys seen from above with their heads at the top.

Each has a few frames that make one cycle of its walk. `phase` is the place in that cycle, in radians.
"""

import math
from functools import partial

from assets.source.art.parts import add_stud, winding_key
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import BRASS, COPPER, GOLD, IRON, enamel, glowing
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief, dome
from assets.source.art.studio.shapes import box, curve, disc, leaf, line, oval, symmetric

SIDE = 52
FRAMES = 4
SCALE = 1.2  # The picture is larger than what the ball can hit, because legs and wings do not count.
EYE = glowing("ff5830", 0.8)


def _add_key(relief: Relief, x: float, y: float, turn: float, phase: float) -> None:
    """Add the winding key that sticks out from under the body. It looks narrower as it turns edge on."""
    key = winding_key(13).scaled(0.4 + 0.6 * abs(math.cos(phase / 2)), 1)
    relief.solid(key.turned(turn).at(x, y), GOLD.shaded(1.2), 1, z=1)


def _add_eyes(relief: Relief, x: float, y: float, radius: float) -> None:
    """Add two glowing eyes, at `x` to each side of the middle."""
    for side in (-1, 1):
        add_stud(relief, side * x, y, radius, EYE)


def model_moth(relief: Relief, phase: float) -> None:
    """Model a moth, whose wings spread and fold."""
    _add_key(relief, 0, 9, math.pi, phase)
    spread = 0.8 + 0.2 * math.cos(phase)
    for wing, glaze in (
        (oval(6, 8.5).turned(-0.6).at(8, 7), "9c7cb0"),
        (leaf(23, 13).turned(1.05).at(10.5, -5), "e0d0d8"),
    ):
        both = wing.scaled(spread, 1).mirrored()
        relief.solid(both, BRASS, 0.8)
        relief.solid(both.grown(-0.9), enamel(glaze), 2, 0.6, form=dome(0, 0, 60))
    relief.engrave((line([(2, 0), (15, -10)], 0.4) | line([(2, 0), (16, -3)], 0.4)).scaled(spread, 1).mirrored(), 0.2)
    for radius, glaze in ((3.2, "4c2c64"), (1.5, "f0a030")):
        spots = disc(radius, 12, -6) | disc(radius * 0.7, 9.5, 9)
        relief.emboss(spots.scaled(spread, 1).mirrored(), enamel(glaze), 0.4)
    relief.solid(line(curve((1, -9), (3, -14), (7, -16)), 0.8, 1.6).mirrored(), BRASS, 0.6)
    relief.solid(oval(3.4, 10, 0, 3) | disc(3.4, 0, -8), COPPER, 3, z=4)
    relief.engrave(box(8, 0.5, 0, 5).repeated(3, 0, 2.4))
    _add_eyes(relief, 2.2, -9, 1.3)


def model_mouse(relief: Relief, phase: float) -> None:
    """Model a mouse, whose tail wags."""
    _add_key(relief, 7, 1, math.pi / 2, phase)
    wag = 4 * math.sin(phase)
    relief.solid(line(curve((0, 10), (wag * 0.7, 15), (-wag, 18), (4 - wag * 1.6, 20)), 2, 0.9), COPPER, 0.9)
    relief.solid((line([(2, -15), (10, -17)], 0.5) | line([(2, -14), (10, -13)], 0.5)).mirrored(), GOLD, 0.3, z=0)
    hull = oval(9.4, 10.5, 0, 3) | symmetric([(0.8, -17.5), (4.6, -11), (8, -2)])
    relief.solid(hull, enamel("c8c0bc"), 7, 5, z=1)
    relief.engrave(box(0.5, 26, 0, 0), 0.3)
    relief.solid(disc(4.9, 7.6, -6).mirrored(), enamel("c8c0bc"), 1, z=6)
    relief.solid(disc(3.3, 7.8, -6).mirrored(), enamel("d88080"), 2, -1, z=7)
    add_stud(relief, 0, -17, 1.6, enamel("d86070"))
    _add_eyes(relief, 2.6, -11.4, 1.4)


def model_beetle(relief: Relief, phase: float) -> None:
    """Model a green beetle, whose six legs step in turn."""
    _add_key(relief, 0, 10, math.pi, phase)
    for side_index, side in enumerate((-1, 1)):
        for leg_index, y in enumerate((-5, 2, 8)):
            leg_phase = phase + (leg_index + side_index) * math.pi
            step = 2.2 * math.sin(leg_phase) + (leg_index - 1) * 3
            leg = line([(side * 7, y), (side * 13.5, y + step - 1), (side * 16.5, y + step * 1.7 + 1)], 2, 1)
            relief.solid(leg, BRASS, 0.9, z=0)
    relief.solid(line(curve((2, -11), (5.4, -15), (2, -19.5)), 2.4, 0.9).mirrored(), BRASS, 1, z=1)
    relief.solid(oval(6.4, 5, 0, -9), COPPER, 4, z=1)
    shell = oval(10.6, 11.5, 0, 4)
    relief.solid(shell, GOLD, 2, z=2)
    relief.solid((shell.grown(-1) & box(12, 30, 6.5, 4)).mirrored(), enamel("30c088", 0.1), 3, 2, form=dome(0, 3, 14))
    relief.emboss((disc(1, 6, 8) | disc(1, 3.4, 11.4) | disc(1, 6, -1.6)).mirrored(), GOLD)
    _add_eyes(relief, 3.6, -10.6, 1.5)


def model_spider(relief: Relief, phase: float) -> None:
    """Model a red spider, whose eight legs step in turn."""
    _add_key(relief, 0, 10, math.pi, phase)
    legs = ((8, -13, 6, -19), (13, -8, 18, -12), (14, 0, 19, 5), (12, 7, 14, 17))
    for side_index, side in enumerate((-1, 1)):
        for leg_index, (knee_x, knee_y, toe_x, toe_y) in enumerate(legs):
            step = 1.8 * math.sin(phase + (leg_index + side_index) * math.pi)
            knee = side * knee_x, knee_y + step / 2
            toe = side * toe_x, toe_y + step
            relief.solid(line([(0, -4), knee, toe], 2.8, 1.3), enamel("d0c8c0"), 1, z=0)
            add_stud(relief, *knee, 1.4, BRASS)
    relief.solid(oval(8.6, 9.4, 0, 6), GOLD, 1.4, z=2)
    relief.solid(oval(7.6, 8.4, 0, 6), enamel("d83050", 0.1), 7, 4)
    relief.solid(disc(5.2, 0, -6), IRON.shaded(2), 5, z=3)
    _add_eyes(relief, 2.2, -8, 1.6)


def pictures() -> Pictures:
    models = {"moth": model_moth, "mouse": model_mouse, "beetle": model_beetle, "spider": model_spider}
    for name, model in models.items():
        for frame in range(FRAMES):
            picture = render_model(partial(model, phase=frame * math.tau / FRAMES), SIDE, SIDE)
            picture.shadowed(0.5, 0, 1).shadowed(1.4, 0, 0.95)
            yield f"pest/{name}{frame}.png", picture.placed(0, 0, SCALE)
