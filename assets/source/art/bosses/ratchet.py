"""This module paints the Ratchet: a saw-toothed head with hooked jaws, and the line of cogs that it drags."""

import math

from assets.source.art.parts import add_screw, add_stud, cog
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import BLUED, BRASS, GOLD, IRON, JET, PEWTER, glowing
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome
from assets.source.art.studio.shapes import box, curve, disc, leaf, line, polygon, ring, star, symmetric


def model_segment(relief: Relief) -> None:
    """Model one cog of the body. It is steel, so that nobody takes it for a wheel of bricks."""
    body = cog(41, 14) - leaf(19, 11).turned(0.6).at(0, -21).around(6)
    relief.solid(body, PEWTER.shaded(1.25), 1.8, profile=chiselled, form=dome(0, 0, 130))
    relief.emboss(ring(32.5, 2.4), BRASS, 1.2)
    relief.solid(disc(10), BLUED, 3)


def model_saw(relief: Relief) -> None:
    """Model the saw blade that spins behind the head."""
    tooth = polygon([(-8, -33), (7, -47), (7, -32)])
    relief.solid(disc(35) | tooth.around(14), BRASS, 2, profile=chiselled, form=dome(0, 0, 120))


def model_mask(relief: Relief) -> None:
    """Model the head's blue shield and yellow eyes. It faces up."""
    shield = disc(27, 0, 3) | symmetric([(7, -32), (22, -13), (0.1, 0)])
    relief.solid(shield, BRASS, 3)
    relief.solid(shield.grown(-2.6), BLUED.shaded(1.6), 6, 3, form=dome(0, 0, 45))
    relief.emboss(leaf(50, 8).at(0, 2), BRASS, 4, 3)
    eyes = leaf(22, 12).turned(0.85).at(13, -7).mirrored()
    relief.solid(eyes.grown(1.6), GOLD, 1)
    relief.solid(eyes, glowing("ffc838", 0.9), 3, 1)
    relief.emboss(disc(3, 12, -8).mirrored(), JET, 2)
    for side in (-1, 1):
        add_screw(relief, side * 13, 15, 3.2)


def model_pawl(relief: Relief) -> None:
    """Model the right jaw, a steel hook that turns about the middle of the picture."""
    hook = line(curve((0, 0), (6, -13), (2, -26), (-9, -33)), 11, 1.4) | polygon([(2, -10), (-8, -18), (4, -21)])
    relief.solid(hook, PEWTER.shaded(1.7), 4, 3, profile=chiselled)
    add_stud(relief, 0, 0, 4)


def model_link(relief: Relief) -> None:
    """Model the brass bar that joins two cogs of the body."""
    relief.solid(box(7, 78) | disc(7, 0, -39).repeated(2, 0, 78), BRASS, 2.4)
    for y in (-39, 39):
        add_screw(relief, 0, y, 3.6, IRON.shaded(2))


def model_heart(relief: Relief) -> None:
    """Model a red gem set in a gold cog, which marks where the boss can be damaged."""
    relief.solid(cog(21, 12), GOLD, 2)
    relief.solid(
        box(30, 30, 0, 0, 2) & box(30, 30).turned(math.pi / 4), glowing("f0203c", 0.6), 8, 5, profile=chiselled
    )


def model_burr(relief: Relief) -> None:
    """Model the red-hot toothed disc that the boss throws."""
    relief.solid(disc(10) | polygon([(-4, -8), (3, -15), (3, -8)]).around(8), glowing("f04824", 0.7), 2)
    relief.solid(star(6, 7, 5.6) - disc(2.6), IRON.shaded(2), 1)


def pictures() -> Pictures:
    for name, model, width, height in (
        ("segment", model_segment, 92, 92),
        ("saw", model_saw, 100, 100),
        ("mask", model_mask, 64, 72),
        ("pawl", model_pawl, 28, 74),
        ("link", model_link, 18, 96),
        ("heart", model_heart, 48, 48),
        ("burr", model_burr, 34, 34),
    ):
        yield f"ratchet/{name}.png", render_model(model, width, height, density=6).shadowed(1, 0)
