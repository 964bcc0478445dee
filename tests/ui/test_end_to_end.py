"""The real command, in a real window, with real key and mouse events."""

import re
import shutil
import signal
import subprocess
import sys
import time

import pytest
from PIL import Image

from arkanoid.game.kinds.bricks import BRICKS, GARNET
from arkanoid.game.modes import Campaign
from arkanoid.game.modes.lessons import Lesson
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.loop import POLICIES
from arkanoid.packs.load import BUILTIN, load_pack
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.ui.editor.toolbox import swatch_box
from tests.driving import COMMAND, ON_A_REAL_CLOCK, environment, running, session, stored, wait_for
from tests.store.newest import newest_game

pytestmark = [ON_A_REAL_CLOCK, pytest.mark.only("linux")]

NO_FPS_CHECK = ("--min-fps", 0)  # a busy test machine must not stop at the loading screen


def saved_game(home):
    return newest_game(stored(home, read_only=True))


@pytest.mark.parametrize("policy", POLICIES)
def test_it_plays_under_each_policy(display, tmp_path, policy):
    with session(
        display, tmp_path, "--loop", policy, "--autopilot", "--screenshot", tmp_path / "last.png", *NO_FPS_CHECK
    ) as game:
        game.reach("Autoplay")
        game.wait_frames(20)
        assert game.finish(signal.SIGTERM) == (0, "")
    dts = [(float(frame["dt"]), int(frame["steps"])) for frame in game.frames[1:]]  # tick begins with update(0)
    whole_steps = all(dt == pytest.approx(steps / 60, abs=1e-5) for dt, steps in dts)
    assert whole_steps == (policy in ("fixed", "accumulator", "tick"))
    with Image.open(tmp_path / "last.png") as picture:
        assert (picture.size, picture.getcolors(5000)) == ((1280, 720), None)
    assert not list(tmp_path.rglob("arkanoid/*"))


@pytest.mark.parametrize("size", ["1280x720", "640x360"])
def test_keys_and_mouse_play_and_a_signal_saves(display, tmp_path, size):
    scale = int(size.split("x")[0]) / 1280
    with session(display, tmp_path, "--size", size, *NO_FPS_CHECK) as game:
        game.reach("Title")
        game.click(352, 262)
        game.reach("NewGame")
        game.keys("Return")
        game.reach("Play")
        game.wait_frames()
        game.xdotool("mousemove_relative", "--", -100 * scale, 0)
        game.wait_frames()
        game.keys("p")
        game.reach("Pause")
        wait_for(
            lambda: saved_game(tmp_path) and saved_game(tmp_path).world.paddles[0].x == pytest.approx(368), "the paddle"
        )
        game.keys("Escape")
        game.xdotool("keydown", "Right", "keydown", "space")
        game.play_for(0.83)
        game.xdotool("keyup", "Right", "keyup", "space")
        assert game.finish(signal.SIGINT) == (0, "")
    world = saved_game(tmp_path).world
    assert world.paddles[0].x > 600
    assert world.time > 0.3


def test_real_buttons_strike_and_rewind_a_miss(display, tmp_path):
    match = Campaign.start(Pack("row", "Row", (Level("Row", ("R" * 13,)),)))
    match.enter(Phase.PLAYING)
    world = match.world
    store = stored(tmp_path)
    world.life.serving = False
    world.paddles[0].x = 100
    world.paddles[0].spring.charge = 1.0
    world.balls = [Ball(700, 60, 700, 60, 0.28, 0.96)]
    store.record_lessons([Lesson.AIM, Lesson.CHAIN])

    def play_until(lesson, press):
        store.save_game(match, SaveSlot())
        store.flush()
        with session(display, tmp_path, *NO_FPS_CHECK) as game:
            game.reach("Title")
            game.keys("Return")
            game.reach("Pause")
            game.keys("Escape")
            game.reach("Play")
            wait_for(lambda: press(game) or lesson in stored(tmp_path, read_only=True).lessons, lesson)
            assert game.finish(signal.SIGTERM) == (0, "")
        return saved_game(tmp_path)

    def hold(game):
        game.xdotool("mousedown", 1)
        game.play_for(0.75)
        game.xdotool("mouseup", 1)
        game.play_for(0.25)

    struck = play_until(Lesson.STRIKE, hold).world
    assert struck.timing.real_seconds > struck.time + 0.1
    rewound = play_until(Lesson.REWIND, lambda game: game.keys("space"))
    assert rewound.player.lives == match.player.lives
    assert rewound.world.balls
    assert not rewound.world.paddles[0].spring.full


def test_a_long_gap_pauses_and_is_cut_from_the_clock(display, tmp_path):
    with session(display, tmp_path, "--round", 1, "--loop", "variable", *NO_FPS_CHECK) as game:
        game.reach("Play")
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(0.6)
        game.process.send_signal(signal.SIGCONT)
        game.reach("Pause")
    assert max(float(frame["dt"]) for frame in game.frames) < 0.25


def test_nothing_is_drawn_while_it_is_minimised(display, tmp_path):
    with session(display, tmp_path, "--round", 1, *NO_FPS_CHECK) as game:
        game.reach("Play")
        window = game.window
        game.xdotool("windowunmap", "--sync", window)
        time.sleep(0.6)
        shown = len(game.frames)
        time.sleep(0.4)
        assert len(game.frames) == shown
        game.xdotool("windowmap", "--sync", window)
        game.reach("Pause")


