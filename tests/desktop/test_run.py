"""`run` on plain Arcade windows. Scripted policies stand in for time wherever a figure is asserted."""

import runpy
import time
from contextlib import nullcontext
from itertools import pairwise
from pathlib import Path

import arcade
import pyglet
import pytest
from arcade.clock import GLOBAL_CLOCK, GLOBAL_FIXED_CLOCK

from arkanoid.desktop import run
from arkanoid.desktop.host import Watcher
from arkanoid.loop import POLICIES, Policy, PolicyError
from tests.driving import read_frames

EXAMPLE = Path(__file__).parents[2] / "examples" / "chase.py"
KEPT = []  # a window that is collected makes Arcade forget the current one


class Game(arcade.View):
    """Notes what it is told, and where each way of moving at one unit a second would be drawn."""

    def __init__(self):
        super().__init__()
        self.updates = []
        self.fixed = []
        self.moved = []
        self.interpolated = []

    def on_update(self, delta_time):
        self.updates.append(delta_time)

    def on_fixed_update(self, delta_time):
        self.fixed.append(delta_time)

    def on_draw(self):
        self.clear()
        self.moved.append(sum(self.updates))
        self.interpolated.append(sum(self.fixed) + GLOBAL_FIXED_CLOCK.fraction * GLOBAL_FIXED_CLOCK.rate)


def display_of(hertz, frames, step=None):
    """A policy for a perfect display: one update a frame, or else fixed steps, drawn interpolated."""

    class Scripted(Policy):
        left = frames
        ahead = 0.0

        def step(self):
            if not (self.left and self.host.poll()):
                return False
            self.left = self.left - 1
            self.ahead = self.ahead - 1 / hertz
            while self.ahead < 0:
                self.host.update(step or 1 / hertz)
                self.ahead += step or 1 / hertz
            self.host.draw(1 - self.ahead / step if step else 1.0)
            self.host.present()
            return True

    return Scripted


class After(Watcher):
    def __init__(self, frames, action):
        self.left = frames
        self.action = action

    def drawn(self, host):
        self.left -= 1
        if self.left == 0:
            self.action()


def use(window):
    arcade.set_window(window)
    window.switch_to()
    window.ctx.activate(window.ctx)
    return window


@pytest.fixture(scope="module", autouse=True)
def _tidy(window):
    yield
    for opened in KEPT:
        opened.close()
        pyglet.clock.unschedule(opened._dispatch_frame)
    use(window)
    window.driver.pump(0)
    window.take_input()  # what it heard of the others' coming and going


@pytest.fixture
def plain(window):
    """A window is slow to open, so the tests share one until a test closes it."""
    if not KEPT or KEPT[-1].closed:
        KEPT.append(arcade.Window(800, 600, antialiasing=False))
    opened = use(KEPT[-1])
    opened._fixed_rate = 1 / 60
    arcade.clock._setup_clock()
    arcade.clock._setup_fixed_clock(1 / 60)
    yield opened
    opened.hide_view()
    opened.set_update_rate(1 / 60)
    use(window)
    GLOBAL_CLOCK.set_tick_speed(1.0)


@pytest.fixture
def game(plain):
    plain.show_view(Game())
    return plain.current_view


def advances(places):
    return [b - a for a, b in pairwise(places)]


@pytest.mark.parametrize("step", [None, 1 / 60, 1 / 250], ids=["locked", "coarse", "fine"])
@pytest.mark.parametrize("hertz", [50, 144])
def test_motion_is_even_in_on_update_and_between_fixed_steps(game, hertz, step):
    run(game.window, display_of(hertz, 30, step), vsync=False, per_frame=True)
    for places in (game.moved, game.interpolated):
        assert advances(places)[4:] == pytest.approx([1 / hertz] * 25)
    assert set(game.fixed) == {1 / 60}


def test_a_step_is_the_policys_and_arcades_and_the_tick_speed_counts(game):
    GLOBAL_CLOCK.set_tick_speed(0.5)
    run(game.window, "fixed", step=1 / 120, vsync=False, per_frame=True, watchers=[After(20, arcade.exit)])
    assert (game.updates, game.fixed) == ([1 / 240] * 20, [1 / 120] * 10)
    assert game.window.time == pytest.approx(20 / 240)


@pytest.mark.parametrize("policy", POLICIES)
def test_the_game_gets_the_policys_time_and_none_of_arcades(game, policy, tmp_path):
    faster = After(2, lambda: game.window.set_update_rate(1 / 100))
    run(game.window, policy, per_frame=True, frame_log=tmp_path / "log.csv", watchers=[faster, After(8, arcade.exit)])
    frames = read_frames(tmp_path / "log.csv")
    assert float(frames[-1]["shown"]) == pytest.approx(game.moved[-1], abs=1 / 60)
    assert {(frame["screen"], frame["policy"]) for frame in frames} == {("Game", policy)}
    assert list(frames[0])[-4:] == ["screen", "shown", "present", "policy"]


def test_the_first_draw_follows_an_update_and_each_has_the_windows_own_dt(game):
    game.window.set_update_rate(1 / 50)
    run(game.window, watchers=[After(6, arcade.exit)])
    assert game.moved[0] == 1 / 50
    assert set(game.updates) == {1 / 50}


