from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.game.state.levels.layout import faults, layout
from arkanoid.game.state.levels.parts import Part, Slide
from arkanoid.packs.editing import motions, painting, selection
from arkanoid.packs.editing.cells import hub_of
from arkanoid.packs.editing.mirroring import mirror_level
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.editing.selection import in_area
from arkanoid.packs.format.level_file import parse_levels
from arkanoid.packs.format.writing import LevelToWrite, level_file_text
from arkanoid.packs.load import builtin_pack, load_pack
from tests.game.machines import BUSY
from tests.game.scenes import level
from tests.packs.pack_files import save_pack

TOWER = builtin_pack().levels
WEIGHT = replace(
    level("3..... ==.... ......", groups="...... ww.... ......", clockwork="w: hangs from 1 1"),
    charms=("......", ".+....", "......"),
)


def test_a_weight_moves_with_its_hook_and_its_charm_and_stops_at_the_edge():
    moved, selected = selection.move(WEIGHT, in_area(WEIGHT, (0, 0), (1, 1)), (9, 1))
    assert moved.bricks[1:] == ("....3.", "....==")
    assert moved.charms[2] == ".....+"
    assert moved.groups[2] == "....ww"
    assert moved.parts[0].hangers == ((5, 2),)
    assert selection.move(moved, selected, (-4, -1)).level == WEIGHT


def test_a_weight_is_pasted_as_a_new_part_with_a_hook_and_a_small_grid_grows():
    clip = selection.copy(WEIGHT, selection.of_part(WEIGHT, "w"))
    pasted = selection.paste(WEIGHT, clip, (3, 1)).level
    assert pasted.bricks[:2] == ("3..3..", "==.==.")
    assert pasted.groups[1] == "ww.aa."
    assert pasted.charms[1] == ".+..+."
    assert pasted.parts[1] == Part("a", hangers=((4, 1),))
    assert selection.paste(painting.blank_level("", 1, 1), clip, (0, 0)).level.bricks == ("3.", "==")


def test_every_level_of_the_tower_can_be_copied_whole_into_an_empty_level():
    for original in TOWER:
        clip = selection.copy(original, selection.everything(original))
        pasted = selection.paste(painting.blank_level("", original.columns, original.rows), clip, clip.corner).level
        expected = layout(original)
        actual = layout(pasted)
        assert actual.bricks == expected.bricks
        assert actual.charms == expected.charms
        assert [rig.pose(1.3) for rig in actual.rigs] == [rig.pose(1.3) for rig in expected.rigs]


def test_erasing_a_hook_or_a_whole_group_takes_its_clockwork_too():
    assert painting.paint(WEIGHT, [(0, 0)], ".").parts == (Part("w"),)
    erased = painting.paint_line(WEIGHT, (0, 1), (1, 1), ".")
    assert erased.groups == ()
    assert erased.parts == ()


def test_a_mirrored_part_moves_as_its_reflection():
    clockwork = 'a: slide right 1\nw: on a, hub 3 6, ring "RGB" radius 2 angle 20, turn right, swing 10'
    mirrored = mirror_level(level("RR" + "." * 11, groups="aa" + "." * 11, clockwork=clockwork))
    laid_out = layout(mirrored)

    def bricks(rigs, side):
        places = ((rig.pose(0.7).outward(*slot.pose[:2]), slot.cell) for rig in rigs for slot in rig.slots)
        return {(round(side * (x - 468)), round(y), laid_out.bricks[cell]) for (x, y), cell in places}

    assert len(laid_out.rigs) == 4
    assert bricks(laid_out.rigs[:2], 1) == bricks(laid_out.rigs[2:], -1)


def test_parts_are_put_in_the_order_that_they_need_and_never_in_a_circle():
    two = level("R.G", groups="a.b", clockwork="a: slide down 1\nb: turn right")
    carried = motions.with_part(two, replace(two.parts[0], on="b"))
    assert [part.name for part in carried.parts] == ["b", "a"]
    assert motions.possible_leaders(carried, "b") == []
    with pytest.raises(Refused, match="hold each other"):
        motions.toggle_hook(carried, carried.parts[0], (0, 0))


def test_what_the_reader_would_refuse_is_refused_with_its_reason():
    with pytest.raises(Refused, match="'rest' must be"):
        motions.with_part(WEIGHT, Part("w", slide=Slide(1, every=2, rest=1)))
    full = painting.flood_fill(painting.blank_level("", 40, 40), (0, 0), "R")
    with pytest.raises(Refused, match="limit is 600"):
        motions.make_into_part(full, selection.everything(full))


@pytest.mark.parametrize(
    ("bricks", "clockwork", "hub"),
    [
        (".RR.... .RR....", "a:", (2.5, 1.5)),
        (".RR.... .RR....", "a: swing 20", (2.5, 0.5)),
        (".RR.... .RR....", "a: hub 1.25 3.75", (1.25, 3.75)),
        (".RR.... .RR....", "cart: slide right 1\na: on cart, hub 1.26 3.74", (1.3, 3.7)),
    ],
)
def test_the_editor_shows_a_hub_as_typed_or_else_to_a_tenth_of_a_cell(bricks, clockwork, hub):
    drawn = level(bricks, groups=bricks.replace("R", "a"), clockwork=clockwork)
    assert hub_of(drawn, drawn.parts[0].name) == hub


