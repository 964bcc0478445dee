"""This module has the basic effects: bursts of particles, flashes, waves of sound, scores, news and screen shake.

They draw their own random numbers, so they never alter play. Places are on the stage, unless they come with an event.
In the field, each burst and flash is dimmed as it starts, so that none can outshine the ball.
"""

import math
import random
from collections import deque
from typing import NamedTuple

from arkanoid.game.kinds.bricks import IRON
from arkanoid.game.state import events
from arkanoid.game.state.levels.grid import BrickGrid
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import RING_SPEED
from arkanoid.language import numeral
from arkanoid.motion import clamp, damp, ease_out, lerp
from arkanoid.store.settings.values import Settings
from arkanoid.ui.board.looks import LOOKS
from arkanoid.ui.board.placing import on_dial, on_stage
from arkanoid.ui.board.readability import ABOVE_STRIP, effect_tint, line_tint
from arkanoid.ui.gfx.atlas import BLANK
from arkanoid.ui.gfx.batches import pack_burst
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.flash_limiter import FlashLimiter
from arkanoid.ui.gfx.shapes import STAGE, Box, Tint, faded, light, rgb
from arkanoid.ui.gfx.text import Style, shaped
from arkanoid.ui.gfx.theme import BRASS, DANGER, FIELD, GOLD, GOOD, NIGHT, TEXT
from arkanoid.ui.words.kinds import name_of

FIRE = rgb(255, 150, 50)
DUST = faded(rgb(168, 144, 120), 0.5)
BRICK_FLASH_OPACITY = 0.6
WAVE_COLOUR = rgb(170, 255, 220)
WAVE_STROKES = 32
WAVE_FADE_DISTANCE = 70.0  # a wave fades out in the time that it would take to go this much farther
LONGEST_BURST_SECONDS = 0.9
POPUP_SECONDS = 0.8
POPUP_STYLE = Style(17, bold=True)
POPUP_OPACITY = 0.8
POPUP_RISE = 26
NEWS_SECONDS = 1.5
SCORE_MERGE_DISTANCE = 170  # scores that pop up closer than this become one number
MOST_BALLS_WITH_SCORES = 8  # with more balls than this, bricks show no scores
SHAKE_HALF_LIFE = 0.07  # seconds
LEAST_SHAKE = 0.4  # units; a smaller one is not drawn
MOST_SHAKES_PER_SECOND = 2
# These limits keep a chain of explosions, or fifty balls, from slowing the frames.
MOST_BURSTS = 32
MOST_FLASHES = 10
MOST_WAVES = 3
MOST_POPUPS = 8
LEAST_SHOWN_SECONDS = 0.4  # before an effect may be dropped to make room for a new one


class Burst(NamedTuple):
    """A burst is a few particles that fly out from one place."""

    started: float
    picture: str
    packed: bytes  # all that the shader needs to move the particles


class Flash(NamedTuple):
    """A flash is a bright picture that fades out."""

    started: float
    seconds: float
    picture: str
    x: float
    y: float
    tint: Tint
    size: tuple[float, float]
    growth: float  # the share of its size that it gains as it fades; it shrinks if this is negative
    angle: float


class Wave(NamedTuple):
    """A wave is the sound of a bell brick, shown as a ring that spreads out to `radius`."""

    started: float
    x: float
    y: float
    radius: float


class Popup(NamedTuple):
    """A pop-up is a score that rises from (x, y) and fades."""

    started: float
    points: int
    x: float
    y: float

    @property
    def text(self) -> str:
        return numeral(self.points)

    @property
    def reach(self) -> Box:
        """Return the box that holds it all the way up."""
        width = shaped(self.text, POPUP_STYLE).width + 8
        return Box.around(self.x, self.y - POPUP_RISE / 2, width, POPUP_STYLE.size + POPUP_RISE)


class News(NamedTuple):
    """News is a word or two on what has happened at a paddle. The HUD shows it, so the catching strip stays clear."""

    started: float
    text: str
    tint: Tint


