"""The screens in a made-up language of Cyrillic letters, in which any English word stands out."""

import ast
import gettext
import re
import string
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from pyglet.window import key

import arkanoid
from arkanoid import language
from arkanoid.desktop.messages import PadGuessed
from arkanoid.game.kinds import charms
from arkanoid.game.modes.lessons import Lesson
from arkanoid.game.state.level import Level, Pack
from arkanoid.game.systems.effects import let_fall
from arkanoid.loop import POLICIES
from arkanoid.packs.check import check_paths
from arkanoid.packs.load import builtin_pack
from arkanoid.packs.save import save_pack
from arkanoid.store.keys import NAMES
from arkanoid.store.settings import DEFAULTS
from arkanoid.store.store import Store
from arkanoid.ui.gfx.pen import Pen
from arkanoid.ui.key_names import key_label
from arkanoid.ui.plan import Launch
from arkanoid.ui.screen import Screen
from arkanoid.ui.screens.loading import Loading
from tests.ui.test_screens import lose_last_life

LETTERS = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))
PACK = Pack("один", "Один", (Level("Стена", ("R",), author="Юля"),))


def made_up(message):
    return re.sub(r"\{.*?\}|[a-zA-Z]", lambda found: found[0] if found[0][1:] else found[0].translate(LETTERS), message)


class MadeUp(gettext.NullTranslations):
    def gettext(self, message):
        assert "\x04" in message or message in extractable(), "a translator would never be shown this"
        return made_up(message.rpartition("\x04")[2])

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


@cache
def sources():
    return {file: ast.parse(file.read_bytes()) for file in Path(arkanoid.__file__).parent.rglob("*.py")}


def lookups(tree, names=("_", "ngettext")):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names]


@cache
def extractable():
    calls = [call for tree in sources().values() for call in lookups(tree, ("_", "N_", "ngettext"))]
    return {argument.value for call in calls for argument in call.args if isinstance(argument, ast.Constant)}


def english(texts, *names):
    """Names of policies, packs and files are the same in any language, and so is a lone letter."""
    kept = "|".join(map(re.escape, sorted([*POLICIES, *map(str, names)], key=len, reverse=True)))
    return {text for text in texts if re.search("[A-Za-z]{2}", re.sub(kept, "", text))}


def kinds_of(screen):
    return {kind for child in screen.__subclasses__() for kind in kinds_of(child)} or {screen.__name__}


@pytest.fixture
def translated(monkeypatch):
    monkeypatch.setattr(language, "_spoken", language.Language(MadeUp()))


class Reader:
    """A player who notes each screen and each text."""

    def __init__(self, player, monkeypatch):
        self.player, self.texts, self.screens = player, set(), set()
        text, wrapped, send, lines = Pen.text, Pen.wrapped, player.send, set()

        def note_text(pen, words, *rest, **options):
            self.texts |= {words} - lines
            return text(pen, words, *rest, **options)

        def note_paragraph(pen, words, *rest, **options):
            self.texts.add(words)
            lines.update(broken := wrapped(pen, words, *rest, **options))
            return broken

        def note_screen(*messages):
            send(*messages)
            self.screens.add(player.screen)

        monkeypatch.setattr(Pen, "text", note_text)
        monkeypatch.setattr(Pen, "wrapped", note_paragraph)
        monkeypatch.setattr(player, "send", note_screen)

    def choose(self, *labels):
        for label in labels:
            self.player.press(*[key.DOWN] * len(self.player.app.screen.menu.items))  # for the note of each
            self.player.choose(made_up(label))


