"""A voice is one of the sound driver's stereo streams. Panning is done before it, so every driver sounds the same."""

import io
from collections.abc import Callable

from pyglet.media import Player, Source
from pyglet.media.codecs import AudioData, AudioFormat

from arkanoid.desktop.sound_device import sound_device

LATENCY_SECONDS = 0.08  # the longest that a driver takes to act on an order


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


class Voice:
    """One pyglet player, which is kept and given one sound after another, as making a player is slow."""

    def __init__(self, rate: int) -> None:
        self._source = _SwappableSource(AudioFormat(channels=2, sample_size=16, sample_rate=rate))
        self._player = Player()
        self._player.push_handlers(on_eos=lambda: True)  # handled: pyglet would delete the driver's voice
        self._player.queue(self._source)
        self.set_playing(True)  # makes the driver's voice now
        self.set_playing(False)

    def insert(self, read: Callable[[int], bytes]) -> None:
        """Give new content to a voice that is not playing. `read` is given a number of bytes."""
        self._source.read = read
        with sound_device().ignoring_loss():
            self._player.seek(0.0)  # drops what was buffered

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
