"""A fixed set of pyglet players: a pool of voices for effects, and one for music.

Each note of a chain is a file of its own, because not every sound driver can change a pitch.
"""

import io
import math
import time
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from pyglet.media import Player, Source
from pyglet.media.codecs import AudioData, AudioFormat

from arkanoid.desktop.sound_device import sound_device
from arkanoid.motion import clamp, move_towards
from arkanoid.ui.sound.beat import Metronome
from arkanoid.ui.sound.cues import CHAIN, Cue, Rank
from arkanoid.ui.sound.vorbis import Vorbis

MONO = AudioFormat(channels=1, sample_size=16, sample_rate=44100)
STEREO = AudioFormat(channels=2, sample_size=16, sample_rate=44100)
PAN_RADIANS = 0.6  # how far to the side a sound at a wall is
HEADROOM = 0.68  # of full scale: what the music leaves for the effects together
LIMITER_STEP = 0.8  # the limiter's gain moves by this factor, so that the driver is not called in every frame
TIME_SHARE = 0.02  # of real time may go to starting effects; without OpenAL each waits for PulseAudio
TIME_CREDIT_SECONDS = 0.15  # how much real time may be drawn on ahead
PEAK_SECONDS = 0.05  # how finely the fall of an effect is followed
PEAK_STRIDE = 3  # samples; looking at every one would slow the loading
LATENCY_SECONDS = 0.08  # the longest that a driver takes to act on an order
FADE_SECONDS = 0.2
START_SECONDS = 0.02  # from the beat, or a frame if that is longer
BEND_RATE = 2.0  # of the music's pitch, a second
DUCKED_LEVEL = 0.3  # of the music, under a jingle


class _Tape(Source):
    """A source whose content can be swapped, so that its player never has to be made again."""

    def __init__(self, audio_format: AudioFormat) -> None:
        self.audio_format = audio_format  # type: ignore[assignment]
        self.read: Callable[[int], bytes] = io.BytesIO().read

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        pass

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        samples = self.read(num_bytes)
        return AudioData(samples, len(samples)) if samples else None


class _Voice:
    """A player that outlives its sounds."""

    def __init__(self, audio_format: AudioFormat) -> None:
        self._tape = _Tape(audio_format)
        self._player = Player()
        self._player.push_handlers(on_eos=lambda: True)  # handled: pyglet would delete the driver's voice
        self._player.queue(self._tape)
        self.set_playing(True)  # makes the driver's voice now
        self.set_playing(False)

    def insert(self, read: Callable[[int], bytes], pan: float = 0.0) -> None:
        """Give a voice that is not playing new content."""
        self._tape.read = read
        with sound_device().ignoring_loss():
            self._player.position = (math.sin(pan * PAN_RADIANS), 0.0, -math.cos(pan * PAN_RADIANS))
            self._player.seek(0.0)  # drops what was buffered; on XAudio2 it also applies the position at once

    @property
    def playing(self) -> bool:
        return self._player.playing

    def set_playing(self, playing: bool) -> None:
        if playing != self.playing:
            with sound_device().ignoring_loss():
                self._player.play() if playing else self._player.pause()

    def set_gain(self, gain: float) -> None:
        if gain != self._player.volume:
            with sound_device().ignoring_loss():
                self._player.volume = gain

    def set_pitch(self, pitch: float) -> None:
        if pitch != self._player.pitch:
            with sound_device().ignoring_loss():
                self._player.pitch = pitch

    def close(self) -> None:
        with sound_device().ignoring_loss():
            self._player.delete()


class _Clip:
    def __init__(self, samples: bytes) -> None:
        self.samples = samples
        self.seconds = len(samples) / MONO.bytes_per_second
        values, size = memoryview(samples).cast("h"), round(PEAK_SECONDS * MONO.sample_rate)
        peaks = [max(map(abs, values[at : at + size : PEAK_STRIDE])) / 2**15 for at in range(0, len(values), size)]
        self._peaks_ahead = list(accumulate(reversed(peaks), max))[::-1]

    def peak_after(self, seconds: float) -> float:
        return self._peaks_ahead[min(int(seconds / PEAK_SECONDS), len(self._peaks_ahead) - 1)]


class _Playing(NamedTuple):
    voice: _Voice
    clip: _Clip
    rank: Rank
    start: float
    pitch: float

    def reached(self, now: float) -> float:
        """In seconds of the clip."""
        return (now - self.start) * self.pitch


