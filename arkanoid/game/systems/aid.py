"""Help as a last resort, for bricks that no shot can reach.

Time in play fills a bucket and every useful hit bails some out, so a slow trickle of hits earns help as surely as none.
Help grows as the bucket fills, and stays until it is empty.
"""

from arkanoid.game.state.events import AidArrived
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.status import Aid
from arkanoid.game.state.world import World
from arkanoid.motion import damp

DRY_SECONDS = (15.0, 30.0, 40.0)  # that earn each level of help
RELIEF_SECONDS = 20.0  # that a useful hit takes off, at the start of a round
RELIEF_HALF_LIFE_SECONDS = 150.0  # the longer a round drags on, the sooner help comes


def step_help(world: World, dt: float) -> None:
    if world.aid.level == len(DRY_SECONDS):
        world.aid.dry_seconds = min(world.aid.dry_seconds + dt, DRY_SECONDS[-1])
        return
    world.aid.dry_seconds += dt
    if world.aid.dry_seconds >= DRY_SECONDS[world.aid.level]:
        world.aid.level = Aid(world.aid.level + 1)
        world.events.append(AidArrived(world.paddles[0].x, PADDLE_TOP))
        if world.aid.level is Aid.GUNS:
            world.grid.reveal()


def relieve(world: World) -> None:
    world.aid.dry_seconds -= damp(RELIEF_SECONDS, 0.0, RELIEF_HALF_LIFE_SECONDS, world.time)
    if world.aid.dry_seconds <= 0:
        world.aid.dry_seconds, world.aid.level = 0.0, Aid.NONE
