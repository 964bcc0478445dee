"""This package paints the upgrades.

The game lays each upgrade's emblem on its family's plaque, which keeps the files small. Each file is named after the
key of its upgrade or its family.
"""

from functools import partial

from assets.source.art.studio.light import render_model
from assets.source.art.studio.picture import Picture, Pictures
from assets.source.art.upgrades import emblems, fittings, plaques
from assets.source.art.upgrades.inlays import model_inlay

SCALE = 2.2  # The files are this many times the size in the HUD, so that they are sharp when upgrades are offered.
DENSITY = 6 * SCALE


def _for_saving(picture: Picture, colours: int) -> Picture:
    """Return the picture at the files' scale, set to be saved in so many colours."""
    return picture.placed(0, 0, SCALE).in_colours(colours)


def pictures() -> Pictures:
    for family, design in plaques.PLAQUES.items():
        plaque = render_model(partial(plaques.model_plaque, design=design), plaques.SIDE, plaques.SIDE, DENSITY)
        yield f"upgrade/family/{family}.png", _for_saving(plaque.shadowed(0.3, 0.3), 80)
    yield (
        "upgrade/price.png",
        _for_saving(render_model(plaques.model_price_seal, 14, 14, DENSITY).shadowed(0.3, 0.2), 32),
    )
    for key, layers in emblems.EMBLEMS.items():
        emblem = render_model(partial(model_inlay, layers=layers), emblems.SIDE, emblems.SIDE, DENSITY)
        yield f"upgrade/{key}.png", _for_saving(emblem, 28)
    yield from fittings.pictures()
