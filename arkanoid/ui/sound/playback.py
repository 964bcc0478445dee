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
TIME_SHARE = 0.02  # the share of real time that starting effects may take; without OpenAL each start is slow
TIME_CREDIT_SECONDS = 0.15  # how far ahead that budget may be spent
PEAK_SECONDS = 0.05  # an effect's loudness is measured in slices of this length
PEAK_SAMPLE_STEP = 3  # samples; looking at every one would slow the loading
LATENCY_SECONDS = 0.08  # the longest that a driver takes to act on an order
FADE_SECONDS = 0.2
START_SECONDS = 0.02  # music starts within this of a beat, or within a frame if that is longer
BEND_RATE = 2.0  # of the music's pitch, a second
DUCKED_LEVEL = 0.3  # of the music, under a jingle


class _SwappableSource(Source):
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
    """One pyglet player, which is kept and given one sound after another, as making a player is slow."""

    def __init__(self, audio_format: AudioFormat) -> None:
        self._source = _SwappableSource(audio_format)
        self._player = Player()
        self._player.push_handlers(on_eos=lambda: True)  # handled: pyglet would delete the driver's voice
        self._player.queue(self._source)
        self.set_playing(True)  # makes the driver's voice now
        self.set_playing(False)

    def insert(self, read: Callable[[int], bytes], pan: float = 0.0) -> None:
        """Give new content to a voice that is not playing. `pan` is from -1 for left to 1 for right."""
        self._source.read = read
        with sound_device().ignoring_loss():
            self._player.position = (math.sin(pan * PAN_RADIANS), 0.0, -math.cos(pan * PAN_RADIANS))
            self._player.seek(0.0)  # drops what was buffered; on XAudio2 it also applies the position at once

    @property
    def playing(self) -> bool:
        return self._player.playing

    def set_playing(self, playing: bool) -> None:
        if playing != self.playing:
            with sound_device().ignoring_loss():
                if playing:
                    self._player.play()
                else:
                    self._player.pause()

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
    """The decoded samples of one effect, and how loud the rest of it is from each moment on."""

    def __init__(self, samples: bytes) -> None:
        self.samples = samples
        self.seconds = len(samples) / MONO.bytes_per_second
        values = memoryview(samples).cast("h")
        slice_length = round(PEAK_SECONDS * MONO.sample_rate)
        peaks = [
            max(map(abs, values[at : at + slice_length : PEAK_SAMPLE_STEP])) / 2**15
            for at in range(0, len(values), slice_length)
        ]
        self._peaks_ahead = list(accumulate(reversed(peaks), max))[::-1]

    def peak_after(self, seconds: float) -> float:
        """Return the loudest level that the clip has from this time on, from 0 to 1."""
        return self._peaks_ahead[min(int(seconds / PEAK_SECONDS), len(self._peaks_ahead) - 1)]


class _Playing(NamedTuple):
    """An effect that has been started, and the voice that plays it."""

    voice: _Voice
    clip: _Clip
    rank: Rank
    start: float
    pitch: float

    def reached(self, now: float) -> float:
        """Return how many seconds of the clip have been played by `now`."""
        return (now - self.start) * self.pitch


