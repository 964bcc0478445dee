"""One saved game: it resumes exactly, and a damaged one is refused or can be played."""

import json
import math
from dataclasses import dataclass, field
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.game import modes
from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.difficulties import DIFFICULTIES
from arkanoid.game.modes import Campaign, Turns
from arkanoid.game.modes.match import Phase
from arkanoid.game.state.field import HEIGHT, WIDTH
from arkanoid.game.state.levels import grid
from arkanoid.game.state.levels.level import FLOORS, Level, Pack
from arkanoid.game.state.tally import Medal
from arkanoid.store.formats import decode_json
from arkanoid.store.plain import to_plain
from arkanoid.store.saved_keys import SAVED_KEYS
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.store.saves.saved_game import SavedGame
from arkanoid.store.store import Store
from tests.game.scenes import check_balls, throw
from tests.store.games import BUSY, in_flight, play
from tests.store.newest import newest_game

SAVES = [
    SavedGame.of(match, "a", 1.0).content for match in (in_flight(mode=Turns), in_flight(first_round=2, seconds=9))
]
WORLD = ("match", "players", 0, "world")
# These numbers of a world lie between 0 and 1.
SHARES = [
    ("life", "pace"),
    ("life", "wear"),
    ("timing", "tempo"),
    ("timing", "freeze_seconds"),
    ("paddles", 0, "spring", "charge"),
]


def altered(save, place, value):
    """Return a save's text with the value at one path replaced."""
    document = json.loads(save)
    reduce(getitem, place[:-1], document)[place[-1]] = value
    return json.dumps(document)


def places(value, above=()):
    """Yield the path of every value in a JSON document. Of a long list, only a few items are taken."""
    if isinstance(value, list):
        value = {index: item for index, item in enumerate(value) if index < 2 or index in (13, len(value) - 1)}
    for key, item in value.items() if isinstance(value, dict) else ():
        yield (*above, key)
        yield from places(item, (*above, key))


@pytest.mark.parametrize("seed", range(3))
def test_saving_and_loading_at_any_moment_changes_nothing(tmp_path, seed):
    match = Turns.start(BUSY, seed=seed, difficulty=[*DIFFICULTIES.values()][seed])
    store = Store(tmp_path)
    slot = SaveSlot()
    for _ in range(60):
        store.save_game(match, slot)
        store.flush()
        resumed = newest_game(Store(tmp_path))
        assert resumed == match
        assert play(resumed, 1.7) == play(match, 1.7)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (("match", "turn"), 2),
        (("match", "difficulty"), "nightmare"),
        (("match", "pack", "levels", 1, "bricks"), ["q"]),
        (("match", "pack", "levels", 1, "bricks"), []),
        ((*WORLD, "round", "number"), 3),
        ((*WORLD, "paddles", 0, "active_charms"), {"teleport": 1.0}),
        ((*WORLD, "paddles", 0, "active_charms"), {"windfall": {"seconds": 1.0, "stack": 10**8, "cause": ""}}),
        ((*WORLD, "grid", "cells"), [None]),
        ((*WORLD, "grid", "cells", 15, "kind"), "diamond"),
        ((*WORLD, "balls", 0, "owner"), 1),
        (("match", "class"), "campaign"),
        (("match", "class"), "Path"),
        ((*WORLD, "timers", "waiting"), [["blast", 0.0, 9999, 0, 0]]),
        ((*WORLD, "timers", "waiting"), [["damage", 0.0, -1, 0, 1]]),
        ((*WORLD, "balls", 0, "x"), math.nan),
        ((*WORLD, "balls", 0, "dy"), 0.0),
        ((*WORLD, "time"), 1e308),
        ((*WORLD, "time"), -0.5),
        *(((*WORLD, *place), value) for place in SHARES for value in (-0.01, 1.01)),
        ((*WORLD, "timing", "tempo"), 0.0),
        ((*WORLD, "progress", "spare_bricks"), -1),
        ((*WORLD, "chain", "links"), -1),
        *(((*WORLD, "balls", 0, "x"), x) for x in (-0.5, WIDTH)),
        *(((*WORLD, "balls", 0, "y"), y) for y in (-HEIGHT, 2 * HEIGHT)),
        *(((*WORLD, "round", "floor"), floor) for floor in (0, FLOORS + 1)),
        *(((*WORLD, "round", name), value) for name in ("haste", "work") for value in (0, 101)),
        *((("match", "players", 0, "lives"), lives) for lives in (-1, 100)),
        *((("match", "rewinder"), index) for index in (-1, 1)),
        (("match", "turn"), -1),
        (("match", "phase_time"), -0.5),
    ],
    ids=str,
)
def test_an_inconsistent_save_is_kept_aside(tmp_path, place, value):
    assert reduce(getitem, place, json.loads(SAVES[0])) != value
    text = altered(SAVES[0], place, value)
    (tmp_path / "save.json").write_text(text)
    store = Store(tmp_path)
    assert (store.has_save, newest_game(store)) == (False, None)
    assert list(store.notices) == ["save.json is damaged. It is kept as save-kept-1.json."]
    assert (tmp_path / "save-kept-1.json").read_text() == text


