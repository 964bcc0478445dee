"""This module has the effects of the spring, the chain, and the charms that change time or light.

A player spends the *spring* on a *strike*, which slows time for aiming and then sends the ball off hard. A full spring
can instead pay for a *rewind*, which runs the last seconds backwards after a miss.
"""

import math
from collections import deque
from dataclasses import dataclass

from arkanoid.game.modes.match import REWIND_SECONDS, Match, Phase
from arkanoid.game.state import events
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.world import World
from arkanoid.language import _
from arkanoid.motion import clamp, ease_in_out, move_towards
from arkanoid.store.settings.values import Settings
from arkanoid.ui.board.actors.balls import BALL_PICTURE_RADII
from arkanoid.ui.board.effects.basic import Effects, News
from arkanoid.ui.board.gauges import multiplier_colour
from arkanoid.ui.board.placing import between, draw_ray, on_dial, on_stage, stage_position
from arkanoid.ui.board.player_styles import PLAYER_STYLES
from arkanoid.ui.board.readability import effect_tint
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, Point, faded, light
from arkanoid.ui.gfx.theme import FIELD, GOLD, MOONLIGHT

# The *time shade* is a dark blue that covers the backdrop, behind the bricks, while time is slowed or stopped.
TIME_SHADE_TINT = (0.0, 0.025, 0.09, 0.62)
TIME_SHADE_STEPS = 3  # it is a still patch with this many strengths, which costs far less than blending every frame
TIME_SHADE_RATE = 8.0  # of its full strength, per second
GENTLE_TIME_SHADE_RATE = 2.0  # for when flashes are turned off, or it comes too often
STANDSTILL_SHADE = 0.6  # its strength while a charm holds pests and clockwork still
MOST_TIME_SHADES_PER_SECOND = 2
MOST_DARKNESS_CHANGES_PER_SECOND = 2
STREAK_FADE_SECONDS = 0.35
LONGEST_STREAK = 400  # units
MOST_GHOSTS = 7  # pale copies that the ball leaves behind during a rewind
GHOST_GAP_SECONDS = 0.035
MOST_REWIND_RINGS = 4  # in one step
REWIND_DIAL = Box.around(FIELD.centre_x, FIELD.y + 330, 330, 330)


@dataclass
class Streak:
    """A streak is the line behind a ball that was struck. It grows until the ball bounces, and then fades."""

    ball: Ball
    start: Point
    end: Point
    opacity: float = 1.0

    @property
    def growing(self) -> bool:
        return self.opacity == 1


