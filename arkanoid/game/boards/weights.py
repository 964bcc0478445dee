"""Motifs of the first floor: what slides, and what falls."""

from arkanoid.game.boards.sketch import Motif, Sketch, block, mirrored
from arkanoid.language import N_


def _loom(s: Sketch) -> None:
    width, depth = s.pick((8, 5), (10, 4), (12, 3))
    s.stage(width + 2)
    s.draw("t" + "d" * width + "t", 1, 3)
    s.draw(block(width, *"o" * depth), 2, 4)
    s.draw(mirrored(block(width // 2, "e.")), 2, 4 + depth)
    s.draw(".dd. exxe .dd.", 1, 7 + depth, s.part(slide=s.slide(width - 2, every=16, rest=1)))


def _abacus(s: Sketch) -> None:
    width, rails = s.pick((16, 4), (18, 4), (16, 3))
    s.stage(width)
    beads = 16 // rails + 2
    for rail, hue in enumerate(s.hues(rails)):
        row, left, gap = 3 + 3 * rail, s.pick(2, 3, beads - 2), width - 2 - beads
        reach, late = s.pick(2, 3, 4, 5, 6), s.pick(0, 0.25, 0.5)
        with s.twinned():
            s.draw("h h", 1, row)
        s.draw(block(left, "u", "u"), 2, row, s.part(slide=s.slide(reach, late=late, rest=2)), hue)
        right = s.part(slide=s.slide(reach - gap, late=late, rest=2))
        s.draw(block(beads - left, "ux" if rail % 2 else "u", "u"), width - beads + left, row, right, hue)


def _portcullis(s: Sketch) -> None:
    gate = s.pick(4, 6)
    s.stage(gate + 10)
    with s.twinned():
        s.draw(s.pick("a.a.a aaaaa .ooo. .o1o. .ooo. .ooo. .hhh.", "..d.. .ddd. ddddd .ooo. .o1o. .ooo. .hhh."), 1, 3)
    s.draw(mirrored(block(gate // 2, "c", "ex")), 6, 6)
    grate = mirrored("tt t." if gate == 4 else "ttt t.t")
    s.draw(grate, 6, 9, s.part(slide=s.slide(down=4, every=12, rest=2)))


def _icicles(s: Sketch) -> None:
    count = s.pick(3, 4)
    s.stage(4 * count + 1, centred=True)
    s.draw(block(4 * count + 1, "W"), 1, 2)
    shapes = s.chance.shuffled(("111 .1.", "1W1 111 .1.", "1W1 1W1 .1. .1.", "WWW 111 .1. .1. .1."))
    for index, shape in enumerate(shapes[:count]):
        s.draw("Y", 3 + 4 * index, 3)
        s.draw(shape, 2 + 4 * index, 4, s.part(hooks=[(3 + 4 * index, 3)]))
    sledge = s.pick("..ooooo.. .ooonooo. ooooooooo ttttttttt", "aaabbbccc anabxbccc aaabbbccc ttttttttt")
    s.draw(sledge, 1, 11, s.part(slide=s.slide(4 * count - 8, every=24)))


def _pile_driver(s: Sketch) -> None:
    if s.chance.happens(0.4):
        s.stage(11)
        s.draw("Y", 6, 2)
        s.draw("#####", 4, 4, s.part(hooks=[(6, 2)]))
        s.draw(mirrored("....33 ...ooo ..oooo .ooxoo oooooo hhhhhh", spine=True), 1, 8)
    else:
        s.stage(s.pick(12, 14, 16), centred=True)
        with s.twinned():
            s.draw("Y", 3, 2)
            s.draw("###", 2, 4, s.part(hooks=[(3, 2)]))
            s.draw(s.pick(".333. ooooo ooxoo ooooo hhhhh", ".ttt. .ooo. .ono. ooooo ooxoo .ooo."), 1, 7)


def _pistons(s: Sketch) -> None:
    count, head = s.pick((4, "hhh uxu uuu uuu .c. .c."), (5, ".t. uuu u1u uuu .c."), (3, "ttt uuu uxu uuu uuu .c. .c."))
    s.stage(4 * count - 1)
    lag, stroke = s.pick(0.5, 1 / count), s.pick(5, 6, 7)
    for index, hue in enumerate(s.hues(count)):
        s.draw(head, 1 + 4 * index, 2, s.part(slide=s.slide(down=stroke, every=14, late=lag * index)), hue)


def _ferry(s: Sketch) -> None:
    s.stage(19)
    ship = s.part((6, 9), slide=s.slide(8, every=32, rest=1))
    s.draw("aaaaaaaaa .b1bxb1b. ..hhhhh..", 2, 9, ship)
    if s.chance.happens(0.5):
        s.draw("...dd.. ...W... ..WWc.. ..WWc.. .WWWcc. WWWWccc ...t...", 3, 2, s.annex(ship))
    else:
        s.draw(".d. WWW ccc WWW ccc .t.", 3, 3, s.annex(ship))
        s.draw(".d. WWW ccc WWW .t.", 7, 4, s.annex(ship))
    s.draw(block(17, "TTB"), 3, 13, s.part(slide=s.slide(-2, every=8)))
    s.guarded = True


def _chandelier(s: Sketch) -> None:
    s.stage(11)
    s.draw("Y", 6, 1)
    arms = s.pick(
        ".....t .Y.Y.a .aaaax ...bbb ....11 .....1",
        ".....t ...Yaa .Ybbbx .ccccc ...1.1",
        "..Y.Yt ..aaaa ...bbx ....cc .....1",
    )
    s.draw(mirrored(arms, spine=True), 1, 3, s.part(hooks=[(6, 1)]))
    s.draw(mirrored(s.pick(".1..ee .1.een dddddd .tt...", "..e..1 .eee.1 dddddd ..tt.."), spine=True), 1, 11)


def _library(s: Sketch) -> None:
    """Two shelves of books, and the steps that roll along under them."""
    width = s.pick(8, 10, 12)
    s.stage(width)
    for foot, hues in ((6, "ab"), (11, "de")):
        s.draw(mirrored("t" + "c" * (width // 2 - 1)), 1, foot)
        for volume, height in enumerate(s.chance.shuffled((3, 2, 3, 3, 0, 2)[: width // 2])):
            spine = ("", "", "uu uu", "uu ux uu" if volume % 2 else "uu uu uu")[height]
            s.draw(spine, 1 + 2 * volume, foot - height, u=hues[volume % 2])
    s.draw("h.. hh. hhh", 1, 13, s.part(slide=s.slide(width - 3, every=20, rest=2)))
    s.guarded = True


def _viaduct(s: Sketch) -> None:
    arch, count = s.pick(("cccc bb.b a... h...", 4), ("cccccc bb...b a..... h.....", 3))
    width = count * len(arch.split()[0]) + 1
    s.stage(width)
    s.draw(block(width, *arch.split()), 1, 7)
    train = s.pick(".......dd eee.eedxd eee.eeddd", ".....ddt. e1e1eddxd eeeeedddd")
    s.draw(train, 1, 3, s.part(slide=s.slide(width - 9, every=24, rest=2)))


def _scales(s: Sketch) -> None:
    s.stage(15)
    beam = s.part((8, 4), swing=s.swing(s.pick(9, 11), every=16))
    s.draw("cbbbbbxbbbbbc", 2, 4, beam)
    s.draw("..a.. ..a.. ..a.. ..a.. ..a.. ..a.. .ana. ttttt", 6, 6)
    loads = s.chance.shuffled(("..e.. .eee. .exe.", "..1.. .d1d. .ddd.", "..3.. .ddd. .ddd.", ".eee. .e1e. .eee."))
    for column, load in zip((1, 11), loads, strict=False):
        s.draw(f"{load} hhhhh .aaa.", column, 7, s.part((column + 2, 4), on=beam, upright=True, swing=s.swing(4, 8)))


MOTIFS = (
    Motif(N_("The Loom"), _loom),
    Motif(N_("The Abacus"), _abacus),
    Motif(N_("The Portcullis"), _portcullis),
    Motif(N_("Icicles"), _icicles),
    Motif(N_("The Pile Driver"), _pile_driver),
    Motif(N_("Pistons"), _pistons),
    Motif(N_("The Night Ferry"), _ferry),
    Motif(N_("The Chandelier"), _chandelier),
    Motif(N_("The Library"), _library),
    Motif(N_("The Viaduct"), _viaduct),
    # Translators: a board's name. A balance for weighing.
    Motif(N_("The Scales"), _scales),
)
