"""The Blasts family: upgrades that set off blasts, and lead each blast to another."""

from arkanoid.game.kinds.bricks import BRASS, ENAMELS, GLASS, OAK, POWDER
from arkanoid.game.kinds.upgrades.prices import faster_balls
from arkanoid.game.state.chance import Purpose
from arkanoid.game.state.effects import Family, Upgrade
from arkanoid.game.state.events import BossHit, BrickBroken, Exploded, PaddleHit
from arkanoid.game.state.paddle import Paddle
from arkanoid.game.state.timers import BOSS
from arkanoid.game.state.traits import ScoreTraits, Traits
from arkanoid.game.state.triggers import BallMet, BricksLaid
from arkanoid.game.state.world import World
from arkanoid.game.systems.bricks import lay
from arkanoid.game.systems.enemies.bosses import SAFE_SECONDS
from arkanoid.game.systems.hooks import on
from arkanoid.game.systems.upgrades.actions import amount, ball_of, count_up, explode, is_lucky, show
from arkanoid.game.systems.upgrades.damage import (
    DAMAGE_PER_BOSS_HIT,
    centre_of,
    damage_nearest,
    nearest_cells,
    send_damage,
)

GILDING_RADIUS = 70.0  # px: the circle that shows Fire Gilding at work


def _explode_some_bricks(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    """Set off a blast at one in every so many destroyed bricks."""
    if count_up(world, NOON_GUN):
        explode(world, paddle, NOON_GUN, broken.cell)


NOON_GUN = Upgrade(
    "noon_gun",
    family=Family.BLASTS,
    makes=(Family.BLASTS,),
    amounts=(12, 8),
    traits=Traits(hooks=on(BrickBroken, _explode_some_bricks)),
)


def _lay_kegs(world: World, paddle: Paddle, laid: BricksLaid) -> None:
    """Turn some random enamel bricks into powder kegs, and other ordinary bricks once those run out."""
    kinds = {cell: brick.kind for cell, brick in enumerate(world.grid.cells) if brick}
    enamel = [cell for cell, kind in kinds.items() if kind in ENAMELS]
    others = [cell for cell, kind in kinds.items() if kind in (GLASS, OAK, BRASS)]
    for _ in range(amount(world, POWDER_TRAIN)):
        if cells := enamel or others:
            cell = world.chance(Purpose.EFFECTS).pick(cells)
            cells.remove(cell)
            lay(world, cell, POWDER)


POWDER_TRAIN = Upgrade(
    "powder_train",
    family=Family.BLASTS,
    makes=(Family.BLASTS,),
    amounts=(6, 10, 14),
    traits=Traits(hooks=on(BricksLaid, _lay_kegs)),
)


def _prime_ball(world: World, paddle: Paddle, bounce: PaddleHit) -> None:
    """Prime the ball at one in every so many bounces, so that it explodes at the next thing that it damages."""
    if count_up(world, FLINT) and (ball := ball_of(world, bounce)):
        ball.primed = True
        show(world, paddle, FLINT, (bounce.x, bounce.y))


def _explode_on_brick(world: World, paddle: Paddle, met: BallMet) -> None:
    """Spend a primed ball's blast on the brick that it meets."""
    if met.ball.primed:
        met.ball.primed = False
        explode(world, paddle, FLINT, met.cell)


def _explode_on_boss(world: World, paddle: Paddle, hit: BossHit) -> None:
    """Spend a primed ball's blast on the boss, as one more hit. It waits until the boss can be damaged again."""
    ball = ball_of(world, hit)
    if ball and ball.primed:
        ball.primed = False
        send_damage(world, paddle, BOSS, SAFE_SECONDS, DAMAGE_PER_BOSS_HIT)
        show(world, paddle, FLINT, (hit.x, hit.y))


FLINT = Upgrade(
    "flint",
    family=Family.BLASTS,
    makes=(Family.BLASTS,),
    amounts=(3, 2),
    traits=Traits(hooks=on(PaddleHit, _prime_ball) + on(BallMet, _explode_on_brick) + on(BossHit, _explode_on_boss)),
)


def _throw_sparks(world: World, paddle: Paddle, blast: Exploded) -> None:
    """Damage the bricks that are nearest to a blast and survived it."""
    damage_nearest(world, paddle, SUNBURST, (blast.x, blast.y), amount(world, SUNBURST))


SUNBURST = Upgrade(
    "sunburst",
    family=Family.BLASTS,
    needs=Family.BLASTS,
    amounts=(1, 2),
    unlock=2,
    traits=Traits(hooks=on(Exploded, _throw_sparks)),
)


def _spread_blast(world: World, paddle: Paddle, blast: Exploded) -> None:
    """By chance, have a blast set off another at the nearest brick."""
    if is_lucky(world, SLOW_MATCH):
        for cell in nearest_cells(world, (blast.x, blast.y), 1):
            explode(world, paddle, SLOW_MATCH, cell)
            show(world, paddle, SLOW_MATCH, (blast.x, blast.y), to=centre_of(world, cell))


SLOW_MATCH = Upgrade(
    "slow_match",
    family=Family.BLASTS,
    needs=Family.BLASTS,
    amounts=(25, 40),
    unlock=10,
    traits=Traits(hooks=on(Exploded, _spread_blast)),
)


def _show_gilding(world: World, paddle: Paddle, blast: Exploded) -> None:
    """Show that a blast's bricks were worth more. The upgrade's trait has already added the points."""
    show(world, paddle, FIRE_GILDING, (blast.x, blast.y), radius=GILDING_RADIUS)


FIRE_GILDING = Upgrade(
    "fire_gilding",
    family=Family.BLASTS,
    needs=Family.BLASTS,
    amounts=(200, 400),
    unlock=18,
    traits=Traits(hooks=on(Exploded, _show_gilding)),
    scaled=lambda percent: Traits(score=ScoreTraits(blast_worth=1 + percent / 100)),
)


def _explode_tough_bricks(world: World, paddle: Paddle, broken: BrickBroken) -> None:
    """Set off a blast at a destroyed brick, if it was of a kind that takes several hits."""
    if broken.kind.hits > 1:
        explode(world, paddle, FULMINATE, broken.cell)


FULMINATE = Upgrade(
    "fulminate",
    family=Family.BLASTS,
    makes=(Family.BLASTS,),
    price=8,
    unlock=26,
    traits=Traits(hooks=on(BrickBroken, _explode_tough_bricks)),
    costs=faster_balls,
)
