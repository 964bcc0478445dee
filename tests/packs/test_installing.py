"""Packs are installed in the levels folder, removed from it and brought back."""

from pathlib import Path

import pytest

from arkanoid.packs.format.errors import PackError
from arkanoid.packs.library import find_packs
from arkanoid.packs.load import BUILTIN, load_pack
from arkanoid.packs.sharing.chat_text import levels_in_text
from arkanoid.packs.sharing.installing import (
    install,
    is_installed_at,
    namesake,
    needs_installing,
    parcel_at,
    parcel_of_levels,
)
from arkanoid.packs.sharing.removing import bring_back, removable_path, remove, removed_packs
from tests.packs.samples import BRIDGE, CLEAN, record, snapshot, write, zipped

OTHER = CLEAN.replace("RR2RR", "TTTTT")
SOURCES = {
    "zip": lambda at: zipped(at / "Gift (1).zip", {"Gift/1.toml": CLEAN, "Gift/big.png": "x", "../evil.toml": CLEAN}),
    "flat zip": lambda at: zipped(at / "Gift.ZIP", {"1.toml": CLEAN}),
    "named folder": lambda at: [write(at / "x/1.toml", CLEAN), write(at / "x/pack.toml", 'name = "Gift"')][0].parent,
    "level file": lambda at: write(at / "Gift.toml", CLEAN),
    "set": lambda at: write(at / "Gift", record()),
    "zipped set": lambda at: zipped(at / "set.zip", {"Gift": record()}),
}


def listed(user_folder):
    return {entry.name: entry.pack.levels for entry in find_packs(user_folder, ()) if entry.source == "user"}


@pytest.mark.parametrize("kind", SOURCES)
def test_each_kind_of_pack_is_installed_and_then_known(kind, tmp_path, user_folder):
    source = SOURCES[kind](tmp_path / "downloads")
    before = snapshot(tmp_path / "downloads")
    parcel = parcel_at(source)
    assert namesake(parcel, user_folder) is None
    path = install(parcel, user_folder)
    assert listed(user_folder) == {"Gift": load_pack(source).levels}
    assert list(user_folder.iterdir()) == [path] == [namesake(parcel, user_folder)]
    assert is_installed_at(parcel, path)
    assert snapshot(tmp_path / "downloads") == before
    assert not needs_installing(path, user_folder)


def test_notes_and_comments_come_along_and_other_files_do_not(tmp_path, user_folder):
    files = {"a/1.toml": "# mine\n" + CLEAN, "a/README.txt": "by Ann", "a/run.exe": "MZ"}
    install(parcel_at(zipped(tmp_path / "a.zip", files)), user_folder)
    assert snapshot(user_folder) == {name: files[name].encode() for name in ("a/1.toml", "a/README.txt")}
    pasted = install(parcel_of_levels(levels_in_text(f"Look!\n```\n{CLEAN}floor = 1  # low\n```")), user_folder)
    assert pasted.name == "Bridge.toml"
    assert "floor = 1  # low" in pasted.read_text()


def test_a_zip_of_several_installs_those_that_can_be_played(tmp_path, user_folder):
    files = {"all/a/1.toml": CLEAN, "all/a!/1.toml": OTHER, "all/Set": record(), "all/bad/1.toml": "bricks = '§'"}
    parcel = parcel_at(zipped(tmp_path / "many.zip", files))
    assert is_installed_at(parcel, install(parcel, user_folder))
    assert set(listed(user_folder)) == {"a", "a 2", "Set"}
    assert "line 1" in parcel.left_out[0]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: write(path, b"PK\3\4 cut short"), "damaged"),
        (lambda path: zipped(path, {"a/1.toml": CLEAN, "a/x": bytes(21_000_000)}), "limit is 20 MB"),
        (lambda path: zipped(path, {"a/1.toml": CLEAN, "a/2.toml": "bricks = '§'"}), "2.toml, line 1"),
        (lambda path: zipped(path, {"photo.jpg": "x"}), "no level files"),
        (lambda path: path, "gift.zip"),
    ],
)
def test_a_bad_zip_gets_a_message(make, cause, tmp_path):
    with pytest.raises(PackError, match=cause):
        parcel_at(make(tmp_path / "gift.zip"))


def test_a_namesake_is_kept_beside_or_is_replaced_and_can_come_back(tmp_path, user_folder):
    old = write(user_folder / "GIFT" / "1.toml", OTHER).parent
    parcel = parcel_at(SOURCES["zip"](tmp_path))
    assert namesake(parcel, user_folder) == old
    assert not is_installed_at(parcel, old)
    assert install(parcel, user_folder).name == "Gift 2"
    assert load_pack(install(parcel, user_folder, replacing=old)).levels == load_pack(old).levels == (BRIDGE,)
    (removed,) = removed_packs(user_folder)
    assert (bring_back(removed, user_folder) / "1.toml").read_text() == OTHER
    assert set(listed(user_folder)) == {"GIFT", "Gift 2", "GIFT 3"}


def test_a_failed_install_leaves_nothing_behind_and_the_old_pack_in_its_place(tmp_path, user_folder, monkeypatch):
    old = write(user_folder / "Gift" / "1.toml", OTHER).parent
    before = snapshot(user_folder)
    rename = Path.rename

    def refuse_the_new_pack(path, target):
        if path.parent.name.startswith(".installing"):
            raise OSError(28, "No space left on device")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", refuse_the_new_pack)
    with pytest.raises(PackError, match="no space left"):
        install(parcel_at(SOURCES["zip"](tmp_path)), user_folder, replacing=old)
    assert snapshot(user_folder) == before


def test_removed_packs_come_back_to_where_they_were(user_folder):
    packs = [write(user_folder / "a.toml", CLEAN), write(user_folder / "my-sets" / "Set", record())]
    packs.append(zipped(user_folder / "z.zip", {"z/1.toml": CLEAN}))
    before = snapshot(user_folder)
    assert removable_path(user_folder / "z.zip" / "z", user_folder) == packs[-1]
    removed = [remove(path, user_folder) for path in packs]
    assert listed(user_folder) == {}
    assert removed_packs(user_folder) == removed[::-1]
    assert [bring_back(path, user_folder) for path in removed] == packs
    assert snapshot(user_folder) == before


@pytest.mark.only("linux")
def test_no_link_lets_a_bundled_pack_be_removed(user_folder):
    user_folder.mkdir(parents=True)
    (user_folder / "link").symlink_to(BUILTIN.parent)
    assert removable_path(user_folder / "link" / "tower", user_folder) is None
    assert removable_path(BUILTIN, user_folder) is None
    assert not needs_installing(BUILTIN, user_folder)
