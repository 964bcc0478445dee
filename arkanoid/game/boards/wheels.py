"""Motifs of the second floor: what turns."""

from arkanoid.game.boards.sketch import TEETH, Motif, Sketch, block, mirrored, ring
from arkanoid.game.state.levels.parts import Ring, Spokes
from arkanoid.language import N_


def _cog(s: Sketch, radius: float, hue: str) -> tuple[Ring | Spokes, ...]:
    """A rim, and whatever there is room for inside it."""
    rim = ring(s.pick("uuc", "uuh", "u").replace("u", hue), radius)
    if radius < 3.5:
        return (rim,)
    insides: list[Ring | Spokes] = [ring("1x", radius - 2.2), ring("e", radius - 2.2), Spokes("t", 3, radius - 3.1)]
    return rim, s.pick(*insides)


def _gearbox(s: Sketch) -> None:
    """A great cog, and the small ones that it drives."""
    great, small, angles = s.pick((5.5, 3, (70, 290)), (4.4, 2.4, (60, 120, 240, 300)), (5, 2.7, (65, 115, 270)))
    s.stage(14)
    hub = 7.5, 9
    driver = s.part(hub, *_cog(s, great, "a"), turn=s.turn(32))
    for angle, hue in zip(angles, s.pick("dede", "dbbd"), strict=False):
        s.part(s.out(hub, great + small + TEETH, angle), ring(hue + "c", small), Ring("x" * 3, 1.1), driver=driver)


def _escapement(s: Sketch) -> None:
    """A train of ticking cogs, from the largest to the smallest."""
    s.stage(18)
    radii, angles = s.pick(
        ((5.4, 4, 3, 2.2), (80, 115, 55)), ((5, 3.6, 3.6, 2.4), (110, 60, 120)), ((5.6, 4.4, 3.4), (100, 75))
    )
    hub, hues = (3.9, 8.0), s.hues(4)
    driver = s.part(hub, *_cog(s, radii[0], hues[0]), turn=s.turn(28, ticking=True))
    for before, radius, angle, hue in zip(radii, radii[1:], angles, hues[1:], strict=False):
        hub = s.out(hub, before + radius + TEETH, angle)
        driver = s.part(hub, *_cog(s, radius, hue), driver=driver)


def _water_mill(s: Sketch) -> None:
    s.stage(16)
    paddles = Spokes("t", s.pick(6, 8), 4.1)
    s.part((4.5, 8), ring("ab", 3.5), ring("cx", 1.7), paddles, turn=s.turn(24, clockwise=False))
    roof = s.pick("...d.t. ..dddt. .ddddd. ddddddd", "..ddd.. .ddddd. ddddddd")
    house = f"{roof} .ccccc. .c1n1c. .ccccc. .cc.cc."
    s.draw(house, 10, 13 - len(house.split()))
    s.draw("TTB.TTB.TTB.TTB", 1, 16, s.part(slide=s.slide(1, every=6)))
    s.guarded = True


def _snail(s: Sketch) -> None:
    s.stage(18)
    foot = s.part((5, 13), slide=s.slide(6, every=40, rest=2))
    s.draw("..dddddddd. eeeeeeeee..", 1, 13, foot)
    s.draw("1.1 d.d ddd dWd ddd dd.", 9, 7, s.annex(foot))
    spiral = Ring("aaaaaaaaaaaahh", 4.6), Ring("bbbbbbbb.", 3.1, 40), Ring("ccxc.", 1.7, 80)
    whorls = Ring("aah" * 5, 4.6), Ring("b" * 9, 3.1, 20), Ring("cxc", 1.5, 40)
    s.part((5, 7), *s.pick(spiral, whorls), on=foot, turn=s.turn(20))
    s.draw(s.pick("GG+GG .G.G. .G...", "G+GNG ..GG. ...G."), 14, 2)


def _bicycle(s: Sketch) -> None:
    s.stage(18)
    tubes = Spokes("ddd", 1, 1.9, -14), Spokes("ddd", 1, 1.9, 26), Spokes("e", 1, 1.9, 180)
    frame = s.part((7.5, 12), Ring("x3x3", 1.2), *tubes, slide=s.slide(4, every=28, rest=1))
    s.draw("ttt", 5, 3, s.annex(frame))
    s.draw("eee ..e", 9, 3, s.annex(frame))
    tyre, inside = ring(s.pick("aab", "ah"), 4), Spokes("c", 4, 0.9) if s.chance.happens(0.5) else ring("cx", 2.2)
    for column in (3.6, 11.4):
        s.part((column, 12), tyre, inside, on=frame, turn=s.turn(16))


