"""High contrast. Pictures are outlined or darkened as they are read, and words are brightened as they are set.

A picture is treated by its folder, so a new brick, charm or pest needs nothing here.
"""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.motion import lerp
from arkanoid.ui.board.looks import charm_picture
from arkanoid.ui.gfx.atlas import PIXELS_PER_UNIT, ColourFilter
from arkanoid.ui.gfx.shapes import WHITE, Tint, blend, faded, rgb

BLACK = rgb(0, 0, 0)
DARKEST_WORDS = 0.74  # in brightness, as are the next two
DARK_INK = 0.25  # words darker than this are shadows, or stand on ivory
BRICK_EDGE = 0.8
SOLID = 150  # the alpha from which a pixel is part of the thing, and not of its shadow or its glow


class Outline(NamedTuple):
    colour: Tint | None  # or else the picture's own, made bright
    width: float  # units
    gap: float = 0.0  # of black outside it, which parts it from its neighbours
    shade: float = 1.0  # of what is inside


BRICK = Outline(None, 2.4, gap=0.7, shade=0.72)
GOOD_CHARM, BAD_CHARM = Outline(rgb(90, 255, 230), 3.0), Outline(rgb(255, 96, 40), 3.0)
PEST = Outline(rgb(255, 110, 255), 1.7)
BOSS = Outline(rgb(255, 232, 90), 1.7)
OUTLINES = {"brick": BRICK, "pest": PEST} | dict.fromkeys(BOSSES, BOSS)
OUTLINES |= {charm_picture(kind): BAD_CHARM if kind.bad else GOOD_CHARM for kind in CHARMS.values()}
OUTLINES |= {
    "ball": Outline(WHITE, 12.0),
    "paddle/beam": Outline(WHITE, 3.0),
    "paddle/rocker": Outline(WHITE, 1.4),
}
AS_THEY_ARE = {"brick/shadow", "warden/beam", "warden/corona", "warden/lash", "warden/iris", "warden/lid"}
# What stands behind words or behind play: the share of its brightness that is left where it is dark, or all over.
GROUNDS = {"ui/panel": 0.2, "ui/plate": 0.2, "ui/button": 0.55, "ui/face": 0.4}
SCENERY = {"thumbnail": 0.0, "clockwork": 0.5, "warden/corona": 0.35, "ui/watermark": 0.0}


def _brightness(tint: Tint) -> float:
    """Near enough to how light it looks."""
    return float((0.2126 * tint[0] ** 2.2 + 0.7152 * tint[1] ** 2.2 + 0.0722 * tint[2] ** 2.2) ** (1 / 2.2))


def _lifted(tint: Tint, least: float) -> Tint:
    """It keeps its hue for as long as it can."""
    if _brightness(tint) < least:
        gain = min(least / max(_brightness(tint), 0.01), 1 / max(*tint[:3], 0.01))
        tint = tint[0] * gain, tint[1] * gain, tint[2] * gain, 1.0
    while _brightness(tint) < least - 0.01:
        tint = blend(tint, WHITE, 0.05)
    return tint


@lru_cache(maxsize=256)
def legible(tint: Tint) -> Tint:
    """Dim words stay dimmer than the rest, which may be what tells them apart."""
    if not (opacity := tint[3]):
        return tint
    solid = faded(tint, 1 / opacity)
    brightness = min(_brightness(solid), 1)
    if brightness < DARK_INK:
        return faded(BLACK, opacity)
    return faded(_lifted(solid, max(lerp(DARKEST_WORDS, 1, (brightness - 0.45) / 0.55), DARKEST_WORDS)), opacity)


def retouched(name: str, image: Image.Image) -> Image.Image:
    folder = name.partition("/")[0]
    if (share := SCENERY.get(name, SCENERY.get(folder))) is not None:
        return _shaded(image, [round(value * share) for value in range(256)])
    if name in GROUNDS:  # its brass stays bright
        return _shaded(image, [round(value * lerp(GROUNDS[name], 1, min(value / 200, 1) ** 3)) for value in range(256)])
    outline = OUTLINES.get(name) or OUTLINES.get(folder)
    return _outlined(image, outline) if outline and name not in AS_THEY_ARE else image


def _shaded(image: Image.Image, levels: list[int]) -> Image.Image:
    return image.point([*levels * 3, *range(256)])


def _outlined(image: Image.Image, outline: Outline) -> Image.Image:
    """Inside its edge, so that it is no larger than what a pearl meets."""
    shape = image.getchannel("a").point(lambda alpha: 255 * (alpha >= SOLID))
    if not shape.getbbox():
        return image
    red, green, blue, _alpha = (round(mean) for mean in ImageStat.Stat(image, shape).mean)
    colour = outline.colour or _lifted(rgb(red, green, blue), BRICK_EDGE)
    inside, line = _shrunk(shape, outline.gap + outline.width), _shrunk(shape, outline.gap)
    result = _shaded(image, [round(value * outline.shade) for value in range(256)])
    result.paste((0, 0, 0, 255), ImageChops.subtract(shape, inside))
    result.paste(tuple(round(255 * part) for part in colour), ImageChops.subtract(line, inside))
    return result


def _shrunk(shape: Image.Image, units: float) -> Image.Image:
    if not (reach := round(units * PIXELS_PER_UNIT)):
        return shape
    blurred = ImageOps.expand(shape, reach).filter(ImageFilter.BoxBlur(reach))  # far quicker than a MinFilter
    return ImageOps.crop(blurred, reach).point(lambda share: 255 * (share > 245))


HIGH_CONTRAST = ColourFilter(retouched, legible)
