"""These are the sounds of the paddle, the ball, the pests and the chain."""

from functools import partial

from ..dsp import Signal, bend, mix
from ..instruments import celesta, harp, music_box, pizzicato, woodblock
from ..notation import hz
from ..resonance import scuff
from .toolkit import (
    BRASS,
    CLEAR,
    IRON,
    LOUD,
    QUIET,
    SOFT,
    WOOD,
    finish,
    in_takes,
    knock,
    moved,
    phrase,
    ratchet,
    rush_of_air,
    shards,
    thud,
    twang,
)

CHAIN_SCALE = "E4 G4 A4 C5 D5 E5 G5 A5 C6 D6 E6 G6 A6 C7 D7 E7"


def _common_sounds(steps: int) -> dict[str, Signal]:
    """Return one take of the sounds that are heard all the time, so many steps up the scale."""
    at = partial(moved, steps=steps)
    bounce = mix(pizzicato(hz(at("A3")), 0.08), 0.45 * knock(BRASS, at("A4"), 0.2))
    shot = mix(0.7 * woodblock(hz(at("E6")), 0), bend(knock(IRON, at("E5"), 0.08, 1), -4))
    return {
        "paddle": finish(bounce, CLEAR, most_seconds=0.3),
        "wall": finish(knock(WOOD, at("A4"), 0.07, 0.25), QUIET),
        "shot": finish(shot, QUIET),
    }


def play_sounds() -> dict[str, Signal]:
    """Return the effects of the paddle, the ball and the pests by their files' names."""
    serve = mix(0.6 * ratchet(3, 0.04, "E6", "A6"), (0.04, phrase(harp, "A4 E5", 0.045)), rush_of_air(0.18, 700, 2500))
    stick = mix(bend(knock(WOOD[:2], "A4", 0.16, 0.1), -7), 0.4 * scuff(0.08, 400, 1600, 0.01))
    pest_break = mix(0.7 * bend(twang("A5", 0.3, 26), 7), knock(WOOD, "D5", 0.06), 0.4 * shards(IRON, "E6", 7, 0.22))
    return {
        **in_takes(_common_sounds, commonest=["paddle", "wall"]),
        "serve": finish(serve, CLEAR),
        "stick": finish(stick, SOFT),
        "paddle_dent": finish(mix(thud("A2", 0.3), bend(knock(BRASS, "A3", 0.3, 0.9), -3)), LOUD - 1),
        "net": finish(mix(twang("D3", 0.4, 11), harp(hz("D4"), 0)), SOFT),
        "ball_lost": finish(phrase(pizzicato, "E4 C4 A3", 0.07), SOFT),
        "pest_hatch": finish(mix(ratchet(7, 0.26, "A5", "A6", 1.4), (0.3, 0.6 * twang("E5", 0.2, 26))), SOFT),
        "pest_break": finish(pest_break, CLEAR - 1),
        "aid": finish(phrase(celesta, "D5 A5 D5 A5:2", 0.09), CLEAR - 1),
    }


def chain_sounds() -> dict[str, Signal]:
    """Return a rising note for each link of a chain, by its file's name.

    The notes begin on a celesta and turn into a music box as they climb. The top ones are softer, because the ear is
    keenest there.
    """
    notes = [hz(name) for name in CHAIN_SCALE.split()]
    sounds = {}
    for number, pitch in enumerate(notes):
        height = number / (len(notes) - 1)
        note = mix((1 - 0.7 * height) * celesta(pitch, 0.15), (0.3 + 0.7 * height) * music_box(pitch, 0))
        sounds[f"chain_{number:02}"] = finish(note, CLEAR + 1 - 2 * height**2, most_seconds=0.42)
    return sounds
