from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.game.state.levels.layout import faults, layout
from arkanoid.game.state.levels.parts import Part, Slide
from arkanoid.packs.editing import motions, painting, selection
from arkanoid.packs.editing.mirroring import mirror_level
from arkanoid.packs.editing.repair import Refused
from arkanoid.packs.editing.selection import in_area
from arkanoid.packs.format.level_file import parse_levels
from arkanoid.packs.format.writing import level_file_text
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
    assert (moved.bricks[1:], moved.charms[2], moved.groups[2]) == (("....3.", "....=="), ".....+", "....ww")
    assert moved.parts[0].hangers == ((5, 2),)
    assert selection.move(moved, selected, (-4, -1))[0] == WEIGHT


def test_a_weight_is_pasted_as_a_new_part_with_a_hook_and_a_small_grid_grows():
    clip = selection.copy(WEIGHT, selection.of_part(WEIGHT, "w"))
    pasted, _ = selection.paste(WEIGHT, clip, (3, 1))
    assert (pasted.bricks[:2], pasted.groups[1], pasted.charms[1]) == (("3..3..", "==.==."), "ww.aa.", ".+..+.")
    assert pasted.parts[1] == Part("a", hangers=((4, 1),))
    assert selection.paste(painting.blank_level("", 1, 1), clip, (0, 0))[0].bricks == ("3.", "==")


def test_every_round_of_the_tower_can_be_copied_whole_into_an_empty_level():
    for original in TOWER:
        clip = selection.copy(original, selection.everything(original))
        pasted, _ = selection.paste(painting.blank_level("", original.columns, original.rows), clip, clip.corner)
        was, now = layout(original), layout(pasted)
        assert (now.bricks, now.charms) == (was.bricks, was.charms)
        assert [rig.pose(1.3) for rig in now.rigs] == [rig.pose(1.3) for rig in was.rigs]


def test_erasing_a_hook_or_a_whole_group_takes_its_clockwork_too():
    assert painting.paint(WEIGHT, [(0, 0)], ".").parts == (Part("w"),)
    erased = painting.paint_line(WEIGHT, (0, 1), (1, 1), ".")
    assert (erased.groups, erased.parts) == ((), ())


def test_a_mirrored_part_moves_as_its_reflection():
    clockwork = 'a: slide right 1\nw: on a, hub 3 6, ring "RGB" radius 2 angle 20, turn right, swing 10'
    mirrored = mirror_level(level("RR" + "." * 11, groups="aa" + "." * 11, clockwork=clockwork))
    laid = layout(mirrored)

    def bricks(rigs, side):
        places = ((rig.pose(0.7).outward(*slot.pose[:2]), slot.cell) for rig in rigs for slot in rig.slots)
        return {(round(side * (x - 468)), round(y), laid.bricks[cell]) for (x, y), cell in places}

    assert len(laid.rigs) == 4 and bricks(laid.rigs[:2], 1) == bricks(laid.rigs[2:], -1)


def test_parts_are_put_in_the_order_that_they_need_and_never_in_a_circle():
    two = level("R.G", groups="a.b", clockwork="a: slide down 1\nb: turn right")
    carried = motions.with_part(two, replace(two.parts[0], on="b"))
    assert ([part.name for part in carried.parts], motions.may_lead(carried, "b")) == (["b", "a"], [])
    with pytest.raises(Refused, match="each carry"):
        motions.hooked(carried, carried.parts[0], (0, 0))


def test_what_the_reader_would_refuse_is_refused_with_its_reason():
    with pytest.raises(Refused, match="'rest' must be"):
        motions.with_part(WEIGHT, Part("w", slide=Slide(1, every=2, rest=1)))
    full = painting.flood_fill(painting.blank_level("", 40, 40), (0, 0), "R")
    with pytest.raises(Refused, match="limit of 600"):
        motions.gathered(full, selection.everything(full))


def edited(now, chance):
    def cell():
        return chance.randint(-1, now.columns), chance.randint(-1, now.rows)

    part = chance.choice(now.parts) if now.parts else None
    chosen = selection.of_part(now, part.name) if part and chance.random() < 0.5 else in_area(now, cell(), cell())
    symbol, layer = chance.choice([(".", "bricks"), ("=", "bricks"), ("R", "bricks"), ("+", "charms"), (".", "charms")])

    def start():
        gathered, new = motions.gathered(now, chosen)
        what = chance.choice(["slide", "turn", "swing", "shutter", "rings", "spokes"])
        return motions.with_part(gathered, motions.started(gathered, new, what, "B"))

    def paste():
        source = chance.choice([now, BUSY, chance.choice(TOWER)])
        return selection.paste(
            now, selection.copy(source, chosen if source is now else in_area(source, cell(), cell())), cell()
        )[0]

    def adjust():
        what = chance.choice([what for what in ("slide", "turn", "swing", "shutter") if getattr(part, what)] or [""])
        index = chance.randrange(len(part.shapes) or 1)
        if not (clause := getattr(part, what) if what else part.shapes and part.shapes[index]):
            return now
        option = chance.choice([option for option in motions.RANGES if hasattr(clause, option)])
        new, by = motions.adjusted(clause, option, chance.randint(-9, 9)), chance.randint(-9, 30)
        return motions.with_part(
            now, replace(part, **{what: new}) if what else motions.with_shape(part, index, motions.lengthened(new, by))
        )

    edits = [
        lambda: painting.paint_rectangle(now, cell(), cell(), symbol, layer, mirror=chance.random() < 0.5),
        lambda: painting.flood_fill(now, cell(), symbol, layer),
        lambda: painting.resize(now, chance.randint(1, 30), chance.randint(1, 30)),
        lambda: mirror_level(now),
        lambda: selection.delete(now, chosen),
        lambda: selection.move(now, chosen, (chance.randint(-9, 9), chance.randint(-9, 9)))[0],
        start,
        paste,
    ]
    if part:
        link = {chance.choice(["on", "driver"]): chance.choice(now.parts).name}
        edits += [
            adjust,
            lambda: motions.with_part(now, replace(part, **link)),
            lambda: motions.hooked(now, part, cell()),
            lambda: motions.without_part(now, part.name),
        ]
    if seats := list(motions.seats(now).values()):
        edits.append(lambda: motions.paint_seat(now, chance.choice(seats), symbol, layer))
    return chance.choice(edits)()


@settings(max_examples=40, deadline=None)
@given(st.sampled_from([painting.blank_level(), WEIGHT, BUSY, *TOWER]), st.randoms(use_true_random=True))
def test_any_series_of_edits_saves_and_reads_back_equal(tmp_path_factory, now, chance):
    path = tmp_path_factory.mktemp("edited") / "level.toml"
    save_pack([now], path)
    for _ in range(12):
        with suppress(Refused):
            now = edited(now, chance)
        assert not faults(now)
        assert parse_levels(level_file_text([(now, None)], "", None), Path()) == ([now], [])
    save_pack([now], path)
    assert load_pack(path).levels == (now,)
