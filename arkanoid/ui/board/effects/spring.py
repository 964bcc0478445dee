"""The effects of the mainspring, the chain and the time charms, and the light that they change."""

import math
from collections import deque
from dataclasses import dataclass

from arkanoid.game.modes.match import REWIND_SECONDS, Match, Phase
from arkanoid.game.state import events
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.world import World
from arkanoid.language import _
from arkanoid.motion import clamp, ease_in_out, lerp, move_towards
from arkanoid.store.settings.values import Settings
from arkanoid.ui.board.actors.aiming import Point, draw_ray
from arkanoid.ui.board.actors.balls import PEARL_PICTURE_RADII, place
from arkanoid.ui.board.effects.basic import Effects
from arkanoid.ui.board.gauges import heat, times
from arkanoid.ui.board.player_styles import PLAYER_STYLES
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Box, faded, light
from arkanoid.ui.gfx.theme import FIELD, GOLD, MOONLIGHT

CHILL = (0.0, 0.025, 0.09, 0.62)  # laid over the floor's picture, and under the bricks
CHILL_STEPS = 3  # each paints the field again, which costs far less than blending it on every frame
CHILL_RATE, GENTLE_CHILL_RATE = 8.0, 2.0  # a second; the second is for when flashes are off or too many
STANDSTILL_CHILL = 0.6
MOST_CHILLS, MOST_SNUFFS = 2, 2  # changes in a second
STREAK_SECONDS = 0.35
STREAK_LENGTH = 400
GHOSTS, GHOST_SECONDS = 7, 0.035
MOST_RETURNING = 4  # bricks marked in one step of a rewind
GREAT_DIAL = Box.around(FIELD.centre_x, FIELD.y + 330, 330, 330)


@dataclass
class Streak:
    ball: Ball
    start: Point
    end: Point
    left: float = 1.0  # falls once the pearl has rebounded


def _paint_chill(canvas: Canvas, box: Box, share: float) -> None:
    canvas.rectangle(box, faded(CHILL, share))


