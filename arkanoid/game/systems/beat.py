"""What charms do on the beat: an encore repeats a hit, and a toll destroys the bricks around a ball."""

from arkanoid.game.state.events import Encored, Tolled
from arkanoid.game.state.field import BEAT_SECONDS
from arkanoid.game.state.timers import Job, Timer
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import damage_brick, destroy

BAR_BEATS = 4
TOLL_RADIUS = 110.0  # px


def add_encore(world: World, cell: int, owner: int) -> None:
    """Have a cell hit again on the next beat."""
    world.timers.add(Timer(Job.ENCORE, world.time, cell, owner))


def step_beat(world: World, since: float) -> None:
    """Play the encores and the tolls, if a beat has come between the time `since` and now."""
    beat = int(world.time / BEAT_SECONDS)
    if beat > int(since / BEAT_SECONDS):
        while encore := world.timers.take_due(Job.ENCORE, world.time):
            _play_encore(world, encore)
        if beat % BAR_BEATS == 0:
            _toll(world)


def _play_encore(world: World, encore: Timer) -> None:
    """Hit the encore's brick again. If that has gone, hit one of its neighbours, so that the encore is not wasted."""
    grid = world.grid
    for cell in (encore.cell, *grid.neighbours(encore.cell)):
        if brick := grid.breakable(cell):
            world.events.append(Encored(*grid.centre(cell), owner=encore.owner))
            damage_brick(world, cell, brick, encore.owner)
            return


def _toll(world: World) -> None:
    """Destroy the bricks around each ball whose paddle has the trait `tolls`."""
    for ball in world.balls:
        if world.paddles[ball.owner].traits.balls.tolls:
            world.events.append(Tolled(ball.x, ball.y, TOLL_RADIUS, owner=ball.owner))
            for cell in world.grid.near(ball.x, ball.y, TOLL_RADIUS):
                if brick := world.grid.breakable(cell):
                    destroy(world, cell, brick, ball.owner)
