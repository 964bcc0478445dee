"""Plants random faults in a copy of the project, one at a time, and reports which of them the tests catch.

    uv run --python 3.14 --with cosmic-ray python -m tests.mutations --seed 1 --count 100

The faults are Cosmic Ray's. One run of all tests first notes which lines each test reaches, which needs Python 3.12 or
later. Each fault then meets the tests that reach its line, quickest first, up to a limit of time.
"""

import argparse
import ast
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parents[1]
COPIED_FOLDERS = ("arkanoid", "assets", "docs", "examples", "levels", "packaging", "tests", ".ci", ".github")
LINES_FILE = "lines-reached.jsonl"
TESTS_SECONDS = 40  # for one fault; a fault that outlasts these tests counts as not caught
# These tests start a second process, whose lines are not seen.
SECOND_PROCESS_TESTS = {
    "arkanoid/desktop": ("tests/desktop/test_drivers.py", "tests/desktop/test_launch.py"),
    "arkanoid/loop": ("tests/desktop/test_drivers.py",),
    "arkanoid/cli": ("tests/desktop/test_launch.py", "tests/ui/test_end_to_end.py"),
    "arkanoid/ui/start": ("tests/ui/test_end_to_end.py",),
}
# Of Cosmic Ray's swaps of one operator for any other, only these are slips that a programmer makes.
SWAPS = ("Add_Sub", "Sub_Add", "Mul_Div", "Div_Mul", "Eq_NotEq", "NotEq_Eq", "Lt_GtE", "LtE_Gt", "Gt_LtE", "GtE_Lt")
SWAPS += ("Is_IsNot", "IsNot_Is", "Delete_Not", "Delete_USub")
OTHER_OPERATORS = ("AddNot", "ReplaceTrueWithFalse", "ReplaceFalseWithTrue", "ReplaceAndWithOr", "ReplaceOrWithAnd")
OTHER_OPERATORS += ("ReplaceBreakWithContinue", "ReplaceContinueWithBreak", "ZeroIterationForLoop", "NumberReplacer")


class Fault(NamedTuple):
    file: str
    operator: str
    occurrence: int
    line: int


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Note the lines that a test reaches. This module is a plug-in of pytest's in the first run."""
    monitoring = sys.monitoring
    package = str(ROOT / "arkanoid")
    reached = defaultdict(list)

    def note(code, line):
        if code.co_filename.startswith(package):
            reached[code.co_filename[len(str(ROOT)) + 1 :]].append(line)
        return monitoring.DISABLE

    monitoring.use_tool_id(monitoring.COVERAGE_ID, "mutations")
    monitoring.register_callback(monitoring.COVERAGE_ID, monitoring.events.LINE, note)
    monitoring.set_events(monitoring.COVERAGE_ID, monitoring.events.LINE)
    monitoring.restart_events()
    item.reports = []
    yield
    monitoring.set_events(monitoring.COVERAGE_ID, 0)
    monitoring.free_tool_id(monitoring.COVERAGE_ID)
    if all(report.passed for report in item.reports):
        seconds = sum(report.duration for report in item.reports)
        with (ROOT / LINES_FILE).open("a") as file:
            print(json.dumps({"test": item.nodeid, "seconds": seconds, "lines": reached}), file=file)
    return True


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    item.reports.append(report)
    return report


def operators():
    from cosmic_ray import plugins

    names = [name for name in plugins.operator_names() if name.endswith(SWAPS + OTHER_OPERATORS)]
    return {name: plugins.get_operator(name)() for name in sorted(names)}


