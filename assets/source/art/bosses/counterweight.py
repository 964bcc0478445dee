"""This module paints the Counterweight: a sleeping iron moon on a rod, with a glowing face inside it."""

import math

from assets.source.art.parts import add_jewel, add_screw, add_stud, scroll
from assets.source.art.studio.fields import colour
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import BLUED, BRASS, GOLD, IRON, IVORY, JET, PEWTER, SOOT, glowing
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief, chiselled, dome, moulded
from assets.source.art.studio.shapes import box, curve, disc, leaf, line, oval, ring, star, symmetric


def model_shell(relief: Relief) -> None:
    """Model the right half of the moon's sleeping face. Its straight edge is at x = -31, where the game mirrors it."""
    half = (disc(62) & box(80, 140, 40)).at(-31, 0)
    bulge = dome(-31, 0, 85)
    relief.solid(half, BRASS, 5, 4, profile=moulded)
    relief.solid(disc(53, -31) & half.grown(-2.5), PEWTER.shaded(colour("8c98b8")), 4, 3, z=3, form=bulge)
    for index in range(7):
        angle = 0.22 + index * 0.45
        add_stud(relief, -31 + 57.5 * math.sin(angle), 57.5 * math.cos(angle), 2.1, GOLD)
    relief.emboss(oval(13, 11, -1, 13), None, 11, 3)
    relief.emboss(line(curve((-27, -16), (-14, -28), (2, -29), (12, -21)), 7, 2), BRASS, 3)
    relief.emboss(oval(13, 8, -8, -12), None, 7, 3)
    relief.engrave(line(curve((-21, -11), (-8, -5), (5, -12)), 2.6), 0.8, 0.9)
    relief.engrave(line([(-15, -6), (-16, -1)], 1.2).repeated(3, 7, 0), 0.5, 0.8)
    relief.emboss(symmetric([(3, -17), (10, 11), (5, 16)]).at(-31, 0) & half, BRASS, 5, 4)
    relief.emboss(scroll(36, 5).at(-30, 27), BRASS, 2.4)
    relief.engrave(line(curve((-31, 37), (-24, 38), (-17, 42)), 2), 0.6, 0.9)


def model_core(relief: Relief) -> None:
    """Model the startled, glowing face that shows when the shell opens."""
    relief.solid(star(18, 61, 46), glowing("e04c14", 0.7), 6, 3, profile=chiselled)
    relief.solid(ring(45, 4), GOLD, 2)
    relief.solid(disc(43), glowing("f8a030", 0.55), 14, 6, z=4, form=dome(0, 0, 110))
    relief.stain(disc(8, 25, 11).mirrored(), colour("ff9070"), 14)
    relief.emboss(oval(10, 10, 16, -8).mirrored(), IVORY, 4, 2)
    relief.emboss(disc(4.4, 14.5, -5).mirrored(), JET, 3, 1)
    relief.emboss(line(curve((5, -19), (16, -25), (29, -21)), 4.4, 1.6).mirrored(), glowing("8c2808", 0.2), 2)
    relief.emboss(symmetric([(2, -6), (6, 10), (2, 13)]), None, 4, 3)
    relief.emboss(oval(9, 7.5, 0, 25), SOOT, 3, -2)


def model_rod(relief: Relief) -> None:
    """Model the rod of five bars from which the boss hangs. Its foot, at y = 160, goes into the moon."""
    for x, material in ((-14, BRASS), (-7, BLUED), (0, BRASS), (7, BLUED), (14, BRASS)):
        relief.solid(box(4, 290, x, -25), material.shaded(0.6), 2, z=0)
    for y in (-70, 30, 116):
        relief.solid(box(40, 9, 0, y, 3), BRASS.shaded(0.7), 2, z=3)
        add_screw(relief, 0, y, 2.6, IRON)
    relief.solid(leaf(52, 26).at(0, 140), BRASS, 8, 4, z=3, profile=chiselled)
    add_jewel(relief, 0, 140, 5)


def model_plummet(relief: Relief) -> None:
    """Model the red-hot pointed weight that the boss drops."""
    relief.solid(ring(4, 2.4).at(0, -20), BRASS, 1)
    body = symmetric([(6, -17), (17, -9), (17, -3), (0.3, 24)])
    relief.solid(body, glowing("f04824", 0.6), 2)
    relief.solid(body.grown(-2) & box(40, 26, 0, -8), IRON.shaded(2.5), 9, 5, profile=chiselled)
    relief.emboss(box(32, 3.4, 0, -6), BRASS, 1.4)


def pictures() -> Pictures:
    yield "counterweight/shell.png", render_model(model_shell, 70, 132, 6).shadowed(1.2, 1)
    yield "counterweight/core.png", render_model(model_core, 124, 124, 6)
    yield "counterweight/rod.png", render_model(model_rod, 42, 340, 3)
    yield "counterweight/plummet.png", render_model(model_plummet, 40, 52, 6).shadowed()
