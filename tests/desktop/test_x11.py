"""What only X11 and XWayland do, against real servers."""

import ctypes
import subprocess
import threading
import time
from contextlib import ExitStack

import pytest
from PIL import ImageGrab

from tests import driving
from tests.desktop.conftest import skip_without
from tests.desktop.test_playing import paddle_x
from tests.driving import ON_A_REAL_CLOCK, running, stored, wait_for

pytestmark = [ON_A_REAL_CLOCK, pytest.mark.only("linux")]

BUS_SETTINGS = """<busconfig><listen>unix:dir={folder}</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>
"""
TOAST = (400, 34, 880, 70)  # on the stage


@pytest.fixture
def korean(desktop, monkeypatch):
    """Start uim's server for Korean, which Shift+Space turns on. The letters g, k and s then make one syllable.

    It needs the fonts of Debian's xfonts-base.
    """
    skip_without(["uim-xim"])
    monkeypatch.setenv("XMODIFIERS", "@im=uim")
    # It serves no program in the C locale, and a test machine may have no other. So that one gets another name.
    (desktop.home / "ko_KR.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
    monkeypatch.setenv("LOCPATH", str(desktop.home))
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    env = driving.environment(desktop.display, desktop.home)
    with running(["uim-xim", "--engine=byeoru"], env=env, stdout=subprocess.DEVNULL) as server:
        wait_for(lambda: "uim" in desktop.run("xprop", "-root", "XIM_SERVERS"), "the input method")
        yield server


def reach_name_entry(desktop, tmp_path):
    (tmp_path / "one.toml").write_text(f"bricks = '{'R' * 13}'\n")
    game = desktop.start("--round=1", "--seed=1", "--mute", "--levels", tmp_path / "one.toml", at="Play")
    game.xdotool("keydown", "f", "key", "shift+space")  # in play, the input method must leave this to launch the ball
    game.reach("TextEntry")
    game.xdotool("keyup", "f")
    time.sleep(1.5)  # for which the screen takes no input
    return game


def test_an_input_method_types_a_name(desktop, korean, tmp_path):
    game = reach_name_entry(desktop, tmp_path)
    game.keys("a", "a", "shift+space", "g", "k", "s", "r", "BackSpace", "shift+space", "b", "Return")
    wait_for(lambda: game.frames[-1]["screen"] != "TextEntry", "the next screen")
    game.close()
    assert stored(desktop.home).settings.player_name == "aa\N{HANGUL SYLLABLE HAN}b"


def test_typing_goes_on_when_the_input_method_dies(desktop, korean, tmp_path):
    game = reach_name_entry(desktop, tmp_path)
    game.keys("a")
    korean.kill()
    korean.wait()
    game.wait_frames()
    game.keys("b", "Return")
    game.close()
    assert stored(desktop.home).settings.player_name == "ab"


def test_under_wayland_the_game_says_why_the_mouse_does_not_steer(wayland):
    def brightness_of_toast():
        """Count the bright pixels where the toast is. Its text is the only bright thing there."""
        left, top = game.corner
        picture = ImageGrab.grab(xdisplay=wayland.input_display).crop((left, top, left + 1280, top + 720))
        return sum(picture.crop(TOAST).convert("L").histogram()[190:])

    game = wayland.start("--round=1", "--seed=1", "--mute", at="Play")
    game.play_for(0.5)
    with_toast = brightness_of_toast()
    assert with_toast > 200
    wait_for(lambda: brightness_of_toast() < with_toast / 4, "the toast to go")

    start = wait_for(game.saved, "the first save").world.paddles[0].x
    game.point(100, 300)
    assert paddle_x(game) == start  # coming in is no move
    game.xdotool("mousemove_relative", 50, 0)
    assert paddle_x(game) == pytest.approx(start + 50)


def test_play_is_saved_when_the_x_server_goes(window, tmp_path):
    skip_without(["Xvfb", "xdotool"])
    with ExitStack() as server:
        display = server.enter_context(driving.xvfb())
        with driving.session(display, tmp_path, "--round=1", "--min-fps=0", "--mute") as game:
            game.reach("Play")
            before = wait_for(game.saved, "the first save").world.paddles[0].x
            game.xdotool("keydown", "Left")
            game.play_for(0.5)
            server.close()
            assert game.finish() == (0, "")
            assert game.saved().world.paddles[0].x < before


def test_text_dragged_over_the_window_in_one_format_does_no_harm(window):
    skip_without(["Xvfb"])
    from pyglet.libs.x11 import xlib

    display = window._x_display
    for name, is_a_file in (("text/uri-list", True), ("text/plain", False)):
        event = xlib.XEvent()
        message = event.xclient
        message.type = xlib.ClientMessage
        message.window = window._window
        message.format = 32
        message.message_type = xlib.XInternAtom(display, b"XdndEnter", False)
        message.data.l[:3] = window._window, 5 << 24, xlib.XInternAtom(display, name.encode(), False)
        xlib.XSendEvent(display, window._window, False, 0, ctypes.byref(event))
        xlib.XSync(display, False)
        window.driver.pump(0)
        assert bool(window._xdnd_format) == is_a_file


@pytest.fixture
def desktop_calls(monkeypatch, tmp_path):
    """Start a session bus of our own with a stand-in for the screensaver, and yield the calls that it gets."""
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    def serve():
        while True:
            try:
                call = bus.receive()
            except OSError:
                return
            if call.header.message_type is MessageType.method_call:
                method = call.header.fields[HeaderFields.member]
                bus.send(new_method_return(call, "u", (7,)) if method == "Inhibit" else new_method_return(call))
                calls.append((method, call.body[0]))

    skip_without(["Xvfb", "dbus-daemon"])
    calls = []
    settings = tmp_path / "bus.xml"
    settings.write_text(BUS_SETTINGS.format(folder=tmp_path))
    command = ["dbus-daemon", "--nofork", "--print-address", f"--config-file={settings}"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        bus = open_dbus_connection()
        bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
        server = threading.Thread(target=serve)
        server.start()
        yield calls
    server.join()
    bus.close()


def test_the_desktop_is_asked_to_keep_the_screen_on_and_told_when_to_stop(window, desktop_calls):
    window.keep_screen_on(False)
    window.keep_screen_on(True)
    assert wait_for(lambda: list(desktop_calls), "the call") == [("Inhibit", "Hourbreak")]
    window.keep_screen_on(False)
    assert wait_for(lambda: desktop_calls[1:], "the second call") == [("UnInhibit", 7)]


def test_with_no_session_bus_the_x_server_is_still_kept_from_blanking(window, monkeypatch):
    def idle_seconds():
        info = (ctypes.c_ulong * 8)()  # XScreenSaverInfo
        ctypes.CDLL("libXss.so.1").XScreenSaverQueryInfo(window._x_display, ctypes.c_ulong(window._window), info)
        return info[3] / 1000

    skip_without(["Xvfb"])
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    wait_for(lambda: idle_seconds() > 1.2, "a time with no input")
    window.keep_screen_on(True)
    window.take_input()
    assert idle_seconds() < 1
    window.keep_screen_on(False)