def choose_faults(copy, seed, count):
    """Return faults at places that are chosen evenly among all that the operators know."""
    from cosmic_ray.ast import ast_nodes, get_ast

    faults = []
    known = operators()
    for path in sorted((copy / "arkanoid").rglob("*.py")):
        nodes = list(ast_nodes(get_ast(path.read_text("utf-8"))))
        file = path.relative_to(copy).as_posix()
        for name, operator in known.items():
            if name.endswith("NumberReplacer") and file.startswith("arkanoid/ui/"):
                continue  # A thing that is drawn one unit aside is no fault.
            starts = [start for node in nodes for start, _end in operator.mutation_positions(node)]
            # The two changes of a number count as one place.
            step = 2 if name.endswith("NumberReplacer") else 1
            faults += [Fault(file, name, n, starts[n][0]) for n in range(0, len(starts), step)]
    return random.Random(seed).sample(faults, count)


def tests_for(fault, source, runs):
    """Return the tests that reach the fault. For a line that runs only at import, those are all that reach its file."""
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    in_function = any(node.body[0].lineno <= fault.line <= node.end_lineno for node in functions)
    folder = Path(fault.file).parent.as_posix()
    if in_function:
        near = [run for run in runs if fault.line in run["lines"].get(fault.file, ())]
    else:
        near = [run for run in runs if fault.file in run["lines"]]
        near = near or [run for run in runs if any(file.startswith(folder) for file in run["lines"])]
    for start, files in SECOND_PROCESS_TESTS.items():
        if fault.file.startswith(start):
            near += [run for run in runs if run["test"].startswith(files)]
    first_folders = ("tests/approved", "tests/" + Path(fault.file).parts[1])
    chosen = []
    seconds = 0.0
    for run in sorted(near, key=lambda run: (not run["test"].startswith(first_folders), run["seconds"])):
        if seconds + run["seconds"] < TESTS_SECONDS:
            chosen.append(run["test"])
            seconds += run["seconds"]
    return chosen


def run_pytest(copy, *words, timeout=None):
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-p", "no:cacheprovider", *words]
    environment = os.environ | {"PYTHONPATH": str(copy)}
    return subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True, timeout=timeout)


def try_fault(copy, fault, runs):
    """Return what became of the fault, and the line with the fault in it."""
    from cosmic_ray.mutating import mutate_code

    path = copy / fault.file
    source = path.read_text("utf-8")
    changed = mutate_code(source, operators()[fault.operator], fault.occurrence)
    line = changed.splitlines()[fault.line - 1].strip()
    tests = tests_for(fault, source, runs)
    if not tests:
        return "not reached", line
    (copy / "chosen.txt").write_text("\n".join(tests), "utf-8")
    path.write_text(changed, "utf-8")
    try:
        done = run_pytest(copy, "-x", "@chosen.txt", timeout=6 * TESTS_SECONDS)
    except subprocess.TimeoutExpired:
        return "caught", line  # The fault made a test hang.
    finally:
        path.write_text(source, "utf-8")
    if not done.returncode:
        return "survived", line
    # A failure counts only if the same test passes without the fault.
    failed = [test for test in tests if f"FAILED {test}" in done.stdout or f"ERROR {test}" in done.stdout]
    control = run_pytest(copy, *failed[:1] or tests[:1])
    return "failed anyway" if control.returncode else "caught", line


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="skip that many faults, to share them among processes")
    parser.add_argument("--lines", type=Path, help=f"use this {LINES_FILE} of an earlier run on the same code")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "project"
        for name in COPIED_FOLDERS:
            shutil.copytree(ROOT / name, copy / name)
        for file in filter(Path.is_file, ROOT.iterdir()):
            shutil.copy(file, copy)
        if not options.lines:
            print(run_pytest(copy, "-p", "tests.mutations").stdout.splitlines()[-1], flush=True)
        runs = [json.loads(line) for line in (options.lines or copy / LINES_FILE).read_text().splitlines()]
        faults = choose_faults(copy, options.seed, options.count)[options.first :]
        caught = 0
        for fault in faults:
            result, line = try_fault(copy, fault, runs)
            caught += result == "caught"
            print(f"{result}: {fault.file}:{fault.line} {fault.operator.rpartition('/')[2]}: {line}", flush=True)
        print(f"{caught} of {len(faults)} faults were caught.")


if __name__ == "__main__":
    main()
