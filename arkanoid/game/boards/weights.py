"""These are the motifs of the first floor, in which things slide and fall.

Each function draws the main piece of a generated level on a sketch, and varies it at random. `style` says what the
letters of a drawing stand for.
"""

from arkanoid.game.boards.sketch import Motif, Sketch, block, height_of, mirrored, width_of
from arkanoid.language import N_


def _draw_loom(sketch: Sketch) -> None:
    """Draw a fringed cloth on a beam, with a shuttle that slides to and fro below it."""
    width, depth = sketch.pick((8, 5), (10, 4), (12, 3))
    sketch.set_stage(width + 2)
    sketch.draw("t" + "d" * width + "t", 1, 3)
    sketch.draw(" ".join(["o" * width] * depth), 2, 4)
    sketch.draw(mirrored(block(width // 2, "e.")), 2, 4 + depth)
    shuttle = sketch.add_part(slide=sketch.slide(width - 2, every=16, rest=1))
    sketch.draw(".dd. exxe .dd.", 1, 7 + depth, shuttle)


def _draw_abacus(sketch: Sketch) -> None:
    """Draw several rails, on each of which two groups of beads slide together and apart."""
    width, rail_count = sketch.pick((16, 4), (18, 4), (16, 3))
    sketch.set_stage(width)
    bead_count = 16 // rail_count + 2
    gap = width - 2 - bead_count
    for rail, colour in enumerate(sketch.pick_colours(rail_count)):
        row = 3 + 3 * rail
        left_count = sketch.pick(2, 3, bead_count - 2)
        right_count = bead_count - left_count
        left_travel = sketch.pick(2, 3, 4, 5, 6)
        late = sketch.pick(0, 0.25, 0.5)
        with sketch.on_both_sides():
            sketch.draw("h h", 1, row)
        left = sketch.add_part(slide=sketch.slide(left_travel, late=late, rest=2))
        sketch.draw(block(left_count, "u", "u"), 2, row, left, colour)
        right = sketch.add_part(slide=sketch.slide(left_travel - gap, late=late, rest=2))
        top_pattern = "ux" if rail % 2 else "u"
        sketch.draw(block(right_count, top_pattern, "u"), width - right_count, row, right, colour)


def _draw_portcullis(sketch: Sketch) -> None:
    """Draw two towers, with a grate that drops and rises between them."""
    gate_width = sketch.pick(4, 6)
    sketch.set_stage(gate_width + 10)
    tower = sketch.pick("a.a.a aaaaa .ooo. .o1o. .ooo. .ooo. .hhh.", "..d.. .ddd. ddddd .ooo. .o1o. .ooo. .hhh.")
    with sketch.on_both_sides():
        sketch.draw(tower, 1, 3)
    sketch.draw(mirrored(block(gate_width // 2, "c", "ex")), 6, 6)
    grate = mirrored("tt t." if gate_width == 4 else "ttt t.t")
    sketch.draw(grate, 6, 9, sketch.add_part(slide=sketch.slide(down=4, every=12, rest=2)))


def _draw_icicles(sketch: Sketch) -> None:
    """Draw icicles that each hang from one brick, over a sledge that slides below them."""
    count = sketch.pick(3, 4)
    width = 4 * count + 1
    sketch.set_stage(width, centred=True)
    sketch.draw(block(width, "W"), 1, 2)
    icicles = sketch.chance.shuffled(("111 .1.", "1W1 111 .1.", "1W1 1W1 .1. .1.", "WWW 111 .1. .1. .1."))
    for index, icicle in enumerate(icicles[:count]):
        column = 3 + 4 * index
        sketch.draw("Y", column, 3)
        sketch.draw(icicle, column - 1, 4, sketch.add_part(hangers=[(column, 3)]))
    sledge = sketch.pick("..ooooo.. .ooonooo. ooooooooo ttttttttt", "aaabbbccc anabxbccc aaabbbccc ttttttttt")
    sketch.draw(sledge, 1, 11, sketch.add_part(slide=sketch.slide(width - 9, every=24)))


def _draw_pile_driver(sketch: Sketch) -> None:
    """Draw one great weight or two small ones, each hanging from one brick over a pile that it can crush."""
    if sketch.chance.happens(0.4):
        sketch.set_stage(11)
        sketch.draw("Y", 6, 2)
        sketch.draw("#####", 4, 4, sketch.add_part(hangers=[(6, 2)]))
        sketch.draw(mirrored("....33 ...ooo ..oooo .ooxoo oooooo hhhhhh", spine=True), 1, 8)
    else:
        sketch.set_stage(sketch.pick(12, 14, 16), centred=True)
        with sketch.on_both_sides():
            sketch.draw("Y", 3, 2)
            sketch.draw("###", 2, 4, sketch.add_part(hangers=[(3, 2)]))
            sketch.draw(sketch.pick(".333. ooooo ooxoo ooooo hhhhh", ".ttt. .ooo. .ono. ooooo ooxoo .ooo."), 1, 7)


def _draw_pistons(sketch: Sketch) -> None:
    """Draw a row of pistons that go down and up, each later than the one before."""
    count, drawing = sketch.pick(
        (4, "hhh uxu uuu uuu .c. .c."),
        (5, ".t. uuu u1u uuu .c."),
        (3, "ttt uuu uxu uuu uuu .c. .c."),
    )
    sketch.set_stage(4 * count - 1)
    lag = sketch.pick(0.5, 1 / count)
    stroke = sketch.pick(5, 6, 7)
    for index, colour in enumerate(sketch.pick_colours(count)):
        piston = sketch.add_part(slide=sketch.slide(down=stroke, every=14, late=lag * index))
        sketch.draw(drawing, 1 + 4 * index, 2, piston, colour)


def _draw_ferry(sketch: Sketch) -> None:
    """Draw a ship with one or two masts, which crosses the field over a row of moving waves."""
    sketch.set_stage(19)
    ship = sketch.add_part((6, 9), slide=sketch.slide(8, every=32, rest=1))
    sketch.draw("aaaaaaaaa .b1bxb1b. ..hhhhh..", 2, 9, ship)
    if sketch.chance.happens(0.5):
        sketch.draw("...dd.. ...W... ..WWc.. ..WWc.. .WWWcc. WWWWccc ...t...", 3, 2, sketch.add_limb(ship))
    else:
        sketch.draw(".d. WWW ccc WWW ccc .t.", 3, 3, sketch.add_limb(ship))
        sketch.draw(".d. WWW ccc WWW .t.", 7, 4, sketch.add_limb(ship))
    waves = sketch.add_part(slide=sketch.slide(-2, every=8))
    sketch.draw(block(17, "TTB"), 3, 13, waves)
    sketch.has_guard = True


def _draw_chandelier(sketch: Sketch) -> None:
    """Draw a chandelier that hangs from one brick, over a laid table."""
    sketch.set_stage(11)
    sketch.draw("Y", 6, 1)
    chandelier = sketch.pick(
        ".....t .Y.Y.a .aaaax ...bbb ....11 .....1",
        ".....t ...Yaa .Ybbbx .ccccc ...1.1",
        "..Y.Yt ..aaaa ...bbx ....cc .....1",
    )
    sketch.draw(mirrored(chandelier, spine=True), 1, 3, sketch.add_part(hangers=[(6, 1)]))
    table = sketch.pick(".1..ee .1.een dddddd .tt...", "..e..1 .eee.1 dddddd ..tt..")
    sketch.draw(mirrored(table, spine=True), 1, 11)


def _draw_library(sketch: Sketch) -> None:
    """Draw two shelves of books, and steps that roll along below them."""
    width = sketch.pick(8, 10, 12)
    sketch.set_stage(width)
    for shelf_row, colours in ((6, "ab"), (11, "de")):
        sketch.draw(mirrored("t" + "c" * (width // 2 - 1)), 1, shelf_row)
        heights = sketch.chance.shuffled((3, 2, 3, 3, 0, 2)[: width // 2])  # A height of 0 leaves a gap.
        for index, height in enumerate(heights):
            has_keg = height == 3 and index % 2 == 1
            book = "uu ux uu" if has_keg else " ".join(["uu"] * height)
            sketch.draw(book, 1 + 2 * index, shelf_row - height, colour=colours[index % 2])
    steps = sketch.add_part(slide=sketch.slide(width - 3, every=20, rest=2))
    sketch.draw("h.. hh. hhh", 1, 13, steps)
    sketch.has_guard = True


def _draw_viaduct(sketch: Sketch) -> None:
    """Draw a row of arches, with a train that runs along the top."""
    arch, arch_count = sketch.pick(("cccc bb.b a... h...", 4), ("cccccc bb...b a..... h.....", 3))
    width = arch_count * width_of(arch) + 1
    sketch.set_stage(width)
    sketch.draw(block(width, *arch.split()), 1, 7)
    train = sketch.pick(".......dd eee.eedxd eee.eeddd", ".....ddt. e1e1eddxd eeeeedddd")
    sketch.draw(train, 1, 3, sketch.add_part(slide=sketch.slide(width - 9, every=24, rest=2)))


def _draw_scales(sketch: Sketch) -> None:
    """Draw a beam that rocks on a post, with a loaded pan hanging from each end."""
    sketch.set_stage(15)
    beam = sketch.add_part((8, 4), swing=sketch.swing(sketch.pick(9, 11), every=16))
    sketch.draw("cbbbbbxbbbbbc", 2, 4, beam)
    sketch.draw("..a.. ..a.. ..a.. ..a.. ..a.. ..a.. .ana. ttttt", 6, 6)
    loads = sketch.chance.shuffled(("..e.. .eee. .exe.", "..1.. .d1d. .ddd.", "..3.. .ddd. .ddd.", ".eee. .e1e. .eee."))
    for column, load in zip((1, 11), loads, strict=False):
        pan = sketch.add_part((column + 2, 4), on=beam, upright=True, swing=sketch.swing(4, every=8))
        sketch.draw(f"{load} hhhhh .aaa.", column, 7, pan)


def _draw_town(sketch: Sketch) -> None:
    """Draw a street of houses of any widths and heights, with an airship that crosses above them."""
    widths = sketch.chance.shuffled((3, 3, 3, 5, 5))[:4]
    street_width = sum(widths) + len(widths) - 1
    sketch.set_stage(street_width, centred=True)
    column = 1
    for width, colour in zip(widths, sketch.pick_colours(len(widths)), strict=True):
        roof = sketch.pick(".h. hhh", "h.h hhh") if width == 3 else sketch.pick(".hhh.", "..h.. .hhh.")
        storeys = [block(width, "u1", "u")] * sketch.pick(1, 2, 3 if width == 3 else 1)
        house = " ".join([roof, *storeys])
        sketch.draw(house, column, 15 - height_of(house), colour=colour)
        column += width + 1
    airship = sketch.add_part(slide=sketch.slide(street_width - 6, every=32, rest=1))
    sketch.draw("d.eee. deexee ...t..", 1, 2, airship)


def _draw_quilt(sketch: Sketch) -> None:
    """Draw strips of random patches, each of which slides against the next."""
    patch_count, strip_count = sketch.pick((4, 2), (3, 3), (2, 3))
    sketch.set_stage(4 * patch_count + 2)
    patches = ("u.u .x. u.u", ".u. uxu .u.", "uuu u.u uuu", "u.. uu. uuu", "uuu .1. uuu", "u.u uuu u.u", "..u .u. uuu")
    colours = iter(sketch.pick_colours(patch_count * strip_count))
    for index in range(strip_count):
        is_odd = index % 2 == 1
        strip = sketch.add_part(slide=sketch.slide(-3 if is_odd else 3, every=16, rest=1))
        for place in range(patch_count):
            column = 1 + 4 * place + (3 if is_odd else 0)
            sketch.draw(sketch.pick(*patches), column, 2 + 4 * index, strip, next(colours))


def _draw_sandglass(sketch: Sketch) -> None:
    """Draw a sandglass of any height. Its upper sand hangs from one brick, and falls on the lower."""
    bulb_rows = sketch.pick(4, 5, 6)
    half_width = bulb_rows + 1
    sketch.set_stage(2 * half_width + 1)
    walls = [("." * row + "1").ljust(half_width + 1, ".") for row in range(1, bulb_rows + 1)]
    lid = sketch.pick("t", "h").ljust(half_width + 1, "d")
    sketch.draw(mirrored(" ".join([lid, *walls, *reversed(walls), lid]), spine=True), 1, 2)
    middle = half_width + 1
    sketch.draw("Y", middle, 3)
    sketch.draw(sketch.pick("AAA .A.", "AxA .A."), middle - 1, 4, sketch.add_part(hangers=[(middle, 3)]))
    heap = [("o" * row).rjust(half_width + 1, ".") for row in range(1, bulb_rows + 1)]
    sketch.draw(mirrored(" ".join(heap), spine=True), 1, 3 + bulb_rows)


def _draw_staircase(sketch: Sketch) -> None:
    """Draw steps that climb, dip or peak, each of which bobs a little later than the one before."""
    tops = sketch.pick((2, 4, 6, 8, 10), (2, 5, 8, 5, 2), (10, 6, 2, 6, 10), (2, 8, 3, 9, 4), (3, 6, 9, 6))
    sketch.set_stage(4 * len(tops) - 1)
    step = sketch.pick("hhh uuu uxu .u.", "ttt u1u uuu", "hhh uuu uuu u.u")
    for index, (top, colour) in enumerate(zip(tops, sketch.pick_colours(len(tops)), strict=True)):
        bobbing = sketch.add_part(slide=sketch.slide(down=2, every=8, late=index / len(tops)))
        sketch.draw(step, 1 + 4 * index, top, bobbing, colour)


MOTIFS = (
    # Translators: a level's name. A machine for weaving.
    Motif(N_("The Loom"), _draw_loom),
    Motif(N_("The Abacus"), _draw_abacus),
    # Translators: a level's name. A castle's sliding gate.
    Motif(N_("The Portcullis"), _draw_portcullis),
    Motif(N_("Icicles"), _draw_icicles),
    # Translators: a level's name. A machine that hammers posts into the ground.
    Motif(N_("The Pile Driver"), _draw_pile_driver),
    Motif(N_("Pistons"), _draw_pistons),
    Motif(N_("The Night Ferry"), _draw_ferry),
    Motif(N_("The Chandelier"), _draw_chandelier),
    Motif(N_("The Library"), _draw_library),
    Motif(N_("The Viaduct"), _draw_viaduct),
    # Translators: a level's name. A balance for weighing.
    Motif(N_("The Scales"), _draw_scales),
    Motif(N_("The Town"), _draw_town),
    Motif(N_("The Quilt"), _draw_quilt),
    Motif(N_("The Sandglass"), _draw_sandglass),
    Motif(N_("The Staircase"), _draw_staircase),
)
