"""These are the materials that things are made of, and their textures."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from assets.source.art.studio.fields import Field, colour, mix, noise, ramp

# A texture is given a material's plain colour, a row of x and a column of y. It returns two fields: the colour at each
# place, and the height of the surface's bumps there.
Texture = Callable[[Field, Field, Field], tuple[Field, Field]]


def smooth(base: Field, x: Field, y: Field) -> tuple[Field, Field]:
    """Return the texture of a surface with one colour and no bumps."""
    return base, 0 * x * y


def worn(base: Field, x: Field, y: Field) -> tuple[Field, Field]:
    """Return the texture of brushed metal, with patches of tarnish."""
    tarnish = ramp(noise(x, y, 22, seed=1, roughness=0.7), -0.3, 2.4)
    brushed = 1 + 0.04 * noise(x, y, 40, 1.2)
    return mix(base, base * colour("a89c84"), tarnish * 0.7) * brushed[..., None], 0.1 * noise(x, y, 30, roughness=0)


def glazed(base: Field, x: Field, y: Field) -> tuple[Field, Field]:
    """Return the texture of enamel, which is faintly cloudy and wavy."""
    return base * (1 + 0.06 * noise(x, y, 14, seed=2))[..., None], 0.07 * noise(x, y, 20, roughness=-0.4)


def pitted(base: Field, x: Field, y: Field) -> tuple[Field, Field]:
    """Return the texture of cast iron, which is blotchy and has small pits."""
    pits = noise(x, y, 7, seed=3)
    return base * (1 + 0.12 * noise(x, y, 25, roughness=0.8))[..., None], 0.055 * pits


def rough(base: Field, x: Field, y: Field) -> tuple[Field, Field]:
    """Return the texture of stone, which has large blots and deep bumps."""
    blots = noise(x, y, 70, 45, seed=4, roughness=0.75)
    return base * np.exp(0.2 * blots)[..., None], 0.75 * noise(x, y, 46, 34, seed=5, roughness=0.42)


def corroded(base: Field, x: Field, y: Field) -> tuple[Field, Field]:
    """Return the texture of weathered copper, with upright streaks where bare metal shows."""
    streaks = noise(x, y, 26, 150, seed=6, roughness=0.7) + 0.5 * noise(x, y, 40, roughness=0.8)
    return mix(base, colour("9a7846"), ramp(streaks, -0.2, 1.8)), 0.08 * noise(x, y, 18)


def _grain(base: Field, across: Field, sway: Field, pores: Field) -> tuple[Field, Field]:
    """Return the texture of wood with rings along `across`, bent by `sway` and flecked by `pores`."""
    rings = (0.5 + 0.5 * np.sin(across * 1.5 + 5 * sway)) ** 2
    return base * np.exp(0.16 * sway - 0.42 * rings + 0.17 * pores)[..., None], 0.025 * pores - 0.04 * rings


def grain_across(base: Field, x: Field, y: Field) -> tuple[Field, Field]:
    """Return the texture of wood whose grain runs from side to side."""
    return _grain(base, y, noise(x, y, 190, 30, roughness=-0.2), noise(x, y, 50, 2.2))


def grain_upright(base: Field, x: Field, y: Field) -> tuple[Field, Field]:
    """Return the texture of wood whose grain runs up and down."""
    return _grain(base, x, noise(x, y, 30, 260, roughness=-0.2), noise(x, y, 2.2, 60))


def twisted(base: Field, x: Field, y: Field) -> tuple[Field, Field]:
    """Return the texture of rope, whose strands lie on a slant."""
    strands = np.abs(np.sin((x + y) * 0.55))
    return base * (0.45 + 0.7 * strands)[..., None], 0.7 * strands


@dataclass(frozen=True)
class Material:
    """A material says how a surface takes light. `metal` and `gloss` run from 0 to 1."""

    colour: Field
    texture: Texture = smooth
    metal: float = 0.0
    gloss: float = 0.0
    glow: float = 0.0  # It gives off this share of its colour even in the dark.

    def shaded(self, strength: float | Field) -> "Material":
        """Return this material with its colour multiplied by a number or by another colour."""
        return replace(self, colour=self.colour * strength)


def enamel(code: str, glow: float = 0.0) -> Material:
    """Return a glossy glaze of this hex colour."""
    return Material(colour(code), glazed, gloss=1, glow=glow)


def matt(code: str) -> Material:
    """Return a plain, dull material of this hex colour."""
    return Material(colour(code))


def glowing(code: str, glow: float = 1.0) -> Material:
    """Return a material that gives off light of this hex colour."""
    return Material(colour(code), glazed, gloss=0.5, glow=glow)


BRASS = Material(colour("e4ba6c"), worn, metal=1, gloss=0.55)
OLD_BRASS = Material(colour("a8844c"), worn, metal=1, gloss=0.35)
GOLD = Material(colour("ffdc8c"), metal=1, gloss=0.7)
COPPER = Material(colour("dc8456"), worn, metal=1, gloss=0.5)
PEWTER = Material(colour("b4b8bc"), worn, metal=0.9, gloss=0.4)
BLUED = Material(colour("38466e"), metal=0.8, gloss=0.8)
IRON = Material(colour("4c4c54"), pitted, metal=0.6, gloss=0.3)
VERDIGRIS = Material(colour("4c9c8a"), corroded, metal=0.55, gloss=0.25)
OAK = Material(colour("a06c3c"), grain_across, gloss=0.15)
BEAM = Material(colour("6e4c30"), grain_across)
POST = Material(colour("6e4c30"), grain_upright)
WALNUT = Material(colour("5e3620"), grain_upright, gloss=0.4)
WALNUT_RAIL = Material(colour("5e3620"), grain_across, gloss=0.4)
STONE = Material(colour("8c8880"), rough)
ROPE = Material(colour("a88c60"), twisted)
IVORY = enamel("eee0c0")
JET = enamel("16121a")
SOOT = matt("0c0908")
