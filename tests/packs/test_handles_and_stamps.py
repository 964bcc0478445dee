"""These test the handles that are dragged to change a motion, the stamps, and the names of new levels."""

from dataclasses import replace
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.game.modes import Trial
from arkanoid.game.pilots.simulate import play_round
from arkanoid.game.state.levels.layout import faults
from arkanoid.game.state.levels.level import Pack
from arkanoid.packs.check import check_level
from arkanoid.packs.editing import motions
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.editing.handles import Grip, dragged, handles_of, with_part_and_twin
from arkanoid.packs.editing.mirroring import mirror_level
from arkanoid.packs.editing.painting import blank_level
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.editing.stamps import Stamp, stamped
from arkanoid.packs.load import builtin_pack
from arkanoid.packs.sharing.chat_text import level_as_text, levels_in_text
from tests.game.scenes import level

ROW = "." * 13  # With so many columns, a cell is 72 px wide and 24 px high.
WHEEL = 'a: hub 4 8, ring "R" times 10 radius 3'


def handle_of(made, grip):
    return next(handle for handle in handles_of(made, made.parts[0]) if handle.grip is grip)


def drag_by(made, grip, across, down):
    handle = handle_of(made, grip)
    x, y = handle.point
    return dragged(made, handle, (x + across, y + down))


def test_a_handle_snaps_to_half_a_cell_when_it_is_near_one_and_else_to_a_tenth():
    made = level(ROW, clockwork=f"{WHEEL}, slide right 2")
    slide = drag_by(made, Grip.SLIDE_END, 72 + 4, 48).slide
    assert (slide.right, slide.down) == (3, 2)
    assert drag_by(made, Grip.SLIDE_END, 15, 0).slide.right == 2.2
    assert drag_by(made, Grip.HUB, 36, -24).hub == (4.5, 7)


def test_a_ring_shrinks_only_as_far_as_its_bricks_fit():
    made = level(ROW, clockwork=WHEEL)
    assert drag_by(made, Grip.RADIUS, 48, 0).rings[0].radius == 5
    smallest = drag_by(made, Grip.RADIUS, -72, 0)
    assert 1 < smallest.rings[0].radius < 3
    assert not faults(replace(made, parts=(smallest,)))


def test_a_swing_reaches_as_far_as_its_handle():
    made = stamped(blank_level(), Stamp.PENDULUM, (6, 2), "W").level
    handle = handle_of(made, Grip.SWING)
    hub_x, hub_y = handle.origin
    assert dragged(made, handle, (hub_x + 100, hub_y + 100)).swing.degrees == 45
    assert dragged(made, handle, (hub_x - 100, hub_y)).swing.degrees == -90


def test_with_the_mirror_a_twin_changes_too():
    made = mirror_level(level(ROW, clockwork=f"{WHEEL}, slide right 1"))
    changed = with_part_and_twin(made, drag_by(made, Grip.SLIDE_END, -144, 0))
    assert sorted((part.hub, part.slide.right) for part in changed.parts) == [((4, 8), -1), ((10, 8), 1)]


@settings(max_examples=60)
@given(st.data(), st.tuples(st.floats(-200, 1200), st.floats(-200, 800)))
def test_any_handle_of_the_campaign_can_be_dragged_anywhere(data, point):
    made = data.draw(st.sampled_from([each for each in builtin_pack().levels if each.parts]))
    handles = [handle for part in made.parts for handle in handles_of(made, part)]
    if not handles:
        return
    handle = data.draw(st.sampled_from(handles))
    changed = motions.with_part(made, dragged(made, handle, point))
    assert levels_in_text(level_as_text(changed))[0].level == changed


def test_a_slides_handle_goes_where_it_is_dragged():
    made = level(ROW, clockwork=f"{WHEEL}, slide right 2")
    changed = motions.with_part(made, dragged(made, handle_of(made, Grip.SLIDE_END), (701, 333)))
    assert dist(handle_of(changed, Grip.SLIDE_END).point, (701, 333)) < 9


@pytest.mark.parametrize("stamp", Stamp)
def test_a_stamp_moves_and_can_be_cleared(stamp):
    made = stamped(blank_level(), stamp, (6, 8), "R").level
    assert check_level(made).moving
    assert play_round(Trial.start(Pack("test", "Test", (made,))), 1 / 15).cleared


@pytest.mark.parametrize("stamp", Stamp)
@settings(max_examples=20)
@given(columns=st.integers(5, 64), rows=st.integers(1, 64), column=st.integers(-1, 64), row=st.integers(-1, 64))
def test_a_stamp_gives_no_warning_in_any_grid_and_at_any_place(stamp, columns, rows, column, row):
    made = stamped(blank_level("Test", columns, rows), stamp, (column, row), "R").level
    assert check_level(made).warnings == []
    assert levels_in_text(level_as_text(made))[0].level == made


def test_a_stamp_replaces_no_brick_and_is_not_put_behind_walls():
    with pytest.raises(Refused, match="bricks in the way"):
        stamped(level(" ".join(["R" * 13] * 18)), Stamp.PENDULUM, (6, 2), "W")
    with pytest.raises(Refused, match="walls in the way"):
        stamped(level(" ".join([ROW] * 17 + ["=" * 13])), Stamp.WHEEL, (6, 5), "W")


def test_a_new_level_is_named_after_its_place(tmp_path, user_folder):
    draft = Draft.open(tmp_path / "made", user_folder)
    draft.edit(replace(draft.level, name="Harbour"))
    draft.add()
    draft.edit(replace(draft.level, name="Castle"))
    draft.duplicate()
    for _ in range(2):
        draft.go_to(0)
        draft.add()
    assert [each.name for each in draft.levels] == ["Harbour", "Level 1b", "Level 2", "Castle", "Castle copy"]
