"""This module draws a paddle, as a small clockwork figure with a face.

Its *beam* is the flat top that the ball bounces off, and its *rocker* is the shaped part under that. Each character has
its own. The world's paddle changes its width and its powers at once, while the picture glides to each new form.
"""

import math
from functools import partial
from typing import NamedTuple

from arkanoid.game.state import field
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.motion import clamp, damp, lerp
from arkanoid.ui.board.gauges import draw_spring_on_paddle
from arkanoid.ui.board.looks import character_picture
from arkanoid.ui.board.placing import PADDLE_TOP_Y
from arkanoid.ui.board.upgrades import fittings
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import WHITE, Tint, faded, rgb
from arkanoid.ui.gfx.theme import FIELD

# These are the distances from the paddle's top down to the middle of each part.
BEAM_Y = 4
FACE_Y = 13
ROCKER_Y = 19
BODY_Y = 24
SPRING_Y = 33.5

GLIDE_HALF_LIFE = 0.045  # seconds, of each change of form
RECOIL_HALF_LIFE = 0.05
RECOIL_DEPTH = 4.0  # units that a bounce pushes the paddle down
MOST_DIP = 3.5  # units that the beam's end sinks as the paddle leans; more would mislead about where the ball bounces
GUN_ARM = 9.0  # units from a gun's pivot to its middle
GUN_RAISED_ANGLE = 0.3  # radians outwards
GUN_FIRED_ANGLE = 1.3
GUN_HALF_LIFE = 0.12  # seconds, for a gun to rise again after a shot
BARELY_VISIBLE = 0.05  # an opacity up to which a part is left out
BADGE_SIDE = 25
BADGE_LEAST_OFFSET = 28  # from the paddle's middle, so that it clears the body
GAZE_REACH = 2.6  # units that the face moves to follow a ball
MOOD_SECONDS = 0.7
SECONDS_BETWEEN_BLINKS = 3.7
BLINK_SECONDS = 0.12
SINK_AFTER_SECONDS = 0.45  # from the loss of a life until the paddle begins to sink out of the field
SINK_RATE = 260.0  # units per second squared
NOT_SOLID_OPACITY = 0.18  # while a bad charm lets balls pass through the paddle
GHOST_TINT = (0.6, 1.3, 2.6, 0.5)  # which turns brass to pale blue
GHOST_OPACITY = 0.5
FROZEN_TINT = rgb(200, 120, 84)


def is_blinking(time: float) -> bool:
    return time % SECONDS_BETWEEN_BLINKS > SECONDS_BETWEEN_BLINKS - BLINK_SECONDS


class _Placement(NamedTuple):
    """This is where the middle of a paddle's top is on the stage in one frame, and by what small angle it tilts."""

    x: float
    y: float
    tilt: float

    def draw_part(
        self, canvas: Canvas, name: str, across: float, down: float, tint: Tint, size: tuple[float, float] | None = None
    ) -> None:
        """Draw a picture that is fixed to the paddle, `across` and `down` from the middle of its top."""
        x = self.x + across - down * self.tilt
        y = self.y + down + across * self.tilt
        canvas.sprite(name, x, y, tint, size, self.tilt)


