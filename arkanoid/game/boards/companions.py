"""Small pieces that keep a motif company, and the guards that run below it."""

from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.boards.sketch import Sketch, mirrored, ring
from arkanoid.game.state.levels.parts import Ring, Shutter, Spokes

Draw = Callable[[Sketch, int, int], None]  # at a column and a row


class Companion(NamedTuple):
    """It stays inside a box of its size, wherever it moves."""

    width: int
    height: int
    floor: int  # the first that has it
    draw: Draw
    cornered: bool = False  # it fits only a corner of the ceiling


def _still(floor: int, *drawings: str, cornered: bool = False) -> Companion:
    rows = drawings[0].split()
    return Companion(len(rows[0]), len(rows), floor, lambda s, x, y: s.draw(s.pick(*drawings), x, y), cornered)


def _lift(s: Sketch, x: int, y: int) -> None:
    s.draw(s.pick("ddd e1e hhh", ".e. dnd ddd"), x, y, s.part(slide=s.slide(down=5, every=16, rest=2)))


def _paternoster(s: Sketch, x: int, y: int) -> None:
    s.draw("hh dd ee dd", x, y, s.part(slide=s.slide(down=5, every=14, rest=1)))


def _cloud(s: Sketch, x: int, y: int) -> None:
    s.draw(".WW. WWWW .ccc", x, y, s.part(slide=s.slide(1, every=12)))


def _plummet(s: Sketch, x: int, y: int) -> None:
    s.draw("Y", x + 1, y)
    s.draw("###", x, y + 1, s.part(hooks=[(x + 1, y)]))
    s.draw(s.pick("ttt ddd ddd eee", "333 ddd dnd ddd"), x, y + 4)


def _wheel(s: Sketch, x: int, y: int) -> None:
    s.part((x + 1.5, y + 3.5), ring(s.pick("de", "ddh"), 3), Ring("cxc", 1.3), turn=s.turn(16, clockwise=False))


def _pinion(s: Sketch, x: int, y: int) -> None:
    s.part((x + 1, y + 2.5), ring(s.pick("de", "ddh"), 2.2), turn=s.turn(12, clockwise=False))


def _lantern(s: Sketch, x: int, y: int) -> None:
    s.draw(s.pick(".t. d1d dxd .e.", ".t. ddd 1d1 .U."), x + 1, y + 3, s.part((x + 2, y), swing=s.swing(16, 8)))


def _clock(s: Sketch, x: int, y: int) -> None:
    s.part((x + 1.5, y + 3.5), Ring("dde" * 4, 3.4))
    s.part((x + 1.5, y + 3.5), Spokes("t", 1, 0.3), turn=s.turn(12, ticking=True))


def _casement(s: Sketch, x: int, y: int) -> None:
    s.draw(s.pick(".d. dnd e1e ddd", "ddd exe eee ddd"), x, y)
    s.draw("iii", x, y + 5, s.part(shutter=Shutter(2, 4)))


COMPANIONS = (
    _still(1, "ddddd ddee. de... d....", "hdddd dee.. de... d....", cornered=True),
    _still(1, "ddd de. d..", "hed ed. d..", cornered=True),
    _still(1, ".ddd. ddedd dened ddedd .ddd.", "..d.. .ded. dexed .ded. ..d.."),
    _still(1, "hhh ddd ded dxd ddd d.d", "hhh ddd ene ddd eee .d."),
    _still(1, ".d. ded dxd ded .d.", "d.d ddd ene ddd .d."),
    _still(1, "ddd dd. de. de. d.. d..", "hhh dd. ee. dd. e.. d..", cornered=True),
    _still(1, "hh dd ee dd ee", "dd de ed de hh"),
    _still(3, ".11. 1dd1 1dd1 1111 .UU.", "1111 d11d 1U11 d11d 1111"),
    _still(3, "ttt G+G GG. +G. G..", "ttt GGG +n+ G.G ..G"),
    Companion(3, 8, 1, _lift),
    Companion(2, 9, 1, _paternoster),
    Companion(5, 3, 1, _cloud),
    Companion(3, 8, 1, _plummet),
    Companion(4, 8, 2, _wheel),
    Companion(3, 6, 2, _pinion),
    Companion(5, 8, 3, _lantern),
    Companion(4, 8, 4, _clock),
    Companion(3, 6, 4, _casement),
)


def _tram(s: Sketch, row: int) -> None:
    s.draw(s.pick("iddddi", "ddiidd", "idedi"), 2, row, s.part(slide=s.slide(s.columns - 8, every=24, rest=1)))


def _buffers(s: Sketch, row: int) -> None:
    with s.twinned():
        s.draw(s.pick("ddi", "deei"), 1, row, s.part(slide=s.slide(4, every=16, rest=1)))


def _trapdoors(s: Sketch, row: int) -> None:
    with s.twinned():
        s.draw(mirrored(s.pick("id", "ide"), spine=True), 3, row, s.part(shutter=Shutter(3, 3)))


# By floor. Each takes one row, right across the field.
GUARDS: tuple[tuple[Callable[[Sketch, int], None], ...], ...] = (
    (_tram,),
    (_tram, _buffers),
    (_tram, _buffers),
    (_tram, _buffers, _trapdoors),
)
