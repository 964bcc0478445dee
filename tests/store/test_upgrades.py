"""What earlier releases stored opens whole. The fixtures were written by those releases, and never change."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from arkanoid.game.modes import Campaign, Turns
from arkanoid.packs.load import builtin_pack, load_pack
from arkanoid.store import upgrades
from arkanoid.store.scores import Score
from arkanoid.store.settings import Settings
from arkanoid.store.store import Store
from tests.game.scenes import enemies
from tests.store.games import BUSY, play

FIXTURES = Path(__file__).parent / "fixtures"
VERSION_1 = FIXTURES / "version1"
SAVES = [VERSION_1 / "save.json", *sorted((VERSION_1 / "saves").glob("*.json"))]
GARDEN = replace(load_pack(VERSION_1 / "garden"), key="pack:5bdd4d2d4d940149")  # where it was then


def values_in(data, place=""):
    """Every value in a document, by its place."""
    if isinstance(data, dict | list) and data:
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from values_in(item, f"{place}/{key}")
    else:
        yield place, data


def as_version_1(match):
    """Every value that version 1 stored, read from today's objects and not from what the store makes of them."""
    players = [plain(p, "lives first_round score retired") | {"world": world_1(p.world)} for p in match.players]
    assert type(match) is [Campaign, Turns][len(players) - 1] and not any(p.score_filed for p in match.players)
    pack = plain(match.pack, "key name") | {"levels": [level_1(level) for level in match.pack.levels]}
    rest = {"pack": pack, "players": players, "practice": False}
    return plain(match, "difficulty turn phase phase_time announced") | rest


def plain(thing, names):
    values = {name: getattr(thing, name) for name in names.split()}
    return json.loads(msgspec.json.encode({name: getattr(value, "key", value) for name, value in values.items()}))


def level_1(level):
    return plain(level, "name bricks capsules author zone enemy") | {"boss": level.boss == "warden"}


def world_1(world):
    (paddle,), grid, boss, body = world.paddles, world.grid, world.boss, "x y prev_x prev_y "
    warden = "health max_health side charge rest attacks blow_in lanes shots beams"
    return {
        **plain(world, "time stopped serving pace ceiling_touched exit_open dry_seconds"),
        **plain(world.round, "number zone difficulty"),
        "level": level_1(world.round.level),
        "chance": {"state": world.round.seed},
        "grid": {
            **plain(grid, "columns rows cell_width cell_height remaining wounds"),
            "cells": [brick and plain(brick, "kind hits_left max_hits visible heals_at") for brick in grid.cells],
            "prizes": {str(cell): kind.key for cell, kind in world.drops.prizes.items()},
            "fuses": [fuse[:2] for fuse in map(list, grid.fuses)],
        },
        "paddle": plain(paddle, body + "left right moved_at loaded_at"),
        "effects": {kind.key: left for kind, left in paddle.effects.items()},
        "width_steps": paddle.width_steps,
        "boss": boss and plain(boss, body + warden) | {"hurt": pytest.approx(boss.safe_until - world.time)},
        "balls": [plain(ball, body + "dx dy held grip idle") for ball in world.balls],
        "bolts": [plain(bolt, body) for bolt in world.bolts],
        "capsules": [plain(capsule, body + "kind age") for capsule in world.capsules],
        "enemies": [plain(enemy, body + "kind side age feeling climbing") for enemy in enemies(world)],
        "enemy_timer": msgspec.to_builtins(world.gates.timer),
        "gates": world.gates.gaps,
        "opening_gate": world.gates.opening,
        "last_drop": world.drops.last.key if world.drops.last else "",
        "life_dropped": world.drops.life_dropped,
        "help_level": world.help,
    }