def test_a_slow_machine_is_told_once_and_may_play_anyway(display, tmp_path):
    with session(display, tmp_path, "--slow", 60) as game:
        game.reach("Loading")
        assert re.fullmatch(r"You need [1-9]\d* FPS more\.\n", game.process.stdout.readline())
        game.keys("Return")
        game.reach("Title")
        assert game.finish(signal.SIGTERM) == (0, "")


def test_a_folder_dropped_on_the_window_opens(display, tmp_path):
    pack = shutil.copytree(BUILTIN, tmp_path / "\N{LATIN SMALL LETTER E WITH ACUTE} pack")
    with session(display, tmp_path, *NO_FPS_CHECK) as game:
        game.reach("Title")
        with running([sys.executable, "-m", "tests.desktop.drag", game.window, pack.as_uri()], env=game.env):
            game.reach("NewGame")


def test_a_30_hz_monitor_is_named_as_the_limit(display, tmp_path):
    if not shutil.which("xrandr"):
        pytest.skip("needs xrandr")
    for words in (
        "--newmode slow 44.55 1280 1720 1760 1980 720 725 730 750",
        "--addmode screen slow",
        "--output screen --mode slow",
    ):
        subprocess.run(["xrandr", *words.split()], env=environment(display, tmp_path), check=True)
    with session(display, tmp_path, "--no-vsync", "--min-fps", 70, "--size", "480x270") as game:
        game.reach("Loading")
        wait_for(lambda: float(game.frames[-1]["time"]) > 5, "the verdict")
        said = game.finish(signal.SIGTERM)[1]
    # A machine that is too busy for even that rate is rightly told so.
    short = re.fullmatch(r"You need (\d+) FPS more\.\n", said)
    if short:
        assert int(short[1]) > 70 - 30
    else:
        assert re.fullmatch(r"Your display shows only \d+ frames a second\..*\n", said)


def test_a_level_is_drawn_saved_and_played_with_the_mouse(display, tmp_path):
    with session(display, tmp_path, "edit", tmp_path / "mine.toml", *NO_FPS_CHECK) as game:
        game.reach("Editor")
        garnet = swatch_box(list(BRICKS.values()).index(GARNET))
        game.click(round(garnet.centre_x), round(garnet.centre_y))
        at = ("mousemove", "--window", game.window)
        game.xdotool(*at, 30, 386, "mousedown", 1, *at, 940, 386, "mouseup", 1)
        game.wait_frames()
        game.click(1100, 540)  # save
        wait_for((tmp_path / "mine.toml").exists, "the file")
        game.click(1100, 512)  # test play
        game.reach("TestPlay")
        game.keys("Escape")
        game.reach("Editor")
    assert load_pack(tmp_path / "mine.toml").levels[0].bricks[15] == "R" * 13
    with session(display, tmp_path, "--levels", tmp_path / "mine.toml", "--round", 1, *NO_FPS_CHECK) as game:
        game.reach("Play")
        game.xdotool("mousedown", 1)
        game.play_for(1.17)
        game.xdotool("mouseup", 1)
        game.finish(signal.SIGTERM)
    assert saved_game(tmp_path).player.score >= 50


def test_neither_a_very_slow_frame_nor_a_deaf_policy_holds_up_quitting(display, tmp_path):
    (tmp_path / "deaf.py").write_text(
        "from arkanoid.loop import POLICIES\n"
        "class Deaf(POLICIES['fixed']):\n"
        "    def step(self):\n"
        "        return super().step() or True\n"
    )
    with session(display, tmp_path, "--loop", f"{tmp_path}/deaf.py:Deaf", "--slow", 1000, "--quit-after", 1) as game:
        assert game.finish() == (0, "")


def test_an_error_saves_the_game_and_says_where_the_log_is(display, tmp_path):
    (tmp_path / "fragile.py").write_text(
        "from arkanoid.loop import POLICIES\n"
        "class Fragile(POLICIES['fixed']):\n"
        "    def step(self):\n"
        "        assert type(self.host.window.current_view).__name__ != 'Play', 'oops'\n"
        "        return super().step()\n"
    )
    with session(display, tmp_path, "--round", 3, "--loop", f"{tmp_path}/fragile.py:Fragile", *NO_FPS_CHECK) as game:
        status, output = game.finish()
    [log] = tmp_path.rglob("crash-*.log")
    assert (status, output.count("\n"), str(log) in output) == (1, 1, True)
    assert "Traceback" in log.read_text()
    assert saved_game(tmp_path).world.round.number == 3


@pytest.mark.parametrize(
    ("machine", "status", "says"),
    [
        ({"DISPLAY": ""}, 1, "install Xvfb"),
        ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, 1, "OpenGL 3.3"),
        ({"ALSOFT_DRIVERS": "alsa"}, 0, ""),
        ({"DISPLAY": "", "ARCADE_HEADLESS": "1"}, 0, ""),
    ],
)
def test_what_a_machine_lacks_takes_one_sentence_at_most(display, tmp_path, machine, status, says):
    env = environment(display, tmp_path) | machine
    done = subprocess.run([*COMMAND, "--quit-after", "0.5"], env=env, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n"), says in done.stderr) == (status, "", status, True)
