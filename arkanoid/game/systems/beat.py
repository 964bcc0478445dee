"""What happens on the beat."""

from arkanoid.game.state.events import Encored, Tolled
from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.game.state.timers import Job
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import destroy, strike

BAR_BEATS = 4
TOLL_RADIUS = 110.0  # px


def step_beat(world: World, since: float) -> None:
    """`since` is the world's time before this step."""
    beat = int(world.time / BEAT_SECONDS)
    if beat > int(since / BEAT_SECONDS):
        _strike_again(world)
        if beat % BAR_BEATS == 0:
            _toll(world)


def _strike_again(world: World) -> None:
    """Where the brick has gone, the blow falls on a neighbour."""
    grid = world.grid
    while timer := world.timers.take_due(Job.ENCORE, world.time):
        first, owner = timer.cell, timer.owner
        for cell in (first, *grid.neighbours(first)):
            if brick := grid.breakable(cell):
                world.events.append(Encored(*grid.centre(cell), owner=owner))
                strike(world, cell, brick, owner)
                break


def _toll(world: World) -> None:
    for ball in world.balls:
        if world.paddles[ball.owner].traits.balls.tolls:
            world.events.append(Tolled(ball.x, ball.y, TOLL_RADIUS, owner=ball.owner))
            for cell in world.grid.near(ball.x, ball.y, TOLL_RADIUS):
                if brick := world.grid.breakable(cell):
                    destroy(world, cell, brick, ball.owner)