def _orrery(s: Sketch) -> None:
    s.stage(10)
    hub, count = (5.5, 10.2), s.pick(3, 4)
    sun = s.part(hub, ring("YA", 2.4), Ring("x3x3", 1.2), turn=s.turn(48))
    for index, hue in enumerate(s.hues(count)):
        planet = ring(hue * 2 + "h", 2), Ring("ccc", 1)
        s.part(s.out(hub, 6.4, 45 + index * 360 // count), *planet, on=sun, turn=s.turn(10, clockwise=False))


def _flower_bed(s: Sketch) -> None:
    columns, heads = s.pick(((3, 9, 15), (7, 5, 8)), ((3, 9, 15), (5, 8, 5)), ((3, 9, 15), (5, 7, 9)))
    s.stage(17)
    petals = s.pick(6, 7, 8)
    for index, (column, row, hue) in enumerate(zip(columns, heads, s.pick("RPR", "BWP", "PAB", "WRW"), strict=True)):
        s.part((column, row), Spokes(hue, petals, 1.7), Ring("Yx" * 2, 1.2), turn=s.turn(16, index % 2 == 0))
        stalk = " ".join(([".G.", "GG+", ".G.", ".G.", ".G."])[: 10 - row])
        s.draw(f"{stalk} hnh" if index == 1 else f"{stalk} hhh", column - 1, row + 5)


def _owl(s: Sketch) -> None:
    s.stage(10)
    with s.twinned():
        s.draw("a.... aaaaa", 1, 2)
        s.part((3.4, 7), ring("Wc", 2.7), Ring(s.pick("eee", "exe"), 1.2), turn=s.turn(12, ticking=s.pick(True, False)))
    s.draw("YY", 5, 10)
    s.draw(mirrored("abbcc abncc .abbb ...Y."), 1, 11)


def _safe(s: Sketch) -> None:
    s.stage(10)
    hub, gaps = (5.5, 9.5), s.pick("t.tt..", "ttt...")
    with s.twinned():
        s.draw("ddd dd. d.. d..", 1, 2)
        s.draw("d.. d.. dd. ddd", 1, 14)
    s.part(hub, ring(gaps, 6.2), turn=s.turn(24, ticking=True))
    s.part(hub, ring("aab", 4.6), turn=s.turn(20, clockwise=False, ticking=True))
    s.part(hub, ring("YYx", 3), Ring("YnY", 1.3), turn=s.turn(12, ticking=True))


def _rack(s: Sketch) -> None:
    """Pinions rock to and fro, with a toothed bar above and another below."""
    s.stage(16)
    count, beats = s.pick(2, 3), 20
    for row, column, way, rows in ((3, 1, 1, ("a", "h.")), (14, 4, -1, ("h.", "b"))):
        s.draw(block(11, *rows), column + 1, row, s.part(slide=s.slide(3 * way, every=beats)))
    for index, hue in enumerate(s.pick("ded", "ede")[:count]):
        axle = 8.5 + (index - (count - 1) / 2) * 13 / count
        cog = ring(hue + hue + "c", 3.2), *([Ring("xn1", 1.4)] if count == 2 else [])
        s.part((axle, 9), *cog, swing=s.swing(-58, beats, late=0.25))


MOTIFS = (
    Motif(N_("The Gearbox"), _gearbox),
    # Translators: a board's name. The ticking part of a clock.
    Motif(N_("The Escapement"), _escapement),
    Motif(N_("The Water Mill"), _water_mill),
    Motif(N_("The Snail"), _snail),
    Motif(N_("The Bicycle"), _bicycle),
    # Translators: a board's name. A clockwork model of the planets.
    Motif(N_("The Orrery"), _orrery),
    Motif(N_("The Flower Bed"), _flower_bed),
    Motif(N_("The Owl"), _owl),
    Motif(N_("The Combination Lock"), _safe),
    Motif(N_("Rack and Pinion"), _rack),
)
