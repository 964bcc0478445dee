"""Rooms for each boss, with the mechanism that its fight is about."""

from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.boards.sketch import TEETH, Sketch, block, mirrored, ring
from arkanoid.game.kinds import bosses
from arkanoid.game.state.levels.parts import Ring, Shutter, Spokes
from arkanoid.game.systems.enemies.bosses import BossKind
from arkanoid.language import N_


class Room(NamedTuple):
    boss: BossKind
    name: str
    plans: tuple[Callable[[Sketch], None], ...]


def _wall(s: Sketch, rows: int, top: int) -> None:
    """Up to three columns wide, and at its narrowest where it is highest."""
    course = s.pick(("aa", "bb"), ("aa", "bbb"), ("ab", "ba"), ("a", "bc", "bc", "a"))
    s.draw(" ".join(["tt", *(course * rows)[: rows - 2], "hh"]), 1, top)


def _shaft(s: Sketch) -> None:
    """Weights hang over its swing."""
    with s.twinned():
        _wall(s, s.pick(9, 11), 2)
        for hook, weight in s.pick(((5, "##"), (7, "##")), ((5, "###"),), ((4, "##"), (7, "##"))):
            row = 2 + (hook == 5)
            s.draw("1", hook, row)
            s.draw(weight, hook - (len(weight) == 3), row + 1, s.part(hooks=[(hook, row)]))
        motion = s.pick(s.slide(3, every=12), s.slide(2, every=10, rest=1))
        s.draw(s.pick("deed", "dxd", "eddde"), 1, s.pick(16, 17), s.part(slide=motion))


def _hoistway(s: Sketch) -> None:
    """Weights hang over its swing, and lifts run up the walls."""
    with s.twinned():
        s.draw(s.pick("ooo oo. h..", "tcba cb.. b..."), 1, 1)
        s.draw("1..1", 5, 2)
        for hook in (5, 8):
            s.draw(s.pick("## d.", "##"), hook, 3, s.part(hooks=[(hook, 2)]))
        s.draw(
            s.pick("ttt aba bxb aba ccc", ".t. ddd e1e ddd hhh"), 1, 6, s.part(slide=s.slide(down=7, every=24, rest=3))
        )


def _mill_room(s: Sketch) -> None:
    """Sails turn in each loop of its track, and a pair of cogs at each wall."""
    with s.twinned():
        s.draw(s.pick("ooooo ooo.. h....", "tabcab ab.... c....."), 1, 1)
        s.part((6.96, 9), Spokes(s.pick("c", "h"), s.pick(3, 4), 0.9), turn=s.turn(12))
        upper = s.part((2, 9), ring("de", 2.2), turn=s.turn(12, clockwise=False))
        s.part(s.out((2, 9), 4.8 + TEETH, 168), ring(s.pick("ab", "aah"), 2.6), Ring("xcc", 1.1), driver=upper)


def _ringing_chamber(s: Sketch) -> None:
    """Bells ride up and down the walls, under hanging glass."""
    with s.twinned():
        s.draw(s.pick("oooooo 1o1o1. 1.1.1. 1.1...", "tttttt a111a. aa1aa. .aaa.. ..1..."), 1, 1)
        s.draw(s.pick("tt dd ee 1U", "hh 1d d1 U1"), 1, 8, s.part(slide=s.slide(down=5, every=16, rest=2)))
        s.draw(s.pick("1U1", "bUb"), 4, 16, s.part(slide=s.slide(2, every=12)))


def _clock_room(s: Sketch) -> None:
    """A lesser clock ticks at each side, under a frieze of shutters."""
    with s.twinned():
        hub, radius = (3.1, s.pick(11, 12)), s.pick(3.6, 4.2)
        s.part(hub, Ring(s.pick("aac", "abh") * 4, radius))
        s.part(hub, Spokes("3", 1, 0.5), turn=s.turn(12, ticking=True))
        for bay in range(3):
            s.draw("uuu u1u" if bay else "uuu uxu uuu", 1 + 3 * bay, 1, u="de"[bay % 2])
        s.draw("===", 1, 5, s.part(shutter=Shutter(2, 4)))


def _gear_room(s: Sketch) -> None:
    """A wheel turns in each loop of its track."""
    with s.twinned():
        s.draw(
            s.pick("tthaaaaaa abc...... ab....... a........", "ttcbacbac tb....... cb....... a........ a........"), 1, 1
        )
        s.draw(s.pick("d.. de. dxe ted ed.", "tt. dd. ddd eee h..", "e.. ee. dnd ddd ttt"), 1, 13)
        s.part((6.96, 9), ring(s.pick("cb", "de", "ccx"), s.pick(2.4, 2.8)), turn=s.turn(16, s.pick(True, False)))


def _belfry(s: Sketch) -> None:
    """Other bells hang about, to deafen them."""
    with s.twinned():
        s.draw(s.pick("tt1111 ta1a1. 1a1...", "a1a1a1 1b1b.. t1....", "111111 abba.. a11..."), 1, 1)
        s.draw(
            s.pick("dt Ud 11", "dd 11 U1", "ee dU dd"),
            3,
            s.pick(6, 7),
            s.part((3.5, 4), swing=s.swing(s.pick(20, 26), 8)),
        )
        s.draw(s.pick("tb1 1U1 b1.", ".1. bUb t1t", "a.. 1b. 1Ub"), 1, s.pick(14, 15))


def _lantern_room(s: Sketch) -> None:
    """Shutters guard its bricks, and a canopy hangs over it."""
    with s.twinned():
        s.draw(s.pick("3abc1 abc1. bc1.. c1...", "3aaaa abbb. ab1.. ab...", "oooo. o1o.. oo... t...."), 1, 1)
        row = s.pick(10, 12)
        s.draw(s.pick("tdt ded tdt", "ddd exe hhh", ".d. dnd ttt"), 1, row)
        s.draw("===", 1, row + 4, s.part(shutter=Shutter(2, s.pick(2, 4))))
    canopy = s.pick(mirrored("..ed detc"), block(6, "d", "e"), mirrored("...d .dee"))
    s.draw(canopy, 10 - len(canopy.split()[0]) // 2, 2, s.part(slide=s.slide(down=2, every=16)))


# The first is too mild to end the twelve rounds, and the last too hard to be met first.
ROOMS = (
    Room(bosses.COUNTERWEIGHT, N_("The Counterweight"), (_shaft, _hoistway)),
    Room(bosses.RINGERS, N_("The Ringers"), (_belfry, _ringing_chamber)),
    Room(bosses.RATCHET, N_("The Ratchet"), (_gear_room, _mill_room)),
    Room(bosses.WARDEN, N_("The Warden"), (_lantern_room, _clock_room)),
)
