"""This module lights a relief, which turns it into a picture.

There is one key light that casts shadows, a room for polished things to reflect, and any number of lamps.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import numpy as np

from assets.source.art.studio.fields import Field, blur, colour, gradient, mix, ramp
from assets.source.art.studio.picture import Picture
from assets.source.art.studio.relief import Relief

ROOM_SIDE = 384
SHADOW_STEPS = 12


class Lamp(NamedTuple):
    """A lamp is a small light at a place, with `z` towards the viewer.

    It fades beyond its reach, and casts no shadow.
    """

    x: float
    y: float
    z: float
    colour: Field
    reach: float


@dataclass(frozen=True)
class Lighting:
    """A lighting holds all the lights of one scene."""

    key: Field = field(default_factory=lambda: colour("fff0dc", 1.05))
    towards: tuple[float, float, float] = (-0.38, -0.62, 0.69)  # This is the direction to the key light.
    ambient: Field = field(default_factory=lambda: colour("b4bce0", 0.5))
    lamps: tuple[Lamp, ...] = ()
    scale: float = 1.0  # A larger scene needs more, so that wider hollows are shaded and longer shadows are found.


SPRITE_LIGHTING = Lighting()


class Reflection(NamedTuple):
    """A reflection is what a polished surface shows at each pixel: the room's walls, and apart from them its lights."""

    walls: Field
    lights: Field


@cache
def _mirror_ball(softness: float) -> Reflection:
    """Return an imagined room as a mirror ball shows it, blurred by this share of the ball's width."""
    steps = np.linspace(-1, 1, ROOM_SIDE, dtype=np.float32)
    x, y = np.meshgrid(steps, steps)
    walls = gradient(
        y + 0.3 * x, {-1: "b0a090", -0.45: "ffffff", -0.14: "f0e8dc", 0.1: "948880", 0.36: "40342e", 0.7: "a07450"}
    )
    window = ramp(np.hypot((x + 0.28) / 0.3, (y + 0.46 - 0.3 * x * x) / 0.15), 1.1, 0.75)
    moon = ramp(np.hypot((x - 0.74) / 0.14, (y + 0.05) / 0.45), 1.2, 0.4)
    hearth = ramp(np.hypot((x - 0.2) / 0.5, (y - 0.72) / 0.12), 1.2, 0.4)
    lights = (
        colour("fff6e8") * window[..., None]
        + colour("90b0ff", 0.3) * moon[..., None]
        + colour("ffa858", 0.2) * hearth[..., None]
    )
    return Reflection(blur(walls, softness * ROOM_SIDE), blur(lights, softness * ROOM_SIDE))


def _reflection(normal: Field, gloss: Field) -> Reflection:
    """Return what a surface with these normals reflects of the room. The glossier it is, the sharper that is."""
    rows, columns = (((normal[..., axis] + 1) / 2 * (ROOM_SIDE - 1)).astype(np.int16) for axis in (1, 0))
    soft = _mirror_ball(0.06)
    sharp = _mirror_ball(0.012)
    return Reflection(
        walls=mix(soft.walls[rows, columns], sharp.walls[rows, columns], gloss),
        lights=mix(soft.lights[rows, columns], sharp.lights[rows, columns], gloss),
    )


def _key_light_share(relief: Relief, lighting: Lighting) -> Field:
    """Return the share of the key light that reaches each pixel, which is 1 outside the shadows.

    From each pixel it looks towards the light, at several distances, for anything that rises high enough to be in the
    way.
    """
    x, y, z = lighting.towards
    flat_length = math.hypot(x, y)
    height = relief.height
    longest = 9 * lighting.scale
    margin = math.ceil(longest * relief.density)
    padded = np.pad(height, margin, "edge")
    hidden = np.zeros_like(height)
    for distance in np.geomspace(0.5, longest, SHADOW_STEPS).tolist():
        row, column = (margin + round(part / flat_length * distance * relief.density) for part in (y, x))
        rise = padded[row : row + height.shape[0], column : column + height.shape[1]] - height
        hidden = np.maximum(hidden, (rise - 0.1) / (distance * z / flat_length) - 0.55)
    return 1 - blur(np.clip(hidden, 0, 1), 0.3 * lighting.scale * relief.density) * 0.88


def _openness(relief: Relief, scale: float) -> Field:
    """Return the share of light that is left at each pixel: 1 in the open, and less in hollows and corners."""
    buried = sum(
        np.clip((blur(relief.height, reach * relief.density) - relief.height) / reach, 0, 1.2)
        for reach in (0.8, 2.5 * scale, 7 * scale)
    )
    return np.asarray(np.exp(-0.62 * buried))


def _lamp_light(lamp: Lamp, relief: Relief, normal: Field) -> tuple[Field, Field]:
    """Return how strongly each pixel scatters a lamp's light, and how strongly it shows the lamp's highlight."""
    ray = np.dstack(np.broadcast_arrays(lamp.x - relief.x, lamp.y - relief.y, lamp.z - relief.height))
    length = np.sqrt(np.einsum("ijk,ijk->ij", ray, ray))
    strength = (1 + (length / lamp.reach) ** 2) ** -1.5
    facing = np.clip(np.einsum("ijk,ijk->ij", normal, ray) / length, 0, 1)
    # This is 1 where the surface faces halfway between the lamp and the viewer.
    mirroring = np.clip((facing + normal[..., 2]) / np.sqrt(2.001 + 2 * ray[..., 2] / length), 0.1, 1)
    return strength * facing, strength * mirroring**30


def render(relief: Relief, lighting: Lighting = SPRITE_LIGHTING) -> Picture:
    """Return the picture of a relief under this lighting.

    It works out the light that a matt surface scatters and the light that a polished one reflects, and blends the two
    by how metallic each pixel is.
    """
    normal = np.dstack([-relief.slope, np.ones_like(relief.height)])
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    metal, gloss, glow = np.moveaxis(relief.finish, -1, 0)
    key_share = _key_light_share(relief, lighting)
    openness = _openness(relief, lighting.scale)

    facing = np.clip(normal @ np.array(lighting.towards, np.float32) * 0.9 + 0.1, 0, 1)
    diffuse = lighting.key * (facing * key_share)[..., None] + lighting.ambient * (0.7 - 0.3 * normal[..., 1:2])
    walls, lights = _reflection(normal, gloss)
    walls *= lighting.key * (0.3 + 0.7 * key_share)[..., None] + lighting.ambient * 0.4
    lights *= lighting.key * (0.15 + 0.85 * key_share)[..., None]

    for lamp in lighting.lamps:
        scattered, highlight = _lamp_light(lamp, relief, normal)
        diffuse += lamp.colour * scattered[..., None]
        walls += lamp.colour * (scattered * 0.6)[..., None]
        lights += lamp.colour * (highlight * 0.7)[..., None]

    varnish = (lights * 0.85 + walls * 0.02) * (gloss**2 * relief.alpha)[..., None]
    polished = relief.colour * (walls * 0.95 + lights * 1.9) + lights * (0.5 * gloss * relief.alpha)[..., None]
    picture = Picture(*relief.size, relief.density, relief.centre)
    picture.rgb = mix(relief.colour * diffuse + varnish, polished, metal) * openness[..., None]
    picture.rgb += relief.colour * glow[..., None]
    picture.alpha = relief.alpha.copy()
    return picture


def render_model(model: Callable[[Relief], None], width: float, height: float, density: float = 9) -> Picture:
    """Return a sprite: the picture of what `model` builds on an empty relief of this size."""
    relief = Relief(width, height, density)
    model(relief)
    return render(relief)
