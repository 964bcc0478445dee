import re
import sys
from pathlib import Path

import pytest
from pytest import approx

from arkanoid.lab.compare import compare
from arkanoid.lab.displays import DISPLAYS
from arkanoid.loop import DEFAULT, POLICIES, PolicyError, describe, load_policy
from tests.loop.hosts import scripted

MANUAL = (Path(__file__).parents[2] / "docs" / "loops.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def refusal(spec):
    with pytest.raises(PolicyError) as caught:
        load_policy(spec)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def test_every_policy_is_described_and_documented():
    for name in POLICIES:
        assert re.search(rf"^{name} +\S", describe(), re.MULTILINE)
        assert f"| `{name}`" in MANUAL
    assert load_policy(" Steady ") is POLICIES[DEFAULT]


@pytest.mark.parametrize("spec", ["stedy", "", "my_loop.py", "my_loop.py:", r"C:\loops\my_loop.py"])
def test_a_wrong_name_lists_the_right_ones(spec):
    assert ", ".join(POLICIES) in refusal(spec)


def test_the_example_in_the_manual_runs_in_the_lab(tmp_path):
    (tmp_path / "my_loop.py").write_text(EXAMPLE)
    results = compare({"mine": load_policy(f"{tmp_path / 'my_loop.py'}:MyLoop")}, DISPLAYS)["mine"]
    assert all(figures.speed == approx(1, abs=0.005) for figures in results.values())
    assert results["144 Hz"].error_ms < 1


def test_a_module_in_the_current_folder_is_found():
    Path("loop_as_module.py").write_text(EXAMPLE)
    assert scripted("loop_as_module:MyLoop", [0.02, 0.02]).values("update") == [1 / 60]


def test_a_file_saved_on_windows_loads_and_can_import_its_neighbours():
    Path("loops").mkdir()
    Path("loops/loop_neighbour.py").write_text(EXAMPLE)
    Path("loops/random.py").write_bytes(b"\xef\xbb\xbf# caf\xc3\xa9\r\nfrom loop_neighbour import MyLoop\r\n")
    assert load_policy("loops/random.py:MyLoop").__name__ == "MyLoop"
    assert hasattr(sys.modules["random"], "Random")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("x = 1\nclass MyLoop(\n", "(mine.py, line 2)"),
        ("\n\n1 / 0\n", "ZeroDivisionError: division by zero (mine.py, line 3)"),
        ("import json\njson.loads('')\n", "(mine.py, line 2)"),
        ("import no_such_thing\n", "No module named 'no_such_thing' (mine.py, line 1)"),
        ("raise SystemExit(3)\n", "SystemExit: 3 (mine.py, line 1)"),
        ("class Other: pass\n", "mine.py has no class of that name"),
        ("MyLoop = 3\n", "must be a subclass"),
        ("from arkanoid.loop import Policy\nclass MyLoop(Policy): pass\n", "with a step method"),
    ],
)
def test_a_faulty_file_is_explained(source, words):
    Path("mine.py").write_text(source)
    assert words in refusal("mine.py:MyLoop")


def test_a_missing_file_or_module_is_named():
    assert "there is no file gone.py" in refusal("gone.py:MyLoop")
    assert "No module named 'gone'" in refusal("gone:MyLoop")
