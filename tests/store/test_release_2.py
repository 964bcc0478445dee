"""All that release 2.0.0 stored opens whole. Its own code wrote the fixtures, and they never change."""

import json
import math
import shutil
from datetime import date
from functools import partial, reduce
from operator import getitem
from pathlib import Path

import msgspec
import pytest

from arkanoid.game.kinds.upgrades import RETIRED
from arkanoid.game.modes import Campaign, Climb, Daily, Run, Turns
from arkanoid.game.modes.records import TableKey
from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.state.tally import Medal
from arkanoid.game.state.timers import Job
from arkanoid.packs import places
from arkanoid.packs.load import builtin_pack, load_pack, pack_key_at
from arkanoid.store import placement
from arkanoid.store.plain import to_plain
from arkanoid.store.records.packs import fingerprints
from arkanoid.store.records.tables import Score
from arkanoid.store.saves.saved_game import SavedGame
from arkanoid.store.settings.values import Settings
from arkanoid.store.store import Store
from tests.store.games import DT, write_pack

RELEASE = Path(__file__).parent / "fixtures" / "release-2.0.0"
SAVES = sorted((RELEASE / "saves").glob("*.json"))
MODES = {"Campaign": Campaign, "Climb": Climb, "Turns": Turns, "Run": Run, "Daily": Daily}


@pytest.fixture
def folder(tmp_path):
    """Return a copy of the data folder. A pack's key is a digest of its path, so the keys are changed to match."""
    folder = shutil.copytree(RELEASE, tmp_path / "data")
    keys = json.loads((RELEASE / "keys.json").read_bytes())
    new_keys = {key: pack_key_at(folder / "levels" / name) for name, key in keys.items()}
    for path in (folder / "scores.json", *(folder / "saves").iterdir()):
        content = path.read_bytes()
        for old, new in new_keys.items():
            content = content.replace(old.encode(), new.encode())
        path.write_bytes(content)
    return folder


# Where today's format has what version 2 had under a key that is no longer there.
NEW_PATHS = {
    "clock": "timing.real_seconds",
    "tempo": "timing.tempo",
    "halt": "timing.freeze_seconds",
    "full_after": "timing.no_rewind_until",
    "stopped": "life.stopped",
    "serving": "life.serving",
    "pace": "life.pace",
    "ceiling_touched": "life.ceiling_touched",
    "bricks": "progress.starting_bricks",
    "misses": "progress.misses",
    "hatch_in": "hatching.seconds_left",
    "help": "aid.level",
    "dry_seconds": "aid.dry_seconds",
    "works": "upgrades",
    "strain": "damage_to_boss",
    "rivets": "shots",
    "effects": "active_charms",
    "deeds": "stats",
    "wounds": "boss_hits",
    "returns": "bounces",
    "punch": "strike_power",
    "earned": "has_done_damage",
    "brood": "pests_inside",
    "blow": "attack",
    "attacks": "attacks_made",
}


def assert_holds_timers(world, old_world):
    """Assert that a world's one queue holds all that version 2 had in five, and take those out of the old data."""

    def waiting(job):
        return [values[:4] for its_job, *values in world["timers"]["waiting"] if its_job == job]

    grid = old_world["grid"]
    assert waiting("blast") == [[*fuse, 0] for fuse in sorted(grid.pop("fuses"))]
    assert waiting("crack") == [[*crack, 0] for crack in sorted(grid.pop("cracks"))]
    assert waiting("heal") == [[*wound, 0, 0] for wound in sorted(grid.pop("wounds"))]
    assert waiting("damage") == sorted(old_world["works"].pop("blows"))
    assert [[cell, owner] for _due, cell, owner, _damage in waiting("encore")] == old_world.pop("encores")


def assert_holds(now, old):
    """Assert that every stored value is still there, perhaps under a new key. Fields may have been added."""
    if isinstance(old, dict):
        if "works" in old:
            assert_holds_timers(now, old)
        for key, value in old.items():
            path = [key] if key in now else NEW_PATHS[key].split(".")
            assert_holds(reduce(getitem, path, now), value.lower() if key == "class" else value)
    elif isinstance(old, list):
        assert len(now) >= len(old)
        for pair in zip(now, old, strict=False):
            assert_holds(*pair)
    else:
        assert now == old


