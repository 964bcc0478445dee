"""`run` in a real window, on models of graphics drivers and a virtual clock, so every figure is repeatable."""

import json
import shutil
import subprocess
import sys

import pytest
from pytest import approx

from arkanoid.loop import POLICIES
from tests import driving
from tests.desktop.driver_models import KINDS

pytestmark = pytest.mark.only("linux")
PER_FRAME = {"per_frame": True}
each_driver = pytest.mark.parametrize("kind", KINDS)
each_queueing_driver = pytest.mark.parametrize("kind", ["mesa", "nvidia"])


@pytest.fixture(scope="module")
def models(window, tmp_path_factory):
    """The command that starts the modelled game, and its environment. `window` has shown that there is OpenGL."""
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    with driving.xvfb() as display:
        environment = driving.environment(display, tmp_path_factory.mktemp("home"))
        yield [sys.executable, "-m", "tests.desktop.modelled_game"], environment


@pytest.fixture(scope="module")
def play(models):
    command, environment = models
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:

        def play_case(**case):
            print(json.dumps(case), file=game.stdin, flush=True)
            return json.loads(game.stdout.readline())

        yield play_case


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("hz", [50, 60, 75, 144, 240])
def test_a_game_keeps_its_own_rates_on_any_display_under_any_policy(play, policy, hz):
    game = play(loop=policy, kind="mesa", hz=hz)
    assert game["updates"] == approx(60, rel=0.015)
    assert game["draws"] == approx(60, rel=0.015)
    assert game["dts"] == [1 / 60]


@pytest.mark.parametrize(("updates", "draws", "drawn"), [(120, 60, 60), (30, 60, 30), (100, 20, 20), (2, 60, 2)])
@pytest.mark.parametrize("hz", [60, 144])
def test_other_rates_of_the_window_are_kept(play, updates, draws, drawn, hz):
    game = play(hz=hz, update_rate=1 / updates, draw_rate=1 / draws, until=8)
    assert game["updates"] == approx(updates, abs=1, rel=0.01)
    assert game["draws"] == approx(drawn, abs=0.4)
    assert game["dts"] == [1 / updates]


@each_driver
@pytest.mark.parametrize(("hz", "refreshes"), [(59.94, 1), (60.05, 1), (119.88, 2), (239.76, 4)])
def test_where_the_rates_agree_each_frame_has_one_update_and_the_same_refreshes(play, kind, hz, refreshes):
    game = play(kind=kind, hz=hz, reported_hz=round(hz), until=25 if refreshes == 1 else 6)
    assert list(game["moves"]) == ["1.0"]
    assert list(game["refreshes"]) == [str(refreshes)]


@pytest.mark.parametrize("reported_hz", [0, 60])
def test_a_fast_display_that_is_not_reported_does_not_hurry_the_game(play, reported_hz):
    game = play(kind="nvidia", hz=144, reported_hz=reported_hz, since=0)
    assert (game["updates"], game["draws"]) == approx((60, 60), rel=0.02)


@each_driver
@pytest.mark.parametrize(("update", "draw"), [(0.005, 0.013), (0.018, 0.001), (0.008, 0.008)])
def test_a_heavy_game_is_about_as_fast_as_under_arcades_own_loop(play, kind, update, draw):
    ours, arcades = (play(loop=loop, kind=kind, update=update, draw=draw) for loop in ("steady", "arcade"))
    assert ours["updates"] > 0.98 * arcades["updates"]
    assert ours["draws"] > 0.93 * arcades["draws"]


@pytest.mark.parametrize("options", [PER_FRAME, {"smooth": True}], ids=["per_frame", "smooth"])
def test_a_game_may_ask_for_a_draw_on_every_refresh(play, options):
    game = play(kind="mesa", hz=144, options=options)
    assert game["draws"] == approx(144, abs=0.5)
    assert game["updates"] == approx(60 if "smooth" in options else 144, abs=0.5)
    assert game["speed"] == approx(1, abs=0.01)


@each_queueing_driver
def test_the_lag_is_half_of_a_plain_loops_or_a_third_and_nothing_spins(play, kind):
    plain, steady, low = (play(loop=loop, kind=kind) for loop in ("plain", "steady", "low-latency"))
    assert steady["lag_ms"] < plain["lag_ms"] / 2
    assert low["lag_ms"] < plain["lag_ms"] / 3
    for game in (steady, low):
        assert game["fps"] == approx(60, abs=0.4)
        assert game["cpu"] < plain["cpu"] + 0.02


