"""What only Windows does, by sending its messages to the real window."""

import ctypes
import os
import subprocess
import sys
import threading
import time

import pytest
from pyglet.window import key

from arkanoid import TITLE
from arkanoid.desktop.input.gamepads import Gamepads
from arkanoid.desktop.input.messages import ButtonDown, ButtonUp, Interrupted, PadGuessed, Typed
from arkanoid.packs.load import load_pack
from arkanoid.ui.shell.text_entry import TextEntry
from tests.driving import COMMAND, read_frames, running, wait_for
from tests.ui.player import Player

pytestmark = pytest.mark.only("win32")

KEY_DOWN = 0x100
KEY_UP = 0x101
CHARACTER = 0x102
CLOSE = 0x10
ENTER_DRAG = 0x231
EXIT_DRAG = 0x232
SHIFT = 0x10
INPUT_METHOD = 0xE5
P_SCAN = 25
REPEAT = 1 << 30
BUTTON_DOWN = 0x201
BUTTON_UP = 0x202
END_SESSION = 0x16
LEFT_ARROW = 0x25
LEFT_SCAN = 0x14B
TROUBLE_THE_SOUND_DEVICE = """
import faulthandler, time, pyglet
from arkanoid.desktop.start import import_arcade
import_arcade(mute=False)
from pyglet.media.devices.base import DeviceFlow
from arkanoid.ui.sound import Sound
from arkanoid.ui.sound.mixer import RATE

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

def is_music(player):
    return player.source.audio_format.sample_rate == RATE and player.player.playing

def music_has_played_a_second():
    return any(is_music(player) and voice.samples_played > RATE for voice, player in engine._in_use.items())

for device in (None, "speakers") * 2:
    play_until(music_has_played_a_second if device is None else lambda: engine._xaudio2 is None)
    engine.on_default_changed(device, DeviceFlow.OUTPUT)
play_until(music_has_played_a_second)

# As pyglet's thread does it, but for long enough that a buffer ends meanwhile.
faulthandler.dump_traceback_later(30, exit=True)
[(voice, music)] = [pair for pair in engine._in_use.items() if is_music(pair[1])]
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
    window.inbox.take()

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
    monkeypatch.setattr("arkanoid.desktop.windows.driver.dwmapi.DwmFlush", lambda: waits.append(1))
    monkeypatch.setattr("arkanoid.desktop.display.driver.Driver.present", lambda driver, queued: None)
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
    threads = []
    look = manager._get_devices
    monkeypatch.setattr(manager, "_get_devices", lambda: (look(), threads.append(threading.current_thread()))[0])
    pyglet.app.platform_event_loop.post_event(manager, "_recheck_devices")
    window.driver.pump(0)
    assert wait_for(lambda: threads, "the list") != [threading.main_thread()]


@pytest.fixture
def direct_input(window, monkeypatch):
    """Stand-in devices, behind pyglet's own DirectInput devices, managers and event loop."""
    from tests.desktop.direct_input import DirectInput

    system = DirectInput(monkeypatch)
    window.driver.pump(0)
    window.inbox.take()
    window.inbox.focused = True
    yield system
    system.unplug_all()


def test_an_unknown_pad_reaches_the_game_at_the_start_or_when_plugged_in(window, direct_input):
    first = direct_input.plug("First")
    pads = Gamepads(window.inbox, window.system.prepare_gamepads)
    pads.start()
    second = direct_input.plug("Second")
    direct_input.announce(window)
    wait_for(lambda: window.driver.pump(0.01) or len(window.inbox.messages) == 2, "the second pad")
    assert window.inbox.take() == [PadGuessed("First"), PadGuessed("Second")]
    first.report(button=0x80)
    second.report(x=0xFFFF)
    window.driver.pump(0)
    assert window.inbox.take() == [ButtonDown("a"), ButtonDown("stick-right", pad=1)]


def test_pads_that_always_have_news_shut_out_neither_keys_nor_one_another(window, direct_input):
    devices = [direct_input.plug(f"Pad {number}") for number in range(4)]
    pads = Gamepads(window.inbox, window.system.prepare_gamepads)
    pads.start()
    window.inbox.take()
    for device in devices:
        device.always_has_news = True
        device.report(button=0x80)
    for message in (KEY_DOWN, KEY_UP):
        ctypes.WinDLL("user32").PostMessageW(ctypes.c_void_p(window._hwnd), message, LEFT_ARROW, LEFT_SCAN << 16)
    window.driver.pump(0)
    presses = [message for message in window.inbox.take() if isinstance(message, ButtonDown)]
    assert presses == [*(ButtonDown("a", pad=number) for number in range(4)), ButtonDown(key.LEFT)]


