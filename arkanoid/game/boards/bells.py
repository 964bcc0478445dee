"""These are the motifs of the third floor, in which things swing and ring.

Each function draws the main piece of a generated level on a sketch, and varies it at random. `style` says what the
letters of a drawing stand for.
"""

from arkanoid.game.boards.sketch import Motif, Sketch, block, mirrored
from arkanoid.game.state.levels.parts import Ring, Spokes
from arkanoid.language import N_


def _draw_carillon(sketch: Sketch) -> None:
    """Draw three bells that swing below a beam of glass."""
    sketch.set_stage(19)
    sketch.draw(block(17, "1", sketch.pick("1", "1c")), 2, 2)
    rows = sketch.pick((7, 9, 7), (8, 6, 8), (6, 7, 8))
    lag = sketch.pick(0, 0.08)
    side_bell = "..t.. .uuu. .uuu. uuuuu ..U.."
    middle_bell = "..t.. .uuu. .unu. .uuu. uuuuu ..U.."
    for index, (row, colour) in enumerate(zip(rows, sketch.pick_colours(3), strict=True)):
        bell = sketch.add_part((4 + 6 * index, 4), swing=sketch.swing(14, every=10, late=lag * index))
        sketch.draw(middle_bell if index == 1 else side_bell, 2 + 6 * index, row, bell, colour)


def _draw_anchor(sketch: Sketch) -> None:
    """Draw an anchor that swings from the ceiling."""
    sketch.set_stage(13)
    anchor = sketch.add_part((7, 1.5), swing=sketch.swing(sketch.pick(16, 20), every=14))
    lower_half = sketch.pick("....a ....a ....a ...ax .bbbb ...hh", "....a ....a ....a ....a .bbbU ..bbb")
    sketch.draw(mirrored(f"...dd ...d1 ...dd ..ttt {lower_half}", spine=True), 3, 3, anchor)
    sketch.draw("c. cc bb", 3, 8, sketch.add_limb(anchor))
    sketch.draw(".c cc bb", 10, 8, sketch.add_limb(anchor))


def _draw_metronome(sketch: Sketch) -> None:
    """Draw a base with an arm that swings above it, between two panes of glass."""
    sketch.set_stage(11)
    sketch.draw(mirrored("..oooo .oooox oooono ttt...", spine=True), 1, 13)
    arm = sketch.pick(".c. .d. eee eUe eee .d. .d. .d. .d.", ".U. .d. .d. .d. eee exe eee .d. .d.")
    sketch.draw(arm, 5, 2, sketch.add_part((6, 11.5), swing=sketch.swing(38, every=8)))
    with sketch.on_both_sides():
        sketch.draw("11 11 1. 1.", 0, 2)


def _draw_seesaw(sketch: Sketch) -> None:
    """Draw a plank that rocks, with a rider at each end."""
    sketch.set_stage(17)
    plank = sketch.add_part((9, 9), swing=sketch.swing(sketch.pick(10, 13), every=14))
    sketch.draw(mirrored("tttcccch", spine=True), 2, 9, plank)
    riders = sketch.chance.shuffled(
        (".uu. u11u uuuu uxxu", ".cc. uuuu u11u uuuu", ".UU. uuuu u11u uuuu", ".uu. .uu. unuu uuuu")
    )
    sketch.draw(riders[0], 2, 5, sketch.add_limb(plank), colour="a")
    sketch.draw(riders[1], 13, 5, sketch.add_limb(plank), colour="d")
    sketch.draw("..b.. .bUb. 11111", 7, 11)


def _draw_cobweb(sketch: Sketch) -> None:
    """Draw a swaying web with nests of spiders in its middle, and a great spider that drops and climbs beside it."""
    sketch.set_stage(14, centred=True)
    threads = sketch.pick(6, 8)
    sketch.add_part(
        (5.2, 9.5),
        Ring("h" * threads, 3.6, 180 / threads),
        Ring("W" * threads, 5.4, 180 / threads),
        Ring("11" * threads, 7.2, 90 / threads),
        Ring("UNN", 1.4),
        Spokes("c", threads, 4.4),
        swing=sketch.swing(12, every=12),
    )
    spider = sketch.add_part(slide=sketch.slide(down=8, every=16, rest=2))
    sketch.draw("..b.. aabaa .bnb. aabaa ..h..", 11, 2, spider)
    sketch.pest = "spider"