def opened(folder, source, name=None):
    shutil.copy(source, folder / (name or source.name))
    return Store(folder)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_version_1_save_opens_whole_moves_into_its_slot_and_plays_on(tmp_path, path):
    store = opened(tmp_path, path, "save.json")
    ((saved, slot),) = store.saved_games()
    match = saved.load()
    stored = values_in(json.loads(path.read_bytes())["match"])
    stored = {place: value for place, value in stored if not place.endswith("/revision")}  # it only prompts a redraw
    assert dict(values_in(as_version_1(match))) == stored
    assert [file.read_bytes() for file in tmp_path.rglob("*.json")] == [path.read_bytes()]
    assert slot.path.parent == tmp_path / "saves"
    assert play(match, 5)
    store.save_game(match, slot)
    store.flush()
    assert [saved.load() for saved, _ in Store(tmp_path).saved_games(match.pack)] == [match]
    assert not store.notices


def test_a_version_1_save_belongs_to_its_pack_as_it_is_read_today():
    store = Store(VERSION_1, read_only=True)
    modes = [
        sorted(saved.mode.__name__ for saved, _ in store.saved_games(pack)) for pack in (builtin_pack(), GARDEN, BUSY)
    ]
    assert modes == [["Campaign", "Campaign", "Turns"], ["Campaign"], ["Campaign", "Turns"]]


def test_version_1_settings_open_whole():
    store = Store(VERSION_1, read_only=True)
    keys = {"left": "A", "right": "D", "fire": "W", "pause": "O", "fast_forward": "TAB", "precise": "RSHIFT"}
    assert store.settings == Settings("tick", False, True, True, False, False, 0.25, 0.5, 2.0, "hard", "Zoë", keys)
    assert not store.notices


def garden_records(store, pack):
    times = {kind: [store.best_time(pack, kind, number) for number in (1, 2, 3)] for kind in ("easy", "normal")}
    return store.reached(pack), store.high_scores(pack, "normal"), times


@pytest.mark.parametrize("version", ["version1", "version2"])
def test_old_scores_open_whole_though_a_pack_is_away_when_they_are_rewritten(tmp_path, version):
    store, station = opened(tmp_path, FIXTURES / version / "scores.json"), builtin_pack()
    assert store.high_scores(station, "hard") == [Score("Zoë", 81_250, 7), Score("東京", 900, 1)]
    assert (store.best_time(station, "hard", 3), store.reached(station)) == (61.5, 7)
    store.add_score(station, "easy", Score("New", 1, 1))
    store.flush()
    assert json.loads((tmp_path / "scores.json").read_bytes())["version"] == len(upgrades.SCORES) + 1

    store, scores = Store(tmp_path), [Score("Zoë", 4200, 3)]
    assert garden_records(store, GARDEN) == (3, scores, {"easy": [None, None, 47], "normal": [20.25, 33.5, None]})
    store.flush()
    store, changed = Store(tmp_path), replace(GARDEN, key="pack:moved", levels=GARDEN.levels[::-1])
    assert garden_records(store, changed) == (3, scores, {"easy": [47, None, None], "normal": [None, 33.5, 20.25]})
    assert not store.notices


def test_a_new_step_raises_the_version_of_its_own_file_alone(tmp_path, monkeypatch):
    def double_the_score(save):
        save["match"]["players"][0]["score"] *= 2

    version = len(upgrades.SAVE) + 1
    monkeypatch.setattr(upgrades, "SAVE", [*upgrades.SAVE, double_the_score])
    shutil.copy(VERSION_1 / "scores.json", tmp_path)
    store = opened(tmp_path, VERSION_1 / "saves" / "boss-fight.json", "save.json")
    ((saved, slot),) = store.saved_games()
    store.save_game(saved.load(), slot.for_new_game())
    store.flush()
    assert json.loads(slot.path.read_bytes())["version"] == version + 1
    assert (Store(tmp_path).load_game().player.score, store.best_score(builtin_pack())) == (24_000, 81_250)


def test_a_step_can_rename_a_setting(tmp_path, monkeypatch):
    def rename(setting):
        if "quake" in setting:
            setting["shake"] = setting.pop("quake")

    monkeypatch.setattr(upgrades, "SETTINGS", [*upgrades.SETTINGS, rename])
    (tmp_path / "settings.toml").write_text("version = 1\nquake = false\n")
    store = Store(tmp_path)
    assert (store.settings, list(store.notices)) == (Settings(shake=False), [])
