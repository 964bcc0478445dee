"""What the ui has for each kind in the rules, and what it shows of them."""

import pytest
from pyglet.window import key

from arkanoid import language
from arkanoid.game import modes
from arkanoid.game.kinds.bosses import BOSSES, WARDEN
from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.kinds.pests import BEETLE, PESTS
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.effects import Family
from arkanoid.game.state.levels.grid import Brick
from arkanoid.game.state.status import Aid
from arkanoid.game.systems.enemies.pests import Pest
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.load import load_pack
from arkanoid.ui.board import looks
from arkanoid.ui.board.bosses import VIEWS
from arkanoid.ui.board.upgrades.icons import FAMILY_COLOURS, emblem_picture, plaque_picture
from arkanoid.ui.editor import Editor, level_view, toolbox
from arkanoid.ui.gfx.atlas import PICTURES
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.theme import FIELD
from arkanoid.ui.help import kinds as help_pages
from arkanoid.ui.mode_table import MODE_TABLE
from arkanoid.ui.play.screen import Play
from arkanoid.ui.sound import cues
from arkanoid.ui.words import kinds as words
from arkanoid.ui.words import upgrades
from tests.game.additions import MINER, PENDULUM, STILTS, Growth, added_rows  # noqa: F401 (a fixture)
from tests.game.scenes import give, throw
from tests.ui.player import pack_of, worst_difference


def has_picture(name):
    return (PICTURES / f"{name}.png").is_file()


def missing_pieces():
    """Return the key of each kind that lacks something in the ui, with what it lacks."""
    resumable = [mode for name in modes.__all__ if (mode := getattr(modes, name)).resumable]
    explained = [kind for table in (BRICKS, CHARMS, PESTS) for kind in table.values()]
    needs = [
        ("name", [*BOSSES.values(), *DIFFICULTIES.values()], words.WORDS),
        ("words", explained, [kind for kind, (name, hint) in words.WORDS.items() if name and 0 < len(hint) <= 44]),
        ("words", UPGRADES.values(), upgrades.WORDS),
        ("words", resumable, [row.mode for row in MODE_TABLE]),
        ("words", [level for level in Aid if level], words.AIDS),
        ("ending", BOSSES.values(), words.ENDINGS),
        ("look", BRICKS.values(), looks.LOOKS),
        ("picture", CHARMS.values(), [kind for kind in CHARMS.values() if has_picture(looks.charm_picture(kind))]),
        (
            "picture",
            UPGRADES.values(),
            [upgrade for upgrade in UPGRADES.values() if has_picture(emblem_picture(upgrade))],
        ),
        ("plaque", Family, [family for family in FAMILY_COLOURS if has_picture(plaque_picture(family))]),
        ("tactics", BOSSES.values(), words.TACTICS),
        ("view", BOSSES.values(), VIEWS),
        ("sound", BRICKS.values(), cues.BRICKS),
    ]
    return {
        (getattr(kind, "key", kind), what) for what, kinds, provided in needs for kind in kinds if kind not in provided
    }


def test_no_kind_lacks_anything():
    assert not missing_pieces()
    frames = range(looks.PEST_FRAMES)
    assert all(has_picture(looks.pest_picture(kind, frame)) for kind in PESTS.values() for frame in frames)


@pytest.mark.parametrize("width", [30, 72])
def test_each_point_of_damage_changes_a_bricks_picture(width):
    for kind in BRICKS.values():
        most = 3 if kind.heals else kind.hits
        fewest = 1 if most else 0  # a brick that cannot be broken has no hits
        states = [(left, pests_inside) for left in range(fewest, most + 1) for pests_inside in {0, kind.pests_inside}]
        faces = {looks.face_of(Brick(kind, left, most, pests_inside=pests_inside)) for left, pests_inside in states}
        assert len(faces) == len(states) and all(has_picture(looks.brick_picture(face, width, 24)) for face in faces)
    assert has_picture(looks.brick_picture(looks.face_of(Brick(BRICKS["oak"], 1, 5)), width, 24))  # from an old save


@pytest.mark.usefixtures("added_rows")
def test_what_a_new_kind_lacks_is_found():
    assert missing_pieces() == {
        *(("miner", what) for what in ("words", "picture")),
        *(("pendulum", what) for what in ("name", "ending", "tactics", "view")),
        *(("stilts", what) for what in ("words", "picture")),
    }


@pytest.fixture
def written(monkeypatch):
    """Collect every line of text that is drawn."""
    lines = set()
    draw_text = Canvas.text

    def note_and_draw(canvas, line, *arguments, **options):
        lines.add(line)
        return draw_text(canvas, line, *arguments, **options)

    monkeypatch.setattr(Canvas, "text", note_and_draw)
    return lines


