"""What holds for all three stored files, on real disks and between real processes."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game.modes import Campaign
from arkanoid.store.records.tables import Score
from arkanoid.store.store import Store
from tests.packs.samples import damaged
from tests.store.games import BUSY, pack_of
from tests.store.newest import newest_game

VERSION_1 = Path(__file__).parent / "fixtures" / "version1"
NAMES = ["settings.toml", "scores.json", "save.json"]
PRELUDE = """
import sys
from arkanoid.game.modes import Campaign
from arkanoid.store.records.tables import Score
from arkanoid.store.saves.folder import SaveSlot
from arkanoid.store.store import Store
from tests.store.games import BUSY, pack_of
"""


def start(script, *arguments, **options):
    command = [sys.executable, "-c", PRELUDE + script, *map(str, arguments)]
    root = Path(__file__).parents[2]
    return subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, **options)


def change_everything(store):
    store.change_settings(player_name="New")
    store.add_score(BUSY, "easy", Score("New", 7, 1))
    store.save_game(Campaign.start(BUSY))


def has_every_change(store):
    found = (store.settings.player_name, store.best_score(BUSY), newest_game(store))
    return found == ("New", 7, Campaign.start(BUSY))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != ".lock"}


@pytest.mark.parametrize("when", ["before the start", "during play"])
@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scores.json", b'{"version": 99, "packs": 1}', "is from a newer version of the game"),
        ("scores.json", b'{"version": 1, "pa', "is damaged"),
        ("scores.json", b'{"version": 1, "packs": {"a": {"best": 1}}}', "is damaged (the field 'best' is unknown)"),
        ("settings.toml", "shake = false".encode("utf-16"), "is not UTF-8; save it again with that encoding"),
        pytest.param("settings.toml", b"#" * 100_001, "is too large. The limit is 100 kB", id="large"),
        pytest.param("settings.toml", b"a = [\n" * 501, "has too many entries. The limit is 500", id="long"),
        ("save.json", b"\xff\0", "is damaged"),
    ],
)
def test_an_unusable_file_is_kept_aside_and_reported(tmp_path, name, content, cause, when):
    earlier = (tmp_path / name).with_stem(f"{Path(name).stem}-kept-1")
    earlier.write_bytes(b"kept earlier")
    store = Store(tmp_path) if when == "during play" else None
    (tmp_path / name).write_bytes(content)
    store = store or Store(tmp_path)
    change_everything(store)
    store.flush()

    kept = earlier.name.replace("1", "2")
    assert has_every_change(store)
    assert store.notices[-1] == f"{name} {cause}. It is kept as {kept}."
    assert contents(tmp_path)[kept] == content
    assert earlier.read_bytes() == b"kept earlier"
    assert has_every_change(Store(tmp_path))


@pytest.mark.parametrize("name", NAMES[1:])
@given(data=st.data())
def test_any_damage_is_accepted_or_kept(tmp_path_factory, name, data):
    folder = tmp_path_factory.mktemp("damaged")
    content = data.draw(damaged((VERSION_1 / name).read_bytes()))
    (folder / name).write_bytes(content)
    store = Store(folder)
    change_everything(store)
    store.flush()
    assert has_every_change(store)
    assert not store.notices or content in contents(folder).values()
    assert has_every_change(Store(folder))


def test_a_read_only_store_touches_nothing(tmp_path):
    (tmp_path / "scores.json").write_text("damaged")
    store = Store(tmp_path, read_only=True)
    change_everything(store)
    store.flush()
    assert has_every_change(store)
    assert [path.name for path in tmp_path.iterdir()] == ["scores.json"]


def test_where_nothing_can_be_written_play_goes_on_and_changes_wait(tmp_path):
    obstacle = tmp_path / "a file"
    obstacle.touch()
    store = Store(obstacle / "arkanoid")
    for _ in range(2):
        change_everything(store)
        store.flush()
    assert [notice[:14] for notice in store.notices] == ["Could not save"] * 3
    assert has_every_change(store)
    obstacle.unlink()
    store.flush()
    assert has_every_change(Store(obstacle / "arkanoid"))


def test_a_change_does_not_wait_for_the_disk(tmp_path):
    store = Store(tmp_path)
    (tmp_path / "saves").mkdir()
    with FileLock(tmp_path / ".lock"), FileLock(tmp_path / "saves" / ".lock"):
        change_everything(store)
        assert has_every_change(store)
        assert not contents(tmp_path)
    store.flush()
    assert has_every_change(Store(tmp_path))
    assert not store.notices


@pytest.mark.only("linux", "darwin")  # it needs a limit on the size of files
def test_a_disk_that_fills_in_mid_write_leaves_the_old_files(tmp_path):
    for name in NAMES:
        shutil.copy(VERSION_1 / name, tmp_path)
    script = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
store = Store(sys.argv[1])
store.change_settings(vsync=True)
store.add_score(BUSY, "easy", Score("A", 1, 1))
store.save_game(Campaign.start(BUSY), store.saved_games()[0].slot)
store.flush()
print(*sorted(store.notices), sep="\\n")
"""
    output = start(script, tmp_path, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}).communicate()[0]
    assert output.splitlines() == [
        f"Could not save the {what}: file too large." for what in ("game", "scores", "settings")
    ]
    assert sorted(contents(tmp_path).values()) == sorted((VERSION_1 / name).read_bytes() for name in NAMES)


