"""The field of a match, with everything in it."""

import math
import random
from collections.abc import Mapping
from statistics import fmean

from arkanoid.game.modes.match import Match, Phase
from arkanoid.game.state import events
from arkanoid.game.systems.enemies.pests import Pest
from arkanoid.motion import Timer, clamp, damp, lerp
from arkanoid.store.settings.values import Settings
from arkanoid.ui.board import gauges
from arkanoid.ui.board.actors import aiming, balls, landing
from arkanoid.ui.board.actors import paddles as mender
from arkanoid.ui.board.bosses import boss_view
from arkanoid.ui.board.bricks import brick_rows
from arkanoid.ui.board.bricks.clockwork import ClockworkView
from arkanoid.ui.board.effects.upgrade_view import BuildView
from arkanoid.ui.board.effects.upgrades import BuildEffects
from arkanoid.ui.board.player_styles import PLAYER_STYLES
from arkanoid.ui.board.scenery import LANTERNS, draw_lantern
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.gfx.theme import FIELD, MOONLIGHT, NIGHT

REVEAL_SECONDS = 0.6  # for the bricks to come in, row by row
PASSING_OPACITY = 0.5
MOST_EVENTS = 24  # of one step; the effects of more would only push each other out
BUMP_HALF_LIFE = 0.06  # seconds
SPENT_BUMP = 0.02  # no new one starts until then, which keeps them under three a second
CHIME_SECONDS = 0.25
HURT_SECONDS = 0.5  # for which a boss shudders
FLASH_FADE_SECONDS = 0.2  # the last of those
BREAK_UP_SECONDS = 2.8  # for a beaten boss to vanish


def paint_shade(canvas: Canvas, box: Box, opacity: float) -> None:
    canvas.rectangle(box, faded(NIGHT, opacity))