@pytest.mark.usefixtures("added_rows")
def test_new_rows_appear_in_the_help_and_the_editor(player, written, monkeypatch, tmp_path):
    monkeypatch.setitem(words.WORDS, MINER, words.Words("Miner", "Red bricks explode"))
    monkeypatch.setitem(words.WORDS, PENDULUM, words.Words("The Pendulum"))
    monkeypatch.setitem(words.TACTICS, PENDULUM, "Hit it.")
    monkeypatch.setitem(VIEWS, PENDULUM, VIEWS[BOSSES["warden"]])
    for screen in (help_pages, level_view, toolbox):
        monkeypatch.setattr(screen, "charm_picture", lambda kind: "charm/coin")
    player.choose("Help")
    player.press(*[key.LEFT] * 4)
    assert {"Miner", "Red bricks explode"} <= written

    draft = Draft.open(tmp_path / "made", player.app.store.levels_folder)
    player.app.go_home(Editor(player.app, draft))
    player.press(key.SPACE, key.L, key.BRACKETLEFT, key.SPACE, key.TAB)
    player.choose(*["Boss"] * len(BOSSES), "Save")
    saved = load_pack(draft.path).levels[0]
    assert (saved.charms[0][0], saved.boss) == ("M", "pendulum") and "The Pendulum" in written


def test_the_words_for_kinds_are_translated_as_they_are_shown(catalogues):
    language.speak("de")
    assert words.name_of(CHARMS["resin"]) == "Leim"


def playing(player, match):
    player.app.change(low_effects=True)
    player.app.push(Play(player.app, match, saves=False))
    player.wait(2)
    return match.world


def field_picture(player):
    return player.picture().crop((FIELD.x, FIELD.y, FIELD.right, FIELD.bottom))


def test_darkness_hides_pests_and_the_boss(player):
    world = playing(player, modes.Practice.start(pack_of(".", boss="warden")))
    pest = Pest(100, 400, 100, 400, BEETLE, 1.0, age=1.0)

    def shown():
        before = field_picture(player)
        world.targets.append(pest)
        with_pest = field_picture(player)
        world.remove(pest)
        world.boss.place(world.boss.x + 30, world.boss.y)
        return [worst_difference(before, after) > 8 for after in (with_pest, field_picture(player))]

    assert shown() == [True, True]
    give(world, "snuff")
    assert shown() == [False, False]


@pytest.mark.parametrize("boss", BOSSES)
def test_each_boss_is_drawn_through_its_attacks_and_its_death(player, written, boss):
    world = playing(player, modes.Practice.start(pack_of(".", boss=boss)))
    assert {words.name_of(BOSSES[boss]), words.help_for(BOSSES[boss])} <= written
    for health in (18, 12, 6):
        world.boss.health = health
        world.boss.stand_down()
        world.boss.rest = 0.0
        throw(world, 100, 300, (1, 10))
        world.paddles[0].place(134, world.paddles[0].y)
        for seconds in (0.1, 0.45, 0.4):
            player.wait(seconds)
            assert world.boss.attack
        warned = field_picture(player)
        world.boss.attack = None
        assert worst_difference(warned, field_picture(player)) > 100
    world.boss.health = 0
    middle = round(world.boss.x), round(world.boss.y)
    brightnesses = set()
    for _ in range(5):
        player.wait(0.7)
        brightnesses.add(sum(field_picture(player).getpixel(middle)))
    assert len(brightnesses) > 1


@pytest.mark.parametrize("health", [1, 9])
def test_the_boss_flash_fades_though_the_world_has_stopped(player, monkeypatch, health):
    match = modes.Practice.start(pack_of(".", boss="warden"))
    flashes = []
    world = playing(player, match)
    monkeypatch.setitem(
        VIEWS, WARDEN, VIEWS[WARDEN]._replace(draw=lambda painter, boss: flashes.append(painter.pose.flash))
    )
    world.boss.health = health
    throw(world, world.boss.x, world.boss.y + 70, (1, -9))
    player.send()
    world.balls.clear()
    player.wait(0.6)
    assert match.phase is (Phase.CLEARED if health == 1 else Phase.DYING)
    assert flashes == [1, 0]


@pytest.mark.usefixtures("added_rows")
def test_a_new_mode_with_two_paddles_is_drawn(player):
    world = playing(player, Growth.start(pack_of("RRRR"), paddle_count=2))
    picture = field_picture(player)
    assert [max(picture.getpixel((x + 48, 650))) > 200 for x in (312, 468, 624)] == [True, False, True]
    assert len(world.balls) == 2
