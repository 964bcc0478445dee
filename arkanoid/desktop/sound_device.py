"""The sound device, which may go away and come back, and the patches that each of pyglet's sound drivers needs.

Each class imports its own driver's modules, because they load a library that only some systems have.
"""

import ctypes
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from pyglet.media import drivers
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.exceptions import MediaException
from pyglet.media.player_worker_thread import PlayerWorkerThread

BUFFER_SECONDS = 0.5  # this much is decoded in the frame that starts a track
FEEDING_SECONDS = 0.06  # between two rounds of the thread that feeds the players. pyglet's 0.02 costs twice the CPU.
NEVER_SECONDS = 1e9
RETRY_SECONDS = 1.0  # between two tries to reach a sound server that has gone
STEREO_SAMPLE_BYTES = 4
ALC_CONNECTED = 0x313  # from the extension ALC_EXT_disconnect


class SoundDevice:
    """The device that pyglet opened as Arcade was imported.

    `on_lost` is called when it goes away, and must delete every player. New ones can be made once it is present again.
    """

    def __init__(self) -> None:
        self.on_lost: Callable[[], object] = lambda: None
        AbstractAudioPlayer.audio_buffer_length = BUFFER_SECONDS
        PlayerWorkerThread._nap_time = FEEDING_SECONDS
        # pyglet keeps sound in step with the wall clock, for video, by cutting and padding it. That clicks.
        AbstractAudioPlayer.audio_desync_time_minor = NEVER_SECONDS
        AbstractAudioPlayer.audio_desync_time_critical = NEVER_SECONDS

    def is_present(self) -> bool:
        return type(_driver()).__name__ != "SilentDriver"

    def watch(self) -> None:
        """Notice that the device has gone, and try to get it back. Call this on every frame."""

    @contextmanager
    def ignoring_loss(self) -> Iterator[None]:
        """Ignore the errors that come from a device which has just gone. pyglet raises all kinds of them."""
        try:
            yield
        except (MediaException, OSError):
            pass
        except Exception:
            if self.is_present():
                raise


class _XAudio2(SoundDevice):
    """The device on Windows. pyglet itself notices when it is unplugged and when it returns."""

    def __init__(self) -> None:
        super().__init__()
        from pyglet.media.drivers.xaudio2.adaptation import XAudio2AudioPlayer

        XAudio2AudioPlayer.on_buffer_end = _release_buffer  # type: ignore[assignment]
        self._engine = _driver()._xa2_driver
        self._engine._shutdown_xaudio2 = self._shut_down
        self._engine._create_xa2 = self._start_up

    def is_present(self) -> bool:
        return bool(self._engine._xaudio2)

    def _shut_down(self) -> None:
        """Delete the players first. pyglet would go on using their destroyed voices, and crash."""
        self.on_lost()
        type(self._engine)._shutdown_xaudio2(self._engine)

    def _start_up(self) -> None:
        try:
            type(self._engine)._create_xa2(self._engine)
        except (OSError, ImportError):
            self._engine._xaudio2 = None  # the device is not ready, and pyglet will try again


def _release_buffer(player: Any, context: int) -> None:
    """Forget a buffer that XAudio2 has played, without taking the player's lock.

    pyglet asks XAudio2 about a voice while it holds that lock, and Wine's XAudio2 answers only once this callback has
    returned. pyglet's own callback needs the lock to report the end of a sound, which we never ask for.
    """
    player._audio_data_in_use.popleft()


class _SoundServer(SoundDevice):
    """A device behind a server that may die or restart. pyglet does not notice, so we open its driver again."""

    _next_try = 0.0

    def watch(self) -> None:
        if self.is_present() or time.monotonic() < self._next_try:
            return
        self._next_try = time.monotonic() + RETRY_SECONDS
        self.on_lost()
        _driver().delete()
        with suppress(MediaException):
            self._open()

    def _open(self) -> None:
        raise NotImplementedError


class _OpenAL(_SoundServer):
    """The device on macOS, and on Linux where OpenAL is installed."""

    def __init__(self) -> None:
        super().__init__()
        from pyglet.media.drivers.openal import lib_alc

        self._get_integer: Any = lib_alc.alcGetIntegerv
        self._reports_loss = _driver().have_extension("ALC_EXT_disconnect")

    def is_present(self) -> bool:
        driver = _driver()
        if driver.context is None:
            return False
        connected = ctypes.c_int(1)
        if self._reports_loss:
            self._get_integer(driver.device._al_device, ALC_CONNECTED, 1, connected)
        return bool(connected.value)

    def _open(self) -> None:
        drivers._audio_driver = type(_driver())()


class _PulseAudio(_SoundServer):
    """The device on Linux where OpenAL is not installed. PipeWire serves it too."""

    def __init__(self) -> None:
        super().__init__()
        from pyglet.media.drivers.pulse import adaptation, interface, lib_pulseaudio

        self._connect_stream: Any = lib_pulseaudio.pa_stream_connect_playback
        lib_pulseaudio.pa_stream_connect_playback = self._connect_stream_without_delay
        # An error would end the thread that feeds the players.
        player: Any = adaptation.PulseAudioPlayer
        player.work = self.ignoring_loss()(player.work)
        player.set_pitch = _set_stream_pitch
        # pyglet tries to disconnect a stream that has failed, which raises an error whenever it is to be deleted.
        stream: Any = interface.PulseAudioStream
        stream.is_unconnected = property(lambda stream: not stream.is_ready)

    def is_present(self) -> bool:
        context = _driver().context
        return context is not None and context.is_ready

    def _connect_stream_without_delay(self, stream: Any, sink: Any, buffering: Any, *options: Any) -> Any:
        """Have the server play from the first sample. It would wait for 0.17 s of sound, which a short effect lacks."""
        buffering.prebuf = STEREO_SAMPLE_BYTES
        return self._connect_stream(stream, sink, buffering, *options)

    def _open(self) -> None:
        drivers._audio_driver = type(_driver())()
        _driver().connect()


def _set_stream_pitch(player: Any, pitch: float) -> None:
    """Set the pitch of a PulseAudio player. pyglet would multiply it by the last one."""
    with player.stream.mainloop.lock:
        player.stream.update_sample_rate(round(pitch * player.source.audio_format.sample_rate)).wait().delete()


@cache
def sound_device() -> SoundDevice:
    """Return the one device. The first call applies its patches, and must come before any player is made."""
    kinds = {"XAudio2Driver": _XAudio2, "OpenALDriver": _OpenAL, "PulseAudioDriver": _PulseAudio}
    return kinds.get(type(_driver()).__name__, SoundDevice)()


def _driver() -> Any:
    return drivers.get_audio_driver()  # type: ignore[no-untyped-call]
