"""What earlier releases stored opens whole. The fixtures were written by those releases, and never change."""

import json
import shutil
from pathlib import Path

import pytest

from arkanoid.game.modes import Campaign, Turns
from arkanoid.game.state.timers import Job
from arkanoid.packs.format import version1
from arkanoid.packs.load import builtin_pack, load_pack
from arkanoid.store import migrations
from arkanoid.store.records.tables import Score
from arkanoid.store.settings.values import Settings
from arkanoid.store.store import Store
from tests.game.scenes import check_balls, effects, pests
from tests.store.games import BUSY, play
from tests.store.newest import newest_game

FIXTURES = Path(__file__).parent / "fixtures"
VERSION_1 = FIXTURES / "version1"
SAVES = [VERSION_1 / "save.json", *sorted((VERSION_1 / "saves").glob("*.json"))]
GARDEN_KEY = "pack:5bdd4d2d4d940149"  # of the place where it was then


def values(thing, names):
    """Return the values of some fields, of an object or of its stored form. A row is given by its key."""
    found = [thing[name] if isinstance(thing, dict) else getattr(thing, name) for name in names.split()]
    return [getattr(value, "key", value) for value in found]


def assert_same_level(level, old):
    assert values(level, "name author floor") == values(old, "name author zone")
    assert (level.pest, level.boss) == (version1.PESTS.get(old["enemy"], ""), "warden" if old["boss"] else "")
    assert (level.bricks, level.charms) == (version1.BRICKS.grid(old["bricks"]), version1.CHARMS.grid(old["capsules"]))


def assert_same_world(world, old):
    """Assert that a world matches its version 1 data, as nearly as today's kinds and the wider field allow."""
    brick_state = "hits_left max_hits visible heals_at"
    assert world.time == old["time"]
    assert values(world.life, "stopped serving ceiling_touched") == values(old, "stopped serving ceiling_touched")
    assert values(world.aid, "dry_seconds level") == values(old, "dry_seconds help_level")
    assert values(world.round, "number floor difficulty") == values(old, "number zone difficulty")
    assert_same_level(world.round.level, old["level"])
    for brick, was in zip(world.grid.cells, old["grid"]["cells"], strict=True):
        now = brick and (brick.kind.key, values(brick, brick_state))
        assert now == (was and (version1.BRICKS.keys[was["kind"]], values(was, brick_state)))
    assert [[fuse.due, fuse.cell] for fuse in world.timers.of(Job.BLAST)] == old["grid"]["fuses"]
    charm_keys = version1.CHARMS.keys
    prizes = {int(cell): charm_keys[key] for cell, key in old["grid"]["prizes"].items()}
    assert {cell: kind.key for cell, kind in world.prizes.items()} == prizes
    assert [charm.kind.key for charm in world.charms] == [charm_keys[was["kind"]] for was in old["capsules"]]
    assert all(effects(world)[charm_keys[key]] >= (left or 20) for key, left in old["effects"].items())
    bodies = [*world.paddles, *world.balls, *world.shots, *world.charms, *pests(world)]
    were = [old["paddle"], *old["balls"], *old["bolts"], *old["capsules"], *old["enemies"]]
    assert [(body.x, body.y) for body in bodies] == [(was["x"] * 1.5, pytest.approx(was["y"])) for was in were]
    assert (world.boss and values(world.boss, "health max_health attacks_made")) == (
        old["boss"] and values(old["boss"], "health max_health attacks")
    )


def assert_same_match(match, old):
    assert type(match) is (Turns if len(old["players"]) > 1 else Campaign)
    progress = "difficulty turn phase phase_time announced"
    standing = "lives first_round score retired"
    assert values(match, progress) == values(old, progress)
    assert values(match.pack, "key name") == values(old["pack"], "key name")
    for pair in zip(match.pack.levels, old["pack"]["levels"], strict=True):
        assert_same_level(*pair)
    for player, was in zip(match.players, old["players"], strict=True):
        assert values(player, standing) == values(was, standing)
        assert_same_world(player.world, was["world"])


def planted(folder):
    """Return a copy of the garden, after making the stored files in the folder name its place."""
    garden = load_pack(shutil.copytree(VERSION_1 / "garden", folder / "garden"))
    for path in folder.rglob("*.json"):
        path.write_bytes(path.read_bytes().replace(GARDEN_KEY.encode(), garden.key.encode()))
    return garden


