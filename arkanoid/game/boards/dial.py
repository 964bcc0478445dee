"""Motifs of the fourth floor: hands that sweep, and shutters that open."""

from arkanoid.game.boards.sketch import Motif, Sketch, block, mirrored, ring
from arkanoid.game.state.levels.parts import Ring, Shutter, Spokes
from arkanoid.language import N_


def _pocket_watch(s: Sketch) -> None:
    s.stage(16)
    hub = 5.5, 11.2
    s.draw("33 YY", 5, 2)
    s.part(hub, Ring("Y3" * 12, 7.1), s.pick(Ring("WW." * 6, 6), Ring("hW" * 9, 6)))
    s.part(hub, Spokes("ia", 1, 0.6, 60), Spokes("a", 1, 0.6, 240), turn=s.turn(16, ticking=True))
    s.draw("cecececec", 7, 2)
    fob = s.pick("..c.. .ddd. ddndd .ddd. ..e..", ".ddd. dd1dd d1x1d dd1dd .ddd.")
    s.draw(fob, 12, 8, s.part((14, 3), swing=s.swing(14, 10)))


def _lighthouse(s: Sketch) -> None:
    s.stage(19)
    lamp = 10, 6.4
    s.draw(".a. aaa", 9, 2)
    s.draw(mirrored("..tt ..WW ..a1 ..WW ..an .WWW hhhh", spine=True), 7, 10)
    s.part(lamp, Ring("1x" * 3, 1.8))
    rays = [Spokes(s.pick("YYAAh", "WYYA3") if angle == 90 else "YYAh", 2, 4.2, angle) for angle in (76, 90, 104)]
    s.part(lamp, *rays, swing=s.swing(s.pick(7, 9), 14))


def _iris(s: Sketch) -> None:
    s.stage(10)
    hub, leaves = (5.5, 9.5), s.pick(4, 6)
    each = 24 // leaves
    rim = s.part(hub, ring("ab", 5.6), turn=s.turn(48))
    for leaf in range(leaves):
        blade = Ring(("=" * (each - 1)).ljust(24, "."), 7.4, leaf * 360 / leaves)
        s.part(hub, blade, on=rim, shutter=Shutter(leaves / 2, leaves / 2, leaf))
    s.part(hub, ring("cch", 3.7), Ring("xnx", 1.6), turn=s.turn(16, clockwise=False))


def _organ(s: Sketch) -> None:
    heights = s.pick((3, 5, 7, 5, 3), (7, 5, 3, 5, 7), (3, 4, 5, 6, 7))
    s.stage(14)
    for index, (height, hue) in enumerate(zip(heights, s.hues(5), strict=True)):
        s.draw(block(2, "h", *"u" * (height - 2), "1"), 1 + 3 * index, 10 - height, u=hue)
        s.draw("ii", 1 + 3 * index, 11, s.part(shutter=Shutter(2, 3, index)))
    s.draw(block(10, "WWK"), 1, 14, s.part(slide=s.slide(4, every=12)))
    s.guarded = True


def _chessboard(s: Sketch) -> None:
    across, down = s.pick((7, 4), (6, 5), (8, 3))
    s.stage(2 * across)
    light, dark = s.part(shutter=Shutter(4, 4)), s.part(shutter=Shutter(4, 4, 4))
    for rank in range(down):
        for file in range(rank % 2, across, 2):
            square = (
                "uu hh" if rank == down - 1 else "uu uu" if abs(2 * file - across) > 2 else ("xu uu", "uu un")[rank % 2]
            )
            s.draw(square, 1 + 2 * file, 3 + 2 * rank, dark if rank % 2 else light, "a" if rank % 2 else "c")


def _peacock(s: Sketch) -> None:
    s.stage(12)
    hub, step = (6.5, 12), s.pick(20, 24)
    feathers = [Spokes("GTBx" if n % 3 == 0 else "TGhY" if n % 2 else "GTBP", 1, 2.4, n * step) for n in range(-4, 5)]
    s.part(hub, *feathers, swing=s.swing(7, 10))
    s.draw(".BB. .BB.", 5, 12)
    s.draw("BnnB .BB. .YY.", 5, 14)


def _compass(s: Sketch) -> None:
    s.stage(10)
    hub = 5.5, 10.5
    points = Spokes("ta", 4, 5.2), Spokes("d", 4, 6.4, 45)
    s.part(hub, Ring("bc" * 8, 4.6), Ring(".e." * 8, 5.7, 7.5), *points, turn=s.turn(96, clockwise=False))
    s.part(hub, Spokes("R", 1, 1.4), Spokes("3", 1, 1.4, 180), Ring("xn1", 1), swing=s.swing(s.pick(70, 110), 10))


def _kaleidoscope(s: Sketch) -> None:
    s.stage(10)
    hub, arms = (5.5, 10), s.pick(5, 6, 7)
    s.part(hub, Spokes("h", arms, 6.2), Ring("1d1" * arms, 7.3, 60 / arms + 30 / arms), turn=s.turn(48))
    s.part(hub, Spokes("h", arms, 3.3), Ring("e" * arms, 4.8, 180 / arms), turn=s.turn(24, clockwise=False))
    s.part(hub, ring("c", 2.3), Ring("U3n", 1.1), turn=s.turn(12))


def _windows(s: Sketch) -> None:
    s.stage(17)
    rows, lag = s.pick((4, 2, 4), (2, 4, 2), (3, 3, 3)), s.pick(2, 4)
    pane = s.pick("..h.. .u1u. u1x1u u1c1u uuuuu", "..u.. .uuu. u111u h1U1h uuuuu")
    for index, (row, hue) in enumerate(zip(rows, s.pick("ada", "abd", "dae"), strict=True)):
        s.draw(pane, 1 + 6 * index, row, u=hue)
        s.draw(".uuu. .unu." if index == 1 else ".uuu.", 1 + 6 * index, row + 5, u=hue)
        s.draw("iiiii", 1 + 6 * index, row + 8, s.part(shutter=Shutter(3, 5, lag * index)))
    s.guarded = True


def _comet(s: Sketch) -> None:
    s.stage(18)
    path = s.part(slide=s.slide(6, 4, every=24, rest=1))
    head = 9.4, 8
    s.part(head, ring("cc3", 3.2), ring("xn", 1.6), on=path, turn=s.turn(10))
    tail = [
        Spokes(bricks, 1, 4.3, angle)
        for bricks, angle in (("ch", 241), ("cbah", 258), ("ccbbah", 274), ("cbbah", 290), ("cbh", 306))
    ]
    s.part(head, *tail, on=path, swing=s.swing(3, 6))
    s.draw(".d. dnd .d.", 16, 1)
    s.draw("..e.. .e1e. e1U1e .e1e. ..e..", 1, 13)


MOTIFS = (
    Motif(N_("The Pocket Watch"), _pocket_watch),
    Motif(N_("The Lighthouse"), _lighthouse),
    # Translators: a board's name. The ring of blades that opens and shuts in a camera.
    Motif(N_("The Iris"), _iris),
    Motif(N_("Organ Pipes"), _organ),
    Motif(N_("The Chessboard"), _chessboard),
    Motif(N_("The Peacock"), _peacock),
    Motif(N_("The Compass"), _compass),
    Motif(N_("The Kaleidoscope"), _kaleidoscope),
    Motif(N_("Three Windows"), _windows),
    Motif(N_("The Comet"), _comet),
)
