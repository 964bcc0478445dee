"""Counts what is done in a round, for feats and for a pair's table.

The counts are part of the world, so a rewind takes them back too.
"""

from arkanoid.game.state import events
from arkanoid.game.state.world import World


def count_in_stats(world: World, event: events.Event) -> None:
    """Add an event to the stats of the paddle that caused it, and note how many balls are in play."""
    world.progress.most_balls = max(world.progress.most_balls, len(world.balls))
    if event.owner is None:
        return
    paddle = world.paddles[event.owner]
    match event:
        case events.BrickBroken(kind=brick) if brick.breakable:
            paddle.stats.bricks += 1
        case events.BossHit():
            paddle.stats.boss_hits += 1
        case events.PaddleHit():
            paddle.stats.bounces += 1
        case events.BallCaught() if paddle.traits.body.sticky:  # otherwise an idle ball was only called back
            paddle.stats.bounces += 1
        case events.Relayed():
            paddle.stats.relays += 1
        case events.Struck():
            paddle.stats.strikes += 1
        case events.CharmCaught(kind=charm) if not charm.bad:
            paddle.stats.charms += 1
        case events.PestBroken():
            paddle.stats.pests += 1
        case events.Exploded():
            paddle.stats.blasts += 1
