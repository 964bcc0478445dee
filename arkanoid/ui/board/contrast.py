"""This module is the high contrast setting. It outlines or darkens pictures as they are read, and brightens text.

Pictures are treated by the folder that they are in, so a new brick, charm or pest needs nothing here.
"""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.characters import CHARACTERS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.motion import lerp
from arkanoid.ui.board.looks import character_picture, charm_picture
from arkanoid.ui.gfx.atlas import PIXELS_PER_UNIT, ColourFilter
from arkanoid.ui.gfx.shapes import WHITE, Tint, blend, faded, opacity_of, rgb

BLACK = rgb(0, 0, 0)
# These three are brightnesses, from 0 to 1.
DIMMEST_TEXT = 0.74
DARK_TEXT = 0.25  # text that is darker than this is a shadow, or stands on ivory, and so becomes black
DIMMEST_OUTLINE = 0.8
SOLID_ALPHA = 150  # from which a pixel belongs to the thing itself, and not to its shadow or its glow


class Outline(NamedTuple):
    """This says how a picture is outlined."""

    colour: Tint | None  # None for the picture's own average colour, made bright
    width: float  # units
    gap: float = 0.0  # the width of a black line outside it, which parts it from its neighbours
    shade: float = 1.0  # the share of its brightness that the inside keeps


GOOD_CHARM = Outline(rgb(90, 255, 230), 3.0)
BAD_CHARM = Outline(rgb(255, 96, 40), 3.0)
BOSS = Outline(rgb(255, 232, 90), 1.7)
# A key is the name of a picture, or of a folder of them.
OUTLINES = {
    "brick": Outline(None, 2.4, gap=0.7, shade=0.72),
    "pest": Outline(rgb(255, 110, 255), 1.7),
    "ball": Outline(WHITE, 12.0),
    **{character_picture(character, "beam"): Outline(WHITE, 3.0) for character in CHARACTERS.values()},
    **{character_picture(character, "rocker"): Outline(WHITE, 1.4) for character in CHARACTERS.values()},
    **dict.fromkeys(BOSSES, BOSS),
    **{charm_picture(kind): BAD_CHARM if kind.bad else GOOD_CHARM for kind in CHARMS.values()},
}
NOT_OUTLINED = {"brick/shadow", "warden/beam", "warden/corona", "warden/lash", "warden/iris", "warden/lid"}
# These pictures stand behind text. Their dark parts keep this share of their brightness, and their brass keeps it all.
TEXT_BACKGROUNDS = {"ui/panel": 0.2, "ui/plate": 0.2, "ui/button": 0.55, "ui/face": 0.4}
# These pictures and folders are decoration. They keep this share of their brightness all over.
DECORATION = {"thumbnail": 0.0, "warden/corona": 0.7, "ui/watermark": 0.0}


def _brightness(tint: Tint) -> float:
    """Return roughly how light a colour looks to the eye, from 0 to 1."""
    red, green, blue, _alpha = tint
    luminance = 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2
    return float(luminance ** (1 / 2.2))


def _brightened(tint: Tint, least_brightness: float) -> Tint:
    """Return an opaque colour made at least this bright. It keeps its hue if it can, and else is mixed with white."""
    if _brightness(tint) < least_brightness:
        red, green, blue, _alpha = tint
        wanted_gain = least_brightness / max(_brightness(tint), 0.01)
        possible_gain = 1 / max(red, green, blue, 0.01)
        gain = min(wanted_gain, possible_gain)
        tint = red * gain, green * gain, blue * gain, 1.0
    while _brightness(tint) < least_brightness - 0.01:
        tint = blend(tint, WHITE, 0.05)
    return tint


@lru_cache(maxsize=256)
def contrast_text(tint: Tint) -> Tint:
    """Return the tint for text in high contrast: black if it was dark, and otherwise bright.

    Dim text stays a little dimmer than the rest, because the difference may carry a meaning.
    """
    opacity = opacity_of(tint)
    if not opacity:
        return tint
    opaque = faded(tint, 1 / opacity)
    brightness = min(_brightness(opaque), 1)
    if brightness < DARK_TEXT:
        return faded(BLACK, opacity)
    wanted = max(lerp(DIMMEST_TEXT, 1, (brightness - 0.45) / 0.55), DIMMEST_TEXT)
    return faded(_brightened(opaque, wanted), opacity)


def contrast_picture(name: str, image: Image.Image) -> Image.Image:
    """Return a picture as high contrast shows it: darkened if it is a background, and outlined if it is in play."""
    folder = name.partition("/")[0]
    share = DECORATION.get(name, DECORATION.get(folder))
    if share is not None:
        return _darkened(image, share)
    if name in TEXT_BACKGROUNDS:
        return _with_dark_parts_darkened(image, TEXT_BACKGROUNDS[name])
    outline = OUTLINES.get(name) or OUTLINES.get(folder)
    if outline and name not in NOT_OUTLINED:
        return _outlined(image, outline)
    return image


def _darkened(image: Image.Image, share: float) -> Image.Image:
    return _with_levels(image, [round(level * share) for level in range(256)])


def _with_dark_parts_darkened(image: Image.Image, share: float) -> Image.Image:
    """Return the image with its darkest parts cut to `share` of their brightness, and its bright parts unchanged."""
    return _with_levels(image, [round(level * lerp(share, 1, min(level / 200, 1) ** 3)) for level in range(256)])


def _with_levels(image: Image.Image, levels: list[int]) -> Image.Image:
    """Return the image with each value of red, green and blue looked up in `levels`. Alpha stays as it is."""
    return image.point([*levels, *levels, *levels, *range(256)])


def _outlined(image: Image.Image, outline: Outline) -> Image.Image:
    """Return the picture with a line along the inside of its edge, so that it looks no larger than what a ball hits."""
    shape = image.getchannel("a").point(lambda alpha: 255 if alpha >= SOLID_ALPHA else 0)
    if not shape.getbbox():
        return image
    red, green, blue, _alpha = (round(mean) for mean in ImageStat.Stat(image, shape).mean)
    colour = outline.colour or _brightened(rgb(red, green, blue), DIMMEST_OUTLINE)
    inside_gap = _shrunk(shape, outline.gap)
    inside_line = _shrunk(shape, outline.gap + outline.width)
    result = _darkened(image, outline.shade)
    result.paste((0, 0, 0, 255), ImageChops.subtract(shape, inside_line))
    result.paste(tuple(round(255 * channel) for channel in colour), ImageChops.subtract(inside_gap, inside_line))
    return result


def _shrunk(shape: Image.Image, units: float) -> Image.Image:
    """Return a black and white mask with so many units taken off the edge of its white shape.

    It blurs the mask and keeps what is still white, which is far quicker than Pillow's MinFilter.
    """
    pixels = round(units * PIXELS_PER_UNIT)
    if not pixels:
        return shape
    blurred = ImageOps.expand(shape, pixels).filter(ImageFilter.BoxBlur(pixels))
    return ImageOps.crop(blurred, pixels).point(lambda level: 255 if level > 245 else 0)


HIGH_CONTRAST = ColourFilter(contrast_picture, contrast_text)
