"""A part of the clockwork as a mirror shows it."""

from dataclasses import replace

from arkanoid.game.state.level import EMPTY
from arkanoid.game.state.parts import Part, Ring


def reflection(part: Part, columns: int) -> Part:
    """At the other side of a grid of so many columns, and moving the other way."""
    return replace(
        part,
        hangers=tuple((columns + 1 - column, row) for column, row in part.hangers),
        hub=part.hub and (round(columns + 1 - part.hub[0], 6), part.hub[1]),
        rings=tuple(map(_reversed, part.rings)),
        spokes=tuple(replace(spokes, angle=-spokes.angle) for spokes in part.spokes),
        slide=part.slide and replace(part.slide, right=-part.slide.right),
        turn=part.turn and replace(part.turn, clockwise=not part.turn.clockwise),
        swing=part.swing and replace(part.swing, degrees=-part.swing.degrees),
    )


def _reversed(ring: Ring) -> Ring:
    bricks, charms = (row[0] + row[:0:-1] for row in (ring.bricks, ring.charms.ljust(len(ring.bricks), EMPTY)))
    return Ring(bricks, ring.radius, -ring.angle, charms.rstrip(EMPTY))