class Board:
    def __init__(self, match: Match, settings: Settings) -> None:
        self.match = match
        self.effects = BuildEffects(settings, match)
        self._build = BuildView(self.effects)
        self._rows = brick_rows.BrickRows()
        self._clockwork = ClockworkView()
        self._pearls = balls.Pearls()
        self._menders = [mender.PaddleView() for _ in match.world.paddles]
        self._hurt = 0.0  # counted down here, as the world's time stops with the round
        self._chimes = Timer(CHIME_SECONDS, recurring=True)
        self._chance = random.Random(0)
        self._bump = 0.0  # of the multiplier, as a link is added
        self._last_dt = 0.0
        self.fast_forward_steps = 1  # the steps that are being taken in the time of one
        self.bricks_revealed = (
            False  # the bricks have been shown whole behind a dialog, so this intro need not bring them in
        )
        self._advance_menders(1.0)

    @property
    def scene(self) -> str:
        return f"floor{self.match.world.round.floor}"

    def advance(self, happened: list[events.Event], dt: float, settings: Settings) -> None:
        world, self._last_dt, self.effects.settings = self.match.world, dt, settings
        seen = dt / self.fast_forward_steps
        self.effects.advance(dt * world.timing.tempo, seen)
        self.effects.follow_match(dt)
        self._pearls.advance(world, 0 if world.timing.freeze_seconds else dt * world.timing.tempo)
        self._bump = damp(self._bump, 0, BUMP_HALF_LIFE, seen)
        self._advance_menders(dt)
        self.bricks_revealed = self.bricks_revealed and self.match.phase is Phase.INTRO
        self._hurt = max(self._hurt - seen, 0.0)
        self._build.advance(world, happened)
        for event in happened[-MOST_EVENTS:]:
            self.effects.react(event, world)
            if isinstance(event, events.ScoreEvent) and event.link and self._bump < SPENT_BUMP:
                self._bump = 1.0
            match event:
                case events.PaddleHit(owner=int(owner)):
                    self._menders[owner].kick()
                case events.ShotsFired(owner=int(owner)):
                    self._menders[owner].hammer()
                case events.CharmCaught(kind=kind, owner=int(owner)):
                    self._menders[owner].feel("hurt" if kind.bad else "glad")
                case events.Struck(owner=int(owner)):
                    self._menders[owner].kick(1.5)
                    self._menders[owner].feel("glad")
                case events.BallLost() | events.AimBegan() | events.BossWarned():
                    self._all_feel("wary")
                case events.BossHit():
                    self._hurt = HURT_SECONDS
                case events.LifeLost():
                    for body in world.paddles:
                        self.effects.spill(FIELD.x + body.x, mender.TOP + mender.BODY_Y, body.width)
        if self.match.phase is Phase.CLEARED and self._chimes.advance(dt):
            self._celebrate()

    def time(self, alpha: float) -> float:
        return self.effects.time - self.seconds_early(alpha) * self.match.world.timing.tempo

    def seconds_early(self, alpha: float) -> float:
        """By how many of the player's seconds a frame comes before the end of the last step."""
        return (1 - alpha) * self._last_dt

    def draw(self, canvas: Canvas, alpha: float, late: Mapping[int, float] | None = None) -> None:
        """`late` is where a mouse has put a paddle, by its index, since the last step."""
        match, world, time = self.match, self.match.world, self.time(alpha)
        between = [lerp(body.prev_x, body.x, alpha) for body in world.paddles]
        places = [late.get(index, x) for index, x in enumerate(between)] if late else between
        if self.effects.dark:
            canvas.still(FIELD, paint_shade, 0.88)
        else:
            self._draw_lanterns(canvas, time)
            self.effects.draw_light(canvas)
            self._draw_bricks(canvas, alpha)
            self._draw_targets(canvas, alpha, time, FIELD.x + fmean(places))
        self._build.draw(canvas, match, alpha, time)
        if world.boss:
            boss_view(world.round.level).gauge(canvas, world.boss)
        if match.phase in (Phase.PLAYING, Phase.REWINDING):
            self._draw_hazards(canvas, alpha, time)
        self._draw_menders(canvas, alpha, time, places)
        self.effects.draw(canvas, time)
        self.effects.draw_traces(canvas, alpha)
        if match.phase in (Phase.INTRO, Phase.PLAYING, Phase.REWINDING):
            for x in places if max(places) - min(places) > 2 * gauges.CHAIN_BAR else [fmean(places)]:
                gauges.draw_chain(canvas, world, FIELD.x + x, mender.TOP, self._bump)
            if match.assists.landing_marker:
                landing.draw(canvas, world)
            aiming.draw(canvas, world, alpha)
            carried = [x - stepped for x, stepped in zip(places, between, strict=True)]
            self._pearls.draw(canvas, world, alpha, carried, self.effects.settings.low_effects)

    def _draw_menders(self, canvas: Canvas, alpha: float, time: float, places: list[float]) -> None:
        match, paddles = self.match, self.match.world.paddles
        for view, body, x in zip(self._menders, paddles, places, strict=True):
            if body.echo:
                view.draw(canvas, body, balls.place(body.echo, alpha)[0], time, MOONLIGHT, ghost=True)
            livery = PLAYER_STYLES[match.turn + body.index]
            badge = livery.badge if match.person_count > 1 else ""
            # The one in front lets the other show through as they pass.
            opacity = lerp(PASSING_OPACITY, 1, min(abs(x - places[0]) / paddles[0].width, 1)) if body.index else 1
            view.draw(canvas, body, FIELD.x + x, time, livery.colour, badge=badge, opacity=opacity)

    def _advance_menders(self, dt: float) -> None:
        world, alive = self.match.world, self.match.phase not in (Phase.DYING, Phase.OVER)
        for view, body in zip(self._menders, world.paddles, strict=True):
            view.advance(world, body, dt, alive)

    def _all_feel(self, mood: str) -> None:
        for view in self._menders:
            view.feel(mood)

    def _draw_lanterns(self, canvas: Canvas, time: float) -> None:
        grid, plain = self.match.world.grid, self.effects.settings.low_effects
        for box in LANTERNS:
            covered = grid.blocks(box.centre_x - FIELD.x, box.centre_y - FIELD.y, box.height / 2)
            draw_lantern(canvas, box, time, at_rest=plain or covered)

    def _draw_bricks(self, canvas: Canvas, alpha: float) -> None:
        match, world = self.match, self.match.world
        rows = self._rows.of(world)
        if match.phase is Phase.INTRO and match.phase_time < REVEAL_SECONDS and not self.bricks_revealed:
            rows = rows[: math.ceil(len(rows) * match.phase_time / REVEAL_SECONDS)]
        clock = lerp(world.grid.prev_clock, world.grid.clock, alpha)
        self._clockwork.draw_frames(canvas, world.grid, clock)
        brick_rows.draw_rows(canvas, rows, world.grid.cell_height)
        self._clockwork.draw_bricks(canvas, world.grid, clock)

    def _draw_targets(self, canvas: Canvas, alpha: float, time: float, gaze_x: float) -> None:
        match, world = self.match, self.match.world
        if boss := world.boss:
            left = clamp(1 - match.phase_time / BREAK_UP_SECONDS, 0, 1) if match.phase is Phase.CLEARED else 0
            flash = min(self._hurt / FLASH_FADE_SECONDS, 1) if self.effects.settings.flashes else 0
            pose = balls.Pose(gaze_x, self._hurt > 0, flash, 1 if boss.health else left)
            boss_view(world.round.level).body(canvas, boss, alpha, time, pose)
        for target in world.targets:
            if isinstance(target, Pest):
                balls.draw_pest(canvas, target, world, alpha)

    def _draw_hazards(self, canvas: Canvas, alpha: float, time: float) -> None:
        world = self.match.world
        if world.traits.board.net:
            balls.draw_net(canvas, world)
        if world.boss:
            boss_view(world.round.level).attack(canvas, world.boss, alpha, time)
        balls.draw_charms(canvas, world.charms, alpha)
        for rivet in world.shots:
            canvas.sprite("shot", *balls.place(rivet, alpha))

    def _celebrate(self) -> None:
        spread, beaten = self._chance.uniform, self.match.world.boss
        self._all_feel("glad")
        if beaten and self.match.phase_time < BREAK_UP_SECONDS / 2:
            x, y = balls.place(beaten, 1)
            self.effects.explode(x + spread(-60, 60), y + spread(-50, 50), spread(30, 50), shake=5)
            self.effects.spill(x, y, 100)
        else:
            self.effects.celebrate(FIELD.centre_x + spread(-380, 380), FIELD.y + spread(70, 340))
