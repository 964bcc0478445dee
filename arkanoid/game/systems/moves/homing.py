"""Turning a strike towards something that it would otherwise just miss."""

from math import atan2, cos, dist, hypot, radians

from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.field import HEIGHT, WIDTH, Point
from arkanoid.game.state.spring import hand_direction
from arkanoid.game.state.world import World
from arkanoid.game.systems.foresight import predict_path

FORGIVEN_ANGLE = radians(12)  # a strike from the paddle is turned by up to this, as nobody can aim a bounce finely
ANY_DISTANCE = hypot(WIDTH, HEIGHT)
TRIES = 6  # how many of the nearest targets are considered


def targets_near(world: World, point: Point, reach: float) -> list[Point]:
    """Return the breakable bricks, and the boss's soft spots, that are within reach of a point."""
    bricks = [world.grid.centre(cell) for cell in world.grid.near(*point, reach)]
    return bricks + [target for target in world.aim_points() if dist(target, point) <= reach]


def home_in(world: World, ball: Ball, reach: float = ANY_DISTANCE, most_turn: float = FORGIVEN_ANGLE) -> None:
    """Turn a ball by up to `most_turn` towards the nearest target in reach, unless it is heading for one already."""
    here = ball.x, ball.y
    if next(predict_path(world, *here, ball.dx, ball.dy, reach)).useful:
        return
    targets = sorted(targets_near(world, here, reach), key=lambda target: dist(target, here))
    directions = [direction_to(ball, target) for target in targets]
    allowed = [(dx, dy) for dx, dy in directions if dx * ball.dx + dy * ball.dy >= cos(most_turn)]
    for direction in allowed[:TRIES]:
        if next(predict_path(world, *here, *direction, reach)).useful:
            ball.dx, ball.dy = direction
            return


def direction_to(ball: Ball, point: Point) -> Point:
    x, y = point
    return hand_direction(atan2(x - ball.x, ball.y - y))
