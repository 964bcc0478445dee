"""What only Windows does, by sending its messages to the real window."""

import ctypes
import subprocess
import sys
import threading
import time

import pytest
from pyglet.window import key

from arkanoid.desktop.messages import ButtonDown, ButtonUp, Interrupted, Typed
from tests.driving import COMMAND, wait_for

pytestmark = pytest.mark.only("win32")

KEY_DOWN, KEY_UP, CHARACTER, CLOSE, ENTER_DRAG, EXIT_DRAG = 0x100, 0x101, 0x102, 0x10, 0x231, 0x232
SHIFT, INPUT_METHOD, P_SCAN, REPEAT = 0x10, 0xE5, 25, 1 << 30
TROUBLE_THE_SOUND_DEVICE = """
import faulthandler, time, pyglet
from arkanoid.desktop.start import import_arcade
import_arcade(mute=False)
from pyglet.media.devices.base import DeviceFlow
from arkanoid.ui.sound import Sound

sound = Sound(mute=False)
list(sound.load())
sound.music("title")
engine = getattr(pyglet.media.get_audio_driver(), "_xa2_driver", None) or exit("no sound device")

def play_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.step(0.01)
        sound.play("menu_move")
        sound.update(0.01)

def music_has_played_a_second():
    return any(voice.channel_count == 2 and voice.samples_played > 44100 for voice in engine.active_voices)

for device in (None, "speakers") * 2:
    play_until(music_has_played_a_second if device is None else lambda: engine._xaudio2 is None)
    engine.on_default_changed(device, DeviceFlow.OUTPUT)
play_until(music_has_played_a_second)

# As pyglet's thread does it, but for long enough that a buffer ends meanwhile.
faulthandler.dump_traceback_later(30, exit=True)
[(voice, music)] = [pair for pair in engine._in_use.items() if pair[0].channel_count == 2]
with music._audio_data_lock:
    if not voice.buffers_queued:
        music._refill(40_000)
    while voice.buffers_queued:
        time.sleep(0.01)
sound.close()
"""


@pytest.fixture
def send(window):
    window.driver.pump(0)

    def send(message, word=0, scan=0, flags=0):
        words = ctypes.c_size_t(word), ctypes.c_ssize_t(scan << 16 | flags)
        ctypes.WinDLL("user32").SendMessageW(ctypes.c_void_p(window._hwnd), message, *words)
        return window.inbox.take()

    return send


def test_a_key_that_an_input_method_has_taken_is_known_by_its_place(send):
    assert send(KEY_DOWN, INPUT_METHOD, P_SCAN) + send(KEY_UP, ord("P"), P_SCAN) == [ButtonDown(key.P), ButtonUp(key.P)]


def test_text_from_no_key_at_all_is_typed(send):
    assert send(KEY_DOWN, INPUT_METHOD) + send(CHARACTER, ord("x")) == [Typed("x")]


def test_one_release_ends_both_shifts(send):
    assert send(KEY_DOWN, SHIFT, 0x2A) + send(KEY_DOWN, SHIFT, 0x36) == [ButtonDown(key.LSHIFT), ButtonDown(key.RSHIFT)]
    assert send(KEY_UP, SHIFT, 0x36) == [ButtonUp(key.LSHIFT), ButtonUp(key.RSHIFT)]


def test_a_key_held_from_another_window_does_nothing(send):
    assert send(KEY_DOWN, ord("P"), P_SCAN, REPEAT) + send(CHARACTER, ord("p")) + send(KEY_UP, ord("P"), P_SCAN) == []


def test_a_character_that_comes_in_halves_is_whole(send):
    units = (0xD842, 0xDFB7, 0xDC00, 8)
    assert [message for unit in units for message in send(CHARACTER, unit)] == [Typed("\U00020bb7"), Typed("\b")]


def test_a_drag_pauses_and_shows_only_frames_that_were_drawn(window, send, monkeypatch):
    happened = []
    monkeypatch.setattr(window, "flip", lambda: happened.append("flip"))
    window.push_handlers(on_draw=lambda: happened.append("draw") or True)
    assert send(ENTER_DRAG) == [Interrupted()]
    for _ in range(10):
        window.driver.pump(0.02)
    assert happened == []
    window.dispatch_event("on_resize", *window.size)
    send(EXIT_DRAG)
    window.pop_handlers()
    assert happened == ["draw", "flip"]


def test_present_waits_for_the_compositor_if_the_swap_does_not(window, monkeypatch):
    waits = []
    monkeypatch.setattr("arkanoid.desktop.windows_driver.dwmapi.DwmFlush", lambda: waits.append(1))
    monkeypatch.setattr("arkanoid.desktop.driver.Driver.present", lambda driver: None)
    for vsync in (True, False):
        waits.clear()
        window.driver.set_vsync(vsync)
        for _ in range(30):
            window.driver.present()
        assert len(waits) > 20 if vsync else not waits


def test_devices_are_listed_on_another_thread(window, monkeypatch):
    import pyglet
    from pyglet.input.win32.directinput import _di_manager as manager

    window.system.prepare_gamepads()
    threads, look = [], manager._get_devices
    monkeypatch.setattr(manager, "_get_devices", lambda: (look(), threads.append(threading.current_thread()))[0])
    pyglet.app.platform_event_loop.post_event(manager, "_recheck_devices")
    window.driver.pump(0)
    assert wait_for(lambda: threads, "the list") != [threading.main_thread()]


def test_the_music_comes_back_with_the_sound_device_and_its_mixer_waits_for_no_player():
    done = subprocess.run([sys.executable, "-c", TROUBLE_THE_SOUND_DEVICE], capture_output=True, text=True, check=False)
    if "no sound device" in done.stderr:
        pytest.skip("needs a sound device")
    assert (done.returncode, done.stderr) == (0, "")


def test_with_no_console_an_error_is_shown_in_a_box():
    user32 = ctypes.WinDLL("user32")
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen([*COMMAND, "--levels=nowhere"], creationflags=subprocess.DETACHED_PROCESS, **streams) as game:
        box = wait_for(lambda: user32.FindWindowW("#32770", None), "the box")
        text = ctypes.create_unicode_buffer(500)
        wait_for(lambda: user32.GetDlgItemTextW(box, 0xFFFF, text, len(text)), "its text")
        while game.poll() is None:
            user32.PostMessageW(box, CLOSE, 0, 0)
            time.sleep(0.1)
    assert (game.returncode, "nowhere" in text.value) == (1, True)
