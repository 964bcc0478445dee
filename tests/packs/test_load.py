import os
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings

from arkanoid.game.kinds.bricks import BRICKS
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.packs.check import check_paths
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.load import BUILTIN, builtin_pack, load_pack, read_pack
from arkanoid.ui.words.kinds import name_of
from tests.packs.samples import BRIDGE, CLEAN, damaged, write

MANUAL = (Path(__file__).parents[2] / "docs" / "levels.md").read_text("utf-8")

TYPED = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "byte-order mark": "\ufeff" + CLEAN,
    "small letters": CLEAN.replace("RR2RR", "rR2rr"),
    "capital keys": CLEAN.replace("name", "Name").replace("bricks", "BRICKS").replace("mouse", "Mouse"),
    "indented": CLEAN.replace("\n", "\n\t  "),
    "one full row indented": CLEAN.replace("RR2RR", "  RR2RR"),
    "trailing spaces": CLEAN.replace("\n", " \t\n"),
    "blank lines around": CLEAN.replace("'''\n.", "'''\n\n  \n.").replace("...\n'''", "...\n\n\n'''"),
    "short rows": CLEAN.replace(".....", ".\t").replace("G#...", "G#\t"),
    "double quotes": CLEAN.replace("'''", '"""'),
    "rows beside the quotes": CLEAN.replace("'''\n.", "'''.").replace(".\n'''", ".'''"),
    "capital false": CLEAN + "Boss = False",
    "no version": CLEAN.replace("version = 2\n", ""),
}


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_a_file_as_typed_reads_like_a_clean_one(tmp_path, text):
    assert load_pack(write(tmp_path / "a.toml", text)).levels == (BRIDGE,)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("RR2RR", "RRQRR", 6, "unknown character 'Q' in 'bricks' (use '.' for an empty cell, or one of W A"),
        ("RR2RR", "RRßRR", 6, "unknown character 'ß'"),
        ("RR2RR", "RR RR", 6, "unknown character ' '"),
        ("'''\n.....", "''' \n\n..q..", 6, "unknown character 'Q'"),
        ("RR2RR", " R2R", 6, "more or fewer spaces than the others"),
        ("RR2RR", "R" * 65, 6, "the limit is 64"),
        ("RR2RR", "R\n" * 70, 69, "the limit is 64"),
        ("bricks", "brikcs", 4, "did you mean 'bricks'?"),
        ("bricks", "grid", 4, "unknown key 'grid'"),
        ("mouse", "muose", 3, "did you mean 'mouse'?"),
        ('pest = "mouse"', "floor = 5", 3, "from 1 to 4"),
        ('pest = "mouse"', "floor = true", 3, "a whole number"),
        ('pest = "mouse"', "floor =\xa01", 3, "no-break space"),
        ('pest = "mouse"', 'name = "Again"', 3, "used twice"),
        ('pest = "mouse"', "charms = '''\n.\n......L'''", 5, "outside the grid"),
        ("pest", "enemy", 3, "in version 2, 'enemy' is called 'pest'"),
        ("version = 2", "version = 1", 3, "in version 1, 'pest' is called 'enemy'"),
        ('"Bridge"', "Bridge", 2, "put text in straight quotes"),
        ("Bridge", "x" * 201, 2, "limit is 200"),
        ("version = 2", "version = 3", 1, "newer release"),
        ("...\n'''", "...\n", 7, "before the closing quotes"),
    ],
)
def test_an_error_is_named_with_its_file_and_line(tmp_path, old, new, line, cause):
    path = write(tmp_path / "a.toml", CLEAN.replace(old, new, 1))
    with pytest.raises(PackError) as caught:
        load_pack(path)
    assert str(caught.value).startswith(f"{path}, line {line}: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN.encode("utf-16"), "line 1: the file is not UTF-8"),
        (CLEAN.replace("Bridge", "Café").encode("latin-1"), "line 2: the file is not UTF-8"),
        (CLEAN.encode("utf-16-le"), "line 1: the file is not UTF-8"),
        (b"version = 1\n[[level]]\nbricks = 'R'", "line 2: each level must begin with a line"),
        (b" \n", "the file is empty"),
        (b"name = 'x'", "no grid"),
        (b"[project]\nname = 'x'", "not a level file"),
        (b"#" * 2_000_001, "limit is 2 MB"),
        (b"[[levels]]\nbricks = 'R'\n" * 1001, "limit is 1000"),
        (b"bricks = " + b"[" * 5000, "too many brackets"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_whole_file_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(PackError, match=cause):
        load_pack(write(tmp_path / "a.toml", content))


def test_paths_without_levels_are_refused(tmp_path):
    for path in (tmp_path, tmp_path / "missing", tmp_path / ("long" * 100), Path(os.devnull)):
        with pytest.raises(PackError, match=re.escape(str(path))):
            load_pack(path)


def test_every_error_in_every_file_is_listed(tmp_path):
    write(tmp_path / "1.toml", CLEAN.replace("name", "nmae").replace("G#", "Z#"))
    write(tmp_path / "2.toml", "[[levels]]\nbricks = 'R'\n\n[[levels]]\nname = 'x'\nbricks = '''\nR\nq'''")
    with pytest.raises(PackError, match="And 2 more") as caught:
        load_pack(tmp_path)
    places = [re.search(r"\d\.toml, line \d", error)[0] for error in caught.value.errors]
    assert places == ["1.toml, line 2", "1.toml, line 7", "2.toml, line 8"]


def test_a_folder_plays_in_number_order_and_strays_are_ignored(tmp_path):
    for name in ("10.toml", "9b.toml", "9.TOML", "1.toml", "città 東京.toml"):
        write(tmp_path / name, "bricks = 'R'")
    for name in ("._1.toml", "~$1.toml", "1.toml~", "1.toml.bak", "notes.txt", "old.toml/1.toml"):
        write(tmp_path / name, b"\xff")
    write(tmp_path / "about.toml", "name = 'My pack'\nhomepage = 'none'")
    assert [level.name for level in load_pack(tmp_path).levels] == ["1", "9", "9b", "10", "città 東京"]


@pytest.mark.parametrize("file_name", ["pack.toml", "Pack.TOML"])
@pytest.mark.parametrize(
    "text",
    [
        'name = "Sunday levels"\nauthor = "Nobody"',
        'version = 1\nname = "Sunday levels"\nauthor = "Nobody"',
        'version = 2\nname = "Sunday levels"\nauthor = "Nobody"',
        '\ufeffNAME = "Sunday levels"\r\nAuthor = "Nobody"\r\nversion = "1.2"',
        'name = "Sunday levels"\nauthor = "Nobody"\nversion = 7\nhomepage = "none"',
    ],
)
def test_pack_toml_names_the_pack(tmp_path, file_name, text):
    write(tmp_path / "1.toml", CLEAN)
    about = write(tmp_path / file_name, text)
    reading = read_pack(tmp_path)
    assert reading.pack.name == "Sunday levels"
    assert reading.contents.info.author == "Nobody"
    assert reading.pack.levels == (BRIDGE,)
    assert reading.errors == []
    with pytest.raises(PackError, match="open its folder"):
        load_pack(about)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("name = 5", "text in quotes"), ("order = '1.toml'", "list of file names"), ("version = 3", "newer release")],
)
def test_an_error_in_pack_toml_is_named(tmp_path, text, cause):
    write(tmp_path / "1.toml", CLEAN)
    write(tmp_path / "pack.toml", f"# mine\n{text}")
    with pytest.raises(PackError, match=rf"pack\.toml, line 2: .*{cause}"):
        load_pack(tmp_path)


