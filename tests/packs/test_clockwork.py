"""These test how clockwork is read, written and checked."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.game.state.levels.parts import Part, Ring, Slide, Swing, Turn
from arkanoid.packs.check import check_level, sealed_cells
from arkanoid.packs.editing.draft import Draft
from arkanoid.packs.format.errors import PackError
from arkanoid.packs.format.level_file import parse_levels
from arkanoid.packs.load import load_pack
from tests.game.machines import BUSY, machines
from tests.game.scenes import level
from tests.packs.pack_files import save_pack
from tests.packs.samples import damaged, write

ROW = "." * 13
TYPED = """\
version = 2
bricks = '''
.3...........
RRR..GG......
'''
groups = '''
.............
aaa..bb......
'''  # two shelves
clockwork = '''

  # the top shelf
  a: slide  right 5   # slowly
  b: hangs from 2 1

  wheel: hub 7 9, turn left every 12  # the big one
      # stone and tiles
      ring "#R" times 6 radius 4 charms "..+"
  # that is all
'''  # the works
"""


def read(text):
    return parse_levels(text.encode(), Path("x.toml"))


def test_a_typed_level():
    (parsed,), errors = read(TYPED)
    assert not errors
    assert parsed.groups == (ROW, "aaa..bb......")
    assert parsed.parts == (
        Part("a", slide=Slide(right=5)),
        Part("b", hangers=((2, 1),)),
        Part("wheel", (7, 9), (Ring("#R" * 6, 4, charms="..+"),), turn=Turn(clockwise=False, every=12)),
    )


@pytest.mark.parametrize(
    "respell",
    [str.upper, str.lower, lambda text: "\ufeff" + text.replace("\n", " \r\n"), lambda text: text.replace(",", "\t")],
)
def test_the_manner_of_typing_makes_no_difference(respell):
    assert read(respell(TYPED)) == read(TYPED)


@pytest.mark.parametrize(
    ("typed", "mistake", "line", "cause"),
    [
        ("slide  right", "slyde right", 13, "unknown word 'slyde' (did you mean 'slide'?)"),
        ("right 5", "right", 13, "'right' needs a number"),
        ("right 5", "every 4", 13, "needs a direction"),
        ("right 5", "right 5 left 2", 13, "'left' does not fit with"),
        ("right 5", "right 5 radius 2", 13, "'radius' can only be used with: ring, spokes"),
        ("right 5", "right 5 rest 4", 13, "'rest' must be from 0 to 3.75"),
        ("right 5", "right 5e9", 13, "limit is 1000"),
        ("right 5", "right 5, on wheel", 13, "no part 'wheel' above"),
        ("a: slide", "slide", 13, "begins with its name"),
        ("from 2 1", "from 3 1", 14, "no brick to hang from in column 3, row 1"),
        ("from 2 1", "from 6 2", 14, "belongs to 'b'"),
        ("from 2 1", "from 2.5 1", 14, "whole number"),
        ("wheel:", "b:", 16, "two parts are called 'b'"),
        ("hub 7 9,", "", 16, "needs a hub"),
        ("every 12", "every 0", 16, "at least 1 beat"),
        ("every 12", "every 12, turn right", 16, "used twice"),
        ('"#R"', "\u201cR\u201d", 18, "straight quotes"),
        ('"#R"', '"#Q"', 18, "unknown character 'Q'"),
        ("times 6", "times 60", 16, "120 bricks do not fit"),
        ("times 6", "times 999", 18, "limit is 600"),
        ("aaa..bb", "aaa..cc", 8, "'c' needs a line"),
        ("bb......", "bb.......b", 8, "outside the grid"),
        ("version = 2", "version = 1", 6, "needs version 2"),
    ],
)
def test_a_mistake_is_named_with_its_line(typed, mistake, line, cause):
    levels, errors = read(TYPED.replace(typed, mistake))
    assert not levels
    assert errors[0].startswith(f"x.toml, line {line}: ")
    assert cause in errors[0]


WORDS = (
    "hub on upright driven by hangs from ring spokes slide turn swing shutter right up every rest times count radius"
)
RANDOM_WORDS = st.lists(
    st.sampled_from([*WORDS.split(), "0", "1", "2", "-3", ".5", "999", '"R="', '""', "a", "b", "\nc:"])
)


@settings(max_examples=300)
@given(damaged(TYPED.encode()) | RANDOM_WORDS.map(lambda words: TYPED.replace("# slowly", " ".join(words)).encode()))
def test_any_text_gives_a_level_that_can_be_checked_or_a_message(content):
    try:
        levels, errors = parse_levels(content, Path("x.toml"))
    except PackError as error:
        levels = []
        errors = error.errors
    assert levels or errors
    assert all(error.startswith("x.toml") for error in errors)
    assert all(check_level(parsed).moving <= len(parsed.all_bricks) for parsed in levels)


@settings(max_examples=15)
@pytest.mark.parametrize("name", ["pack", "pack.toml"])
@given(st.lists(machines(), min_size=2, max_size=2))
def test_any_clockwork_reads_back_as_it_was_saved(tmp_path_factory, name, pool):
    path = tmp_path_factory.mktemp("saved") / name
    for pack in (pool[:1], pool, pool[::-1], [replace(pool[0], groups=(), parts=())]):
        save_pack(pack, path)
        assert load_pack(path).levels == tuple(pack)


def test_a_save_keeps_the_comments_and_the_parts_that_did_not_change(tmp_path):
    path = write(tmp_path / "one.toml", TYPED)
    draft = Draft.open(path, tmp_path / "user")
    shelf, weight, wheel = draft.level.parts
    draft.edit(
        replace(
            draft.level, parts=(replace(shelf, slide=Slide(-1, 2)), weight, wheel, Part("c", (1, 1.5), swing=Swing()))
        )
    )
    assert draft.save() == []
    assert path.read_text() == TYPED.replace("slide  right 5   #", "slide left 1 down 2 every 8  #").replace(
        "  # that", "c: hub 1 1.5, swing 30 every 8\n  # that"
    )
    draft.edit(replace(draft.level, parts=(weight, replace(wheel, turn=None), shelf)))
    assert draft.save() == []
    assert load_pack(path).levels == (draft.level,)
    assert all(
        f"# {words}" in path.read_text() for words in ("the top", "slowly", "the big", "stone", "that", "the works")
    )


def test_check_counts_what_moves():
    report = check_level(BUSY)
    assert report.breakable == 148
    assert report.moving == 150
    assert report.boss == ""
    assert report.warnings == []
    assert check_level(level("RR", groups="a.", clockwork="a:", boss="warden")).moving == 0


@pytest.mark.parametrize(
    ("clockwork", "warnings"),
    [
        ("a: slide right 6 down 20", []),
        ("a: slide left 7", ["The part 'a' leaves the field."]),
        ("a: slide down 21", ["The part 'a' comes too close to the paddle."]),
        ("a: hub 7 14, turn right", ["The part 'a' comes too close to the paddle."]),
        ("b: slide right 4 \n a: on b, slide right 3", ["The part 'a' leaves the field."]),
        ("b: slide right 4 \n a: on b, slide right 3 late 4", []),
    ],
)
def test_check_warns_of_a_part_that_strays(clockwork, warnings):
    drawn = level(f"{ROW} {ROW} ......R......", groups=f"{ROW} {ROW} ......a......", clockwork=clockwork)
    assert check_level(drawn).warnings == warnings


@pytest.mark.parametrize(
    ("bricks", "clockwork", "sealed"),
    [
        ("=R= ===", "a:", {(1, 0)}),
        ("=R= ===", "a: shutter", set()),
        ("=R= ===", "a: slide right 1", set()),
        ("=R= ===", "a: slide right 0.1", {(1, 0)}),
        ("=1=U ===", "a:", set()),
        ("=R=U ===", "a:", {(1, 0)}),
        ("R.. .=. =#= =R= ===", "a: hangs from 1 1", set()),
        ("R.. .=. === =R= ===", "a: hangs from 1 1", {(1, 3)}),
    ],
)
def test_check_knows_what_opens_a_wall(bricks, clockwork, sealed):
    drawing = " ".join(row.ljust(13, ".") for row in bricks.split())
    assert sealed_cells(level(drawing, groups=f"{ROW} .a........... {ROW} {ROW} {ROW}", clockwork=clockwork)) == sealed


@pytest.mark.parametrize(
    ("ring", "warnings"), [("=" * 12, ["Walls keep the ball away from 2 bricks of part 'a'."]), ("=" * 11 + ".", [])]
)
def test_check_looks_into_a_ring(ring, warnings):
    drawn = level(ROW, clockwork=f'a: hub 7 9, turn right, ring "{ring}" radius 5, ring "RR" radius 1')
    assert check_level(drawn).warnings == warnings


def test_a_weight_above_the_ceiling_is_a_warning():
    (parsed,), _errors = read(TYPED.replace("b: hangs from 2 1", 'b: hangs from 2 1, hub 7 -900, ring "R"'))
    assert "The part 'b' leaves the field." in check_level(parsed).warnings


@pytest.mark.parametrize(
    ("text", "count", "last"),
    [
        ("clockwork = '''\n" + "".join(f"p{n}:\n" for n in range(999)) + "'''", 1, "line 66: there are too many parts"),
        ("clockwork = '''\n" + "a: slid\n" * 999 + "'''", 65, "line 66: unknown word"),
        ("clockwork = 'a: swing " + "1" * 200_000 + "x'", 1, "'swing' needs a number"),
        ("bricks = 'R'\n" + "".join(f"k{n} = 1\n" for n in range(999)), 100, "line 101: unknown key"),
    ],
    ids=["parts", "faulty parts", "digits", "keys"],
)
def test_reading_stops_soon_in_text_that_goes_on_and_on(text, count, last):
    levels, errors = read(text)
    assert levels == []
    assert len(errors) == count
    assert last in errors[-1]


@pytest.mark.parametrize(("carriers", "is_refused"), [(8, False), (9, True), (63, True)])
def test_parts_are_carried_only_so_deep(carriers, is_refused):
    chain = "".join(f"p{n + 1}: on p{n}\n" for n in range(carriers))
    text = f"bricks = 'R'\nclockwork = '''\np0: slide right 1\n{chain}'''"
    cause = "a.toml, line 12: too many parts carry one another (the limit is 8)."
    assert parse_levels(text.encode(), Path("a.toml")).errors == ([cause] if is_refused else [])
