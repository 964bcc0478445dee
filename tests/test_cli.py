import json
import subprocess
import sys

import pytest

from arkanoid.cli import main
from arkanoid.game.modes.codes import Code
from arkanoid.loop import POLICIES
from arkanoid.packs.load import BUILTIN


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr("arkanoid.desktop.alert.alert_unless_seen", lambda *words: None)  # pytest is no terminal

    def command(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return command


def test_loops_and_a_misspelt_loop_name_every_policy(run):
    described = run("loops")[1]
    status, _, complaint = run("--loop=balatr")
    assert status == 2
    assert all(name in described and name in complaint for name in POLICIES)


def test_simulate_prints_json_that_a_seed_repeats(run):
    first, again, other = (json.loads(run("simulate", "--round", 2, "--seed", n, "--json")[1]) for n in (5, 5, 6))
    assert first["rounds"] == again["rounds"] != other["rounds"]
    figures = "name cleared game_seconds lives_lost score quiet_seconds tail_seconds helped charms"
    assert list(first["rounds"][0]) == figures.split()
    assert first["wall_seconds"] > 0


def test_each_pilot_plays_its_own_game(run):
    games = [run("simulate", "--round", 1, "--pilot", name, "--json")[1] for name in ("perfect", "human", "aimless")]
    assert len({json.loads(game)["rounds"][0]["score"] for game in games}) == 3
    assert run("simulate", "--pilot", "ace")[0] == 2


def test_a_flag_may_stand_before_its_command(run):
    assert len(json.loads(run("--round", 1, "simulate", "--dt", "1/240", "--json")[1])["rounds"]) == 1


def test_check_exits_1_on_errors(run, tmp_path):
    (tmp_path / "bad.toml").write_text("bricks = 'RZR'")
    assert run("check", BUILTIN)[0] == 0
    status, output, _ = run("check", BUILTIN, tmp_path / "bad.toml", "--json")
    assert (status, [len(report["errors"]) for report in json.loads(output)]) == (1, [0, 1])


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("--size 12", 2),
        ("--size 99999x99999", 2),
        ("--round 0", 2),
        ("--round 49", 2),
        ("--slow nan", 2),
        ("--quit-after inf", 2),
        ("--screenshot no/such/folder.png", 2),
        ("--loop missing.py:Loop", 2),
        ("lab --hz 19", 2),
        ("lab --hz 1001", 2),
        ("--max-fps 1", 2),
        ("simulate --dt 0", 2),
        ("simulate --dt 1/0", 2),
        ("check", 2),
        ("dance", 2),
        ("--levels no-such-pack", 1),
        ("simulate --levels README.md", 1),
    ],
)
def test_a_mistake_takes_one_line(run, arguments, status):
    found, output, complaint = run(*arguments.split())
    assert (found, output, complaint.count("\n")) == (status, "", 1)


@pytest.mark.parametrize("arguments", [["--help"], ["loops"], ["check", str(BUILTIN)], ["simulate", "--round", "1"]])
def test_commands_without_a_window_do_not_import_arcade(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "arkanoid", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "arkanoid.cli" in imports
    assert "pyglet" not in imports


def test_the_lab_compares_the_named_loops_on_a_display_of_ones_own(run, tmp_path):
    flags = "--loop=fixed", "--loop=Steady", "--hz=90", "--draw-ms=14", "--json", "--out", tmp_path
    policies = json.loads(run("lab", *flags)[1])["policies"]
    assert list(policies) == ["fixed", "steady"]
    (figures,) = policies["fixed"]["displays"].values()
    assert (figures["fps"], figures["speed"]) == pytest.approx((45, 0.75), rel=0.05)
    assert "90 Hz, draw 14 ms" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_the_lab_adds_several_loops_of_ones_own_to_the_built_in_ones(run, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.py").write_text("from arkanoid.loop import POLICIES\nclass Mine(POLICIES['tick']): pass")
    status, out, _ = run(f"--loop={tmp_path}/a.py:Mine", "lab", f"--loop={tmp_path}/b.py:Mine", "--hz=60", "--json")
    assert (status, list(json.loads(out)["policies"])) == (0, [*POLICIES, "Mine", "Mine (2)"])


def test_the_lab_measures_a_capture(run, tmp_path):
    capture = tmp_path / "frames.csv"
    capture.write_text("fps,frametime\n" + "50,20\n" * 30)
    status, out, caveat = run("lab", "--capture", capture, "--json")
    errors = dict.fromkeys(POLICIES, pytest.approx(5, abs=5))
    found = json.loads(out)
    expected = {"frames": 30, "dropped": 0, "seconds": 0.6, "fps": 50, "error_ms": 0}
    assert {key: found[key] for key in expected} == pytest.approx(expected)
    assert found["policies"] == errors
    assert found["recommended"] is None
    assert (status, "estimate" in caveat) == (0, True)
    assert "MangoHud: 30 frames" in run("lab", "--capture", capture, "--out", tmp_path)[1]
    assert "MangoHud: 30 frames" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert run("lab", "--capture", capture, "--hz=60")[0] == run("lab", "--process=game")[0] == 2
    assert run("lab", "--capture", tmp_path / "absent.csv")[0] == run("lab", "--capture", tmp_path)[0] == 1


def test_each_flag_of_a_run_changes_it_and_the_last_life_ends_it(run):
    def simulated(flags):
        found = json.loads(run(*f"simulate --mode run --pilot novice --dt 1/20 --json {flags}".split())[1])
        return found["won"], found["upgrades"], found["rounds"]

    plain = simulated("--round 3")
    assert plain == simulated("--round 3 --tier 1 --character Mender --picks planned")
    assert all(simulated(f"--round 3 {flag}") != plain for flag in ("--tier 2", "--character smith", "--picks random"))
    won, _upgrades, rounds = simulated("--tier 12 --limit-lives")
    assert not won
    assert [result["cleared"] for result in rounds] == [True] * (len(rounds) - 1) + [False]


def test_simulate_plays_a_run_by_its_seed_or_its_code(run):
    by_seed, by_code = (
        json.loads(run("simulate", *which, "--round", 3, "--coop", "--dt", "1/30", "--json")[1])
        for which in (("--mode", "run", "--seed", 5), ("--code", "3ooo5 zzzzd"))
    )
    assert (by_seed["rounds"], by_seed["upgrades"]) == (by_code["rounds"], by_code["upgrades"])
    assert [result["cleared"] for result in by_seed["rounds"]] == [True] and len(by_seed["upgrades"]) >= 2


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("simulate --code 30005-ZZZZE", "not right"),
        ("simulate --code 000-5ZA", "for version 2.0.0"),
        ("simulate --code 000-5Z", "ten letters and digits"),
        (f"simulate --code {Code(5)} --seed 1", "--seed"),
        ("simulate --mode run --levels .", "--levels"),
        ("simulate --mode run --tier 13", "from 1 to 12"),
        ("simulate --mode run --character nobody", "mender"),
        ("simulate --tier 2", "--mode run"),
        ("simulate --picks random", "--mode run"),
        ("simulate --mode run --round 999", "up to"),
        ("--mode run --round 2", "--autopilot"),
    ],
)
def test_a_run_refuses_what_it_cannot_mean(run, arguments, complaint):
    status, _, said = run(*arguments.split())
    assert status == 2
    assert complaint in said
