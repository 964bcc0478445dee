from arkanoid.packs.library import find_packs
from arkanoid.packs.load import load_pack
from tests.packs.samples import BRIDGE, CLEAN, record, write


def test_every_pack_is_listed_once_and_a_broken_one_with_its_reason(tmp_path):
    user_folder = tmp_path / "user"
    hd = tmp_path / "hd"
    old = tmp_path / "old"
    write(user_folder / "bridges" / "1.toml", CLEAN)
    write(user_folder / "broken" / "1.toml", "bricks = 'q'")
    write(user_folder / "single.toml", CLEAN)
    write(user_folder / "unzipped" / "nested" / "1.toml", CLEAN)
    write(user_folder / "notes.txt", "not a pack")
    shared = record(author="A", bricks=()) + record(author="B") + record(author="A")
    write(hd / "Shared", shared)
    write(hd / "Torn", shared[:-99])
    write(old / "Shared", shared)
    write(old / "N_Duel", record())

    entries = {entry.name: entry for entry in find_packs(user_folder, [hd, old, tmp_path / "absent"])}
    assert [(entry.name, entry.source, bool(entry.error)) for entry in entries.values()] == [
        ("The Tower", "builtin", False),
        ("Station", "builtin", False),
        ("bridges", "user", False),
        ("broken", "user", True),
        ("single", "user", False),
        ("nested", "user", False),
        ("Shared", "lbreakout", False),
        ("Torn", "lbreakout", True),
    ]
    assert "line 1: unknown character 'Q'" in entries["broken"].error
    assert entries["bridges"].preview == BRIDGE
    assert entries["broken"].preview is None
    found = entries["Shared"]
    assert found.path.parent == hd
    assert found.authors == ("A", "B")
    assert found.level_count == 3
    assert found.preview.author == "B"
    assert all(entry.pack == load_pack(entry.path) for entry in entries.values() if not entry.error)


def test_sets_in_the_home_folder_are_found_without_a_user_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    mine = write(tmp_path / ".lbreakouthd" / "levels" / "Mine", record())
    assert mine in [entry.path for entry in find_packs(tmp_path / "absent")]
