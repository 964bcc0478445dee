"""Plays the sound effects on a fixed pool of voices, and keeps their sum under the limit."""

import io
import math
import random
import time
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from arkanoid.motion import clamp
from arkanoid.ui.sound import samples
from arkanoid.ui.sound.cues import Cue, Rank
from arkanoid.ui.sound.levels import Levels
from arkanoid.ui.sound.voice import LATENCY_SECONDS, Voice
from arkanoid.ui.sound.vorbis import Vorbis

RATE = 44100  # samples a second
LIMITER_STEP = 0.85  # the limiter's gain moves by this factor, so that the driver is not called in every frame
MIXING_SECONDS = 0.025  # a driver mixes up to this much at a time, and glides to a new gain over it
TIME_SHARE = 0.02  # the share of real time that starting effects may take; without OpenAL each start is slow
TIME_CREDIT_SECONDS = 0.15  # how far ahead that budget may be spent
PEAK_SECONDS = 0.025  # an effect's loudness is measured in slices of this length


class _Clip:
    """The decoded samples of one take of an effect, and how loud the rest of it is from each moment on."""

    def __init__(self, mono: bytes) -> None:
        self._mono = mono
        self.seconds = len(mono) / samples.SAMPLE_BYTES / RATE
        slice_bytes = round(PEAK_SECONDS * RATE) * samples.SAMPLE_BYTES
        peaks = [samples.peak(samples.unpack(mono[at : at + slice_bytes])) for at in range(0, len(mono), slice_bytes)]
        self._peaks_ahead = list(accumulate(reversed(peaks), max))[::-1]

    def peak_after(self, seconds: float) -> float:
        """Return the loudest level that the clip has from this time on, from 0 to 1."""
        return self._peaks_ahead[int(clamp(seconds / PEAK_SECONDS, 0, len(self._peaks_ahead) - 1))]

    def reader(self, pan: float, silent_seconds: float) -> Callable[[int], bytes]:
        """Return a function that reads the clip in stereo, after some silence."""
        stream = io.BytesIO(bytes(round(silent_seconds * RATE) * samples.SAMPLE_BYTES) + self._mono)

        def read(byte_count: int) -> bytes:
            mono = stream.read(byte_count // 2)
            return samples.pack(samples.to_stereo(samples.unpack(mono), pan)) if mono else b""

        return read


class _Playing(NamedTuple):
    """An effect that has been started, and the voice that plays it."""

    voice: Voice
    clip: _Clip
    rank: Rank
    start: float
    pitch: float

    def reached(self, now: float) -> float:
        """Return how many seconds of the clip the driver has surely mixed by `now`."""
        return (now - self.start - MIXING_SECONDS) * self.pitch


class Effects:
    """The loaded sound effects, and the pool of voices that play them."""

    def __init__(self, levels: Levels) -> None:
        self._levels = levels
        self._tuning = 1.0
        self._takes: dict[str, list[_Clip]] = {}  # of each effect; the last played comes last
        self._free: list[Voice] = []
        self._playing: list[_Playing] = []
        self._rests_until: dict[Cue, float] = {}
        self._budget_spent_until = 0.0  # the time by which TIME_SHARE will have covered the starts so far
        self._gain = 0.0  # of every playing voice
        self._turned_down_by = 0.0  # the time by which the playing voices will have come down to that gain

    @property
    def jingling(self) -> bool:
        """Whether a jingle can be heard, under which the music should be quieter."""
        return self._levels.effects > 0 and any(sound.rank == Rank.JINGLE for sound in self._playing)

    def load(self, file: Path) -> None:
        """Decode one effect, whose channels are its takes. Add a voice to the pool if that is not full yet."""
        self._takes[file.stem] = [_Clip(take) for take in Vorbis(file).read_channels()]
        if len(self._free) < max(Rank):  # one at a time, as some drivers are slow to make them
            self._free.append(Voice(RATE))

    def start(self, cue: Cue, name: str, pan: float) -> bool:
        """Start the effect `name`, and return whether it was started.

        It is left out if its cue played a moment ago, if too many voices are busy for its rank, or if starting effects
        has taken too much time lately. No playing sound is cut short for it, as that would click. If the others must
        be turned down to make room, it waits until they have been.
        """
        now = time.perf_counter()
        if not self._levels.effects or len(self._playing) >= cue.rank or now < self._rests_until.get(cue, 0.0):
            return False
        if cue.rank < Rank.JINGLE and self._budget_spent_until > now + TIME_CREDIT_SECONDS:
            return False
        self._rests_until[cue] = now + cue.rest_seconds
        voice = self._free.pop()
        clip = self._choose_take(name)
        self._limit_loudness(now, coming_peak=clip.peak_after(0.0))
        voice.set_gain(self._gain)
        voice.set_pitch(self._tuning)
        wait_seconds = max(self._turned_down_by - now, 0.0)
        voice.insert(clip.reader(clamp(pan, -1.0, 1.0), wait_seconds * self._tuning))
        voice.set_playing(True)
        self._playing.append(_Playing(voice, clip, cue.rank, time.perf_counter() + wait_seconds, self._tuning))
        self._charge_time(now)
        return True

    def _choose_take(self, name: str) -> _Clip:
        """Return one of the takes of an effect that have rested longest, so that none is heard twice running."""
        takes = self._takes[name]
        take = takes.pop(random.randrange(math.ceil(len(takes) / 2)))
        takes.append(take)
        return take

    def _charge_time(self, began: float) -> None:
        """Take the time since `began` out of the budget for starting effects.

        The debt is limited, so that one stall does not bring a long silence.
        """
        spent_until = max(self._budget_spent_until, began) + (time.perf_counter() - began) / TIME_SHARE
        self._budget_spent_until = min(spent_until, began + 2 * TIME_CREDIT_SECONDS)

    def update(self, levels: Levels, tuning: float) -> None:
        """Take this frame's levels and pitch, and free the voices that have finished, so that pyglet's thread rests."""
        self._levels = levels
        self._tuning = tuning
        now = time.perf_counter()
        for sound in [sound for sound in self._playing if sound.reached(now - LATENCY_SECONDS) > sound.clip.seconds]:
            sound.voice.set_playing(False)
            self._playing.remove(sound)
            self._free.append(sound.voice)
        self._limit_loudness(now)

    def _limit_loudness(self, now: float, coming_peak: float = 0.0) -> None:
        """Turn all voices down until they would fit into the headroom even if their peaks came together.

        `coming_peak` is that of an effect which is about to start.
        """
        headroom = self._levels.headroom
        peaks = coming_peak + sum(sound.clip.peak_after(sound.reached(now)) for sound in self._playing)
        steps = math.ceil(math.log(headroom / max(self._levels.effects * peaks, headroom), LIMITER_STEP))
        gain = self._levels.effects * LIMITER_STEP**steps
        if self._playing and gain < self._gain:
            self._turned_down_by = now + MIXING_SECONDS
        self._gain = gain
        for sound in self._playing:
            sound.voice.set_gain(gain)

    def close(self) -> None:
        for voice in self._free + [sound.voice for sound in self._playing]:
            voice.close()
