"""The complications. The game lays each one's emblem on its way's plaque, which keeps the files small."""

from functools import partial

from assets.source.art.studio.light import modelled
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.upgrades import emblems, fittings, plaques
from assets.source.art.upgrades.inlays import inlay

SCALE = 2.2  # of the files, for a card
DENSITY = 6 * SCALE


def _filed(picture: Picture, colours: int) -> Picture:
    return picture.placed(0, 0, SCALE).in_colours(colours)


def pictures() -> Pictures:
    for way, design in plaques.PLAQUES.items():
        plaque = modelled(partial(plaques.plaque, design=design), plaques.SIDE, plaques.SIDE, DENSITY)
        yield f"upgrade/family/{way}.png", _filed(plaque.shadowed(0.3, 0.3), 80)
    yield "upgrade/price.png", _filed(modelled(plaques.price, 14, 14, DENSITY).shadowed(0.3, 0.2), 32)
    for key, layers in emblems.EMBLEMS.items():
        emblem = modelled(partial(inlay, layers=layers), emblems.SIDE, emblems.SIDE, DENSITY)
        yield f"upgrade/{key}.png", _filed(emblem, 28)
    yield from fittings.pictures()
