"""This module paints the rods, rails and hubs that carry moving bricks.

Rods, rails and chains lie along x, and are even along it, so that the game can draw them at any length.
"""

from assets.source.art.parts import add_jewel, add_screw, add_stud, add_wheel
from assets.source.art.studio.light import render_model
from assets.source.art.studio.materials import BRASS, COPPER, GOLD, IRON, PEWTER, SOOT, Material
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief, chiselled
from assets.source.art.studio.shapes import box, disc, line, polygon, star

EVEN_BRASS = Material(GOLD.colour, metal=0.55, gloss=0.5, glow=0.16)
EVEN_STEEL = Material(PEWTER.colour * 1.2, metal=0.5, gloss=0.4, glow=0.14)


def model_rod(relief: Relief) -> None:
    """Model a length of the brass rod that joins bricks to their hub."""
    relief.solid(box(200, 4.7), EVEN_BRASS, 2.3)


def model_rail(relief: Relief) -> None:
    """Model a length of the slotted steel rail on which bricks slide."""
    relief.solid(box(200, 9.8), EVEN_STEEL, 1.4, profile=chiselled)
    relief.solid(box(200, 2.4), SOOT, z=0)


def model_stop(relief: Relief) -> None:
    """Model the block at each end of a rail."""
    relief.solid(box(10, 18, radius=2.5), EVEN_BRASS, 1.4)
    for y in (-4.5, 4.5):
        add_screw(relief, 0, y, 2.3, PEWTER)


def model_hub(relief: Relief) -> None:
    """Model the small jewelled wheel at the middle of a part that turns."""
    add_wheel(relief, 0, 0, 14.5, 12, 4, EVEN_BRASS)
    add_jewel(relief, 0, 0, 3)


def model_pivot(relief: Relief) -> None:
    """Model the bolt from which a part swings."""
    relief.solid(star(3, 9.4, 9.4), IRON.shaded(2), 1.4, profile=chiselled)
    relief.solid(disc(6), BRASS, 1.6)
    add_screw(relief, 0, 0, 3, PEWTER)


def model_tooth(relief: Relief) -> None:
    """Model one tooth for the rim of a cog, pointing to the right."""
    relief.solid(polygon([(-14, -8), (7.6, -3.4), (7.6, 3.4), (-14, 8)]), EVEN_BRASS, 1.4, profile=chiselled)


def model_chain(relief: Relief) -> None:
    """Model a length of the chain from which a weight hangs."""
    for x in (-6, 6):
        relief.solid(box(8.6, 5.6, x, radius=2.8).outline(1.9), PEWTER, 0.95, z=0)
    for x in (-12, 0, 12):
        relief.solid(line([(x - 3, 0), (x + 3, 0)], 2.2), PEWTER.shaded(1.2), 1.1, z=1)


def model_shackle(relief: Relief) -> None:
    """Model the copper ring that marks a brick which holds a weight."""
    relief.solid(disc(5.4) - disc(2.9), COPPER, 1.2)
    add_stud(relief, 0, -4.2, 2.3, GOLD)


def model_hinge(relief: Relief) -> None:
    """Model the hinge at the end of a shutter."""
    relief.solid(box(6, 13, radius=2), GOLD.shaded(0.8), 1.2)
    add_stud(relief, 0, 0, 2, IRON)


def pictures() -> Pictures:
    yield "clockwork/rod.png", render_model(model_rod, 48, 5)
    yield "clockwork/rail.png", render_model(model_rail, 96, 10)
    yield "clockwork/stop.png", render_model(model_stop, 12, 20)
    yield "clockwork/hub.png", render_model(model_hub, 34, 34)
    yield "clockwork/pivot.png", render_model(model_pivot, 20, 20)
    yield "clockwork/tooth.png", render_model(model_tooth, 16, 14)
    yield "clockwork/chain.png", render_model(model_chain, 24, 9)
    yield "clockwork/shackle.png", render_model(model_shackle, 14, 14)
    yield "clockwork/hinge.png", render_model(model_hinge, 8, 14)
