"""The board shows the field of a match and everything in it, and keeps the animations, which the rules lack."""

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
from arkanoid.ui.board.actors import aiming, charms_and_pests, landing
from arkanoid.ui.board.actors.balls import BallView
from arkanoid.ui.board.actors.moves import MoveView
from arkanoid.ui.board.actors.paddles import BODY_Y, PaddleView
from arkanoid.ui.board.bosses import boss_view
from arkanoid.ui.board.bosses.painter import BossPose
from arkanoid.ui.board.bricks.brick_rows import BrickRows, draw_rows
from arkanoid.ui.board.bricks.clockwork import ClockworkView
from arkanoid.ui.board.effects.upgrade_view import UpgradeView
from arkanoid.ui.board.effects.upgrades import UpgradeEffects
from arkanoid.ui.board.placing import PADDLE_TOP_Y, stage_position
from arkanoid.ui.board.player_styles import PLAYER_STYLES
from arkanoid.ui.board.scenery import LANTERNS, draw_lantern
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Box, faded
from arkanoid.ui.gfx.theme import FIELD, MOONLIGHT, NIGHT

REVEAL_SECONDS = 0.6  # for the bricks to appear, row by row, as a round begins
DARKNESS = 0.88  # the opacity of the shade over the field while a charm has put the lights out
PASSING_OPACITY = 0.5  # of the second paddle while it is right in front of the first
SWING_KICK = -3.0  # which throws a paddle upwards, three times as hard as a bounce pushes it down
MOST_EVENTS = 24  # of one step are shown; the effects of more would only push each other out
BUMP_HALF_LIFE = 0.06  # seconds, for the jump that the multiplier makes when a link is added to the chain
SETTLED_BUMP = 0.02  # no new jump starts until the last is this small, which keeps them under three a second
CELEBRATION_SECONDS = 0.25  # between bursts of sparks, once a round is cleared
HURT_SECONDS = 0.5  # for which a boss shudders and flashes after taking damage
FLASH_FADE_SECONDS = 0.2  # at the end of that time, in which the flash fades
BREAK_UP_SECONDS = 2.8  # for a beaten boss to fall apart and vanish


def paint_shade(canvas: Canvas, box: Box, opacity: float) -> None:
    """Darken what is in the box."""
    canvas.rectangle(box, faded(NIGHT, opacity))


