"""Sparks, shards, rings, score pop-ups and shake. They have their own random numbers, so they never alter play."""

import math
import random
from collections import deque
from typing import NamedTuple

from arkanoid.game.state import events
from arkanoid.game.state.world import World
from arkanoid.motion import clamp, damp, ease_out
from arkanoid.store.settings import Settings
from arkanoid.ui.gfx.batches import pack_burst
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Tint, blend, faded, light, rgb
from arkanoid.ui.language import _
from arkanoid.ui.looks import brick_picture, colour_of
from arkanoid.ui.theme import DANGER, FIELD, GOLD, GOOD, TEXT
from arkanoid.ui.words import HELP, name_of

FIRE = rgb(255, 150, 50)
BURST_SECONDS = 0.9
POPUP_SECONDS = 0.8
POPUP_ROOM = 36  # units
SHAKE_HALF_LIFE = 0.07  # seconds
# Caps keep a chain of explosions or fifty balls from costing frames; the oldest effect gives way.
MOST_BURSTS = 48
MOST_GLOWS = 10
MOST_POPUPS = 8


class Glow(NamedTuple):
    born: float
    seconds: float
    picture: str
    x: float
    y: float
    tint: Tint
    size: tuple[float, float]
    growth: float  # the share of its size that it gains as it fades


class Popup(NamedTuple):
    born: float
    text: str
    x: float
    y: float
    tint: Tint
    points: int


