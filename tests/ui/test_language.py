"""Every screen in every language. For one language alone: pytest tests/ui/test_language.py -k "[de]"."""

import ast
import pkgutil
import re
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

import arkanoid
from arkanoid import language, ui
from arkanoid.desktop.watchers.history import History
from arkanoid.loop import POLICIES
from arkanoid.packs.check import check_paths, format_reports
from arkanoid.store.settings.keys import NAMES
from arkanoid.store.settings.values import DEFAULTS
from arkanoid.store.store import Store
from arkanoid.ui.gfx.shapes import WHITE, Box
from arkanoid.ui.gfx.theme import plate
from arkanoid.ui.input.key_names import key_label
from arkanoid.ui.shell.screen import Screen
from arkanoid.ui.words import languages
from tests.ui import tour
from tests.ui.proof import Proof
from tests.ui.reader import MADE_UP, Overheard, extracted, reading

ROOM = Box(100, 100, 120, 30)
WORDY = "Eine viel zu lange Zeile"


def english(texts, *names):
    """Return the texts that hold English. Names of policies and files, lone letters and codes do not count."""
    kept = "|".join(map(re.escape, sorted([*POLICIES, *map(str, names)], key=len, reverse=True)))
    return {text for text in texts if re.search(r"[A-Za-z][a-z]|\d,\d{3}", re.sub(rf"\S*[/\\]\S*|{kept}", "", text))}


@cache
def sources():
    return {file: ast.parse(file.read_bytes()) for file in Path(arkanoid.__file__).parent.rglob("*.py")}


def kinds_of(screen):
    own = [child for child in screen.__subclasses__() if child.__module__.startswith("arkanoid.")]
    return {kind for child in own for kind in kinds_of(child)} | {screen}


@pytest.fixture
def translated(monkeypatch):
    monkeypatch.setattr(language, "_spoken", Overheard(MADE_UP))


@pytest.mark.only("linux")  # text measures the same on every system
@pytest.mark.parametrize("code", language.codes())
def test_every_text_is_whole_and_in_its_place(window, code):
    if not languages.is_offered(code):
        pytest.skip("needs a font for it, such as fonts-wqy-microhei")
    with reading(window, code) as reader:
        tour.walk(reader)
    if reader.faults:
        pytest.fail("\n".join(reader.faults), pytrace=False)


def test_the_tour_reaches_every_screen_and_no_word_passes_the_catalogue_by(window):
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    with reading(window, MADE_UP) as reader:
        tour.walk(reader)
    assert kinds_of(Screen) - reader.kinds == set(), "add it to tests/ui/tour.py"
    assert english(reader.texts - {"Start"}, ".toml", "bricks") == set()  # as printed on a pad, or typed in a file


def write(text, x=110, y=115, size=20, **options):
    return lambda canvas, *box: canvas.text(text, x, y, size, **options)


def still(*steps):
    return lambda canvas: canvas.still(ROOM, lambda canvas, box: [step(canvas) for step in steps])


@pytest.mark.parametrize(
    ("fault", "steps"),
    [
        ("it is cut short: shorten it by about 8 of its 24 characters", [write(WORDY, room=100)]),
        ("too small to read", [write("Wort", size=9)]),
        ("no font has", [write("Wort \U0010fffd\U000e01f0\N{EGYPTIAN HIEROGLYPH A001}")]),
        ("runs out of the stage", [write(WORDY, x=1200)]),
        ("runs out of its place", [lambda canvas: canvas.still(ROOM, write(WORDY))]),
        ("runs out of its panel", [lambda canvas: plate(canvas, ROOM), write(WORDY)]),
        ("overlaps 'Wort'", [write(WORDY), write("Wort", x=200, y=125)]),
        ("touches 'L'", [still(write("Wort", x=170, align="right"), write("L", x=172))]),
        ("overlaps a picture", [still(write("Wort"), lambda canvas: canvas.sprite("ball", 150, 115, size=(9, 9)))]),
        ("its end is lost", [lambda canvas: canvas.paragraph(WORDY, ROOM._replace(height=20), 20, WHITE)]),
        ("its end is lost", [lambda canvas: write(canvas.wrapped(WORDY, 20, 120)[0])(canvas)]),
        ("a word is too long", [lambda canvas: canvas.paragraph("Wortungetüm" * 2, Box(9, 9, 120, 90), 20, WHITE)]),
    ],
)
def test_each_kind_of_fault_is_found(fault, steps):
    proof = Proof()
    proof.render(lambda: [step(proof) for step in steps])
    assert [fault in found.what for found in proof.faults] == [True], proof.faults


def test_a_dialog_may_cover_what_is_behind_it():
    proof = Proof()
    proof.render(lambda: (write(WORDY)(proof), plate(proof, ROOM), write("Wort")(proof)))
    assert proof.faults == set()


def test_notices_about_files_are_translated(translated, tmp_path):
    """What they repeat of the files, here all in Cyrillic or by its key, is left as it is."""
    (tmp_path / "scores.json").write_text("[")
    (tmp_path / "settings.toml").write_text('"ю" = 1\nshake = 2\n[keys]\nfire = "ю"\nleft = 1', "utf-8")
    levels = ["", "bricks = 1", "bricks = 'Ю'", "name = 'Я'\nbricks = '.'", "bricks = 'R'\nzone = 99"]
    for n, text in enumerate(levels):
        (tmp_path / f"{n}.toml").write_text(text, "utf-8")
    said = format_reports(check_paths([tmp_path / f"{n}.toml" for n in range(len(levels))])).splitlines()
    said += Store(tmp_path, read_only=True).notices
    assert len(said) == 5 + 2 * len(levels) + 1
    assert english(said, tmp_path, "scores.json", "settings.toml", ".toml", "bricks", "zone", *DEFAULTS) == set()


def test_the_overlays_figures_are_written_as_the_language_does(translated):
    assert [value for _label, value in History().rows(60)[:4] if "," not in value] == []


def test_every_key_has_a_translated_name(translated):
    assert english(map(key_label, NAMES)) == set()
    assert len(set(map(key_label, NAMES))) == len(NAMES)


def test_every_message_in_the_source_reaches_the_catalogues():
    calls = [node for tree in sources().values() for node in ast.walk(tree) if isinstance(node, ast.Call)]
    firsts = [call.args[0] for call in calls if getattr(call.func, "id", "") in ("_", "N_", "ngettext")]
    assert [ast.unparse(first) for first in firsts if isinstance(first, ast.JoinedStr | ast.BinOp)] == []
    assert {first.value for first in firsts if isinstance(first, ast.Constant)} - extracted() == set()


def test_nothing_is_translated_as_its_module_is_imported():
    def lookups(node):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            node = node.args
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext", "pgettext", "numeral"):
            yield node.lineno
        for child in ast.iter_child_nodes(node):
            yield from lookups(child)

    assert [(file.name, line) for file, tree in sources().items() for line in lookups(tree)] == []
