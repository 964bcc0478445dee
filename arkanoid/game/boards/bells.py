"""Motifs of the third floor: what swings, and what rings."""

from arkanoid.game.boards.sketch import Motif, Sketch, block, mirrored
from arkanoid.game.state.levels.parts import Ring, Spokes
from arkanoid.language import N_


def _carillon(s: Sketch) -> None:
    s.stage(19)
    s.draw(block(17, "1", s.pick("1", "1c")), 2, 2)
    rows, lag = s.pick((7, 9, 7), (8, 6, 8), (6, 7, 8)), s.pick(0, 0.08)
    for index, (row, hue) in enumerate(zip(rows, s.hues(3), strict=True)):
        bell = s.part((4 + 6 * index, 4), swing=s.swing(14, 10, lag * index))
        s.draw(
            "..t.. .uuu. .unu. .uuu. uuuuu ..U.." if index == 1 else "..t.. .uuu. .uuu. uuuuu ..U..",
            2 + 6 * index,
            row,
            bell,
            hue,
        )


def _anchor(s: Sketch) -> None:
    s.stage(13)
    anchor = s.part((7, 1.5), swing=s.swing(s.pick(16, 20), 14))
    crown = s.pick("....a ....a ....a ...ax .bbbb ...hh", "....a ....a ....a ....a .bbbU ..bbb")
    s.draw(mirrored(f"...dd ...d1 ...dd ..ttt {crown}", spine=True), 3, 3, anchor)
    s.draw("c. cc bb", 3, 8, s.annex(anchor))
    s.draw(".c cc bb", 10, 8, s.annex(anchor))


def _metronome(s: Sketch) -> None:
    s.stage(11)
    s.draw(mirrored("..oooo .oooox oooono ttt...", spine=True), 1, 13)
    arm = s.pick(".c. .d. eee eUe eee .d. .d. .d. .d.", ".U. .d. .d. .d. eee exe eee .d. .d.")
    s.draw(arm, 5, 2, s.part((6, 11.5), swing=s.swing(38, 8)))
    with s.twinned():
        s.draw("11 11 1. 1.", 0, 2)


def _seesaw(s: Sketch) -> None:
    s.stage(17)
    plank = s.part((9, 9), swing=s.swing(s.pick(10, 13), 14))
    s.draw(mirrored("tttcccch", spine=True), 2, 9, plank)
    riders = s.chance.shuffled(
        (".uu. u11u uuuu uxxu", ".cc. uuuu u11u uuuu", ".UU. uuuu u11u uuuu", ".uu. .uu. unuu uuuu")
    )
    for column, rider, hue in zip((2, 13), riders, "ad", strict=False):
        s.draw(rider, column, 5, s.annex(plank), hue)
    s.draw("..b.. .bUb. 11111", 7, 11)


def _web(s: Sketch) -> None:
    s.stage(14, centred=True)
    hub, threads = (5.2, 9.5), s.pick(6, 8)
    strands = [Ring(pattern * threads, radius, 180 / threads) for pattern, radius in (("h", 3.6), ("W", 5.4))]
    outer = Ring("11" * threads, 7.2, 90 / threads)
    s.part(hub, *strands, outer, Ring("UNN", 1.4), Spokes("c", threads, 4.4), swing=s.swing(12, 12))
    spider = "..b.. aabaa .bnb. aabaa ..h.."
    s.draw(spider, 11, 2, s.part(slide=s.slide(down=8, every=16, rest=2)))
    s.pest = "spider"


def _moth(s: Sketch) -> None:
    s.stage(14)
    wing = s.pick(
        "aaa... abba.. abxbaa .abbba ..dddd .dened .ddd..", "oooo.. o11oo. o1Uooo .ooooo ...ddd ..dedd ..dd.."
    )
    with s.twinned():
        s.draw("c. .c", 6, 3)
        s.draw(wing, 0, 5, s.part((7, 8), swing=s.swing(12, 6)))
    s.draw("tt hh hh NN hh hh cc", 7, 5)
    s.pest = "moth"


def _mobile(s: Sketch) -> None:
    s.stage(17)
    bar = s.part((9, 3), swing=s.swing(5, 16))
    s.draw("cccctttcccc", 4, 3, bar)
    toys = s.chance.shuffled((".u. uxu .u.", "uuu u1u uuu", ".u. uuu uuu .U.", "uuu uuu .u.", ".u. unu uuu"))
    hues = s.hues(5)
    for side, column in enumerate((4, 14)):
        arm = s.part((column, 3), on=bar, upright=True, swing=s.swing(-5 if side else 5, 10))
        s.draw("hhhhh", column - 2, 6, arm)
        for end, hook in enumerate((column - 2, column + 2)):
            toy = s.part((hook, 6), on=arm, upright=True, swing=s.swing(3, 6))
            s.draw(toys[2 * side + end], hook - 1, 9 + 3 * (side != end), toy, hues[2 * side + end])
    s.draw(toys[4], 8, 6, s.part((9, 3), on=bar, upright=True, swing=s.swing(6, 8)), hues[4])


def _glasshouse(s: Sketch) -> None:
    s.stage(16)
    roof = s.pick("......cc ....1111 ..111111 11111111", ".......c .....111 .c..1111 11111111")
    s.draw(mirrored(f"{roof} h....... 1....... 1....... 1....... h......."), 1, 2)
    with s.twinned():
        s.draw(s.pick(".d. G+G .G. aaa", "d.d +G+ .G. aaa"), 3, 11)
    s.draw(".tt. .bb. bnnb U..U", 7, 9, s.part((8.5, 6), swing=s.swing(32, 10)))


def _vineyard(s: Sketch) -> None:
    s.stage(19)
    s.draw(mirrored("ttG+GttG+G .G...G...G", spine=True), 1, 2)
    rows, hues = s.pick((6, 9, 6), (8, 6, 8), (6, 8, 10)), s.pick("PRP", "PBP", "RYR", "BPR")
    for index, (row, hue) in enumerate(zip(rows, hues, strict=True)):
        bunch = ".GtG. uuuuu .u*u. .uuu. ..u.." if index == 1 else ".GtG. .uuu. .uxu. ..u.."
        s.draw(bunch, 2 + 6 * index, row, s.part((4 + 6 * index, 3), swing=s.swing(13, 12, index / 10)), hue)


def _weathercock(s: Sketch) -> None:
    s.stage(9)
    body = s.part((5, 12), swing=s.swing(s.pick(8, 11), 10))
    s.draw("abbbbbb .bbxbb. ..bbb.. ...Y...", 2, 7, body)
    s.draw("RR. ccY ccR bb.", 7, 3, s.annex(body))
    s.draw(s.pick("dd. ded eea .aa", "aa. ada dda .aa"), 1, 3, s.annex(body))
    s.draw("ehhhUhhhe", 1, 13)
    s.draw("..1.. .1n1. 11111", 3, 14)


MOTIFS = (
    # Translators: a board's name. A set of tuned bells.
    Motif(N_("The Carillon"), _carillon),
    Motif(N_("The Anchor"), _anchor),
    Motif(N_("The Metronome"), _metronome),
    Motif(N_("The Seesaw"), _seesaw),
    Motif(N_("The Cobweb"), _web),
    Motif(N_("The Great Moth"), _moth),
    # Translators: a board's name. An ornament of hanging, balanced shapes.
    Motif(N_("The Mobile"), _mobile),
    Motif(N_("The Glasshouse"), _glasshouse),
    Motif(N_("The Vineyard"), _vineyard),
    Motif(N_("The Weathercock"), _weathercock),
)
