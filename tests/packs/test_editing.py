from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.game.state.levels.level import Level
from arkanoid.packs.editing import level_list, painting
from arkanoid.packs.editing.history import History
from arkanoid.packs.editing.mirroring import mirror_level
from arkanoid.packs.editing.painting import blank_level

BLANK = blank_level("", 5, 3)
CELLS = st.tuples(st.integers(-5, 70), st.integers(-5, 70))


@given(CELLS, CELLS)
def test_a_drag_leaves_no_gap(start, end):
    line = painting.line_cells(start, end)
    assert line[0] == start
    assert line[-1] == end
    for (column, row), (next_column, next_row) in pairwise(line):
        assert abs(next_column - column) <= 1
        assert abs(next_row - row) <= 1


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
    assert filled.bricks == level.bricks
    assert filled.charms == ("LL.", "...")
    assert painting.paint_line(filled, (0, 0), (2, 0), ".", "charms") == level


def test_a_symbol_of_the_wrong_layer_is_refused():
    with pytest.raises(ValueError, match="bricks layer"):
        painting.paint(BLANK, [(0, 0)], "L")


def test_mirroring_and_resizing_keep_the_layers_together():
    level = Level("", ("RGB..",), ("L....",))
    assert mirror_level(level) == Level("", ("RGBGR",), ("L...L",))
    assert painting.resize(level, 2, 2) == Level("", ("RG", ".."), ("L.", ".."))
    largest = painting.resize(level, 999, 0)
    assert largest.columns == 64
    assert largest.rows == 1


def test_levels_are_added_moved_and_deleted():
    a, b, c = levels = tuple(map(blank_level, "abc"))
    assert level_list.add_level((a, c), 1, b) == levels
    assert level_list.replace_level(levels, 2, a) == (a, b, a)
    assert level_list.move_level(levels, 0, 2) == (b, c, a)
    assert level_list.move_level(levels, 0, -1) == level_list.move_level(levels, 2, 3) == levels
    assert level_list.delete_level(levels, 1) == (a, c)


def test_history_is_unlimited_and_a_new_change_ends_redo():
    history = History(0)
    for state in range(5001):
        history.record(state)
    assert [history.undo() for _ in range(5001)] == [*range(4999, -1, -1), 0]
    assert history.redo() == 1
    assert history.redo() == 2
    assert history.undo() == 1
    history.record(-1)
    assert history.redo() == -1
    assert history.undo() == 1


def test_one_gesture_is_one_step():
    history = History("")
    for state, drag in (("a", 1), ("ab", 1), ("ab", 2), ("abc", 2)):
        history.record(state, drag)
    assert [history.undo(), history.undo(), history.redo()] == ["ab", "", "ab"]
