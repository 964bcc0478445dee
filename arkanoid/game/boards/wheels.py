"""These are the motifs of the second floor, in which things turn.

Each function draws the main piece of a generated level on a sketch, and varies it at random. `style` says what the
letters of a drawing stand for.
"""

from itertools import pairwise

from arkanoid.game.boards.sketch import COG_GAP, Motif, Sketch, block, full_ring, height_of, mirrored
from arkanoid.game.state.levels.parts import Ring, Spokes
from arkanoid.language import N_


def _pick_cog(sketch: Sketch, radius: float, colour: str) -> list[Ring | Spokes]:
    """Return the shapes of a random cog: a rim, and an inner ring or spokes if there is room for them."""
    rim = full_ring(sketch.pick("uuc", "uuh", "u").replace("u", colour), radius)
    if radius < 3.5:
        return [rim]
    insides: list[Ring | Spokes] = [
        full_ring("1x", radius - 2.2),
        full_ring("e", radius - 2.2),
        Spokes("t", 3, radius - 3.1),
    ]
    return [rim, sketch.pick(*insides)]


def _draw_gearbox(sketch: Sketch) -> None:
    """Draw a large cog, and the small ones that it drives."""
    large_radius, small_radius, angles = sketch.pick(
        (5.5, 3, (70, 290)),
        (4.4, 2.4, (60, 120, 240, 300)),
        (5, 2.7, (65, 115, 270)),
    )
    sketch.set_stage(14)
    hub = 7.5, 9
    large_cog = sketch.add_part(hub, *_pick_cog(sketch, large_radius, "a"), turn=sketch.turn(32))
    for angle, colour in zip(angles, sketch.pick("dede", "dbbd"), strict=False):
        small_hub = sketch.place_from(hub, large_radius + small_radius + COG_GAP, angle)
        sketch.add_part(small_hub, full_ring(colour + "c", small_radius), Ring("xxx", 1.1), driver=large_cog)


def _draw_escapement(sketch: Sketch) -> None:
    """Draw a line of ticking cogs from the largest to the smallest, each driving the next."""
    sketch.set_stage(18)
    radii, angles = sketch.pick(
        ((5.4, 4, 3, 2.2), (80, 115, 55)),
        ((5, 3.6, 3.6, 2.4), (110, 60, 120)),
        ((5.6, 4.4, 3.4), (100, 75)),
    )
    hub = 3.9, 8.0
    colours = sketch.pick_colours(4)
    driver = sketch.add_part(hub, *_pick_cog(sketch, radii[0], colours[0]), turn=sketch.turn(28, ticking=True))
    for (driver_radius, radius), angle, colour in zip(pairwise(radii), angles, colours[1:], strict=False):
        hub = sketch.place_from(hub, driver_radius + radius + COG_GAP, angle)
        driver = sketch.add_part(hub, *_pick_cog(sketch, radius, colour), driver=driver)


def _draw_water_mill(sketch: Sketch) -> None:
    """Draw a mill wheel beside its house, over a moving stream."""
    sketch.set_stage(16)
    blades = Spokes("t", sketch.pick(6, 8), 4.1)
    sketch.add_part((4.5, 8), full_ring("ab", 3.5), full_ring("cx", 1.7), blades, turn=sketch.turn(24, clockwise=False))
    roof = sketch.pick("...d.t. ..dddt. .ddddd. ddddddd", "..ddd.. .ddddd. ddddddd")
    house = f"{roof} .ccccc. .c1n1c. .ccccc. .cc.cc."
    sketch.draw(house, 10, 13 - height_of(house))
    stream = sketch.add_part(slide=sketch.slide(1, every=6))
    sketch.draw("TTB.TTB.TTB.TTB", 1, 16, stream)
    sketch.has_guard = True


def _draw_snail(sketch: Sketch) -> None:
    """Draw a snail with a turning shell, which creeps towards some ivy."""
    sketch.set_stage(18)
    foot = sketch.add_part((5, 13), slide=sketch.slide(6, every=40, rest=2))
    sketch.draw("..dddddddd. eeeeeeeee..", 1, 13, foot)
    sketch.draw("1.1 d.d ddd dWd ddd dd.", 9, 7, sketch.add_limb(foot))
    shell = sketch.pick(
        [Ring("aaaaaaaaaaaahh", 4.6), Ring("bbbbbbbb.", 3.1, 40), Ring("ccxc.", 1.7, 80)],
        [Ring("aah" * 5, 4.6), Ring("b" * 9, 3.1, 20), Ring("cxc", 1.5, 40)],
    )
    sketch.add_part((5, 7), *shell, on=foot, turn=sketch.turn(20))
    sketch.draw(sketch.pick("GG+GG .G.G. .G...", "G+GNG ..GG. ...G."), 14, 2)