class Effects:
    """This keeps the effects that are showing. It starts new ones for events, as far as the settings allow.

    On a screen that has no field, set `in_field` to False. Bursts are then not dimmed, and may fly anywhere.
    """

    def __init__(self, settings: Settings, in_field: bool = True) -> None:
        self.settings = settings
        self._in_field = in_field
        self.time = 0.0
        self.news: News | None = None  # the latest, for as long as it is shown
        self._random = random.Random(0)
        self._limiter = FlashLimiter()
        self._bursts: deque[Burst] = deque(maxlen=MOST_BURSTS)
        self._flashes: deque[Flash] = deque(maxlen=MOST_FLASHES)
        self._waves: deque[Wave] = deque(maxlen=MOST_WAVES)
        self._popups: deque[Popup] = deque(maxlen=MOST_POPUPS)
        self._shake_down = 0.0  # units
        self._shake_slant = 0.0  # units sideways for each unit down

    def advance(self, dt: float, viewer_dt: float | None = None) -> None:
        """Move the effects on by `dt` seconds. Give `viewer_dt` if that took the viewer more or less time."""
        self.time += dt
        self._limiter.advance(dt if viewer_dt is None else viewer_dt)
        self._shake_down = damp(self._shake_down, 0, SHAKE_HALF_LIFE, dt)
        while self._bursts and self._bursts[0].started < self.time - LONGEST_BURST_SECONDS:
            self._bursts.popleft()
        if self.news and self.news.started < self.time - NEWS_SECONDS:
            self.news = None

    def react(self, event: events.Event, world: World) -> None:
        """Start the effects, if any, that show an event."""
        x, y = on_stage(event.x, event.y)
        cell_width, cell_height = world.grid.cell_width, world.grid.cell_height
        match event:
            case events.BrickBroken():
                self._show_brick_broken(event, world)
            case events.BrickHit():
                self._show_brick_hit(event, world)
            case events.BrickGrown() | events.BrickHealed():
                self._flash("glow", x, y, GOLD, (cell_width * 1.6, cell_height * 2), seconds=0.4)
            case events.PaddleHit() | events.WallHit() | events.NetHit() | events.BallCaught() | events.Served():
                self.sparks(x, y)
            case events.CharmCaught(kind=kind):
                colour = DANGER if kind.bad else GOLD
                self._ring(x, y, colour, 44)
                self.news = News(self.time, name_of(kind), colour)
            case events.PestHatched():
                self._burst("dust", x, y, DUST, speed=110, size=22, seconds=0.6, spread=cell_width)
            case events.PestBroken(points=points) | events.BossHit(points=points):
                self._burst("shard/cog", x, y, BRASS, speed=300, size=15, weight=1)
                self._ring(x, y, GOLD, 36)
                self._shake(2.0)
                self._score(points, x, y)
            case events.BellRang(radius=radius) if self._has_room(self._waves):
                self._waves.append(Wave(self.time, x, y, radius))
            case events.WeightDropped():
                self._burst("shard/cog", x, y, LOOKS[IRON].colour, speed=160, size=9, weight=1)
            case events.WeightLanded():
                self._burst("dust", x, y, DUST, speed=220, size=30, seconds=0.7, spread=2 * cell_width)
                self._shake(5.0)
            case events.Exploded():
                self.explode(x, y, 56, shake=4)
            case events.BossEnraged() | events.BossDefeated() | events.BeamFired():
                self.explode(x, y, 100, shake=7)
            case events.BossChipped() | events.PaddleDented():
                self.spill_cogs(x, y, 50)
                self.explode(x, y, 44, shake=4)
            case events.BossParried():
                self._burst("spark", x, y, TEXT, speed=300, seconds=0.3)
            case events.MissileBurst():
                self._burst("spark", x, y, FIRE, speed=280, size=16, seconds=0.4, weight=0.6)
            case events.BallLost():
                self._burst("shard/chip", x, min(y, FIELD.bottom - 6), TEXT, speed=360, size=8, weight=1)
            case events.LifeLost():
                self._shake(6.0)
            case events.AidArrived() if world.aid.level:
                self._ring(x, y, GOOD, 70)

    def explode(self, x: float, y: float, size: float, shake: float) -> None:
        """Show an explosion with a radius of about `size`, and shake the screen by `shake` units."""
        self._burst("dust", x, y, DUST, speed=size * 3, size=size * 0.5, seconds=0.7)
        self._burst("spark", x, y, FIRE, speed=size * 8, size=16, seconds=0.6, weight=0.3)
        self._flash("glow", x, y, FIRE, (size * 2, size * 2), seconds=0.25)
        self._shake(shake)

    def spill_cogs(self, x: float, y: float, spread: float) -> None:
        """Show cogs falling out of something that is `spread` wide, as when a paddle or a boss breaks."""
        self._burst("shard/cog", x, y, BRASS, speed=420, size=18, weight=1, spread=spread)

    def celebrate(self, x: float, y: float) -> None:
        """Show large, slow sparks, for something won."""
        self._burst("spark", x, y, light(GOLD, 1.3), speed=260, size=20, weight=0.15)

    def sparks(self, x: float, y: float) -> None:
        """Show a few small, quick sparks, as for a bounce."""
        self._burst("spark", x, y, light(GOLD), speed=170, size=9, seconds=0.3)

    def draw(self, canvas: Canvas, time: float) -> None:
        """Draw every effect as it is at `time`, which may be a little before `self.time`."""
        if self._shake_down > LEAST_SHAKE and self.settings.shake:
            # The picture never moves up, which would cut off the name of the round.
            canvas.shake(self._shake_down * self._shake_slant, self._shake_down)
        area = ABOVE_STRIP if self._in_field else STAGE
        canvas.bursts(((burst.picture, burst.packed) for burst in self._bursts), time, area)
        for flash in self._flashes:
            _draw_flash(canvas, flash, max(time - flash.started, 0))
        for wave in self._waves:
            _draw_wave(canvas, wave, max(time - wave.started, 0))
        for popup in self._popups:
            _draw_popup(canvas, popup, max(time - popup.started, 0))

    def _show_brick_broken(self, event: events.BrickBroken, world: World) -> None:
        x, y = on_stage(event.x, event.y)
        grid = world.grid
        look = LOOKS[event.kind]
        shard = f"shard/{look.shard}"
        size = 0.8 * grid.cell_height
        self._burst(shard, x, y, look.colour, speed=230, size=size, weight=1, seconds=0.7, spread=grid.cell_width)
        self._flash_brick(event, grid, faded(look.colour, BRICK_FLASH_OPACITY), seconds=0.06)
        if len(world.balls) <= MOST_BALLS_WITH_SCORES:
            self._score(event.points, x, y)

    def _show_brick_hit(self, event: events.BrickHit, world: World) -> None:
        """Show a hit that left a brick standing: with shards if it took damage, and with sparks if it cannot."""
        x, y = on_stage(event.x, event.y)
        spread = world.grid.cell_width
        if event.kind.breakable:
            look = LOOKS[event.kind]
            shard = f"shard/{look.shard}"
            self._burst(shard, x, y, look.colour, speed=150, size=10, seconds=0.5, weight=1, spread=spread)
        else:
            self._burst("spark", x, y, GOLD, speed=230, seconds=0.3, spread=spread)
        self._flash_brick(event, world.grid, faded(GOLD, BRICK_FLASH_OPACITY), seconds=0.12)

    def _has_room(self, effects: deque[Burst] | deque[Flash] | deque[Wave]) -> bool:
        """Return whether another effect may be added to this queue.

        A full queue drops its oldest effect only once that has been seen. Otherwise, in a flood, each would last one
        frame.
        """
        return len(effects) != effects.maxlen or self.time - effects[0].started >= LEAST_SHOWN_SECONDS

    def _shake(self, units: float) -> None:
        """Knock the picture down by so many units, unless it is already shaking nearly as much, or shakes too often.

        It is one knock that settles, because shaking to and fro would make a wall of bricks flicker.
        """
        if units > 2 * self._shake_down and self._limiter.allows("shake", MOST_SHAKES_PER_SECOND):
            self._shake_down = units
            self._shake_slant = self._random.uniform(-0.7, 0.7)

    def _burst(
        self,
        picture: str,
        x: float,
        y: float,
        tint: Tint,
        speed: float,
        size: float = 11,
        weight: float = 0,
        seconds: float = LONGEST_BURST_SECONDS,
        spread: float = 0,
    ) -> None:
        """Start a burst of particles from a source that is `spread` wide, unless effects are low or too many.

        With a `weight` of 1 the particles fall and tumble, and with 0 they hang in the air.
        """
        if not self.settings.low_effects and self._has_room(self._bursts):
            seed = self._random.random()
            if self._in_field:
                tint = effect_tint(tint)
            packed = pack_burst(x, y, self.time, seed, *tint, speed, size, seconds, spread, weight)
            self._bursts.append(Burst(self.time, picture, packed))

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
        """Start a flash, unless the settings forbid it, too many are showing, or this place has flashed too often."""
        if not self.settings.flashes or self.settings.low_effects:
            return
        if self._has_room(self._flashes) and self._limiter.allows_at(Box.around(x, y, *size)):
            self._flashes.append(Flash(self.time, seconds, picture, x, y, effect_tint(tint), size, growth, angle))

    def _flash_brick(
        self, event: events.BrickHit | events.BrickBroken, grid: BrickGrid, tint: Tint, seconds: float
    ) -> None:
        """Start a flash in the shape of the event's brick. A moving brick may have its own width and angle."""
        width = grid.cell_width
        angle = 0.0
        # The event may come from a round that has just ended, so its cell need not be in this grid.
        is_moving_brick = grid.fixed_cells <= event.cell < len(grid.cells)
        if is_moving_brick:
            width = 2 * grid.slot(event.cell).half_width
            _x, _y, angle = grid.place(event.cell)
        size = width, grid.cell_height
        self._flash(BLANK, *on_stage(event.x, event.y), tint, size, seconds, angle=angle)

    def _ring(self, x: float, y: float, colour: Tint, side: float) -> None:
        """Start a ring that spreads and fades."""
        self._flash("ring", x, y, colour, (side, side), seconds=0.32, growth=1.4)

    def _score(self, points: int, x: float, y: float) -> None:
        """Pop up a score. Recent scores nearby are added into it, and the sum stands nearest to the largest of them.

        An older score that would be in its way is dropped. Points that are won in the catching strip show no score.
        """
        if not points or y > ABOVE_STRIP.bottom:
            return
        for other in tuple(self._popups):
            is_recent = self.time - other.started < POPUP_SECONDS / 2
            if is_recent and math.dist((other.x, other.y), (x, y)) < SCORE_MERGE_DISTANCE:
                self._popups.remove(other)
                points += other.points
                x, y = lerp(x, other.x, other.points / points), lerp(y, other.y, other.points / points)
        popup = _moved_above_strip(Popup(self.time, points, x, y))
        reach = popup.reach
        for other in tuple(self._popups):
            if self.time - other.started >= POPUP_SECONDS or other.reach.overlaps(reach):
                self._popups.remove(other)
        self._popups.append(popup)


