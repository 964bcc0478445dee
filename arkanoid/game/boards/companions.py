"""Companions are small pieces that stand beside a level's motif. Guards are moving rows that run below it.

Each function here draws one of them on a sketch. A companion has its top left corner at the given column and row.
`style` says what the letters of a drawing stand for.
"""

from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.boards.sketch import Sketch, full_ring, height_of, mirrored, width_of
from arkanoid.game.state.levels.parts import Ring, Shutter, Spokes


class Companion(NamedTuple):
    """A companion is a small piece that fills free space. However it moves, it stays inside a box of its size."""

    width: int
    height: int
    first_floor: int  # It appears on this floor and all higher ones.
    draw: Callable[[Sketch, int, int], None]
    corner_only: bool = False  # It fits only into a top corner of the field.


def _fixed(first_floor: int, *drawings: str, corner_only: bool = False) -> Companion:
    """Return a companion that does not move, and is one of these drawings at random. They all have the same size."""

    def draw(sketch: Sketch, column: int, row: int) -> None:
        sketch.draw(sketch.pick(*drawings), column, row)

    return Companion(width_of(drawings[0]), height_of(drawings[0]), first_floor, draw, corner_only)


def _draw_lift(sketch: Sketch, column: int, row: int) -> None:
    """Draw a cabin that rides down and up."""
    cabin = sketch.add_part(slide=sketch.slide(down=5, every=16, rest=2))
    sketch.draw(sketch.pick("ddd e1e hhh", ".e. dnd ddd"), column, row, cabin)


def _draw_narrow_lift(sketch: Sketch, column: int, row: int) -> None:
    """Draw a cabin, two columns wide, that rides down and up."""
    cabin = sketch.add_part(slide=sketch.slide(down=5, every=14, rest=1))
    sketch.draw("hh dd ee dd", column, row, cabin)


def _draw_cloud(sketch: Sketch, column: int, row: int) -> None:
    """Draw a cloud that drifts from side to side."""
    cloud = sketch.add_part(slide=sketch.slide(1, every=12))
    sketch.draw(".WW. WWWW .ccc", column, row, cloud)


def _draw_hanging_weight(sketch: Sketch, column: int, row: int) -> None:
    """Draw a weight that hangs from one brick, over a pile that it crushes when it falls."""
    sketch.draw("Y", column + 1, row)
    weight = sketch.add_part(hangers=[(column + 1, row)])
    sketch.draw("###", column, row + 1, weight)
    sketch.draw(sketch.pick("ttt ddd ddd eee", "333 ddd dnd ddd"), column, row + 4)


def _draw_wheel(sketch: Sketch, column: int, row: int) -> None:
    """Draw a turning wheel of two rings."""
    rim = full_ring(sketch.pick("de", "ddh"), 3)
    sketch.add_part((column + 1.5, row + 3.5), rim, Ring("cxc", 1.3), turn=sketch.turn(16, clockwise=False))


def _draw_small_wheel(sketch: Sketch, column: int, row: int) -> None:
    """Draw a turning wheel of one ring."""
    rim = full_ring(sketch.pick("de", "ddh"), 2.2)
    sketch.add_part((column + 1, row + 2.5), rim, turn=sketch.turn(12, clockwise=False))


def _draw_lantern(sketch: Sketch, column: int, row: int) -> None:
    """Draw a lantern that swings from the top of its box."""
    lantern = sketch.add_part((column + 2, row), swing=sketch.swing(16, every=8))
    sketch.draw(sketch.pick(".t. d1d dxd .e.", ".t. ddd 1d1 .U."), column + 1, row + 3, lantern)


def _draw_clock(sketch: Sketch, column: int, row: int) -> None:
    """Draw a fixed ring with a hand that ticks inside it."""
    hub = column + 1.5, row + 3.5
    sketch.add_part(hub, Ring("dde" * 4, 3.4))
    sketch.add_part(hub, Spokes("t", 1, 0.3), turn=sketch.turn(12, ticking=True))


def _draw_window(sketch: Sketch, column: int, row: int) -> None:
    """Draw a window, with a shutter that opens and closes below it."""
    sketch.draw(sketch.pick(".d. dnd e1e ddd", "ddd exe eee ddd"), column, row)
    sketch.draw("iii", column, row + 5, sketch.add_part(shutter=Shutter(2, 4)))


COMPANIONS = (
    _fixed(1, "ddddd ddee. de... d....", "hdddd dee.. de... d....", corner_only=True),
    _fixed(1, "ddd de. d..", "hed ed. d..", corner_only=True),
    _fixed(1, ".ddd. ddedd dened ddedd .ddd.", "..d.. .ded. dexed .ded. ..d.."),
    _fixed(1, "hhh ddd ded dxd ddd d.d", "hhh ddd ene ddd eee .d."),
    _fixed(1, ".d. ded dxd ded .d.", "d.d ddd ene ddd .d."),
    _fixed(1, "ddd dd. de. de. d.. d..", "hhh dd. ee. dd. e.. d..", corner_only=True),
    _fixed(1, "hh dd ee dd ee", "dd de ed de hh"),
    _fixed(3, ".11. 1dd1 1dd1 1111 .UU.", "1111 d11d 1U11 d11d 1111"),
    _fixed(3, "ttt G+G GG. +G. G..", "ttt GGG +n+ G.G ..G"),
    Companion(width=3, height=8, first_floor=1, draw=_draw_lift),
    Companion(width=2, height=9, first_floor=1, draw=_draw_narrow_lift),
    Companion(width=5, height=3, first_floor=1, draw=_draw_cloud),
    Companion(width=3, height=8, first_floor=1, draw=_draw_hanging_weight),
    Companion(width=4, height=8, first_floor=2, draw=_draw_wheel),
    Companion(width=3, height=6, first_floor=2, draw=_draw_small_wheel),
    Companion(width=5, height=8, first_floor=3, draw=_draw_lantern),
    Companion(width=4, height=8, first_floor=4, draw=_draw_clock),
    Companion(width=3, height=6, first_floor=4, draw=_draw_window),
)


def _draw_tram(sketch: Sketch, row: int) -> None:
    """Draw a guard of one bar, which runs across the whole field and back."""
    tram = sketch.add_part(slide=sketch.slide(sketch.columns - 8, every=24, rest=1))
    sketch.draw(sketch.pick("iddddi", "ddiidd", "idedi"), 2, row, tram)


def _draw_buffers(sketch: Sketch, row: int) -> None:
    """Draw a guard of two bars, which slide in from the walls and back."""
    with sketch.on_both_sides():
        buffer = sketch.add_part(slide=sketch.slide(4, every=16, rest=1))
        sketch.draw(sketch.pick("ddi", "deei"), 1, row, buffer)


def _draw_trapdoors(sketch: Sketch, row: int) -> None:
    """Draw a guard of two shutters, which open and close together."""
    with sketch.on_both_sides():
        trapdoor = sketch.add_part(shutter=Shutter(3, 3))
        sketch.draw(mirrored(sketch.pick("id", "ide"), spine=True), 3, row, trapdoor)


# Each guard takes one whole row of the field.
GUARDS_BY_FLOOR: tuple[tuple[Callable[[Sketch, int], None], ...], ...] = (
    (_draw_tram,),
    (_draw_tram, _draw_buffers),
    (_draw_tram, _draw_buffers),
    (_draw_tram, _draw_buffers, _draw_trapdoors),
)