def drop_what_runs_have_changed(run):
    """Take a run's difficulty and upgrades out of its old data. `test_release_2_runs.py` follows those."""
    for name in ("difficulty", "unlocks", "offer", "medals"):
        del run[name]
    worlds = [run["players"][0]["world"]]
    if run["past"]:
        worlds.append(run["past"]["start"])
    for world in worlds:
        del world["round"]["difficulty"]
        world["works"]["counts"] = {key: n for key, n in world["works"]["counts"].items() if key not in RETIRED}
        for paddle in world["paddles"]:
            del paddle["upgrades"]


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_save_opens_whole_and_plays_on(tmp_path, path):
    (tmp_path / "saves").mkdir()
    shutil.copy(path, tmp_path / "saves")
    store = Store(tmp_path)
    ((saved, slot),) = store.saved_games()
    match = saved.load()
    old = json.loads(path.read_bytes())
    assert type(match) is MODES[old["match"]["class"]]
    assert saved.game == old["game"]
    if isinstance(match, Run):
        assert old["match"]["pack"]["levels"] == []  # an empty stand-in, which held nothing
        old["match"]["pack"] = None
        drop_what_runs_have_changed(old["match"])
    assert_holds(json.loads(msgspec.json.encode(to_plain(match))), old["match"])

    match.continue_game()
    if isinstance(match, Run):
        match.go_on()
        while match.offer:
            match.take(match.offer[0])
        if match.roads:
            match.take_road(match.roads[0])
    pilots = [Autopilot(owner=owner) for owner in range(match.paddle_count)]
    events = []
    for _ in range(round(5 / DT)):
        events += match.step([pilot.controls(match.world, DT) for pilot in pilots], DT)
    assert events
    store.save_game(match, slot)
    store.flush()
    assert [saved.load() for saved, _ in Store(tmp_path).saved_games()] == [match]
    assert not store.notices


def test_every_queue_of_a_save_is_carried_over_in_its_order():
    old = json.loads((RELEASE / "saves" / "campaign.json").read_bytes())
    world = old["match"]["players"][0]["world"]
    world["grid"] |= {
        "fuses": [[50.0, 1, 0], [52.0, 2, 0], [51.0, 3, 0]],
        "cracks": [[49.0, 4, 0]],
        "wounds": [[48.0, 5]],
    }
    world["works"]["blows"] = [[47.0, 6, 0, 9]]
    world["encores"] = [[8, 0], [7, 0]]
    timers = SavedGame.read(json.dumps(old).encode()).load().world.timers
    taken = {job: [timer.cell for timer in iter(partial(timers.take_due, job, math.inf), None)] for job in Job}
    cells = {Job.BLAST: [1, 3, 2], Job.CRACK: [4], Job.HEAL: [5], Job.DAMAGE: [6], Job.ENCORE: [8, 7]}
    assert taken == {job: cells.get(job, []) for job in Job}


def test_the_campaigns_records_open_whole_and_outlive_a_rewrite(folder):
    tower = builtin_pack()
    pair = TableKey("hard", paddles=2)
    for _ in range(2):
        store = Store(folder)
        assert store.high_scores(tower, "normal") == [Score("Slow", 7000, 5, True), Score("Zoë", 5000, 4)]
        assert store.high_scores(tower, pair) == [Score("Ann & Bo", 9000, 6)]
        assert store.reached(tower) == 13
        assert [store.best_time(tower, "normal", 2, assisted) for assisted in (False, True)] == [41.5, 30.25]
        assert store.best_time(tower, pair, 12) == 88.0
        assert store.medals(tower, "normal", 2) == {Medal.TIME, Medal.CHAIN}
        assert store.medals(tower, "normal", 2, assisted=True) == {Medal.CLEAN}
        assert store.medals(tower, pair, 12, assisted=True) == {Medal.TIME}
        assert [entry.saved.mode for entry in store.saved_games(tower)] == [Climb]
        store.add_score(tower, "easy", Score("New", 1, 1))
        store.flush()
        assert not store.notices


def test_every_level_of_the_tower_keeps_the_fingerprint_that_its_times_and_medals_are_filed_under():
    packs = [entry["pack"] for entry in json.loads((RELEASE / "scores.json").read_bytes())["packs"]]
    [tower] = [pack for pack in packs if pack["key"] == "builtin:tower"]
    assert list(fingerprints(builtin_pack())) == tower["levels"]


