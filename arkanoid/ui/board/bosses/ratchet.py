"""The Ratchet. Beaten, with nothing left to drive, its head races until it flies apart."""

import math
from itertools import pairwise

from arkanoid.game.kinds.bosses.ratchet import PITCH, STRIDES, Ratchet, spin, strides, track
from arkanoid.ui.board.bosses.easel import Easel, turned
from arkanoid.ui.gfx.shapes import WHITE, rgb

STEEL, HOT = rgb(176, 190, 214), (1.5, 0.72, 0.42, 1.0)
TURN = 0.7  # radians of a cog, for each stride
BURST = 0.5  # the share of its death at which it does


def draw(easel: Easel, boss: Ratchet) -> None:
    stride = strides(easel.age(boss))
    crawled = boss.crawled - STRIDES[boss.phase] * (strides(boss.age) - stride)
    hubs = [track(crawled - n * PITCH) for n in range(boss.cogs)]
    for n, hub in enumerate(hubs[1:], 1):
        easel.part("ratchet/segment", *hub, spin(n) * TURN * stride, HOT if boss.discs[n].soft else STEEL)
    x, y = hubs[0]
    race = TURN * stride + 60 * easel.during(0, BURST) ** 2
    saw = easel.flung(x, y, race, BURST, math.copysign(500, track(0)[0] - x), 500, 90)
    easel.part("ratchet/saw", *saw, HOT if boss.discs[0].soft else WHITE)
    for start, end in pairwise(hubs):
        easel.part("ratchet/link", (start[0] + end[0]) / 2, (start[1] + end[1]) / 2, _heading(start, end))
    if len(hubs) > 1:
        beat = 1 + 0.08 * math.sin(stride * math.tau)
        easel.part("ratchet/heart", *hubs[-1], wide=beat, tall=beat)
    heading = _heading(hubs[0], track(crawled + 30)) + 0.5 * math.sin(easel.during(0, BURST) ** 2 * 40)
    gape = 0.8 if boss.attack or easel.death else 0.25 + 0.25 * math.sin(stride * math.tau)
    for side in (-1, 1):
        jaw = easel.flung(
            *turned(x, y, heading, side * 17, -18), heading + side * gape, 0.3, side * 380, 800, side * 30
        )
        easel.part("ratchet/pawl", *jaw, wide=side)
    easel.part("ratchet/mask", *easel.flung(x, y, heading, BURST, 60, 800, -16))
    easel.stars(boss, x, y - 40, 40)


def _heading(start: tuple[float, float], end: tuple[float, float]) -> float:
    return math.atan2(end[0] - start[0], start[1] - end[1])
