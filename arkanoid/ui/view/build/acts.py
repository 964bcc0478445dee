"""What is seen when a complication acts: its way's strand or motes say what happened, and its plaque says why."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.kinds.upgrades import clockwork
from arkanoid.game.modes.match import Match
from arkanoid.game.state import events
from arkanoid.game.state.paddle import Upgrade, Way
from arkanoid.game.state.world import World
from arkanoid.game.systems.blows import BLOW_SPEED
from arkanoid.motion import clamp, ease_out
from arkanoid.store.settings import Settings
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, faded, light
from arkanoid.ui.theme import BRASS, FIELD
from arkanoid.ui.view.aiming import draw_ray
from arkanoid.ui.view.bent_time import TimeEffects
from arkanoid.ui.view.build.ways import (
    LOOKS,
    MUTED,
    Point,
    between,
    draw_strand,
    leanings,
    on_stage,
    part,
    within_field,
)
from arkanoid.ui.view.complications import colour_of, draw_complication

LINGER_SECONDS = 0.35  # of a line that has arrived
SWEEP_SECONDS = 0.7
HAND_TAIL = 0.25  # of the sweep hand's picture, as a share of its reach
SIGN_SECONDS, SIGN_SIDE, SIGN_RISE = 0.8, 28, 26
# Each complication rests between its marks, so that one that acts dozens of times a second does not flicker.
MARK_REST_SECONDS, SIGN_REST_SECONDS = 0.35, 2.5
MOST_LINES, MOST_PLAIN_LINES = 10, 4
MOST_SIGNS = 3


class Line(NamedTuple):
    born: float
    upgrade: Upgrade
    start: Point
    end: Point


class Sign(NamedTuple):
    born: float
    upgrade: Upgrade
    x: float
    y: float


def _draw_line(canvas: Canvas, line: Line, age: float) -> None:
    """Its head travels with the blow, and its tail follows."""
    flight = math.dist(line.start, line.end) / BLOW_SPEED + 1e-3
    if (left := 1 - max(age - flight, 0) / LINGER_SECONDS) > 0:
        way, tint = line.upgrade.way, faded(MUTED, min(1.5 * left, 1))
        head = between(line.start, line.end, min(age / flight, 1))
        draw_strand(canvas, way, line.start, head, tint, 0.8)
        canvas.sprite(LOOKS[way].mote, *head, tint)


def _draw_plumb(canvas: Canvas, line: Line, age: float) -> None:
    if (share := clockwork.PLUMB_SPEED * age / (math.dist(line.start, line.end) + 1)) < 1:
        at, tint = between(line.start, line.end, share), faded(MUTED, min(5 * (1 - share), 1))
        draw_ray(canvas, line.start, at, faded(BRASS, tint[3]), 5)
        canvas.sprite(part("plumb"), *at, tint)


def _draw_sweep(canvas: Canvas, line: Line, age: float) -> None:
    if age < SWEEP_SECONDS:
        tint, tip = faded(MUTED, 1 - (age / SWEEP_SECONDS) ** 2), within_field(line.start, line.end)
        draw_ray(canvas, between(line.start, tip, -HAND_TAIL), tip, tint, 28, part("hand"))


LINES: dict[Upgrade, Callable[[Canvas, Line, float], None]] = {
    clockwork.PLUMB_BOB: _draw_plumb,
    clockwork.SWEEP_HAND: _draw_sweep,
}


class BuildEffects(TimeEffects):
    def __init__(self, settings: Settings, match: Match) -> None:
        super().__init__(settings, match)
        self._lines: deque[Line] = deque(maxlen=MOST_LINES)
        self._machines: deque[Line] = deque(maxlen=4)  # lines with a look of their own, which a fan must not push out
        self._signs: deque[Sign] = deque(maxlen=MOST_SIGNS)
        self._marked: dict[Upgrade, float] = {}
        self._signed: dict[Upgrade, float] = {}

    def act(self, event: events.Acted) -> None:
        upgrade, x, y = event.upgrade, FIELD.x + event.x, FIELD.y + event.y
        if event.to:
            line = Line(self.time, upgrade, (x, y), on_stage(event.to))
            (self._machines if upgrade in LINES else self._lines).append(line)
        elif self._rested(self._marked, upgrade, MARK_REST_SECONDS):
            side = max(2 * event.radius, 70) / 2.2
            self._flash("spring/wave", x, y, light(colour_of(upgrade), 1.2), (side, side), 0.35, growth=1.2)
            self._scatter(upgrade.way, x, y, 220)
        if self._rested(self._signed, upgrade, SIGN_REST_SECONDS):
            inside = FIELD.inset(SIGN_SIDE + SIGN_RISE)
            self._signs.append(
                Sign(self.time, upgrade, clamp(x, inside.x, inside.right), clamp(y - 24, inside.y, inside.bottom))
            )

    def react(self, event: events.Event, world: World) -> None:
        super().react(event, world)
        if isinstance(event, events.Exploded | events.Struck) and (ways := leanings(world.paddles[event.owner or 0])):
            self._scatter(ways[0].way, FIELD.x + event.x, FIELD.y + event.y, 420, side=30)

    def draw_acts(self, canvas: Canvas, time: float) -> None:
        lines = list(self._lines)[-MOST_PLAIN_LINES:] if self.settings.low_effects else self._lines
        for line in (*self._machines, *lines):
            LINES.get(line.upgrade, _draw_line)(canvas, line, max(time - line.born, 0))
        for born, upgrade, x, y in self._signs:
            if (done := max(time - born, 0) / SIGN_SECONDS) < 1:
                tint = faded(WHITE, 0.9 * (1 - done**3))
                draw_complication(canvas, upgrade, x, y - SIGN_RISE * ease_out(done), SIGN_SIDE, tint)

    def _rested(self, last: dict[Upgrade, float], upgrade: Upgrade, seconds: float) -> bool:
        if rested := self.time - last.get(upgrade, -math.inf) >= seconds:
            last[upgrade] = self.time
        return rested

    def _scatter(self, way: Way, x: float, y: float, speed: float, side: float = 20) -> None:
        self._burst(LOOKS[way].mote, x, y, MUTED, speed, side, weight=0.15, seconds=0.6)
