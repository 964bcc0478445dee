"""Plays a song and mixes it into a stereo loop."""

from functools import lru_cache

import numpy as np

from .dsp import RATE, Signal, decibels, equalise, fade, limit, loudness, mix, rms
from .instruments import Instrument
from .notation import frequency
from .score import Part, Section, Song, notes_of

LOUDNESS_DB = -22.6
CEILING = 0.265  # the effects may take 0.68 of full scale, and the encoder overshoots a little
SEAM_SECONDS = 0.0015
TIMING_SECONDS = 0.005  # the spread of a player's timing
TOUCH_DB = 0.9  # and of their touch


@lru_cache(maxsize=256)
def _sound(instrument: Instrument, key: int, held: float) -> Signal:
    return instrument(frequency(key), held)


def _seconds(song: Song, steps: float) -> float:
    phrase = 4 * song.bar_steps / (2 * np.pi)
    ahead = song.rubato * phrase * (1 - np.cos(steps / phrase))
    return float((steps - ahead) * 60 / song.beats_a_minute / song.steps_in_beat)


def _play(part: Part, section: Section, song: Song, dice: np.random.Generator) -> Signal:
    """One part through one section, at its level whatever its instrument."""
    placed = []
    for key, start, steps in notes_of(part, section, song):
        stress_db = 0.0 if start % song.bar_steps == 0 else -1.5 if start % song.steps_in_beat == 0 else -3.0
        level_db = stress_db + float(np.interp(start, (0, song.steps_in(section)), section.swell_db))
        at = _seconds(song, start)
        if not part.clockwork:
            phrase_db = 2 * np.sin(np.pi * (start / (4 * song.bar_steps) % 1))
            level_db += phrase_db + dice.normal(0, TOUCH_DB)
            at = max(at + dice.normal(0, TIMING_SECONDS), 0.0)  # or the loop would cut its first attack
        held = round(steps * 60 / song.beats_a_minute / song.steps_in_beat, 2)
        placed.append((at, decibels(level_db) * _sound(part.instrument, key, held)))
    played = mix(*placed)
    padded = np.pad(played, (0, -len(played) % 2**16))  # a round length is far quicker to filter
    wanted = decibels(part.level_db + sum(section.swell_db) / 2)
    return played * wanted / float(np.percentile(loudness(padded, 0.4), 85))


def _tone(hz: Signal) -> Signal:
    """No rumble, 4 dB more of the attacks, and none of the faint top, whose bits are better spent on the notes."""
    lift = np.hypot(1, hz / 1800) / np.hypot(1, hz / 3000)
    return np.asarray(lift / np.hypot(1, (50 / hz) ** 2) / np.hypot(1, (hz / 7200) ** 14))


def render(song: Song) -> Signal:
    """Beat one is at sample 0, and what rings on past the end is heard at the start."""
    dice = np.random.default_rng(0)
    starts = np.cumsum([0, *(round(_seconds(song, song.steps_in(section)) * RATE) for section in song.sections)])
    length = int(starts[-1])
    dry = np.zeros((2, length))
    for start, section in zip(starts, song.sections, strict=False):
        for part in section.parts:
            played = _play(part, section, song, dice)
            angle = (part.pan + 1) * np.pi / 4
            where = (start + np.arange(len(played))) % length
            dry[:, where] += np.outer([np.cos(angle), np.sin(angle)], played)
    # The ears share most of the echo, which keeps the mix whole on one loudspeaker and small when encoded.
    shared, apart = (np.fft.rfft(song.room.echo(seed), length) for seed in (0, 1))
    echoes = np.fft.rfft(dry.mean(axis=0)) * np.array([0.85 * shared + 0.5 * apart, 0.85 * shared - 0.5 * apart])
    wet = equalise(dry + np.fft.irfft(echoes, length), _tone)
    loop = limit(wet * decibels(LOUDNESS_DB) / rms(loudness(wet, 0.4)), CEILING)
    # The encoder errs differently at the two ends. They meet at 0, in a dip that the first attack hides.
    return np.array([fade(side, SEAM_SECONDS, SEAM_SECONDS) for side in loop])
