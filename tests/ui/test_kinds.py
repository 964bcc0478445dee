"""What the ui has for each kind in the rules, and what it shows of them."""

import pytest
from pyglet.window import key

from arkanoid import language
from arkanoid.game import modes
from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.pests import ORBITER, PESTS
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.world import Help
from arkanoid.game.systems.pests import Pest
from arkanoid.packs.draft import Draft
from arkanoid.packs.load import load_pack
from arkanoid.ui import looks, words
from arkanoid.ui.gfx.atlas import natural_size
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE
from arkanoid.ui.screens.editor import Editor
from arkanoid.ui.screens.play import Play
from arkanoid.ui.sound import cues
from arkanoid.ui.theme import FIELD
from arkanoid.ui.view.bosses import VIEWS
from tests.game.additions import MINER, PENDULUM, STILTS, Sprint, added_rows  # noqa: F401 (a fixture)
from tests.game.scenes import give, throw
from tests.ui.player import pack_of, worst_difference


def missing():
    resumable = [mode for name in modes.__all__ if (mode := getattr(modes, name)).resumable]
    explained = [kind for table in (BRICKS, CHARMS, UPGRADES, PESTS) for kind in table.values()]
    needs = [
        ("name", [*BOSSES.values(), *DIFFICULTIES.values()], words.WORDS),
        ("words", explained, [kind for kind, (name, help) in words.WORDS.items() if name and 0 < len(help) <= 44]),
        ("words", resumable, words.MODES),
        ("words", [level for level in Help if level], words.HELP),
        ("ending", BOSSES.values(), words.ENDINGS),
        ("look", BRICKS.values(), looks.LOOKS),
        ("look", CHARMS.values(), [kind for kind, look in looks.LOOKS.items() if 0 < len(look.label) <= 3]),
        ("view", BOSSES.values(), VIEWS),
        ("sound", [*BRICKS.values(), *CHARMS.values()], cues.BRICKS | cues.CHARMS),
    ]
    return {(getattr(kind, "key", kind), what) for what, kinds, had in needs for kind in kinds if kind not in had}


def test_no_kind_lacks_anything():
    assert not missing()
    assert len({looks.LOOKS[kind].label for kind in CHARMS.values()}) == len(CHARMS)
    pictures = [*map(looks.brick_picture, BRICKS.values()), *map(looks.charm_picture, CHARMS.values())]
    pictures += [looks.pest_picture(kind, frame) for kind in PESTS.values() for frame in range(looks.PEST_FRAMES)]
    assert all(map(natural_size, pictures))


@pytest.mark.usefixtures("added_rows")
def test_what_a_new_kind_lacks_is_found():
    assert missing() == {
        *(("miner", what) for what in ("words", "look", "sound")),
        *(("pendulum", what) for what in ("name", "ending", "view")),
        ("stilts", "words"),
    }


@pytest.fixture
def written(monkeypatch):
    texts, text = set(), Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda self, words, *a, **k: texts.add(words) or text(self, words, *a, **k))
    return texts


@pytest.mark.usefixtures("added_rows")
def test_new_rows_appear_in_the_help_and_the_editor(player, written, monkeypatch, tmp_path):
    monkeypatch.setitem(words.WORDS, MINER, words.Words("Miner", "Red bricks explode"))
    monkeypatch.setitem(words.WORDS, PENDULUM, words.Words("The Pendulum"))
    monkeypatch.setitem(looks.LOOKS, MINER, looks.Look(WHITE, "MNR"))
    player.choose("Help")
    player.press(key.LEFT)
    assert {"Miner", "Red bricks explode", "MNR"} <= written

    draft = Draft.open(tmp_path / "made", player.app.store.levels_folder)
    player.app.go_home(Editor(player.app, draft))
    player.press(key.SPACE, key.L, key.BRACKETLEFT, key.SPACE, key.TAB)
    player.choose("Boss", "Boss", "Save")
    saved = load_pack(draft.path).levels[0]
    assert (saved.charms[0][0], saved.boss) == ("U", "pendulum") and "The Pendulum" in written


def test_the_words_for_kinds_are_translated_as_they_are_shown(monkeypatch):
    monkeypatch.setattr(language._catalogue, "gettext", {"Laser": "Strahl"}.get, raising=False)
    assert words.name_of(CHARMS["laser"]) == "Strahl"


def playing(player, match):
    player.app.change(low_effects=True)
    player.app.push(Play(player.app, match, saves=False))
    player.wait(2)
    return match.world


def field(player):
    return player.picture().crop((FIELD.x, FIELD.y, FIELD.right, FIELD.bottom))


def test_darkness_hides_pests_and_the_boss(player):
    world = playing(player, modes.Practice.start(pack_of(".", boss="warden")))
    pest = Pest(100, 400, 100, 400, ORBITER, 1.0)

    def shown():
        before = field(player)
        world.targets.append(pest)
        with_pest = field(player)
        world.remove(pest)
        world.boss.place(world.boss.x + 30, world.boss.y)
        return [worst_difference(before, after) > 8 for after in (with_pest, field(player))]

    assert shown() == [True, True]
    give(world, "darkness")
    assert shown() == [False, False]


@pytest.mark.parametrize("health", [1, 9])
def test_the_boss_s_flash_fades_though_the_world_has_stopped(player, monkeypatch, health):
    match, flashes = modes.Practice.start(pack_of(".", boss="warden")), []
    world, (kind, view) = playing(player, match), next(iter(VIEWS.items()))
    monkeypatch.setitem(VIEWS, kind, view._replace(body=lambda *given: flashes.append(given[-1].flash)))
    world.boss.health = health
    throw(world, world.boss.x, 209, (1, -9))
    player.send()
    world.balls.clear()
    player.wait(0.6)
    assert match.phase is (Phase.CLEARED if health == 1 else Phase.DYING)
    assert flashes == [1, 0]


@pytest.mark.usefixtures("added_rows")
def test_a_new_mode_with_two_paddles_is_drawn(player):
    world = playing(player, Sprint.start(pack_of("RRRR")))
    picture = field(player)
    assert [max(picture.getpixel((x, 658))) > 220 for x in (208, 312, 416)] == [True, False, True]
    assert len(world.balls) == 2
