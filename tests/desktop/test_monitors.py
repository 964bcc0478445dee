"""The window opens where it was left, whatever has become of the monitors."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.desktop.placing import Area, Monitor, find_again, put_inside, shrunk_to_fit
from arkanoid.store import placement
from tests.desktop.conftest import skip_without
from tests.driving import ON_A_REAL_CLOCK, stored, wait_for

LAPTOP = Monitor("eDP-1", Area(0, 0, 1920, 1080))
ON_THE_LEFT = Monitor("DP-1", Area(-2560, -360, 2560, 1440))
ON_THE_RIGHT = Monitor("DP-1", Area(1920, 0, 2560, 1440))
SIDE_BY_SIDE = {"*first": "1000/260x700/180+0+0", "second": "900/240x800/210+1000+0"}
SWAPPED = {"*first": "1000/260x700/180+900+0", "second": "900/240x800/210+0+0"}
SETTLE_SECONDS = 0.8
sides = st.integers(160, 4000)
places = st.integers(-8000, 8000)


@pytest.mark.parametrize(
    ("monitors", "found"),
    [
        ([LAPTOP, ON_THE_LEFT], 1),
        ([LAPTOP, ON_THE_RIGHT], 1),
        ([LAPTOP, ON_THE_LEFT._replace(name="XWAYLAND7")], 1),
        ([ON_THE_RIGHT, LAPTOP, ON_THE_LEFT], 2),
        ([LAPTOP], None),
    ],
    ids=["unchanged", "moved", "renamed", "beside its twin", "gone"],
)
def test_a_monitor_is_found_again(monitors, found):
    assert find_again(ON_THE_LEFT, monitors) == (None if found is None else monitors[found])


@given(st.builds(Area, places, places, sides, sides), st.tuples(sides, sides), st.none() | st.tuples(places, places))
def test_the_window_is_always_inside_the_room_and_stays_where_it_fits(room, size, corner):
    area = put_inside(room, shrunk_to_fit(size, room), corner)
    assert room.overlap(area) == area
    assert put_inside(room, (area.width, area.height), (area.x, area.y)) == area


@pytest.mark.parametrize(
    ("content", "window"),
    [
        (b'{"version":1,"size":[900,600],"maximised":true}', placement.Window((900, 600), True, version=1)),
        (
            b'{"size":[900,600],"maximised":false,"position":'
            b'{"monitor":"DP-1","monitor_area":[-2560,-360,2560,1440],"x":40,"y":50},"version":2}',
            placement.Window((900, 600), False, placement.Position("DP-1", ON_THE_LEFT.area, 40, 50)),
        ),
        (b'\xef\xbb\xbf{"version":2,"size":[900,600],"maximised":true}\r\n', placement.Window((900, 600), True)),
        (b'{"version":3,"size":[900,600],"maximised":true}', None),
        (b"\xff\xfe{", None),
    ],
)
def test_the_stored_file_of_each_version_opens_whole(tmp_path, content, window):
    (tmp_path / "window.json").write_bytes(content)
    assert placement.read(tmp_path) == window


def arrange(desktop, monitors):
    """Divide the screen into monitors, and have the window manager look at them."""
    skip_without(["xrandr"])
    for name in ("first", "second"):
        if name in desktop.run("xrandr", "--listmonitors"):
            desktop.run("xrandr", "--delmonitor", name)
    for number, (name, geometry) in enumerate(monitors.items()):
        desktop.run("xrandr", "--setmonitor", name, geometry, "none" if number else "screen")
    desktop.run("openbox", "--restart")
    time.sleep(0.5)


def start(desktop):
    return desktop.start("--mute", at="Title")


def move(game, x, y, width, height):
    game.xdotool("windowsize", game.window, width, height, "windowmove", game.window, x, y)
    game.resized(width, height)
    time.sleep(SETTLE_SECONDS)


@ON_A_REAL_CLOCK
@pytest.mark.only("linux")
@pytest.mark.parametrize("desktop", ["1900x800"], indirect=True)
def test_the_window_follows_its_monitor_and_comes_home_when_that_is_gone(desktop):
    arrange(desktop, SIDE_BY_SIDE)
    game = start(desktop)
    assert game.corner[0] + game.size[0] <= 1000
    move(game, 1100, 200, 640, 360)
    x, y = game.corner
    game.close()

    game = start(desktop)
    assert (game.corner, game.size) == ((x, y), (640, 360))
    game.keys("F11")
    game.resized(900, 800)
    game.close()

    arrange(desktop, SWAPPED)
    game = start(desktop)
    game.resized(900, 800)
    assert game.corner == (0, 0)
    game.keys("F11")
    game.resized(640, 360)
    assert game.corner == (x - 1000, y)
    game.maximise()
    wait_for(lambda: game.size[0] > 850, "the maximised window")
    game.close()

    arrange(desktop, SIDE_BY_SIDE)
    game = start(desktop)
    wait_for(lambda: game.size[0] > 850, "the maximised window")
    assert game.corner[0] == 1000
    game.maximise()
    game.resized(640, 360)
    game.close()

    arrange(desktop, {"*first": SIDE_BY_SIDE["*first"]})
    game = start(desktop)
    assert (game.corner[0], game.size) == (180, (640, 360))


@ON_A_REAL_CLOCK
@pytest.mark.only("linux", "wine")
def test_a_window_from_version_1_opens_at_its_size_and_then_keeps_its_position(desktop):
    folder = stored(desktop.home).data_folder
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "window.json").write_text('{"version":1,"size":[900,600],"maximised":false}')
    game = start(desktop)
    assert (game.corner[0], game.size) == (350, (900, 600))
    move(game, 100, 120, 900, 600)
    corner = game.corner
    game.close()
    assert start(desktop).corner == corner
