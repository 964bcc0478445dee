"""These are the motifs of the fourth floor, in which hands sweep and shutters open.

Each function draws the main piece of a generated level on a sketch, and varies it at random. `style` says what the
letters of a drawing stand for.
"""

from arkanoid.game.boards.sketch import Motif, Sketch, block, full_ring, mirrored
from arkanoid.game.state.levels.parts import EMPTY, Ring, Shutter, Spokes
from arkanoid.language import N_

_DIGITS = (
    "uuu u.u u.u u.u uuu",
    ".u. uu. .u. .u. uuu",
    "uuu ..u uuu u.. uuu",
    "uuu ..u .uu ..u uuu",
    "u.u u.u uuu ..u ..u",
    "uuu u.. uuu ..u uuu",
    "uuu u.. uuu u.u uuu",
    "uuu ..u .u. .u. .u.",
    "uuu u.u uuu u.u uuu",
    "uuu u.u uuu ..u uuu",
)


def _draw_pocket_watch(sketch: Sketch) -> None:
    """Draw a watch with ticking hands, and an ornament that swings from its chain."""
    sketch.set_stage(16)
    hub = 5.5, 11.2
    sketch.draw("33 YY", 5, 2)
    sketch.add_part(hub, Ring("Y3" * 12, 7.1), sketch.pick(Ring("WW." * 6, 6), Ring("hW" * 9, 6)))
    sketch.add_part(hub, Spokes("ia", 1, 0.6, 60), Spokes("a", 1, 0.6, 240), turn=sketch.turn(16, ticking=True))
    sketch.draw("cecececec", 7, 2)
    ornament = sketch.pick("..c.. .ddd. ddndd .ddd. ..e..", ".ddd. dd1dd d1x1d dd1dd .ddd.")
    sketch.draw(ornament, 12, 8, sketch.add_part((14, 3), swing=sketch.swing(14, every=10)))


def _draw_lighthouse(sketch: Sketch) -> None:
    """Draw a tower with a lamp, whose rays reach to both sides and rock."""
    sketch.set_stage(19)
    lamp = 10, 6.4
    sketch.draw(".a. aaa", 9, 2)
    sketch.draw(mirrored("..tt ..WW ..a1 ..WW ..an .WWW hhhh", spine=True), 7, 10)
    sketch.add_part(lamp, Ring("1x" * 3, 1.8))
    rays = [
        Spokes("YYAh", 2, 4.2, 76),
        Spokes(sketch.pick("YYAAh", "WYYA3"), 2, 4.2, 90),
        Spokes("YYAh", 2, 4.2, 104),
    ]
    sketch.add_part(lamp, *rays, swing=sketch.swing(sketch.pick(7, 9), every=14))


