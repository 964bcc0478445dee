"""This module draws *wakes*: the particles that balls leave behind once a family of upgrades leads the build.

A particle is called a *mote*. Each family has its own, such as links, bubbles, flames or dials.
"""

import math
import random
from collections import deque
from itertools import islice
from typing import NamedTuple

from arkanoid.game.state.effects import Family
from arkanoid.game.state.world import World
from arkanoid.ui.board.placing import stage_position
from arkanoid.ui.board.readability import PASSABLE
from arkanoid.ui.board.upgrades.families import FAMILY_PICTURES, leading_families
from arkanoid.ui.gfx.canvas import Canvas
from arkanoid.ui.gfx.shapes import Point

MOTE_SECONDS = 0.42
MOST_MOTES = 44
MOST_BALLS_WITH_WAKES = 3
LONGEST_STEP = 80  # units; a ball that has gone farther in one step was put there, and did not fly


class WakeStyle(NamedTuple):
    """This says how a family's motes are laid and how they move."""

    gap: float  # units between motes
    side: float
    points_along_path: bool = False
    scatter: float = 0.0  # the greatest random speed, in units a second
    rise: float = 0.0  # units a second
    spin: float = 0.0  # radians a second; neighbours turn opposite ways


WAKE_STYLES = {
    Family.CHAINS: WakeStyle(gap=13, side=20, points_along_path=True),
    Family.MANY_BALLS: WakeStyle(gap=17, side=17, scatter=50, rise=30),
    Family.BLASTS: WakeStyle(gap=13, side=26, scatter=26, rise=60),
    Family.STRIKES: WakeStyle(gap=30, side=28, spin=7),
    Family.SHOTS: WakeStyle(gap=15, side=19, points_along_path=True),
    Family.LUCK: WakeStyle(gap=20, side=18, scatter=60, rise=-70, spin=3),
    Family.CLOCKWORK: WakeStyle(gap=18, side=23, spin=8),
    Family.CARE: WakeStyle(gap=28, side=16),
}


class Mote(NamedTuple):
    """This is one particle of a wake, as it was when it was laid."""

    started: float
    picture: str
    side: float
    x: float
    y: float
    speed_x: float
    speed_y: float
    angle: float
    spin: float


class Wakes:
    """This keeps the motes of all the balls' wakes."""

    def __init__(self) -> None:
        self._motes: deque[Mote] = deque(maxlen=MOST_MOTES)
        self._wake_ends: dict[int, Point] = {}  # where each ball, by its id, left its last mote
        self._random = random.Random(0)
        self._spin_direction = 1

    def advance(self, world: World, time: float) -> None:
        """Drop the motes that are over, and lay new ones behind the first few flying balls."""
        while self._motes and self._motes[0].started < time - MOTE_SECONDS:
            self._motes.popleft()
        old_ends = self._wake_ends
        self._wake_ends = {}
        flying = (ball for ball in world.balls if not ball.held)
        for ball in islice(flying, MOST_BALLS_WITH_WAKES):
            if leading := leading_families(world.paddles[ball.owner]):
                position = stage_position(ball, 0)
                wake_end = old_ends.get(id(ball), position)
                self._wake_ends[id(ball)] = self._lay_motes(leading[0].family, wake_end, position, time)

    def draw(self, canvas: Canvas, time: float) -> None:
        """Draw each mote as it is at `time`. Motes shrink away, since a fading one looks muddy."""
        for mote in self._motes:
            age = min(max(time - mote.started, 0), MOTE_SECONDS)
            side = mote.side * (1 - (age / MOTE_SECONDS) ** 3)
            x, y = mote.x + mote.speed_x * age, mote.y + mote.speed_y * age
            canvas.sprite(mote.picture, x, y, PASSABLE, (side, side), mote.angle + mote.spin * age)

    def _lay_motes(self, family: Family, wake_end: Point, ball_position: Point, time: float) -> Point:
        """Lay evenly spaced motes from the end of a wake towards its ball, and return where the wake now ends."""
        distance = math.dist(wake_end, ball_position)
        if distance > LONGEST_STEP:
            return ball_position
        style = WAKE_STYLES[family]
        picture = FAMILY_PICTURES[family].mote
        x, y = wake_end
        ball_x, ball_y = ball_position
        heading = math.atan2(ball_y - y, ball_x - x)
        angle = heading if style.points_along_path else 0.0
        for _ in range(int(distance / style.gap)):
            x += style.gap * math.cos(heading)
            y += style.gap * math.sin(heading)
            speed_x = self._random.uniform(-1, 1) * style.scatter
            speed_y = self._random.uniform(-1, 1) * style.scatter - style.rise
            self._spin_direction = -self._spin_direction
            spin = style.spin * self._spin_direction
            self._motes.append(Mote(time, picture, style.side, x, y, speed_x, speed_y, angle, spin))
        return x, y
