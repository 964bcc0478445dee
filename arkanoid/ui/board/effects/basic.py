"""Sparks, shards, rings, score pop-ups and shake. They have their own random numbers, so they never alter play."""

import math
import random
from collections import deque
from typing import Any, NamedTuple

from arkanoid.game.kinds.bricks import IRON
from arkanoid.game.state import events
from arkanoid.game.state.levels.grid import BrickGrid, BrickKind
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import RING_SPEED
from arkanoid.language import _, numeral
from arkanoid.motion import clamp, damp, ease_out, lerp
from arkanoid.store.settings.values import Settings
from arkanoid.ui.board.looks import LOOKS, brick_picture
from arkanoid.ui.gfx.batches import pack_burst
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.flash_limiter import FlashLimiter
from arkanoid.ui.gfx.shapes import Box, Tint, faded, light, rgb
from arkanoid.ui.gfx.theme import BRASS, DANGER, FIELD, GOLD, GOOD, NIGHT, TEXT
from arkanoid.ui.words.kinds import AIDS, name_of

FIRE = rgb(255, 150, 50)
DUST = rgb(168, 144, 120)
PEAL = rgb(170, 255, 220)
WAVE_STROKES = 32
WAVE_FADE = 70.0  # units that the sound would go while its wave dies away
BURST_SECONDS = 0.9
POPUP_SECONDS = 0.8
POPUP_LINE = 22  # units
POPUP_ROOM = 170  # units, within which scores become one figure
SHAKE_HALF_LIFE = 0.07  # seconds
MOST_JOLTS = 2  # in a second
# Caps keep a chain of explosions or fifty balls from costing frames; the oldest effect gives way.
LEAST_SECONDS = 0.4  # but not before this
MOST_BURSTS = 32
MOST_GLOWS = 10
MOST_WAVES = 3
MOST_POPUPS = 8
MOST_PEARLS_WITH_SCORES = 8


class Glow(NamedTuple):
    born: float
    seconds: float
    picture: str
    x: float
    y: float
    tint: Tint
    size: tuple[float, float]
    growth: float  # the share of its size that it gains as it fades
    angle: float


class Popup(NamedTuple):
    born: float
    text: str
    x: float
    y: float
    tint: Tint
    points: int


def _draw_wave(canvas: Canvas, x: float, y: float, radius: float, gone: float) -> None:
    """In short strokes, since one picture of a wide ring would be mostly clear pixels, and cost as much as any."""
    if gone < radius + WAVE_FADE:
        reach, tint = min(gone, radius), light(PEAL, min((radius + WAVE_FADE - gone) / WAVE_FADE, 1))
        for stroke in range(WAVE_STROKES):
            angle = math.tau * stroke / WAVE_STROKES
            at_x, at_y = x + reach * math.sin(angle), y - reach * math.cos(angle)
            if FIELD.x < at_x < FIELD.right and at_y > FIELD.y:
                canvas.sprite("glow", at_x, at_y, tint, (1.8 * math.tau * reach / WAVE_STROKES, 10), angle)


