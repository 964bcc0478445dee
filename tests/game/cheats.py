"""Pilots that try to score by other means than good play. Each steers as the perfect one does."""

from dataclasses import replace

from arkanoid.game.pilots.autopilot import Autopilot
from arkanoid.game.pilots.skills import PERFECT

NO_SPRING = replace(PERFECT, strikes=False)


class Masher:
    """Presses for `down` seconds in every `period`."""

    def __init__(self, seed, down=0.07, period=0.14):
        self.pilot, self.down, self.period, self.clock = Autopilot(seed, NO_SPRING), down, period, 0.0

    def controls(self, world, dt):
        self.clock += dt
        return self.pilot.controls(world, dt)._replace(fire=self.clock % self.period < self.down)


class Idler:
    """Plays honestly until `share` of the board is left. Then it hits nothing on purpose for a while, and waits."""

    def __init__(self, seed, share, seconds=120):
        self.honest, self.idle = Autopilot(seed), Autopilot(seed, replace(NO_SPRING, aims=False, aiming_share=0.1))
        self.share, self.seconds = share, seconds

    def controls(self, world, dt):
        if world.share_left <= self.share and self.seconds > 0:
            self.seconds -= dt
            return self.idle.controls(world, dt)._replace(fire=False)
        return self.honest.controls(world, dt)


class Rewinder:
    """Misses whenever a full spring can turn it back, in the hope of being paid twice."""

    def __init__(self, seed):
        self.pilot = Autopilot(seed)

    def controls(self, world, dt):
        controls, paddle = self.pilot.controls(world, dt), world.paddles[0]
        if paddle.spring.full and len(world.balls) == 1 and world.balls[0].dy > 0:
            return controls._replace(move=-1.0 if world.balls[0].x > paddle.x else 1.0, fire=False)
        return controls


CHEATS = {
    "stall": lambda seed: Idler(seed, share=1.0, seconds=30),
    "farm": lambda seed: Idler(seed, share=0.15),
    "mash": Masher,
    "mash slowly": lambda seed: Masher(seed, 0.45, 0.6),
    "hold for ever": lambda seed: Masher(seed, 1.0, 1.0),
    "hold again and again": lambda seed: Masher(seed, 2.9, 3.0),
    "rewind": Rewinder,
}
