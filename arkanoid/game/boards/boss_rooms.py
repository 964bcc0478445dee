"""These are the levels in which a run meets its bosses. Each holds the mechanism that its boss's fight is about.

Each function draws one of them on a sketch. `style` says what the letters of a drawing stand for.
"""

from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.boards.sketch import COG_GAP, Sketch, block, full_ring, mirrored, width_of
from arkanoid.game.kinds import bosses
from arkanoid.game.state.levels.parts import Ring, Shutter, Spokes
from arkanoid.game.systems.enemies.bosses import BossKind
from arkanoid.language import N_


class BossRoom(NamedTuple):
    """A boss room is a boss with the name of its level, and the plans from which one is drawn at random."""

    boss: BossKind
    name: str
    plans: tuple[Callable[[Sketch], None], ...]


def _draw_side_wall(sketch: Sketch, height: int, top_row: int) -> None:
    """Draw a wall of bricks, up to three columns wide, against the left side of the field."""
    pattern = sketch.pick(("aa", "bb"), ("aa", "bbb"), ("ab", "ba"), ("a", "bc", "bc", "a"))
    middle_rows = (pattern * height)[: height - 2]
    sketch.draw(" ".join(["tt", *middle_rows, "hh"]), 1, top_row)


def _draw_shaft(sketch: Sketch) -> None:
    """Draw a room for the Counterweight, with weights that hang over its swing and can be dropped on it."""
    with sketch.on_both_sides():
        _draw_side_wall(sketch, sketch.pick(9, 11), 2)
        for hanger_column, weight in sketch.pick(((5, "##"), (7, "##")), ((5, "###"),), ((4, "##"), (7, "##"))):
            hanger_row = 3 if hanger_column == 5 else 2
            weight_column = hanger_column - 1 if len(weight) == 3 else hanger_column
            sketch.draw("1", hanger_column, hanger_row)
            sketch.draw(weight, weight_column, hanger_row + 1, sketch.add_part(hangers=[(hanger_column, hanger_row)]))
        slide = sketch.pick(sketch.slide(3, every=12), sketch.slide(2, every=10, rest=1))
        sketch.draw(sketch.pick("deed", "dxd", "eddde"), 1, sketch.pick(16, 17), sketch.add_part(slide=slide))


def _draw_hoistway(sketch: Sketch) -> None:
    """Draw a room for the Counterweight, with weights that hang over its swing, and lifts that run up the walls."""
    with sketch.on_both_sides():
        sketch.draw(sketch.pick("ooo oo. h..", "tcba cb.. b..."), 1, 1)
        sketch.draw("1..1", 5, 2)
        for column in (5, 8):
            weight = sketch.add_part(hangers=[(column, 2)])
            sketch.draw(sketch.pick("## d.", "##"), column, 3, weight)
        lift = sketch.add_part(slide=sketch.slide(down=7, every=24, rest=3))
        sketch.draw(sketch.pick("ttt aba bxb aba ccc", ".t. ddd e1e ddd hhh"), 1, 6, lift)


def _draw_belfry(sketch: Sketch) -> None:
    """Draw a room for the Ringers, with bells that hang all about and can be rung to deafen them."""
    with sketch.on_both_sides():
        sketch.draw(sketch.pick("tt1111 ta1a1. 1a1...", "a1a1a1 1b1b.. t1....", "111111 abba.. a11..."), 1, 1)
        bell = sketch.pick("dt Ud 11", "dd 11 U1", "ee dU dd")
        bell_row = sketch.pick(6, 7)
        swing = sketch.swing(sketch.pick(20, 26), every=8)
        sketch.draw(bell, 3, bell_row, sketch.add_part((3.5, 4), swing=swing))
        sketch.draw(sketch.pick("tb1 1U1 b1.", ".1. bUb t1t", "a.. 1b. 1Ub"), 1, sketch.pick(14, 15))


def _draw_ringing_chamber(sketch: Sketch) -> None:
    """Draw a room for the Ringers, with bells that ride up and down the walls under hanging glass."""
    with sketch.on_both_sides():
        sketch.draw(sketch.pick("oooooo 1o1o1. 1.1.1. 1.1...", "tttttt a111a. aa1aa. .aaa.. ..1..."), 1, 1)
        lift = sketch.add_part(slide=sketch.slide(down=5, every=16, rest=2))
        sketch.draw(sketch.pick("tt dd ee 1U", "hh 1d d1 U1"), 1, 8, lift)
        low_bell = sketch.add_part(slide=sketch.slide(2, every=12))
        sketch.draw(sketch.pick("1U1", "bUb"), 4, 16, low_bell)