@pytest.mark.parametrize("fails", [False, True])
def test_the_windows_settings_are_left_as_they_were_found(game, fails):
    def settings():
        window = game.window
        return window.vsync, window._update_rate, window._draw_rate, window.fixed_delta_time, GLOBAL_FIXED_CLOCK.rate

    before = settings()
    with pytest.raises(ZeroDivisionError) if fails else nullcontext():
        run(game.window, step=1 / 200, max_fps=50, watchers=[After(2, lambda: 1 / 0 if fails else arcade.exit())])
    assert settings() == before


def test_a_change_of_vsync_that_the_game_makes_stays(game):
    run(game.window, vsync=False, watchers=[After(1, lambda: game.window.set_vsync(True)), After(2, arcade.exit)])
    assert game.window.vsync
    game.window.set_vsync(False)


def test_time_spent_resting_is_not_the_policys(game, monkeypatch):
    readings = []
    monkeypatch.setattr("arkanoid.desktop.display.driver.Driver.pump", lambda driver, wait: time.sleep(wait))

    class Resting(Watcher):
        def polled(self, host, seconds):
            host.resting = True

        def presented(self, host, frame):
            readings.append(host.now() - frame.finished)

    run(game.window, display_of(60, 3), per_frame=True, vsync=False, watchers=[Resting()])
    assert readings[0] - readings[-1] >= 0.199  # two rests


def test_scheduled_calls_keep_their_interval_between_frames(plain, monkeypatch):
    now = 0.0
    calls = []
    clock = pyglet.clock.Clock(lambda: now)
    monkeypatch.setattr(pyglet.clock, "_default", clock)

    class Ticking(Watcher):
        def drawn(self, host):
            nonlocal now
            now += 1 / 75

    arcade.schedule(calls.append, 1 / 60)
    run(plain, display_of(75, 77), vsync=False, per_frame=True, watchers=[Ticking()])
    assert calls == pytest.approx([1 / 60] * 60)


@pytest.mark.parametrize("handler", ["on_update", "on_fixed_update", "on_draw"])
def test_any_handler_may_close_the_window(plain, handler):
    setattr(plain, handler, lambda *told: arcade.close_window())
    run(plain, overlay=True)
    assert plain.closed


def test_the_overlays_keys_reach_the_game_too_and_the_close_button_closes(plain):
    pressed = []
    plain.on_key_press = lambda symbol, modifiers: pressed.append(symbol)
    press = After(1, lambda: plain.dispatch_event("on_key_press", arcade.key.F4, 0))
    run(plain, overlay=True, watchers=[press, After(3, lambda: plain.dispatch_event("on_close"))])
    assert (pressed, plain.closed) == ([arcade.key.F4], True)


def test_it_can_be_run_again_and_arcade_can_follow_it(game, monkeypatch):
    for loop in (run, run, lambda window: arcade.run()):
        game.moved.clear()
        monkeypatch.setattr(game.window, "on_draw", lambda: len(game.moved) > 2 and arcade.exit())
        if arcade.headless and loop is not run:
            break  # where Arcade's own loop cannot be left
        loop(game.window)
        assert len(game.moved) > 2


def test_a_slow_computer_is_warned_once_in_the_terminal(game, monkeypatch, capsys):
    monkeypatch.setattr("arkanoid.loop.fps_check.WARN_AFTER_SECONDS", 0.0)
    slow = After(1, lambda: time.sleep(0.11))
    run(game.window, min_fps=10**6, watchers=[slow, After(2, lambda: time.sleep(0.11)), After(5, arcade.exit)])
    assert capsys.readouterr().err.count("\n") == 1


def test_a_mistake_in_the_call_is_named(game):
    with pytest.raises(PolicyError, match="no loop called 'stedy'"):
        run(game.window, "stedy")
    with pytest.raises(ValueError, match="step must be"):
        run(game.window, step=0)
    with pytest.raises(ValueError, match="only one of"):
        run(game.window, smooth=True, per_frame=True)
    for cap in (-1, 0.01, float("nan")):
        with pytest.raises(ValueError, match="max_fps must be"):
            run(game.window, max_fps=cap)
    with pytest.raises(TypeError, match="show_view"):
        run(game)


def test_the_example_runs_and_its_overlay_leaves_the_games_camera_alone(plain, monkeypatch):
    seen = []
    camera = arcade.Camera2D(position=(400, 300))

    def briefly(window, **options):
        window.push_handlers(on_mouse_motion=lambda *where: True)  # wherever the real pointer is
        camera.use()
        options["watchers"] = [After(90, lambda: seen.append(arcade.get_pixel(700, 500)))]
        run(window, display_of(60, 90), vsync=False, **options)

    monkeypatch.setattr("arcade.Window", lambda *asked: plain)
    monkeypatch.setattr("arkanoid.desktop.run", lambda *a, **k: (monkeypatch.undo(), briefly(*a, **k)))
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    assert (seen, plain.current_camera) == ([arcade.color.GOLD[:3]], camera)
