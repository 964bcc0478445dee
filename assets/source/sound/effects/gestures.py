"""What the effects are built from, and how each is finished."""

import numpy as np

from ..dsp import RATE, Signal, band, convolve, decibels, fade, loudness, mix, noise, times
from ..instruments import Instrument, escapement
from ..modes import Mode, ring, scuff
from ..notation import hz, read
from ..rooms import CASE, Room

CEILING = 0.5  # one effect alone never wakes the game's limiter, which begins at 0.68
TAIL_DB = -38.0  # a sound ends when it has fallen this far, to free its voice
QUIET, SOFT, CLEAR, LOUD = -25.0, -21.0, -17.0, -14.0  # the loudness of the loudest 50 ms, in dB

TILE: list[Mode] = [(1, 1, 1), (1.72, 0.6, 0.7), (2.63, 0.4, 0.5), (3.9, 0.2, 0.3)]
GLASS: list[Mode] = [(1, 1, 1), (2.32, 0.45, 0.6), (4.25, 0.12, 0.3)]
WOOD: list[Mode] = [(1, 1, 1), (1.47, 0.5, 0.6), (2.4, 0.5, 0.45), (3.7, 0.3, 0.3), (5.6, 0.15, 0.2)]
BRASS: list[Mode] = [(1, 1, 1), (2, 0.45, 0.8), (2.99, 0.45, 0.55), (4.48, 0.25, 0.35), (6.3, 0.12, 0.2)]
IRON: list[Mode] = [(1, 1, 0.8), (2.76, 0.9, 1), (3.92, 0.5, 0.5), (5.4, 0.55, 0.6), (8.93, 0.3, 0.3)]
STONE: list[Mode] = [(1, 1, 1), (1.9, 0.7, 0.7), (3.3, 0.6, 0.5), (5.1, 0.5, 0.4), (7.7, 0.3, 0.3)]


def knock(material: list[Mode], note: str, seconds: float, grit: float = 0.4) -> Signal:
    return mix(ring(hz(note), seconds, material, 0.0006), grit * scuff(0.015, 700, 5000))


def shards(material: list[Mode], note: str, count: int, seconds: float, life: float = 0.06) -> Signal:
    """Pieces of many sizes, landing ever more rarely and softly. None rings long enough to have a key."""
    dice = np.random.default_rng([count, round(hz(note))])
    pieces = [
        (seconds * late**1.5, (1 - 0.8 * late) * ring(hz(note) * 2 ** dice.uniform(-0.5, 0.6), life, material, 0.0005))
        for late in np.sort(dice.random(count))
    ]
    return mix(*pieces)


def thud(note: str, seconds: float) -> Signal:
    """Something heavy, with enough above the bass to be heard on a small loudspeaker."""
    return mix(ring(hz(note), seconds, WOOD, 0.002), 0.9 * scuff(seconds / 2, 90, 700, 0.002))


def breath(seconds: float, low: float, high: float, peak_at: float = 0.5) -> Signal:
    """Moving air, which is loudest a share of the way through."""
    return fade(0.3 * noise(seconds, low, high), seconds * peak_at, seconds * (1 - peak_at))


def ratchet(count: int, seconds: float, first: str, last: str, hurry: float = 1.0) -> Signal:
    """A run of clicks, which speeds up if `hurry` is above 1 and slows down if it is below."""
    starts = seconds * np.linspace(0, 1, count) ** (1 / hurry)
    pitches = np.geomspace(hz(first), hz(last), count)
    return mix(*((start, escapement(pitch, 0)) for start, pitch in zip(starts, pitches, strict=True)))


def twang(note: str, seconds: float, shiver_hz: float = 17) -> Signal:
    """A coiled spring, whose pitch shivers until it settles."""
    t = times(seconds)
    steady = ring(hz(note), seconds, BRASS)
    shiver = 0.12 / (2 * np.pi * shiver_hz) * np.sin(2 * np.pi * shiver_hz * t) * (1 - t / seconds)
    return np.asarray(np.interp(t + shiver, t, steady))


def swell(sound: Signal, seconds: float) -> Signal:
    """The first `seconds` of a sound, played backwards."""
    return fade(sound[round(seconds * RATE) :: -1], seconds / 3, 0.015)


def phrase(instrument: Instrument, line: str, step_seconds: float = 0.06) -> Signal:
    notes = read(line)[0]
    return mix(*((start * step_seconds, instrument(hz(name), steps * step_seconds)) for name, start, steps in notes))


def finish(sound: Signal, loudness_db: float, room: Room = CASE, most_seconds: float = 1.0) -> Signal:
    """Put a sound in a room, set its level and trim its tail."""
    lead = RATE // 10  # the filter rings before the attack, and that must not wrap round to the tail
    wet = band(np.pad(mix(sound, convolve(sound, room.echo())), (lead, 0)), 55, 8000)
    wet, level = wet[lead:], loudness(wet, 0.05)[lead:]
    end = min(np.flatnonzero(level > level.max() * decibels(TAIL_DB))[-1], round(most_seconds * RATE))
    wet = fade(wet[:end], 0.0007, end / RATE / 4)
    return wet * min(decibels(loudness_db) / float(level.max()), CEILING / float(np.abs(wet).max()))
