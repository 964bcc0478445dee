"""This module paints the stained glass of the great dial, which is seen both from inside and from outside."""

import math
from typing import NamedTuple

import numpy as np
from scipy import spatial

from assets.source.art.studio.fields import Field, colour, noise, ramp
from assets.source.art.studio.picture import Picture
from assets.source.art.studio.shapes import Shape, disc, leaf, ring, star, union
from assets.source.art.tower.masonry import spoke

PANES = 46  # Half of one hour's wedge has this many panes. That half is mirrored, and repeated round the dial.
# These are the colours of each zone's panes. From the rim to the middle, the zones are the minutes, the hours, the
# ground, the petals, the hearts of the petals, and the sun.
INSIDE_COLOURS = (
    ("481020", "38102c"),
    ("281c54", "20184c", "301c58"),
    ("10245c", "0c1c4c", "142c64"),
    ("083c48", "0c3050", "08403c"),
    ("601424", "501030", "6c201c"),
    ("58101c", "4c0c20"),
)
OUTSIDE_COLOURS = (("a83038",), ("f8d498",), ("3458e0",), ("18a0b0",), ("ff9030",), ("b03840",))


class Panes(NamedTuple):
    """Panes hold, for each pixel, its pane's number, its distance from that pane's edge, and the pane's brightness."""

    number: Field
    edge_distance: Field
    brightness: Field


def _cut_panes(picture: Picture, x: float, y: float, radius: float) -> Panes:
    """Divide a dial into irregular panes, which repeat for each hour. Each pixel goes to the nearest of some points."""
    across, down = np.broadcast_arrays((picture.x - x) / radius, (picture.y - y) / radius)
    reach = np.hypot(across, down)
    angle_from_hour = np.abs((np.arctan2(across, -down) + math.pi / 12) % (math.pi / 6) - math.pi / 12)
    places_in_wedge = np.dstack([reach * np.sin(angle_from_hour), reach * np.cos(angle_from_hour)])

    chance = np.random.default_rng(5)
    centres = np.stack([chance.uniform(0, 0.27, PANES), chance.uniform(0, 1.05, PANES)], 1)
    distances, numbers = map(np.asarray, spatial.KDTree(centres).query(places_in_wedge, 2))
    nearest = numbers[..., 0]
    second_nearest = numbers[..., 1]
    # A pane's edge lies halfway between its own centre and its neighbour's.
    apart = np.linalg.norm(centres[nearest] - centres[second_nearest], axis=-1)
    edge_distance = (distances[..., 1] ** 2 - distances[..., 0] ** 2) / (2 * apart) * radius
    return Panes(nearest, edge_distance, chance.uniform(0.55, 1.2, PANES)[nearest])


def paint_dial_glass(picture: Picture, x: float, y: float, radius: float, from_inside: bool = False) -> Shape:
    """Paint the glass of the great dial, and return the shape of the ironwork that holds it.

    From inside, the glass is deep and dark. From outside, it is bright with lamplight.
    """
    pane, edge, tones = _cut_panes(picture, x, y, radius)
    petals = leaf(radius * 0.5, radius * 0.19).at(0, -radius * 0.41).around(12).at(x, y)

    hearts = petals.grown(-radius * 0.045)
    zones = (*(disc(radius * share, x, y) for share in (1, 0.93, 0.69)), petals, hearts, disc(radius * 0.2, x, y))
    for shape, glazes in zip(zones, INSIDE_COLOURS if from_inside else OUTSIDE_COLOURS, strict=True):
        shades = np.array([colour(code) for code in glazes])[pane % len(glazes)]
        picture.cover(shades, picture.coverage(shape.distance(picture.x, picture.y)))
    if not from_inside:
        picture.fill(star(12, 0.2, 0.11).scaled(radius).at(x, y), colour("ffa040"))
    leads = 0.12 + 0.88 * ramp(edge, 0.6, 1.3) if from_inside else 0.35 + 0.65 * ramp(edge, 0.1, 1.3)
    tones = tones * (1 + 0.13 * noise(picture.x, picture.y, 30))
    picture.dimmed(np.where(zones[0].distance(picture.x, picture.y) < 0, tones * leads, 1))
    rings = union(
        ring(radius * share, radius * wide) for share, wide in ((1, 0.04), (0.93, 0.012), (0.69, 0.018), (0.2, 0.012))
    )
    minutes = spoke(radius * 0.93, radius, 0, radius * 0.012).around(60)
    bars = petals.outline(radius * 0.005 + 1)
    if from_inside:
        bars |= hearts.outline(3)
    return (rings | minutes).at(x, y) | bars
