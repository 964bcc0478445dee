"""The lab gives the same figures and findings as when they were last approved."""

from random import Random

import pytest

from arkanoid.lab.captures.capture import load
from arkanoid.lab.displays import EVERY_DISPLAY
from arkanoid.lab.figures import figures_of
from arkanoid.lab.machine import Machine
from arkanoid.lab.report import write_report
from arkanoid.lab.study import study_capture, study_displays
from arkanoid.lab.tables import as_text
from arkanoid.loop import POLICIES, run
from tests.approved.records import Record
from tests.lab.test_captures import SAMPLES, mangohud
from tests.lab.test_stalls import frames_with, presentmon

pytestmark = pytest.mark.only("linux")

SECONDS = 9
COMPARED = {name: POLICIES[name] for name in ("steady", "variable")}
RISING_STALLS = {second: 12 + second for second in range(1, 20)}
CAPTURES = SAMPLES | {
    "stalls of every length": presentmon(frames_with(RISING_STALLS | {21: 1900, 25: 2100})),
    "stalls at a low rate": mangohud([3 * ms for ms in frames_with(RISING_STALLS, seconds=20)]),
    "stalls that recur": presentmon(frames_with(dict.fromkeys([*range(2, 20, 3), 9.4], 50), seconds=20)),
    "uneven frames at 140 FPS": mangohud(Random(1).choices([5, 7, 9, 22], weights=[30, 30, 30, 1], k=900)),
    "even frames at 61 FPS": mangohud([16.4] * 400),
}


def add_study(record, study, folder):
    record.extend(as_text(study).replace(str(folder), "").splitlines())
    write_report(study, folder / "report")
    record.extend((folder / "report/report.html").read_text("utf-8").replace(str(folder), "").splitlines())


@pytest.mark.parametrize("policy", POLICIES)
def test_figures_on_each_display(verify, policy):
    record = Record()
    for display in EVERY_DISPLAY:
        machine = Machine(display, SECONDS)
        run(machine, policy)
        record.begin(display.name)
        record.add(figures_of(machine), 1000 * machine.idle, len(machine.frames))
    verify(record)


def test_study_of_displays(verify, tmp_path):
    record = Record()
    for count in (1, 3):
        record.begin(f"{count} displays")
        add_study(record, study_displays(COMPARED, EVERY_DISPLAY[:count]), tmp_path)
    verify(record)


def test_studies_of_captures(verify, tmp_path):
    record = Record()
    for name, content in CAPTURES.items():
        (tmp_path / "frames.csv").write_text(content, "utf-8")
        record.begin(name)
        add_study(record, study_capture(COMPARED, load(tmp_path / "frames.csv", "")), tmp_path)
    verify(record)