def test_direct_input_leaves_out_the_pads_that_our_own_list_gives_to_xinput(window, direct_input, monkeypatch):
    device = direct_input.plug("Xbox pad")
    monkeypatch.setattr("arkanoid.desktop.windows.system._xinput_products", lambda: [f"{device.product:08x}"])
    Gamepads(window.inbox, window.system.prepare_gamepads).start()
    assert window.inbox.take() == []


def test_the_input_method_is_on_only_while_text_is_entered(window, tmp_path):
    def is_on():
        player.send()
        return bool(ctypes.WinDLL("imm32").ImmGetContext(ctypes.c_void_p(window._hwnd)))

    player = Player(window, tmp_path)
    assert not is_on()
    player.app.push(TextEntry(player.app, "Name", "", "", 10, lambda name: None))
    assert is_on()
    player.app.pop()
    assert not is_on()
    player.choose("Level packs")
    assert is_on()
    player.app.go_home()
    assert not is_on()
    player.app.store.flush()


def test_the_turkish_keys_for_i_are_told_apart(window, send, monkeypatch):
    """Windows calls the dotless i VK_I. Wine cannot load the Turkish layout, so stand-ins replace its tables."""
    from arkanoid.desktop.input.keys import OTHER
    from arkanoid.desktop.windows.system import user32

    dotless = ord("I")
    dotted = 0xDE
    map_key = user32.MapVirtualKeyW
    find_key = user32.VkKeyScanW
    to_text = user32.ToUnicode

    def turkish_text(virtual, scan, state, text, *rest):
        length = to_text(virtual, scan, state, text, *rest)
        if virtual == dotless:
            text.value = "\N{LATIN SMALL LETTER DOTLESS I}"
        return length

    monkeypatch.setattr(user32, "MapVirtualKeyW", lambda *asked: ord("i") if asked == (dotted, 2) else map_key(*asked))
    monkeypatch.setattr(user32, "VkKeyScanW", lambda symbol: dotted if symbol == ord("i") else find_key(symbol))
    monkeypatch.setattr(user32, "ToUnicode", turkish_text)
    presses = send(KEY_DOWN, dotless, 23) + send(KEY_DOWN, dotted, 40)
    window.inbox.release_keys()
    monkeypatch.undo()
    window.system.survey_keys()
    window.inbox.take()
    assert presses == [ButtonDown(OTHER + key.I), ButtonDown(key.I)]


def test_the_display_is_required_while_the_screen_is_kept_on(window):
    def display_is_required():
        set_state = ctypes.WinDLL("kernel32").SetThreadExecutionState
        state = set_state(ctypes.c_uint32(0x80000000))  # which returns the state before
        set_state(ctypes.c_uint32(state))
        return bool(state & 2)

    for wanted in (True, False):
        window.keep_screen_on(wanted)
        assert display_is_required() == wanted


def test_shutting_windows_down_saves_before_the_message_is_answered(tmp_path):
    user32 = ctypes.WinDLL("user32")
    log = tmp_path / "frames.csv"
    env = os.environ | {"WIN_PD_OVERRIDE_LOCAL_APPDATA": str(tmp_path)}
    command = [*COMMAND, "edit", str(tmp_path / "mine.toml"), "--mute", "--min-fps=0", "--frame-log", str(log)]
    before = set(windows_called(TITLE))
    with running(command, env=env) as game:
        wait_for(lambda: "Editor" in [frame["screen"] for frame in read_frames(log)], "the editor")
        [handle] = set(windows_called(TITLE)) - before
        for message in (BUTTON_DOWN, BUTTON_UP):  # this paints a brick
            user32.SendMessageW(handle, message, 0, 400 << 16 | 640)
        painted_at = len(read_frames(log))
        wait_for(lambda: len(read_frames(log)) > painted_at + 3, "the brick")
        user32.SendMessageW(handle, END_SESSION, False, 0)  # another program has called the shutdown off
        assert not list(tmp_path.rglob("*mine*.toml"))
        user32.SendMessageW(handle, END_SESSION, True, 0)
        [saved] = tmp_path.rglob("*mine*.toml")
        assert load_pack(saved).levels[0].bricks
        assert game.wait(10) == 0


def windows_called(title):
    handle = None
    while handle := ctypes.WinDLL("user32").FindWindowExW(None, handle, None, title):
        yield handle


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
