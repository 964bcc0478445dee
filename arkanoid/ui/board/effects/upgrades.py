"""This module has the effects that show an upgrade acting.

A line or a ring, in the style of the upgrade's family, shows what it did. Its icon rises from the place, to show why.
A family's *mote* is its small particle, such as a link or a flame, and its *strand* is its kind of line.
"""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from arkanoid.game.kinds.upgrades import clockwork
from arkanoid.game.modes.match import Match
from arkanoid.game.state import events
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.game.state.world import World
from arkanoid.game.systems.upgrades.damage import DAMAGE_SPEED
from arkanoid.motion import ease_out
from arkanoid.store.settings.values import Settings
from arkanoid.ui.board.effects.spring import SpringEffects
from arkanoid.ui.board.placing import between, draw_ray, on_dial, on_stage
from arkanoid.ui.board.readability import ABOVE_STRIP, PASSABLE, line_tint
from arkanoid.ui.board.upgrades.families import FAMILY_PICTURES, leads_with, part_picture
from arkanoid.ui.board.upgrades.icons import colour_of
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Point, faded
from arkanoid.ui.gfx.theme import BRASS

MOST_BALLS_WITH_DECORATION = 24  # more are so slow to draw, and fill so much of the field, that decoration is left out
LINE_FADE_SECONDS = 0.35  # after a line has reached its end
LINE_WIDTH = 5
MOST_LINES = 10
MOST_PLAIN_LINES = 4  # while decoration is left out
MOST_SPECIAL_LINES = 4
RING_SECONDS = 0.5
RING_GAP_SECONDS = 0.08  # at least, between one ring of motes and the next
RING_MOTES = 10
RING_MOTE_SIDE = 24
MOST_RINGS = 4
FAMILY_EVENT_RADIUS = 78
# An upgrade may act dozens of times a second. It shows each kind of effect only this often, so that it never flickers.
MARK_GAP_SECONDS = 0.35
HIGHLIGHT_GAP_SECONDS = 1.1  # which is under three a second even in fast-forward

# These events get a ring of motes when that family leads the player's build.
FAMILY_EVENTS: dict[type[events.Event], Family] = {
    events.Exploded: Family.BLASTS,
    events.Struck: Family.STRIKES,
    events.ChainRaised: Family.CHAINS,
}


class Line(NamedTuple):
    """This shows that an upgrade acted along a line."""

    started: float
    upgrade: Upgrade
    start: Point
    end: Point


class MoteRing(NamedTuple):
    """This is a ring of motes that spreads out to `radius`. It shows that an upgrade acted on all within it."""

    started: float
    family: Family
    centre: Point
    radius: float