def opened(folder, source, name=None):
    shutil.copy(source, folder / (name or source.name))
    return Store(folder)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_version_1_save_opens_whole_moves_into_its_slot_and_plays_on(tmp_path, path):
    store = opened(tmp_path, path, "save.json")
    ((saved, slot),) = store.saved_games()
    match = saved.load()
    assert_same_match(match, json.loads(path.read_bytes())["match"])
    assert [file.read_bytes() for file in tmp_path.rglob("*.json")] == [path.read_bytes()]
    assert slot.path.parent == tmp_path / "saves"
    assert play(match, 5)
    check_balls(match.world)
    store.save_game(match, slot)
    store.flush()
    assert [saved.load() for saved, _ in Store(tmp_path).saved_games(match.pack)] == [match]
    assert not store.notices


def test_a_version_1_save_belongs_to_its_pack_as_it_is_read_today(tmp_path):
    folder = shutil.copytree(VERSION_1, tmp_path / "data", ignore=shutil.ignore_patterns("garden"))
    garden = planted(folder)
    store = Store(folder, read_only=True)
    modes = [
        sorted(saved.mode.__name__ for saved, _ in store.saved_games(pack))
        for pack in (builtin_pack("station"), garden, BUSY)
    ]
    assert modes == [["Campaign", "Campaign", "Turns"], ["Campaign"], ["Campaign", "Turns"]]


def test_version_1_settings_open_whole():
    store = Store(VERSION_1, read_only=True)
    keys = {"left": "A", "right": "D", "fire": "W", "pause": "O", "fast_forward": "TAB", "precise": "RSHIFT"}
    switches = {"vsync": False, "fullscreen": True, "low_effects": True, "shake": False, "flashes": False}
    levels = {"music_volume": 0.25, "effects_volume": 0.5, "mouse_sensitivity": 2.0}
    assert store.settings == Settings("tick", **switches, **levels, difficulty="hard", player_name="Zoë", keys=keys)
    assert not store.notices


def garden_records(store, pack):
    times = {kind: [store.best_time(pack, kind, number) for number in (1, 2, 3)] for kind in ("easy", "normal")}
    return store.reached(pack), store.high_scores(pack, "normal"), times


@pytest.mark.parametrize("version", ["version1", "version2"])
def test_old_scores_open_whole_though_a_pack_is_away_when_they_are_rewritten(tmp_path, version):
    store = opened(tmp_path, FIXTURES / version / "scores.json")
    station = builtin_pack("station")
    assert store.high_scores(station, "hard") == [Score("Zoë", 81_250, 7), Score("東京", 900, 1)]
    assert (store.best_time(station, "hard", 3), store.reached(station)) == (61.5, 7)
    store.add_score(station, "easy", Score("New", 1, 1))
    store.flush()
    assert json.loads((tmp_path / "scores.json").read_bytes())["version"] == len(migrations.SCORES) + 1

    garden = planted(tmp_path)
    store = Store(tmp_path)
    scores = [Score("Zoë", 4200, 3)]
    assert garden_records(store, garden) == (3, scores, {"easy": [None, None, 47], "normal": [20.25, 33.5, None]})
    store.flush()
    moved = (tmp_path / "garden").rename(tmp_path / "moved")
    (moved / "01.toml").rename(moved / "05.toml")
    (moved / "02.toml").rename(moved / "04.toml")
    store = Store(tmp_path)
    changed = load_pack(moved)
    assert garden_records(store, changed) == (3, scores, {"easy": [47, None, None], "normal": [None, 33.5, 20.25]})
    assert not store.notices


def test_a_new_step_raises_the_version_of_its_own_file_alone(tmp_path, monkeypatch):
    def double_the_score(save):
        save["match"]["players"][0]["score"] *= 2

    version = len(migrations.SAVE) + 1
    monkeypatch.setattr(migrations, "SAVE", [*migrations.SAVE, double_the_score])
    shutil.copy(VERSION_1 / "scores.json", tmp_path)
    store = opened(tmp_path, VERSION_1 / "saves" / "boss-fight.json", "save.json")
    ((saved, slot),) = store.saved_games()
    store.save_game(saved.load(), slot.for_new_game())
    store.flush()
    assert json.loads(slot.path.read_bytes())["version"] == version + 1
    assert (newest_game(Store(tmp_path)).player.score, store.best_score(builtin_pack("station"))) == (24_000, 81_250)


def test_a_step_can_rename_a_setting(tmp_path, monkeypatch):
    def rename(setting):
        if "quake" in setting:
            setting["shake"] = setting.pop("quake")

    monkeypatch.setattr(migrations, "SETTINGS", [*migrations.SETTINGS, rename])
    (tmp_path / "settings.toml").write_text("version = 1\nquake = false\n")
    store = Store(tmp_path)
    assert (store.settings, list(store.notices)) == (Settings(shake=False), [])