def test_a_pack_toml_that_holds_a_level_is_a_level(tmp_path):
    path = write(tmp_path / "mine" / "pack.toml", CLEAN)
    assert load_pack(path).levels == load_pack(path.parent).levels == (BRIDGE,)
    assert load_pack(path.parent).name == "mine"


def test_pack_toml_orders_the_files_and_those_left_out_follow(tmp_path):
    for name in "abc":
        write(tmp_path / f"{name}.toml", "bricks = 'R'")
    write(tmp_path / "many.toml", "[[levels]]\nbricks = 'R'\n" * 3)
    write(tmp_path / "pack.toml", "order = ['many.toml', 'C.TOML', 'gone.toml', 'many.toml', 'c.toml']")
    assert [level.name for level in load_pack(tmp_path).levels] == ["Level 1", "c", "Level 2", "Level 3", "a", "b"]


def test_a_short_charm_grid_lines_up_with_the_bricks(tmp_path):
    (level,) = load_pack(write(tmp_path / "a.toml", CLEAN + "charms = '''\n  .\n  .l\n'''")).levels
    assert level.charms == (".....", ".L...", ".....")


def test_keys_tell_packs_apart_and_outlive_edits(tmp_path, monkeypatch):
    mine, theirs = (write(tmp_path / owner / "station" / "1.toml", CLEAN).parent for owner in ("mine", "theirs"))
    key = load_pack(mine).key
    assert len({key, load_pack(theirs).key, builtin_pack().key}) == 3
    write(mine / "2.toml", CLEAN)
    monkeypatch.chdir(mine)
    assert load_pack(".").key == key
    assert load_pack(".").name == "station"
    assert builtin_pack("station").key == "builtin:station"
    assert builtin_pack("station").name == "Station"