class SpringEffects(Effects):
    """These effects also follow the state of a match, and not only its events."""

    def __init__(self, settings: Settings, match: Match) -> None:
        super().__init__(settings)
        self._match = match
        self._last_world = match.world
        self._dark = match.world.traits.board.dark
        self._time_shade = self._wanted_time_shade()  # its strength, from 0 to 1
        self._time_shade_has_begun = False  # whether it is rising, or is holding the strength that it rose to
        self._time_shade_came_too_soon = False
        self._streaks: list[Streak] = []
        self._ghosts: deque[Point] = deque(maxlen=MOST_GHOSTS)
        self._seconds_until_ghost = 0.0

    def shows_darkness(self) -> bool:
        """Return whether to draw the field dark, as a bad charm makes it.

        If the dark comes and goes quickly, the answer lags behind the world, so that the field does not flash.
        """
        dark = self._match.world.traits.board.dark
        if dark != self._dark and self._limiter.allows("darkness", MOST_DARKNESS_CHANGES_PER_SECOND):
            self._dark = dark
        return self._dark

    def follow_match(self, dt: float) -> None:
        """Update the effects that follow the match's state. Unlike in `advance`, `dt` is not slowed with the world."""
        world = self._match.world
        self._update_time_shade(dt)
        self._update_streaks(world, dt)
        if self._match.phase is Phase.REWINDING:
            self._leave_ghost(world, dt)
            self._ring_returning_bricks(world, self._last_world)
        elif self._ghosts:
            self._ghosts.popleft()
        self._last_world = world

    def react(self, event: events.Event, world: World) -> None:
        """Start the effects, if any, that show an event."""
        x, y = on_stage(event.x, event.y)
        match event:
            case events.Struck():
                self._show_strike(event, world)
            case events.BrickBroken() if any(streak.growing for streak in self._streaks):
                self._shake(3.0)
                super().react(event, world)
            case events.SpringFull():
                self._burst("spark", x, y + 30, MOONLIGHT, speed=260, size=15, seconds=0.6)
                self._flash("spring/wave", x, y + 30, MOONLIGHT, (40, 40), seconds=0.45, growth=2.5)
            case events.ChainRaised(multiplier=multiplier):
                self._ring(x, y, multiplier_colour(multiplier), 36 + 4 * multiplier)
            case events.Relayed(points=points, owner=int(owner)):
                self._show_relay(world, x, y, points, owner)
            case events.Encored():
                self._flash("spring/wave", x, y, MOONLIGHT, (30, 30), seconds=0.3, growth=1.6)
            case events.Tolled(radius=radius):
                self._flash("spring/wave", x, y, GOLD, (radius / 2, radius / 2), seconds=0.5, growth=3.2)
                self._shake(2.5)
            case events.Chimed():
                self._flash("spring/wave", x, y, MOONLIGHT, (40, 40), seconds=0.4, growth=2.0)
            case events.RewindEnded():
                for ball in world.balls[:MOST_REWIND_RINGS]:
                    position = stage_position(ball, 1)
                    self._flash("spring/wave", *position, MOONLIGHT, (170, 170), seconds=0.25, growth=-0.85)
            case _:
                super().react(event, world)

    def draw_time_shade(self, canvas: Canvas) -> None:
        """Darken the field while time is slowed or stopped. Call this before drawing the bricks."""
        steps = round(self._time_shade * TIME_SHADE_STEPS)
        if steps and not self.settings.low_effects:
            canvas.still(FIELD, _paint_time_shade, steps / TIME_SHADE_STEPS)

    def draw_strikes_and_rewind(self, canvas: Canvas, alpha: float) -> None:
        """Draw the streaks behind struck balls, and the clock face and the ghosts of a rewind."""
        match = self._match
        radius = match.world.ball_radius
        for streak in self._streaks:
            _draw_streak(canvas, streak, alpha, width=radius * 4)
        if match.phase is Phase.REWINDING:
            _draw_rewind_dial(canvas, match.phase_time / REWIND_SECONDS)
        side = radius * BALL_PICTURE_RADII
        for number, position in enumerate(self._ghosts, 1):  # the newest comes last, and is the brightest
            canvas.sprite("ball", *position, light(MOONLIGHT, 0.6 * number / len(self._ghosts)), (side, side))

    def _wanted_time_shade(self) -> float:
        """Return the strength, from 0 to 1, that the time shade should move towards."""
        world = self._match.world
        if self._match.phase in (Phase.MISSED, Phase.REWINDING):
            return 1.0
        for_slow_time = clamp(2 * (1 - world.timing.tempo), 0, 1)
        if world.traits.board.still and not world.life.stopped:
            return max(for_slow_time, STANDSTILL_SHADE)
        return for_slow_time

    def _update_time_shade(self, dt: float) -> None:
        """Move the time shade towards its wanted strength. It moves slowly if a quick change would be a flash."""
        wanted = self._wanted_time_shade()
        if wanted > self._time_shade and not self._time_shade_has_begun:
            self._time_shade_has_begun = True
            self._time_shade_came_too_soon = self._limiter.hurried("time shade", MOST_TIME_SHADES_PER_SECOND)
        elif wanted < self._time_shade:
            self._time_shade_has_begun = False
        gentle = self._time_shade_came_too_soon or not self.settings.flashes
        rate = GENTLE_TIME_SHADE_RATE if gentle else TIME_SHADE_RATE
        self._time_shade, _arrived = move_towards(self._time_shade, wanted, rate, dt)

    def _update_streaks(self, world: World, dt: float) -> None:
        """Lengthen each streak whose ball is still flying from its strike, and fade the others out."""
        for streak in self._streaks:
            ball = streak.ball
            if streak.growing and ball.strike_power and ball.aimed_by is None and ball in world.balls:
                streak.end = stage_position(ball, 1)
            else:
                streak.opacity -= dt / STREAK_FADE_SECONDS
        self._streaks = [streak for streak in self._streaks if streak.opacity > 0]

    def _show_strike(self, event: events.Struck, world: World) -> None:
        """Show the blast of a strike, and start a streak behind the ball that is nearest to it."""
        x, y = on_stage(event.x, event.y)
        self._shake(6.0)
        self._burst("spark", x, y, GOLD, speed=620, size=18, seconds=0.45)
        self._flash("glow", x, y, GOLD, (130, 130), seconds=0.16)
        self._flash("spring/wave", x, y, GOLD, (50, 50), seconds=0.34, growth=3.4)
        if world.balls:
            nearest = min(world.balls, key=lambda ball: math.dist(stage_position(ball, 1), (x, y)))
            self._streaks.append(Streak(nearest, start=(x, y), end=(x, y)))

    def _show_relay(self, world: World, x: float, y: float, points: int, owner: int) -> None:
        """Show that a player has bounced their partner's ball. Both paddles spark, since both springs gain charge."""
        for paddle in world.paddles:
            glow = PLAYER_STYLES[paddle.index].bright
            self._burst("spark", FIELD.x + paddle.x, y + 30, glow, speed=240, size=14, seconds=0.5)
        colour = PLAYER_STYLES[owner].bright
        self._ring(x, y, colour, 56)
        # Translators: shown for a moment when a player bounces their partner's ball, as in a relay race.
        self.news = News(self.time, _("Relay +{points:,}").format(points=points), colour)

    def _leave_ghost(self, world: World, dt: float) -> None:
        """During a rewind, leave a pale copy of the lowest ball at short intervals, to show the path it will take."""
        self._seconds_until_ghost -= dt
        if self._seconds_until_ghost <= 0 and world.balls and not self.settings.low_effects:
            self._seconds_until_ghost = GHOST_GAP_SECONDS
            lowest_ball = max(world.balls, key=lambda ball: ball.y)
            self._ghosts.append(stage_position(lowest_ball, 1))

    def _ring_returning_bricks(self, world: World, world_before: World) -> None:
        """During a rewind, close a ring on each brick that this step has brought back."""
        if world.grid.remaining <= world_before.grid.remaining:
            return
        pairs = zip(world.grid.cells, world_before.grid.cells, strict=False)
        returned_cells = [cell for cell, (brick, brick_before) in enumerate(pairs) if brick and not brick_before]
        for cell in returned_cells[:MOST_REWIND_RINGS]:
            position = on_stage(*world.grid.centre(cell))
            self._flash("spring/wave", *position, MOONLIGHT, (110, 110), seconds=0.3, growth=-0.8)