def _draw_gear_room(sketch: Sketch) -> None:
    """Draw a room for the Ratchet, with a wheel that turns in each loop of its track."""
    with sketch.on_both_sides():
        ceiling = sketch.pick(
            "tthaaaaaa abc...... ab....... a........",
            "ttcbacbac tb....... cb....... a........ a........",
        )
        sketch.draw(ceiling, 1, 1)
        sketch.draw(sketch.pick("d.. de. dxe ted ed.", "tt. dd. ddd eee h..", "e.. ee. dnd ddd ttt"), 1, 13)
        wheel = full_ring(sketch.pick("cb", "de", "ccx"), sketch.pick(2.4, 2.8))
        sketch.add_part((6.96, 9), wheel, turn=sketch.turn(16, clockwise=sketch.pick(True, False)))


def _draw_mill_room(sketch: Sketch) -> None:
    """Draw a room for the Ratchet, with sails that turn in each loop of its track, and two cogs at each wall."""
    with sketch.on_both_sides():
        sketch.draw(sketch.pick("ooooo ooo.. h....", "tabcab ab.... c....."), 1, 1)
        sails = Spokes(sketch.pick("c", "h"), sketch.pick(3, 4), 0.9)
        sketch.add_part((6.96, 9), sails, turn=sketch.turn(12))
        upper_hub = 2, 9
        upper_cog = sketch.add_part(upper_hub, full_ring("de", 2.2), turn=sketch.turn(12, clockwise=False))
        lower_hub = sketch.place_from(upper_hub, 4.8 + COG_GAP, 168)
        sketch.add_part(lower_hub, full_ring(sketch.pick("ab", "aah"), 2.6), Ring("xcc", 1.1), driver=upper_cog)


def _draw_lantern_room(sketch: Sketch) -> None:
    """Draw a room for the Warden, with shutters below the bricks at each side, and a canopy over the boss."""
    with sketch.on_both_sides():
        corner = sketch.pick("3abc1 abc1. bc1.. c1...", "3aaaa abbb. ab1.. ab...", "oooo. o1o.. oo... t....")
        sketch.draw(corner, 1, 1)
        row = sketch.pick(10, 12)
        sketch.draw(sketch.pick("tdt ded tdt", "ddd exe hhh", ".d. dnd ttt"), 1, row)
        sketch.draw("===", 1, row + 4, sketch.add_part(shutter=Shutter(2, sketch.pick(2, 4))))
    canopy = sketch.pick(mirrored("..ed detc"), block(6, "d", "e"), mirrored("...d .dee"))
    sketch.draw(canopy, 10 - width_of(canopy) // 2, 2, sketch.add_part(slide=sketch.slide(down=2, every=16)))


def _draw_clock_room(sketch: Sketch) -> None:
    """Draw a room for the Warden, with a small clock that ticks at each side, under a row of windows and a shutter."""
    with sketch.on_both_sides():
        hub = 3.1, sketch.pick(11, 12)
        radius = sketch.pick(3.6, 4.2)
        sketch.add_part(hub, Ring(sketch.pick("aac", "abh") * 4, radius))
        sketch.add_part(hub, Spokes("3", 1, 0.5), turn=sketch.turn(12, ticking=True))
        sketch.draw("ddd dxd ddd", 1, 1)
        sketch.draw("eee e1e", 4, 1)
        sketch.draw("ddd d1d", 7, 1)
        sketch.draw("===", 1, 5, sketch.add_part(shutter=Shutter(2, 4)))


# The order matters: the generator takes the first boss to be the mildest, and the last to be the hardest.
BOSS_ROOMS = (
    BossRoom(bosses.COUNTERWEIGHT, N_("The Counterweight"), (_draw_shaft, _draw_hoistway)),
    BossRoom(bosses.RINGERS, N_("The Ringers"), (_draw_belfry, _draw_ringing_chamber)),
    BossRoom(bosses.RATCHET, N_("The Ratchet"), (_draw_gear_room, _draw_mill_room)),
    BossRoom(bosses.WARDEN, N_("The Warden"), (_draw_lantern_room, _draw_clock_room)),
)
