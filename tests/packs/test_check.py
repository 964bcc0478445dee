from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game.state.levels.level import Level
from arkanoid.packs.check import check_paths, format_reports, sealed_cells
from tests.packs.samples import CLEAN, record, write


@pytest.mark.parametrize(
    ("bricks", "sealed"),
    [
        ((".=.", "=R=", ".=."), {(1, 1)}),  # no way in between diagonal bricks
        ((".=.", "=R=", ".2."), set()),
        ((".R.", "=#@"), {(1, 0)}),
        (("=.R", ".=="), {(2, 0)}),
        (("==.", "R=.", "==."), {(0, 1)}),  # the rows do not wrap round
        (("...", "R=.", "==."), set()),
    ],
)
def test_sealed_cells(bricks, sealed):
    assert sealed_cells(Level("", bricks)) == sealed


@given(st.lists(st.text(".R=", min_size=7, max_size=7), min_size=1, max_size=9))
def test_sealed_cells_agree_with_a_plain_search(rows):
    unseen = {(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != "="}
    frontier = [(x, len(rows)) for x in range(7)]
    for x, y in frontier:
        found = unseen & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        unseen -= found
        frontier += found
    assert sealed_cells(Level("", tuple(rows))) == {(x, y) for x, y in unseen if rows[y][x] == "R"}


def test_a_report_holds_errors_and_the_sound_levels(tmp_path):
    write(tmp_path / "1.toml", "bricks = '''\n.R\nXX'''")
    write(tmp_path / "2.toml", "bricks = '='")
    write(tmp_path / "3.toml", "bricks = 'R'\nfloor = 9")
    write(tmp_path / "4.toml", "boss = true")
    assert [asdict(report) for report in check_paths([tmp_path])] == [
        {
            "path": str(tmp_path),
            "errors": [f"{tmp_path / '3.toml'}, line 2: 'floor' must be from 1 to 4."],
            "levels": [
                {
                    "name": "1",
                    "breakable": 1,
                    "moving": 0,
                    "boss": "",
                    "warnings": ["Walls keep the ball away from 1 brick (row 1, column 2)."],
                },
                {
                    "name": "2",
                    "breakable": 0,
                    "moving": 0,
                    "boss": "",
                    "warnings": ["This level has no bricks to break."],
                },
                {"name": "4", "breakable": 0, "moving": 0, "boss": "warden", "warnings": []},
            ],
        }
    ]


def test_a_charm_on_an_empty_cell_is_a_warning(tmp_path):
    (report,) = check_paths([write(tmp_path / "a.toml", 'bricks = "R.\\n.R"\ncharms = "LL\\n.L"')])
    assert report.errors == []
    assert report.levels[0].warnings == ["1 charm is not on a brick, so it will not drop (row 1, column 2)."]


def test_a_folder_of_packs_and_sets_is_checked_one_by_one(tmp_path):
    write(tmp_path / "a" / "1.toml", CLEAN)
    write(tmp_path / "b" / "1.toml", "bricks = 'q'")
    write(tmp_path / "c", record())
    write(tmp_path / "README", "Three packs")
    write(tmp_path / "pictures" / "a.png", b"\x89PNG")
    reports = check_paths([tmp_path])
    assert [(report.path[-1], len(report.errors)) for report in reports] == [("a", 0), ("b", 1), ("c", 0)]
    assert format_reports(reports).endswith("3 packs: 2 levels, 10 breakable bricks, 1 error, 0 warnings")


def test_names_cannot_command_the_terminal(tmp_path):
    text = format_reports(check_paths([write(tmp_path / "a.toml", 'name = "é\\u001b[2J\\n"\nbricks = "="')]))
    assert text.splitlines()[1:] == [r"  warning: level 1, é\x1b[2J\n: This level has no bricks to break."]


def test_a_charm_in_a_gap_of_a_ring_is_a_warning(tmp_path):
    text = """clockwork = '''\na: hub 4 6, ring "R.R" charms ".R"\nb: hub 10 6, ring "R.R" charms "..R"\n'''"""
    (report,) = check_paths([write(tmp_path / "a.toml", text)])
    assert report.levels[0].warnings == ["A charm of part 'a' is not on a brick, so it will not drop."]