def test_two_copies_at_once_lose_no_score(tmp_path):
    script = """
store = Store(sys.argv[1])
print(flush=True)
input()
for index in range(40):
    store.add_score(pack_of("R" * (1 + index // 5), key=str(index // 5)), "easy", Score(sys.argv[2], index, 1))
    if index < 39:  # the last is left to the exit
        store.flush()
"""
    copies = [start(script, tmp_path, name) for name in "AB"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [(copy.communicate(), copy.returncode)[1] for copy in copies] == [0, 0]
    store = Store(tmp_path)
    packs = [pack_of("R" * (1 + number), key=str(number)) for number in range(8)]
    found = [(entry.name, entry.score) for pack in packs for entry in store.high_scores(pack, "easy")]
    assert sorted(found) == [(name, index) for name in "AB" for index in range(40)]


def test_a_kill_during_saves_leaves_whole_files_and_no_litter(tmp_path):
    script = """
store = Store(sys.argv[1])
slot = store.saved_games()[0].slot if store.has_save else SaveSlot()
for turn in range(10**6):
    store.save_game(Campaign.start(BUSY, seed=turn), slot)
    store.add_score(BUSY, "hard", Score("A", store.best_score(BUSY) + 1, 1))
    store.change_settings(player_name=str(turn))
    store.flush()
    print(store.best_score(BUSY), flush=True)
"""
    for attempt in range(5):
        game = start(script, tmp_path)
        confirmed = int(game.stdout.readline())
        time.sleep(attempt * 0.0037)
        game.kill()
        game.communicate()
        store = Store(tmp_path)
        assert not store.notices
        assert store.has_save
        assert store.best_score(BUSY) >= confirmed
    store.save_game(Campaign.start(BUSY, seed=-1), store.saved_games()[0].slot)
    store.change_settings(player_name="New")
    store.flush()
    assert sorted(Path(name).suffix for name in contents(tmp_path)) == [".json", ".json", ".toml"]


@pytest.mark.only("linux")
def test_home_and_the_xdg_variables_steer_the_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    store = Store()
    change_everything(store)
    store.flush()
    data = tmp_path / ".local/share/arkanoid"
    assert list(contents(tmp_path / "config/arkanoid")) == ["settings.toml"]
    assert store.data_folder == data
    assert Store(data).best_score(BUSY) == 7
    assert Store(data).has_save
    assert store.levels_folder == data / "levels"
    assert store.log_folder == tmp_path / "state/arkanoid/log"
