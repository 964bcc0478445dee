"""Pests hatch from nests, make their way down over the bricks, and only ever deflect the ball."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.events import PestBroken, PestHatched
from arkanoid.game.state.field import HEIGHT, PADDLE_TOP, WIDTH
from arkanoid.game.state.kind import Kind
from arkanoid.game.state.world import Target, Touch, World
from arkanoid.game.systems.bricks import HIT_POINTS
from arkanoid.game.systems.chain import add_link
from arkanoid.game.systems.collision import sweep_circle
from arkanoid.game.systems.paddles import paddle_at
from arkanoid.motion import clamp

PEST_RADIUS = 15.0
MOST_PESTS = 4  # at one time
LATE_Y = PADDLE_TOP - 200  # below this there is no time to react, so a pest always knocks the ball upwards


@dataclass(frozen=True, eq=False, kw_only=True)
class PestKind(Kind):
    velocity: Callable[["Pest", World], tuple[float, float]]  # px/s


@dataclass
class Pest(Target):
    kind: PestKind
    side: float  # -1 or 1: the way that it sets off
    age: float = 0.0

    fleeting = True

    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float, reach: float) -> Touch | None:
        if abs(y - self.y) > reach + radius + PEST_RADIUS:
            return None
        return sweep_circle(x - self.x, y - self.y, dx, dy, radius + PEST_RADIUS)

    def hit(self, world: World, x: float, y: float, owner: int) -> bool:
        world.remove(self)
        points = HIT_POINTS * add_link(world, self.x, self.y, owner)
        world.events.append(PestBroken(self.x, self.y, points, self.kind, owner=owner, link=world.chain.links))
        return False

    def deflect(self, world: World, ball: Ball, touch: Touch) -> None:
        if not (ball.strike_power or world.paddles[ball.owner].traits.balls.ploughs):
            ball.head(touch.nx, -abs(touch.ny) if ball.y > LATE_Y else touch.ny)

    def step(self, world: World, dt: float) -> None:
        dt *= not world.traits.board.still
        self.age += dt
        vx, vy = self.kind.velocity(self, world)
        self.x = clamp(self.x + vx * dt, PEST_RADIUS, WIDTH - PEST_RADIUS)
        self.y = max(self.y + vy * dt, PEST_RADIUS)
        if self.y > HEIGHT + PEST_RADIUS:
            world.remove(self)
        elif self.y > LATE_Y and (paddle := paddle_at(world, self.x, self.y, PEST_RADIUS, PEST_RADIUS)):
            self.hit(world, self.x, self.y, paddle.index)


def hatch(world: World, kind: PestKind) -> None:
    """One of the nests lets out a pest, if there is room for one."""
    grid, chance = world.grid, world.chance(Purpose.PESTS)
    nests = [(cell, brick) for cell, brick in enumerate(grid.cells) if brick and brick.pests_inside]
    if nests and not world.hatching.disabled and sum(isinstance(target, Pest) for target in world.targets) < MOST_PESTS:
        cell, nest = chance.pick(nests)
        grid.put(cell, replace(nest, pests_inside=nest.pests_inside - 1))
        x, y = grid.centre(cell)
        world.targets.append(Pest(x, y, x, y, kind, chance.side()))
        world.events.append(PestHatched(x, y, kind))


def banish(world: World) -> None:
    """Those that are out go, and earn nothing."""
    world.targets = [target for target in world.targets if not isinstance(target, Pest)]