@each_queueing_driver
@pytest.mark.parametrize("policy", ["steady", "low-latency"])
@pytest.mark.parametrize(("hz", "load"), [(60, 0.48), (60, 0.6), (60, 0.9), (144, 0.6)])
def test_the_cpu_and_the_gpu_overlap_before_the_rate_is_given_up(play, kind, policy, hz, load):
    game = play(loop=policy, kind=kind, hz=hz, draw=load / hz, gpu=load / hz, options=PER_FRAME)
    assert game["fps"] > 0.98 * hz


@each_queueing_driver
def test_the_lag_is_low_again_when_the_gpu_has_less_to_do(play, kind):
    game = play(kind=kind, draw=0.008, heavy_gpu_until=2, since=12, until=14, options=PER_FRAME)
    assert game["lag_ms"] < 26


@each_driver
def test_a_few_late_frames_do_not_halve_the_rate(play, kind):
    assert play(kind=kind, draw=0.006, late_share=0.06, until=20, options=PER_FRAME)["fps"] > 55


@each_driver
def test_the_full_rate_is_back_within_five_seconds_of_a_heavy_spell(play, kind):
    assert play(kind=kind, draw=0.0138, heavy_until=4, since=9, until=12, options=PER_FRAME)["fps"] > 59


def test_many_late_frames_halve_the_rate_unless_that_is_turned_off(play):
    heavy = {"draw": 0.006, "late_share": 0.3, "since": 4, "until": 8}
    assert list(play(**heavy, options=PER_FRAME)["refreshes"]) == ["2"]
    assert play(**heavy, options=PER_FRAME | {"halve_rate": False})["fps"] > 43


@each_queueing_driver
@pytest.mark.parametrize("slow_part", ["draw", "gpu"])
def test_a_computer_that_overlap_cannot_save_gets_even_frames_at_half_the_rate(play, kind, slow_part):
    game = play(kind=kind, since=4, until=7, options=PER_FRAME, **{slow_part: 0.02})
    assert list(game["refreshes"]) == ["2"]


@pytest.mark.parametrize("policy", ["steady", "low-latency", "variable", "balatro"])
@pytest.mark.parametrize("max_fps", [30, 72, 100, 141, 200])
def test_the_cap_holds_and_the_speed_is_true(play, policy, max_fps):
    game = play(loop=policy, kind="mesa", hz=144, options=PER_FRAME | {"max_fps": max_fps})
    assert game["fps"] == approx(min(max_fps, 144), abs=0.7)
    assert game["speed"] == approx(1, abs=0.015)


@each_queueing_driver
def test_no_wait_hangs_while_the_window_is_hidden_and_the_lag_is_low_afterwards(play, kind):
    game = play(kind=kind, hidden=(1, 3), since=12, until=14)
    assert game["longest_gap"] < 0.25
    assert game["lag_ms"] < 26


@each_driver
@pytest.mark.parametrize("policy", ["steady", "low-latency", "variable"])
@pytest.mark.parametrize(("hz", "options"), [(60, {}), (144, {}), (144, PER_FRAME)])
def test_the_overlay_finds_the_display(play, kind, policy, hz, options):
    overlay = play(loop=policy, kind=kind, hz=hz, options=options)["overlay"]
    assert overlay["Vsync waits"] == "yes"
    assert float(overlay["Measured refresh"].split()[0]) == approx(hz, rel=0.002)


@each_driver
def test_the_overlay_says_no_without_vsync(play, kind):
    assert play(kind=kind, options={"vsync": False})["overlay"]["Vsync waits"] == "no"


@each_driver
def test_the_fps_check_blames_the_display_or_the_computer_rightly(play, kind):
    assert play(kind=kind, options=PER_FRAME)["passed"]
    for case, blamed in [({"hz": 50}, "display"), ({"hz": 30}, "display"), ({"gpu": 0.022}, "You need")]:
        game = play(kind=kind, options=PER_FRAME, **case)
        assert not game["passed"]
        assert blamed in game["warning"]


@each_queueing_driver
def test_the_probe_finds_the_display(models, kind):
    command, environment = models
    done = subprocess.run([*command, kind, "75", "probe", "--json"], env=environment, capture_output=True, check=True)
    found = json.loads(done.stdout)
    assert found["measured_hz"] == approx(75, rel=0.002)
    assert found["refresh_times"] == (kind == "mesa")
    assert found["recommended"] == "steady"
