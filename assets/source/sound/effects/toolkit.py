"""These are the small sounds from which the effects are built, and the last step that each effect goes through."""

from collections.abc import Callable, Collection

import numpy as np

from ..dsp import RATE, Signal, band, convolve, decibels, fade, loudness, mix, noise, times
from ..instruments import Instrument, escapement
from ..notation import hz, read
from ..resonance import Overtone, ring, scuff
from ..rooms import CASE, Room

CEILING = 0.5  # At the default volumes, the game need not turn one effect down when it plays alone.
TAIL_DB = -38.0  # A sound is cut off once it has fallen this far, which frees its voice for another.
# These are the levels of an effect's loudest 50 ms, in dB.
QUIET = -25.0
SOFT = -21.0
CLEAR = -17.0
LOUD = -14.0

SCALE = [f"{letter}{octave}" for octave in range(1, 8) for letter in "CDEGA"]
# Each take of a sound lies this many notes of the scale from the first. Vorbis would blend two takes, or six.
TAKE_STEPS = (0, 1, -1, 2, -2)
USUAL_TAKES = 3

# A material is the overtones with which it rings.
TILE: list[Overtone] = [(1, 1, 1), (1.72, 0.6, 0.7), (2.63, 0.4, 0.5), (3.9, 0.2, 0.3)]
GLASS: list[Overtone] = [(1, 1, 1), (2.32, 0.45, 0.6), (4.25, 0.12, 0.3)]
WOOD: list[Overtone] = [(1, 1, 1), (1.47, 0.5, 0.6), (2.4, 0.5, 0.45), (3.7, 0.3, 0.3), (5.6, 0.15, 0.2)]
BRASS: list[Overtone] = [(1, 1, 1), (2, 0.45, 0.8), (2.99, 0.45, 0.55), (4.48, 0.25, 0.35), (6.3, 0.12, 0.2)]
IRON: list[Overtone] = [(1, 1, 0.8), (2.76, 0.9, 1), (3.92, 0.5, 0.5), (5.4, 0.55, 0.6), (8.93, 0.3, 0.3)]
STONE: list[Overtone] = [(1, 1, 1), (1.9, 0.7, 0.7), (3.3, 0.6, 0.5), (5.1, 0.5, 0.4), (7.7, 0.3, 0.3)]


def in_takes(record: Callable[[int], dict[str, Signal]], commonest: Collection[str] = ()) -> dict[str, Signal]:
    """Return sounds with several takes, between which the game varies. The commonest get more takes.

    `record` is given a number of steps along the scale, and returns the sounds by name. Each take becomes a channel,
    because a file of its own would be mostly header.
    """
    recordings = [record(steps) for steps in TAKE_STEPS]
    sounds = {}
    for name in recordings[0]:
        count = len(TAKE_STEPS) if name in commonest else USUAL_TAKES
        takes = [recording[name] for recording in recordings[:count]]
        length = max(map(len, takes))
        sounds[name] = np.array([np.pad(take, (0, length - len(take))) for take in takes])
    return sounds


def moved(note: str, steps: int) -> str:
    """Return the note that lies so many steps up the scale from this one."""
    return SCALE[SCALE.index(note) + steps]


def knock(material: list[Overtone], note: str, seconds: float, grit: float = 0.4) -> Signal:
    """Return one knock on a material, which rings for `seconds`. `grit` is the level of the noise of contact."""
    return mix(ring(hz(note), seconds, material, 0.0006), grit * scuff(0.015, 700, 5000))


def shards(material: list[Overtone], note: str, count: int, seconds: float, life: float = 0.06) -> Signal:
    """Return the sound of `count` pieces of many sizes, which land ever more rarely and softly over `seconds`.

    Each rings only for `life` seconds, which is too short for it to clash with the music.
    """
    chance = np.random.default_rng([count, round(hz(note))])
    pieces = []
    for lateness in np.sort(chance.random(count)):
        pitch = hz(note) * 2 ** chance.uniform(-0.5, 0.6)
        level = 1 - 0.8 * lateness
        pieces.append((seconds * lateness**1.5, level * ring(pitch, life, material, 0.0005)))
    return mix(*pieces)


def thud(note: str, seconds: float) -> Signal:
    """Return the fall of something heavy. It has enough noise above the bass to be heard on a small loudspeaker."""
    return mix(ring(hz(note), seconds, WOOD, 0.002), 0.9 * scuff(seconds / 2, 90, 700, 0.002))


def rush_of_air(seconds: float, low: float, high: float, peak_at: float = 0.5) -> Signal:
    """Return noise between two frequencies that swells and fades, and is loudest `peak_at` of the way through."""
    return fade(0.3 * noise(seconds, low, high), seconds * peak_at, seconds * (1 - peak_at))


def ratchet(count: int, seconds: float, first: str, last: str, hurry: float = 1.0) -> Signal:
    """Return `count` clicks, whose pitch goes from the note `first` to the note `last`.

    They speed up if `hurry` is above 1, and slow down if it is below.
    """
    starts = seconds * np.linspace(0, 1, count) ** (1 / hurry)
    pitches = np.geomspace(hz(first), hz(last), count)
    return mix(*((start, escapement(pitch, 0)) for start, pitch in zip(starts, pitches, strict=True)))


def twang(note: str, seconds: float, shiver_hz: float = 17) -> Signal:
    """Return the sound of a coiled spring, whose pitch shivers until it settles."""
    time = times(seconds)
    steady = ring(hz(note), seconds, BRASS)
    shiver = 0.12 / (2 * np.pi * shiver_hz) * np.sin(2 * np.pi * shiver_hz * time) * (1 - time / seconds)
    return np.asarray(np.interp(time + shiver, time, steady))


def backwards(sound: Signal, seconds: float) -> Signal:
    """Return the first `seconds` of a sound played backwards, so that it swells."""
    return fade(sound[round(seconds * RATE) :: -1], seconds / 3, 0.015)


def phrase(instrument: Instrument, line: str, step_seconds: float = 0.06) -> Signal:
    """Return a line of notes, written as `notation` describes, played on one instrument."""
    notes = read(line).notes
    return mix(*((start * step_seconds, instrument(hz(name), steps * step_seconds)) for name, start, steps in notes))


def finish(sound: Signal, loudness_db: float, room: Room = CASE, most_seconds: float = 1.0) -> Signal:
    """Return a sound with a room's echo added, its tail trimmed, and its level set as near as `CEILING` allows."""
    # The filter rings a little before the sound begins. Silence in front keeps that from wrapping round to the tail.
    silence = RATE // 10
    with_echo = mix(sound, convolve(sound, room.echo()))
    filtered = band(np.pad(with_echo, (silence, 0)), 55, 8000)
    levels = loudness(filtered, 0.05)[silence:]
    last_audible = np.flatnonzero(levels > levels.max() * decibels(TAIL_DB))[-1]
    length = min(last_audible, round(most_seconds * RATE))
    trimmed = fade(filtered[silence : silence + length], 0.0007, length / RATE / 4)
    wanted_gain = decibels(loudness_db) / float(levels.max())
    most_gain = CEILING / float(np.abs(trimmed).max())
    return trimmed * min(wanted_gain, most_gain)
