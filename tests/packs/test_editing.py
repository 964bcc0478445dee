from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game.state.levels.level import Level
from arkanoid.packs.editing import painting
from arkanoid.packs.editing.mirroring import mirror_level
from arkanoid.packs.editing.painting import History, blank_level

BLANK = blank_level("", 5, 3)
cells = st.tuples(st.integers(-5, 70), st.integers(-5, 70))


@given(cells, cells)
def test_a_drag_leaves_no_gap(start, end):
    line = painting.line_cells(start, end)
    assert (line[0], line[-1]) == (start, end)
    assert all(abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1 for a, b in pairwise(line))


def test_strokes_are_clipped_mirrored_and_erased():
    level = painting.paint_line(BLANK, (-2, -2), (1, 1), "R", mirror=True)
    assert level.bricks == ("R...R", ".R.R.", ".....")
    assert painting.paint_line(level, (0, 0), (9, 0), ".").bricks == (".....", ".R.R.", ".....")
    assert painting.paint_line(BLANK, (5, 0), (9, 9), "R", mirror=True) is BLANK


def test_rectangles_from_any_corner():
    assert painting.paint_rectangle(BLANK, (3, 9), (1, 1), "G").bricks == (".....", ".GGG.", ".GGG.")


def test_fill_stops_at_other_bricks_and_does_not_leak_diagonally():
    level = Level("", ("..R..", ".R...", "R...."))
    assert painting.flood_fill(level, (0, 0), "B").bricks == ("BBR..", "BR...", "R....")
    assert painting.flood_fill(level, (-1, 0), "B") is level
    assert set(painting.flood_fill(blank_level("", 64, 64), (9, 9), "W").bricks) == {"W" * 64}


def test_charms_fill_a_patch_of_bricks_and_the_grid_goes_with_the_last_of_them():
    level = Level("", ("RRG", "..G"))
    filled = painting.flood_fill(level, (0, 0), "L", "charms")
    assert (filled.bricks, filled.charms) == (level.bricks, ("LL.", "..."))
    assert painting.paint_line(filled, (0, 0), (2, 0), ".", "charms") == level


def test_a_symbol_of_the_wrong_layer_is_refused():
    with pytest.raises(ValueError, match="bricks layer"):
        painting.paint(BLANK, [(0, 0)], "L")


def test_mirroring_and_resizing_keep_the_layers_together():
    level = Level("", ("RGB..",), ("L....",))
    assert mirror_level(level) == Level("", ("RGBGR",), ("L...L",))
    assert painting.resize(level, 2, 2) == Level("", ("RG", ".."), ("L.", ".."))
    largest = painting.resize(level, 999, 0)
    assert (largest.columns, largest.rows) == (64, 1)


def test_levels_are_added_moved_and_deleted():
    a, b, c = levels = tuple(map(blank_level, "abc"))
    assert painting.add_level((a, c), 1, b) == levels
    assert painting.replace_level(levels, 2, a) == (a, b, a)
    assert painting.move_level(levels, 0, 2) == (b, c, a)
    assert painting.move_level(levels, 0, -1) == painting.move_level(levels, 2, 3) == levels
    assert painting.delete_level(levels, 1) == (a, c)
    assert len(painting.add_level((a,) * 1000, 0, b)) == 1000


def test_history_is_unlimited_and_a_new_change_ends_redo():
    history = History(0)
    for state in range(5001):
        history.record(state)
    assert [history.undo() for _ in range(5001)] == [*range(4999, -1, -1), 0]
    assert (history.redo(), history.redo(), history.undo()) == (1, 2, 1)
    history.record(-1)
    assert (history.redo(), history.undo()) == (-1, 1)


def test_one_gesture_is_one_step():
    history = History("")
    for state, drag in (("a", 1), ("ab", 1), ("ab", 2), ("abc", 2)):
        history.record(state, drag)
    assert [history.undo(), history.undo(), history.redo()] == ["ab", "", "ab"]
