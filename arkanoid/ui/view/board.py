"""The field of a match, with everything in it."""

import math
import random

from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.state import events
from arkanoid.game.systems.enemies import Enemy
from arkanoid.motion import Timer, clamp, lerp
from arkanoid.store.settings import Settings
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, Tint, faded, light
from arkanoid.ui.looks import colour_of
from arkanoid.ui.theme import FIELD, NIGHT, ZONES
from arkanoid.ui.view import actors, bricks, paddle
from arkanoid.ui.view.bosses import boss_view
from arkanoid.ui.view.effects import Effects

REVEAL_SECONDS = 0.6  # for the bricks to come in, row by row
MOST_EVENTS = 24  # of one step; the effects of more would only push each other out
FIREWORK_SECONDS = 0.16
HURT_SECONDS = 0.5  # for which a boss shudders
FLASH_FADE_SECONDS = 0.2  # the last of those
BREAK_UP_SECONDS = 2.8  # for a beaten boss to vanish


def paint_shade(canvas: Canvas, box: Box, opacity: float) -> None:
    canvas.rectangle(box, faded(NIGHT, opacity))


def _paint_backstage(canvas: Canvas, box: Box) -> None:
    paint_shade(canvas, box, 0.55)
    for y, height in ((190, 420), (400, 640)):  # darker still behind the logo and the menu
        canvas.sprite("glow", box.centre_x, y, faded(NIGHT, 1.0), (box.width, height))


class Board:
    def __init__(self, match: Match, settings: Settings) -> None:
        self.match = match
        self.effects = Effects(settings)
        self._rows = bricks.BrickRows()
        self._balls = actors.Balls()
        self._paddles = [paddle.PaddleView() for _ in match.world.paddles]
        self._hurt = 0.0  # counted down here, as the world's time stops with the round
        self._fireworks = Timer(FIREWORK_SECONDS, recurring=True)
        self._chance = random.Random(0)
        self._last_dt = 0.0
        self._advance_paddles(1.0)

    @property
    def accent(self) -> Tint:
        return ZONES[self.match.world.round.zone].accent

    def advance(self, happened: list[events.Event], dt: float, settings: Settings) -> None:
        world, self._last_dt, self.effects.settings = self.match.world, dt, settings
        self.effects.advance(dt)
        self._balls.advance(world, dt)
        self._advance_paddles(dt)
        self._hurt = max(self._hurt - dt, 0.0)
        for event in happened[-MOST_EVENTS:]:
            self.effects.react(event, world, self.accent)
            match event:
                case events.PaddleHit(owner=int(owner)):
                    self._paddles[owner].kick()
                case events.LaserFired(owner=int(owner)):
                    self._paddles[owner].kick(0.5)
                case events.CapsuleCaught(kind=kind, owner=int(owner)):
                    self._paddles[owner].flare(colour_of(kind))
                case events.BossHit():
                    self._hurt = HURT_SECONDS
                case events.LifeLost():
                    for x in (body.x + side for body in world.paddles for side in (-26, 26)):
                        self.effects.explode(FIELD.x + x, paddle.CENTRE_Y, 60, shake=8, spread=50)
        if self.match.phase is Phase.CLEARED and self._fireworks.advance(dt):
            self._celebrate()

    def time(self, alpha: float) -> float:
        return self.effects.time - (1 - alpha) * self._last_dt

    def draw(self, canvas: Canvas, alpha: float, paddle_x: float | None = None, backstage: bool = False) -> None:
        """`paddle_x` is where a mouse has put the first paddle since the last step. `backstage` dims the bricks."""
        match, world, time, accent = self.match, self.match.world, self.time(alpha), self.accent
        plain = self.effects.settings.low_effects
        between = [lerp(body.prev_x, body.x, alpha) for body in world.paddles]
        places = between if paddle_x is None else [paddle_x, *between[1:]]
        if world.traits.dark:
            canvas.still(FIELD, paint_shade, 0.85)
        else:
            self._draw_bricks(canvas)
            actors.draw_gates(canvas, world.gates.gaps, accent)
        if backstage:
            canvas.still(FIELD, _paint_backstage)
        if not world.traits.dark:
            self._draw_targets(canvas, alpha, time, FIELD.x + places[0])
        if match.phase is Phase.PLAYING:
            self._draw_hazards(canvas, alpha, time)
        self.effects.draw(canvas, time)
        for view, body, x in zip(self._paddles, world.paddles, places, strict=True):
            view.draw(canvas, body, FIELD.x + x, time, accent, plain)
        if match.phase in (Phase.INTRO, Phase.PLAYING):
            carried = [x - stepped for x, stepped in zip(places, between, strict=True)]
            self._balls.draw(canvas, world, alpha, carried, accent, plain)

    def _advance_paddles(self, dt: float) -> None:
        world, alive = self.match.world, self.match.phase not in (Phase.DYING, Phase.OVER)
        for view, body in zip(self._paddles, world.paddles, strict=True):
            view.advance(world, body, dt, alive)

    def _draw_bricks(self, canvas: Canvas) -> None:
        match, world = self.match, self.match.world
        rows, height = self._rows.of(world), world.grid.cell_height
        if match.phase is Phase.INTRO and match.phase_time < REVEAL_SECONDS:
            front = world.round.level.rows * match.phase_time / REVEAL_SECONDS
            rows = rows[: math.ceil(front)]
            canvas.sprite("streak", FIELD.centre_x, FIELD.y + front * height, light(self.accent), (FIELD.width, 16))
        bricks.draw_rows(canvas, rows, height)

    def _draw_targets(self, canvas: Canvas, alpha: float, time: float, gaze_x: float) -> None:
        match, world = self.match, self.match.world
        if boss := world.boss:
            left = clamp(1 - match.phase_time / BREAK_UP_SECONDS, 0, 1) if match.phase is Phase.CLEARED else 0
            flash = min(self._hurt / FLASH_FADE_SECONDS, 1) if self.effects.settings.flashes else 0
            pose = actors.Pose(gaze_x, self._hurt > 0, flash, 1 if boss.health else left)
            boss_view(world.round.level).body(canvas, boss, alpha, time, pose)
        for target in world.targets:
            if isinstance(target, Enemy):
                actors.draw_enemy(canvas, target.kind, *actors.place(target, alpha), target.age)

    def _draw_hazards(self, canvas: Canvas, alpha: float, time: float) -> None:
        world = self.match.world
        if world.exit_open:
            actors.draw_exit(canvas, time)
        if world.traits.floor:
            actors.draw_floor(canvas, world, time)
        if world.boss:
            boss_view(world.round.level).attack(canvas, world.boss, alpha, time)
        for capsule in world.capsules:
            actors.draw_capsule(canvas, capsule.kind, *actors.place(capsule, alpha), capsule.age)
        for bolt in world.bolts:
            canvas.sprite("bolt", *actors.place(bolt, alpha))

    def _celebrate(self) -> None:
        spread, beaten = self._chance.uniform, self.match.world.boss
        if beaten:
            x, y = actors.place(beaten, 1)
            self.effects.explode(x + spread(-110, 110), y + spread(-60, 60), spread(40, 80), shake=5)
        else:
            colour = self._chance.choice(list(ZONES.values())).accent
            self.effects.firework(FIELD.centre_x + spread(-240, 240), FIELD.y + spread(70, 300), colour)
