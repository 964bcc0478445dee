"""These pilots try to score by other means than good play. Each steers as the perfect autopilot does."""

from dataclasses import replace
from functools import partial

from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.skills import PERFECT

NO_SPRING = replace(PERFECT, strikes=False)


class Masher:
    """A masher holds the button for `down_seconds` in every `period_seconds`, whatever is happening."""

    def __init__(self, seed, down_seconds, period_seconds):
        self.pilot = Autopilot(seed, NO_SPRING)
        self.down_seconds = down_seconds
        self.period_seconds = period_seconds
        self.clock = 0.0

    def controls(self, world, dt):
        self.clock += dt
        is_down = self.clock % self.period_seconds < self.down_seconds
        return self.pilot.controls(world, dt)._replace(fire=is_down)


class Idler:
    """An idler plays honestly until only `share_left` of the level remains. Then it wastes time without aiming."""

    def __init__(self, seed, share_left, idle_seconds):
        self.honest_pilot = Autopilot(seed)
        self.idle_pilot = Autopilot(seed, replace(NO_SPRING, aims=False, aiming_share=0.1))
        self.share_left = share_left
        self.idle_seconds = idle_seconds

    def controls(self, world, dt):
        if world.share_left <= self.share_left and self.idle_seconds > 0:
            self.idle_seconds -= dt
            return self.idle_pilot.controls(world, dt)._replace(fire=False)
        return self.honest_pilot.controls(world, dt)


class Rewinder:
    """A rewinder misses the ball whenever a full spring can rewind the miss, in the hope of scoring twice."""

    def __init__(self, seed):
        self.pilot = Autopilot(seed)

    def controls(self, world, dt):
        controls = self.pilot.controls(world, dt)
        paddle = world.paddles[0]
        if paddle.spring.full and len(world.balls) == 1 and world.balls[0].dy > 0:
            away_from_ball = -1.0 if world.balls[0].x > paddle.x else 1.0
            return controls._replace(move=away_from_ball, fire=False)
        return controls


# Each makes a pilot from a seed.
CHEATS = {
    "stall": partial(Idler, share_left=1.0, idle_seconds=30),
    "farm": partial(Idler, share_left=0.15, idle_seconds=120),
    "mash": partial(Masher, down_seconds=0.07, period_seconds=0.14),
    "mash slowly": partial(Masher, down_seconds=0.45, period_seconds=0.6),
    "hold for ever": partial(Masher, down_seconds=1.0, period_seconds=1.0),
    "hold again and again": partial(Masher, down_seconds=2.9, period_seconds=3.0),
    "rewind": Rewinder,
}
