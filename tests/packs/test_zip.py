from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.packs.check import check_paths
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.library import find_packs
from arkanoid.packs.load import load_pack
from tests.packs.samples import BRIDGE, CLEAN, damaged, record, snapshot, write, zipped

FILES = {"10.toml": "bricks = 'G'", "9.toml": "# a note\n" + CLEAN, "read me.txt": "Enjoy"}


@pytest.mark.parametrize("top", ["", "./", "gift/", "gift\\", "/gift/", "downloads/gift/"])
def test_a_zip_opens_as_its_folder_would(tmp_path, top):
    litter = {"__MACOSX/gift/._9.toml": b"\0\5", "__MACOSX/9.toml": b"\0", "../9.toml": "?", f"{top}._9.toml": b"\0"}
    path = zipped(tmp_path / "gift.ZIP", {top + name: text for name, text in FILES.items()} | litter)
    pack = load_pack(path)
    assert pack.name == "gift"
    assert pack.levels[0] == BRIDGE
    assert pack.levels[1].name == "10"
    assert len(pack.levels) == 2
    assert [(report.errors, len(report.levels)) for report in check_paths([path])] == [([], 2)]
    assert [(entry.pack, load_pack(entry.path)) for entry in find_packs(tmp_path, [])][2:] == [(pack, pack)]
    assert [*tmp_path.iterdir()] == [path]


def test_names_keep_their_letters_whether_or_not_the_zip_says_that_they_are_utf_8(tmp_path):
    content = zipped(tmp_path / "a.zip", {"cafXX.toml": "bricks = 'R'"}).read_bytes()
    for spelling, name in (("é".encode(), "café"), ("és".encode("cp437"), "cafés")):
        assert load_pack(write(tmp_path / "a.zip", content.replace(b"XX", spelling))).levels[0].name == name


def test_sets_in_a_zip(tmp_path):
    one = zipped(tmp_path / "one.zip", {"sets/A.B.": record("Only"), "sets/README": "Hello"})
    two = zipped(tmp_path / "two.zip", {"First": record("1"), "Second": record("2")})
    assert load_pack(one).name == "A.B."
    assert load_pack(two / "Second").levels[0].name == "2"
    assert [entry.name for entry in find_packs(tmp_path, [])][2:] == ["A.B.", "First", "Second"]
    assert [report.path for report in check_paths([two])] == [str(two / "First"), str(two / "Second")]
    with pytest.raises(PackError, match=r"has 2 packs.*First"):
        load_pack(two)
    with pytest.raises(PackError, match="there is no 'Third'"):
        load_pack(two / "Third")


def test_an_error_names_the_file_inside_the_zip(tmp_path):
    path = zipped(tmp_path / "a.zip", {"a/1.toml": "\nbricks = 'q'"})
    with pytest.raises(PackError) as caught:
        load_pack(path)
    assert str(caught.value).startswith(f"{path / 'a' / '1.toml'}, line 2: ")


REFUSED = {
    "files in the zip are too large .the limit is 20 MB": lambda path: zipped(path, {"1.toml": bytes(20_000_001)}),
    "file is too large .the limit is 20 MB": lambda path: write(path, bytes(20_000_001)),
    "file is too large .the limit is 2 MB": lambda path: zipped(path, {"1.toml": bytes(2_000_001)}),
    "limit is 5000": lambda path: zipped(path, dict.fromkeys(map(str, range(5001)), ""), ZIP_STORED),
    "too many levels .the limit is 10,000": lambda path: zipped(
        path, {f"{n}/a.toml": "[[levels]]\nbricks = 'R'\n" * 1000 for n in range(10)} | {"set": record("One more")}
    ),
    "usual way": lambda path: zipped(path, FILES, ZIP_BZIP2),
    "damaged": lambda path: write(path, zipped(path, FILES).read_bytes()[:-30]),
    "no level files": lambda path: zipped(path, {"cat.png": b"\x89PNG"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_zip_is_refused_with_its_cause(tmp_path, cause):
    with pytest.raises(PackError, match=cause):
        load_pack(REFUSED[cause](tmp_path / "a.zip"))


def test_a_zip_with_a_password_or_a_false_size_is_refused(tmp_path):
    content = zipped(tmp_path / "a.zip", {"1.toml": CLEAN + " " * 100_000}).read_bytes()
    listing = content.index(b"PK\1\2")
    for offset, value, cause in ((8, b"\1\0", "password"), (24, b"\x10\0\0\0", "damaged")):
        forged = content[: listing + offset] + value + content[listing + offset + len(value) :]
        with pytest.raises(PackError, match=cause):
            load_pack(write(tmp_path / "a.zip", forged))


@settings(max_examples=300)
@given(data=st.data())
def test_a_damaged_zip_loads_or_is_refused(tmp_path_factory, data):
    path = zipped(tmp_path_factory.getbasetemp() / "fuzz.zip", {"a/1.toml": CLEAN})
    try:
        assert load_pack(write(path, data.draw(damaged(path.read_bytes())))).levels == (BRIDGE,)
    except PackError as error:
        assert str(error).startswith(str(path))


def test_a_zip_is_edited_as_a_copy_with_its_comments(tmp_path):
    path = zipped(tmp_path / "a.zip", FILES | {"pack.toml": "name = 'Gift'"})
    before = path.read_bytes()
    draft = Draft.open(path, tmp_path / "levels")
    assert "is a zip, or is inside one. You are editing a copy" in draft.notice
    draft.save()
    assert snapshot(tmp_path / "levels")["Gift/9.toml"] == FILES["9.toml"].encode()
    assert load_pack(draft.path).name == "Gift"
    assert path.read_bytes() == before
    with pytest.raises(PackError):
        Draft.open(tmp_path / "missing.zip", tmp_path)


def test_what_lies_absurdly_deep_is_left_out(tmp_path):
    path = zipped(tmp_path / "a.zip", {"1.toml": CLEAN, "a/" * 99 + "1.toml": CLEAN})
    assert load_pack(path).levels == (BRIDGE,)
    with pytest.raises(PackError, match="there is no 'a'"):
        load_pack(path / "a")
