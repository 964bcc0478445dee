"""What pearls leave behind them in a build that leans to a way: links, bubbles, flames, dials and so on."""

import math
import random
from collections import deque
from itertools import islice
from typing import NamedTuple

from arkanoid.game.state.paddle import Family
from arkanoid.game.state.world import World
from arkanoid.ui.board.actors.balls import place
from arkanoid.ui.board.upgrades.families import LOOKS, MUTED, Point, leanings
from arkanoid.ui.gfx.canvas import Canvas

SECONDS = 0.42
MOST_MOTES = 44
MOST_PEARLS = 3  # with a wake
LONGEST_STEP = 80  # units; a pearl that went further was put there, and did not fly


class Wake(NamedTuple):
    gap: float  # units between motes
    side: float
    follows: bool = False  # whether they point along the path
    scatter: float = 0.0  # units a second
    rise: float = 0.0
    spin: float = 0.0  # radians a second; neighbours turn against each other


WAKES = {
    Family.CHAINS: Wake(13, 20, follows=True),
    Family.MANY_BALLS: Wake(17, 17, scatter=50, rise=30),
    Family.BLASTS: Wake(13, 26, scatter=26, rise=60),
    Family.STRIKES: Wake(30, 28, spin=7),
    Family.SHOTS: Wake(15, 19, follows=True),
    Family.LUCK: Wake(20, 18, scatter=60, rise=-70, spin=3),
    Family.CLOCKWORK: Wake(18, 23, spin=8),
    Family.CASEWORK: Wake(28, 16),
}


class Mote(NamedTuple):
    born: float
    picture: str
    side: float
    x: float
    y: float
    dx: float
    dy: float
    angle: float
    spin: float


class Wakes:
    def __init__(self) -> None:
        self._motes: deque[Mote] = deque(maxlen=MOST_MOTES)
        self._laid: dict[int, Point] = {}  # where each pearl left its last mote
        self._chance = random.Random(0)
        self._sense = 1

    def advance(self, world: World, time: float) -> None:
        laid, self._laid = self._laid, {}
        while self._motes and self._motes[0].born < time - SECONDS:
            self._motes.popleft()
        for ball in islice((ball for ball in world.balls if not ball.held), MOST_PEARLS):
            if ways := leanings(world.paddles[ball.owner]):
                at = place(ball, 0)
                self._laid[id(ball)] = self._lay(ways[0].family, laid.get(id(ball), at), at, time)

    def draw(self, canvas: Canvas, time: float) -> None:
        for born, picture, side, x, y, dx, dy, angle, spin in self._motes:
            age = min(max(time - born, 0), SECONDS)
            size = (side * (1 - (age / SECONDS) ** 3),) * 2  # it shrinks away, since a fading one looks like mud
            canvas.sprite(picture, x + dx * age, y + dy * age, MUTED, size, angle + spin * age)

    def _lay(self, family: Family, last: Point, at: Point, time: float) -> Point:
        wake, (x, y), gone = WAKES[family], last, math.dist(last, at)
        if gone > LONGEST_STEP:
            return at
        heading, spread = math.atan2(at[1] - y, at[0] - x), self._chance.uniform
        for _ in range(int(gone / wake.gap)):
            x, y, self._sense = x + wake.gap * math.cos(heading), y + wake.gap * math.sin(heading), -self._sense
            drift = spread(-1, 1) * wake.scatter, spread(-1, 1) * wake.scatter - wake.rise
            turning = heading * wake.follows, wake.spin * self._sense
            self._motes.append(Mote(time, LOOKS[family].mote, wake.side, x, y, *drift, *turning))
        return x, y
