"""Lights a relief: a key light that casts shadows, a room for polished things to reflect, and lamps."""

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
    x: float
    y: float
    z: float
    colour: Field
    reach: float


@dataclass(frozen=True)
class Lighting:
    key: Field = field(default_factory=lambda: colour("fff0dc", 1.05))
    towards: tuple[float, float, float] = (-0.38, -0.62, 0.69)
    ambient: Field = field(default_factory=lambda: colour("b4bce0", 0.5))
    lamps: tuple[Lamp, ...] = ()
    scale: float = 1.0  # of the hollows that are shaded, and the shadows that are looked for


WORKBENCH = Lighting()


@cache
def _room(softness: float) -> tuple[Field, Field]:
    """What a mirror ball shows: the walls, and apart from them the lights."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, ROOM_SIDE, dtype=np.float32)] * 2)
    walls = gradient(
        y + 0.3 * x, {-1: "b0a090", -0.45: "ffffff", -0.14: "f0e8dc", 0.1: "948880", 0.36: "40342e", 0.7: "a07450"}
    )
    window = ramp(np.hypot((x + 0.28) / 0.3, (y + 0.46 - 0.3 * x * x) / 0.15), 1.1, 0.75)
    moon = ramp(np.hypot((x - 0.74) / 0.14, (y + 0.05) / 0.45), 1.2, 0.4)
    hearth = ramp(np.hypot((x - 0.2) / 0.5, (y - 0.72) / 0.12), 1.2, 0.4)
    lights = sum(
        shade * place[..., None]
        for shade, place in ((colour("fff6e8"), window), (colour("90b0ff", 0.3), moon), (colour("ffa858", 0.2), hearth))
    )
    return blur(walls, softness * ROOM_SIDE), blur(np.asarray(lights), softness * ROOM_SIDE)


def _shadow(relief: Relief, lighting: Lighting) -> Field:
    """1 where the key light arrives. Shadows soften as they lengthen."""
    x, y, z = lighting.towards
    level, height = math.hypot(x, y), relief.height
    longest = 9 * lighting.scale
    margin = math.ceil(longest * relief.density)
    padded, hidden = np.pad(height, margin, "edge"), np.zeros_like(height)
    for reach in np.geomspace(0.5, longest, SHADOW_STEPS).tolist():
        row, column = (margin + round(part / level * reach * relief.density) for part in (y, x))
        rise = padded[row : row + height.shape[0], column : column + height.shape[1]] - height
        hidden = np.maximum(hidden, (rise - 0.1) / (reach * z / level) - 0.55)
    return 1 - blur(np.clip(hidden, 0, 1), 0.3 * lighting.scale * relief.density) * 0.88


def _openness(relief: Relief, scale: float) -> Field:
    """1 in the open, and less in hollows and corners."""
    buried = sum(
        np.clip((blur(relief.height, reach * relief.density) - relief.height) / reach, 0, 1.2)
        for reach in (0.8, 2.5 * scale, 7 * scale)
    )
    return np.asarray(np.exp(-0.62 * buried))


def render(relief: Relief, lighting: Lighting = WORKBENCH) -> Picture:
    normal = np.dstack([-relief.slope, np.ones_like(relief.height)])
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    metal, gloss, glow = np.moveaxis(relief.finish, -1, 0)
    shadow, openness = _shadow(relief, lighting), _openness(relief, lighting.scale)

    facing = np.clip(normal @ np.array(lighting.towards, np.float32) * 0.9 + 0.1, 0, 1)
    diffuse = lighting.key * (facing * shadow)[..., None] + lighting.ambient * (0.7 - 0.3 * normal[..., 1:2])
    seen = tuple(((normal[..., axis] + 1) / 2 * (ROOM_SIDE - 1)).astype(np.int16) for axis in (1, 0))
    walls, lights = (mix(soft[seen], sharp[seen], gloss) for soft, sharp in zip(_room(0.06), _room(0.012), strict=True))
    walls *= lighting.key * (0.3 + 0.7 * shadow)[..., None] + lighting.ambient * 0.4
    lights *= lighting.key * (0.15 + 0.85 * shadow)[..., None]

    for lamp in lighting.lamps:
        ray = np.dstack(np.broadcast_arrays(lamp.x - relief.x, lamp.y - relief.y, lamp.z - relief.height))
        length = np.sqrt(np.einsum("ijk,ijk->ij", ray, ray))
        strength = (1 + (length / lamp.reach) ** 2) ** -1.5
        facing = np.clip(np.einsum("ijk,ijk->ij", normal, ray) / length, 0, 1)
        halfway = np.clip((facing + normal[..., 2]) / np.sqrt(2.001 + 2 * ray[..., 2] / length), 0.1, 1)
        diffuse += lamp.colour * (strength * facing)[..., None]
        walls += lamp.colour * (strength * facing * 0.6)[..., None]
        lights += lamp.colour * (strength * halfway**30 * 0.7)[..., None]

    varnish = (lights * 0.85 + walls * 0.02) * (gloss**2 * relief.alpha)[..., None]
    polished = relief.colour * (walls * 0.95 + lights * 1.9) + lights * (0.5 * gloss * relief.alpha)[..., None]
    picture = Picture(*relief.size, relief.density, relief.centre)
    picture.rgb = mix(relief.colour * diffuse + varnish, polished, metal) * openness[..., None]
    picture.rgb += relief.colour * glow[..., None]
    picture.alpha = relief.alpha.copy()
    return picture


def modelled(build: Callable[[Relief], None], width: float, height: float, density: float = 9) -> Picture:
    relief = Relief(width, height, density)
    build(relief)
    return render(relief)