class Effects:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.time = 0.0
        self._chance = random.Random(0)
        self._bursts: deque[tuple[float, str, bytes]] = deque(maxlen=MOST_BURSTS)
        self._glows: deque[Glow] = deque(maxlen=MOST_GLOWS)
        self._popups: deque[Popup] = deque(maxlen=MOST_POPUPS)
        self._waves: deque[tuple[float, float, float, float]] = deque(maxlen=MOST_WAVES)  # born, x, y and radius
        self._shake = self._shake_side = 0.0
        self._limiter = FlashLimiter()

    def advance(self, dt: float, seen: float | None = None) -> None:
        """`seen` is how long that took for the viewer, if the board's time is slowed or hurried."""
        self.time += dt
        self._limiter.advance(dt if seen is None else seen)
        self._shake = damp(self._shake, 0, SHAKE_HALF_LIFE, dt)
        while self._bursts and self._bursts[0][0] < self.time - BURST_SECONDS:
            self._bursts.popleft()

    def react(self, event: events.Event, world: World) -> None:
        x, y = FIELD.x + event.x, FIELD.y + event.y
        cell = world.grid.cell_width, world.grid.cell_height
        match event:
            case events.BrickBroken(kind=kind, points=points, cell=at):
                colour, shard = LOOKS[kind]
                self._burst(
                    f"shard/{shard}", x, y, colour, 230, size=0.8 * cell[1], weight=1, seconds=0.7, spread=cell[0]
                )
                self._flash_brick(world.grid, at, kind, x, y, (1.2, 1.1, 1, 0), 0.06)
                self._score(points * (len(world.balls) <= MOST_PEARLS_WITH_SCORES), x, y)
            case events.BrickHit(kind=kind, cell=at):
                colour, shard = LOOKS[kind]
                if kind.breakable:
                    self._burst(f"shard/{shard}", x, y, colour, 150, size=10, seconds=0.5, weight=1, spread=cell[0])
                else:
                    self._burst("spark", x, y, light(GOLD), speed=230, seconds=0.3, spread=cell[0])
                self._flash_brick(world.grid, at, kind, x, y, light(GOLD, 0.6), 0.12)
            case events.BrickGrown() | events.BrickHealed():
                self._flash("glow", x, y, light(GOLD), (cell[0] * 1.6, cell[1] * 2), 0.4)
            case events.PaddleHit() | events.WallHit() | events.NetHit() | events.BallCaught() | events.Served():
                self.sparks(x, y)
            case events.CharmCaught(kind=kind):
                colour = DANGER if kind.bad else GOLD
                self._burst("spark", x, y, light(colour), speed=380, size=14, seconds=0.6, spread=40)
                self._ring(x, y, colour, 44)
                self._popup(name_of(kind), x, y - 30, colour)
            case events.PestHatched():
                self._burst("dust", x, y, faded(DUST, 0.5), speed=110, size=22, seconds=0.6, spread=cell[0])
            case events.PestBroken(points=points) | events.BossHit(points=points):
                self._burst("shard/cog", x, y, BRASS, speed=300, size=15, weight=1)
                self._ring(x, y, GOLD, 36)
                self._jolt(2.0)
                self._score(points, x, y)
            case events.BellRang(radius=radius) if self._has_room(self._waves):
                self._waves.append((self.time, x, y, radius))
            case events.WeightDropped():
                self._burst("shard/cog", x, y, LOOKS[IRON].colour, speed=160, size=9, weight=1)
            case events.WeightLanded():
                self._burst("dust", x, y, faded(DUST, 0.5), speed=220, size=30, seconds=0.7, spread=2 * cell[0])
                self._jolt(5.0)
            case events.Exploded():
                self.explode(x, y, 56, shake=4)
            case events.BossEnraged() | events.BossDefeated() | events.BeamFired():
                self.explode(x, y, 100, shake=7)
            case events.BossChipped():
                self.spill(x, y, 50)
                self.explode(x, y, 44, shake=4)
            case events.BossParried():
                self._burst("spark", x, y, light(TEXT), speed=300, seconds=0.3)
            case events.MissileBurst():
                self._burst("spark", x, y, light(FIRE, 1.5), speed=280, size=16, seconds=0.4, weight=0.6)
            case events.BallLost():
                self._burst("shard/chip", x, min(y, FIELD.bottom - 6), TEXT, speed=360, size=8, weight=1)
            case events.LifeLost():
                self._jolt(6.0)
            case events.AidArrived() if world.aid.level:
                self._ring(x, y, GOOD, 70)
                self._popup(_(AIDS[world.aid.level]), x, y - 52, GOOD)

    def explode(self, x: float, y: float, size: float, shake: float) -> None:
        self._burst("dust", x, y, faded(DUST, 0.5), speed=size * 3, size=size * 0.5, seconds=0.7)
        self._burst("spark", x, y, light(FIRE, 1.5), speed=size * 8, size=16, seconds=0.6, weight=0.3)
        self._flash("glow", x, y, light(FIRE, 2.2), (size * 2, size * 2), 0.25)
        self._jolt(shake)

    def spill(self, x: float, y: float, spread: float) -> None:
        """Clockwork comes apart."""
        self._burst("shard/cog", x, y, BRASS, speed=420, size=18, weight=1, spread=spread)

    def celebrate(self, x: float, y: float) -> None:
        """Slow sparks, for something won."""
        self._burst("spark", x, y, light(GOLD, 1.3), speed=260, size=20, weight=0.15)

    def sparks(self, x: float, y: float) -> None:
        self._burst("spark", x, y, light(GOLD), speed=170, size=9, seconds=0.3)

    def draw(self, canvas: Canvas, time: float) -> None:
        if self._shake > 0.4 and self.settings.shake:
            # Never upwards, which would cut off the name of the round.
            canvas.shake(self._shake * self._shake_side, self._shake)
        canvas.bursts(((picture, burst) for _born, picture, burst in self._bursts), time)
        for born, seconds, picture, x, y, tint, (width, height), growth, angle in self._glows:
            if time - born < seconds:
                done = max(time - born, 0) / seconds
                grown = 1 + growth * ease_out(done)
                canvas.sprite(picture, x, y, faded(tint, 1 - done), (width * grown, height * grown), angle)
        for born, x, y, radius in self._waves:
            _draw_wave(canvas, x, y, radius, max(time - born, 0) * RING_SPEED)
        for born, text, x, y, tint, _points in self._popups:
            if time - born < POPUP_SECONDS:
                done = max(time - born, 0) / POPUP_SECONDS
                for drop, shade in ((1.5, NIGHT), (0, tint)):  # with a shadow, to be read over bricks
                    top = y - 26 * ease_out(done) + drop
                    canvas.text(text, x + drop, top, 18, faded(shade, 1 - done**3), "centre", bold=True)

    def _has_room(self, shown: deque[Any]) -> bool:
        """Each begins with its time of birth. If the young gave way, a flood of them would each last a frame."""
        return len(shown) != shown.maxlen or self.time - shown[0][0] >= LEAST_SECONDS

    def _jolt(self, strength: float) -> None:
        """One knock that settles, since shaking to and fro makes a wall of bricks flicker."""
        if strength > 2 * self._shake and self._limiter.allows(self._jolt, MOST_JOLTS):
            self._shake, self._shake_side = strength, self._chance.uniform(-0.7, 0.7)

    def _burst(
        self,
        picture: str,
        x: float,
        y: float,
        tint: Tint,
        speed: float,
        size: float = 11,
        weight: float = 0,
        seconds: float = BURST_SECONDS,
        spread: float = 0,
    ) -> None:
        if not self.settings.low_effects and self._has_room(self._bursts):
            burst = pack_burst(x, y, self.time, self._chance.random(), *tint, speed, size, seconds, spread, weight)
            self._bursts.append((self.time, picture, burst))

    def _flash(
        self,
        picture: str,
        x: float,
        y: float,
        tint: Tint,
        size: tuple[float, float],
        seconds: float,
        growth: float = 0,
        angle: float = 0,
    ) -> None:
        if not self.settings.flashes or self.settings.low_effects:
            return
        if self._has_room(self._glows) and self._limiter.allows_at(Box.around(x, y, *size)):
            self._glows.append(Glow(self.time, seconds, picture, x, y, tint, size, growth, angle))

    def _flash_brick(
        self, grid: BrickGrid, cell: int, kind: BrickKind, x: float, y: float, tint: Tint, seconds: float
    ) -> None:
        size, angle = (grid.cell_width, grid.cell_height), 0.0
        if grid.fixed_cells <= cell < len(grid.cells):  # the events of a round that has just ended may name others
            size, angle = (2 * grid.slot(cell).half_width, grid.cell_height), grid.place(cell)[2]
        self._flash(brick_picture(kind.key, *size), x, y, tint, size, seconds, angle=angle)

    def _ring(self, x: float, y: float, colour: Tint, size: float) -> None:
        self._flash("ring", x, y, light(colour), (size, size), 0.32, growth=1.4)

    def _score(self, points: int, x: float, y: float) -> None:
        """Fresh scores nearby are added to it, and the sum stands nearest to the largest of them."""
        if not points:
            return
        for other in tuple(self._popups):
            fresh = other.points and self.time - other.born < POPUP_SECONDS / 2
            if fresh and math.dist((other.x, other.y), (x, y)) < POPUP_ROOM:
                self._popups.remove(other)
                points += other.points
                x, y = lerp(x, other.x, other.points / points), lerp(y, other.y, other.points / points)
        self._popup(numeral(points), x, y, GOLD, points)

    def _popup(self, text: str, x: float, y: float, tint: Tint, points: int = 0) -> None:
        margin = 6 * len(text)
        if not points and any(other.born == self.time and other.y == y for other in self._popups):
            y -= POPUP_LINE  # a riddle and its answer come at once
        self._popups.append(Popup(self.time, text, clamp(x, FIELD.x + margin, FIELD.right - margin), y, tint, points))
