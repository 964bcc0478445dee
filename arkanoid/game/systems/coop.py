"""The relay, which only co-op has."""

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
