"""This module plays a song on its instruments, and mixes it into the layers that the game adds together."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from .dsp import RATE, Signal, decibels, equalise, fade, limiting_gain, loudness, mix, rms
from .instruments import Instrument
from .notation import frequency
from .rooms import Room
from .score import Part, Section, Song, notes_of

MUSIC_RATE = RATE // 2  # The music has nothing above 8 kHz, so half the samples are enough.
LOUDNESS_DB = -17.0  # This is the level of the ground with the first tune.
CEILING = 0.63  # The encoder overshoots this, but must stay under the game's `levels.MUSIC_PEAK`.
CLIMAX_BARS = 4
# A layer has no treble above this. The ground's ticks supply it, and the files are smaller without.
TOP_HZ = {"ground": 6200, "lift": 2900}
USUAL_TOP_HZ = 4400
WIDE_ECHO_HZ = 900  # Below this, the echo differs between the two sides.
SEAM_SECONDS = 0.0015  # The loop fades in and out over this time.
# A musician's notes are early or late, and louder or softer, by about this much.
TIMING_SPREAD_SECONDS = 0.005
LEVEL_SPREAD_DB = 0.9


@lru_cache(maxsize=256)
def _note_sound(instrument: Instrument, key: int, held: float) -> Signal:
    """Return one note on an instrument, held for so many seconds. It is cached, as songs repeat their notes."""
    return instrument(frequency(key), held)


def _seconds_at(song: Song, steps: float) -> float:
    """Return the time at which a step falls. With rubato, the tempo presses on and holds back over four bars."""
    steps_per_radian = 4 * song.bar_steps / (2 * np.pi)
    steps_ahead = song.rubato * steps_per_radian * (1 - np.cos(steps / steps_per_radian))
    return float((steps - steps_ahead) * 60 / song.beats_a_minute / song.steps_in_beat)


def _stress_db(song: Song, start: float) -> float:
    """Return a note's stress: a note on the bar line is the loudest, and one between two beats is the softest."""
    if start % song.bar_steps == 0:
        return 0.0
    if start % song.steps_in_beat == 0:
        return -1.5
    return -3.0


def _play_part(part: Part, section: Section, song: Song, chance: np.random.Generator) -> Signal:
    """Return the sound of one part through one section.

    It is scaled to the part's level, however loud its instrument is by nature. Unless it is clockwork, it is played a
    little unevenly, as a person would play it.
    """
    placed = []
    for key, start, steps in notes_of(part, section, song):
        swell_db = float(np.interp(start, (0, song.steps_in(section)), section.swell_db))
        level_db = _stress_db(song, start) + swell_db
        at = _seconds_at(song, start)
        if not part.clockwork:
            phrase_db = 2 * np.sin(np.pi * (start / (4 * song.bar_steps) % 1))
            level_db += phrase_db + chance.normal(0, LEVEL_SPREAD_DB)
            # No note may start before 0, or the loop would cut its beginning off.
            at = max(at + chance.normal(0, TIMING_SPREAD_SECONDS), 0.0)
        held = round(steps * 60 / song.beats_a_minute / song.steps_in_beat, 2)
        placed.append((at, decibels(level_db) * _note_sound(part.instrument, key, held)))
    played = mix(*placed)
    padded = np.pad(played, (0, -len(played) % 2**16))  # A round length is far quicker to filter.
    wanted = decibels(part.level_db + sum(section.swell_db) / 2)
    return played * wanted / float(np.percentile(loudness(padded, 0.4), 85))


def _tone_gain(hz: Signal, top_hz: float) -> Signal:
    """Return the gain for each frequency of the final mix.

    It removes rumble, and lifts the attacks of notes by 4 dB. It also removes the faint top, so that the encoder spends
    its bits on the notes.
    """
    brightness = np.hypot(1, hz / 1800) / np.hypot(1, hz / 3000)
    return np.asarray(brightness / np.hypot(1, (50 / hz) ** 2) / np.hypot(1, (hz / top_hz) ** 14))


