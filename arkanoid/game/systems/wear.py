"""How the rules of a run wear a paddle narrower, let it survive a boss's attack, and make it run down."""

from collections.abc import Sequence

from arkanoid.game.state.events import PaddleDented
from arkanoid.game.state.field import PADDLE_TOP
from arkanoid.game.state.paddle import Controls, Paddle
from arkanoid.game.state.world import World
from arkanoid.game.systems.charms import apply_effects
from arkanoid.motion import lerp

DENT_WEAR = 0.1  # the share of its width that a dent takes from a paddle


def wear_paddles(world: World, share: float) -> None:
    """Take a share of their width from the paddles, until the life or the round ends."""
    world.life.wear = lerp(world.life.wear, 1.0, share)
    for paddle in world.paddles:
        apply_effects(world, paddle)


def take_dent(world: World, paddle: Paddle) -> bool:
    """Let the boss's attack dent a paddle in place of taking a life, and return whether the rules allowed that."""
    if not world.boss or world.life.dents >= world.traits.rules.dents_per_life:
        return False
    world.life.dents += 1
    world.boss.stand_down()
    wear_paddles(world, DENT_WEAR)
    world.events.append(PaddleDented(paddle.x, PADDLE_TOP, owner=paddle.index))
    return True


def note_controls(world: World, controls: Sequence[Controls], dt: float) -> None:
    """Count the seconds for which no player has changed their controls."""
    idleness = world.idleness
    asked = [(each.move, each.target_x, each.fire) for each in controls]
    if asked == idleness.controls:
        idleness.seconds += dt
    else:
        idleness.controls = asked
        idleness.seconds = 0.0


def has_run_down(world: World) -> bool:
    """Return whether the players have done nothing for so long that it costs a life."""
    return world.idleness.seconds >= world.traits.rules.run_down_seconds and not world.life.serving
