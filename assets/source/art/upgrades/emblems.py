"""These are the emblems of the upgrades, by family and by each upgrade's stored key.

Each emblem lists the layers of an inlay, from the lowest up.
"""

import math

from assets.source.art.parts import FLAME, bell, cog, crescent, spoked_cog
from assets.source.art.studio.fields import polar
from assets.source.art.studio.shapes import (
    box,
    curve,
    disc,
    leaf,
    line,
    oval,
    polygon,
    ring,
    spiral,
    star,
    symmetric,
    union,
)
from assets.source.art.upgrades.inlays import (
    BALL_WHITE,
    BIRD,
    GEM,
    GOLD,
    KEG,
    PI,
    RIBS,
    RUBY,
    SHELL,
    SHIELD,
    SPARK,
    TAU,
    WOOD,
    Layer,
    arc,
    arrowhead,
    balance,
    balls,
    bar,
    coil,
    fire,
    glaze,
    gold,
    hammer,
    ivory,
    link,
    night,
    pointer,
    ruby,
    shot,
    steel,
    ticks,
)

SIDE = 28

_CHAINS = {
    "fusee": [
        gold(box(2.4, 22) | union(box(6 + 4.6 * n, 3.6, 0, -7 + 4.8 * n, 1) for n in range(4))),
        ivory(link(5, 1.2).repeated(4, 5, 0).at(-7.5, 0).turned(-0.3).at(0, 2)),
    ],
    "repeater": [
        steel(coil(6, 1.8, 1.3, PI).at(5, 4)),
        gold(hammer(11, 7.4).turned(0.3).at(-4.4, -6)),
        ivory(hammer(15.6, 7.4).turned(0.9).at(4.6, -5)),
    ],
    "deadbeat": [
        ivory(disc(7.2, 0, 4)),
        ruby((ring(4.4, 1.6) | disc(1.6)).at(0, 4)),
        gold((line([(0, -9), (9, -4.4), (10, 1)], 3.2, 1.6) | disc(2.6, 0, -9)).mirrored()),
    ],
    "tempering": [
        fire(FLAME.scaled(1.25, 1.12)),
        steel(
            (box(8, 3.4, 0, -2, 1) - box(1, 2.4, 0, -3.4))
            | symmetric([(1.6, -1), (1.6, 7), (0.1, 9.4)])
            | box(4.8, 0.9, 0, 1.4).repeated(3, 0, 2.2)
        ),
    ],
    "remontoire": [
        ivory(coil(6.8, 2.2, 1.5, 2.4).at(-3.4, -3.4)),
        gold(link(10, 2.1).turned(0.785).at(5, 5)),
    ],
    "sonnerie": [
        ivory(bell(14).at(0, -7.4) | disc(1.8, 0, 7.6)),
        gold(symmetric([(0.1, -12.6), (1.8, -9.6), (4.6, -11.6), (3.4, -6)])),
        gold((link(6, 1.4) - box(3, 2, -3)).turned(-0.6).at(8.4, 4.6).mirrored()),
    ],
    "fast_train": [
        steel(union(bar(1.4, (x, y), (x + 6, y)) for x, y in ((-11, -5), (-8.6, -8)))),
        gold((cog(5.2, 8) - disc(1.5)).at(-5.6, 3.6)),
        gold((cog(3.8, 6) - disc(1.1)).at(3.4, 7)),
        ivory((cog(6.2, 9) - disc(2)).at(4, -3.6)),
    ],
}
_MANY_BALLS = {
    "oyster": [
        gold((SHELL - RIBS).scaled(0.95).at(0, 1.6)),
        steel(oval(11.6, 7, 0, 3) & box(24, 8, 0, 7)),
        balls(4.8, (0, 0.6)),
    ],
    "cuckoo": [
        Layer(symmetric([(0.1, -11), (7, -5), (7, 10)]).at(-3, 0), WOOD),
        night(box(8, 13, -3, 2, 3.6)),
        gold(bar(2, (-11.4, -4), (-3, -11), (5.4, -4)) | bar(1.4, (-4, 8), (9, 8)) | arrowhead(3, 1.5, 10.6, -1)),
        ivory((BIRD - disc(0.8, 4.2, -4.4)).at(3, 3)),
    ],
    "rattrapante": [
        gold(pointer(15, 0.5, 3).at(0, 8)),
        ivory((pointer(15, -0.5, 3) | disc(2.6)).at(0, 8)),
        balls(3.6, (-7.4, -6), (7.4, -6)),
    ],
    "necklace": [
        gold(arc(9, -1.3, 1.3, 0.9).at(0, -1.6) | disc(1.5, 0, -10.6)),
        balls(
            2.4, *((x, y - 1.6) for x, y in (polar(9, PI + side * n) for side in (-1, 1) for n in (0.72, 1.3, 1.88)))
        ),
        balls(3.8, (0, 7.8)),
    ],
    "banking_pins": [
        gold((box(3, 11, 8.4, 5) | disc(2.7, 8.4, -0.6) | box(12, 2.4, 5.4, 10.4, 1)).mirrored()),
        steel(bar(1.5, (-7, -9), (-0.6, 7), (3, -3))),
        balls(4.4, (4.4, -7)),
    ],
    "swan_song": [
        steel(bar(1.3, *curve((-11, 10), (-5.5, 9), (0, 10.4), (5.5, 9), (11, 10)))),
        gold(arrowhead(3.4, -2.1, -9.6, -5.6)),
        ivory(
            line(curve((-5, 4), (-5.4, 0), (-1.6, -5.4), (-3.4, -9), (-6.8, -7.4)), 4, 2.8)
            | oval(8, 4, 1, 4)
            | polygon([(4, 2), (11.4, -1), (8, 6)])
        ),
        ivory(leaf(11, 5.4).turned(0.9).at(4, 0)),
    ],
    "nacre": [
        Layer((disc(8) & box(9, 17, 4.5)).turned(0.3).at(2.6, -2.6).mirrored(), BALL_WHITE, 4),
        Layer((SHELL - RIBS).scaled(0.75).at(0, 10.4), glaze("f0a8c8")),
    ],
}
_BLASTS = {
    "noon_gun": [
        gold(SPARK.at(7.4, -6.4)),
        steel((line([(-6, 0), (6, 0)], 7.4, 4.6) & box(20, 9, -4) | box(2, 6.4, 6)).turned(-0.55).at(-1.6, 1)),
        ivory((ring(4, 1.5) | box(1, 8).around(6)).at(-2, 6)),
    ],
    "powder_train": [
        gold(SPARK.scaled(0.8).at(7.6, -7.6) | bar(1, *curve((0, -8), (2, -10.4), (6, -8.6)))),
        *(ivory((KEG - box(9, 0.7, 0, -2.4).repeated(2, 0, 4.8)).at(*at)) for at in ((-5, 5), (5, 5), (0, -4))),
    ],
    "flint": [
        steel(polygon([(-10, 6), (-8, -3), (-1, -5), (3, 1), (0, 8), (-6, 10)]) - bar(0.5, (-8, -3), (-4, 3), (3, 1))),
        gold(SPARK.scaled(1.3).at(4.6, -5) | star(4, 3, 1).at(8, 4) | star(4, 2.8, 1).at(-3, -9)),
    ],
    "sunburst": [
        gold(symmetric([(0.1, -12.6), (2, -6)]).around(8) | bar(1, (0, -6), (0, -9.6)).around(8).turned(PI / 8)),
        ivory(disc(5.6) - bar(1.1, (0, -3.8), (0, 0), (2.6, 1.4))),
    ],
    "slow_match": [
        ivory(line([*spiral(0.8, 7.2, -PI * 2.5, PI * 1.5), (-6.4, -5), (-2, -9), (3, -9)], 2.2).at(-0.6, 2.6)),
        gold(SPARK.at(6.4, -6.4)),
    ],
    "fire_gilding": [
        ivory(FLAME.scaled(0.6).at(5.4, -1.6).mirrored() | FLAME.scaled(0.8).at(0, -3.6)),
        gold(symmetric([(7.4, 1), (10, 9)]) - bar(0.6, (-5.6, 3.4), (5.6, 3.4))),
    ],
    "fulminate": [
        gold(bar(1.6, (6, -4), (9.6, -7)).mirrored() | bar(1.6, (9, 1), (11.6, 0.6)).mirrored()),
        steel(
            (disc(7.2, 0, 3.6) | box(4.4, 9, 0, -6) | box(7, 2, 0, -10, 1))
            - bar(1.5, (2, -4), (-2.4, 2.4), (2.4, 3.6), (-1, 11))
        ),
    ],
}
_STRIKES = {
    "rotor": [
        ivory(arc(9.4, -1.1, 0.8, 1.6) | arrowhead(3.6, 2.6, 8, -5.4)),
        gold((disc(11) & box(24, 12, 0, 6) | disc(3.8)) - (ring(6.4, 2.2) & box(3.6, 9, 3, 6.6).mirrored())),
        ruby(disc(1.7)),
    ],
    "long_stroke": [
        steel(union(arc(n, -0.9, -0.25, 1.2) for n in (12, 15.6)).at(0, 7)),
        gold(box(2.4, 21, 0, 2.6, 1).turned(0.5)),
        ivory(box(12.4, 6.6, 0, -7, 1).turned(0.5)),
    ],
    "tourbillon": [
        gold(ring(10.6, 1.6)),
        ivory(union(line(spiral(1, 10.4, n * TAU / 5, n * TAU / 5 + 1.6), 3, 1.6) for n in range(5))),
        ruby(disc(2.4)),
    ],
    "flyback": [
        gold((arc(12, 0.5, 1.75, 2.4) | arrowhead(4.6, -1.15, 5, -11)).at(-4, 4)),
        steel(pointer(8.6, 1.5).at(-5, 7)),
        ivory((pointer(18, 0, 3.6) | disc(3)).at(-5, 7)),
    ],
    "hacking": [
        ivory(balance(7).at(-1.6, 3.4)),
        ruby(bar(2.6, (-6, -7.4), (5, -9), (9, -2)) | disc(2.6, 5, -9) | bar(2.6, (9, -2), (5, 1))),
    ],
    "bridle": [
        gold(arc(8.6, 1.1, 5.7, 2.4).at(-1.4, 2.6)),
        ivory(
            line(
                [*spiral(0.6, 5, -PI * 1.5, PI * 1.6), *curve((-3.4, -6), (-1, -12), (3, -9), (7, -11.6), (11, -8))],
                1.7,
            ).at(-1.4, 2.6)
        ),
    ],
    "overwound": [
        fire(star(10, 12.4, 7.6)),
        night(disc(7.2)),
        ivory(coil(6.2, 2, 1.4) - bar(1.8, (2, -8), (-1, -1), (2, 1), (-2, 8))),
    ],
}
_SHOTS = {
    "jacquemart": [
        ivory(bar(2, (-3, -1), (3, -1), (5, -3)) | bar(2.4, (-3, 5), (-1, 10.4)) | bar(2.4, (-6, 5), (-8, 10.4))),
        ruby(symmetric([(2.6, -3), (4.6, 6)]).at(-4.6, 0)),
        ivory(disc(3.4, -4.6, -6.4)),
        gold(symmetric([(0.1, -12.4), (4, -8)]).at(-4.6, 0) | hammer(10, 8).turned(0.35).at(6.6, -7.6)),
    ],
    "recoil": [
        gold(shot(10).at(0, -12) | shot(10).turned(0.4).at(10, -8.6).mirrored()),
        steel(box(21, 2.6, 0, 10.4, 1.3)),
        balls(4.2, (0, 4.6)),
    ],
    "pinion": [
        ivory((cog(6.6, 7) - disc(2.2)).at(-4.4, 4)),
        gold(shot(15).at(6, -11.6)),
        steel(box(1.2, 4.6, 4.6, 8, 0.6).repeated(2, 3, 0)),
    ],
    "pivot_drill": [
        ruby(box(20, 6, 0, -2, 1)),
        ivory(
            symmetric([(0.1, -12.4), (3.4, -7), (3.4, 5)])
            - union(bar(0.9, (-4, y + 2), (4, y - 2)) for y in (-5, -1, 3))
        ),
        gold(box(10, 4, 0, 7, 1) | box(3, 4, 0, 10)),
    ],
    "subdial": [
        ivory(disc(9, 0, 2.6) - ticks(7.2).at(0, 2.6)),
        ruby(shot(17).at(0, -12.4)),
    ],
    "hot_rivets": [
        fire(FLAME.scaled(1.05).at(0, -1)),
        gold(shot(14).at(0, -5)),
        steel(bar(2.2, (3.4, 3), (8.6, 4), (10.6, 10)).mirrored()),
    ],
    "drop_forge": [
        gold(box(9, 5.6, 0, -6, 0.8) | box(2.6, 5, 0, -10) | bar(1.1, (7, -2.6), (10, -5)).mirrored()),
        ivory(polygon([(-11.6, 0), (9, 0), (9, 3.6), (3.6, 5), (3.6, 7.6), (7, 11), (-7, 11), (-3.6, 7.6), (-3.6, 5)])),
    ],
}
_LUCK = {
    "jewelling": [gold(disc(5.2, 0, -6).around(3)), Layer(GEM.at(0, -6).around(3), RUBY, 2)],
    "moon_phase": [
        night(disc(11.4, 0, 4) & box(24, 12, 0, -2)),
        ivory(crescent(4.8).at(0, -1.6)),
        gold(
            ring(11.4, 1.3).at(0, 4) & box(26, 14, 0, -2)
            | disc(4.6, 6, 5.4).mirrored() & box(26, 7, 0, 3.4)
            | box(23, 2, 0, 6, 1)
        ),
    ],
    "alarm": [
        gold(((disc(4.4) & box(9, 5, 0, -2)).turned(0.65).at(6, -6.4) | bar(1.8, (4, 7), (6.6, 10))).mirrored()),
        ivory(disc(7.8, 0, 1.4) - bar(1.4, (0, -3.6), (0, 1.4), (3.4, 3.4))),
    ],
    "eight_day": [
        gold(cog(10.6, 16)),
        night(disc(8.2)),
        ivory(bar(1.7, *((6.2 * math.sin(n * TAU / 40), 2.9 * math.sin(n * TAU / 20)) for n in range(41)))),
    ],
    "chatelaine": [
        gold(bar(1, (0, -6), (7.4, 1)).mirrored() | bar(1, (0, -6), (0, 6)) | leaf(12, 6).turned(PI / 2).at(0, -7.4)),
        ivory(star(5, 4.4, 2.2).at(-7.4, 2.4) | crescent(3.6).at(8, 2.6)),
        ruby(disc(3.4, 0, 7.6)),
    ],
    "perpetual": [
        gold(line(spiral(9.4, 9.4, 0.75, TAU - 0.1), 1.2, 3.2) | (leaf(8, 5.4) - disc(0.7)).turned(1.75).at(1.4, -9)),
        ivory(box(9.4, 9.6, 0, 0.6, 1) - union(box(1.4, 1.4, x, y) for x in (-2.6, 0, 2.6) for y in (1, 3.4))),
        ruby(box(9.4, 2.6, 0, -3, 0.8)),
    ],
    "hallmark": [
        ivory(SHIELD.scaled(1.35).at(-2.4, 2.6) - star(5, 4.4, 1.9).at(-2.4, 2.6)),
        gold((symmetric([(2.4, -6), (2.4, 2), (1, 5.4)]) | box(6.6, 2.2, 0, -6, 1)).turned(0.75).at(5, -5)),
    ],
}
_CLOCKWORK = {
    "plumb_bob": [
        ivory(box(13, 2, 0, -11, 1) | box(1.1, 9, 0, -7)),
        gold(symmetric([(2, -5), (2, -2.6), (6.4, -1), (6.4, 1.6), (0.1, 12.4)]) - box(14, 0.6, 0, 1.6)),
    ],
    "gong": [
        ivory(bar(1.7, (-8, -9), (8, -9)) | bar(0.9, (4, -9), (3, -4)).mirrored()),
        gold(disc(8, -1, 1.6) - ring(3, 0.7).at(-1, 1.6) - ring(6.2, 0.5).at(-1, 1.6)),
        steel(bar(1.6, (4, 4), (9, 9)) | disc(2.9, 4, 4)),
    ],
    "pendulum": [
        steel(arc(18, 2.62, 3.2, 1.2).at(0, -9)),
        ivory(bar(1.7, (1.6, -10.4), (-3.6, 3)) | disc(2, 1.6, -10.4)),
        Layer(disc(5.6, -4, 4), GOLD, 3),
    ],
    "metronome": [
        ivory(symmetric([(2.6, -10.4), (8, 9.4)]) - symmetric([(1, -8), (4.2, 4)])),
        gold(bar(1.4, (0, 5), (8, -8)) | box(4.4, 3.4, radius=0.6).turned(0.55).at(5.4, -3.8)),
    ],
    "orrery": [
        ivory(ring(9.4, 1) | bar(1.3, (0, 0), (6.6, -6.6))),
        gold(star(10, 6.4, 4.4)),
        steel(disc(3.4, 6.6, -6.6) | disc(2.4, -8, 5)),
    ],
    "sweep_hand": [
        ivory(ticks(10.2, 12, 3).grown(0.3)),
        steel(disc(7.6) & polygon([(0, 0), (-6, -12), (9, -9)])),
        gold(pointer(12.6, 0.8, 3) | disc(2.6) | bar(2.4, (0, 0), polar(-5, 0.8))),
    ],
    "high_beat": [
        steel(
            union(arc(radius, 1.57 - span, 1.57 + span, 1.1) for radius, span in ((10, 0.8), (12.2, 0.5))).mirrored()
        ),
        gold(ring(7.2, 1.7)),
        ivory(polygon([(3.4, -11.4), (-4.6, 1.4), (-0.6, 1.4), (-3.4, 11.4), (4.6, -1.8), (0.6, -1.8)])),
    ],
}
_CARE = {
    "hunter_case": [
        gold(oval(4, 7.4, -7.6, 0) - oval(2.4, 5.6, -7.6, 0).outline(0.5)),
        gold(disc(8, 3.6, 0) | ring(2, 1.2).at(3.6, -10)),
        ivory(disc(6, 3.6, 0) - bar(1.2, (3.6, -4), (3.6, 0), (6.4, 1.6))),
    ],
    "parachute": [
        gold((bar(0.8, (10, -2), (0, 8)) | bar(0.8, (3.4, -2), (0, 8))).mirrored()),
        ivory((disc(11, 0, 0) & box(24, 10, 0, -6.6)) - disc(3.6, -7, 0).repeated(3, 7, 0)),
        ruby(leaf(18, 6).at(0, -2) & box(8, 7.4, 0, -7.3)),
        balls(3.4, (0, 8.4)),
    ],
    "skeleton": [
        gold(spoked_cog(5.6, 9, 4).at(-3, -3.4) | spoked_cog(4.4, 7, 3).at(4, 2.6)),
        ivory(ring(10.6, 1.6).at(0, -0.6) | bar(1.5, *curve((-8.6, 5), (-3, 4), (2, -3), (8.6, -6)))),
    ],
    "dual_time": [
        steel(disc(7, 4.6, -4) - bar(1.2, (4.6, -8.6), (4.6, -4), (8.6, -4))),
        ivory(disc(7, -4, 2.4) - bar(1.2, (-7, -1), (-4, 2.4), (-4, 7))),
    ],
    "regulator": [
        gold(line(spiral(17, 17, -0.62, 0.62), 3).at(0, 8) - ticks(16.4, 36).at(0, 8)),
        steel(box(6, 1.9, -7.4, 1) | (box(6, 1.9) | box(1.9, 6)).at(7.4, 1)),
        ivory((pointer(15, -0.2, 3.2) | disc(3.2)).at(0, 8) - disc(1.1, 0, 8)),
    ],
}
EMBLEMS = _CHAINS | _MANY_BALLS | _BLASTS | _STRIKES | _SHOTS | _LUCK | _CLOCKWORK | _CARE