class Effects:
    """The loaded sound effects, and the pool of voices that play them."""

    def __init__(self) -> None:
        self.gain = 1.0
        self.tuning = 1.0  # the pitch of the chain's notes
        self._clips: dict[str, _Clip] = {}
        self._free: list[_Voice] = []
        self._playing: list[_Playing] = []
        self._rests_until: dict[Cue, float] = {}
        self._budget_spent_until = 0.0  # the time by which TIME_SHARE will have covered the starts so far

    @property
    def jingling(self) -> bool:
        """Whether a jingle can be heard, under which the music should be quieter."""
        return self.gain > 0 and any(sound.rank == Rank.JINGLE for sound in self._playing)

    def load(self, file: Path) -> None:
        """Decode one effect, and add a voice to the pool if that is not full yet."""
        self._clips[file.stem] = _Clip(Vorbis(file).read_all())
        if len(self._free) < max(Rank):  # one at a time, as some drivers are slow to make them
            self._free.append(_Voice(MONO))

    def start(self, cue: Cue, name: str, pan: float) -> bool:
        """Start the effect `name`, and return whether it was started.

        It is left out if its cue played a moment ago, if too many voices are busy for its rank, or if starting effects
        has taken too much time lately. No playing sound is cut short for it, as that would click.
        """
        now = time.perf_counter()
        if not self.gain or len(self._playing) >= cue.rank or now < self._rests_until.get(cue, 0.0):
            return False
        if cue.rank < Rank.JINGLE and self._budget_spent_until > now + TIME_CREDIT_SECONDS:
            return False
        self._rests_until[cue] = now + cue.rest_seconds
        voice = self._free.pop()
        clip = self._clips[name]
        pitch = self.tuning if cue == CHAIN and sound_device().bends_pitch else 1.0
        self._playing.append(_Playing(voice, clip, cue.rank, now, pitch))
        voice.set_pitch(pitch)
        self._limit_loudness(now)
        voice.insert(io.BytesIO(clip.samples).read, clamp(pan, -1.0, 1.0))
        voice.set_playing(True)
        self._charge_time(now)
        return True

    def _charge_time(self, began: float) -> None:
        """Take the time since `began` out of the budget for starting effects.

        The debt is limited, so that one stall does not bring a long silence.
        """
        spent_until = max(self._budget_spent_until, began) + (time.perf_counter() - began) / TIME_SHARE
        self._budget_spent_until = min(spent_until, began + 2 * TIME_CREDIT_SECONDS)

    def update(self) -> None:
        """Free the voices that have finished; pyglet's thread sleeps once none plays."""
        now = time.perf_counter()
        for sound in [sound for sound in self._playing if sound.reached(now - LATENCY_SECONDS) > sound.clip.seconds]:
            sound.voice.set_playing(False)
            self._playing.remove(sound)
            self._free.append(sound.voice)
        self._limit_loudness(now)

    def _limit_loudness(self, now: float) -> None:
        """Turn all voices down until they would not distort even if their peaks came together.

        Of the sound drivers, only OpenAL Soft does this by itself.
        """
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
        self.clock: float | None = None  # the game's time, if the music is to keep its beat
        self._metronome = Metronome()
        self._counted_at = time.perf_counter()
        self._folder = folder
        self._voice = _Voice(STEREO)
        self._voice.set_gain(0.0)
        self._track: str | None = None
        self._level = 0.0  # of the fade, from 0 to 1
        self._pitch = 1.0
        self._wait_seconds = 0.0  # of silence after a start and before a stop, which would otherwise click

    def update(self, dt: float, track: str | None, gain: float, *, held: bool, ducked: bool) -> None:
        """Take one step towards playing `track`: fade the old one out, stop it, start the new one, and fade that in.

        Music that is `held` fades out and keeps its place. Music that is `ducked` plays more quietly.
        """
        on_beat = self._follow_beat()
        wanted = on_beat and track is not None and track == self._track and gain > 0 and not held
        if self._wait_seconds > 0:
            self._wait_seconds -= dt
        elif wanted and not self._voice.playing:
            self._voice.set_playing(True)
            self._wait_seconds = LATENCY_SECONDS
        elif wanted:
            self._fade_towards(DUCKED_LEVEL if ducked else 1.0, gain, dt)
        elif self._level > 0:
            self._fade_towards(0.0, gain, dt)
        else:
            self._stop_and_load(track)

    def _fade_towards(self, level: float, gain: float, dt: float) -> None:
        """Move the level towards this one. On reaching silence, give the driver time to play it before any stop."""
        self._level, _ = move_towards(self._level, level, 1 / FADE_SECONDS, dt)
        self._voice.set_gain(gain * self._level)
        self._wait_seconds = 0.0 if self._level else LATENCY_SECONDS

    def _stop_and_load(self, track: str | None) -> None:
        """Stop the voice, which is silent by now, and give it `track` if that is not the one that it has."""
        self._voice.set_playing(False)
        if track and track != self._track:
            self._voice.insert(Vorbis(self._folder / f"{track}.ogg").read_looping)
            self._metronome = Metronome()
        self._track = track

    def _follow_beat(self) -> bool:
        """Count the time that the track has played, and return whether it may play on or must wait for the beat.

        It waits before it starts, and when it is off the beat on a driver that cannot bend its pitch.
        """
        now = time.perf_counter()  # and not the frame's time, as the device plays on through a stalled frame
        seconds = now - self._counted_at
        self._counted_at = now
        if self._voice.playing:
            self._metronome.played += seconds * self._pitch
        if self.clock is None:
            return True
        if not self._voice.playing:
            return abs(self._metronome.behind(self.clock)) < max(START_SECONDS, seconds)
        return sound_device().bends_pitch or not self._metronome.is_off

    def bend(self, pitch: float, dt: float) -> None:
        """Glide towards a pitch, raised or lowered as much as it takes to get back on the beat."""
        pitch *= self._metronome.hurry(self.clock if self._voice.playing else None, dt)
        if pitch != self._pitch and sound_device().bends_pitch:
            self._pitch, _ = move_towards(self._pitch, pitch, BEND_RATE, dt)
            self._voice.set_pitch(self._pitch)

    def close(self) -> None:
        self._voice.close()
