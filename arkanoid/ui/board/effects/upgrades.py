"""What is seen when a complication acts: its way's strand or motes say what happened, and its plaque says why."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.kinds.upgrades import clockwork
from arkanoid.game.modes.match import Match
from arkanoid.game.state import events
from arkanoid.game.state.paddle import Family, Upgrade
from arkanoid.game.state.world import World
from arkanoid.game.systems.upgrades.damage import DAMAGE_SPEED
from arkanoid.motion import clamp, ease_out
from arkanoid.store.settings.values import Settings
from arkanoid.ui.board.actors.aiming import draw_ray
from arkanoid.ui.board.effects.spring import TimeEffects
from arkanoid.ui.board.upgrades.families import (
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
from arkanoid.ui.board.upgrades.icons import colour_of, draw_upgrade
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, faded, light
from arkanoid.ui.gfx.theme import BRASS, FIELD

LINGER_SECONDS = 0.35  # of a line that has arrived
SWEEP_SECONDS = 0.7
HAND_TAIL = 0.25  # of the sweep hand's picture, as a share of its reach
SIGN_SECONDS, SIGN_SIDE, SIGN_RISE = 0.9, 34, 26
# Each complication rests between its marks, so that one that acts dozens of times a second does not flicker.
MARK_REST_SECONDS, SIGN_REST_SECONDS = 0.35, 2.5
ANSWER_REST_SECONDS = 1.1  # under three a second even in fast-forward
MOST_LINES, MOST_PLAIN_LINES = 10, 4
MOST_SIGNS = 3
CROWD = 24  # pearls; more cost so much to draw, and fill the field so, that ornament is left out
WREATH_SECONDS, WREATH_REST_SECONDS = 0.5, 0.08
WREATH_MOTES, WREATH_MOTE_SIDE = 10, 32
MOST_WREATHS = 4
BLAST_REACH = 78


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


class Wreath(NamedTuple):
    born: float
    family: Family
    x: float
    y: float
    radius: float


def _draw_wreath(canvas: Canvas, wreath: Wreath, age: float) -> None:
    """Motes that spread in a ring, which covers far fewer pixels than a flash as wide."""
    if (done := age / WREATH_SECONDS) < 1:
        reach, size = wreath.radius * ease_out(done), (min(WREATH_MOTE_SIDE, wreath.radius / 2) * (1 - done**3),) * 2
        for n in range(WREATH_MOTES):
            angle = math.tau * n / WREATH_MOTES
            x, y = wreath.x + reach * math.sin(angle), wreath.y - reach * math.cos(angle)
            if FIELD.contains(x, y):
                canvas.sprite(LOOKS[wreath.family].mote, x, y, MUTED, size, angle)


def _draw_line(canvas: Canvas, line: Line, age: float) -> None:
    """Its head travels with the blow, and its tail follows."""
    flight = math.dist(line.start, line.end) / DAMAGE_SPEED + 1e-3
    if (left := 1 - max(age - flight, 0) / LINGER_SECONDS) > 0:
        family, tint = line.upgrade.family, faded(MUTED, min(1.5 * left, 1))
        head = between(line.start, line.end, min(age / flight, 1))
        draw_strand(canvas, family, line.start, head, tint, 0.8)
        canvas.sprite(LOOKS[family].mote, *head, tint)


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
# What a build makes more of, if it leans that way.
WREATHED: dict[type[events.Event], Family] = {
    events.Exploded: Family.BLASTS,
    events.Struck: Family.STRIKES,
    events.ChainRaised: Family.CHAINS,
}


class BuildEffects(TimeEffects):
    def __init__(self, settings: Settings, match: Match) -> None:
        super().__init__(settings, match)
        self._lines: deque[Line] = deque(maxlen=MOST_LINES)
        self._machines: deque[Line] = deque(maxlen=4)  # lines with a look of their own, which a fan must not push out
        self._wreaths: deque[Wreath] = deque(maxlen=MOST_WREATHS)
        self._signs: deque[Sign] = deque(maxlen=MOST_SIGNS)
        self.answered: dict[Upgrade, float] = {}
        self._marked: dict[Upgrade, float] = {}
        self._signed: dict[Upgrade, float] = {}

    @property
    def plain(self) -> bool:
        return self.settings.low_effects or len(self._match.world.balls) > CROWD

    def act(self, event: events.UpgradeActed) -> None:
        upgrade, x, y = event.upgrade, FIELD.x + event.x, FIELD.y + event.y
        self._rested(self.answered, upgrade, ANSWER_REST_SECONDS)
        if event.to:
            line = Line(self.time, upgrade, (x, y), on_stage(event.to))
            (self._machines if upgrade in LINES else self._lines).append(line)
        elif not self.plain and self._rested(self._marked, upgrade, MARK_REST_SECONDS):
            if event.radius:
                self._wreathe(upgrade.family, x, y, event.radius)
            else:
                self._flash("spring/wave", x, y, light(colour_of(upgrade), 1.2), (32, 32), 0.35, growth=1.2)
                self._burst(LOOKS[upgrade.family].mote, x, y, MUTED, speed=220, size=20, weight=0.15, seconds=0.6)
        if len(self._match.world.balls) <= CROWD and self._rested(self._signed, upgrade, SIGN_REST_SECONDS):
            inside = FIELD.inset(SIGN_SIDE + SIGN_RISE)
            self._signs.append(
                Sign(self.time, upgrade, clamp(x, inside.x, inside.right), clamp(y - 24, inside.y, inside.bottom))
            )

    def react(self, event: events.Event, world: World) -> None:
        super().react(event, world)
        family = WREATHED.get(type(event))
        if family and any(leaning.family is family for leaning in leanings(world.paddles[0])):
            self._wreathe(family, *on_stage((event.x, event.y)), BLAST_REACH)

    def draw_acts(self, canvas: Canvas, time: float) -> None:
        lines = list(self._lines)[-MOST_PLAIN_LINES:] if self.plain else self._lines
        for line in (*self._machines, *lines):
            LINES.get(line.upgrade, _draw_line)(canvas, line, max(time - line.born, 0))
        for wreath in self._wreaths:
            _draw_wreath(canvas, wreath, max(time - wreath.born, 0))
        for born, upgrade, x, y in self._signs:
            if (done := max(time - born, 0) / SIGN_SECONDS) < 1:
                tint = faded(WHITE, 0.9 * (1 - done**3))
                draw_upgrade(canvas, upgrade, x, y - SIGN_RISE * ease_out(done), SIGN_SIDE, tint)

    def _rested(self, last: dict[Upgrade, float], upgrade: Upgrade, seconds: float) -> bool:
        """If it has, its next rest begins."""
        if rested := self.time - last.get(upgrade, -math.inf) >= seconds:
            last[upgrade] = self.time
        return rested

    def _wreathe(self, family: Family, x: float, y: float, radius: float) -> None:
        crowded = self._wreaths and self.time - self._wreaths[-1].born < WREATH_REST_SECONDS
        if not (crowded or self.plain):
            self._wreaths.append(Wreath(self.time, family, x, y, radius))
