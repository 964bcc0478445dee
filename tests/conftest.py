"""The options, hooks and fixtures that all tests share."""

import os
import shutil
import sys
from contextlib import nullcontext
from importlib import import_module

import pytest
from hypothesis import settings

from arkanoid import language
from tests import driving, stalls

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

os.environ["LANGUAGE"] = "en"  # whatever the developer's own is, here and in each program that a test starts

HAS_XVFB = sys.platform == "linux" and shutil.which("Xvfb")
if sys.platform == "linux" and not HAS_XVFB:
    os.environ["ARCADE_HEADLESS"] = "1"  # EGL, which needs no X server; Arcade reads this as it is imported
STRICT = os.environ.get("CI") == "true"  # CI has everything installed, so there a skip means that something is broken


def pytest_addoption(parser):
    parser.addoption("--game", metavar="COMMAND", help="play this, such as a frozen build, in the end-to-end tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "only(system): left out on other systems")
    config.pluginmanager.register(stalls)


def pytest_collection_modifyitems(config, items):
    system = driving.Game(config.getoption("game")).system
    items[:] = [item for item in items if all(system in mark.args for mark in item.iter_markers("only"))]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and STRICT:
        report.outcome = "failed"
        report.longrepr = f"skipped under CI=true: {report.longrepr[-1]}"
    return report


class NeedsArcade(pytest.Module):
    """A file of tests that imports Arcade, which cannot be done without the system's libraries."""

    def collect(self):
        from arkanoid.desktop.start import import_arcade

        try:
            import_arcade(mute=True)
        except Exception as error:
            (pytest.fail if STRICT else pytest.skip)(f"OpenGL is not installed: {error}")
        if "ARCADE_HEADLESS" in os.environ:
            # pyglet's gamepads name its X11 window as they are imported, but it leaves that out when it is headless.
            import_module("pyglet.window.xlib")
        return super().collect()


def pytest_pycollect_makemodule(module_path, parent):
    if module_path.parent.name in ("ui", "desktop"):
        return NeedsArcade.from_parent(parent, path=module_path)
    return None


@pytest.fixture(scope="session")
def window():
    from arkanoid.ui.start.launch import LaunchError, open_window

    with driving.xvfb() if HAS_XVFB else nullcontext("") as name, pytest.MonkeyPatch.context() as patch:
        if name:
            patch.setenv("DISPLAY", name)
        try:
            opened = open_window((1280, 720), vsync=False, mute=True)
        except LaunchError as error:
            pytest.skip(str(error))
        opened.appear((1280, 720), fit=False)
        yield opened
        opened.close()


@pytest.fixture
def display(window):
    """Yield a new X display for the real command. `window` has shown that there is OpenGL."""
    if not (HAS_XVFB and shutil.which("xdotool") and shutil.which("xwininfo")):
        pytest.skip("needs Xvfb, xdotool and xwininfo")
    with driving.xvfb() as name:
        yield name


@pytest.fixture
def catalogues(monkeypatch, tmp_path):
    """Put a few test catalogues in place of the game's own. English is spoken again afterwards."""
    from tests.catalogues import WORDS, install  # Babel is slow to import, and few tests need it.

    folder = tmp_path / "locale"
    monkeypatch.setattr(language, "CATALOGUES", folder)
    monkeypatch.setattr(language, "_spoken", None)
    for code, words in WORDS.items():
        install(folder, code, words)
    language._load.cache_clear()
    yield folder
    language._load.cache_clear()
