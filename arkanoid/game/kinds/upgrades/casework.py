"""The Casework family: upgrades that suit any build, and trade safety against score."""

from arkanoid.game.kinds.upgrades.prices import faster_balls, narrower_paddle
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.game.state.events import BallLost
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.traits import BoardTraits, BodyTraits, ScoreTraits, Traits
from arkanoid.game.state.triggers import BallMet
from arkanoid.game.state.world import World
from arkanoid.game.systems.beat import add_encore
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import add_ball, is_lucky, show

HUNTER_CASE = Upgrade(
    "hunter_case",
    family=Family.CASEWORK,
    amounts=(30, 60),
    scaled=lambda percent: Traits(body=BodyTraits(width=1 + percent / 100)),
)


def parachute_ready(world: World) -> bool:
    """Return whether a paddle has the Parachute, and it has not yet been used in this round."""
    return PARACHUTE in world.upgrades.amounts and PARACHUTE not in world.upgrades.counts


def _save_last_ball(world: World, paddle: Paddle, lost: BallLost) -> None:
    """Send the last ball back up when it falls out, once in each round."""
    if not world.balls and parachute_ready(world):
        world.upgrades.counts[PARACHUTE] = 1.0
        add_ball(world, paddle, PARACHUTE, (lost.x, lost.y))


PARACHUTE = Upgrade(
    "parachute",
    family=Family.CASEWORK,
    traits=Traits(hooks=on(BallLost, _save_last_ball)),
)

SKELETON = Upgrade(
    "skeleton",
    family=Family.CASEWORK,
    amounts=(50,),
    price=20,
    unlock=8,
    scaled=lambda percent: Traits(score=ScoreTraits(worth=1 + percent / 100)),
    costs=narrower_paddle,
)


def _repeat_some_hits(world: World, paddle: Paddle, met: BallMet) -> None:
    """By chance, have a ball's hit on a brick repeated on the next beat."""
    if is_lucky(world, DUAL_TIME):
        add_encore(world, met.cell, paddle.index)
        show(world, paddle, DUAL_TIME, world.grid.centre(met.cell))


DUAL_TIME = Upgrade(
    "dual_time",
    family=Family.CASEWORK,
    amounts=(35, 60),
    price=6,
    unlock=16,
    traits=Traits(body=BodyTraits(echoes=True), hooks=on(BallMet, _repeat_some_hits)),
    costs=faster_balls,
)

REGULATOR = Upgrade(
    "regulator",
    family=Family.CASEWORK,
    amounts=(15,),
    price=5,
    unlock=24,
    scaled=lambda percent: Traits(board=BoardTraits(ball_speed=1 - percent / 100, shows_path=True)),
    costs=lambda percent: Traits(score=ScoreTraits(worth=1 - percent / 100)),
)