class Effects:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.time = 0.0
        self._chance = random.Random(0)
        self._bursts: deque[tuple[float, bytes]] = deque(maxlen=MOST_BURSTS)
        self._glows: deque[Glow] = deque(maxlen=MOST_GLOWS)
        self._popups: deque[Popup] = deque(maxlen=MOST_POPUPS)
        self._shake = 0.0

    def advance(self, dt: float) -> None:
        self.time += dt
        self._shake = damp(self._shake, 0, SHAKE_HALF_LIFE, dt)
        while self._bursts and self._bursts[0][0] < self.time - BURST_SECONDS:
            self._bursts.popleft()

    def react(self, event: events.Event, world: World, accent: Tint) -> None:
        x, y = FIELD.x + event.x, FIELD.y + event.y
        cell = world.grid.cell_width, world.grid.cell_height
        match event:
            case events.BrickBroken(kind=kind, points=points):
                colour = colour_of(kind)
                self._burst(x, y, colour, speed=190, size=8, spread=cell[0])
                self._burst(x, y, light(blend(colour, WHITE, 0.4)), speed=380, seconds=0.45)
                self._flash(brick_picture(kind), x, y, (1.6, 1.6, 1.6, 0), cell, 0.16, growth=0.35)
                self._score(points, x, y, TEXT)
            case events.BrickHit(kind=kind):
                self._burst(x, y, light(GOLD), speed=230, seconds=0.3, spread=cell[0])
                self._flash(brick_picture(kind), x, y, light(WHITE), cell, 0.2)
            case events.BrickGrown() | events.BrickHealed():
                self._flash("glow", x, y, light(GOOD, 1.4), (cell[0] * 1.6, cell[1] * 2), 0.4)
            case events.PaddleHit() | events.WallHit() | events.BallCaught() | events.Served():
                self.sparks(x, y, accent)
            case events.CapsuleCaught(kind=kind):
                colour = colour_of(kind)
                self._burst(x, y, light(colour), speed=420, seconds=0.6, spread=40)
                self._ring(x, y, colour, 50)
                self._popup(name_of(kind).upper(), x, y - 26, DANGER if kind.bad else GOLD)
            case events.EnemyDestroyed(points=points) | events.BossHit(points=points):
                self.explode(x, y, 36, shake=2.5)
                self._score(points, x, y, GOLD)
            case events.Exploded():
                self.explode(x, y, 56, shake=4)
            case events.BossEnraged() | events.BossDefeated() | events.BeamFired():
                self.explode(x, y, 110, shake=7)
            case events.BallLost():
                self._burst(x, min(y, FIELD.bottom), light(DANGER), speed=320, seconds=0.5)
            case events.ExtraLife():
                self._popup("EXTRA LIFE", x, y - 52, GOOD)
            case events.HelpArrived() if world.help:
                self._ring(x, y, GOOD, 70)
                self._popup(_(HELP[world.help]), x, y - 52, GOOD)

    def explode(self, x: float, y: float, size: float, shake: float, spread: float = 0) -> None:
        self._burst(x, y, light(FIRE), speed=size * 9, size=4, seconds=0.7, spread=spread)
        self._burst(x, y, rgb(150, 160, 190), speed=size * 6, size=7, spread=spread)
        self._flash("glow", x, y, light(FIRE, 2.2), (size * 2, size * 2), 0.25)
        self._ring(x, y, FIRE, size)
        self._shake = max(self._shake, shake)

    def firework(self, x: float, y: float, colour: Tint) -> None:
        for speed in (200, 340, 480):
            self._burst(x, y, light(colour, 1.3), speed, size=5)
        self._flash("glow", x, y, light(colour, 1.8), (120, 120), 0.3)

    def sparks(self, x: float, y: float, colour: Tint) -> None:
        self._burst(x, y, light(colour), speed=170, seconds=0.3)
        self._flash("glow", x, y, light(colour, 1.2), (56, 56), 0.18)

    def draw(self, canvas: Canvas, time: float) -> None:
        if self._shake > 0.4 and self.settings.shake:
            canvas.shake(self._shake * math.sin(time * 83), self._shake * math.cos(time * 67))
        canvas.bursts([burst for _born, burst in self._bursts], time)
        for born, seconds, picture, x, y, tint, (width, height), growth in self._glows:
            if time - born < seconds:
                done = max(time - born, 0) / seconds
                grown = 1 + growth * ease_out(done)
                canvas.sprite(picture, x, y, faded(tint, 1 - done), (width * grown, height * grown))
        for born, text, x, y, tint, _points in self._popups:
            if time - born < POPUP_SECONDS:
                done = max(time - born, 0) / POPUP_SECONDS
                canvas.text(text, x, y - 26 * ease_out(done), 16, faded(tint, 1 - done**3), "centre", bold=True)

    def _burst(
        self,
        x: float,
        y: float,
        tint: Tint,
        speed: float,
        size: float = 3,
        seconds: float = BURST_SECONDS,
        spread: float = 0,
    ) -> None:
        if not self.settings.low_effects:
            burst = pack_burst(x, y, self.time, self._chance.random(), *tint, speed, size, seconds, spread)
            self._bursts.append((self.time, burst))

    def _flash(
        self, picture: str, x: float, y: float, tint: Tint, size: tuple[float, float], seconds: float, growth: float = 0
    ) -> None:
        if self.settings.flashes and not self.settings.low_effects:
            self._glows.append(Glow(self.time, seconds, picture, x, y, tint, size, growth))

    def _ring(self, x: float, y: float, colour: Tint, size: float) -> None:
        self._flash("ring", x, y, light(colour), (size, size), 0.32, growth=1.4)

    def _score(self, points: int, x: float, y: float, tint: Tint) -> None:
        """Points that would be written over others are added to them."""
        if not points:
            return
        for other in self._popups:
            near = abs(other.x - x) < POPUP_ROOM and abs(other.y - y) < POPUP_ROOM
            if near and other.points and self.time - other.born < POPUP_SECONDS / 2:
                self._popups.remove(other)
                points += other.points
                break
        self._popup(f"{points:,}", x, y, tint, points)

    def _popup(self, text: str, x: float, y: float, tint: Tint, points: int = 0) -> None:
        margin = 6 * len(text)
        self._popups.append(Popup(self.time, text, clamp(x, FIELD.x + margin, FIELD.right - margin), y, tint, points))
