"""Private names of pyglet and Arcade are used in arkanoid/desktop alone, and still exist."""

import ast
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

import arkanoid

PACKAGE = Path(arkanoid.__file__).parent
DESKTOP = PACKAGE / "desktop"
DESKTOP_FILES = sorted(file.relative_to(DESKTOP).as_posix() for file in DESKTOP.rglob("*.py"))
PYGLET = Path(find_spec("pyglet").origin).parent
ARCADE = Path(find_spec("arcade").origin).parent
COMMON = (PYGLET / "window/__init__.py", ARCADE / "application.py")
# Where the private names that each of our files uses must be defined. They are read, as most cannot be imported.
SOURCES = {
    "display/driver.py": ("clock.py",),
    "borrowing.py": (ARCADE / "clock.py",),
    "blending/lists.py": (ARCADE / "sprite_list/sprite_list.py",),
    "blending/poses.py": (ARCADE / "sprite/base.py",),
    "macos/driver.py": ("window/cocoa/__init__.py",),
    "x11/system.py": ("window/xlib/__init__.py", "display/xlib.py", "input/linux/evdev.py"),
    "x11/clipboard.py": ("window/xlib/__init__.py",),
    "x11/keys.py": ("window/xlib/__init__.py",),
    "x11/input_method.py": ("window/xlib/__init__.py",),
    "windows/events.py": ("app/win32.py", "libs/win32/__init__.py"),
    "macos/gamepads.py": ("input/macos/darwin_hid.py",),
    "windows/system.py": (
        "window/win32/__init__.py",
        "display/win32.py",
        "libs/win32/__init__.py",
        "input/win32/directinput.py",
    ),
    "macos/system.py": ("window/cocoa/__init__.py", "app/cocoa.py"),
    "sound_device.py": (
        "media/player_worker_thread.py",
        "media/drivers/__init__.py",
        "media/drivers/openal/interface.py",
        "media/drivers/xaudio2/interface.py",
        "media/drivers/xaudio2/adaptation.py",
    ),
    "input/pad_layouts.py": ("input/linux/evdev.py",),
}
# Names without an underscore that are replaced or reached all the same, but are no part of pyglet's interface.
UNDOCUMENTED = {
    "input/win32/xinput.py": {"get_xinput_guids"},
    "input/win32/directinput.py": {"_create_controller"},
    "input/macos/darwin_hid.py": {"_create_controller", "PygletDevice", "device_value_changed", "iokit"},
    "window/cocoa/pyglet_delegate.py": {"did_pause_exclusive_mouse"},
    "app/cocoa.py": {"CocoaAlternateEventLoop", "nsapp_start", "nsapp_stop", "NSApp", "appdelegate", "NSEvent"},
    "media/drivers/xaudio2/adaptation.py": {"XAudio2AudioPlayer", "on_buffer_end"},
    "media/drivers/base.py": {"audio_desync_time_minor", "audio_desync_time_critical"},
}
NAMED_TUPLE = {"_replace", "_asdict", "_fields", "_make"}
STANDARD_LIBRARY = {"_exit"}
DIGIT_KEYS = {f"_{digit}" for digit in range(10)}  # These are public, but a name cannot begin with a digit.


@cache
def nodes(file):
    return list(ast.walk(ast.parse(file.read_bytes())))


def defined(file):
    stored = [node for node in nodes(file) if isinstance(getattr(node, "ctx", None), ast.Store)]
    made = [node for node in nodes(file) if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    return {getattr(node, "attr", None) or getattr(node, "id", None) for node in stored} | {node.name for node in made}


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in NAMED_TUPLE | STANDARD_LIBRARY | DIGIT_KEYS


def borrowed(file):
    """Return the private names that a file imports from pyglet or Arcade, or reaches on another object."""
    names = set()
    for node in nodes(file):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in ("self", "cls", "super()"):
            names.add(node.attr)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith(("pyglet", "arcade")):
            names.update(alias.name for alias in node.names)
    return set(filter(is_private, names))


def test_every_file_that_has_sources_is_checked():
    assert set(SOURCES) <= set(DESKTOP_FILES)


@pytest.mark.parametrize("file", DESKTOP_FILES)
def test_each_private_name_still_exists(file):
    sources = [*COMMON, *(PYGLET / name for name in SOURCES.get(file, ()))]
    assert borrowed(DESKTOP / file) - set().union(*map(defined, sources)) == set()


@pytest.mark.parametrize("source", UNDOCUMENTED)
def test_each_undocumented_name_still_exists(source):
    assert UNDOCUMENTED[source] - defined(PYGLET / source) == set()


def test_no_other_file_uses_one():
    files = [file for file in PACKAGE.rglob("*.py") if DESKTOP not in file.parents]
    assert {file.name: names for file in files if (names := borrowed(file) - defined(file))} == {}