def owned(folder, path):
    """Return the names in a pack's high scores, and the file names of its saved games."""
    store = Store(folder)
    pack = load_pack(folder / "levels" / path)
    names = [entry.name for table in ("easy", "normal", "hard") for entry in store.high_scores(pack, table)]
    saves = [entry.slot.path.stem for entry in store.saved_games(pack)]
    store.flush()
    assert not store.notices
    return names, saves


OWNED = {
    "pond": (["Hidden", "Shown"], ["pond-before-its-edit"]),
    "barn": (["After", "Before"], ["barn-before-its-move"]),
    "orchard": (["Maker"], ["orchard"]),
    "Steps": (["First"], ["set"]),
    # 2.0.0 copied a score to each of these from the pack that it resembles. Nothing tells which, so none is dropped.
    "orchard-fork": (["Forker", "Maker"], []),
    "Steps-II": (["Second", "First"], []),
}


@pytest.mark.parametrize("step", [1, -1])
def test_hidden_records_come_back_and_merged_packs_part_with_none_dropped(folder, step):
    for _ in range(2):
        assert {name: owned(folder, name) for name in list(OWNED)[::step]} == OWNED


def test_a_hidden_time_comes_back_with_its_level(folder):
    for grid, seconds in ((".... RRRR G..G", 20.0), ("RRRR G..G", 12.5)):
        assert Store(folder, read_only=True).best_time(write_pack(folder / "levels/pond", grid), "normal", 1) == seconds


@pytest.mark.parametrize("name", ["orchard", "barn", "Steps"])
def test_a_pack_that_has_moved_before_this_release_first_sees_it_is_found(folder, name):
    (folder / "levels" / name).rename(folder / "levels" / "moved")
    assert owned(folder, "moved") == OWNED[name]


def test_a_copy_that_is_seen_first_takes_nothing_from_a_pack_in_the_levels_folder(folder, tmp_path):
    copy = shutil.copytree(folder / "levels/orchard", tmp_path / "copy")
    assert owned(folder, copy) == ([], [])


def test_a_pack_that_was_away_when_its_copy_was_seen_loses_nothing(folder, tmp_path):
    away = (folder / "levels/orchard").rename(tmp_path / "away")
    owned(folder, away)
    write_pack(folder / "levels/orchard", "O")
    assert owned(folder, "orchard") == OWNED["orchard"]


def test_an_installed_set_loses_nothing_to_a_copy_that_is_seen_first(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(places, "INSTALLED_SET_FOLDERS", [folder / "levels"])
    owned(folder, shutil.copy(folder / "levels/Steps", tmp_path))
    assert owned(folder, "Steps") == OWNED["Steps"]


def test_the_records_of_runs_open_whole_and_outlive_a_rewrite(folder):
    old = json.loads((RELEASE / "runs.json").read_bytes())
    day = date(2027, 1, 3)
    for _ in range(2):
        store = Store(folder)
        best = {
            "normal": store.high_scores(None, "normal"),
            "hard": store.high_scores(None, "hard"),
            "easy together": store.high_scores(None, TableKey("easy", 2)),
        }
        days = {
            str(day): {
                "normal": store.high_scores(None, Daily.table_on(day, 1)),
                "normal together": store.high_scores(None, Daily.table_on(day, 2)),
            }
        }
        assert_holds(json.loads(msgspec.json.encode([best, days])), [old["best"], old["days"]])
        store.runs.choose_tier(2)
        store.flush()
        assert not store.notices


def test_settings_lessons_and_the_window_open_whole():
    store = Store(RELEASE, read_only=True)
    changes = {
        "loop": "tick",
        "vsync": False,
        "music_volume": 0.25,
        "difficulty": "hard",
        "player_name": "Zoë",
        "name_2": "Bo",
        "team_name": "Ann & Bo",
        "stick": "right",
        "key_speed": 1.5,
        "spring_toggles": True,
        "high_contrast": True,
        "game_speed": 0.75,
        "landing_marker": True,
        "pests": False,
        "language": "de",
        "left": "J",
        "pad.fire": "X",
    }
    assert store.settings == Settings().changed(changes)
    assert store.lessons == {"opening", "launch", "strike"}
    assert placement.read(RELEASE) == placement.Window((1600, 900), maximised=True, version=1)
    assert not store.notices
