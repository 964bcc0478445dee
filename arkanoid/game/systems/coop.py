"""What only co-op has: the relay, and the counts of who did what."""

from arkanoid.game.state import events
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.game.systems.chain import add_link
from arkanoid.game.systems.spring import charge_spring

RELAY_POINTS = 100
CHARGE_PER_RELAY = 0.08  # for each paddle's spring, on top of what the link gives


def relay(world: World, ball: Ball, paddle: Paddle) -> None:
    """Reward a relay, which is a paddle bouncing its partner's ball.

    The ball must have done lasting damage since its last bounce. Otherwise two players could earn points for ever.
    """
    if ball.has_done_damage:
        points = RELAY_POINTS * add_link(world, ball.x, ball.y, paddle.index)
        for each in world.paddles:
            charge_spring(world, each, CHARGE_PER_RELAY)
        world.events.append(events.Relayed(ball.x, ball.y, points, owner=paddle.index, link=world.chain.links))


def count_in_stats(world: World, event: events.Event) -> None:
    """Add an event to the stats of the paddle that caused it."""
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