@pytest.mark.parametrize(
    ("bricks", "slide"),
    [
        ("RR.....", Slide(right=3)),
        ("..RRR..", Slide(right=2)),
        ("..RRRR.", Slide(right=-2)),
        ("RRRRRRR", Slide(down=2)),
    ],
)
def test_a_new_slide_goes_where_there_is_room(bricks, slide):
    drawn = level(bricks, groups=bricks.replace("R", "a"), clockwork="a:")
    assert motions.with_new_clause(drawn, drawn.parts[0], "slide", "R").slide == slide


def test_a_number_stops_at_its_limits_and_one_typed_beyond_them_does_not_jump():
    assert motions.with_option_changed(Slide(every=2), "every", -5).every == 1
    assert motions.with_option_changed(Slide(every=255), "every", 5).every == 256
    assert motions.with_option_changed(Slide(every=500), "every", -1).every == 499
    assert motions.with_option_changed(Slide(every=500), "every", 1).every == 500


MOTIONS = ("slide", "turn", "swing", "shutter")
PAINTS = [(".", "bricks"), ("=", "bricks"), ("R", "bricks"), ("+", "charms"), (".", "charms")]


def randomly_edited(before, chance):
    """Return the level after one edit of any kind, which may be refused."""

    def any_cell():
        return chance.randint(-1, before.columns), chance.randint(-1, before.rows)

    def any_offset():
        return chance.randint(-9, 9), chance.randint(-9, 9)

    part = chance.choice(before.parts) if before.parts else None
    if part and chance.random() < 0.5:
        selected = selection.of_part(before, part.name)
    else:
        selected = in_area(before, any_cell(), any_cell())
    symbol, layer = chance.choice(PAINTS)

    def add_a_clause():
        with_part, new_part = motions.make_into_part(before, selected)
        field = chance.choice([*MOTIONS, "rings", "spokes"])
        return motions.with_part(with_part, motions.with_new_clause(with_part, new_part, field, "B"))

    def paste():
        source = chance.choice([before, BUSY, chance.choice(TOWER)])
        copied = selected if source is before else in_area(source, any_cell(), any_cell())
        return selection.paste(before, selection.copy(source, copied), any_cell()).level

    def with_any_option_changed(clause):
        option = chance.choice([option for option in motions.OPTION_RANGES if hasattr(clause, option)])
        return motions.with_option_changed(clause, option, chance.randint(-9, 9))

    def change_an_option():
        if fields := [field for field in MOTIONS if getattr(part, field)]:
            field = chance.choice(fields)
            return motions.with_part(before, replace(part, **{field: with_any_option_changed(getattr(part, field))}))
        if not part.shapes:
            return before
        index = chance.randrange(len(part.shapes))
        shape = motions.lengthened(with_any_option_changed(part.shapes[index]), chance.randint(-9, 30))
        return motions.with_part(before, motions.with_shape(part, index, shape))

    edits = [
        lambda: painting.paint_rectangle(before, any_cell(), any_cell(), symbol, layer, mirror=chance.random() < 0.5),
        lambda: painting.flood_fill(before, any_cell(), symbol, layer),
        lambda: painting.resize(before, chance.randint(1, 30), chance.randint(1, 30)),
        lambda: mirror_level(before),
        lambda: selection.delete(before, selected),
        lambda: selection.move(before, selected, any_offset()).level,
        add_a_clause,
        paste,
    ]
    if part:
        link = {chance.choice(["on", "driver"]): chance.choice(before.parts).name}
        edits += [
            change_an_option,
            lambda: motions.with_part(before, replace(part, **link)),
            lambda: motions.toggle_hook(before, part, any_cell()),
            lambda: motions.without_part(before, part.name),
        ]
    if shape_bricks := list(motions.shape_bricks(before).values()):
        edits.append(lambda: motions.paint_shape_brick(before, chance.choice(shape_bricks), symbol, layer))
    return chance.choice(edits)()


@settings(max_examples=40, deadline=None)
@given(st.sampled_from([painting.blank_level(), WEIGHT, BUSY, *TOWER]), st.randoms(use_true_random=True))
def test_any_series_of_edits_saves_and_reads_back_equal(tmp_path_factory, edited, chance):
    path = tmp_path_factory.mktemp("edited") / "level.toml"
    save_pack([edited], path)
    for _ in range(12):
        with suppress(Refused):
            edited = randomly_edited(edited, chance)
        assert not faults(edited)
        assert parse_levels(level_file_text([LevelToWrite(edited)], "", None), Path()) == ([edited], [])
    save_pack([edited], path)
    assert load_pack(path).levels == (edited,)
