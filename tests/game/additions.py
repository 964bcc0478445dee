"""Things that the game does not have, to show what adding one takes."""

import math
from dataclasses import dataclass, replace

import pytest

from arkanoid.game.kinds.bosses import BOSSES
from arkanoid.game.kinds.bricks import GARNET
from arkanoid.game.kinds.charms import CHARMS
from arkanoid.game.kinds.upgrades import UPGRADES
from arkanoid.game.modes.match import Match
from arkanoid.game.modes.records import Keeps
from arkanoid.game.state.effects import CharmKind, Upgrade
from arkanoid.game.state.events import BallLost, BrickBroken, BrickHit
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.traits import BodyTraits, Traits
from arkanoid.game.state.world import Boss, Target, Threat
from arkanoid.game.systems.bricks import light_fuse
from arkanoid.game.systems.charms import give_upgrade
from arkanoid.game.systems.collision import sweep_box, sweep_circle
from arkanoid.game.systems.enemies.bosses import BossKind, Reach, damage_boss
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.paddles import new_ball


def _undermine(world, paddle, broken):
    if broken.kind is GARNET:
        light_fuse(world, broken.cell, paddle.index)


MINER = CharmKind(
    "miner", "M", seconds=10, traits=Traits(body=BodyTraits(width=0.75), hooks=on(BrickBroken, _undermine))
)


def _fetch(world, paddle, lost):
    new_ball(world, paddle)


STILTS = Upgrade("stilts", traits=Traits(body=BodyTraits(width=1.25), hooks=on(BallLost, _fetch)))


@dataclass
class Pendulum(Boss):
    """Every four seconds it drops a weight down the middle, if no ball is near the paddles."""

    drops: int = 0
    lands_in: float = 4.0

    def sweep(self, x, y, dx, dy, radius, reach):
        return sweep_circle(x - self.x, y - self.y, dx, dy, 60 + radius)

    def hit(self, world, x, y, owner):
        return damage_boss(world, self, x, y, owner)

    def step(self, world, dt):
        self.x = 468 + 40 * math.sin(world.time)
        if self.lands_in <= 0:
            self.drops = self.drops + 1
            self.lands_in = 4.0
        if all(ball.dy < 0 and not ball.held for ball in world.balls):
            self.lands_in -= dt
        else:
            self.lands_in = max(self.lands_in, 0.5)

    def threat(self):
        return Threat(self.lands_in, [468], 10) if self.lands_in < 0.5 else None

    def hits_paddle(self, paddle):
        return self.lands_in <= 0 and paddle.touches(468, PADDLE_TOP, 10, 10)

    def stand_down(self):
        self.lands_in = 4.0


PENDULUM = BossKind(
    "pendulum", enter=lambda difficulty: Pendulum(468, 120, 468, 120, 6, 6), reach=Reach(368, 60, 568, 180)
)


@dataclass
class Drawer(Target):
    """A brick that slides, and takes two hits."""

    cracked: bool = False
    vital = True

    def sweep(self, x, y, dx, dy, radius, reach):
        return sweep_box(x - self.x, y - self.y, dx, dy, 48 + radius, 12 + radius)

    def hit(self, world, x, y, owner):
        world.events.append(
            BrickBroken(x, y, 90, GARNET, -1, owner=owner) if self.cracked else BrickHit(x, y, GARNET, -1)
        )
        if self.cracked:
            world.remove(self)
        self.cracked = True
        return True

    def step(self, world, dt):
        self.x += 10 * math.cos(world.time) * dt


@dataclass
class Growth(Match):
    """Three rounds of the pack's first level for two paddles, which grow. Each brick pays more than the last."""

    breaks: int = 0

    key = "growth"
    keeps = Keeps.SCORE
    resumable = True
    round_count = 3  # however short the pack is

    def make_round(self, number, seed):
        return replace(super().make_round(1, seed), number=number)

    def next_round(self):
        for paddle in self.world.paddles:
            give_upgrade(self.world, paddle, STILTS)
        super().next_round()

    def worth(self, feat):
        if not isinstance(feat, BrickBroken):
            return 0
        self.breaks += 1
        return self.breaks


@pytest.fixture
def added_rows():
    additions = ((CHARMS, MINER), (UPGRADES, STILTS), (BOSSES, PENDULUM))
    for table, row in additions:
        table.add(row)
    yield
    for table, row in additions:
        del table[row.key]
        table.by_symbol.pop(row.symbol, None)