class PaddleView:
    """This draws one paddle, and keeps the state of its animations."""

    def __init__(self) -> None:
        self._width = 0.0
        self._opacity = 1.0
        self._lean = 0.0  # from -1 at full speed to the left, to 1 at full speed to the right
        self._gaze_angle = 0.0  # radians clockwise from straight up
        self._gun_opacity = 0.0
        self._resin_opacity = 0.0  # resin coats the beam while balls stick to it
        self._recoil = 0.0  # jumps to about 1, and then falls back
        self._gun_recoil = 0.0  # likewise
        self._mood = "calm"
        self._mood_seconds_left = 0.0
        self._seconds_dead = 0.0

    def kick(self, strength: float = 1.0) -> None:
        """Push the paddle down for a moment, as a bounce does."""
        self._recoil = strength

    def fire_guns(self) -> None:
        """Show the recoil of a shot."""
        self._gun_recoil = 1.0
        self.kick(0.4)

    def feel(self, mood: str) -> None:
        """Show another face for a moment: "glad", "wary" or "hurt"."""
        self._mood = mood
        self._mood_seconds_left = MOOD_SECONDS

    def advance(self, world: World, paddle: Paddle, dt: float, alive: bool) -> None:
        """Move every animation on by `dt` seconds, towards the state that the world's paddle is in."""

        def glide(value: float, goal: float) -> float:
            return damp(value, goal, GLIDE_HALF_LIFE, dt)

        share_of_top_speed = 0.0
        if dt and not world.life.stopped:
            share_of_top_speed = (paddle.x - paddle.prev_x) / dt / field.PADDLE_SPEED
        self._lean = glide(self._lean, clamp(share_of_top_speed, -1, 1))
        self._width = glide(self._width, paddle.width)
        self._gun_opacity = glide(self._gun_opacity, 1 if world.guns(paddle) else 0)
        self._resin_opacity = glide(self._resin_opacity, 1 if paddle.traits.body.sticky else 0)
        self._opacity = glide(self._opacity, 1 if paddle.solid(world.time) else NOT_SOLID_OPACITY)
        self._recoil = damp(self._recoil, 0, RECOIL_HALF_LIFE, dt)
        self._gun_recoil = damp(self._gun_recoil, 0, GUN_HALF_LIFE, dt)
        if lowest_ball := max(world.balls, key=lambda ball: ball.y, default=None):
            height = max(field.PADDLE_TOP - lowest_ball.y, 0) + 1
            self._gaze_angle = glide(self._gaze_angle, math.atan2(lowest_ball.x - paddle.x, height))
        self._mood_seconds_left -= dt
        self._seconds_dead = 0 if alive else self._seconds_dead + dt

    def draw(
        self,
        canvas: Canvas,
        paddle: Paddle,
        x: float,
        time: float,
        colour: Tint,
        ghost: bool = False,
        badge: str = "",
        opacity: float = 1.0,
    ) -> None:
        """Draw the paddle at `x` on the stage, from back to front, with its player's `colour` and `badge`.

        A `ghost` is a pale copy without guns, spring or upgrades, such as the paddle's echo.
        """
        placement = self._placement(x)
        fade_at_bottom = clamp((FIELD.bottom - placement.y) / 30, 0, 1)
        opacity = self._opacity * fade_at_bottom * (GHOST_OPACITY if ghost else opacity)
        metal = faded(_metal_tint(paddle, ghost), opacity)
        enamel = faded(FROZEN_TINT if paddle.traits.body.frozen else colour, opacity)
        shows_upgrades = bool(paddle.upgrades) and not ghost
        spring_x, spring_y = x - SPRING_Y * placement.tilt, placement.y + SPRING_Y
        part = partial(character_picture, paddle.character)

        if self._gun_opacity > BARELY_VISIBLE and not ghost:
            self._draw_guns(canvas, placement, metal)
        placement.draw_part(canvas, part("inlay"), 0, ROCKER_Y, enamel, (self._width, 28))
        placement.draw_part(canvas, part("rocker"), 0, ROCKER_Y, metal, (self._width, 28))
        placement.draw_part(canvas, part("beam"), 0, BEAM_Y, metal, (self._half_beam * 2, 12))
        if shows_upgrades:
            fittings.draw_pendants(canvas, paddle, x, placement.y + BEAM_Y, self._half_beam, self._lean, metal)
        for side in (-1, 1):
            placement.draw_part(canvas, part("end"), side * self._half_beam, BEAM_Y + 2, metal)
        if badge:
            self._draw_badges(canvas, placement, badge, opacity)
        if self._resin_opacity > BARELY_VISIBLE:
            resin = faded(WHITE, self._resin_opacity * opacity)
            placement.draw_part(canvas, "paddle/resin", 0, BEAM_Y, resin, (self._width + 4, 16))
        placement.draw_part(canvas, part("body"), 0, BODY_Y, metal)
        self._draw_face(canvas, placement, self._expression(paddle, time), opacity)
        if not ghost:
            draw_spring_on_paddle(canvas, paddle, spring_x, spring_y, opacity)
        placement.draw_part(canvas, "paddle/glass", 0, SPRING_Y, metal)
        if shows_upgrades:
            fittings.draw_middle_zone(canvas, paddle, x, placement.y + 1, placement.tilt, metal)
            fittings.draw_rotor(canvas, paddle, spring_x, spring_y, metal)

    @property
    def _half_beam(self) -> float:
        """Return the distance from the middle of the beam to either end."""
        return self._width / 2 - 6

    def _placement(self, x: float) -> _Placement:
        """Return how the paddle stands. It dips at a bounce, leans as it runs, and wobbles and sinks when dead."""
        dead = self._seconds_dead
        sunk = SINK_RATE * max(dead - SINK_AFTER_SECONDS, 0) ** 2
        lean = MOST_DIP * self._lean / max(self._width / 2, 40)
        wobble = 0.12 * math.sin(dead * 22) * math.exp(-3 * dead)
        return _Placement(x, PADDLE_TOP_Y + RECOIL_DEPTH * self._recoil + sunk, lean + wobble)

    def _draw_guns(self, canvas: Canvas, placement: _Placement, metal: Tint) -> None:
        """Draw a gun near each end of the beam. It swings outwards at each shot, and then rises again."""
        raised = self._gun_opacity * (1 - self._gun_recoil)
        for side in (-1, 1):
            angle = side * lerp(GUN_FIRED_ANGLE, GUN_RAISED_ANGLE, raised)
            across = side * (self._half_beam - 2 * GUN_ARM) + GUN_ARM * math.sin(angle)
            y = placement.y - GUN_ARM * math.cos(angle) + across * placement.tilt
            canvas.sprite("paddle/gun", placement.x + across, y, faded(metal, self._gun_opacity), angle=angle)

    def _draw_badges(self, canvas: Canvas, placement: _Placement, badge: str, opacity: float) -> None:
        """Draw the player's badge on each side of the body."""
        for side in (-1, 1):
            across = side * max(0.28 * self._width, BADGE_LEAST_OFFSET)
            x, y = placement.x + across, placement.y + ROCKER_Y + across * placement.tilt
            canvas.sprite(badge, x, y, faded(WHITE, opacity), (BADGE_SIDE, BADGE_SIDE), placement.tilt)

    def _draw_face(self, canvas: Canvas, placement: _Placement, expression: str, opacity: float) -> None:
        """Draw the face a little off centre, so that it seems to watch the lowest ball."""
        across = GAZE_REACH * math.sin(self._gaze_angle)
        down = FACE_Y - 0.6 * GAZE_REACH * math.cos(self._gaze_angle)
        placement.draw_part(canvas, f"paddle/{expression}", across, down, faded(WHITE, opacity))

    def _expression(self, paddle: Paddle, time: float) -> str:
        """Return the name of the face to show."""
        if self._seconds_dead or paddle.traits.body.frozen:
            return "hurt"
        if self._mood_seconds_left > 0:
            return self._mood
        return "blink" if is_blinking(time) else "calm"


def _metal_tint(paddle: Paddle, ghost: bool) -> Tint:
    if ghost:
        return GHOST_TINT
    return FROZEN_TINT if paddle.traits.body.frozen else WHITE
