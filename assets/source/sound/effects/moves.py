"""These are the sounds of the characters' moves, and of the chime."""

from functools import partial

from ..dsp import Signal, bend, mix
from ..instruments import celesta, hand_bell, pizzicato
from .toolkit import BRASS, CLEAR, IRON, QUIET, SOFT, WOOD, finish, in_takes, knock, moved, phrase, rush_of_air


def _one_take(steps: int) -> dict[str, Signal]:
    """Return one take of each sound, so many steps up the scale."""
    at = partial(moved, steps=steps)
    swing = mix(2 * rush_of_air(0.16, 400 + 60 * steps, 2200, 0.35), (0.04, 0.5 * knock(IRON, at("D4"), 0.12)))
    pin = mix(knock(BRASS, at("E6"), 0.07, 0.8), (0.03, 0.7 * phrase(pizzicato, at("A4"))))
    failed = mix(bend(knock(WOOD[:2], at("E4"), 0.12, 0.2), -5), (0.08, 0.7 * phrase(pizzicato, at("A3"))))
    return {
        "move_swing": finish(swing, SOFT + 1),
        "move_pin": finish(pin, SOFT + 1, most_seconds=0.3),
        "move_failed": finish(failed, SOFT, most_seconds=0.35),
        "chime_grow": finish(phrase(celesta, f"{at('D5')} {at('A5')}"), QUIET + 1, most_seconds=0.4),
        "chime_ring": finish(phrase(hand_bell, f"{at('A4')}+{at('A5')}", 0.2), CLEAR - 1, most_seconds=0.6),
    }


def move_sounds() -> dict[str, Signal]:
    """Return the effects of moves and of the chime by their files' names."""
    return in_takes(_one_take)