def _draw_moth(sketch: Sketch) -> None:
    """Draw a great moth that beats its wings, with nests of small moths in its body."""
    sketch.set_stage(14, centred=True)
    wing = sketch.pick(
        "aaa... abba.. abxbaa .abbba ..dddd .dened .ddd..",
        "oooo.. o11oo. o1Uooo .ooooo ...ddd ..dedd ..dd..",
    )
    with sketch.on_both_sides():
        sketch.draw("c. .c", 6, 3)
        sketch.draw(wing, 0, 5, sketch.add_part((7, 8), swing=sketch.swing(12, every=6)))
    sketch.draw("tt hh hh NN hh hh cc", 7, 5)
    sketch.pest = "moth"


def _draw_mobile(sketch: Sketch) -> None:
    """Draw a rocking bar with a toy below its middle, and at each end a swinging arm that holds two more toys."""
    sketch.set_stage(17)
    bar = sketch.add_part((9, 3), swing=sketch.swing(5, every=16))
    sketch.draw("cccctttcccc", 4, 3, bar)
    drawings = sketch.chance.shuffled((".u. uxu .u.", "uuu u1u uuu", ".u. uuu uuu .U.", "uuu uuu .u.", ".u. unu uuu"))
    toys = zip(drawings, sketch.pick_colours(5), strict=True)

    def hang_next_toy(carrier: str, hub: tuple[int, int], row: int, degrees: int, beats: int) -> None:
        drawing, colour = next(toys)
        hub_column, _ = hub
        toy = sketch.add_part(hub, on=carrier, upright=True, swing=sketch.swing(degrees, every=beats))
        sketch.draw(drawing, hub_column - 1, row, toy, colour)

    for column, degrees, left_row, right_row in ((4, 5, 9, 12), (14, -5, 12, 9)):
        arm = sketch.add_part((column, 3), on=bar, upright=True, swing=sketch.swing(degrees, every=10))
        sketch.draw("hhhhh", column - 2, 6, arm)
        hang_next_toy(arm, (column - 2, 6), left_row, degrees=3, beats=6)
        hang_next_toy(arm, (column + 2, 6), right_row, degrees=3, beats=6)
    hang_next_toy(bar, (9, 3), 6, degrees=6, beats=8)


def _draw_glasshouse(sketch: Sketch) -> None:
    """Draw a house of glass, with two potted plants and a swinging basket inside it."""
    sketch.set_stage(16)
    roof = sketch.pick("......cc ....1111 ..111111 11111111", ".......c .....111 .c..1111 11111111")
    sketch.draw(mirrored(f"{roof} h....... 1....... 1....... 1....... h......."), 1, 2)
    with sketch.on_both_sides():
        sketch.draw(sketch.pick(".d. G+G .G. aaa", "d.d +G+ .G. aaa"), 3, 11)
    basket = sketch.add_part((8.5, 6), swing=sketch.swing(32, every=10))
    sketch.draw(".tt. .bb. bnnb U..U", 7, 9, basket)


def _draw_vineyard(sketch: Sketch) -> None:
    """Draw three bunches of grapes that swing below a vine."""
    sketch.set_stage(19)
    sketch.draw(mirrored("ttG+GttG+G .G...G...G", spine=True), 1, 2)
    rows = sketch.pick((6, 9, 6), (8, 6, 8), (6, 8, 10))
    colours = sketch.pick("PRP", "PBP", "RYR", "BPR")
    side_bunch = ".GtG. .uuu. .uxu. ..u.."
    middle_bunch = ".GtG. uuuuu .u*u. .uuu. ..u.."
    for index, (row, colour) in enumerate(zip(rows, colours, strict=True)):
        bunch = sketch.add_part((4 + 6 * index, 3), swing=sketch.swing(13, every=12, late=index / 10))
        sketch.draw(middle_bunch if index == 1 else side_bunch, 2 + 6 * index, row, bunch, colour)


