"""Clockwork in saved games and records."""

from dataclasses import replace

import pytest

from arkanoid.game.kinds.drops import drop
from arkanoid.game.modes import Campaign
from arkanoid.game.state.levels.level import Pack
from arkanoid.game.state.levels.parts import Slide
from arkanoid.game.state.timers import Job
from arkanoid.game.systems.bricks import destroy
from arkanoid.store.formats import Unusable
from arkanoid.store.records.packs import fingerprints
from arkanoid.store.saves.saved_game import SavedGame
from tests.game.scenes import level
from tests.store.games import play
from tests.store.test_saved_game import WORLD, altered

ROW = "." * 13
MACHINE = level(
    f"..R...1U1.... .===..111.... {ROW} HHH*N....==..",
    groups=f"{ROW} .www......... {ROW} aaaaa....ss..",
    clockwork="""
        w: hangs from 3 1
        a: slide right 4
        s: shutter
        wheel: on a, hub 5 12, turn left, ring "R=+1" times 3 charms "O", spokes "U" count 2 radius 0
    """,
)
PACK = Pack("pack:works", "Works", (MACHINE,))


def test_a_game_saved_among_the_clockwork_goes_on_exactly():
    match = Campaign.start(PACK, seed=1)
    play(match, 3)
    for cell in (2, 7):  # the hanger and the bell
        destroy(match.world, cell, match.world.grid.cells[cell], 0)
    assert match.world.grid.dropped
    assert match.world.timers.of(Job.CRACK)
    for _ in range(30):
        resumed = SavedGame.read(SavedGame.of(match, "a", 1.0).content).load()
        assert resumed == match
        assert play(resumed, 0.7) == play(match, 0.7)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (("grid", "dropped"), {"9": [0, 0]}),
        (("grid", "folded"), {"0": 1}),
        (("timers", "waiting"), [["crack", 1, 9999, 0, 0]]),
        (("round", "level", "parts", 1, "slide", "every"), 0),
        (("round", "level", "parts", 3, "on"), "wheel"),
        (("round", "level", "parts", 3, "spokes", 0, "count"), 10**9),
        (("round", "level", "parts", 3, "spokes", 0, "count"), 3),
    ],
)
def test_impossible_clockwork_is_damage(place, value):
    with pytest.raises(Unusable):
        SavedGame.read(altered(SavedGame.of(Campaign.start(PACK), "a", 1.0).content, (*WORLD, *place), value).encode())


def test_other_clockwork_makes_another_level_for_records():
    weight, shelf, *rest = MACHINE.parts
    faster = replace(MACHINE, parts=(weight, replace(shelf, slide=Slide(4, every=4)), *rest))
    regrouped = replace(MACHINE, groups=(ROW, *MACHINE.groups[:3]))
    levels = MACHINE, replace(MACHINE, name="Same"), faster, regrouped, replace(MACHINE, groups=(), parts=())
    assert len(set(fingerprints(replace(PACK, levels=levels)))) == 4


@pytest.mark.parametrize(
    "more",
    ["", "".join(f"p{n + 1}: on p{n}, hub {(-1) ** n * 1000} 1, turn\n" for n in range(8))],
    ids=["one", "many"],
)
def test_a_game_with_parts_far_outside_the_field_is_no_damage(more):
    far = level("RR...........", clockwork=f'p0: hub 7 -900, ring "R" charms "O"\n{more}')
    match = Campaign.start(Pack("pack:far", "Far", (far,)))
    grid = match.world.grid
    destroy(match.world, grid.fixed_cells, grid.cells[grid.fixed_cells], 0)
    drop(match.world, match.world.events[-1])
    assert match.world.charms
    assert SavedGame.read(SavedGame.of(match, "a", 1.0).content).load() == match