def _moved_above_strip(popup: Popup) -> Popup:
    """Return a pop-up, moved if need be so that it stays inside the field and out of the catching strip."""
    reach = popup.reach
    left = clamp(reach.x, ABOVE_STRIP.x, ABOVE_STRIP.right - reach.width)
    top = clamp(reach.y, ABOVE_STRIP.y, ABOVE_STRIP.bottom - reach.height)
    return popup._replace(x=popup.x + left - reach.x, y=popup.y + top - reach.y)


def _draw_flash(canvas: Canvas, flash: Flash, age: float) -> None:
    """Draw a flash that is `age` seconds old, unless it is over."""
    if age >= flash.seconds:
        return
    progress = age / flash.seconds
    scale = 1 + flash.growth * ease_out(progress)
    width, height = flash.size
    tint = faded(flash.tint, 1 - progress)
    canvas.sprite(flash.picture, flash.x, flash.y, tint, (width * scale, height * scale), flash.angle)


def _draw_wave(canvas: Canvas, wave: Wave, age: float) -> None:
    """Draw a wave that is `age` seconds old, unless it is over. It spreads to its radius, and fades out there.

    It is drawn in short strokes. One picture of a wide ring would be slow, since even clear pixels take time.
    """
    distance = age * RING_SPEED
    if distance >= wave.radius + WAVE_FADE_DISTANCE:
        return
    radius = min(distance, wave.radius)
    fade_left = min((wave.radius + WAVE_FADE_DISTANCE - distance) / WAVE_FADE_DISTANCE, 1)
    tint = line_tint(WAVE_COLOUR, fade_left)
    size = 1.8 * math.tau * radius / WAVE_STROKES, 10
    for stroke in range(WAVE_STROKES):
        angle = math.tau * stroke / WAVE_STROKES
        x, y = on_dial((wave.x, wave.y), radius, angle)
        if ABOVE_STRIP.contains(x, y):
            canvas.sprite("glow", x, y, tint, size, angle)


def _draw_popup(canvas: Canvas, popup: Popup, age: float) -> None:
    """Draw a pop-up that is `age` seconds old, unless it is over. It has a shadow, so it can be read over bricks."""
    if age >= POPUP_SECONDS:
        return
    progress = age / POPUP_SECONDS
    opacity = POPUP_OPACITY * (1 - progress**3)
    y = popup.y - POPUP_RISE * ease_out(progress)
    text = popup.text
    canvas.text(text, popup.x + 1.5, y + 1.5, POPUP_STYLE.size, faded(NIGHT, opacity), "centre", bold=True)
    canvas.text(text, popup.x, y, POPUP_STYLE.size, faded(BRASS, opacity), "centre", bold=True)
