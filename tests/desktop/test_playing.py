"""The game as a player meets it, by real key and mouse events: on X11, and with --game under Wine."""

import subprocess
import time

import pytest
from PIL import ImageGrab

from arkanoid import TITLE
from arkanoid.game.state.field import WIDTH
from arkanoid.packs.load import load_pack
from tests.driving import ON_A_REAL_CLOCK, environment, stored, wait_for

pytestmark = [ON_A_REAL_CLOCK, pytest.mark.only("linux", "wine")]

NEW_GAME = (352, 262)
# X11's keycodes for these places
P_KEY = 33
S_KEY = 39
E_KEY = 26
COMMA_KEY = 59
APOSTROPHE_KEY = 48
B_KEY = 56


def paddle_x(game):
    """Return where the paddle is, from the save that a pause makes.

    The right mouse button pauses here, because it works on any layout and with any key held.
    """
    game.wait_frames(6)
    before = game.saved()
    game.xdotool("click", 3)
    game.reach("Pause")
    x = wait_for(lambda: (now := game.saved()) != before and now, "the save").world.paddles[0].x
    game.keys("Escape")
    game.reach("Play")
    return x


def start_playing(desktop, *arguments):
    game = desktop.start("--round=1", "--seed=1", *arguments, at="Play")
    game.point(640, 360)
    wait_for(game.saved, "the first save")
    return game


def start_new_game(game):
    """Go from the title into play, with one click and one key."""
    game.click(*NEW_GAME)
    game.reach("NewGame")
    game.keys("Return")
    game.reach("Play")


def mouse_is_free(game):
    game.xdotool("mousemove", 2, 2)
    return game.xdotool("getmouselocation").startswith("x:2 y:2 ")


def test_it_is_played_with_mouse_and_keys_and_saved_by_closing(desktop):
    game = desktop.start(at="Title")
    assert ImageGrab.grab(xdisplay=desktop.display).getcolors(5000) is None  # it really is on the screen
    start_new_game(game)
    start = paddle_x(game)

    game.xdotool("mousemove_relative", "--", -100, 0)
    assert paddle_x(game) == pytest.approx(start - 100)

    game.point(600, 300)
    start = paddle_x(game)
    for x in (640, 680, 640, 620):  # as a pen or a virtual machine moves it
        game.point(x, 300)
    assert paddle_x(game) == pytest.approx(start + 20)

    for _ in range(20):  # further than the window is wide
        game.xdotool("mousemove_relative", 100, 0)
        game.wait_frames(2)
    start = paddle_x(game)
    game.xdotool("mousemove_relative", "--", -60, 0)
    assert start > WIDTH * 0.8
    assert paddle_x(game) == pytest.approx(start - 60)

    game.xdotool("keydown", "Left", "keydown", "space")
    game.play_for(1.5)
    game.xdotool("keyup", "Left", "keyup", "space")
    game.close()
    world = game.saved().world
    assert world.paddles[0].x < WIDTH * 0.2
    assert not world.life.serving


def test_the_window_keeps_its_state_and_lets_the_mouse_go(desktop):
    game = start_playing(desktop)
    window = game.window
    assert not mouse_is_free(game)

    game.xdotool("keydown", "F11")
    game.resized(1600, 900)
    time.sleep(1.2)  # it repeats
    game.xdotool("keyup", "F11")
    game.reach("Pause")
    assert (game.window, game.size) == (window, (1600, 900))
    game.keys("alt+Return")
    game.resized(1280, 720)
    assert mouse_is_free(game)

    game.keys("Escape")
    game.reach("Play")
    game.xdotool("windowminimize", "--sync", window)
    wait_for(lambda: mouse_is_free(game), "the mouse")
    game.xdotool("windowactivate", "--sync", window)
    game.reach("Pause")

    game.xdotool("windowsize", window, 900, 600)
    game.resized(900, 600)
    time.sleep(0.8)  # for it to count as the size that the player wants
    game.maximise()
    wait_for(lambda: game.size[0] > 1500, "the maximised window")
    maximised = game.size
    for size in ((1600, 900), maximised):
        game.keys("F11")
        game.resized(*size)
    game.close()

    game = desktop.start(at="Title")
    game.resized(*maximised)
    game.maximise()
    game.resized(900, 600)


