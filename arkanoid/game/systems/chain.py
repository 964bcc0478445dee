"""Breaks with no long gap between them are a chain. It multiplies their worth, and winds the mainspring faster."""

from arkanoid.game.state.events import ChainEnded, ChainRaised
from arkanoid.game.state.spring import CHAIN_SECONDS
from arkanoid.game.state.triggers import ChainCold
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.spring import wind

WIND_PER_LINK = 0.022
WIND_PER_MULTIPLE = 0.003
USUAL_SPEED = 530.0  # px/s: a chain cools with the distance flown, so it asks the same of a slow ball as of a fast one


def add_link(world: World, x: float, y: float, owner: int) -> int:
    """Answers the multiplier for this break."""
    chain, before = world.chain, world.chain.multiplier
    chain.links += 1
    chain.best, chain.seconds = max(chain.best, chain.links), CHAIN_SECONDS
    if chain.multiplier > before:
        world.events.append(ChainRaised(x, y, chain.multiplier, owner=owner))
    wind(world, world.paddles[owner], WIND_PER_LINK + WIND_PER_MULTIPLE * (chain.multiplier - 1))
    return chain.multiplier


def keep_warm(world: World) -> None:
    """For a hit that does lasting damage and breaks nothing."""
    if world.chain.links:
        world.chain.seconds = CHAIN_SECONDS


def cool(world: World, dt: float) -> None:
    world.chain.seconds -= dt * world.ball_speed / USUAL_SPEED * world.traits.chain.cooling
    if world.chain.seconds <= 0:
        run_hooks(world, ChainCold())
        if world.chain.seconds <= 0:
            end_chain(world)


def end_chain(world: World) -> None:
    chain, paddle = world.chain, world.paddles[0]
    if chain.links:
        world.events.append(ChainEnded(paddle.x, paddle.y, chain.links))
    chain.links, chain.seconds = 0, 0.0
