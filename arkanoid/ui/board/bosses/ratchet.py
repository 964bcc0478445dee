"""This module draws the Ratchet: a train of cogs that crawls along a track in strides, with a saw for its head.

A cog that can be damaged glows red. When the boss is beaten, its head spins faster and faster until it flies apart.
"""

import math
from itertools import pairwise

from arkanoid.game.kinds.bosses.ratchet import PITCH, STEP_LENGTHS, Ratchet, spin, steps_taken, track
from arkanoid.ui.board.bosses.painter import BossPainter, attached_point
from arkanoid.ui.board.placing import between
from arkanoid.ui.gfx.shapes import WHITE, Point, rgb

STEEL = rgb(176, 190, 214)
RED_HOT = (1.5, 0.72, 0.42, 1.0)
TURN_PER_STRIDE = 0.7  # radians of a cog
# These things happen when its death has come this far, from 0 to 1.
JAWS_FLY_AT = 0.3
HEAD_FLIES_AT = 0.5


def draw(painter: BossPainter, boss: Ratchet) -> None:
    """Draw the whole boss, from back to front."""
    strides_taken = steps_taken(painter.age(boss))
    # The rules know how far it has crawled at the end of the step, and this frame may come a little before that.
    crawled = boss.crawled - STEP_LENGTHS[boss.phase] * (steps_taken(boss.age) - strides_taken)
    hubs = [track(crawled - cog * PITCH) for cog in range(boss.cogs)]
    head = hubs[0]
    for cog in range(1, len(hubs)):
        tint = RED_HOT if boss.discs[cog].soft else STEEL
        painter.part("ratchet/segment", *hubs[cog], spin(cog) * TURN_PER_STRIDE * strides_taken, tint)
    _draw_saw(painter, boss, head, strides_taken)
    for front, back in pairwise(hubs):
        painter.part("ratchet/link", *between(front, back, 0.5), _heading(front, back))
    if len(hubs) > 1:
        pulse = 1 + 0.08 * math.sin(strides_taken * math.tau)
        painter.part("ratchet/heart", *hubs[-1], scale_x=pulse, scale_y=pulse)
    _draw_face(painter, boss, head, _heading(head, track(crawled + 30)), strides_taken)


def _draw_saw(painter: BossPainter, boss: Ratchet, head: Point, strides_taken: float) -> None:
    """Draw the saw behind the face. In death it races, and then flies off towards the middle of the track."""
    x, y = head
    middle_x, _middle_y = track(0)
    angle = TURN_PER_STRIDE * strides_taken + 60 * painter.death_between(0, HEAD_FLIES_AT) ** 2
    placement = painter.flung(
        x, y, angle, start=HEAD_FLIES_AT, across=math.copysign(500, middle_x - x), up=500, spin=90
    )
    painter.part("ratchet/saw", *placement, RED_HOT if boss.discs[0].soft else WHITE)


def _draw_face(painter: BossPainter, boss: Ratchet, head: Point, heading: float, strides_taken: float) -> None:
    """Draw the mask and the two jaws, which snap at each stride and gape during an attack. In death they shake."""
    x, y = head
    heading += 0.5 * math.sin(painter.death_between(0, HEAD_FLIES_AT) ** 2 * 40)
    gape = 0.8 if boss.attack or painter.death else 0.25 + 0.25 * math.sin(strides_taken * math.tau)
    for side in (-1, 1):
        hinge = attached_point(x, y, heading, side * 17, -18)
        jaw = painter.flung(*hinge, heading + side * gape, start=JAWS_FLY_AT, across=side * 380, up=800, spin=side * 30)
        painter.part("ratchet/pawl", *jaw, scale_x=side)
    painter.part("ratchet/mask", *painter.flung(x, y, heading, start=HEAD_FLIES_AT, across=60, up=800, spin=-16))
    painter.daze_stars(boss, x, y - 40, 40)


def _heading(start: Point, end: Point) -> float:
    """Return the direction from `start` to `end`, in radians clockwise from straight up."""
    start_x, start_y = start
    end_x, end_y = end
    return math.atan2(end_x - start_x, start_y - end_y)