@settings(max_examples=250)
@given(
    target=st.sampled_from([(save, place) for save in SAVES for place in places(json.loads(save))]),
    value=st.sampled_from([0, -1, 1, 7, 10**6, -(10**6), 10**30, 1e-300, 0.5, None, "", "rivets", True, False, [], {}]),
)
def test_a_save_with_any_value_changed_is_refused_or_plays(tmp_path_factory, target, value):
    folder = tmp_path_factory.getbasetemp()
    (folder / "save.json").write_text(altered(*target, value))
    store = Store(folder, read_only=True)
    assert store.has_save != bool(store.notices)
    if store.has_save:
        play(newest_game(store), 3)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"loaded_at":', '"width":', "the field 'width' is unknown"),
        ('"retired":false,', "", "the field 'retired' is missing"),
        ('"visible":true', '"visible":true,"spin":2', "the field 'spin' is unknown"),
    ],
)
def test_a_renamed_field_does_not_reset_in_silence(tmp_path, old, new, cause):
    (tmp_path / "save.json").write_text(SAVES[0].decode().replace(old, new))
    store = Store(tmp_path)
    assert not store.has_save
    assert list(store.notices) == [f"save.json is damaged ({cause}). It is kept as save-kept-1.json."]


def test_every_saved_class_has_a_key_of_its_own():
    saved_modes = [mode for name in modes.__all__ if (mode := getattr(modes, name)).resumable]
    bosses = [type(Campaign.start(Pack("a", "A", (Level("B", ("." * 13,), boss=key),))).world.boss) for key in BOSSES]
    assert {cls for cls in bosses if cls.__module__.startswith("arkanoid.")} <= SAVED_KEYS.keys()
    assert {mode.key for mode in saved_modes} >= {"campaign", "climb", "turns", "run", "daily"}
    assert len({mode.key for mode in saved_modes}) == len(saved_modes)
    assert len(set(SAVED_KEYS.values())) == len(SAVED_KEYS)


def test_the_stored_values_of_phases_and_medals_stay():
    assert {*Phase} >= {"intro", "playing", "missed", "rewinding", "dying", "cleared", "over", "won"}
    assert {*Medal} >= {"time", "chain", "clean"}


@dataclass
class Gun:
    shots: int = field(metadata={"key": "rivets"})


@dataclass
class Armoury:
    version: int
    guns: list[Gun]
    is_locked: bool = False


def test_a_renamed_field_keeps_its_key_and_an_older_file_may_lack_a_new_field():
    armoury = decode_json(b'{"version": 1, "guns": [{"rivets": 3}]}', [lambda data: None], Armoury)
    assert armoury == Armoury(2, [Gun(shots=3)], is_locked=False)
    assert to_plain(armoury)["guns"] == [{"rivets": 3}]


@pytest.mark.parametrize("height", [12.0, 40.0])
def test_a_new_cell_size_is_no_damage_and_leaves_no_ball_inside_a_brick(tmp_path, monkeypatch, height):
    match = Campaign.start(BUSY)
    store = Store(tmp_path)
    throw(match.world, 300, 130, (1, -1))  # below the bricks, for now
    store.save_game(match)
    store.flush()
    monkeypatch.setattr(grid, "cell_size", lambda columns, rows: (936 / columns, height))
    world = newest_game(Store(tmp_path)).world
    assert (world.grid.cell_height, world.grid.cells) == (height, match.world.grid.cells)
    assert world.balls[0].held == (height == 40)
    check_balls(world)
