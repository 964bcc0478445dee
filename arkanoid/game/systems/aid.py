"""Aid: the last resort for a round that drags on, such as one with bricks that no ball can reach.

A meter counts the seconds of play, and each useful hit takes some off it. So a slow trickle of hits earns aid as surely
as no hits do. The aid grows as the meter fills, and stays until the meter is empty again.
"""

from arkanoid.game.state.events import AidArrived
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.status import Aid
from arkanoid.game.state.world import World
from arkanoid.game.systems.crumbling import step_crumbling
from arkanoid.motion import damp

DRY_SECONDS = (15.0, 30.0, 40.0)  # on the meter, for each level of aid before crumbling
RELIEF_SECONDS = 20.0  # that a useful hit takes off the meter, at the start of a round
RELIEF_HALF_LIFE_SECONDS = 150.0  # the relief halves in this time, so aid comes sooner in a long round


def step_aid(world: World, dt: float) -> None:
    """Add time to the meter, and give the next level of aid once that is earned."""
    aid = world.aid
    if aid.level >= Aid.DRILL:
        aid.dry_seconds = min(aid.dry_seconds + dt, DRY_SECONDS[-1])
        step_crumbling(world, dt)
        return
    aid.dry_seconds += dt
    if aid.dry_seconds >= DRY_SECONDS[aid.level]:
        aid.level = Aid(aid.level + 1)
        world.events.append(AidArrived(world.paddles[0].x, PADDLE_TOP))
        if aid.level is Aid.GUNS:
            world.grid.reveal()


def note_useful_hit(world: World) -> None:
    """Take some seconds off the meter, and end the aid if that empties it."""
    aid = world.aid
    aid.dry_seconds -= damp(RELIEF_SECONDS, 0.0, RELIEF_HALF_LIFE_SECONDS, world.time)
    if aid.dry_seconds <= 0:
        aid.dry_seconds = 0.0
        aid.level = Aid.NONE
