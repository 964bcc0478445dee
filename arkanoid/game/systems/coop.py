"""What only a pair of menders has: the relay, and an account of who did what."""

from arkanoid.game.state import events
from arkanoid.game.state.bodies import Ball
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.world import World
from arkanoid.game.systems.chain import add_link
from arkanoid.game.systems.spring import wind

RELAY_POINTS = 100
WIND_PER_RELAY = 0.08  # of each spring, on top of a link's


def relay(world: World, ball: Ball, paddle: Paddle) -> None:
    """The paddle meets its partner's ball. That pays only if the ball has done lasting damage, which is finite."""
    if ball.has_done_damage:
        points = RELAY_POINTS * add_link(world, ball.x, ball.y, paddle.index)
        for each in world.paddles:
            wind(world, each, WIND_PER_RELAY)
        world.events.append(events.Relayed(ball.x, ball.y, points, owner=paddle.index, link=world.chain.links))


def credit(world: World, event: events.Event) -> None:
    if event.owner is None:
        return
    deeds = world.paddles[event.owner].stats
    match event:
        case events.BrickBroken(kind=kind):
            deeds.bricks += kind.breakable
        case events.BossHit():
            deeds.boss_hits += 1
        case events.PaddleHit():
            deeds.bounces += 1
        case events.BallCaught():
            deeds.bounces += world.paddles[
                event.owner
            ].traits.body.sticky  # or else an idle ball has come back by itself
        case events.Relayed():
            deeds.relays += 1
        case events.Struck():
            deeds.strikes += 1
        case events.CharmCaught(kind=charm):
            deeds.charms += not charm.bad