@settings(max_examples=300)
@given(content=damaged(CLEAN.encode()) | damaged(("[[levels]]\n" + CLEAN[12:]).encode() * 2))
def test_a_damaged_file_loads_or_is_refused_in_one_line(tmp_path_factory, content):
    path = write(tmp_path_factory.getbasetemp() / "fuzz.toml", content)
    try:
        levels = load_pack(path).levels
    except PackError as error:
        assert all(text.startswith(str(path)) and "\n" not in text for text in error.errors)
    else:
        assert all({len(row) for row in level.bricks} == {level.columns} for level in levels)


def test_the_examples_in_the_manual_load_without_a_warning(tmp_path):
    for index, example in enumerate(re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)):
        write(tmp_path / ("pack.toml" if "order =" in example else f"{index}.toml"), example)
    (report,) = check_paths([tmp_path])
    assert [(level.name, level.warnings) for level in report.levels] == [
        ("Lighthouse", []),
        ("Works", []),
        ("First", []),
        ("Last", []),
    ]


def test_the_manual_lists_every_kind():
    for kind in (*BRICKS.values(), *CHARMS.values()):
        assert re.search(rf"\| `{re.escape(kind.symbol)}` \|.*\| {re.escape(name_of(kind))} \|", MANUAL)


@pytest.mark.parametrize("name", ["tower", "station"])
def test_a_bundled_pack_has_no_error_and_no_level_twice(name):
    levels = builtin_pack(name).levels
    (report,) = check_paths([BUILTIN.with_name(name)])
    assert not (report.errors or any(level.warnings for level in report.levels))
    assert len({level.name for level in levels}) == len({replace(level, name="") for level in levels}) == len(levels)


def test_the_campaign_is_four_floors_of_twelve_that_mostly_move():
    levels = builtin_pack().levels
    (report,) = check_paths([BUILTIN])
    assert [level.floor for level in levels] == [floor for floor in (1, 2, 3, 4) for _ in range(12)]
    assert [level.boss for level in levels[11::12]] == ["counterweight", "ratchet", "ringers", "warden"]
    assert sum(level.moving > 0 and not level.boss for level in report.levels) >= 30


@pytest.mark.parametrize(
    "line", ["a." * 99_999 + "a = 1", "[" + "'a' . " * 16 + "a]", "x = {" + '"\\"".' * 16 + "a}"], ids=len
)
def test_a_dotted_key_may_have_only_so_many_parts(tmp_path, line):
    with pytest.raises(PackError, match="line 2: a key has too many parts .*limit is 16"):
        load_pack(write(tmp_path / "a.toml", f"bricks = 'R'\n{line}"))


@pytest.mark.parametrize("quotes", ["'", '"', "'''", '"""'])
def test_dots_in_text_and_comments_are_no_key(tmp_path, quotes):
    row = "R." * 20 + "R"
    text = f"# it's {row}\nbricks = {quotes}{row}{quotes}"
    assert load_pack(write(tmp_path / "a.toml", text)).levels[0].bricks == (row,)
