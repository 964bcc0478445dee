"""Pests, which hatch from nests and wander down over the bricks. They do no harm, but they deflect the ball."""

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

PEST_RADIUS = 15.0  # px
MOST_PESTS = 4  # on the field at one time
LOW_Y = PADDLE_TOP - 200  # below this line a player has no time to react, so a pest always knocks the ball upwards


@dataclass(frozen=True, eq=False, kw_only=True)
class PestKind(Kind):
    """This is a pest's row. Kinds of pest differ only in how they move."""

    velocity: Callable[["Pest", World], tuple[float, float]]  # px/s, to the right and down


@dataclass
class Pest(Target):
    """This is a pest on the field. Any hit destroys it, and so does touching a paddle."""

    kind: PestKind
    side: float  # -1 if it sets off to the left, and 1 if to the right
    age: float = 0.0  # seconds

    fleeting = True

    def sweep(self, x: float, y: float, dx: float, dy: float, radius: float, reach: float) -> Touch | None:
        if abs(y - self.y) > reach + radius + PEST_RADIUS:
            return None
        return sweep_circle(x - self.x, y - self.y, dx, dy, radius + PEST_RADIUS)

    def hit(self, world: World, x: float, y: float, owner: int) -> bool:
        """Be destroyed, for points and a link. Return False, because pests need not be cleared to end the round."""
        world.remove(self)
        points = HIT_POINTS * add_link(world, self.x, self.y, owner)
        world.events.append(PestBroken(self.x, self.y, points, self.kind, owner=owner, link=world.chain.links))
        return False

    def deflect(self, world: World, ball: Ball, touch: Touch) -> None:
        """Knock the ball straight away from the pest. A ball that is striking or ploughing flies on."""
        if not (ball.strike_power or world.paddles[ball.owner].traits.balls.ploughs):
            ball.head(touch.nx, -abs(touch.ny) if ball.y > LOW_Y else touch.ny)

    def step(self, world: World, dt: float) -> None:
        if world.traits.board.still:
            dt = 0.0
        self.age += dt
        speed_x, speed_y = self.kind.velocity(self, world)
        self.x = clamp(self.x + speed_x * dt, PEST_RADIUS, WIDTH - PEST_RADIUS)
        self.y = max(self.y + speed_y * dt, PEST_RADIUS)
        if self.y > HEIGHT + PEST_RADIUS:
            world.remove(self)
        elif self.y > LOW_Y and (paddle := paddle_at(world, self.x, self.y, PEST_RADIUS, PEST_RADIUS)):
            self.hit(world, self.x, self.y, paddle.index)


def hatch(world: World, kind: PestKind) -> None:
    """Let a pest out of a random nest, unless pests are turned off or there are enough of them already."""
    grid = world.grid
    chance = world.chance(Purpose.PESTS)
    nests = [(cell, brick) for cell, brick in enumerate(grid.cells) if brick and brick.pests_inside]
    pests = [target for target in world.targets if isinstance(target, Pest)]
    if not nests or world.hatching.disabled or len(pests) >= MOST_PESTS:
        return
    cell, nest = chance.pick(nests)
    grid.put(cell, replace(nest, pests_inside=nest.pests_inside - 1))
    x, y = grid.centre(cell)
    world.targets.append(Pest(x, y, x, y, kind, chance.side()))
    world.events.append(PestHatched(x, y, kind))


def remove_pests(world: World) -> None:
    """Take all pests off the field, for no points."""
    world.targets = [target for target in world.targets if not isinstance(target, Pest)]
