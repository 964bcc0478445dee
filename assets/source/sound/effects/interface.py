"""These are the sounds of the menus and the editor. They are short and quiet, because they are heard so often."""

from ..dsp import Signal, mix
from ..instruments import celesta, escapement, harp, wood_bar, woodblock
from ..notation import hz
from .toolkit import QUIET, SOFT, TILE, WOOD, finish, knock, phrase, ratchet, rush_of_air


def interface_sounds() -> dict[str, Signal]:
    """Return the effects of the menus and the editor by their files' names."""
    return {
        "menu_move": finish(mix(escapement(hz("A6"), 0), 0.6 * woodblock(hz("A5"), 0)), QUIET),
        "menu_select": finish(phrase(celesta, "D5 A5"), SOFT + 1),
        "menu_back": finish(phrase(harp, "D5 A4"), SOFT),
        "menu_refuse": finish(mix(knock(WOOD, "A3", 0.1), (0.09, knock(WOOD, "G3", 0.12))), SOFT),
        "pause": finish(mix(0.6 * ratchet(3, 0.14, "E6", "A5", 0.7), (0.14, phrase(wood_bar, "A4"))), SOFT),
        "paint": finish(knock(TILE, "G5", 0.06), QUIET),
        "erase": finish(mix(rush_of_air(0.09, 700, 2800, 0.25), 0.3 * knock(WOOD, "D4", 0.05)), QUIET),
    }
