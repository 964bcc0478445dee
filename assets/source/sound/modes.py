"""Modal synthesis: whatever is struck or plucked rings as a sum of dying sines."""

from collections.abc import Iterable

import numpy as np

from .dsp import RATE, Signal, fade, noise, times

Mode = tuple[float, float, float]  # frequency against the pitch, level, and life against the whole sound's

TOP_HZ = 10000.0


def ring(hz: float, seconds: float, modes: Iterable[Mode], attack: float = 0.001, beat_hz: float = 0.0) -> Signal:
    """Falls by 60 dB in `seconds`. Nothing cast is quite round, so each mode may beat against a weaker twin."""
    t = times(seconds)
    sound = np.zeros(len(t))
    for number, (ratio, level, life) in enumerate(modes):
        if hz * ratio < TOP_HZ:
            alive = t[: round(len(t) * life)]
            wave = np.sin(2 * np.pi * hz * ratio * alive)
            if beat_hz:
                wave += 0.25 * np.sin(2 * np.pi * (hz * ratio + beat_hz * (-1) ** number * ratio**0.5) * alive)
            sound[: len(alive)] += (-1) ** (number // 2) * level * wave * 1e-3 ** (alive / (seconds * life))
    return fade(sound, attack, seconds / 10)


def string_modes(pluck_at: float, softness: float, damping: float) -> list[Mode]:
    """A slightly stiff string, plucked a share of the way along. Its high harmonics are weaker and die sooner."""
    return [
        (n * (1 + 2e-5 * (n * n - 1)), np.sin(np.pi * n * pluck_at) / n**softness, 1 / (1 + damping * (n - 1)))
        for n in range(1, 25)
    ]


def scuff(seconds: float, low: float, high: float, attack: float = 0.0005) -> Signal:
    """The noise of contact: a finger, a hammer, a crack."""
    return fade(0.4 * noise(seconds, low, high) * 1e-2 ** (times(seconds) / seconds), attack, seconds / 4)


def damp(sound: Signal, held: float, release: float) -> Signal:
    """Stop a sound after it has been `held` for some seconds."""
    kept = sound[: round((held + release) * RATE)]
    return fade(kept * 0.03 ** np.maximum((times(len(kept) / RATE) - held) / release, 0), 1e-6, release / 3)
