"""These are the instruments.

Each is given a frequency and the seconds for which the note is held, and returns the note's sound. `resonance` explains
the three numbers of an overtone.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from .dsp import RATE, Signal, convolve, fade, mix, noise, rms, times
from .resonance import damp, ring, scuff, string_overtones

Instrument = Callable[[float, float], Signal]


def music_box(hz: float, held: float) -> Signal:
    """Return a note of a music box: a steel tooth that is fixed at one end, and the pin that lets it go."""
    overtones = [(1, 1, 1), (2, 0.16, 0.5), (3, 0.06, 0.3), (6.267, 0.3, 0.13), (17.55, 0.1, 0.03)]
    tooth = ring(hz, 2.8 * (700 / hz) ** 0.4, overtones, 0.0006, beat_hz=1.3)
    return damp(mix(tooth, 0.16 * scuff(0.012, 1800, 6000), 0.06 * scuff(0.05, 250, 700)), held, 0.7)


def celesta(hz: float, held: float) -> Signal:
    """Return a note of a celesta: a steel bar over a wooden box, struck by a felt hammer."""
    overtones = [(1, 1, 1), (2, 0.22, 0.45), (2.756, 0.1, 0.08), (4, 0.12, 0.22), (5.404, 0.06, 0.05)]
    bar = ring(hz, 2.6 * (600 / hz) ** 0.5, overtones, 0.002, beat_hz=0.8)
    return damp(mix(bar, 0.12 * scuff(0.03, 300, 1500, 0.002)), held, 0.35)


def wood_bar(hz: float, held: float) -> Signal:
    """Return a note of a wooden bar, as on a xylophone."""
    overtones = [(1, 1, 1), (3, 0.4, 0.35), (6.1, 0.16, 0.14), (9.8, 0.05, 0.07)]
    return damp(mix(ring(hz, 0.8 * (600 / hz) ** 0.6, overtones), 0.3 * scuff(0.015, 600, 3500)), held, 0.3)


def hand_bell(hz: float, held: float) -> Signal:
    """Return a note of a small bell, which throbs as it rings."""
    overtones = [(1, 1, 1), (2, 0.12, 0.6), (3, 0.5, 0.5), (5.38, 0.16, 0.16), (8.1, 0.07, 0.08)]
    bell = ring(hz, 4 * (600 / hz) ** 0.5, overtones, beat_hz=2.1)
    return damp(mix(bell, 0.12 * scuff(0.015, 900, 4000)), held, 0.7)


def tubular_bell(hz: float, held: float) -> Signal:
    """Return a note of a tubular bell. The ear hears it an octave below its overtones at 2, 3 and 4."""
    overtones = [(0.617, 0.06, 0.4), (1, 0.4, 0.9), (1.21, 0.1, 0.2), (2, 1, 1), (3, 0.65, 0.7), (4.03, 0.45, 0.45)]
    overtones += [(5.43, 0.22, 0.18), (6.8, 0.12, 0.1), (8.3, 0.06, 0.06)]
    return damp(mix(ring(hz, 5, overtones, beat_hz=0.9), 0.3 * scuff(0.02, 700, 3500)), held, 1.0)


def church_bell(hz: float, held: float) -> Signal:
    """Return a note of a church bell. One of its overtones is a minor third, so it belongs on minor chords."""
    overtones = [(0.5, 0.45, 1), (1, 0.7, 0.7), (1.189, 0.55, 0.5), (1.5, 0.2, 0.35), (2, 1, 0.5), (2.51, 0.16, 0.12)]
    overtones += [(2.67, 0.18, 0.12), (3, 0.55, 0.3), (4.06, 0.35, 0.2), (5.33, 0.2, 0.12), (6.7, 0.14, 0.08)]
    overtones += [(8.2, 0.08, 0.05), (9.9, 0.05, 0.03)]
    return damp(mix(ring(hz, 7, overtones, 0.0015, beat_hz=1.1), 0.5 * scuff(0.04, 400, 2500)), held, 1.2)


def harp(hz: float, held: float) -> Signal:
    """Return a note of a plucked harp string. Lower strings ring for longer."""
    string = ring(hz, 3 * (220 / hz) ** 0.5, string_overtones(0.29, 1.45, 0.35), 0.002, beat_hz=0.5)
    return damp(mix(string, 0.05 * scuff(0.03, 200, 1800, 0.002)), held, 0.45)


@cache
def _fiddle_body() -> Signal:
    """Return the response of a violin's wooden body to a click.

    It has many close resonances, which colour each harmonic differently and make a vibrato shimmer.
    """
    wood = noise(0.06, 150, 3200) * 1e-3 ** (times(0.06) / 0.06)
    body = 0.22 * wood / np.sqrt(np.sum(wood**2))
    body[0] += 1
    return np.asarray(body)


def pizzicato(hz: float, held: float) -> Signal:
    """Return a note of a plucked violin or cello string."""
    string = ring(hz, 1.0 * (220 / hz) ** 0.55, string_overtones(0.21, 1.25, 0.4), 0.003, beat_hz=1.0)
    return damp(convolve(mix(string, 0.1 * scuff(0.03, 120, 1400, 0.002)), _fiddle_body()), held, 0.25)


def _bowed_string(hz: float, seconds: float, musician: int, top_hz: float = 2200) -> Signal:
    """Return the sound of one bowed string, without its instrument's body.

    Its pitch is never quite steady, its vibrato comes in late, and the bow scratches as the string slips. `musician`
    seeds all that, and the harmonics fade above `top_hz`.
    """
    chance = np.random.default_rng([musician, round(hz)])
    time = times(seconds)
    wander, pressure = (np.interp(time * 14, np.arange(200), chance.standard_normal(200)) for _ in range(2))
    vibrato = np.sin(2 * np.pi * (chance.uniform(4.9, 5.9) * time + chance.random())) * np.clip(time / 0.4 - 0.3, 0, 1)
    cents = 11 * vibrato + 2.5 * wander - 12 * np.exp(-time / 0.04)
    phase = np.cumsum(hz * 2 ** (cents / 1200)) / RATE % 1
    cycle = np.linspace(0, 1, 2048)
    harmonics = np.arange(1, 7000 // hz)[:, None]
    formants = (1 + 0.9 * np.exp(-(np.log2(harmonics * hz / 1700) ** 2) * 3)) / (1 + (harmonics * hz / top_hz) ** 2.5)
    shape = np.sum(formants / harmonics * np.sin(2 * np.pi * harmonics * cycle), axis=0)
    rosin = noise(seconds, 500, 1.5 * top_hz, musician) * (0.012 + 0.06 * np.exp(-time / 0.06)) * phase
    return np.asarray((np.interp(phase, cycle, shape) + rosin) * (1 + 0.05 * pressure))


def _through_body(string: Signal, attack: float, release: float) -> Signal:
    """Return a bowed string's sound faded in and out, coloured by the wooden body, and set to a standard level."""
    swell = 0.75 + 0.25 * np.sin(np.linspace(0.3, np.pi, len(string)))
    sound = convolve(fade(string * swell, attack, release), _fiddle_body())
    return 0.4 * sound / rms(sound)


