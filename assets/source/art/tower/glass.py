"""The stained glass of the great dial, which is seen from both sides."""

import math

import numpy as np
from scipy import spatial

from assets.source.art.studio.fields import colour, noise, ramp
from assets.source.art.studio.picture import Picture
from assets.source.art.studio.shapes import Shape, disc, leaf, ring, star, union
from assets.source.art.tower.masonry import spoke


def stained_face(picture: Picture, x: float, y: float, radius: float) -> Shape:
    """Lays the glass of the great dial, and gives the ironwork that holds it."""
    across, down = np.broadcast_arrays((picture.x - x) / radius, (picture.y - y) / radius)
    reach, angle = (
        np.hypot(across, down),
        np.abs((np.arctan2(across, -down) + math.pi / 12) % (math.pi / 6) - math.pi / 12),
    )
    chance = np.random.default_rng(5)
    seeds = np.stack([chance.uniform(0, 0.27, 46), chance.uniform(0, 1.05, 46)], 1)
    found = spatial.KDTree(seeds).query(np.dstack([reach * np.sin(angle), reach * np.cos(angle)]), 2)
    near, pane = map(np.asarray, found)
    petals = leaf(radius * 0.5, radius * 0.19).at(0, -radius * 0.41).around(12).at(x, y)

    picture.fill(disc(radius, x, y), colour("a83038")).fill(disc(radius * 0.93, x, y), colour("f8d498"))
    picture.fill(disc(radius * 0.69, x, y), colour("3458e0")).fill(petals, colour("18a0b0"))
    picture.fill(petals.grown(-radius * 0.045), colour("ff9030"))
    picture.fill(disc(radius * 0.2, x, y), colour("b03840")).fill(
        star(12, 0.2, 0.11).scaled(radius).at(x, y), colour("ffa040")
    )
    leads = ramp((near[..., 1] - near[..., 0]) * radius, 0.2, 2.2)
    tones = chance.uniform(0.55, 1.2, 46)[pane[..., 0]] * (1 + 0.13 * noise(picture.x, picture.y, 30))
    picture.dimmed(np.where(reach < 1, tones * (0.35 + 0.65 * leads), 1))
    rings = union(
        ring(radius * at, radius * wide) for at, wide in ((1, 0.04), (0.93, 0.012), (0.69, 0.018), (0.2, 0.012))
    )
    minutes = spoke(radius * 0.93, radius, 0, radius * 0.012).around(60)
    return (rings | minutes).at(x, y) | petals.outline(radius * 0.005 + 1)
