"""Help as a last resort, for bricks that no shot can reach.

Time in play fills a bucket and every useful hit bails some out, so a slow trickle of hits earns help as surely as none.
Help grows as the bucket fills, and stays until it is empty.
"""

from arkanoid.game.state.events import HelpArrived
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.world import Help, World
from arkanoid.motion import damp

DRY_SECONDS = (15.0, 30.0, 40.0)  # that earn each level of help
RELIEF_SECONDS = 20.0  # that a useful hit takes off, at the start of a round
RELIEF_HALF_LIFE_SECONDS = 150.0  # the longer a round drags on, the sooner help comes


def step_help(world: World, dt: float) -> None:
    if world.help == len(DRY_SECONDS):
        world.dry_seconds = min(world.dry_seconds + dt, DRY_SECONDS[-1])
        return
    world.dry_seconds += dt
    if world.dry_seconds >= DRY_SECONDS[world.help]:
        world.help = Help(world.help + 1)
        world.events.append(HelpArrived(world.paddles[0].x, PADDLE_TOP))
        if world.help is Help.GUNS:
            world.grid.reveal()


def relieve(world: World) -> None:
    world.dry_seconds -= damp(RELIEF_SECONDS, 0.0, RELIEF_HALF_LIFE_SECONDS, world.time)
    if world.dry_seconds <= 0:
        world.dry_seconds, world.help = 0.0, Help.NONE