def _draw_weathercock(sketch: Sketch) -> None:
    """Draw a cockerel that rocks on top of a roof."""
    sketch.set_stage(9)
    body = sketch.add_part((5, 12), swing=sketch.swing(sketch.pick(8, 11), every=10))
    sketch.draw("abbbbbb .bbxbb. ..bbb.. ...Y...", 2, 7, body)
    sketch.draw("RR. ccY ccR bb.", 7, 3, sketch.add_limb(body))
    sketch.draw(sketch.pick("dd. ded eea .aa", "aa. ada dda .aa"), 1, 3, sketch.add_limb(body))
    sketch.draw("ehhhUhhhe", 1, 13)
    sketch.draw("..1.. .1n1. 11111", 3, 14)


def _draw_pendulums(sketch: Sketch) -> None:
    """Draw a beam with four pendulums of any lengths, which swing together."""
    sketch.set_stage(18, centred=True)
    sketch.draw(block(18, sketch.pick("h", "hc", "1")), 1, 1)
    bob = sketch.pick(".u. uxu .u.", "uuu u1u uuu", ".t. uuu uuu .U.")
    rows = sketch.chance.shuffled((5, 6, 8, 9, 11, 12))
    for column, row, colour in zip((2, 7, 12, 17), rows, sketch.pick_colours(4), strict=False):
        sketch.draw(bob, column - 1, row, sketch.add_part((column, 2), swing=sketch.swing(12, every=10)), colour)


def _draw_kites(sketch: Sketch) -> None:
    """Draw two or three kites that sway at the ends of their strings."""
    columns = sketch.pick((3, 10, 17), (5, 15), (4, 13))
    sketch.set_stage(19)
    kite = sketch.pick("..u.. .uuu. uuxuu .uuu. ..u.. ..c..", "uuuuu u111u .uUu. ..u.. ..c..")
    rows = sketch.chance.shuffled((2, 4, 7))
    for column, row, colour in zip(columns, rows, sketch.pick_colours(3), strict=False):
        sketch.draw(kite, column - 2, row, sketch.add_part((column, row + 8), swing=sketch.swing(12, every=10)), colour)


def _draw_apple_tree(sketch: Sketch) -> None:
    """Draw a tree with a crown of any shape, and a swing that hangs from each side of it."""
    sketch.set_stage(13)
    half_widths = (sketch.pick(2, 3), sketch.pick(4, 5), sketch.pick(5, 6), sketch.pick(6, 7), 6)
    crown = ["".join(sketch.pick(*"GGGGGRRx") for _ in range(half)).rjust(7, ".") for half in half_widths]
    trunk = ["......t"] * sketch.pick(4, 5, 6)
    sketch.draw(mirrored(" ".join([*crown, *trunk, ".....tt"]), spine=True), 1, 2)
    with sketch.on_both_sides():
        sketch.draw(".d. dUd hhh", 2, sketch.pick(9, 10), sketch.add_part((3, 7), swing=sketch.swing(16, every=8)))


MOTIFS = (
    # Translators: a level's name. A set of tuned bells.
    Motif(N_("The Carillon"), _draw_carillon),
    Motif(N_("The Anchor"), _draw_anchor),
    Motif(N_("The Metronome"), _draw_metronome),
    Motif(N_("The Seesaw"), _draw_seesaw),
    Motif(N_("The Cobweb"), _draw_cobweb),
    Motif(N_("The Great Moth"), _draw_moth),
    # Translators: a level's name. An ornament of hanging, balanced shapes.
    Motif(N_("The Mobile"), _draw_mobile),
    # Translators: a level's name. A greenhouse.
    Motif(N_("The Glasshouse"), _draw_glasshouse),
    Motif(N_("The Vineyard"), _draw_vineyard),
    Motif(N_("The Weathercock"), _draw_weathercock),
    Motif(N_("The Pendulums"), _draw_pendulums),
    Motif(N_("The Kites"), _draw_kites),
    Motif(N_("The Apple Tree"), _draw_apple_tree),
)
