"""This module paints the shards that fly off bricks, and glows and line drawings.

Most are white or grey, so that the game can tint them.
"""

import numpy as np

from assets.source.art.parts import cog, hour_numerals
from assets.source.art.studio.fields import colour, noise, ramp
from assets.source.art.studio.light import render
from assets.source.art.studio.materials import enamel, glowing
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.studio.relief import Relief, chiselled
from assets.source.art.studio.shapes import box, disc, leaf, polygon, ring, star, union

WHITE = colour("ffffff")
# Each shard has a shape and a material.
SHARDS = {
    "chip": (polygon([(-5.4, -3), (5, -3.6), (2, 0), (2.6, 2), (-2.4, 5)]), enamel("ffffff", 0.5)),
    "sliver": (polygon([(-2, -5.5), (3, -2), (-1, 5.5)]), enamel("ffffff", 0.6)),
    "splinter": (polygon([(-1, -5.8), (1.4, -3), (1, 5.8), (-1.4, 2)]), glowing("ffffff", 0.35)),
    "cog": (cog(4.6, 7) - disc(1.4), glowing("ffffff", 0.3)),
    "leaf": (leaf(11, 6), glowing("ffffff", 0.35)),
}


def _glows() -> Pictures:
    """Yield the soft white lights, of which only the opacity varies."""
    glow = Picture(48, 48, 3)
    yield "glow.png", glow.cover(WHITE, ramp(np.hypot(glow.x, glow.y), 24, -4) ** 2.2)
    dust = Picture(24, 24, 3)
    yield "dust.png", dust.cover(WHITE, ramp(np.hypot(dust.x, dust.y) + noise(dust.x, dust.y, 9), 10, 0) * 0.7)
    fade = Picture(32, 4, 3)
    yield "fade.png", fade.cover(WHITE, ramp(fade.x + 0 * fade.y, 16, -22))
    trail = Picture(24, 16, 3)
    yield "trail.png", trail.cover(WHITE, ramp(np.abs(trail.x), 12, 0) * ramp(np.abs(trail.y), 8, 1))
    yield "spark.png", Picture(16, 16).fill(disc(3), WHITE, 0.5, 7).fill(star(4, 7.6, 1.4), WHITE)


def _line_drawings() -> Pictures:
    """Yield the white drawings with sharp lines: a cross, a clock's face for a watermark, and a ring of minutes."""
    yield "cross.png", Picture(20, 20).fill(box(2.6, 9, 0, -4).around(4).turned(0.785), WHITE)
    face = union(
        [*hour_numerals(76, 15), ring(66, 0.7), ring(86, 0.7), ring(91, 0.7), box(0.7, 5, 0, -88.5).around(60)]
    )
    tracery = leaf(46, 17).outline(0.7).at(0, -40).around(12) | cog(17, 12).outline(0.7)
    yield "ui/watermark.png", Picture(186, 186, 3).fill(face | tracery, WHITE)
    marks = box(0.7, 3, 0, -41).around(60) | box(1.4, 7, 0, -39).around(12)
    yield "ring.png", Picture(96, 96, 3).fill(ring(44, 1.4) | marks, WHITE)


def pictures() -> Pictures:
    yield from _glows()
    yield from _line_drawings()
    for name, (shape, material) in SHARDS.items():
        relief = Relief(12, 12, 9)
        relief.solid(shape, material, 2, 1.8, profile=chiselled)
        yield f"shard/{name}.png", render(relief).shadowed(0.3, 0.2, 0.4).placed(0, 0, 1.5)
