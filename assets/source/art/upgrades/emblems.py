"""These are the emblems of the upgrades and the combos, by family and by stored key.

Each emblem lists the layers of an inlay, from the lowest up.
"""

import math

from assets.source.art.parts import FLAME, cog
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
    GEM,
    GOLD,
    KEG,
    PI,
    RIBS,
    RUBY,
    SHELL,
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

_NET = (bar(0.9, (-2.5, 0), (2.5, 5)) | bar(0.9, (2.5, 0), (-2.5, 5))).repeated(4, 5, 0).at(-7.5, 5)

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
    "tightrope": [gold(link(7, 1.5).repeated(3, 6.4, 0).at(-6.4, 1)), steel(_NET.at(0, 1)), balls(4.6, (0, -6.4))],
    "deadbeat": [
        ivory(disc(7.2, 0, 4)),
        ruby((ring(4.4, 1.6) | disc(1.6)).at(0, 4)),
        gold((line([(0, -9), (9, -4.4), (10, 1)], 3.2, 1.6) | disc(2.6, 0, -9)).mirrored()),
    ],
    "remontoire": [
        ivory(coil(6.8, 2.2, 1.5, 2.4).at(-3.4, -3.4)),
        gold(link(10, 2.1).turned(0.785).at(5, 5)),
    ],
    "stretch": [
        ivory(box(22, 4.4, 0, 7.4, 2.2)),
        gold(link(11, 2).at(0, -4)),
        steel(arrowhead(5, PI / 2, 9.4, -4).mirrored()),
    ],
    "lifeline": [
        ivory(ring(8, 5)),
        ruby((ring(8, 5) & box(5, 24)) | (ring(8, 5) & box(24, 5))),
        gold(link(7, 1.5).turned(0.785)),
    ],
}
_MANY_BALLS = {
    "twin_serve": [
        gold(box(21, 4, 0, 9, 2)),
        steel(bar(1.3, (1.6, 5), (4, -1)).mirrored()),
        balls(4.8, (-6, -5.6), (6, -5.6)),
    ],
    "busy_hands": [gold(arc(5, 1.6, 4.7, 2.2).at(6.4, 5.6).mirrored()), balls(3.6, (-6.4, 4), (0, -7.6), (7.4, -1.6))],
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
    "nacre": [
        Layer((disc(8) & box(9, 17, 4.5)).turned(0.3).at(2.6, -2.6).mirrored(), BALL_WHITE, 4),
        Layer((SHELL - RIBS).scaled(0.75).at(0, 10.4), glaze("f0a8c8")),
    ],
    "seesaw": [
        steel(symmetric([(0.1, 2), (5.6, 11)])),
        gold(box(23, 2.6, radius=1.2).turned(-0.4).at(0, 2)),
        balls(3.6, (-8, 0.6), (6, -8)),
    ],
}
_BLASTS = {
    "matchbox": [
        ivory(box(17, 9, -1, 6, 1)),
        ruby(box(13, 4, -1, 6)),
        Layer(bar(1.8, (-7, -2), (4, -6)), WOOD),
        gold(SPARK.scaled(1.15).at(6, -6.6)),
    ],
    "shock_wave": [
        ivory(union(arc(radius, -1, 1, 1.7) for radius in (8, 12)).at(0, 8)),
        gold(SPARK.at(0, 7)),
        balls(3.4, (0, -8.6)),
    ],
    "powder_train": [
        gold(SPARK.scaled(0.8).at(7.6, -7.6) | bar(1, *curve((0, -8), (2, -10.4), (6, -8.6)))),
        *(ivory((KEG - box(9, 0.7, 0, -2.4).repeated(2, 0, 4.8)).at(*at)) for at in ((-5, 5), (5, 5), (0, -4))),
    ],
    "sunburst": [
        gold(symmetric([(0.1, -12.6), (2, -6)]).around(8) | bar(1, (0, -6), (0, -9.6)).around(8).turned(PI / 8)),
        ivory(disc(5.6) - bar(1.1, (0, -3.8), (0, 0), (2.6, 1.4))),
    ],
    "slow_match": [
        ivory(line([*spiral(0.8, 7.2, -PI * 2.5, PI * 1.5), (-6.4, -5), (-2, -9), (3, -9)], 2.2).at(-0.6, 2.6)),
        gold(SPARK.at(6.4, -6.4)),
    ],
    "bank_shot": [
        steel(box(4, 22, -9, 0, 0.8)),
        ivory(bar(1.7, (5, 10), (-6, 2), (2, -3))),
        gold(star(8, 6.8, 3.2).at(4.6, -5)),
    ],
    "backfire": [
        steel(box(11, 3.6, -6, 4, 1.8)),
        fire(FLAME.scaled(0.75).turned(PI).at(5.4, 4)),
        balls(4.6, (5.4, -6)),
    ],
}
_STRIKES = {
    "long_stroke": [
        steel(union(arc(n, -0.9, -0.25, 1.2) for n in (12, 15.6)).at(0, 7)),
        gold(box(2.4, 21, 0, 2.6, 1).turned(0.5)),
        ivory(box(12.4, 6.6, 0, -7, 1).turned(0.5)),
    ],
    "free_hand": [
        gold((arc(12, 0.5, 1.75, 2.4) | arrowhead(4.6, -1.15, 5, -11)).at(-4, 4)),
        steel(pointer(8.6, 1.5).at(-5, 7)),
        ivory((pointer(18, 0, 3.6) | disc(3)).at(-5, 7)),
    ],
    "impatience": [
        gold(box(15, 2.4, 0, -10, 1).repeated(2, 0, 20)),
        ivory(symmetric([(6, -8.6), (1, 0), (6, 8.6)])),
        ruby(symmetric([(0.1, 3), (4.2, 8)])),
    ],
    "hacking": [
        ivory(balance(7).at(-1.6, 3.4)),
        ruby(bar(2.6, (-6, -7.4), (5, -9), (9, -2)) | disc(2.6, 5, -9) | bar(2.6, (9, -2), (5, 1))),
    ],
    "overwound": [
        fire(star(10, 12.4, 7.6)),
        night(disc(7.2)),
        ivory(coil(6.2, 2, 1.4) - bar(1.8, (2, -8), (-1, -1), (2, 1), (-2, 8))),
    ],
    "broad_strike": [
        gold(box(24, 4.6, 0, 8.6, 2.3)),
        ivory(pointer(13, 0, 4).at(0, 2)),
        steel(bar(1.6, (5.6, -5), (9.6, -1), (5.6, 3)).mirrored()),
    ],
    "boomerang": [
        gold(line([(9, 7), (0, -7)], 3.6, 6.4).mirrored()),
        ruby(bar(1.4, (4, 2.4), (7.4, 0)).mirrored()),
        balls(3.2, (0, 7)),
    ],
}
_SHOTS = {
    "sentry": [
        gold(shot(10).at(0, -12.4)),
        steel(box(12, 11, 0, 5.6) | box(3.4, 4, -6, -1).repeated(3, 6, 0) | box(18, 2.6, 0, 10)),
        night(box(4, 6, 0, 6, 2)),
    ],
    "sharpshooter": [ivory(ring(8, 1.8) | box(1.8, 6, 0, -9).around(4)), ruby(shot(10).at(0, -5))],
    "recoil": [
        gold(shot(10).at(0, -12) | shot(10).turned(0.4).at(10, -8.6).mirrored()),
        steel(box(21, 2.6, 0, 10.4, 1.3)),
        balls(4.2, (0, 4.6)),
    ],
    "pivot_drill": [
        ruby(box(20, 6, 0, -2, 1)),
        ivory(
            symmetric([(0.1, -12.4), (3.4, -7), (3.4, 5)])
            - union(bar(0.9, (-4, y + 2), (4, y - 2)) for y in (-5, -1, 3))
        ),
        gold(box(10, 4, 0, 7, 1) | box(3, 4, 0, 10)),
    ],
    "hot_rivets": [
        fire(FLAME.scaled(1.05).at(0, -1)),
        gold(shot(14).at(0, -5)),
        steel(bar(2.2, (3.4, 3), (8.6, 4), (10.6, 10)).mirrored()),
    ],
    "dig_in": [
        gold(box(2.4, 17, 0, 0) | box(11, 2.2, 0, -4.6, 1) | ring(2.4, 1.4).at(0, -9.6)),
        ivory((arc(9, 1.7, 4.58, 2.6) | arrowhead(4, 0, 9, 0).mirrored()).at(0, 1)),
    ],
    "trick_shot": [
        gold(shot(12).at(-3, -1)),
        steel(bar(1.4, (3, 2), (10, 6)) | bar(1.4, (-7, -4), (-11, -3))),
        balls(5.2, (3, -6.4)),
    ],
}
_LUCK = {
    "jewelling": [gold(disc(5.2, 0, -6).around(3)), Layer(GEM.at(0, -6).around(3), RUBY, 2)],
    "lucky_net": [ivory(_NET | box(22, 1.6, 0, 4.4, 0.8)), gold(star(5, 7.6, 3.6).at(0, -4.6))],
    "alarm": [
        gold(((disc(4.4) & box(9, 5, 0, -2)).turned(0.65).at(6, -6.4) | bar(1.8, (4, 7), (6.6, 10))).mirrored()),
        ivory(disc(7.8, 0, 1.4) - bar(1.4, (0, -3.6), (0, 1.4), (3.4, 3.4))),
    ],
    "eight_day": [
        gold(cog(10.6, 16)),
        night(disc(8.2)),
        ivory(bar(1.7, *((6.2 * math.sin(n * TAU / 40), 2.9 * math.sin(n * TAU / 20)) for n in range(41)))),
    ],
    "lucky_streak": [
        steel(star(5, 3.6, 1.7).at(-8, -8)),
        ivory(star(5, 5, 2.4).at(-3, -2.6)),
        gold(star(5, 7.2, 3.4).at(4.6, 4.6)),
    ],
    "turnabout": [
        gold((arc(9.4, -1.2, 0.9, 2.2) | arrowhead(4.4, 2.6, 8.4, -4.6)).around(2)),
        night(star(8, 6.4, 4) & box(8, 16, -4)),
        ivory(disc(5.2) & box(8, 16, 4)),
    ],
    "lucky_escape": [
        gold(arc(8, 0.9, TAU - 0.9, 4.6).at(0, 1)),
        night(disc(0.8, 0, 8).around(6).at(0, 1) & box(24, 18, 0, 4)),
        balls(3.8, (0, -4)),
    ],
}
_CLOCKWORK = {
    "pendulum": [
        steel(arc(18, 2.62, 3.2, 1.2).at(0, -9)),
        ivory(bar(1.7, (1.6, -10.4), (-3.6, 3)) | disc(2, 1.6, -10.4)),
        Layer(disc(5.6, -4, 4), GOLD, 3),
    ],
    "flywheel": [gold(balance(8.6).at(0, -0.6)), ivory(disc(3.2, 0, -0.6))],
    "plumb_bob": [
        ivory(box(13, 2, 0, -11, 1) | box(1.1, 9, 0, -7)),
        gold(symmetric([(2, -5), (2, -2.6), (6.4, -1), (6.4, 1.6), (0.1, 12.4)]) - box(14, 0.6, 0, 1.6)),
    ],
    "rotor": [
        ivory(arc(9.4, -1.1, 0.8, 1.6) | arrowhead(3.6, 2.6, 8, -5.4)),
        gold((disc(11) & box(24, 12, 0, 6) | disc(3.8)) - (ring(6.4, 2.2) & box(3.6, 9, 3, 6.6).mirrored())),
        ruby(disc(1.7)),
    ],
    "orrery": [
        ivory(ring(9.4, 1) | bar(1.3, (0, 0), (6.6, -6.6))),
        gold(star(10, 6.4, 4.4)),
        steel(disc(3.4, 6.6, -6.6) | disc(2.4, -8, 5)),
    ],
    "echo_swing": [
        steel(box(14, 4.4, -4.6, 2, 2.2)),
        ivory(box(14, 4.4, 4.6, 8, 2.2)),
        gold(bar(1.8, (-7, -6), (7, -6)) | arrowhead(5, PI / 2, 8.6, -6).mirrored()),
    ],
    "keeper": [
        ivory(bar(2, (-10, 10), (-10, -9), (10, -9), (10, 10))),
        gold(box(11, 3.6, 2, 8, 1.8)),
        balls(4, (2, 0.6)),
    ],
}
_CARE = {
    "hunter_case": [
        gold(oval(4, 7.4, -7.6, 0) - oval(2.4, 5.6, -7.6, 0).outline(0.5)),
        gold(disc(8, 3.6, 0) | ring(2, 1.2).at(3.6, -10)),
        ivory(disc(6, 3.6, 0) - bar(1.2, (3.6, -4), (3.6, 0), (6.4, 1.6))),
    ],
    "bullseye": [
        ivory(disc(10.6)),
        ruby(ring(6.6, 2.8) | disc(2.6)),
        gold(bar(1.5, (0, 0), (9, -9)) | arrowhead(4, -2.36, 9.4, -9.4)),
    ],
    "nest_egg": [
        Layer(oval(6, 8.4, 0, -2.6), GOLD, 4),
        Layer(disc(11, 0, 0) & box(24, 9, 0, 7), WOOD),
        ivory(bar(1, (-9, 4), (3, 8)).mirrored()),
    ],
    "parachute": [
        gold((bar(0.8, (10, -2), (0, 8)) | bar(0.8, (3.4, -2), (0, 8))).mirrored()),
        ivory((disc(11, 0, 0) & box(24, 10, 0, -6.6)) - disc(3.6, -7, 0).repeated(3, 7, 0)),
        ruby(leaf(18, 6).at(0, -2) & box(8, 7.4, 0, -7.3)),
        balls(3.4, (0, 8.4)),
    ],
    "regulator": [
        gold(line(spiral(17, 17, -0.62, 0.62), 3).at(0, 8) - ticks(16.4, 36).at(0, 8)),
        steel(box(6, 1.9, -7.4, 1) | (box(6, 1.9) | box(1.9, 6)).at(7.4, 1)),
        ivory((pointer(15, -0.2, 3.2) | disc(3.2)).at(0, 8) - disc(1.1, 0, 8)),
    ],
    "second_wind": [
        gold(symmetric([(0.1, -5.4), (7, 4.6)]).turned(-PI / 2).at(-5.4, 3).repeated(2, 9.6, 0)),
        balls(3.8, (6, -7.4)),
    ],
    "last_moment": [
        gold(disc(9.4, 0, 2) | box(6, 2.6, 0, -10.4, 1) | box(2.4, 4, 0, -8)),
        ivory(disc(7.4, 0, 2)),
        ruby(disc(7.4, 0, 2) & polygon([(0, 2), (-6, -8), (0, -8)])),
    ],
}
EMBLEMS = _CHAINS | _MANY_BALLS | _BLASTS | _STRIKES | _SHOTS | _LUCK | _CLOCKWORK | _CARE