def _paint_time_shade(canvas: Canvas, box: Box, strength: float) -> None:
    canvas.rectangle(box, faded(TIME_SHADE_TINT, strength))


def _draw_streak(canvas: Canvas, streak: Streak, alpha: float, width: float) -> None:
    """Draw the newest part of a streak. As it fades, its tail catches up with its head."""
    head = stage_position(streak.ball, alpha) if streak.growing else streak.end
    share_shown = streak.opacity * min(LONGEST_STREAK / (math.dist(streak.start, head) + 1), 1)
    tail = between(head, streak.start, share_shown)
    draw_ray(canvas, tail, head, faded(effect_tint(WHITE), streak.opacity), width, "spring/streak")


def _draw_rewind_dial(canvas: Canvas, progress: float) -> None:
    """Draw a large clock face whose hands run back by two hours as the rewind's `progress` goes from 0 to 1."""
    strength = clamp(min(progress, 1 - progress) * 7, 0, 1)  # it fades in at the start and out at the end
    minute_angle = -2 * math.tau * ease_in_out(clamp(progress, 0, 1))
    hour_angle = minute_angle / 12 + math.tau / 6
    centre = REWIND_DIAL.centre_x, REWIND_DIAL.centre_y
    canvas.sprite("spring/dial", *centre, light(MOONLIGHT, 0.4 * strength), (REWIND_DIAL.width, REWIND_DIAL.height))
    for length, angle in ((130, minute_angle), (84, hour_angle)):
        width = 1500 / length  # the shorter hand is the thicker
        draw_ray(canvas, centre, on_dial(centre, length, angle), light(MOONLIGHT, 0.7 * strength), width)