class Board:
    """A board draws one match. Call `advance` after each of the match's steps, and `draw` for each frame.

    An `alpha` says when a frame is, from 0 at the start of the last step to 1 at its end.
    """

    def __init__(self, match: Match, settings: Settings) -> None:
        self.match = match
        self.effects = UpgradeEffects(settings, match)
        self.fast_forward_steps = 1  # how many steps are being taken in the time of one
        # Set this if the bricks have already been seen behind a dialog, so that they do not appear row by row.
        self.bricks_revealed = False
        self._upgrade_view = UpgradeView(self.effects)
        self._brick_rows = BrickRows()
        self._clockwork_view = ClockworkView()
        self._ball_view = BallView()
        self._move_view = MoveView()
        self._paddle_views = [PaddleView() for _ in match.world.paddles]
        self._boss_hurt_seconds = 0.0  # counted down here, because the world's time stops when the round ends
        self._celebration_timer = Timer(CELEBRATION_SECONDS, recurring=True)
        self._random = random.Random(0)
        self._multiplier_bump = 0.0  # jumps to 1, and then falls back
        self._last_dt = 0.0
        self._advance_paddles(1.0)  # so that they have their full size in the first frame

    @property
    def scene(self) -> str:
        """Return the name of the backdrop that belongs behind this round."""
        return f"floor{self.match.world.round.floor}"

    def advance(self, happened: list[events.Event], dt: float, settings: Settings) -> None:
        """Move the animations on by one step of `dt` seconds, and start new ones for the events of that step."""
        world = self.match.world
        world_dt = dt * world.timing.tempo  # less while time is slowed
        viewer_dt = dt / self.fast_forward_steps
        self._last_dt = dt
        self.effects.settings = settings
        self.effects.advance(world_dt, viewer_dt)
        self.effects.follow_match(dt)
        self._ball_view.advance(world, 0 if world.timing.freeze_seconds else world_dt)
        self._move_view.advance(happened, dt)
        self._advance_paddles(dt)
        self._upgrade_view.advance(world, happened)
        self._multiplier_bump = damp(self._multiplier_bump, 0, BUMP_HALF_LIFE, viewer_dt)
        self._boss_hurt_seconds = max(self._boss_hurt_seconds - viewer_dt, 0.0)
        if self.match.phase is not Phase.INTRO:
            self.bricks_revealed = False
        for event in happened[-MOST_EVENTS:]:
            self.effects.react(event, world)
            self._react(event)
        if self.match.phase is Phase.CLEARED and self._celebration_timer.advance(dt):
            self._celebrate()

    def time(self, alpha: float) -> float:
        """Return the time that animations should show in a frame. It slows down when the world does."""
        return self.effects.time - self.seconds_early(alpha) * self.match.world.timing.tempo

    def seconds_early(self, alpha: float) -> float:
        """Return by how many of the player's seconds a frame comes before the end of the last step."""
        return (1 - alpha) * self._last_dt

    def draw(self, canvas: Canvas, alpha: float, mouse_xs: Mapping[int, float] | None = None) -> None:
        """Draw one frame, from back to front.

        `mouse_xs` says where a mouse has moved a paddle, by its index, since the last step. Drawing it there already
        makes the mouse feel more direct.
        """
        world = self.match.world
        time = self.time(alpha)
        stepped_xs = [lerp(paddle.prev_x, paddle.x, alpha) for paddle in world.paddles]
        paddle_xs = [(mouse_xs or {}).get(index, x) for index, x in enumerate(stepped_xs)]
        is_dark = self.effects.shows_darkness()
        if is_dark:
            canvas.still(FIELD, paint_shade, DARKNESS)
        else:
            self._draw_lanterns(canvas, time)
            self.effects.draw_time_shade(canvas)
        self._upgrade_view.draw(canvas, self.match, alpha, time)
        if not is_dark:
            self._draw_bricks(canvas, alpha)
        with canvas.clipped(FIELD):
            if not is_dark:
                self._draw_enemies(canvas, alpha, time, gaze_x=FIELD.x + fmean(paddle_xs))
            self.effects.draw(canvas, time)
            self.effects.draw_strikes_and_rewind(canvas, alpha)
            self._draw_front(canvas, alpha, time, paddle_xs, stepped_xs)
        if world.boss:
            boss_view(world.round.level).gauge(canvas, world.boss)

    def _draw_front(
        self, canvas: Canvas, alpha: float, time: float, paddle_xs: list[float], stepped_xs: list[float]
    ) -> None:
        """Draw what no effect may hide: the things to catch or dodge, the paddles, and last of all the balls."""
        match = self.match
        world = match.world
        is_under_way = match.phase in (Phase.INTRO, Phase.PLAYING, Phase.REWINDING)
        if is_under_way:
            self._draw_chain(canvas, paddle_xs)
        if match.phase in (Phase.PLAYING, Phase.REWINDING):
            self._draw_things_in_play(canvas, alpha, time)
        self._draw_paddles(canvas, alpha, time, paddle_xs)
        if is_under_way:
            if match.assists.landing_marker:
                landing.draw(canvas, world)
            aiming.draw(canvas, world, alpha)
            self._move_view.draw(canvas, world, alpha, paddle_xs)
            paddle_shifts = [x - stepped_x for x, stepped_x in zip(paddle_xs, stepped_xs, strict=True)]
            self._ball_view.draw(canvas, world, alpha, paddle_shifts, self.effects.settings.low_effects)

    def _react(self, event: events.Event) -> None:
        """Start the animation, if any, with which the paddles, the boss or the multiplier answer an event."""
        if isinstance(event, events.ScoreEvent) and event.link and self._multiplier_bump < SETTLED_BUMP:
            self._multiplier_bump = 1.0
        match event:
            case events.PaddleHit(owner=int(owner)):
                self._paddle_views[owner].kick()
            case events.Swung(owner=int(owner)):
                self._paddle_views[owner].kick(SWING_KICK)
            case events.MoveFailed(owner=int(owner)):
                self._paddle_views[owner].feel("hurt")
            case events.ShotsFired(owner=int(owner)):
                self._paddle_views[owner].fire_guns()
            case events.CharmCaught(kind=kind, owner=int(owner)):
                self._paddle_views[owner].feel("hurt" if kind.bad else "glad")
            case events.Struck(owner=int(owner)):
                self._paddle_views[owner].kick(1.5)
                self._paddle_views[owner].feel("glad")
            case events.BallLost() | events.AimBegan() | events.BossWarned():
                self._make_paddles_feel("wary")
            case events.BossHit():
                self._boss_hurt_seconds = HURT_SECONDS
            case events.LifeLost():
                for paddle in self.match.world.paddles:
                    self.effects.spill_cogs(FIELD.x + paddle.x, PADDLE_TOP_Y + BODY_Y, paddle.width)

    def _celebrate(self) -> None:
        """Add one effect for a cleared round: an explosion on a boss that is breaking up, or else sparks."""
        random_between = self._random.uniform
        boss = self.match.world.boss
        self._make_paddles_feel("glad")
        if boss and self.match.phase_time < BREAK_UP_SECONDS / 2:
            x, y = stage_position(boss, 1)
            self.effects.explode(
                x + random_between(-60, 60), y + random_between(-50, 50), size=random_between(30, 50), shake=5
            )
            self.effects.spill_cogs(x, y, 100)
        else:
            self.effects.celebrate(FIELD.centre_x + random_between(-380, 380), FIELD.y + random_between(70, 340))

    def _advance_paddles(self, dt: float) -> None:
        world = self.match.world
        alive = self.match.phase not in (Phase.DYING, Phase.OVER)
        for view, paddle in zip(self._paddle_views, world.paddles, strict=True):
            view.advance(world, paddle, dt, alive)

    def _make_paddles_feel(self, mood: str) -> None:
        for view in self._paddle_views:
            view.feel(mood)

    def _draw_lanterns(self, canvas: Canvas, time: float) -> None:
        """Draw the room's lanterns. One that is behind a brick hangs still, since what moves is drawn over bricks."""
        grid = self.match.world.grid
        for box in LANTERNS:
            behind_brick = grid.blocks(box.centre_x - FIELD.x, box.centre_y - FIELD.y, box.height / 2)
            draw_lantern(canvas, box, time, at_rest=self.effects.settings.low_effects or behind_brick)

    def _draw_bricks(self, canvas: Canvas, alpha: float) -> None:
        """Draw the fixed bricks and the moving ones. As a round begins, the fixed ones appear row by row."""
        match = self.match
        grid = match.world.grid
        rows = self._brick_rows.of(match.world)
        if match.phase is Phase.INTRO and match.phase_time < REVEAL_SECONDS and not self.bricks_revealed:
            rows = rows[: math.ceil(len(rows) * match.phase_time / REVEAL_SECONDS)]
        clock = lerp(grid.prev_clock, grid.clock, alpha)
        self._clockwork_view.draw_frames(canvas, grid, clock)
        draw_rows(canvas, rows, grid.cell_height)
        self._clockwork_view.draw_bricks(canvas, grid, clock)

    def _draw_enemies(self, canvas: Canvas, alpha: float, time: float, gaze_x: float) -> None:
        """Draw the boss, which looks towards `gaze_x`, and the pests."""
        world = self.match.world
        if boss := world.boss:
            flash = min(self._boss_hurt_seconds / FLASH_FADE_SECONDS, 1) if self.effects.settings.flashes else 0
            intact = 1 if boss.health else self._share_of_beaten_boss_left()
            pose = BossPose(gaze_x, hurt=self._boss_hurt_seconds > 0, flash=flash, intact=intact)
            boss_view(world.round.level).body(canvas, boss, alpha, time, pose)
        for target in world.targets:
            if isinstance(target, Pest):
                charms_and_pests.draw_pest(canvas, target, world, alpha)

    def _share_of_beaten_boss_left(self) -> float:
        """Return a share that falls from 1 to 0 while a beaten boss breaks up, and is 0 afterwards."""
        if self.match.phase is not Phase.CLEARED:
            return 0
        return clamp(1 - self.match.phase_time / BREAK_UP_SECONDS, 0, 1)

    def _draw_things_in_play(self, canvas: Canvas, alpha: float, time: float) -> None:
        """Draw the net, the boss's attack, the falling charms and the shots. These show even in the dark."""
        world = self.match.world
        if world.traits.board.net:
            charms_and_pests.draw_net(canvas, world)
        if world.boss:
            boss_view(world.round.level).attack(canvas, world.boss, alpha, time)
        charms_and_pests.draw_charms(canvas, world.charms, alpha)
        for shot in world.shots:
            canvas.sprite("shot", *stage_position(shot, alpha))

    def _draw_paddles(self, canvas: Canvas, alpha: float, time: float, paddle_xs: list[float]) -> None:
        """Draw each paddle at its x in the field, in its player's colour, with its echo if a charm gave it one."""
        match = self.match
        paddles = match.world.paddles
        for view, paddle, x in zip(self._paddle_views, paddles, paddle_xs, strict=True):
            if paddle.echo:
                echo_x, _y = stage_position(paddle.echo, alpha)
                view.draw(canvas, paddle, echo_x, time, MOONLIGHT, ghost=True)
            style = PLAYER_STYLES[match.turn + paddle.index]
            badge = style.badge if match.is_multiplayer else ""
            opacity = 1.0
            if paddle.index > 0:  # it is in front, and lets the first paddle show through as they pass
                apart = min(abs(x - paddle_xs[0]) / paddles[0].width, 1)
                opacity = lerp(PASSING_OPACITY, 1, apart)
            view.draw(canvas, paddle, FIELD.x + x, time, style.colour, badge=badge, opacity=opacity)

    def _draw_chain(self, canvas: Canvas, paddle_xs: list[float]) -> None:
        """Draw the chain's gauge to the right of each paddle, or to its left at the wall.

        Paddles that are close together share one.
        """
        world = self.match.world
        room = gauges.CHAIN_GAUGE_WIDTH
        boxes = [
            Box.around(FIELD.x + x, PADDLE_TOP_Y, paddle.width, 1)
            for paddle, x in zip(world.paddles, paddle_xs, strict=True)
        ]
        if boxes[0].inset(-2 * room).overlaps(boxes[-1]):
            boxes = [boxes[0].joined(boxes[-1])]
        for box in boxes:
            x = box.right + room / 2 if box.right + room <= FIELD.right else box.x - room / 2
            gauges.draw_chain(canvas, world, x, self._multiplier_bump)