class Effects:
    def __init__(self) -> None:
        self.gain = self.tuning = 1.0
        self._clips: dict[str, _Clip] = {}
        self._free: list[_Voice] = []
        self._playing: list[_Playing] = []
        self._rests_until: dict[Cue, float] = {}
        self._paid_until = 0.0

    @property
    def jingling(self) -> bool:
        return self.gain > 0 and any(sound.rank == Rank.JINGLE for sound in self._playing)

    def load(self, file: Path) -> None:
        self._clips[file.stem] = _Clip(Vorbis(file).read_all())
        if len(self._free) < max(Rank):  # one at a time, as some drivers are slow to make them
            self._free.append(_Voice(MONO))

    def start(self, cue: Cue, name: str, pan: float) -> bool:
        """Play the file `name`, unless the cue is resting or outranked. No sound is cut short, as that would click."""
        now = time.perf_counter()
        if not self.gain or len(self._playing) >= cue.rank or now < self._rests_until.get(cue, 0.0):
            return False
        if cue.rank < Rank.JINGLE and self._paid_until > now + TIME_CREDIT_SECONDS:
            return False
        self._rests_until[cue] = now + cue.rest_seconds
        voice, clip = self._free.pop(), self._clips[name]
        pitch = self.tuning if cue == CHAIN and sound_device().bends_pitch else 1.0
        self._playing.append(_Playing(voice, clip, cue.rank, now, pitch))
        voice.set_pitch(pitch)
        self._limit(now)
        voice.insert(io.BytesIO(clip.samples).read, clamp(pan, -1.0, 1.0))
        voice.set_playing(True)
        paid_until = max(self._paid_until, now) + (time.perf_counter() - now) / TIME_SHARE
        self._paid_until = min(paid_until, now + 2 * TIME_CREDIT_SECONDS)  # one stall must not bring a long silence
        return True

    def update(self) -> None:
        """Free the voices that have finished; pyglet's thread sleeps once none plays."""
        now = time.perf_counter()
        for sound in [sound for sound in self._playing if sound.reached(now - LATENCY_SECONDS) > sound.clip.seconds]:
            sound.voice.set_playing(False)
            self._playing.remove(sound)
            self._free.append(sound.voice)
        self._limit(now)

    def _limit(self, now: float) -> None:
        """Lower all the voices until their peaks would fit even if they met. Only OpenAL Soft has its own limiter."""
        peaks = sum(sound.clip.peak_after(sound.reached(now)) for sound in self._playing)
        steps = math.ceil(math.log(HEADROOM / max(peaks, HEADROOM), LIMITER_STEP))
        for sound in self._playing:
            sound.voice.set_gain(self.gain * LIMITER_STEP**steps)

    def close(self) -> None:
        for voice in self._free + [sound.voice for sound in self._playing]:
            voice.close()


class Music:
    """One looping track, decoded a little at a time on pyglet's thread. It starts and stops only at level 0."""

    def __init__(self, folder: Path) -> None:
        self.clock: float | None = None  # whose beat to keep
        self._metronome, self._counted_at = Metronome(), time.perf_counter()
        self._folder = folder
        self._voice = _Voice(STEREO)
        self._voice.set_gain(0.0)
        self._track: str | None = None
        self._level = 0.0
        self._pitch = 1.0
        self._wait_seconds = 0.0  # a driver smooths a change of gain, but not a start or a stop

    def update(self, dt: float, track: str | None, gain: float, *, held: bool, ducked: bool) -> None:
        wanted = track is not None and track == self._track and gain > 0 and not held
        wanted &= self._count()
        if self._wait_seconds > 0:
            self._wait_seconds -= dt
        elif wanted and not self._voice.playing:
            self._voice.set_playing(True)
            self._wait_seconds = LATENCY_SECONDS
        elif wanted or self._level > 0:
            goal = (DUCKED_LEVEL if ducked else 1.0) if wanted else 0.0
            self._level, _ = move_towards(self._level, goal, 1 / FADE_SECONDS, dt)
            self._voice.set_gain(gain * self._level)
            self._wait_seconds = 0.0 if self._level else LATENCY_SECONDS
        else:
            self._voice.set_playing(False)
            if track and track != self._track:
                self._voice.insert(Vorbis(self._folder / f"{track}.ogg").read_looping)
                self._metronome = Metronome()
            self._track = track

    def _count(self) -> bool:
        """False while it must wait for the beat: to start, or because the driver cannot hurry it."""
        now, metronome = time.perf_counter(), self._metronome  # the device plays on through a stalled frame
        seconds, self._counted_at = now - self._counted_at, now
        metronome.played += seconds * self._pitch * self._voice.playing
        if self.clock is None:
            return True
        if not self._voice.playing:
            return abs(metronome.behind(self.clock)) < max(START_SECONDS, seconds)
        return sound_device().bends_pitch or not metronome.is_off

    def bend(self, pitch: float, dt: float) -> None:
        pitch *= self._metronome.hurry(self.clock if self._voice.playing else None, dt)
        if pitch != self._pitch and sound_device().bends_pitch:
            self._pitch, _ = move_towards(self._pitch, pitch, BEND_RATE, dt)
            self._voice.set_pitch(self._pitch)

    def close(self) -> None:
        self._voice.close()
