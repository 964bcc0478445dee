"""A room for each boss, with the mechanism that its fight is about. Each leaves clear the places where it goes."""

from typing import NamedTuple

from arkanoid.game.boards.sketch import Motif, Sketch, block, mirrored, ring
from arkanoid.game.kinds import bosses
from arkanoid.game.state.parts import Shutter
from arkanoid.game.systems.bosses import BossKind
from arkanoid.language import N_


class Room(NamedTuple):
    boss: BossKind
    motif: Motif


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


# From the mildest to the hardest.
ROOMS = (
    Room(bosses.COUNTERWEIGHT, Motif(N_("The Counterweight"), _shaft)),
    Room(bosses.RINGERS, Motif(N_("The Ringers"), _belfry)),
    Room(bosses.RATCHET, Motif(N_("The Ratchet"), _gear_room)),
    Room(bosses.WARDEN, Motif(N_("The Warden"), _lantern_room)),
)
