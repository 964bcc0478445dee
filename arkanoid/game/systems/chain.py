"""The chain: things destroyed in quick succession are worth more, and charge the spring faster."""

from arkanoid.game.state.events import ChainEnded, ChainRaised
from arkanoid.game.state.tally import CHAIN_SECONDS
from arkanoid.game.state.triggers import ChainEnding
from arkanoid.game.state.world import World
from arkanoid.game.systems.hooks import run_hooks
from arkanoid.game.systems.spring import charge_spring

CHARGE_PER_LINK = 0.022  # of a full spring
CHARGE_PER_MULTIPLE = 0.003  # more, for each step that the multiplier has risen
USUAL_SPEED = 530.0  # px/s: at this speed of the balls, a chain's time runs out in CHAIN_SECONDS


def add_link(world: World, x: float, y: float, owner: int) -> int:
    """Add a link to the chain for something that was destroyed at (x, y), and return the multiplier for its points."""
    chain = world.chain
    old_multiplier = chain.multiplier
    if world.traits.chain.only_strikes and not any(ball.strike_power for ball in world.balls):
        return old_multiplier
    chain.links += 1
    chain.best = max(chain.best, chain.links)
    chain.seconds = CHAIN_SECONDS
    multiplier = chain.multiplier
    if multiplier > old_multiplier:
        world.events.append(ChainRaised(x, y, multiplier, owner=owner))
    charge_spring(world, world.paddles[owner], CHARGE_PER_LINK + CHARGE_PER_MULTIPLE * (multiplier - 1))
    return multiplier


def renew_chain(world: World) -> None:
    """Give a running chain its full time again, without adding a link."""
    if world.chain.links:
        world.chain.seconds = CHAIN_SECONDS


def step_chain(world: World, dt: float) -> None:
    """Run down the chain's time, and end the chain once that is out, unless a hook saves it.

    The time runs at the balls' speed, so a chain is as easy to keep with slow balls as with fast ones.
    """
    world.chain.seconds -= dt * world.ball_speed / USUAL_SPEED * world.traits.chain.cooling
    if world.chain.seconds <= 0:
        run_hooks(world, ChainEnding())
        if world.chain.seconds <= 0:
            end_chain(world)


def end_chain(world: World) -> None:
    chain = world.chain
    if chain.links:
        paddle = world.paddles[0]
        world.events.append(ChainEnded(paddle.x, paddle.y, chain.links))
    chain.links = 0
    chain.seconds = 0.0