class UpgradeEffects(SpringEffects):
    """These are all the effects of a board, with those of upgrades added."""

    def __init__(self, settings: Settings, match: Match) -> None:
        super().__init__(settings, match)
        self._lines: deque[Line] = deque(maxlen=MOST_LINES)
        # Lines with a look of their own are kept apart, so that a fan of ordinary lines cannot push them out.
        self._special_lines: deque[Line] = deque(maxlen=MOST_SPECIAL_LINES)
        self._mote_rings: deque[MoteRing] = deque(maxlen=MOST_RINGS)
        # These say when each upgrade last had its icon beside the field lit, and a mark in the field.
        self.highlight_times: dict[Upgrade, float] = {}
        self._mark_times: dict[Upgrade, float] = {}

    @property
    def plain(self) -> bool:
        """Return whether decoration is left out, because of the settings or because there are too many balls."""
        return self.settings.low_effects or len(self._match.world.balls) > MOST_BALLS_WITH_DECORATION

    def show_upgrade_acting(self, event: events.UpgradeActed) -> None:
        """Start the effects that show what an upgrade has done, and which upgrade it was."""
        upgrade = event.upgrade
        x, y = on_stage(event.x, event.y)
        self._restart_if_due(self.highlight_times, upgrade, HIGHLIGHT_GAP_SECONDS)
        if event.to:
            lines = self._special_lines if upgrade in SPECIAL_LINES else self._lines
            lines.append(Line(self.time, upgrade, (x, y), on_stage(*event.to)))
        elif not self.plain and self._restart_if_due(self._mark_times, upgrade, MARK_GAP_SECONDS):
            self._mark_place(upgrade, x, y, event.radius)

    def react(self, event: events.Event, world: World) -> None:
        """Start the effects that show an event. One that suits a leading family gets that family's motes too."""
        super().react(event, world)
        family = FAMILY_EVENTS.get(type(event))
        if family and leads_with(world.paddles[0], family):
            self._add_mote_ring(family, on_stage(event.x, event.y), FAMILY_EVENT_RADIUS)

    def draw_upgrade_effects(self, canvas: Canvas, time: float) -> None:
        """Draw the lines and the rings as they are at `time`."""
        for line in self._special_lines:
            SPECIAL_LINES[line.upgrade](canvas, line, max(time - line.started, 0))
        lines = list(self._lines)[-MOST_PLAIN_LINES:] if self.plain else self._lines
        for line in lines:
            _draw_line(canvas, line, max(time - line.started, 0))
        for ring in self._mote_rings:
            _draw_mote_ring(canvas, ring, max(time - ring.started, 0))

    def _restart_if_due(self, last_times: dict[Upgrade, float], upgrade: Upgrade, gap_seconds: float) -> bool:
        """Return whether `gap_seconds` have passed since the upgrade's time in `last_times`. If so, set that to now."""
        if self.time - last_times.get(upgrade, -math.inf) < gap_seconds:
            return False
        last_times[upgrade] = self.time
        return True

    def _mark_place(self, upgrade: Upgrade, x: float, y: float, radius: float) -> None:
        """Show where an upgrade acted: with a ring of motes if it had a radius, and otherwise with a small burst.

        A burst in the catching strip is left out. The upgrade's icon still lights up.
        """
        if radius:
            self._add_mote_ring(upgrade.family, (x, y), radius)
        elif ABOVE_STRIP.contains(x, y):
            mote = FAMILY_PICTURES[upgrade.family].mote
            self._flash("spring/wave", x, y, line_tint(colour_of(upgrade)), (32, 32), seconds=0.35, growth=1.2)
            self._burst(mote, x, y, PASSABLE, speed=220, size=16, weight=0.15, seconds=0.6)

    def _add_mote_ring(self, family: Family, centre: Point, radius: float) -> None:
        """Start a ring of motes, unless another has only just started or decoration is left out."""
        too_soon = self._mote_rings and self.time - self._mote_rings[-1].started < RING_GAP_SECONDS
        if not (too_soon or self.plain):
            self._mote_rings.append(MoteRing(self.time, family, centre, radius))


def _draw_mote_ring(canvas: Canvas, ring: MoteRing, age: float) -> None:
    """Draw a ring that is `age` seconds old, unless it is over. Motes cover far fewer pixels than a flash as wide."""
    progress = age / RING_SECONDS
    if progress >= 1:
        return
    radius = ring.radius * ease_out(progress)
    side = min(RING_MOTE_SIDE, ring.radius / 2) * (1 - progress**3)
    for mote in range(RING_MOTES):
        angle = math.tau * mote / RING_MOTES
        x, y = on_dial(ring.centre, radius, angle)
        if ABOVE_STRIP.contains(x, y):
            canvas.sprite(FAMILY_PICTURES[ring.family].mote, x, y, PASSABLE, (side, side), angle)


def _draw_line(canvas: Canvas, line: Line, age: float) -> None:
    """Draw a line that grows as fast as the upgrade's damage travels, and then fades."""
    flight_seconds = math.dist(line.start, line.end) / DAMAGE_SPEED + 1e-3  # never zero
    fade_left = 1 - max(age - flight_seconds, 0) / LINE_FADE_SECONDS
    if fade_left <= 0:
        return
    tint = line_tint(colour_of(line.upgrade), min(1.5 * fade_left, 1))
    head = between(line.start, line.end, min(age / flight_seconds, 1))
    draw_ray(canvas, line.start, head, tint, LINE_WIDTH)


def _draw_plumb_bob(canvas: Canvas, line: Line, age: float) -> None:
    """Draw the upgrade Plumb Bob: a weight that drops along the line on a cord, and fades as it nears the end."""
    progress = clockwork.PLUMB_SPEED * age / (math.dist(line.start, line.end) + 1)
    if progress < 1:
        position = between(line.start, line.end, progress)
        opacity = min(5 * (1 - progress), 1)
        draw_ray(canvas, line.start, position, line_tint(BRASS, opacity), 5)
        canvas.sprite(part_picture("plumb"), *position, faded(PASSABLE, opacity))


# These upgrades draw their lines in a way of their own. Each function takes the line's age in seconds.
SPECIAL_LINES: dict[Upgrade, Callable[[Canvas, Line, float], None]] = {
    clockwork.PLUMB_BOB: _draw_plumb_bob,
}