def _mix_parts(song: Song, sections: Sequence[Section], chance: np.random.Generator) -> Signal:
    """Return the parts of these sections, panned in stereo. What rings on past the end is heard at the start."""
    section_lengths = [round(_seconds_at(song, song.steps_in(section)) * RATE) for section in sections]
    length = sum(section_lengths)
    mixed = np.zeros((2, length))
    start = 0
    for section, section_length in zip(sections, section_lengths, strict=True):
        for part in section.parts:
            played = _play_part(part, section, song, chance)
            angle = (part.pan + 1) * np.pi / 4
            samples = (start + np.arange(len(played))) % length
            mixed[:, samples] += np.outer([np.cos(angle), np.sin(angle)], played)
        start += section_length
    return mixed


def _with_echo(loop: Signal, room: Room) -> Signal:
    """Return a stereo loop with a room's echo added.

    The two sides share most of the echo, which keeps the mix whole on one loudspeaker, and small when it is encoded.
    """
    length = loop.shape[-1]
    shared = np.fft.rfft(room.echo(seed=0), length)
    apart = np.fft.rfft(room.echo(seed=1), length)
    width = 0.5 / np.hypot(1, (np.fft.rfftfreq(length, 1 / RATE) / WIDE_ECHO_HZ) ** 2)
    middle = np.sqrt(1 - width**2) * shared
    responses = np.array([middle + width * apart, middle - width * apart])
    return loop + np.fft.irfft(np.fft.rfft(loop.mean(axis=0)) * responses, length)


def layers_of(song: Song) -> dict[str, list[Section]]:
    """Return the sections of each layer by its file's name. Their `parts` are what that layer plays."""
    layers = {"ground": song.sections}
    for index in range(len(song.sections[0].tunes)):
        layers[f"tune{index + 1}"] = [section._replace(parts=section.tunes[index]) for section in song.sections]
    if song.lift:
        layers["lift"] = [section._replace(parts=song.lift) for section in song.sections]
    if song.climax:
        # Its chord only gives it a length.
        layers["climax"] = [Section(f"C:{CLIMAX_BARS * song.bar_steps}", (0, 0), song.climax)]
    return layers


def _play_layers(song: Song) -> dict[str, Signal]:
    """Return the sound of each layer. Only the ground is stereo, as a mono file is smaller."""
    chance = np.random.default_rng(0)
    layers = {}
    for name, sections in layers_of(song).items():
        tone = partial(_tone_gain, top_hz=TOP_HZ.get(name, USUAL_TOP_HZ))
        dry = _mix_parts(song, sections, chance)
        # The lift is never heard without other layers, whose echo serves for it too.
        loop = equalise(dry if name == "lift" else _with_echo(dry, song.room), tone)
        layers[name] = loop if name == "ground" else loop.mean(axis=0, keepdims=True)
    return layers


def _highest_sum(layers: Sequence[Signal]) -> Signal:
    """Return, for each sample of the song, the highest peak that any choice of its layers could add up to."""
    length = layers[0].shape[-1]
    above = np.zeros((2, length))
    below = np.zeros((2, length))
    for layer in layers:
        repeated = np.tile(layer, length // layer.shape[-1])
        above += np.maximum(repeated, 0)
        below -= np.minimum(repeated, 0)
    return np.asarray(np.maximum(above, below).max(axis=0))


def render(song: Song) -> dict[str, Signal]:
    """Return a song's layers as finished loops at `MUSIC_RATE`, each with its first beat at its first sample."""
    layers = _play_layers(song)
    level = decibels(LOUDNESS_DB) / rms(loudness(layers["ground"] + layers.get("tune1", 0.0), 0.4))
    gain = level * limiting_gain(level * _highest_sum(list(layers.values())), CEILING)
    finished = {}
    for name, layer in layers.items():
        # A layer that is shorter than the song must suit each place at which it comes round.
        limited = layer * gain.reshape(-1, layer.shape[-1]).min(axis=0)
        # The encoder's errors differ at the two ends, which would click. So both fade to 0, under the first note.
        faded = np.array([fade(side, SEAM_SECONDS, SEAM_SECONDS) for side in limited])
        finished[name] = faded[:, :: RATE // MUSIC_RATE].squeeze()
    return finished