class TimeEffects(Effects):
    def __init__(self, settings: Settings, match: Match) -> None:
        super().__init__(settings)
        self._match, self._last_world = match, match.world
        self._chill = self._chill_due()
        self._chilling = self._chill_is_hurried = False
        self._dark = match.world.traits.board.dark
        self._streaks: list[Streak] = []
        self._ghosts: deque[Point] = deque(maxlen=GHOSTS)
        self._ghost_due = 0.0

    @property
    def dark(self) -> bool:
        """As it is to be shown, which may be a moment late if the lamps keep going out."""
        if self._dark != self._match.world.traits.board.dark and self._limiter.allows(self, MOST_SNUFFS):
            self._dark = not self._dark
        return self._dark

    def follow_match(self, dt: float) -> None:
        """`dt` is by the player's clock, where `advance` takes the board's."""
        world, due = self._match.world, self._chill_due()
        if due > self._chill and not self._chilling:
            self._chill_is_hurried = self._limiter.hurried(CHILL, MOST_CHILLS)
        self._chilling = due > self._chill or (self._chilling and due == self._chill)
        rate = CHILL_RATE if self.settings.flashes and not self._chill_is_hurried else GENTLE_CHILL_RATE
        self._chill = move_towards(self._chill, due, rate, dt)[0]
        for streak in self._streaks:
            if (
                streak.left == 1
                and streak.ball.strike_power
                and streak.ball.aimed_by is None
                and streak.ball in world.balls
            ):
                streak.end = place(streak.ball, 1)
            else:
                streak.left -= dt / STREAK_SECONDS
        self._streaks = [streak for streak in self._streaks if streak.left > 0]
        if self._match.phase is Phase.REWINDING:
            self._run_backwards(world, self._last_world, dt)
        elif self._ghosts:
            self._ghosts.popleft()
        self._last_world = world

    def react(self, event: events.Event, world: World) -> None:
        x, y = FIELD.x + event.x, FIELD.y + event.y
        match event:
            case events.Struck(dx=dx, dy=dy):
                self._crack(x, y, dx, dy)
                if ball := min(world.balls, key=lambda ball: math.dist(place(ball, 1), (x, y)), default=None):
                    self._streaks.append(Streak(ball, (x, y), (x, y)))
            case events.BrickBroken() if any(streak.left == 1 for streak in self._streaks):
                self._jolt(3.0)
                super().react(event, world)
            case events.SpringFull():
                self._burst("spark", x, y + 30, light(MOONLIGHT, 1.4), speed=260, size=15, seconds=0.6)
                self._flash("spring/wave", x, y + 30, light(MOONLIGHT), (40, 40), 0.45, growth=2.5)
            case events.ChainRaised(multiplier=multiplier):
                self._ring(x, y, heat(multiplier), 36 + 4 * multiplier)
                self._popup(times(multiplier), x, y - 26, heat(multiplier))
            case events.Relayed(points=points, owner=int(owner)):
                for paddle in world.paddles:  # both springs gain
                    glow = light(PLAYER_STYLES[paddle.index].bright, 1.4)
                    self._burst("spark", FIELD.x + paddle.x, y + 30, glow, speed=240, size=14, seconds=0.5)
                self._ring(x, y, PLAYER_STYLES[owner].bright, 56)
                # Translators: shown for a moment when a player returns their partner's pearl, as in a relay race.
                self._popup(_("Relay +{points:,}").format(points=points), x, y - 52, PLAYER_STYLES[owner].bright)
            case events.Encored():
                self._flash("spring/wave", x, y, light(MOONLIGHT, 1.3), (30, 30), 0.3, growth=1.6)
            case events.Tolled(radius=radius):
                self._flash("spring/wave", x, y, light(GOLD, 1.4), (radius / 2, radius / 2), 0.5, growth=3.2)
                self._jolt(2.5)
            case events.RewindEnded():
                for ball in world.balls[:MOST_RETURNING]:
                    self._flash("spring/wave", *place(ball, 1), light(MOONLIGHT, 1.5), (170, 170), 0.25, growth=-0.85)
            case _:
                super().react(event, world)

    def draw_light(self, canvas: Canvas) -> None:
        if (steps := round(self._chill * CHILL_STEPS)) and not self.settings.low_effects:
            canvas.still(FIELD, _paint_chill, steps / CHILL_STEPS)

    def draw_traces(self, canvas: Canvas, alpha: float) -> None:
        match, radius = self._match, self._match.world.ball_radius
        for streak in self._streaks:
            head = place(streak.ball, alpha) if streak.left == 1 else streak.end
            kept = streak.left * min(STREAK_LENGTH / (math.dist(streak.start, head) + 1), 1)
            tail = lerp(head[0], streak.start[0], kept), lerp(head[1], streak.start[1], kept)
            draw_ray(canvas, tail, head, light(WHITE, 1.4 * streak.left), radius * 4, "spring/streak")
        if match.phase is Phase.REWINDING:
            _draw_great_dial(canvas, match.phase_time / REWIND_SECONDS)
        for n, ghost in enumerate(self._ghosts, 1):
            tint = light(MOONLIGHT, 0.6 * n / len(self._ghosts))
            canvas.sprite("ball", *ghost, tint, (radius * PEARL_PICTURE_RADII,) * 2)

    def _chill_due(self) -> float:
        world = self._match.world
        if self._match.phase in (Phase.MISSED, Phase.REWINDING):
            return 1.0
        return max(
            min(2 * (1 - world.timing.tempo), 1),
            STANDSTILL_CHILL * (world.traits.board.still and not world.life.stopped),
        )

    def _crack(self, x: float, y: float, dx: float, dy: float) -> None:
        self._jolt(6.0)
        self._burst("spark", x, y, light(GOLD, 1.6), speed=620, size=18, seconds=0.45)
        self._burst("shard/cog", x - 14 * dx, y - 14 * dy, GOLD, speed=330, size=11, seconds=0.6, weight=0.6)
        self._flash("glow", x, y, light(GOLD, 2.6), (130, 130), 0.16)
        self._flash("spring/wave", x, y, light(GOLD, 1.4), (50, 50), 0.34, growth=3.4)

    def _run_backwards(self, world: World, later: World, dt: float) -> None:
        """A ring closes on each brick as it comes back, and the pearl leaves ghosts where it has yet to be."""
        self._ghost_due -= dt
        if self._ghost_due <= 0 and world.balls and not self.settings.low_effects:
            self._ghost_due = GHOST_SECONDS
            self._ghosts.append(place(max(world.balls, key=lambda ball: ball.y), 1))
        if world.grid.remaining > later.grid.remaining:
            pairs = enumerate(zip(world.grid.cells, later.grid.cells, strict=False))
            for cell in [cell for cell, (now, then) in pairs if now and not then][:MOST_RETURNING]:
                x, y = world.grid.centre(cell)
                self._flash("spring/wave", FIELD.x + x, FIELD.y + y, light(MOONLIGHT, 1.5), (110, 110), 0.3, -0.8)


def _draw_great_dial(canvas: Canvas, done: float) -> None:
    shown, turn = clamp(min(done, 1 - done) * 7, 0, 1), -2 * math.tau * ease_in_out(clamp(done, 0, 1))
    x, y = GREAT_DIAL.centre_x, GREAT_DIAL.centre_y
    canvas.sprite("spring/dial", x, y, light(MOONLIGHT, 0.4 * shown), (GREAT_DIAL.width, GREAT_DIAL.height))
    for length, angle in ((130, turn), (84, turn / 12 + math.tau / 6)):
        tip = x + length * math.sin(angle), y - length * math.cos(angle)
        draw_ray(canvas, (x, y), tip, light(MOONLIGHT, 0.7 * shown), 1500 / length)
