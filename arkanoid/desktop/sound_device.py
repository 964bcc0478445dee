"""The sound device, which may go away and come back."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyglet.media import get_audio_driver
from pyglet.media.drivers.base import AbstractAudioPlayer

# pyglet keeps sound in step with the wall clock, for video, by cutting and padding it. That clicks.
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e9


def is_present() -> bool:
    driver = _driver()
    engine = getattr(driver, "_xa2_driver", None)
    return bool(engine._xaudio2) if engine else type(driver).__name__ != "SilentDriver"


def bends_pitch() -> bool:
    """pyglet's PulseAudio driver waits for the server at each change of pitch, and multiplies it by the last."""
    return type(_driver()).__name__ != "PulseAudioDriver"


def prevent_deadlock() -> None:
    """Call before making players. pyglet asks XAudio2 about a voice while holding a lock, for which its callback at a
    buffer's end waits; and Wine's XAudio2 answers only once the callback has returned. This callback needs no lock,
    as it leaves out telling that a sound has ended, which we do not ask."""
    if hasattr(_driver(), "_xa2_driver"):
        from pyglet.media.drivers.xaudio2.adaptation import XAudio2AudioPlayer

        XAudio2AudioPlayer.on_buffer_end = _let_buffer_go  # type: ignore[assignment]


def _let_buffer_go(player: Any, context: int) -> None:
    player._audio_data_in_use.popleft()


def before_it_goes(delete_players: Callable[[], object]) -> None:
    """When the last device is unplugged, pyglet's XAudio2 driver destroys its voices but goes on using them, and
    crashes once one returns. It does well enough with no players, so they are deleted first and made anew later."""
    engine = getattr(_driver(), "_xa2_driver", None)
    if engine is None:
        return
    kind = type(engine)

    def shut_down() -> None:
        delete_players()
        kind._shutdown_xaudio2(engine)

    def start_up() -> None:
        with suppress(OSError, ImportError):
            kind._create_xa2(engine)
            return
        engine._xaudio2 = None  # the device is not ready, and pyglet will try again

    engine._shutdown_xaudio2, engine._create_xa2 = shut_down, start_up


def _driver() -> Any:
    return get_audio_driver()  # type: ignore[no-untyped-call]
