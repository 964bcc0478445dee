"""This module makes the sound of anything that is struck or plucked, as a sum of sine waves that die away."""

from collections.abc import Iterable

import numpy as np

from .dsp import RATE, Signal, fade, noise, times

# An overtone is (ratio, level, life): its frequency as a multiple of the note's, how loud it is, and how long it lasts
# as a share of the whole sound.
Overtone = tuple[float, float, float]

TOP_HZ = 10000.0  # Higher overtones are left out.


def ring(
    hz: float, seconds: float, overtones: Iterable[Overtone], attack: float = 0.001, beat_hz: float = 0.0
) -> Signal:
    """Return a note with these overtones, which falls by 60 dB in `seconds`.

    With `beat_hz`, each overtone throbs against a weaker twin, as it does in a bell that is not quite round.
    """
    time = times(seconds)
    sound = np.zeros(len(time))
    for number, (ratio, level, life) in enumerate(overtones):
        if hz * ratio < TOP_HZ:
            alive = time[: round(len(time) * life)]
            wave = np.sin(2 * np.pi * hz * ratio * alive)
            if beat_hz:
                wave += 0.25 * np.sin(2 * np.pi * (hz * ratio + beat_hz * (-1) ** number * ratio**0.5) * alive)
            sound[: len(alive)] += (-1) ** (number // 2) * level * wave * 1e-3 ** (alive / (seconds * life))
    return fade(sound, attack, seconds / 10)


def string_overtones(pluck_at: float, softness: float, damping: float) -> list[Overtone]:
    """Return the overtones of a slightly stiff string that is plucked `pluck_at` of the way along.

    More `softness` makes its high overtones weaker, and more `damping` makes them die sooner.
    """
    return [
        (n * (1 + 2e-5 * (n * n - 1)), np.sin(np.pi * n * pluck_at) / n**softness, 1 / (1 + damping * (n - 1)))
        for n in range(1, 25)
    ]


def scuff(seconds: float, low: float, high: float, attack: float = 0.0005) -> Signal:
    """Return a short burst of noise between two frequencies, such as a finger, a hammer or a crack makes."""
    return fade(0.4 * noise(seconds, low, high) * 1e-2 ** (times(seconds) / seconds), attack, seconds / 4)


def damp(sound: Signal, held: float, release: float) -> Signal:
    """Return a sound that is stopped after it has been `held` for some seconds, and dies away over `release` more."""
    kept = sound[: round((held + release) * RATE)]
    return fade(kept * 0.03 ** np.maximum((times(len(kept) / RATE) - held) / release, 0), 1e-6, release / 3)