def cello(hz: float, held: float) -> Signal:
    """Return a note of one bowed cello."""
    return _through_body(_bowed_string(hz, held + 0.08, 0), min(0.07, held / 4), 0.13)


def spiccato(hz: float, held: float) -> Signal:
    """Return a short note for which the bow bounces off the string."""
    return _through_body(_bowed_string(hz, 0.2, 1), 0.012, 0.17)


def strings(hz: float, held: float) -> Signal:
    """Return a note of three muted string instruments, which is slow to begin.

    One of them is louder than the others, or they would cancel the note as their pitches drift.
    """
    musicians = ((0, 1.0), (6, 0.4), (-6, 0.4))
    section = [
        level * _bowed_string(hz * 2 ** (cents / 1200), held + 0.25, 10 + cents, 700 + hz) for cents, level in musicians
    ]
    return _through_body(mix(*section), min(0.3, held / 2), 0.4)


def woodblock(hz: float, held: float) -> Signal:
    """Return one knock on a block of wood, which is too short to be held."""
    block = ring(hz, 0.13, [(1, 1, 1), (1.58, 0.5, 0.45), (2.71, 0.5, 0.35), (4.2, 0.4, 0.25)], 0.0005)
    return mix(block, scuff(0.012, 1500, 5000))


def escapement(hz: float, held: float) -> Signal:
    """Return the tick of a clock: a tooth lands, the case answers, and the wheel springs back."""
    tooth = mix(ring(hz, 0.045, [(1, 1, 1), (1.73, 0.6, 0.7), (2.9, 0.3, 0.5)], 0.0003), scuff(0.006, 1500, 6000))
    return mix(tooth, 0.45 * ring(hz / 4, 0.06, [(1, 1, 1), (1.6, 0.6, 0.6)]), (0.017, 0.22 * tooth))


def drum(hz: float, held: float) -> Signal:
    """Return one stroke on a small drum. Its skin rings too briefly to clash with any chord."""
    overtones = [(1, 1, 1), (1.5, 0.6, 0.7), (1.98, 0.5, 0.55), (2.44, 0.35, 0.4), (2.9, 0.25, 0.3)]
    return mix(ring(hz, 0.32, overtones, 0.002), 1.2 * scuff(0.07, 150, 1300, 0.002))


def tambourine(hz: float, held: float) -> Signal:
    """Return one shake of a tambourine, whose small cymbals meet three times."""
    cymbals = ring(hz, 0.11, [(1, 1, 1), (1.31, 0.9, 0.9), (1.67, 0.8, 0.8), (2.09, 0.5, 0.6)], 0.002)
    clash = mix(0.4 * cymbals, scuff(0.06, 2500, 6500, 0.003))
    return mix(clash, (0.013, 0.6 * clash), (0.031, 0.3 * clash))