def _draw_iris(sketch: Sketch) -> None:
    """Draw turning rings, inside a circle of iron blades that open one after another."""
    sketch.set_stage(10)
    hub = 5.5, 9.5
    places = 24  # for bricks round the circle of blades
    blade_count = sketch.pick(4, 6)
    blade_bricks = "=" * (places // blade_count - 1)
    rim = sketch.add_part(hub, full_ring("ab", 5.6), turn=sketch.turn(48))
    for index in range(blade_count):
        blade = Ring(blade_bricks.ljust(places, "."), 7.4, index * 360 / blade_count)
        sketch.add_part(hub, blade, on=rim, shutter=Shutter(blade_count / 2, blade_count / 2, late=index))
    sketch.add_part(hub, full_ring("cch", 3.7), Ring("xnx", 1.6), turn=sketch.turn(16, clockwise=False))


def _draw_organ(sketch: Sketch) -> None:
    """Draw five pipes with a shutter below each, over a sliding keyboard."""
    heights = sketch.pick((3, 5, 7, 5, 3), (7, 5, 3, 5, 7), (3, 4, 5, 6, 7))
    sketch.set_stage(14)
    for index, (height, colour) in enumerate(zip(heights, sketch.pick_colours(5), strict=True)):
        column = 1 + 3 * index
        pipe = "hh " + "uu " * (height - 2) + "11"
        sketch.draw(pipe, column, 10 - height, colour=colour)
        sketch.draw("ii", column, 11, sketch.add_part(shutter=Shutter(2, 3, late=index)))
    keyboard = sketch.add_part(slide=sketch.slide(4, every=12))
    sketch.draw(block(10, "WWK"), 1, 14, keyboard)
    sketch.has_guard = True


def _draw_chessboard(sketch: Sketch) -> None:
    """Draw a chessboard of shutters, on which the light squares and the dark ones vanish in turn."""
    file_count, rank_count = sketch.pick((7, 4), (6, 5), (8, 3))
    sketch.set_stage(2 * file_count)
    light_squares = sketch.add_part(shutter=Shutter(4, 4))
    dark_squares = sketch.add_part(shutter=Shutter(4, 4, late=4))
    for rank in range(rank_count):
        is_dark = rank % 2 == 1
        part = dark_squares if is_dark else light_squares
        colour = "a" if is_dark else "c"
        for file in range(rank % 2, file_count, 2):
            is_central = abs(2 * file - file_count) <= 2
            if rank == rank_count - 1:
                square = "uu hh"
            elif is_central:
                square = "uu un" if is_dark else "xu uu"
            else:
                square = "uu uu"
            sketch.draw(square, 1 + 2 * file, 3 + 2 * rank, part, colour)


def _draw_peacock(sketch: Sketch) -> None:
    """Draw a peacock whose tail of nine feathers sways."""
    sketch.set_stage(12)
    degrees_apart = sketch.pick(20, 24)
    feathers = ("GTBP", "GTBx", "GTBP", "TGhY", "GTBx", "TGhY", "GTBP", "GTBx", "GTBP")
    tail = [Spokes(bricks, 1, 2.4, place * degrees_apart) for place, bricks in enumerate(feathers, -4)]
    sketch.add_part((6.5, 12), *tail, swing=sketch.swing(7, every=10))
    sketch.draw(".BB. .BB.", 5, 12)
    sketch.draw("BnnB .BB. .YY.", 5, 14)


def _draw_compass(sketch: Sketch) -> None:
    """Draw a compass rose that turns slowly, with a needle that swings inside it."""
    sketch.set_stage(10)
    hub = 5.5, 10.5
    rings = [Ring("bc" * 8, 4.6), Ring(".e." * 8, 5.7, 7.5)]
    points = [Spokes("ta", 4, 5.2), Spokes("d", 4, 6.4, 45)]
    sketch.add_part(hub, *rings, *points, turn=sketch.turn(96, clockwise=False))
    needle = [Spokes("R", 1, 1.4), Spokes("3", 1, 1.4, 180)]
    sketch.add_part(hub, *needle, Ring("xn1", 1), swing=sketch.swing(sketch.pick(70, 110), every=10))


def _draw_kaleidoscope(sketch: Sketch) -> None:
    """Draw three wheels inside one another, each of which turns against the next."""
    sketch.set_stage(10)
    hub = 5.5, 10
    arms = sketch.pick(5, 6, 7)
    outer_ring = Ring("1d1" * arms, 7.3, 60 / arms + 30 / arms)
    middle_ring = Ring("e" * arms, 4.8, 180 / arms)
    sketch.add_part(hub, Spokes("h", arms, 6.2), outer_ring, turn=sketch.turn(48))
    sketch.add_part(hub, Spokes("h", arms, 3.3), middle_ring, turn=sketch.turn(24, clockwise=False))
    sketch.add_part(hub, full_ring("c", 2.3), Ring("U3n", 1.1), turn=sketch.turn(12))


def _draw_windows(sketch: Sketch) -> None:
    """Draw three windows, with shutters below them that open one after another."""
    sketch.set_stage(17)
    rows = sketch.pick((4, 2, 4), (2, 4, 2), (3, 3, 3))
    lag = sketch.pick(2, 4)
    window = sketch.pick("..h.. .u1u. u1x1u u1c1u uuuuu", "..u.. .uuu. u111u h1U1h uuuuu")
    colours = sketch.pick("ada", "abd", "dae")
    for index, (row, colour) in enumerate(zip(rows, colours, strict=True)):
        column = 1 + 6 * index
        sill = ".uuu. .unu." if index == 1 else ".uuu."
        sketch.draw(window, column, row, colour=colour)
        sketch.draw(sill, column, row + 5, colour=colour)
        sketch.draw("iiiii", column, row + 8, sketch.add_part(shutter=Shutter(3, 5, late=lag * index)))
    sketch.has_guard = True


def _draw_comet(sketch: Sketch) -> None:
    """Draw a comet with a turning head and a swaying tail, which slides on a slant between two stars."""
    sketch.set_stage(18)
    carrier = sketch.add_part(slide=sketch.slide(6, 4, every=24, rest=1))
    head = 9.4, 8
    sketch.add_part(head, full_ring("cc3", 3.2), full_ring("xn", 1.6), on=carrier, turn=sketch.turn(10))
    tail = [
        Spokes("ch", 1, 4.3, 241),
        Spokes("cbah", 1, 4.3, 258),
        Spokes("ccbbah", 1, 4.3, 274),
        Spokes("cbbah", 1, 4.3, 290),
        Spokes("cbh", 1, 4.3, 306),
    ]
    sketch.add_part(head, *tail, on=carrier, swing=sketch.swing(3, every=6))
    sketch.draw(".d. dnd .d.", 16, 1)
    sketch.draw("..e.. .e1e. e1U1e .e1e. ..e..", 1, 13)


def _draw_time_of_day(sketch: Sketch) -> None:
    """Draw any time of day in figures, with a colon that blinks, over a shutter."""
    figures = f"{sketch.pick(*range(1, 13))}:{sketch.pick(*range(60)):02}"
    width = 4 * len(figures) - 3
    sketch.set_stage(width)
    sketch.has_writing = True
    row = sketch.pick(4, 5, 6)
    column = 1
    for figure, colour in zip(figures, sketch.pick_colours(len(figures)), strict=True):
        if figure == ":":
            sketch.draw("x . x", column, row + 1, sketch.add_part(shutter=Shutter(2, 2)))
            column += 2
        else:
            sketch.draw(_DIGITS[int(figure)], column, row, colour=colour)
            column += 4
    sketch.draw(block(width, "hc"), 1, row - 2)
    sketch.draw(block(width, "hhn."), 1, row + 6, sketch.add_part(shutter=Shutter(3, 3)))


def _draw_maze(sketch: Sketch) -> None:
    """Draw a random maze. Each of its rooms is open to the right or below, and some of its walls are shutters."""
    rooms_across, rooms_down = sketch.pick((5, 4), (6, 3), (7, 3), (4, 5))
    sketch.set_stage(2 * rooms_across + 1)
    doors = sketch.add_part(shutter=Shutter(3, 3))
    sketch.draw(block(2 * rooms_across + 1, "a"), 1, 2)
    sketch.draw(" ".join("a" * 2 * rooms_down), 1, 3)
    for down in range(rooms_down):
        for across in range(rooms_across):
            room = sketch.pick(".b .h", ".b .h", ".. bh", ".. bh", "xb .h", "n. bh")
            is_door = down == rooms_down - 1 and across % 2 == 1
            sketch.draw(room, 2 + 2 * across, 3 + 2 * down, doors if is_door else EMPTY)


def _draw_rose_window(sketch: Sketch) -> None:
    """Draw rings of any sizes with gaps in them, each of which turns against the next, round a ticking hand."""
    sketch.set_stage(10)
    radii = sketch.pick((7.4, 5.6, 3.8), (7.4, 4.2), (6.4, 4.6), (6.8, 5.2, 3.6))
    hub = 5.5, 1.6 + radii[0]
    for index, (radius, colour) in enumerate(zip(radii, sketch.pick_colours(len(radii)), strict=True)):
        pattern = sketch.pick("uu.", "u1u.", "uuh.", "u1", "uxu..").replace("u", colour)
        sketch.add_part(hub, full_ring(pattern, radius), turn=sketch.turn(40 - 10 * index, clockwise=index % 2 == 0))
    sketch.add_part(hub, Spokes("3", sketch.pick(1, 2), 0.5), turn=sketch.turn(12, ticking=True))


MOTIFS = (
    Motif(N_("The Pocket Watch"), _draw_pocket_watch),
    Motif(N_("The Lighthouse"), _draw_lighthouse),
    # Translators: a level's name. The ring of blades that opens and shuts in a camera.
    Motif(N_("The Iris"), _draw_iris),
    # Translators: a level's name. The musical instrument.
    Motif(N_("Organ Pipes"), _draw_organ),
    Motif(N_("The Chessboard"), _draw_chessboard),
    Motif(N_("The Peacock"), _draw_peacock),
    # Translators: a level's name. The one that points north.
    Motif(N_("The Compass"), _draw_compass),
    Motif(N_("The Kaleidoscope"), _draw_kaleidoscope),
    Motif(N_("Three Windows"), _draw_windows),
    Motif(N_("The Comet"), _draw_comet),
    Motif(N_("The Time of Day"), _draw_time_of_day),
    Motif(N_("The Maze"), _draw_maze),
    # Translators: a level's name. A round church window.
    Motif(N_("The Rose Window"), _draw_rose_window),
)
