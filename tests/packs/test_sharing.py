from dataclasses import replace

import pytest

from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.load import BUILTIN, builtin_pack, load_pack
from tests.packs.pack_files import save_pack
from tests.packs.samples import CLEAN, paint, snapshot, write


@pytest.fixture
def draft(tmp_path):
    write(tmp_path / "pack" / "01.toml", CLEAN)
    return Draft.open(tmp_path / "pack", tmp_path / "data" / "levels")


def test_the_campaign_is_opened_and_saved_and_comes_out_the_same(tmp_path):
    draft = Draft.open(BUILTIN, tmp_path / "levels")
    assert draft.save() == []
    assert snapshot(draft.path) == snapshot(BUILTIN)
    exported = load_pack(draft.export())
    assert exported.name == builtin_pack().name
    assert exported.levels == builtin_pack().levels
    save_pack(draft.levels, tmp_path / "anew")  # with no text to go by
    assert load_pack(tmp_path / "anew").levels == builtin_pack().levels


def test_naming_a_pack_touches_only_its_name(draft):
    write(draft.path / "pack.toml", "# mine\nauthor = 'Jo'\n")
    draft.rename('Sunday "best"')
    assert draft.unsaved
    assert draft.save() == []
    assert not draft.unsaved
    assert load_pack(draft.path).name == 'Sunday "best"'
    assert draft.path.name == "pack"
    files = snapshot(draft.path)
    assert files["pack.toml"].startswith(b"# mine\nauthor = 'Jo'\n")
    assert files["01.toml"] == CLEAN.encode()


def test_a_name_given_outside_meanwhile_stays_and_both_are_told(draft):
    draft.rename("Mine")
    write(draft.path / "pack.toml", "name = 'Theirs'")
    (note,) = draft.save()
    assert "'Theirs'" in note
    assert "'Mine'" in note
    assert load_pack(draft.path).name == draft.name == "Theirs"


def test_a_new_pack_gets_a_folder_of_its_name_and_one_file_cannot_be_named(tmp_path):
    draft = Draft.open(None, tmp_path)
    draft.rename("Up / down")
    draft.save()
    assert draft.path.name == "Up down"
    assert load_pack(draft.path).name == "Up / down"
    with pytest.raises(Refused):
        Draft.open(tmp_path / "one.toml", tmp_path).rename("Other")


def test_an_export_replaces_only_its_own_unchanged_zip(draft, tmp_path):
    theirs = write(tmp_path / "pack.zip", "not ours")
    first = draft.export()
    paint(draft, 0, "GG")
    assert draft.export() == first == tmp_path / "pack 2.zip"
    assert load_pack(first).levels == draft.levels
    assert draft.unsaved
    write(first, "changed")
    draft.edit(replace(draft.level, name="Newer"))
    assert load_pack(draft.export()).levels == draft.levels
    assert theirs.read_text() == "not ours"
    assert first.read_text() == "changed"


def test_an_export_stays_out_of_the_levels_folder(tmp_path):
    assert Draft.open(None, tmp_path / "levels").export() == tmp_path / "exports" / "My levels.zip"