def _draw_bicycle(sketch: Sketch) -> None:
    """Draw a bicycle that rolls to and fro on two turning wheels."""
    sketch.set_stage(18)
    tubes = [Spokes("ddd", 1, 1.9, -14), Spokes("ddd", 1, 1.9, 26), Spokes("e", 1, 1.9, 180)]
    frame = sketch.add_part((7.5, 12), Ring("x3x3", 1.2), *tubes, slide=sketch.slide(4, every=28, rest=1))
    sketch.draw("ttt", 5, 3, sketch.add_limb(frame))
    sketch.draw("eee ..e", 9, 3, sketch.add_limb(frame))
    tyre = full_ring(sketch.pick("aab", "ah"), 4)
    inside = Spokes("c", 4, 0.9) if sketch.chance.happens(0.5) else full_ring("cx", 2.2)
    for column in (3.6, 11.4):
        sketch.add_part((column, 12), tyre, inside, on=frame, turn=sketch.turn(16))


def _draw_orrery(sketch: Sketch) -> None:
    """Draw a turning sun, which carries spinning planets round with it."""
    sketch.set_stage(10)
    hub = 5.5, 10.2
    planet_count = sketch.pick(3, 4)
    sun = sketch.add_part(hub, full_ring("YA", 2.4), Ring("x3x3", 1.2), turn=sketch.turn(48))
    for index, colour in enumerate(sketch.pick_colours(planet_count)):
        planet_hub = sketch.place_from(hub, 6.4, 45 + index * 360 // planet_count)
        surface = full_ring(colour * 2 + "h", 2)
        sketch.add_part(planet_hub, surface, Ring("ccc", 1), on=sun, turn=sketch.turn(10, clockwise=False))


def _draw_flower_bed(sketch: Sketch) -> None:
    """Draw three flowers in pots, whose heads turn. The middle one turns the other way, and may hold a nest."""
    head_rows = sketch.pick((7, 5, 8), (5, 8, 5), (5, 7, 9))
    sketch.set_stage(17)
    petal_count = sketch.pick(6, 7, 8)
    colours = sketch.pick("RPR", "BWP", "PAB", "WRW")
    for column, row, colour in zip((3, 9, 15), head_rows, colours, strict=True):
        is_middle = column == 9
        petals = Spokes(colour, petal_count, 1.7)
        sketch.add_part((column, row), petals, Ring("YxYx", 1.2), turn=sketch.turn(16, clockwise=not is_middle))
        stalk = " ".join([".G.", "GG+", ".G.", ".G.", ".G."][: 10 - row])
        pot = "hnh" if is_middle else "hhh"
        sketch.draw(f"{stalk} {pot}", column - 1, row + 5)


def _draw_owl(sketch: Sketch) -> None:
    """Draw an owl whose eyes turn."""
    sketch.set_stage(10)
    with sketch.on_both_sides():
        sketch.draw("a.... aaaaa", 1, 2)
        pupil = Ring(sketch.pick("eee", "exe"), 1.2)
        sketch.add_part((3.4, 7), full_ring("Wc", 2.7), pupil, turn=sketch.turn(12, ticking=sketch.pick(True, False)))
    sketch.draw("YY", 5, 10)
    sketch.draw(mirrored("abbcc abncc .abbb ...Y."), 1, 11)


def _draw_combination_lock(sketch: Sketch) -> None:
    """Draw three dials that tick inside one another. The outer one has gaps that let the ball in."""
    sketch.set_stage(10)
    hub = 5.5, 9.5
    outer_pattern = sketch.pick("t.tt..", "ttt...")
    with sketch.on_both_sides():
        sketch.draw("ddd dd. d.. d..", 1, 2)
        sketch.draw("d.. d.. dd. ddd", 1, 14)
    sketch.add_part(hub, full_ring(outer_pattern, 6.2), turn=sketch.turn(24, ticking=True))
    sketch.add_part(hub, full_ring("aab", 4.6), turn=sketch.turn(20, clockwise=False, ticking=True))
    sketch.add_part(hub, full_ring("YYx", 3), Ring("YnY", 1.3), turn=sketch.turn(12, ticking=True))


def _draw_rack_and_pinion(sketch: Sketch) -> None:
    """Draw cogs that rock to and fro, between two toothed bars that slide in time with them."""
    sketch.set_stage(16)
    cog_count = sketch.pick(2, 3)
    beats = 20
    sketch.draw(block(11, "a", "h."), 2, 3, sketch.add_part(slide=sketch.slide(3, every=beats)))
    sketch.draw(block(11, "h.", "b"), 5, 14, sketch.add_part(slide=sketch.slide(-3, every=beats)))
    for index, colour in enumerate(sketch.pick("ded", "ede")[:cog_count]):
        column = 8.5 + (index - (cog_count - 1) / 2) * 13 / cog_count
        rings = [full_ring(colour + colour + "c", 3.2)]
        if cog_count == 2:
            rings.append(Ring("xn1", 1.4))
        sketch.add_part((column, 9), *rings, swing=sketch.swing(-58, every=beats, late=0.25))


def _draw_windmill(sketch: Sketch) -> None:
    """Draw sails that turn above a mill."""
    sketch.set_stage(9)
    sails = Spokes(sketch.pick("tW", "cd", "hW"), sketch.pick(4, 5, 6), 1.9)
    sketch.add_part((5, 6.6), sails, Ring("xYY", 1.1), turn=sketch.turn(20, clockwise=sketch.pick(True, False)))
    sketch.draw(mirrored(sketch.pick("..aaa .oo1o .oooo hhhh.", "...aa ..ooo .o1on hhhhh"), spine=True), 1, 14)


def _draw_great_wheel(sketch: Sketch) -> None:
    """Draw a fairground wheel, whose cabins stay upright as it turns."""
    sketch.set_stage(11)
    hub = 6, 9
    cabin_count = sketch.pick(5, 6, 7)
    rim = full_ring(sketch.pick("ab", "aah"), 3.8)
    wheel = sketch.add_part(hub, rim, full_ring("cx", 2), turn=sketch.turn(48))
    for index, colour in enumerate(sketch.pick_colours(cabin_count)):
        place = sketch.place_from(hub, 6.6, index * 360 // cabin_count)
        sketch.add_part(place, Ring(colour + colour + "1" + colour, 1.2), on=wheel, upright=True)


def _draw_loose_cogs(sketch: Sketch) -> None:
    """Draw a zigzag of cogs of any sizes, each driving the next."""
    sketch.set_stage(18, centred=True)
    radii = sketch.chance.shuffled((2.2, 2.4, 2.8, 3.2, 3.6, 4))[:4]
    colours = sketch.pick_colours(len(radii))
    hub = 3.4, 5.4
    driver = sketch.add_part(hub, *_pick_cog(sketch, radii[0], colours[0]), turn=sketch.turn(20))
    down = sketch.pick(125, 130, 135)
    angles = sketch.pick((down, 90, 180 - down), (down, 80, 100), (90, down, 70), (95, 90, down))
    for (driver_radius, radius), angle, colour in zip(pairwise(radii), angles, colours[1:], strict=True):
        hub = sketch.place_from(hub, driver_radius + radius + COG_GAP, angle)
        driver = sketch.add_part(hub, *_pick_cog(sketch, radius, colour), driver=driver)


MOTIFS = (
    Motif(N_("The Gearbox"), _draw_gearbox),
    # Translators: a level's name. The ticking part of a clock.
    Motif(N_("The Escapement"), _draw_escapement),
    Motif(N_("The Water Mill"), _draw_water_mill),
    Motif(N_("The Snail"), _draw_snail),
    Motif(N_("The Bicycle"), _draw_bicycle),
    # Translators: a level's name. A clockwork model of the planets.
    Motif(N_("The Orrery"), _draw_orrery),
    Motif(N_("The Flower Bed"), _draw_flower_bed),
    Motif(N_("The Owl"), _draw_owl),
    Motif(N_("The Combination Lock"), _draw_combination_lock),
    # Translators: a level's name. A gear wheel on a toothed bar.
    Motif(N_("Rack and Pinion"), _draw_rack_and_pinion),
    Motif(N_("The Windmill"), _draw_windmill),
    Motif(N_("The Great Wheel"), _draw_great_wheel),
    # Translators: a level's name. Gear wheels that have come free.
    Motif(N_("Loose Cogs"), _draw_loose_cogs),
)
