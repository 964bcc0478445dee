"""What carries moving bricks. Rods lie along x and are even along it, so that they can be drawn at any length."""

from collections.abc import Callable

from assets.source.art.parts import jewel, screw, stud, wheel
from assets.source.art.studio.light import modelled
from assets.source.art.studio.materials import BRASS, COPPER, GOLD, IRON, PEWTER, SOOT, Material
from assets.source.art.studio.picture import Pictures
from assets.source.art.studio.relief import Relief, chiselled
from assets.source.art.studio.shapes import box, disc, line, polygon, star

EVEN_BRASS = Material(GOLD.colour, metal=0.55, gloss=0.5, glow=0.16)
EVEN_STEEL = Material(PEWTER.colour * 1.2, metal=0.5, gloss=0.4, glow=0.14)


def rod(relief: Relief) -> None:
    relief.solid(box(200, 4.7), EVEN_BRASS, 2.3)


def rail(relief: Relief) -> None:
    relief.solid(box(200, 9.8), EVEN_STEEL, 1.4, profile=chiselled)
    relief.solid(box(200, 2.4), SOOT, z=0)


def stop(relief: Relief) -> None:
    relief.solid(box(10, 18, radius=2.5), EVEN_BRASS, 1.4)
    for y in (-4.5, 4.5):
        screw(relief, 0, y, 2.3, PEWTER)


def hub(relief: Relief) -> None:
    wheel(relief, 0, 0, 14.5, 12, 4, EVEN_BRASS)
    jewel(relief, 0, 0, 3)


def pivot(relief: Relief) -> None:
    relief.solid(star(3, 9.4, 9.4), IRON.shaded(2), 1.4, profile=chiselled)
    relief.solid(disc(6), BRASS, 1.6)
    screw(relief, 0, 0, 3, PEWTER)


def tooth(relief: Relief) -> None:
    relief.solid(polygon([(-14, -8), (7.6, -3.4), (7.6, 3.4), (-14, 8)]), EVEN_BRASS, 1.4, profile=chiselled)


def chain(relief: Relief) -> None:
    for x in (-6, 6):
        relief.solid(box(8.6, 5.6, x, radius=2.8).outline(1.9), PEWTER, 0.95, z=0)
    for x in (-12, 0, 12):
        relief.solid(line([(x - 3, 0), (x + 3, 0)], 2.2), PEWTER.shaded(1.2), 1.1, z=1)


def shackle(relief: Relief) -> None:
    """Marks a brick that holds a weight."""
    relief.solid(disc(5.4) - disc(2.9), COPPER, 1.2)
    stud(relief, 0, -4.2, 2.3, GOLD)


def hinge(relief: Relief) -> None:
    relief.solid(box(6, 13, radius=2), GOLD.shaded(0.8), 1.2)
    stud(relief, 0, 0, 2, IRON)


PIECES: dict[Callable[[Relief], None], tuple[float, float]] = {
    rod: (48, 5),
    rail: (96, 10),
    stop: (12, 20),
    hub: (34, 34),
    pivot: (20, 20),
    tooth: (16, 14),
    chain: (24, 9),
    shackle: (14, 14),
    hinge: (8, 14),
}


def pictures() -> Pictures:
    for build, size in PIECES.items():
        yield f"clockwork/{build.__name__}.png", modelled(build, *size)
