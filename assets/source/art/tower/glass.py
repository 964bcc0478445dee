"""The stained glass of the great dial, which is seen from both sides."""

import math

import numpy as np
from scipy import spatial

from assets.source.art.studio.fields import Field, colour, noise, ramp
from assets.source.art.studio.picture import Picture
from assets.source.art.studio.shapes import Shape, disc, leaf, ring, star, union
from assets.source.art.tower.masonry import spoke

PANES = 46  # in half of an hour's wedge, which is mirrored and repeated
# From the rim to the middle: the minutes, the hours, the ground, the petals, their hearts and the sun.
JEWELS = (
    ("481020", "38102c"),
    ("281c54", "20184c", "301c58"),
    ("10245c", "0c1c4c", "142c64"),
    ("083c48", "0c3050", "08403c"),
    ("601424", "501030", "6c201c"),
    ("58101c", "4c0c20"),
)
LAMPLIT = (("a83038",), ("f8d498",), ("3458e0",), ("18a0b0",), ("ff9030",), ("b03840",))


def _panes(picture: Picture, x: float, y: float, radius: float) -> tuple[Field, Field, Field]:
    """For each pixel: its pane, how far it is from that pane's edge, and how bright the pane is."""
    across, down = np.broadcast_arrays((picture.x - x) / radius, (picture.y - y) / radius)
    reach, angle = (
        np.hypot(across, down),
        np.abs((np.arctan2(across, -down) + math.pi / 12) % (math.pi / 6) - math.pi / 12),
    )
    chance = np.random.default_rng(5)
    seeds = np.stack([chance.uniform(0, 0.27, PANES), chance.uniform(0, 1.05, PANES)], 1)
    found = spatial.KDTree(seeds).query(np.dstack([reach * np.sin(angle), reach * np.cos(angle)]), 2)
    near, pane = map(np.asarray, found)
    apart = np.linalg.norm(seeds[pane[..., 0]] - seeds[pane[..., 1]], axis=-1)
    edge = (near[..., 1] ** 2 - near[..., 0] ** 2) / (2 * apart) * radius
    return pane[..., 0], edge, chance.uniform(0.55, 1.2, PANES)[pane[..., 0]]


def stained_face(picture: Picture, x: float, y: float, radius: float, within: bool = False) -> Shape:
    """Lays the glass of the great dial, and gives the ironwork that holds it. From `within` it is deep and dark."""
    pane, edge, tones = _panes(picture, x, y, radius)
    petals = leaf(radius * 0.5, radius * 0.19).at(0, -radius * 0.41).around(12).at(x, y)

    hearts = petals.grown(-radius * 0.045)
    fields = (*(disc(radius * share, x, y) for share in (1, 0.93, 0.69)), petals, hearts, disc(radius * 0.2, x, y))
    for shape, glazes in zip(fields, JEWELS if within else LAMPLIT, strict=True):
        shades = np.array([colour(code) for code in glazes])[pane % len(glazes)]
        picture.cover(shades, picture.coverage(shape.distance(picture.x, picture.y)))
    if not within:
        picture.fill(star(12, 0.2, 0.11).scaled(radius).at(x, y), colour("ffa040"))
    leads = 0.12 + 0.88 * ramp(edge, 0.6, 1.3) if within else 0.35 + 0.65 * ramp(edge, 0.1, 1.3)
    tones = tones * (1 + 0.13 * noise(picture.x, picture.y, 30))
    picture.dimmed(np.where(fields[0].distance(picture.x, picture.y) < 0, tones * leads, 1))
    rings = union(
        ring(radius * at, radius * wide) for at, wide in ((1, 0.04), (0.93, 0.012), (0.69, 0.018), (0.2, 0.012))
    )
    minutes = spoke(radius * 0.93, radius, 0, radius * 0.012).around(60)
    bars = petals.outline(radius * 0.005 + 1)
    return (rings | minutes).at(x, y) | (bars | hearts.outline(3) if within else bars)