def test_no_screen_shows_an_untranslated_word(player, translated, monkeypatch):
    player.start(PACK, low_effects=True)
    reader, app, press = Reader(player, monkeypatch), player.app, player.press
    choose = reader.choose

    app.push(loading := Loading(app, Launch(PACK, min_fps=1000)))
    player.send()
    for second in range(6):
        loading.presented(second, 1.0)
    monkeypatch.setattr(loading, "presented", lambda now, work: None)
    player.send()
    assert loading.menu
    app.pop()

    player.send(PadGuessed("Пульт"))
    choose("Options", "Picture", "Back", "Comfort", "Back", "Controls", "Keys", "Move right")
    press(key.F)
    choose("Reset", "Back", "Back", "Timing", *["Loop"] * len(POLICIES))
    choose("Compare the loops", *["Display"] * 4, *["Computer"] * 3, "Hitch", "Back", "Back", "Back", "Help")
    press(*[key.RIGHT] * 5, key.ESCAPE)

    choose("New game", "Players", "Start")
    player.wait(0.5)
    lose_last_life(player, 1)
    player.wait_for("TextEntry")
    press(key.ENTER)
    player.wait_for("GameOver")
    choose("End the game", "Save and leave", "New game", "Start")
    press(key.ESCAPE)
    choose("Save and leave", "Saved games")
    press(key.ENTER)
    choose("Delete", "Keep it")
    press(key.ESCAPE)
    choose("New game", "Start", "Replace it")
    while player.screen == "Play":
        player.wait(0.5)
    player.wait_for("TextEntry")
    press(key.ENTER)
    player.wait_for("Ending")
    choose("Onward", "Back", "Practice")
    press(key.ENTER)
    player.wait_for("PracticeOver")
    choose("Choose a round")
    press(key.ESCAPE)

    app.pack = replace(PACK, key="башня", levels=tuple(replace(level, name="Я") for level in builtin_pack().levels))
    app.store.record_reached(app.pack, 40)
    app.go_home()
    choose("Map")
    press(key.DOWN, *[key.LEFT] * 4, key.ESCAPE)
    choose("New game", "Start")
    player.wait_for("Interlude")
    app.pack = PACK
    app.go_home()

    save_pack(PACK.levels, app.store.levels_folder / "щи")
    choose("Editor", "An existing pack")
    player.type("щи")
    while app.screen.reading:
        player.send()
    player.type("?\b")
    press(key.ENTER)
    choose("Edit")
    press(key.M, key.L, key.SPACE, key.T, key.ESCAPE, key.TAB)
    choose("Floor", "Pest", "Boss", "Author")
    player.type("Я")
    press(key.ENTER, key.TAB, key.S, key.SPACE, key._3)
    for motion in ("Slide", "Turn", "Swing", "Shutter", "Rings", "Spokes"):
        choose(motion, motion)
    choose("Carried by", "Hang from a brick")
    press(key.SPACE, key.ESCAPE, key.ESCAPE, key._4)
    choose("Export a zip", "OK", "All levels")
    press(key.M, key.M, key.ESCAPE, key.ESCAPE)
    choose("Save and close")
    press(key.F3, *[key.F4] * len(POLICIES), key.F3)
    while app.toasts:
        player.wait(1)

    assert (
        english(
            reader.texts,
            app.store.levels_folder,
            app.store.levels_folder.with_name("exports") / "щи.zip",
            builtin_pack().name,
            builtin_pack("station").name,
            arkanoid.__version__,
        )
        == set()
    )
    assert kinds_of(Screen) - reader.screens == {"Autoplay"}  # which says nothing of its own


def test_the_mainspring_says_nothing_untranslated(player, translated, monkeypatch):
    player.start(Pack("один", "Один", (Level("Стена", ("RRR",)),)), low_effects=True)
    reader = Reader(player, monkeypatch)
    player.choose(made_up("New game"), made_up("Start"))
    player.wait(2)
    player.click(0, 0)
    for lesson in Lesson:
        player.wait(0.05)
        player.app.store.record_lessons([lesson] * (lesson is not Lesson.REWIND))
    world = player.match.world
    let_fall(world, charms.ECHO, world.paddles[0].x, 640)
    player.wait(0.1)
    world.paddles[0].spring.charge, world.balls = 1.0, []
    player.wait(0.2)
    assert made_up("A full mainspring can undo a miss") in reader.texts
    assert english(reader.texts, arkanoid.__version__) == set()


def test_notices_about_files_are_translated(translated, tmp_path):
    """What they repeat of the files, here all in Cyrillic or by its key, is left as it is."""
    (tmp_path / "scores.json").write_text("[")
    (tmp_path / "settings.toml").write_text('"ю" = 1\nshake = 2\n[keys]\nfire = "ю"\nleft = 1', "utf-8")
    levels = ["", "bricks = 1", "bricks = 'Ю'", "bricks = '.'", "bricks = 'R'\nzone = 99"]
    for n, text in enumerate(levels):
        (tmp_path / f"{n}.toml").write_text(text, "utf-8")
    reports = check_paths([tmp_path / f"{n}.toml" for n in range(len(levels))])
    said = [*Store(tmp_path, read_only=True).notices, *(error for report in reports for error in report.errors)]
    said += [warning for report in reports for level in report.levels for warning in level.warnings]
    assert len(said) == 5 + len(levels)
    assert english(said, tmp_path, "scores.json", "settings.toml", ".toml", "bricks", "zone", *DEFAULTS) == set()


def test_every_key_has_a_translated_name(translated):
    assert english(map(key_label, NAMES)) == set()
    assert len(set(map(key_label, NAMES))) == len(NAMES)


def test_nothing_is_translated_as_its_module_is_imported():
    def at_import(node):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            return lookups(node.args)
        own = [node] if isinstance(node, ast.Call) and node in lookups(node) else []
        return own + [call for child in ast.iter_child_nodes(node) for call in at_import(child)]

    assert [(file.name, call.lineno) for file, tree in sources().items() for call in at_import(tree)] == []
