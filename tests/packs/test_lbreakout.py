from pathlib import Path

import pytest
from hypothesis import given, settings

from arkanoid.packs.check import check_paths
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.load import load_pack
from tests.packs.samples import damaged, record, write

INSTALLED = Path("/usr/share/games/lbreakouthd/levels")
TWO_LEVELS = "Version: 1.03\n" + record("One") + record("Two", bricks=("cccc",))


def test_every_character_becomes_its_kind(tmp_path):
    text = record(bricks=("E#@abcvxyz*! .", "defghijkFGHIJK"), bonuses=("012345g+-lsmbw", "fp?><jdc~!&*}{", "W"))
    pack = load_pack(write(tmp_path / "A.B.C.", text))
    (level,) = pack.levels
    assert level.bricks[:2] == ("=#@123?HIJ*+..", "RAGBYPWKGBYPWK")
    assert level.charms[:3] == ("CCCCCC$+-^SEO_", "UR?><GZW~!H*LJ", "D.............")
    assert level.name == "Title"
    assert level.author == "Author"
    assert level.columns == 14
    assert level.rows == 18


def test_a_set_has_the_key_that_version_1_filed_its_records_under(tmp_path):
    text = record(bricks=("E#@abcvxyz*! .", "defghijkFGHIJK"), bonuses=("012345g+-lsmbw", "fp?><jdc~!&*}{", "W"))
    assert load_pack(write(tmp_path / "Set", text)).key == "lbreakout:dab4fe30c1dd9b09"
    assert load_pack(write(tmp_path / "Set", record("Café").encode("latin-1"))).key == "lbreakout:bfc2b4332291883d"


def test_a_level_without_bonuses_still_has_a_charm_grid(tmp_path):
    pack = load_pack(write(tmp_path / "Set.v2", record()))
    assert pack.name == "Set.v2"
    assert pack.levels[0].charms == ("." * 14,) * 18


@pytest.mark.parametrize(
    "text",
    [
        TWO_LEVELS.replace("\n", "\r\n"),
        "\ufeff" + TWO_LEVELS,
        TWO_LEVELS.removeprefix("Version: 1.03\n"),
        TWO_LEVELS.rstrip(),
        TWO_LEVELS + "\n\n",
        TWO_LEVELS.replace("\nLevel:", "\n\nLEVEL:"),
        TWO_LEVELS.replace("..\n", "..d\n"),
        TWO_LEVELS.replace("..", "  "),
    ],
    ids=["crlf", "byte-order mark", "no version", "no last line end", "blank end", "loose", "15 wide", "spaces"],
)
def test_oddities_change_neither_levels_nor_key(tmp_path, text):
    assert load_pack(write(tmp_path / "odd" / "Set", text)) == load_pack(write(tmp_path / "Set", TWO_LEVELS))


def test_names_are_read_by_position_whatever_they_hold(tmp_path):
    content = (record("", "") + record("Level: 2", "Bricks:") + record("Café\x0c1")).encode("latin-1")
    levels = load_pack(write(tmp_path / "Set", content)).levels
    assert [(level.name, level.author) for level in levels] == [
        ("Level 1", ""),
        ("Level: 2", "Bricks:"),
        ("Café\x0c1", "Author"),
    ]


@pytest.mark.parametrize(
    ("text", "cause", "valid_levels"),
    [
        (TWO_LEVELS.replace("dddd..........", "dddd"), "line 6: the row has 4 cells and needs 14", 1),
        (TWO_LEVELS.replace("dddd..........\n", ""), "line 23: the grid ends after 17 of its 18 rows", 1),
        (TWO_LEVELS.replace("Bonus:", "Extras:", 1), "line 24: expected 'Bonus:' but found 'Extras:'", 1),
        (TWO_LEVELS.replace("One\n", ""), "line 5: expected 'Bricks:'", 1),
        (TWO_LEVELS.replace("Level:", "Levle:", 1), "line 2: expected 'Level:' but found 'Levle:'", 1),
        (TWO_LEVELS[:-15], "line 82: the file ends in the middle of a level", 1),
        (TWO_LEVELS + "Level:\n", "line 84: the file ends in the middle of a level", 2),
        (TWO_LEVELS + "the end", "line 84: expected 'Level:'", 2),
        ("Version: 1.00\n", "the set has no levels", 0),
    ],
    ids=lambda value: value if len(str(value)) < 70 else "",
)
def test_damage_is_named_once_and_the_other_levels_are_still_checked(tmp_path, text, cause, valid_levels):
    (report,) = check_paths([write(tmp_path / "Set", text)])
    assert [cause in error for error in report.errors] == [True]
    assert len(report.levels) == valid_levels


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1"])
def test_an_unknown_cell_is_a_warning_and_an_empty_cell(tmp_path, encoding):
    path = write(tmp_path / "Set", (record() + record("Café", bricks=("dédQe",), bonuses=("Z.l",))).encode(encoding))
    level = load_pack(path).levels[1]
    assert level.name == "Café"
    assert level.bricks[0][:6] == "R.R.A."
    assert level.charms[0][:4] == "..^."
    (report,) = check_paths([path])
    assert report.errors == []
    assert report.levels[0].warnings == []
    assert report.levels[1].warnings == [
        f"{path}, line 46: unknown character 'é' under 'Bricks:' counts as an empty cell.",
        f"{path}, line 65: unknown character 'Z' under 'Bonus:' counts as an empty cell.",
    ]


@settings(max_examples=300)
@given(content=damaged(TWO_LEVELS.encode()))
def test_a_damaged_set_loads_or_is_refused(tmp_path_factory, content):
    path = write(tmp_path_factory.getbasetemp() / "Fuzz", content)
    try:
        levels = load_pack(path).levels
    except PackError as error:
        assert str(error).startswith(str(path))
    else:
        assert all([len(row) for row in level.bricks + level.charms] == [14] * 36 for level in levels)


@pytest.mark.skipif(not INSTALLED.is_dir(), reason="needs Debian's lbreakouthd-data 1.1.1")
@pytest.mark.only("linux")  # two of the sets have names that Windows forbids
def test_census_of_the_installed_sets():
    reports = check_paths([INSTALLED])
    levels = [level for report in reports for level in report.levels]
    assert [error for report in reports for error in report.errors] == []
    assert len(reports) == 135
    assert len(levels) == 3420
    assert sum(level.breakable for level in levels) == 368_720
    warnings = [warning for level in levels for warning in level.warnings]
    assert sum("keep the ball away" in warning for warning in warnings) == 411
    assert not any("unknown" in warning for warning in warnings)
    assert sum("no bricks to break" in warning for warning in warnings) == 22