@pytest.mark.parametrize(("desktop", "percent"), [("1920x1080", 150), ("1366x768", 125.5)], indirect=["desktop"])
def test_the_window_fits_a_scaled_desktop_in_its_middle(desktop, percent):
    desktop.scale(percent)
    width, height = map(int, desktop.run("xdotool", "getdisplaygeometry").split())
    desktop.run(
        "xprop", "-root", "-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", f"0, 0, {width}, {height - 60}"
    )
    game = desktop.start(at="Title")
    left, top = game.corner
    window_width, window_height = game.size
    assert top >= 20
    assert top + window_height <= height - 60
    assert window_height > 0.8 * height
    assert left + window_width / 2 == pytest.approx(width / 2, abs=8)
    assert window_width / window_height == pytest.approx(16 / 9, abs=0.01)
    game.click(*NEW_GAME)
    game.reach("NewGame")


def test_keys_are_found_by_place_on_a_layout_with_no_latin_letters(desktop, tmp_path):
    desktop.run("setxkbmap", "ru,us")
    game = desktop.start("edit", tmp_path / "mine.toml", at="Editor")
    game.click(640, 400)
    game.keys(f"ctrl+{S_KEY}")
    wait_for((tmp_path / "mine.toml").exists, "the file")
    game.close()
    assert load_pack(tmp_path / "mine.toml").levels[0].bricks

    game = start_playing(desktop)
    # Wine makes up the places of keys on a layout that it does not know.
    for layout in ("ru,us",) if desktop.game.system == "wine" else ("ru", "gr", "ara"):
        desktop.run("setxkbmap", layout)
        game.keys(B_KEY, f"shift+{B_KEY}", P_KEY)  # on the last, that one types two letters
        game.reach("Pause")
        game.keys(P_KEY)
        game.reach("Play")
    game.close()


def test_a_release_ends_its_press_whatever_the_key_has_become(desktop):
    store = stored(desktop.home)
    store.change_settings(keys={"left": "COMMA"})
    store.flush()
    game = start_playing(desktop)
    game.xdotool("keydown", COMMA_KEY, "keydown", "Shift_R")
    game.wait_frames()
    game.xdotool("keyup", COMMA_KEY, "keyup", "Shift_R", "keydown", "Right")
    game.play_for(1.5)
    game.xdotool("keyup", "Right")
    assert paddle_x(game) > WIDTH * 0.8


def test_a_name_takes_accents_but_not_a_key_held_from_before(desktop, tmp_path):
    (tmp_path / "one.toml").write_text(f"bricks = '{'R' * 13}'\n")
    desktop.run("setxkbmap", "us", "-variant", "intl")
    game = start_playing(desktop, "--levels", tmp_path / "one.toml")
    game.xdotool("keydown", "f", "keydown", "space", "keyup", "space", "keyup", "f", "keydown", "f")
    game.reach("TextEntry")
    time.sleep(1.5)
    game.xdotool("keyup", "f")
    game.keys(APOSTROPHE_KEY, E_KEY, S_KEY, P_KEY, "BackSpace", "Return")
    game.close()
    assert stored(desktop.home).settings.player_name == "\N{LATIN SMALL LETTER E WITH ACUTE}s"


def test_old_opengl_takes_one_sentence(desktop):
    env = environment(desktop.display, desktop.home)
    env |= {"MESA_GL_VERSION_OVERRIDE": "1.1", "MESA_EXTENSION_MAX_YEAR": "1997"}
    done = subprocess.run([*desktop.game.command, "--quit-after=1"], env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert "OpenGL 3.3" in done.stderr


@pytest.mark.only("linux")
def test_with_no_terminal_an_error_is_shown_in_a_box(desktop):
    env = environment(desktop.display, desktop.home)
    command = [*desktop.game.command, "--levels=nowhere"]
    assert subprocess.run(command, env=env, stderr=subprocess.DEVNULL, start_new_session=True).returncode == 1
    wait_for(lambda: TITLE in desktop.run("xwininfo", "-root", "-tree"), "the box")
