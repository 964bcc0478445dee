"""No level that opens is impossible to finish."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.medals import par_of, tally
from arkanoid.game.modes import Trial
from arkanoid.game.pilots.simulate import play_round
from arkanoid.game.state.events import BrickBroken
from arkanoid.game.state.levels.layout import faults
from arkanoid.game.state.levels.level import Level, Pack
from arkanoid.game.state.levels.outside import bricks_in_field
from arkanoid.game.state.levels.parts import Part, Ring, Shutter, Slide, Spokes, Swing, Turn
from arkanoid.game.state.status import Aid
from arkanoid.game.state.world import World
from arkanoid.packs.check import check_level
from arkanoid.packs.load import builtin_pack
from arkanoid.store.plain import from_plain, to_plain
from tests.game.scenes import level, only, run, scene, trial

ROW = "." * 13
HALF_OUT = 'w: hub 7 2, ring "R" times 12 radius 4, slide right 2'
GONE_FOR_LONG = 'w: hub 7 5, ring "RRR", shutter shut 0.5 open 1000'
IRON_ROOM = " ".join(["=" * 13] * 18)

AWKWARD = {
    "above the ceiling": (level(ROW, clockwork=HALF_OUT), "5 bricks of part 'w' never enter the field"),
    "past a side wall": (level("R", clockwork='w: hub -9 5, ring "RR", turn left'), "2 bricks of part 'w' never enter"),
    "under the paddle": (level("R", clockwork='w: hub 1 29, spokes "R" angle 180'), "1 brick of part 'w' never enters"),
    "on a slow wheel": (
        level(ROW, clockwork='w: hub 7 -20, ring "RRRR" radius 25, turn right every 1000'),
        "3 bricks of part 'w' never enter",
    ),
    "quickly gone": (level(ROW, clockwork='w: hub 7 5, ring "R", slide up 999 every 1000'), "leaves the field"),
    "in an open shutter": (level(ROW, clockwork=GONE_FOR_LONG), "The shutter 'w' stays open for more than a minute."),
    "spinning in iron": (
        level(ROW, clockwork='w: hub 7 9, turn right every 1, ring "=" times 12 radius 5, ring "J?" radius 1'),
        "Walls keep the ball away from 2 bricks of part 'w'.",
    ),
    "a weight on iron": (
        level("=.. R..", groups="... w..", clockwork="w: hangs from 1 1"),
        "The part 'w' can never fall. It hangs from a brick that cannot be broken.",
    ),
    "walls at the paddle": (
        level("J..", clockwork='w: hub 2 27, spokes "=@=" count 4 radius 0, turn left every 3'),
        "comes too close to the paddle",
    ),
    **{f"{boss} in iron": (level(IRON_ROOM, boss=boss), "Walls keep the ball away from the boss.") for boss in BOSSES},
}


def play(made):
    return play_round(Trial.start(Pack("test", "Test", (made,))), 1 / 15)


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_level_is_named_by_check_and_can_be_finished(name):
    made, warning = AWKWARD[name]
    assert warning in " ".join(check_level(made).warnings)
    assert play(made).cleared


def test_bricks_outside_the_field_count_for_nothing_even_after_a_save():
    world = scene(ROW, clockwork=HALF_OUT)
    assert world.grid.remaining == from_plain(to_plain(world), World).grid.remaining == 7
    assert par_of(world.round).chain == 4
    assert "(numbers 1, 2, 3, 11, 12)" in check_level(world.round.level).warnings[0]


@pytest.mark.parametrize("name", ["tower", "station"])
def test_every_brick_of_a_bundled_level_counts(name):
    for made in builtin_pack(name).levels:
        assert sorted(bricks_in_field(made).replace(".", "")) == sorted(made.all_bricks.replace(".", ""))


def test_a_level_crumbles_only_after_a_stuck_minute_and_pays_nothing_for_it():
    aids = []
    result = play_round(trial(ROW, clockwork=GONE_FOR_LONG), 1 / 15, watch=lambda world: aids.append(world.aid.level))
    assert aids.count(Aid.DRILL) / 15 == pytest.approx(60, abs=1)
    assert result.cleared

    world = scene("RRRRR ===== ..o..")
    world.aid.level = Aid.CRUMBLE
    assert {(event.points, event.link) for event in only(BrickBroken, run(world, 0.6))} == {(0, 0)}


def test_a_boss_crumbles_too():
    world = scene(IRON_ROOM, boss="warden")
    world.paddles[0].x = 100  # so that no shot reaches the boss
    world.aid.level = Aid.CRUMBLE
    world.life.serving = False
    run(world, 2.9)
    assert world.boss.health == 9


@pytest.mark.parametrize("empty", [level("..."), level("=#="), level(ROW, clockwork='w: hub 7 -9, ring "R"')])
def test_a_level_with_nothing_to_break_gives_no_medal(empty):
    round = Trial.start(Pack("test", "Test", (empty,)))
    assert play_round(round, 1 / 15).score == 0
    assert not any(line.won for line in tally(round.world))


def wild_levels():
    """Return a strategy for small levels whose every number may be as large or as small as a file allows."""
    numbers = st.integers(-30, 40) | st.integers(-1000, 1000)
    beats = st.sampled_from([1, 2, 16, 250, 1000])
    bricks = st.text("R3J?+*N==@#", min_size=1, max_size=3)
    parts = st.builds(
        Part,
        name=st.just(""),
        hub=st.tuples(st.integers(-2, 9), st.integers(-6, 32)) | st.tuples(numbers, numbers),
        rings=st.tuples(st.builds(Ring, bricks, st.integers(1, 12) | st.just(64))),
        spokes=st.just(()) | st.tuples(st.builds(Spokes, bricks, st.integers(1, 3))),
        slide=st.none() | st.builds(Slide, numbers, numbers, beats),
        turn=st.none() | st.builds(Turn, st.booleans(), beats, st.booleans()),
        swing=st.none() | st.builds(Swing, numbers, beats),
        shutter=st.none() | st.builds(Shutter, st.sampled_from([0.5, 1000]), st.sampled_from([0.5, 1000])),
        hangers=st.sampled_from([(), (), ((1, 1),)]),
        on=st.sampled_from(["", "part0"]),
        driver=st.sampled_from(["", "part0"]),
    )

    def named(parts):
        first, *others = (replace(part, name=f"part{index}") for index, part in enumerate(parts))
        return (replace(first, on="", driver=""), *others)

    rows = st.lists(st.text("...=@#J?R", min_size=6, max_size=6), min_size=1, max_size=3).map(tuple)
    made = st.builds(
        Level,
        name=st.just("Wild"),
        bricks=rows,
        boss=st.sampled_from(["", "", "", "", "", *BOSSES]),
        parts=st.lists(parts, min_size=1, max_size=3).map(named),
    )
    return made.filter(lambda made: not faults(made))


@settings(max_examples=25)
@given(wild_levels())
def test_the_pilot_finishes_any_level_that_opens(made):
    assert play(made).cleared
