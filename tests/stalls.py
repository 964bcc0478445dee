"""A pytest plugin that retries a failed test only if the whole machine stalled while the test ran.

The game pauses when it is held up for a quarter of a second, so a stall can fail a test that plays in real time. Any
other failure stands, because a blind retry would hide races. Only tests marked `ON_A_REAL_CLOCK` are watched.
"""

import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from _pytest.runner import runtestprotocol

STALL_SECONDS = 0.15  # A machine that is merely busy wakes a sleeper far sooner than this.
MOST_TRIES = 3
# The watcher is a process of its own, so that a test which holds Python's lock does not pass for a stall.
# It naps until its input is closed, and then prints the most by which a nap was late.
WATCHER = """
import sys, threading, time

NAP_SECONDS = 0.02
reader = threading.Thread(target=sys.stdin.read, daemon=True)
reader.start()
latest = 0.0
woke_at = time.monotonic()
print("ready", flush=True)
while reader.is_alive():
    slept_at = woke_at
    reader.join(NAP_SECONDS)
    woke_at = time.monotonic()
    latest = max(latest, woke_at - slept_at - NAP_SECONDS)
print(latest)
"""
RETRIES = pytest.StashKey[list[str]]()


@contextmanager
def longest_stall():
    """Yield a record whose `seconds`, after the block, is the longest time for which the machine stood still in it."""
    stall = SimpleNamespace(seconds=0.0)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-I", "-S", "-c", WATCHER], text=True, **pipes) as watcher:
        watcher.stdout.readline()
        yield stall
        printed, _errors = watcher.communicate()
    stall.seconds = float(printed)


def pytest_configure(config):
    config.addinivalue_line("markers", "on_a_real_clock: retried if it fails while the machine stalls")
    config.stash[RETRIES] = []


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item, nextitem):
    if not item.get_closest_marker("on_a_real_clock"):
        return None
    item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
    for attempt in range(1, MOST_TRIES + 1):
        with longest_stall() as stall:
            reports = runtestprotocol(item, nextitem=nextitem, log=False)
        failures = [report for report in reports if report.failed]
        if not failures or stall.seconds < STALL_SECONDS or attempt == MOST_TRIES:
            break
        item.config.stash[RETRIES].append(_describe_retry(failures[0], stall.seconds))
    for report in reports:
        item.ihook.pytest_runtest_logreport(report=report)
    item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
    return True


def pytest_terminal_summary(terminalreporter, config):
    for line in config.stash[RETRIES]:
        terminalreporter.write_line(line, yellow=True)


def _describe_retry(failure, stall_seconds):
    crash = getattr(failure.longrepr, "reprcrash", failure.longrepr)
    first_line = str(crash).partition("\n")[0]
    return f"RETRIED {failure.nodeid} after a stall of {stall_seconds:.2f} s. It had failed with: {first_line}"
